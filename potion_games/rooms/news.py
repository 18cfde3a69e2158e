"""What the server tells a guest's app."""

from typing import Any

import msgspec
from msgspec import Raw, Struct

from potion_games.rooms.rules import Rules


class _News(Struct, frozen=True, tag=True):
    pass


class Listed(Struct, frozen=True):
    table: str
    game: str
    players: tuple[str, ...]
    playing: bool
    yours: bool


class Reply(_News, frozen=True, omit_defaults=True):
    """It comes after whatever else its request brought about."""

    refusal: str = ""
    wants_name: bool = False
    """The guest is new at this table."""
    listing: tuple[Listed, ...] = ()
    save: str = ""
    """A finished game, to replay."""


class Sitter(Struct, frozen=True):
    name: str
    bot: str | None
    yours: bool
    away: bool


class Said(Struct, frozen=True):
    number: int
    name: str
    """Empty for what the room itself says, such as who has come."""
    text: str


class RoomNews(_News, frozen=True):
    """All of a room but its game, sent whenever any of it changes."""

    table: str
    command: str
    """What a friend types to come here."""
    game: str
    options: dict[str, Any]
    """Those that were chosen. The rest are the engine's suggestions and defaults."""
    listed: bool
    playing: bool
    players: tuple[Sitter, ...]
    watchers: tuple[str, ...]
    you: str
    leader: str
    """The name of whoever is in charge."""
    talk: tuple[Said, ...]


class Seated(_News, frozen=True):
    """A new seat, in place of any other. Its first update has the whole log."""

    rules: Rules
    update: Raw


class Changed(_News, frozen=True):
    update: Raw


class Dismissed(_News, frozen=True):
    """The guest is no longer in the room."""

    reason: str


News = Reply | RoomNews | Seated | Changed | Dismissed

_DECODER = msgspec.json.Decoder(News)


def encode(news: News) -> bytes:
    return msgspec.json.encode(news) + b"\n"


def decode(line: bytes) -> News:
    news: News = _DECODER.decode(line)
    return news
