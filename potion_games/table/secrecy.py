"""The one place where a match is cut down to what a viewer may know."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs

from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.core.state import State
from potion_games.table.match import Match
from potion_games.table.update import LogEntry, Update


def visible(log: Sequence[LogEntry], viewer: int | None) -> list[LogEntry]:
    """An entry with no secret in it stays the same object, which makes two logs quick to compare."""
    entries = []
    for entry in log:
        events = [event for event in entry.events if event.seen_by is None or viewer in event.seen_by]
        if events:
            entries.append(entry if len(events) == len(entry.events) else structs.replace(entry, events=tuple(events)))
    return entries


def latest_public(log: Sequence[LogEntry]) -> Iterator[Event]:
    """What the whole table knows, from the newest event back."""
    return (event for entry in reversed(log) for event in reversed(entry.events) if event.seen_by is None)


def update_for(
    match: Match,
    viewer: int | None,
    told: Sequence[LogEntry],
    *,
    own: Sequence[int] = (),
    before: State | None = None,
    movers: Sequence[int | None] = (),
) -> Update[Any]:
    """`told` is the log that the seat has so far, and `own` are the players for whom it speaks."""
    log = visible(match.entries, viewer)
    shared = min(len(told), len(log))
    kept = next((index for index in range(shared) if told[index] != log[index]), shared)
    return Update(
        view=match.view(viewer),
        moves=tuple(tuple(_moves(match, seat, viewer, own)) for seat in range(len(match.players))),
        deciders=match.deciders,
        all_at_once=bool(match.engine.goes(match.state)),
        players=tuple(match.players),
        standings=match.engine.standings(match.state),
        race=tuple(match.race),
        made=len(match.record),
        log_kept=kept,
        log=tuple(log[kept:]),
        movers=tuple(movers),
        before=None if before is None else match.engine.view(before, viewer),
        own=tuple(own),
    )


def _moves(match: Match, seat: int, viewer: int | None, own: Sequence[int]) -> list[Move]:
    if seat == viewer:
        return match.moves(seat)
    return [move for move in match.moves(seat) if match.engine.is_open(move)] if seat in own else []
