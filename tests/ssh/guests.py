"""Guests for the tests and the benchmark: one over asyncssh, and one who runs the real `ssh` on a terminal."""

import asyncio
import fcntl
import json
import os
import re
import signal
import struct
import sys
import termios
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import asyncssh
import pyte

HOST = "127.0.0.1"
PATIENCE = 90
"""Seconds. Generous, because it is only ever spent in full by a test that fails."""
CODE = re.compile(r"(\w{4}(?:-\w{4}){4})@")


async def until(condition, describe=lambda: "", patience=PATIENCE):
    deadline = asyncio.get_running_loop().time() + patience
    while not (found := condition()):
        assert asyncio.get_running_loop().time() < deadline, f"Gave up waiting.\n{describe()}"
        await asyncio.sleep(0.02)
    return found


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    with suppress(OSError):  # an orphan may never be reaped in a container
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return True


def children(pid):
    """Linux only."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(stat.read_text().rpartition(") ")[2].split()[1]) == pid:
                found.append(int(stat.parent.name))
    return found


class Display:
    """What a guest has been sent, as text and as a screen."""

    def __init__(self, size=(80, 24)):
        self.received = bytearray()
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._drawn = 0

    @property
    def text(self):
        return self.received.decode(errors="replace")

    @property
    def screen(self):
        # pyte would print the tail of a keyboard-protocol request
        self._stream.feed(re.sub(rb"\x1b\[[<>]\d*u", b"", bytes(self.received[self._drawn :])))
        self._drawn = len(self.received)
        return "\n".join(self._screen.display)

    @property
    def code(self):
        return CODE.search(self.text)[1]

    @property
    def restored(self):
        """Whether the terminal is back on its main screen, with a cursor and no mouse reports."""
        last = self.received.rfind
        modes = (("1049l", "1049h"), ("1003l", "1003h"), ("25h", "25l"))
        return all(last(f"\x1b[?{normal}".encode()) > last(f"\x1b[?{altered}".encode()) for normal, altered in modes)

    async def reads(self, words):
        await until(lambda: words.encode() in self.received, lambda: f"No {words!r} in {self.text[-2000:]!r}")

    async def sees(self, words):
        await until(lambda: words in self.screen, lambda: f"No {words!r} on\n{self.screen}")

    async def facts(self):
        """What the stand-in says of itself, once it is ready."""
        await self.reads("ready\r\n")
        return json.loads(re.search(r'\{"arguments.*\}', self.text)[0])

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)


class Guest(Display, asyncssh.SSHClientSession):
    def connection_made(self, channel):
        self.channel = channel
        self.connection = channel.get_connection()

    def data_received(self, data, datatype):
        self.received += data

    def press(self, keys):
        self.channel.write(keys.encode())

    def resize(self, columns, rows):
        super().resize(min(columns, 300), min(rows, 100))
        self.channel.change_terminal_size(columns, rows)

    async def leaves(self):
        """The exit status, once the server has closed the channel."""
        await asyncio.wait_for(self.channel.wait_closed(), PATIENCE)
        self.connection.close()
        return self.channel.get_exit_status()


async def connect(port, user="guest", **options):
    """A connection that reads nothing of the user's own: no configuration, keys, agent or known hosts."""
    defaults = {"config": None, "known_hosts": None, "client_keys": None, "agent_path": None, "gss_host": None}
    return await asyncssh.connect(HOST, port, username=user, x509_trusted_certs=None, **defaults | options)


async def sit_down(connection, size=(80, 24), term="xterm-256color", **options):
    screen = (min(size[0], 300) or 80, min(size[1], 100) or 24)
    _, guest = await connection.create_session(
        lambda: Guest(screen), term_type=term, term_size=size, encoding=None, **options
    )
    return guest


def openssh_options(port, known_hosts):
    """For `ssh`, `scp` and `sftp`: trust one host key, and use nothing of the user's own."""
    options = (
        f"Port={port}",
        f"UserKnownHostsFile={known_hosts}",
        "GlobalKnownHostsFile=/dev/null",
        "StrictHostKeyChecking=yes",
        "IdentityAgent=none",
        "IdentitiesOnly=yes",
        "IdentityFile=none",
    )
    return ["-F", "/dev/null", *(f"-o{option}" for option in options)]


class Terminal(Display):
    """A program on a terminal of its own, as a person would run it."""

    _TAKE_TERMINAL = "import os, sys; os.login_tty(0); os.execvp(sys.argv[1], sys.argv[1:])"

    @asynccontextmanager
    async def running(self, *command, **variables):
        loop = asyncio.get_running_loop()
        self._pty, far_end = os.openpty()  # both stay open, so that the last output can always be read
        os.set_blocking(self._pty, False)
        self.resize(80, 24)
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-S", "-c", self._TAKE_TERMINAL, *command),
            stdin=far_end,
            env={"PATH": os.environ["PATH"], "TERM": "xterm-256color", **variables},
        )
        loop.add_reader(self._pty, self._read)
        try:
            yield self
        finally:
            await self.kill()
            loop.remove_reader(self._pty)
            os.close(self._pty)
            os.close(far_end)

    def _read(self):
        with suppress(OSError):
            while data := os.read(self._pty, 65536):
                self.received += data

    def press(self, keys):
        os.write(self._pty, keys.encode())

    def resize(self, columns, rows):
        super().resize(columns, rows)
        fcntl.ioctl(self._pty, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    async def leaves(self):
        await until(lambda: self.process.returncode is not None, lambda: self.text[-2000:])
        self._read()
        return self.process.returncode

    async def kill(self):
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, signal.SIGKILL)
        await self.process.wait()
