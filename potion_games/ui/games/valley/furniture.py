"""The herbalist's room: its wall, beams and shelves. Where nothing is painted, they are plain lines and frames."""

from collections.abc import Callable

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.geometry import Rect

WALL, BENCH = "wood0", "wood1"

Marked = Callable[[SpotKey], bool]
"""Whether the cursor or a hint is on a spot. A painted thing has no frame until one of them needs it."""


def draw_ground(canvas: Canvas, rect: Rect, ground: str) -> None:
    if canvas.painted:
        canvas.fill(rect, ground)


def draw_beam(canvas: Canvas, row: Rect) -> None:
    """What a heading is written on."""
    if canvas.painted:
        canvas.fill(row, "orange0")
    else:
        canvas.fill(row, "paper", "─", "line")


def draw_shelf(canvas: Canvas, row: Rect) -> None:
    canvas.fill(row, "wood1", "▀", "wood3")


def draw_niche(canvas: Canvas, rect: Rect, ink: str, *, framed: bool, lit: bool = False) -> None:
    """The place of a bottle or a cauldron. Its last row is the shelf, which takes a label."""
    if canvas.painted:
        if lit:
            canvas.fill(rect._replace(width=rect.width - 1), "green0")
        draw_shelf(canvas, rect.row(-1))
    if framed or not canvas.painted:
        canvas.box(rect, ink=ink)
