"""The mark on something that a rival has changed."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.geometry import Rect
from potion_games.ui.glyphs import FRAMES

MARK = "✦"
LEGEND = f"{MARK} marks what changed"


def draw_change_mark(canvas: Canvas, rect: Rect, seat: int) -> None:
    """In a frame's lower corner, or else in the first cell. With a ground of its own it would look like a cursor."""
    framed = canvas.at(rect.x, rect.bottom - 1) in {each[2] for each in FRAMES.values()}
    canvas.put(rect.x, rect.bottom - 1 if framed else rect.y + (rect.height - 1) // 2, MARK, f"bold {SEATS[seat]}")
