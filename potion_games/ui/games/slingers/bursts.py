"""The painted moments: a flight, a splash, a cube that shatters, rising sparks. Points are in pixels."""

from functools import cache
from math import cos, sin, tau

from potion_games.ui.canvas import Canvas
from potion_games.ui.games.slingers import art
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture

Point = tuple[float, float]

CRACKS, BREAKS = 0.2, 0.45
"""When a lost cube does so, as shares of its time."""
_DROPS = 26
_SPIRAL = 0.618


def middle(rect: Rect) -> Point:
    return rect.x + rect.width / 2, 2 * rect.y + rect.height


def along(start: Point, end: Point, share: float) -> Point:
    """A lob: it rises fast and then slows, while it crosses at one speed."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * (1 - (1 - share) ** 2)


def draw_flight(canvas: Canvas, picture: Picture, hue: str, start: Point, end: Point, share: float) -> None:
    for lag in range(1, 8):
        if (past := share - lag / 22) > 0:
            _put(canvas, _drop(f"{hue}{5 - lag // 2}", 2 if lag < 5 else 1), along(start, end, past))
    _put(canvas, picture, along(start, end, share))


def draw_splash(canvas: Canvas, hue: str, centre: Point, share: float, reach: float) -> None:
    """A blot that opens into a ring, and drops that fly out and fall."""
    if share < 0.45:
        _put(canvas, _blot(hue, round(reach * (0.3 + 0.7 * share)), hollow=share > 0.15), centre)
    _scatter(canvas, hue, centre, share, reach, 2)


def draw_shatter(canvas: Canvas, centre: Point, share: float) -> None:
    if share < BREAKS:
        _put(canvas, art.sprite("cube large" if share < CRACKS else "cube cracked", "pink"), centre)
    else:
        _scatter(canvas, "pink", centre, 0.1 + 0.9 * (share - BREAKS) / (1 - BREAKS), 22, 3)


def draw_sparks(canvas: Canvas, hue: str, rect: Rect, share: float) -> None:
    for spark in range(6):
        x, rise = rect.x + rect.width * (spark * _SPIRAL % 1), (share + spark / 6) % 1
        _put(canvas, _star(hue), (x, 2 * rect.bottom - 2 - rise * (2 * rect.height - 3)))


def _scatter(canvas: Canvas, hue: str, centre: Point, share: float, reach: float, largest: int) -> None:
    for drop in range(_DROPS):
        angle, far = tau * drop / _DROPS, reach * (0.5 + drop * _SPIRAL % 1) * share**0.6
        point = centre[0] + far * cos(angle), centre[1] + 0.7 * far * sin(angle) + 10 * share**2
        size = max(1, largest - drop % 2 - (share > 0.6))
        _put(canvas, _drop(f"{hue}{5 - drop % 3 - (share > 0.7)}", size), point)


@cache
def _drop(colour: str, size: int) -> Picture:
    return Picture(size, size, colour)


@cache
def _star(hue: str) -> Picture:
    return Picture(3, 3).fill(Rect(1, 0, 1, 3), f"{hue}4").fill(Rect(0, 1, 3, 1), f"{hue}4").dot(1, 1, "white5")


@cache
def _blot(hue: str, radius: int, *, hollow: bool) -> Picture:
    picture = Picture(2 * radius + 1, 2 * radius + 1)
    for y in range(-radius, radius + 1):
        for x in range(-radius, radius + 1):
            far = abs(complex(x, y)) / (radius + 0.5)
            if 0.72 * hollow <= far < 1:
                picture.dot(x + radius, y + radius, f"{hue}{5 if far < 0.5 else 4 if far < 0.85 else 3}")
    return picture


def _put(canvas: Canvas, picture: Picture, centre: Point) -> None:
    """The top line is kept clear."""
    x, y = round(centre[0] - picture.width / 2), round(centre[1] - picture.height / 2)
    paint(canvas, picture, x, 0, down=y, within=Rect(0, 1, canvas.width, canvas.height))
