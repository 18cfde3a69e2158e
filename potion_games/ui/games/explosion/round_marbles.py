"""Marbles and holes as pictures, in four sizes, each with its letter in the middle."""

from functools import cache
from typing import NamedTuple

from potion_games.ui.canvas import Canvas
from potion_games.ui.games.explosion.art import INKS
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture, shade, silhouette
from potion_games.ui.painting.sprites import Sprites

SPRITES = Sprites(__package__)
PREVIEW = "purple4"
"""Behind the marbles that a move would take, and round their letters in the holes. No marble is purple."""
_PALE = "YWM"


class Size(NamedTuple):
    """The cells that a marble takes."""

    across: int
    down: int

    def top(self, y: int) -> int:
        """The first row of pixels of a marble whose letter is in this row."""
        return 2 * y + 1 - self.down


TINY, SMALL, MEDIUM, LARGE = Size(3, 1), Size(5, 2), Size(7, 3), Size(9, 4)


def draw_marble(
    canvas: Canvas, x: int, y: int, letter: str, size: Size, light: int = 0, within: Rect | None = None
) -> None:
    """Its letter goes at this cell. `light` makes it so many shades lighter, or darker."""
    hue = INKS[letter]
    body = shade(f"{hue}3", light)
    lettering = "black0" if light > 0 or (letter in _PALE and light > -2) else f"{hue}4" if light < -1 else "white5"
    sides = body, body if size == SMALL else shade(body, -1)
    if size != TINY:
        _paint_round(canvas, x, y, _lit(size, hue, light), size, sides, within)
    if within is None or within.holds(x, y):
        canvas.put(x, y, letter, f"bold {lettering} on {body}")
        if size == TINY:
            canvas.put(x - 1, y, "▐", body)
            canvas.put(x + 1, y, "▌", body)


def draw_hole(canvas: Canvas, x: int, y: int, letter: str, size: Size, ghost: str = "") -> None:
    """It is dark, never to be taken for a marble. `ghost` is the one that the move under the cursor would put there."""
    hue, black = INKS[letter], letter == "K"  # a black one would be lost in the glass
    body = f"{hue}{2 if black else bool(ghost):d}"
    if size != TINY:
        _paint_round(canvas, x, y, silhouette(_lit(size, hue, 0), body), size, (body, body), None)
    if ghost:
        canvas.put(x - 1, y, ["[", (ghost, f"bold white5 on {body}"), "]"], f"{PREVIEW} on {body}")
    else:
        canvas.put(x - 1, y, f"({letter.lower()})", f"bold {hue}{4 + black} on {body}")


def _paint_round(
    canvas: Canvas, x: int, y: int, picture: Picture, size: Size, sides: tuple[str, str], within: Rect | None
) -> None:
    """Half a cell at each side makes an even width, as round as the height, with the letter still in the middle."""
    paint(canvas, picture, x - picture.width // 2, 0, down=size.top(y), within=within)
    if within is None or within.holds(x, y):
        canvas.put(x - size.across // 2, y, "▐", sides[0])
        canvas.put(x + size.across // 2, y, "▌", sides[1])


@cache
def _lit(size: Size, hue: str, light: int) -> Picture:
    return SPRITES(f"marble{2 * size.down}", hue).shaded(light)
