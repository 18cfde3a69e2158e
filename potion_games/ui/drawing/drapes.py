"""The curtain's drapes, in the colour of the player whom it waits for."""

from functools import lru_cache

from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture

_FOLDS = "▓▒░▒"
_FOLD_SHADES = (1, 2, 3, 2, 2, 1, 0)
_STAGE_CELLS = 96


def draw_drapes(canvas: Canvas, rect: Rect, hue: str) -> Rect:
    """Returns the room between them."""
    widest, valance = max(rect.width // 9, (rect.width - _STAGE_CELLS) // 2 - 8), 2 + rect.height // 16
    if canvas.painted:
        paint(canvas, _drapes(rect.width, 2 * rect.height, widest, 2 * valance, hue), rect.x, rect.y)
    else:
        canvas.put(rect.x, rect.y, _FOLDS * rect.width, hue)
        for y in range(1, rect.height):
            drape = (_FOLDS * widest)[: _reach(y, rect.height, widest)]
            canvas.put(rect.x, rect.y + y, drape, hue)
            canvas.put(rect.right - len(drape), rect.y + y, drape[::-1], hue)
    return Rect(rect.x + widest + 1, rect.y + valance, rect.width - 2 * widest - 2, rect.height - valance)


def _reach(y: int, height: int, widest: int) -> int:
    """How far a drape comes in from the side. It is gathered two thirds of the way down."""
    tie = height * 2 // 3
    slack = ((tie - y) / tie) ** 0.55 if y < tie else 0.3 * ((y - tie) / (height - tie)) ** 0.6
    return max(2, round(widest * (0.4 + 0.6 * slack)))


@lru_cache(maxsize=8)
def _drapes(width: int, height: int, widest: int, valance: int, hue: str) -> Picture:
    picture, tie, folds = Picture(width, height), height * 2 // 3, max(1, widest // 10)
    picture.fill(Rect(0, height - 2, width, 1), "wood3").fill(Rect(0, height - 1, width, 1), "wood1")
    for y in range(height - 1):
        reach = _reach(y, height, widest)
        for x in range(reach):
            shade = _FOLD_SHADES[x * folds * len(_FOLD_SHADES) // reach % len(_FOLD_SHADES)]
            cloth = {tie: "gold4", tie + 1: "gold2"}.get(y, f"{hue}{shade}")
            picture.dot(x, y, cloth).dot(width - 1 - x, y, cloth)
    swags = max(3, width // (4 * valance))
    for x in range(width):
        along = (x + 0.5) * swags / width % 1
        drop = round(valance * (0.4 + 2.4 * along * (1 - along))) - 1
        for y in range(drop):
            picture.dot(x, y, f"{hue}{(1, 2, 3, 2)[y * 4 // drop]}")
        picture.dot(x, drop, "gold3")
    return picture
