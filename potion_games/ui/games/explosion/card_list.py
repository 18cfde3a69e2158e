"""Cards as a list of one line each, in the fullest wording that fits."""

from collections.abc import Iterable, Sequence

from potion_games.engines.explosion.box import Kind, Professor
from potion_games.engines.explosion.wording import power_summary, rule_summary
from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Line, Span, fitted, joined, spans, width_of

Table = Sequence[Sequence[Line]]
"""Rows of cells. A row with fewer cells than the others takes no part in their columns."""


def wordings(card: Kind | Professor) -> tuple[str, str]:
    """The whole rule, and a few words in its place."""
    if isinstance(card, Kind):
        return card.text, power_summary(card.power, card.count)
    return card.text, rule_summary(card.rule, card.count)


def in_columns(tables: Iterable[Table], width: int) -> list[list[Span]]:
    """The first of these tables that fits with its columns in line, or else the last with no columns."""
    table: Table = []
    for table in tables:
        count = max(map(len, table), default=0)
        widths = [max(width_of(row[at]) for row in table if len(row) == count) for at in range(count)]
        for gap in ("  ", " ") if sum(widths) <= width else ():
            rows = [joined(_padded(row, widths), gap) for row in table]
            if all(width_of(row) <= width for row in rows):
                return rows
    return [_run_together(_padded(row, []), width) for row in table]


def _run_together(row: Sequence[Line], width: int) -> list[Span]:
    """With no columns, a colon parts the rule from the name, if it fits."""
    parted = joined([joined(row[:-1], " "), row[-1]], ": ", "dim")
    return parted if row[1:] and width_of(parted) <= width else joined(row, " ")


def _padded(row: Sequence[Line], widths: Sequence[int]) -> list[Line]:
    if len(row) != len(widths):
        return [cell for cell in row if width_of(cell)]
    return [*(fitted(cell, size) for cell, size in zip(row[:-1], widths, strict=False) if size), row[-1]]


def draw_heading(canvas: Canvas, rect: Rect, title: Line) -> Rect:
    """A rule with a title, in the top row. Returns the room below it."""
    canvas.put(rect.x, rect.y, "─" * rect.width, "line")
    canvas.put(rect.x, rect.y, " ")
    canvas.line(rect.inset(1, 0), [*spans(title, "bold"), " "])
    return Rect(rect.x, rect.y + 1, rect.width, rect.height - 1)


def draw_note(canvas: Canvas, row: Rect, note: Line) -> Rect:
    """At the right of a heading or a frame. Returns its place, with a blank cell at each end."""
    place = Rect(row.right - width_of(note) - 3, row.y, width_of(note) + 2, 1)
    canvas.line(place, [" ", *spans(note), " "])
    return place
