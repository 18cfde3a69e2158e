"""The one painter. It puts a picture on a canvas that is `painted`."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.picture import CLEAR, Picture
from potion_games.ui.paints import PAINTS

UPPER, LOWER = "▀", "▄"


class _Run(NamedTuple):
    """Cells side by side that hide what is behind them."""

    x: int
    y: int
    characters: tuple[str, ...]
    inks: tuple[str, ...]
    grounds: tuple[str, ...]


class _Half(NamedTuple):
    """A cell with one clear pixel."""

    x: int
    y: int
    upper: str
    lower: str


def paint(canvas: Canvas, picture: Picture, x: int, y: int, *, down: int = 0, within: Rect | None = None) -> None:
    """Its corner goes at this cell, and `down` pixels lower. Words that are put on it keep each cell's lower pixel."""
    left, top, right, bottom = 0, 0, canvas.width, canvas.height
    if within:
        left, top = max(left, within.x), max(top, within.y)
        right, bottom = min(right, within.right), min(bottom, within.bottom)
    runs, halves = _cells(picture, down % 2)
    y += down // 2
    for run in runs:
        start, row = x + run.x, y + run.y
        first, last = max(0, left - start), min(len(run.characters), right - start)
        if top <= row < bottom and first < last:
            canvas.replace(
                start + first, row, run.characters[first:last], run.inks[first:last], run.grounds[first:last]
            )
    for half in halves:
        column, row = x + half.x, y + half.y
        if top <= row < bottom and left <= column < right:
            upper, lower = _pixels_at(canvas, column, row)
            character, ink, ground = _cell(half.upper or upper, half.lower or lower)
            canvas.replace(column, row, (character,), (ink,), (ground,))


def paint_centred(canvas: Canvas, picture: Picture, rect: Rect) -> None:
    down = (2 * rect.height - picture.height) // 2
    paint(canvas, picture, rect.x + (rect.width - picture.width) // 2, rect.y, down=down, within=rect)


def _pixels_at(canvas: Canvas, x: int, y: int) -> tuple[str, str]:
    character, ink, ground = canvas.characters[y][x], canvas.inks[y][x], canvas.grounds[y][x]
    return ink if character == UPPER else ground, ink if character == LOWER else ground


def _cell(upper: str, lower: str) -> tuple[str, str, str]:
    """A plain ground is never the glyph's own colour, since some terminals leave a thin gap round a glyph."""
    if upper == lower:
        return " ", "", lower
    return (LOWER, lower, upper) if upper not in PAINTS else (UPPER, upper, lower)


@lru_cache(maxsize=1024)
def _cells(picture: Picture, lowered: int) -> tuple[list[_Run], list[_Half]]:
    clear = [CLEAR] * picture.width
    pixels = [*[clear] * lowered, *picture.pixels, clear]
    runs, halves = [], []
    for y in range(len(pixels) // 2):
        pairs = enumerate(zip(pixels[2 * y], pixels[2 * y + 1], strict=True))
        for solid, group in groupby(pairs, key=lambda cell: all(cell[1])):
            cells = list(group)
            if solid:
                runs.append(_Run(cells[0][0], y, *zip(*(_cell(*pair) for _, pair in cells), strict=True)))
            else:
                halves += [_Half(x, y, *pair) for x, pair in cells if any(pair)]
    return runs, halves
