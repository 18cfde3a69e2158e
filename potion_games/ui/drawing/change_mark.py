"""The mark on something that a rival has changed."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.geometry import Rect
from potion_games.ui.glyphs import FRAMES
from potion_games.ui.text import width_of

MARK = "✦"


def draw_change_mark(canvas: Canvas, rect: Rect, seat: int, name: str) -> None:
    """In a frame's lower edge it names the rival, if that hides no words. With no frame it takes the first cell."""
    ink, framed = (
        f"bold {SEATS[seat]} chip",
        canvas.at(rect.x, rect.bottom - 1) in {each[2] for each in FRAMES.values()},
    )
    if framed:
        tag = f"{MARK}by {name}"
        beneath = "".join(canvas.at(rect.x + 1 + offset, rect.bottom - 1) for offset in range(width_of(tag) + 1))
        fits = 2 * width_of(tag) <= rect.width and not any(map(str.isalnum, beneath))
        canvas.put(rect.x + 1, rect.bottom - 1, tag if fits else MARK, ink)
    else:
        canvas.put(rect.x, rect.y + (rect.height - 1) // 2, MARK, ink)
