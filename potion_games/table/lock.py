"""A lock between running copies of the app, which the system releases if its holder is killed."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _seize(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _seize(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: BinaryIO | None = None

    def acquire(self) -> bool:
        """False if someone else holds it. Where no lock can be made at all, nobody can hold it either."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            file = self._path.open("ab")
        except OSError:
            return True
        try:
            _seize(file)
        except OSError as error:
            file.close()
            return not isinstance(error, BlockingIOError | PermissionError)
        self._file = file
        return True

    def release(self) -> None:
        if self._file:
            with suppress(OSError):
                self._path.unlink()
            self._file.close()
            self._file = None
