"""Textual's POSIX driver, made to survive what real terminals do."""

import codecs
import os
import signal
from contextlib import suppress
from functools import partial
from typing import IO, Any

from textual.drivers import linux_driver

# One byte that isn't UTF-8, as some mice send, would otherwise end the input thread.
vars(linux_driver)["getincrementaldecoder"] = lambda name: partial(codecs.getincrementaldecoder(name), errors="replace")


class Driver(linux_driver.LinuxDriver):
    _file: Any

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._file = _Output(self._file)

    def run_input_thread(self) -> None:
        try:
            super().run_input_thread()
        except OSError:  # the terminal has gone, which is no crash
            os.kill(os.getpid(), signal.SIGHUP)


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
