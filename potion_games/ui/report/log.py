"""The log as a report: turn by turn, with its chores merged."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from potion_games.core.events import Event, Note, TurnBegan
from potion_games.table.update import LogEntry
from potion_games.ui.colours import SEATS
from potion_games.ui.report.reporter import Reporter
from potion_games.ui.text import Span, wrap


class Turn(Struct):
    round: int
    seat: int | None
    """None outside any one player's turn, and in an old save that today's rules can't replay."""
    events: list[Event] = []


def turns(log: Sequence[LogEntry]) -> list[Turn]:
    found = [Turn(0, None)]
    for entry in log:
        if entry.round > found[-1].round:
            found.append(Turn(entry.round, None))
        for event in entry.events:
            if isinstance(event, TurnBegan):
                found.append(Turn(event.round, event.seat))
            found[-1].events.append(event)
    return found


def heading(turn: Turn, names: Sequence[str]) -> list[Span]:
    round_ = (f"Round {turn.round}" if turn.round else "Opening", "bold accent")
    return [round_] if turn.seat is None else [round_, (" · ", "dim"), (names[turn.seat], f"bold {SEATS[turn.seat]}")]


def told(reporter: Reporter[Any], turn: Turn) -> list[Event]:
    return [event for event in reporter.merged(turn.events) if event.text]


def log_line(event: Event, names: Sequence[str], ink: str = "") -> list[Span]:
    """An event's sentence, with the name that starts it in that seat's colour."""
    ink = "warn" if isinstance(event, Note) else "italic" if event.seen_by else ink
    for seat in (event.seat, event.target):
        if seat is not None and event.text.startswith(name := names[seat]):
            return [(name, SEATS[seat]), (event.text[len(name) :], ink)]
    return [(event.text, ink)]


class LogTail:
    """The end of a log, for the panel below the table."""

    def __init__(self, reporter: Reporter[Any], log: Sequence[LogEntry]) -> None:
        self._reporter = reporter
        self._turns = turns(log[-_LATEST_MOVES:])
        self._told: list[list[Event]] = []

    def rows(self, width: int, height: int) -> list[list[Span]]:
        """Oldest first. The latest sentence is never cut from its start, and a mark shows where it is cut."""
        rows: list[list[Span]] = []
        for event in self._latest():
            line = log_line(event, self._reporter.names, "dim" if rows else "")
            if len(rows) + len(more := wrap(line, width)) > height:
                if not rows and height > 0:
                    rows = wrap(line, width - 2)[:height]
                    rows[-1].append((" …", ""))
                return rows
            rows = more + rows
        return rows

    def _latest(self) -> Iterator[Event]:
        for back, turn in enumerate(reversed(self._turns)):
            if back == len(self._told):
                self._told.append(told(self._reporter, turn))
            yield from reversed(self._told[back])


_LATEST_MOVES = 200
"""More than the tallest panel can show."""
