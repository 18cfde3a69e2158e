"""Save files on disk, and the header that can be read without loading an engine."""

import json
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from potion_games.core.errors import SaveError, SetupError
from potion_games.core.words import harmless
from potion_games.table.catalogue import Game, find_game
from potion_games.table.players import Player, check_players

FORMAT = 1
MOST_BYTES = 64_000_000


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


def read(path: Path) -> Any:
    """The JSON in a file. Raises `SaveError`."""
    try:
        if path.exists() and not path.is_file():
            raise unusable(path, "it isn't a file")
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise unusable(path, f"it is over the limit of {MOST_BYTES:,} bytes")
        return json.loads(content)
    except OSError as error:
        raise unusable(path, (error.strerror or "it can't be read").lower()) from None
    except (ValueError, RecursionError):
        raise unusable(path, "it is damaged, or isn't a Potion Games save") from None


def read_header(path: Path) -> Header:
    document = read(path)
    try:
        return Header.of(document)
    except SaveError as error:
        raise unusable(path, str(error)) from None


def write(path: Path, text: str, *, sync: bool = False) -> None:
    """Replace a file in one step, so that it is never seen half written. With `sync`, it survives a power cut too."""
    draft = path.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(text.encode())
            if sync:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise SaveError(
            f"{harmless(str(path))} can't be written: {(error.strerror or 'it failed').lower()}."
        ) from error
