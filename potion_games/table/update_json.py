"""An update as JSON and back, for a seat that is in another process than its table."""

from dataclasses import replace
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from potion_games.table.catalogue import Game
from potion_games.table.update import LogEntry, Update


def encode(update: Update[Any]) -> bytes:
    return msgspec.json.encode(update)


def decode(game: Game, data: bytes) -> Update[Any]:
    """The log is read apart, since only the game knows its types of event."""
    fields = msgspec.json.decode(data)
    log = tuple(LogEntry(*entry) for entry in msgspec.convert(fields["log"], _log_type(game)))
    kind = Update[game.engine.view_type]  # type: ignore[name-defined]
    update: Update[Any] = msgspec.convert({**fields, "log": ()}, kind, str_keys=True)
    return replace(update, log=log)


@cache
def _log_type(game: Game) -> Any:
    return list[tuple[int, int, int | None, tuple[reduce(or_, game.event_types), ...], bool]]  # type: ignore[misc]
