"""The scenery: walls, benches and the bookcase."""

from functools import lru_cache
from itertools import cycle
from math import sqrt

from potion_games.ui.canvas import Canvas
from potion_games.ui.games.explosion.round_marbles import SPRITES
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture

_BRICK = (12, 4)
_LEAST_BRICKWORK = 16
"""Behind small bottles, bricks would only be noise."""
_BOOKS = ("red", "leaf", "sand", "blue", "brown", "purple", "teal", "red", "gold", "stone", "pink")
_WINDOW = 17
_BAY = 10
"""The pixels from one shelf of the bookcase to the next."""


def draw_wall(canvas: Canvas, rect: Rect, window: int = 0) -> None:
    """`window` is the width of one in the middle."""
    paint(canvas, _wall(rect.width, 2 * rect.height, window), rect.x, rect.y)


def draw_back_wall(canvas: Canvas, rect: Rect, clear: int) -> None:
    """A long wall, with a window between two shelves of books if there is room above its lowest `clear` rows."""
    window = _WINDOW if rect.height - clear >= _BAY // 2 else 0
    draw_wall(canvas, rect, window)
    if window:
        width = (rect.width - window) // 2 - 6
        for x in (rect.x + 3, rect.right - 3 - width):
            draw_bookcase(canvas, Rect(x, rect.y, width, _BAY // 2))


def draw_bench(canvas: Canvas, rect: Rect) -> None:
    """The first row is its top, and the rest its front."""
    canvas.fill(rect, "wood1")
    canvas.fill(rect.row(0), "wood3")


def draw_bookcase(canvas: Canvas, rect: Rect) -> None:
    paint(canvas, _bookcase(rect.width, 2 * rect.height), rect.x, rect.y)


@lru_cache(maxsize=4)
def tray(width: int) -> Picture:
    """A hollow in the bench, three rows high, for the marbles in hand."""
    picture = Picture(width, 6, "wood1").fill(Rect(1, 1, width - 2, 4), "wood0").fill(Rect(0, 2, width, 2), "wood0")
    return picture.fill(Rect(2, 5, width - 4, 1), "wood2")


@lru_cache(maxsize=32)
def _wall(width: int, height: int, window: int) -> Picture:
    wall, (long, high) = Picture(width, height, "night1"), _BRICK
    for course, y in enumerate(range(height - high, -high, -high) if height >= _LEAST_BRICKWORK else ()):
        for brick, x in enumerate(range(-(course % 2) * long // 2 - 3, width, long)):
            if (3 * brick + 5 * course + course * brick) % 7 < 2:
                wall.fill(Rect(x + 1, y + 1, long - 1, high - 1), "glass0")
            wall.fill(Rect(x, y, 1, high), "night0")
        wall.fill(Rect(0, y, width, 1), "night0")
    if window:
        wall.stamp(_window(window, min(height - 7, 2 * window)), (width - window) // 2, 1)
    return wall


def _window(width: int, height: int) -> Picture:
    """An arch of stone, with a night sky in it."""
    window, radius = Picture(width, height), width / 2
    for y in range(height - 1):
        for reach, inside in ((radius, False), (radius - 1.2, True)):
            rise = max(0.0, radius - y - 0.5)
            if rise < reach:
                x = round(radius - sqrt(reach**2 - rise**2))
                sky = ("blue0", "blue0", "night2", "night3", "night4")[5 * y // height]
                window.fill(Rect(x, y, width - 2 * x, 1), sky if inside else "stone2")
    for across, down in ((0.7, 0.2), (0.8, 0.42), (0.2, 0.62), (0.66, 0.68)):
        window.dot(int(across * width), int(down * height), "cyan4")
    for x in range(1, width - 1):
        roof = (2, 2, 5, 6, 5, 2, 3, 3, 1, 1, 4, 4, 2)[x % 13]
        window.fill(Rect(x, height - 1 - roof, 1, roof), "night0")
    window.dot(3, height - 4, "yellow3").stamp(SPRITES("moon"), width // 2 - 5, height // 5)
    window.fill(Rect(width // 2, 1, 1, height), "stone1").fill(Rect(1, height // 2, width - 2, 1), "stone1")
    return window.fill(Rect(0, height - 1, width, 1), "stone3")


@lru_cache(maxsize=8)
def _bookcase(width: int, height: int) -> Picture:
    case, hues, count = Picture(width, height, "wood0"), cycle(_BOOKS), 0
    bays = max(1, height // _BAY)
    for bay in range(bays):
        floor, x = height * (bay + 1) // bays - 1, 2
        while x < width - 3:
            count += 1
            if count % 7 == 4 and x + 7 < width:
                thing = SPRITES(("skull", "candle")[count // 7 % 2])
                case.stamp(thing, x + 1, floor - thing.height)
                x += thing.width + 2
                continue
            hue, tall, thick = next(hues), 5 + count * 5 % 3 + count % 2, 2 + (count % 4 == 1)
            case.fill(Rect(x, floor - tall, thick, tall), f"{hue}0").fill(
                Rect(x, floor - tall, thick - 1, tall), f"{hue}1"
            )
            case.fill(Rect(x, floor - tall + 1, thick - 1, 1), "gold2")
            x += thick
        case.fill(Rect(0, floor, width, 1), "wood3")
    return case.fill(Rect(0, 0, 1, height), "wood3").fill(Rect(width - 1, 0, 1, height), "wood2")
