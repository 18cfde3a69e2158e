"""The title: the name in a night sky, above the table on which the games stand."""

from functools import lru_cache

from potion_games.ui.canvas import Canvas
from potion_games.ui.drawing.lettering import draw_lettering
from potion_games.ui.drawing.scenery import SPRITES, add_hills, night_sky
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture


def draw_title(canvas: Canvas, horizon: int, table: int) -> None:
    """The sky ends at one row, and the table begins at the other."""
    if canvas.painted:
        paint(canvas, _backdrop(canvas.width, 2 * canvas.height, 2 * horizon, 2 * table), 0, 0)
    rows = horizon - horizon // 6 if canvas.painted else horizon
    draw_lettering("Potion Games", "gold" if canvas.painted else "white", canvas, Rect(0, 0, canvas.width, rows))


@lru_cache(maxsize=2)
def _backdrop(width: int, height: int, horizon: int, table: int) -> Picture:
    picture = night_sky(width, horizon)
    add_hills(picture, horizon, horizon // 3, "night2", 1)
    add_hills(picture, horizon, horizon // 6, "night0", 4)
    if horizon >= 22:
        for x in (*range(2, width // 5, 7), *range(width - 6, width * 9 // 10, -6)):
            picture.stamp(SPRITES("pine", "night").shaded(-2), x, horizon - 7 + x % 3)
    if horizon >= 30:
        castle = SPRITES("castle")
        picture.stamp(castle, width * 9 // 10 - castle.width + 6, horizon - castle.height - 3)
        picture.stamp(SPRITES("moon"), max(1, (width - 150) // 4), 2)
    below = Picture(width, height - horizon, "night0")
    below.fill(Rect(0, table - horizon, width, height), "wood1").fill(Rect(0, table - horizon, width, 1), "wood3")
    below.fill(Rect(0, table - horizon + 1, width, 3), "wood2")
    return Picture.of([*picture.pixels, *below.pixels])
