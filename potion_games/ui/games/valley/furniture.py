"""The herbalist's room: its shelves and its bench. Where nothing is painted, they are plain lines and frames."""

from collections.abc import Callable

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.geometry import Rect

BENCH = "wood1"

Marked = Callable[[SpotKey], bool]
"""Whether the cursor or a hint is on a spot. A painted thing has no frame until one of them needs it."""


def draw_rule(canvas: Canvas, row: Rect) -> None:
    """What a heading is written on."""
    canvas.fill(row, "paper", "─", "leaf3" if canvas.painted else "line")


def draw_shelf(canvas: Canvas, row: Rect) -> None:
    canvas.fill(row, "wood1", "▀", "wood3")


def draw_niche(canvas: Canvas, rect: Rect, ink: str, *, framed: bool, lit: bool = False) -> None:
    """The place of a bottle or a cauldron. Its last row is the shelf, which takes a label."""
    if canvas.painted:
        if lit:
            canvas.fill(rect._replace(width=rect.width - 1), "raised")
        draw_shelf(canvas, rect.row(-1))
    if framed or not canvas.painted:
        canvas.box(rect, ink=ink)
