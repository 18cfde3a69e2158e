"""What a player has missed: first what was done to them, and then what each rival did."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from potion_games.core.events import Event, TurnBegan
from potion_games.table.update import LogEntry
from potion_games.ui.report.reporter import Deed, Reporter


class Loss(NamedTuple):
    at: int
    """The move that caused it."""
    text: str


@dataclass(frozen=True, slots=True)
class Recap:
    seat: int
    losses: list[Loss]
    rivals: dict[int, list[Deed]]
    """In the order of play."""
    events: list[Event]
    losses_in_sum: str = ""

    def without_losses(self) -> "Recap":
        return replace(self, losses=[])


def recap_for(reporter: Reporter[Any], log: Sequence[LogEntry], seat: int) -> Recap | None:
    """All since the player last began to play a turn, so that nothing falls between two recaps."""
    since, _ = _last_recap(log, seat)
    entries = [entry for entry in log if entry.at > since]
    events = [event for entry in entries for event in entry.events]
    losses = [Loss(entry.at, text) for entry in entries for text in reporter.losses(entry.events, seat)]
    players, played = len(reporter.names), {event.seat for event in events if isinstance(event, TurnBegan)}
    rivals, order = {}, {id(event): at for at, event in enumerate(events)}
    for rival in ((seat + step) % players for step in range(1, players)):
        deeds = sorted(reporter.deeds(events, rival, seat), key=lambda deed: order.get(id(deed.began), len(events)))
        if deeds or (rival in played and any(entry.mover == rival for entry in entries)):
            rivals[rival] = deeds or [Deed("did nothing else" if losses else "did nothing", 0)]
    return Recap(seat, losses, rivals, events, reporter.losses_in_sum(events, seat)) if losses or rivals else None


def last_turn(log: Sequence[LogEntry], players: int) -> Recap:
    """The events of the latest turn, as the next player would have missed them."""
    events: list[Event] = []
    for event in (event for entry in reversed(log) for event in reversed(entry.events)):
        if isinstance(event, TurnBegan):
            return Recap(((event.seat or 0) + 1) % players, [], {}, events[::-1])
        events.append(event)
    return Recap(0, [], {}, [])


def opens_turn(log: Sequence[LogEntry], seat: int) -> bool:
    """Whether it is this player's turn, and they have yet to make a move in it."""
    return _last_recap(log, seat)[1]


def _last_recap(log: Sequence[LogEntry], seat: int) -> tuple[int, bool]:
    """How many moves had been made when the player last put a recap away, and whether one is due now."""
    since, due, together = 0, False, False
    for entry in log:
        if due and entry.mover == seat and entry.chosen and (not together or _is_own_business(entry)):
            since, due = entry.at - 1, False
        for event in entry.events:
            if isinstance(event, TurnBegan):
                due, together = event.seat in (seat, None), event.seat is None
    return since, due


def _is_own_business(entry: LogEntry) -> bool:
    """Where all play at once, a player may have to answer a rival before their own go begins."""
    first = entry.events[0]
    return first.seat == entry.mover and first.target in (None, entry.mover)
