"""Below the table: the explanation of what is under the cursor, and the news, which is the log or a recap."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from potion_games.ui.canvas import Canvas
from potion_games.ui.fit import rows_for
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, spans, wrap

_SMALL_ROWS = 5
"""The panel at 80×24, its rule included. The table has the other 17."""
_SETTLED_ROWS = 2
"""On a small screen the explanation keeps this many rows, so that the log doesn't jump as the cursor moves."""
_WIDE = 160
"""From this width the panel's lines are long enough, and further rows go to the table."""
_TITLE_CELLS = 18
_AMPLE = 1000


class News(NamedTuple):
    rows: Callable[[int, int], list[list[Span]]]
    """For a width and a height."""
    title: str = ""
    """A recap has one."""
    note: str = ""
    first: bool = False
    """It takes the rows that it needs, and the explanation gets the rest."""
    keeps_a_row: bool = False
    """Only the first of the other lines, such as a lesson's step, may take its last row."""
    least_rows: Callable[[int], int] = lambda _: _AMPLE
    """For a width. Though it is first, it shrinks to these to leave room for the explanation."""


def panel_height(canvas: Canvas) -> int:
    if canvas.roomy:
        return 7 + max(0, canvas.height - 36) // (4 if canvas.width < _WIDE else 16)
    return _SMALL_ROWS + min(4, (canvas.height - 24) // 4)


def draw_panel(canvas: Canvas, rect: Rect, lines: Sequence[Line], news: News, notice: str) -> None:
    canvas.fill(rect)
    label: Line = [(notice, "bold warn" if notice.startswith("Not") else "bold accent")] if notice else ""
    place = (_side_by_side if canvas.roomy else _one_above_the_other)(canvas, rect, lines, news, label)
    for index, row in enumerate(news.rows(place.width, place.height)):
        canvas.line(place.row(index), row)


def draw_table_news(canvas: Canvas, rect: Rect, line: Line) -> None:
    """It lies on the panel's edge, so that it takes no row from the game."""
    if line:
        if not canvas.roomy:  # or the end of the recap's title would show
            canvas.fill(rect.row(0)._replace(width=_TITLE_CELLS), "paper", "─", "line")
        canvas.line(rect.inset(1, 0).row(-1 if canvas.roomy else 0), [" ", *spans(line), " "])


def _side_by_side(canvas: Canvas, rect: Rect, lines: Sequence[Line], news: News, label: Line) -> Rect:
    left, right = rect.columns(rect.width * (9 if news.title else 11) // 20, FILL)
    if lines and not (news.first and news.least_rows(right.width - 4) > right.height - 2):
        canvas.paragraphs(canvas.box(left, label).inset(1, 0), lines)
        rect, label, lines = right, "", ()
    title: Line = [(news.title, "bold accent")] if news.title else [("Log", "dim")]
    inside = canvas.box(rect, label or title, "accent" if news.title else "line", news.note).inset(1, 0)
    if shown := _below_the_news(lines[:1], news, inside):
        inside, below = inside.rows(FILL, rows_for(shown, inside.width))
        canvas.fill(below.inset(-1, 0), "panel")
        canvas.paragraphs(below, shown)
    return inside


def _below_the_news(lines: Sequence[Line], news: News, body: Rect) -> Sequence[Line]:
    """Those that fit whole when the news comes first."""
    if not lines:
        return lines
    spare = body.height - len(news.rows(body.width, body.height))
    if (preview := rows_for(lines[:1], body.width)) <= body.height - news.least_rows(body.width):
        spare = max(spare, preview)
    return lines[: max(count for count in range(len(lines) + 1) if rows_for(lines[:count], body.width) <= spare)]


def _one_above_the_other(canvas: Canvas, rect: Rect, lines: Sequence[Line], news: News, label: Line) -> Rect:
    rule, body = rect.inset(1, 0).rows(1, FILL)
    canvas.fill(rect.row(0), "paper", "─", "line")
    if label:
        canvas.line(rule, [" ", *label, " "])
    rows = [len(wrap(line, body.width)) for line in lines]
    used = min(body.height, max(_SETTLED_ROWS, sum(rows))) if lines else 0
    if news.first:
        lines = _below_the_news(lines, news, body)
        used = max(rows_for(lines, body.width), body.height - len(news.rows(body.width, body.height)))
    elif news.keeps_a_row and lines:
        used = min(used, max(rows[0], body.height - 1))
    rest = body.height - used
    place = body._replace(y=body.y + (0 if news.title else used), height=rest)  # a recap stands under its title
    canvas.paragraphs(body._replace(y=body.y + (rest if news.title else 0), height=used), lines)
    canvas.fill(Rect(rect.x, place.y, rect.width, rest), "panel")
    if news.title and rest:
        heading = (f" {news.title} ", "bold accent")
        canvas.line(rule, [heading], align="right" if label else "left")
        canvas.line(rule, f" {news.note} " if news.note and not label else "", "dim", "right")
    return place
