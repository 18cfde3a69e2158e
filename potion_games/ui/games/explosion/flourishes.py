"""The big moments, painted: bursts of fire, large figures and fireworks."""

from functools import lru_cache
from math import atan2, cos, hypot, sin, tau

from potion_games.ui.canvas import Canvas
from potion_games.ui.games.explosion.round_marbles import SPRITES
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import CLEAR, Picture

_FIGURES = "0123456789+×"
_STAGES = 5
_SPARK_HUES = ("yellow", "orange", "pink", "cyan")


def paint_at(canvas: Canvas, picture: Picture, centre: tuple[int, int], within: Rect) -> None:
    """Its middle goes at this cell."""
    paint(canvas, picture, centre[0] - picture.width // 2, centre[1], down=1 - picture.height // 2, within=within)


def burst(hue: str, radius: int, progress: float) -> Picture:
    return _burst(hue, radius, min(_STAGES - 1, int(progress * _STAGES)))


@lru_cache(maxsize=128)
def _burst(hue: str, radius: int, stage: int) -> Picture:
    """A star of fire, which opens into a ring of the marble's colour and then into shards."""
    picture = Picture(2 * radius + 1, 2 * radius)
    reach, hollow = ((0.65, 0), (0.95, 0), (1, 0.45), (1, 0.75), (1, 1))[stage]
    rings = ("white5", "yellow4", "orange3", f"{hue}3") if stage < 3 else (f"{hue}4",) * 4
    for y in range(picture.height):
        for x in range(picture.width):
            across, down = x - radius, y - radius + 0.5
            far = hypot(across, down) / (radius * (0.8 + 0.2 * cos(8 * atan2(down, across))))
            if hollow <= far < reach:
                picture.dot(x, y, rings[int(4 * far / reach)])
    for shard in range(8 * (stage > 1)):
        angle, far = tau * (shard + 0.5) / 8, radius * (0.6 + 0.1 * stage)
        picture.dot(round(radius + far * cos(angle)), round(radius + far * sin(angle)), f"{hue}{5 - shard % 2}")
    return picture


@lru_cache(maxsize=32)
def figures(text: str, hue: str, times: int) -> Picture:
    """Large figures, with a dark edge so that they can be read on anything."""
    sheet = SPRITES("figures", hue).pixels
    starts = [3 * _FIGURES.index(each) for each in text]
    face = Picture.of([each for x in starts for each in (*row[x : x + 3], CLEAR)][:-1] for row in sheet).enlarged(times)
    edge = Picture.of([each and "black0" for each in row] for row in face.pixels)
    picture = Picture(face.width + 2, face.height + 2)
    for x in range(3):
        for y in range(3):
            picture.stamp(edge, x, y)
    return picture.stamp(face, 1, 1)


def draw_fireworks(canvas: Canvas, centre: tuple[int, int], radius: int, progress: float, within: Rect) -> None:
    """Two rings of sparks that fly out and begin to fall."""
    for spark in range(24):
        angle, far = tau * spark / 24, radius * (0.35 + 0.65 * progress**0.6) * (1 - 0.3 * (spark % 2))
        x, down = round(far * cos(angle)), round(far * sin(angle) + 3 * progress**2)
        picture = _spark(_SPARK_HUES[spark % 4], bright=progress < 0.7 and not spark % 2 and radius > 12)
        paint(canvas, picture, centre[0] + x, centre[1], down=down, within=within)


@lru_cache(maxsize=8)
def _spark(hue: str, *, bright: bool) -> Picture:
    return SPRITES("spark", hue) if bright else Picture(1, 1, f"{hue}4")
