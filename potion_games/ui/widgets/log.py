"""The log, as rows to draw."""

from potion_games.core.events import Event
from potion_games.table.match import NOTE, Match
from potion_games.ui.colours import SEATS
from potion_games.ui.text import Span, wrap


def log_line(event: Event, names: tuple[str, ...], ink: str = "") -> list[Span]:
    """An event's sentence, with the name that starts it in that seat's colour."""
    ink = "warn" if event.kind == NOTE else "italic" if event.seen_by else ink
    if event.seat is not None and event.text.startswith(name := names[event.seat]):
        return [(name, SEATS[event.seat]), (event.text[len(name) :], ink)]
    return [(event.text, ink)]


def log_rows(match: Match, seat: int | None, width: int, height: int) -> list[list[Span]]:
    """The latest events that a seat may know of, oldest first. The latest of all is never cut from its start."""
    rows: list[list[Span]] = []
    for line in reversed(match.lines):
        if line.event.visible_to(seat):
            ink = "" if line.at == match.lines[-1].at else "dim"
            more = wrap(log_line(line.event, match.state.names, ink), width)
            if len(rows) + len(more) > height:
                return rows or more[:height]
            rows = more + rows
    return rows
