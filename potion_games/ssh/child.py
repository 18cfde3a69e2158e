"""One guest's app: a process on a pseudo-terminal."""

import asyncio
import fcntl
import os
import signal
import struct
import sys
import termios
import tty
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from potion_games.ssh.terminal import Size

SECONDS_TO_LEAVE = 5
BYTES_A_READ = 64 * 1024
STDERR_BYTES_KEPT = 2000


class Child:
    def __init__(self, pty: int, process: asyncio.subprocess.Process, show: Callable[[bytes], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._pty = pty
        self._process = process
        self._show = show
        self._unread = bytearray()
        self._stderr = b""
        self.exited = asyncio.create_task(self._exit_status())
        self.resume_output()

    @property
    def last_error(self) -> str:
        """The last line that the app wrote to standard error."""
        return self._stderr.decode(errors="replace").strip().rpartition("\n")[2]

    def type(self, data: bytes) -> int:
        """Pass input on, and return how many bytes still wait for the app to read them."""
        self._unread += data
        self._write()
        return len(self._unread)

    def resize(self, size: Size) -> None:
        _set_size(self._pty, size)

    def warn_of_idleness(self) -> None:
        """The app shows the warning, since anything written past it would spoil its screen."""
        self._signal(signal.SIGUSR1)

    def pause_output(self) -> None:
        """The terminal's small buffer then fills, and the app waits."""
        self._loop.remove_reader(self._pty)

    def resume_output(self) -> None:
        self._loop.add_reader(self._pty, self._read)

    async def _exit_status(self) -> int:
        assert self._process.stderr
        while said := await self._process.stderr.read(BYTES_A_READ):
            self._stderr = (self._stderr + said)[-STDERR_BYTES_KEPT:]
        return await self._process.wait()

    def _read(self) -> bool:
        try:
            data = os.read(self._pty, BYTES_A_READ)
        except BlockingIOError:
            return False
        except OSError:  # how Linux says that the app has closed its end
            data = b""
        if data:
            self._show(data)
        else:
            self.pause_output()
        return bool(data)

    def _write(self) -> None:
        try:
            del self._unread[: os.write(self._pty, self._unread)]
        except BlockingIOError:
            pass
        except OSError:
            self._unread.clear()
        if self._unread:
            self._loop.add_writer(self._pty, self._write)
        else:
            self._loop.remove_writer(self._pty)

    async def stop(self) -> None:
        """Ask the app to leave, kill it if it doesn't, and pass on the last of its output."""
        self.resume_output()
        self._signal(signal.SIGTERM)
        await asyncio.wait([self.exited], timeout=SECONDS_TO_LEAVE)
        self._signal(signal.SIGKILL)
        await self.exited
        while self._read():
            pass
        self._loop.remove_reader(self._pty)
        self._loop.remove_writer(self._pty)

    def _signal(self, number: signal.Signals) -> None:
        if not self.exited.done():
            with suppress(ProcessLookupError, PermissionError):  # it is gone, or on macOS not yet reaped
                os.killpg(self._process.pid, number)


@asynccontextmanager
async def running(
    command: Sequence[str],
    variables: Mapping[str, str],
    folder: Path,
    size: Size,
    show: Callable[[bytes], None],
    inherited: int,
) -> AsyncIterator[Child]:
    """Run a module with its arguments. Neither the process nor its terminal outlives the block."""
    pty, far_end = os.openpty()
    try:
        try:
            os.set_blocking(pty, False)
            _prepare(far_end, size)
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "potion_games.ssh.launch", *command),
                stdin=far_end,
                stdout=far_end,
                stderr=asyncio.subprocess.PIPE,
                env={**_python_variables(), **variables},
                pass_fds=[inherited],
                cwd=folder,
                umask=0o077,
                start_new_session=True,
            )
        finally:
            os.close(far_end)
        child = Child(pty, process, show)
        try:
            yield child
        finally:
            await child.stop()
    finally:
        os.close(pty)


def _prepare(terminal: int, size: Size) -> None:
    """Raw from the start, so that ctrl+c, ctrl+s and the like are mere keys even before the app is up."""
    tty.setraw(terminal)
    modes = termios.tcgetattr(terminal)
    modes[tty.OFLAG] |= termios.OPOST | termios.ONLCR
    termios.tcsetattr(terminal, termios.TCSANOW, modes)
    _set_size(terminal, size)


def _set_size(terminal: int, size: Size) -> None:
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", size.rows, size.columns, 0, 0))


def _python_variables() -> dict[str, str]:
    """All that a child learns of the host's environment: where to find the same code as the server runs."""
    variables = {"PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path), "PYTHONUTF8": "1"}
    return variables | {name: os.environ[name] for name in ("LD_LIBRARY_PATH", "PYTHONHOME") if name in os.environ}
