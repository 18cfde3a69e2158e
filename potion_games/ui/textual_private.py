"""Every use of Textual's private API. `test_terminal.py` and `test_keyboards.py` pin each in a real pty."""

import codecs
import os
import signal
import time
from contextlib import suppress
from typing import IO, Any

from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual.app import App
from textual.driver import Driver

from potion_games.ui.sequences import Sequences


class QuietlyCrashingApp(App[None], inherit_bindings=False):
    crash: Exception | None = None

    def _handle_exception(self, error: Exception) -> None:
        """Textual's crash screen prints local variables, which here are people's hands."""
        self.crash = self.crash or error
        self.panic()


def write_to_terminal(app: App[Any], text: str) -> None:
    """Textual's own repaint of a table costs ten times the bytes, and waits for its next frame."""
    if app._driver and app.is_running:
        app._begin_update()
        app._driver.write(text)
        app._end_update()
        app._driver.flush()


def sturdy_posix_driver() -> type[Driver]:
    """Textual's driver, made to survive bytes that aren't UTF-8, slow links and a terminal that goes away."""
    from textual.drivers import linux_driver  # which Windows can't import

    vars(linux_driver)["getincrementaldecoder"] = lambda _: _Input

    class SturdyDriver(linux_driver.LinuxDriver):
        _file: Any

        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options)
            self._file = _Output(self._file)

        def run_input_thread(self) -> None:
            try:
                super().run_input_thread()
            except OSError:  # the terminal has gone, which is no crash
                os.kill(os.getpid(), signal.SIGHUP)

    return SturdyDriver


class _Input:
    """One byte that isn't UTF-8, as some mice send, would end the thread that reads."""

    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")(errors="replace").decode
        self._sequences = Sequences(ANSI_SEQUENCES_KEYS, time.monotonic)

    def decode(self, data: bytes, final: bool = False) -> str:
        if not data:  # the terminal has gone with no hang-up signal, and Textual would read on for ever
            raise BrokenPipeError
        return self._sequences.whole(self._decode(data, final))


class _Output:
    """If a failed write ended the thread that writes, the app would wait for ever for room in its queue."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()
