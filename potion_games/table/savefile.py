"""Save files on disk, and the header that can be read without loading an engine."""

import errno
import json
import os
import re
import secrets
import stat
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any

from potion_games.core.errors import SaveError, SetupError
from potion_games.core.words import harmless, quoted
from potion_games.table.catalogue import Game, find_game
from potion_games.table.players import Player, check_players

FORMAT = 1
MOST_BYTES = 64_000_000
MOST_VALUES = 3_000_000
"""Besides the moves and the log. The largest card set has under half as many, and they parse in a few hundred MB."""

# A value is counted by the mark before it. Text is passed over, as are moves and log lines: a game may be any length.
# Each `|(?!)` matches nothing. Before Python 3.11.5, a `*+` loses its place without it.
_MARKS = "[{,:"
_TEXT = r'"(?:[^"\\]++|\\.|(?!))*+"'
_RECORD = rf"\[\s*+\w++,\s*+{_TEXT}(?:,\s*+\w++,\s*+{_TEXT},\s*+(?:null|\[[\d,\s]{{,99}}\]))?\s*+\],?"
_TOO_MANY_VALUES = rf'(?:(?:[^"\[{{,:]++|{_TEXT}|{_RECORD}|(?!))*+[\[{{,:]){{{MOST_VALUES + 1}}}+'


@dataclass(frozen=True, slots=True)
class Header:
    game: Game
    players: tuple[Player, ...]
    saved: datetime
    round: int
    scores: tuple[int, ...]
    winners: tuple[int, ...] | None
    """None while the game is unfinished."""

    def as_data(self) -> dict[str, Any]:
        return {
            "game": self.game.id,
            "players": [{"name": player.name, "bot": player.bot} for player in self.players],
            "saved": self.saved.isoformat(timespec="seconds"),
            "round": self.round,
            "scores": self.scores,
            "winners": self.winners,
        }

    @classmethod
    def of(cls, document: Any) -> "Header":
        """The header of a parsed save. Raises `SaveError`."""
        if not isinstance(document, dict) or type(document.get("format")) is not int or "header" not in document:
            raise SaveError("it isn't a Potion Games save")
        if document["format"] > FORMAT:
            raise SaveError("it comes from a newer version of Potion Games. Upgrade to open it")
        try:
            data = document["header"]
            players = tuple(Player(each["name"], each["bot"]) for each in data["players"])
            header = cls(
                find_game(data["game"]),
                players,
                datetime.fromisoformat(data["saved"]).astimezone(),
                int(data["round"]),
                tuple(int(data["scores"][seat]) for seat in range(len(players))),
                None if data["winners"] is None else tuple(range(len(players))[seat] for seat in data["winners"]),
            )
            check_players(header.game, players)
        except (SetupError, LookupError, TypeError, ValueError, AttributeError, OverflowError, OSError):
            raise SaveError("its header is damaged") from None
        return header


def unusable(path: Path, cause: str) -> SaveError:
    return SaveError(f"{harmless(str(path))} can't be opened: {cause}.")


def as_path(given: object) -> Path:
    """A path as a user or a program gives it, with `~` for the home folder. Raises `SaveError`."""
    if isinstance(given, str | os.PathLike):
        with suppress(TypeError, ValueError):
            if (name := os.fsencode(given)) and b"\0" not in name:
                return Path(os.path.expanduser(os.fsdecode(name)))  # noqa: PTH111 - which never raises
    raise SaveError(f"{quoted(given)} isn't the path of a file.")


def find(given: object) -> Path:
    """The path of a save to open. The first release wrote `~/x.json` into a folder named `~`, where it may still be."""
    path = as_path(given)
    if isinstance(given, str | os.PathLike) and not os.path.lexists(path) and os.path.lexists(given):
        return Path(os.fsdecode(given))
    return path


def read(path: Path, most_bytes: int = MOST_BYTES) -> Any:
    """The JSON in a file. Raises `SaveError`."""
    try:
        if path.exists() and not path.is_file():
            raise unusable(path, "it isn't a file")
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
        if len(content) > most_bytes:
            raise unusable(path, f"it is over the limit of {most_bytes:,} bytes")
        text = content.decode(json.detect_encoding(content), "surrogatepass")
        if sum(map(text.count, _MARKS)) > MOST_VALUES and re.match(_TOO_MANY_VALUES, text):
            raise unusable(path, f"it is over the limit of {MOST_VALUES:,} values")
        return json.loads(text)
    except OSError as error:
        raise unusable(path, (error.strerror or "it can't be read").lower()) from None
    except (ValueError, RecursionError):
        raise unusable(path, "it is damaged, or isn't a Potion Games save") from None
    except MemoryError:
        raise unusable(path, "there isn't enough memory") from None


def read_header(path: Path) -> Header:
    document = read(path)
    try:
        return Header.of(document)
    except SaveError as error:
        raise unusable(path, str(error)) from None


def write(path: Path, text: str, *, sync: bool = False) -> None:
    """Replace a file in one step, so that it is never seen half written. With `sync`, it survives a power cut too.

    A link is followed, and the file keeps its permissions. An error has its cause first, for a banner may cut it short.
    """
    try:
        _replace(Path(os.path.realpath(path)), text.encode(), sync)
    except OSError as error:
        raise SaveError(f"{error.strerror or 'It failed'}. {harmless(str(path))} can't be written.") from error


def _replace(path: Path, content: bytes, sync: bool) -> None:
    if new_folders := list(takewhile(lambda folder: not folder.exists(), path.parents)):
        path.parent.mkdir(parents=True, exist_ok=True)
    old = path.stat() if os.path.lexists(path) else None
    if old and not stat.S_ISREG(old.st_mode):
        raise OSError(errno.EINVAL, "That isn't a file")
    draft = path.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if old else 0o666)) as file:
            if old:
                _copy_permissions(old, file.fileno())
            file.write(content)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if sync:
        for changed in (path, *new_folders):
            _sync_folder(changed.parent)


def _copy_permissions(old: os.stat_result, file: int) -> None:
    """As far as this user and this disk allow."""
    if sys.platform != "win32":
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.fchown(file, owner, group)
        with suppress(OSError):
            os.fchmod(file, stat.S_IMODE(old.st_mode))


def _sync_folder(folder: Path) -> None:
    """A file's name is in its folder. Windows and some network disks can't sync one."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
