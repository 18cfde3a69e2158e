"""Below the table: the explanation of what is under the cursor, and the log."""

from collections.abc import Callable, Sequence

from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, wrap

LogRows = Callable[[int, int], list[list[Span]]]
"""The end of the log, for a width and a height."""

_SMALL_ROWS = 5
"""The panel at 80×24, its rule included. The table has the other 17."""
_SETTLED_ROWS = 2
"""On a small screen the explanation keeps this many rows, so that the log doesn't jump as the cursor moves."""


def panel_height(canvas: Canvas) -> int:
    if canvas.roomy:
        return 7 + max(0, canvas.height - 36) // 4
    return _SMALL_ROWS + min(4, (canvas.height - 24) // 4)


def draw_panel(canvas: Canvas, rect: Rect, lines: Sequence[Line], log: LogRows, notice: str) -> None:
    canvas.fill(rect)
    label: Line = [(notice, "bold warn" if notice.startswith("Not") else "bold accent")] if notice else ""
    if canvas.roomy:
        left, right = rect.columns(rect.width * 11 // 20, FILL)
        canvas.paragraphs(canvas.box(left, label).inset(1, 0), lines)
        below = canvas.box(right, [("Log", "dim")]).inset(1, 0)
    else:
        rule, body = rect.inset(1, 0).rows(1, FILL)
        canvas.fill(rect.row(0), "paper", "─", "line")
        if notice:
            canvas.line(rule, [" ", *label, " "])
        used = max(_SETTLED_ROWS, sum(len(wrap(line, body.width)) for line in lines)) if lines else 0
        canvas.paragraphs(body, lines)
        below = Rect(body.x, body.y + used, body.width, max(0, body.height - used))
        canvas.fill(Rect(rect.x, below.y, rect.width, below.height), "panel")
    for index, row in enumerate(log(below.width, below.height)):
        canvas.line(below.row(index), row)
