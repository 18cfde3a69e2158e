"""Guests' folders. Each is named by a hash of its guest's code or key, and dated by their last visit."""

import os
import shutil
import time
from collections.abc import Container
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from potion_games.ssh.errors import Refusal
from potion_games.ssh.limits import Limits

DAY = 24 * 60 * 60


def make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.chmod(0o700)


class Storage:
    def __init__(self, root: Path, limits: Limits) -> None:
        self._root = root
        self._limits = limits
        make_private(root)

    def folder_for_code(self, code: str) -> Path:
        return self._folder(b"code " + code.encode())

    def folder_for_key(self, key: bytes) -> Path:
        return self._folder(b"key " + key)

    def open(self, folder: Path, in_use: Container[Path]) -> None:
        """Have a guest's folder ready. A newcomer may displace one that holds nothing, but never anyone's games."""
        if not folder.is_dir():
            folders = self._folders()
            if len(folders) >= self._limits.max_stored:
                spare = next((old for old in folders if old not in in_use and _holds_nothing(old)), None)
                if spare is None:
                    raise Refusal("Sorry, this server has no room for a new guest's games. Please try another day.")
                shutil.rmtree(spare)
            make_private(folder)
        self.note_visit(folder)

    def note_visit(self, folder: Path) -> None:
        with suppress(FileNotFoundError):  # the host may delete a folder at any time
            os.utime(folder)

    def expire(self, in_use: Container[Path]) -> None:
        oldest = time.time() - self._limits.keep_days * DAY
        for folder in self._folders():
            if folder in in_use:
                self.note_visit(folder)
            elif folder.stat().st_mtime < oldest:
                shutil.rmtree(folder)

    def _folder(self, secret: bytes) -> Path:
        return self._root / sha256(secret).hexdigest()

    def _folders(self) -> list[Path]:
        """The longest unvisited first."""
        return sorted(self._root.glob("[0-9a-f]" * 64), key=lambda folder: folder.stat().st_mtime)


def _holds_nothing(folder: Path) -> bool:
    return not any(files for _, _, files in os.walk(folder))
