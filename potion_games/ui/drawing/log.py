"""The log, as lines to show."""

from collections.abc import Sequence

from potion_games.core.events import Event, Note
from potion_games.table.update import LogEntry
from potion_games.ui.colours import SEATS
from potion_games.ui.text import Span, wrap


def log_line(event: Event, names: Sequence[str], ink: str = "") -> list[Span]:
    """An event's sentence, with the name that starts it in that seat's colour."""
    ink = "warn" if isinstance(event, Note) else "italic" if event.seen_by else ink
    for seat in (event.seat, event.target):
        if seat is not None and event.text.startswith(name := names[seat]):
            return [(name, SEATS[seat]), (event.text[len(name) :], ink)]
    return [(event.text, ink)]


def log_rows(log: Sequence[LogEntry], names: Sequence[str], width: int, height: int) -> list[list[Span]]:
    """The latest events, oldest first. The latest of all is never cut from its start."""
    rows: list[list[Span]] = []
    for entry in reversed(log):
        ink = "dim" if rows else ""
        for event in reversed(entry.events):
            more = wrap(log_line(event, names, ink), width) if event.text else []
            if len(rows) + len(more) > height:
                return rows or more[:height]
            rows = more + rows
    return rows


def log_page(log: Sequence[LogEntry], names: Sequence[str]) -> list[list[Span]]:
    lines: list[list[Span]] = []
    shown = 0
    for entry in log:
        if entry.round > shown:
            shown = entry.round
            lines += [[], [(f"Round {shown}", "bold accent")]]
        lines += [log_line(event, names) for event in entry.events if event.text]
    return lines
