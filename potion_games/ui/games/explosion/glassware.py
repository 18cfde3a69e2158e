"""Pictures of bottles, blown to fit their recipes, and of finished potions."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from potion_games.engines.explosion.box import Kind
from potion_games.ui.games.explosion.round_marbles import MEDIUM, SPRITES, TINY, Size
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.picture import CLEAR, Picture

_SHAPES = {
    "round": (0.62, 0.9, 1, 1, 0.92, 0.78, 0.56, 0.2),
    "cone": (0.94, 1, 0.92, 0.78, 0.64, 0.5, 0.36, 0.22),
    "jar": (0.88, 0.95, 0.95, 0.95, 0.95, 0.95, 0.8, 0.3),
    "heart": (0.5, 0.68, 0.84, 0.95, 1, 0.98, 0.8, 0.3),
}
"""How wide the glass is, from its base to its neck."""


class Glass(NamedTuple):
    """A bottle within so many cells."""

    shape: str
    holes: tuple[int, ...]
    size: Size
    width: int
    rows: int

    def letter_row(self, layer: int) -> int:
        return self.rows - 2 - (self.size == MEDIUM) - layer * self.size.down


def shape_of(kind: Kind) -> str:
    return list(_SHAPES)[kind.index % len(_SHAPES)]


def least_room(holes: tuple[int, ...], size: Size) -> tuple[int, int]:
    return max(holes) * size.across + 2, len(holes) * size.down + 2 + (size != TINY)


def blown(kind: Kind, holes: tuple[int, ...], size: Size, width: int, rows: int) -> Glass:
    """As large as it would like to be, within this room."""
    widest = max(holes) * size.across
    wanted = max(widest + 4, 3 * size.across + 2)
    width = max(widest + 2, min(width - 2, wanted))
    width -= (width - widest) % 2
    tall = (max(3, len(holes)) + 1) * size.down + 3
    # With little headroom only a cone has a neck to speak of.
    return Glass(shape_of(kind) if rows >= tall or len(holes) < 3 else "cone", holes, size, width, min(rows, tall))


@lru_cache(maxsize=256)
def margins(glass: Glass) -> tuple[int, ...]:
    """For each row of pixels from the top, how far in the glass begins."""
    size, height, half = glass.size, 2 * glass.rows, glass.width / 2
    neck = 2 + (size != TINY) * 0.5 + (size == MEDIUM) * 0.5
    highest = size.top(glass.letter_row(len(glass.holes) - 1)) if glass.holes else height // 3 + 2
    shoulder = max(0, min(highest - 2, 2 * size.down + 3))
    outline, reach = _SHAPES[glass.shape], [neck] * height
    for y in range(shoulder, height):
        at, part = divmod((height - 1 - y) / (height - shoulder) * (len(outline) - 1), 1)
        reach[y] = max(neck, half * (outline[int(at)] * (1 - part) + outline[int(at) + 1] * part))
    for layer, holes in enumerate(glass.holes):
        top = size.top(glass.letter_row(layer))
        for y in range(max(0, top - 1), min(height, top + 2 * size.down + 1)):
            corner = max(0, abs(y - top - size.down + 0.5) - max(0.5, size.down - 1.5))
            reach[y] = max(reach[y], holes * size.across / 2 + 1 + (size != TINY) / 2 - corner)
    for below, above in pairwise(range(height - 1, shoulder - 1, -1)):
        reach[above] = max(reach[above], reach[below] - (2 if size == TINY else 1.2))
    for above, below in pairwise(range(height)):
        reach[below] = max(reach[below], reach[above] - 1.5)
    return tuple(max(0, int(half - each + 0.5)) for each in reach)


@lru_cache(maxsize=128)
def bottle(glass: Glass, hue: str, filled: float, *, shining: bool = False, dull: bool = False) -> Picture:
    """Its liquid stands at the share of its holes that are `filled`. It is `dull` behind marbles, to set them off."""
    inset, width, height = margins(glass), glass.width, 2 * glass.rows
    cork = 1 + (glass.size != TINY) if inset[0] == inset[2] else 0
    brim = next((y for y in range(height) if inset[y] < inset[0]), 0) + 1
    level = height - 2 - round(filled * (height - 2 - brim))
    lit, shaded = ("gold5", "gold3") if shining else ("glass4", "glass3")
    deep = 2 if shining else 0 if dull else 1
    picture = Picture(width, height)
    for y in range(cork, height):
        x, across = inset[y], width - 2 * inset[y]
        picture.fill(Rect(x, y, across, 1), shaded).fill(Rect(x, y, across // 2, 1), lit if y < height - 2 else shaded)
        if cork < y < height - 1:
            wall = max(x + 1, inset[y - 1], inset[y + 1])
            inside = (
                ("glass0" if dull else "glass1") if y < level else f"{hue}{deep + 2 if y == level else deep + 1 - dull}"
            )
            picture.fill(Rect(wall, y, width - 2 * wall, 1), inside)
            if y > level:
                picture.fill(Rect(max(wall, width - wall - 2), y, min(2, width - 2 * wall), 1), f"{hue}{deep}")
            if glass.size != TINY and brim + 1 < y < brim + 2 * glass.size.down and y != level:
                picture.dot(wall + 1, y, "glass3" if y < level else f"{hue}4")
    for bubble in range(width // 3):
        x, y = (5 + 7 * bubble) % width, level + 2 + 5 * bubble % 11
        if y < height - 2 and inset[y] + 1 < x < width - inset[y] - 2:
            picture.dot(x, y, f"{hue}{deep + 2}")
    if cork:
        x, across = inset[0], width - 2 * inset[0]
        if glass.size != TINY:
            picture.dot(x - 1, cork, lit).dot(x + across, cork, shaded)
        for y in (*range(cork), cork + 1)[: cork + (glass.size != TINY)]:
            picture.fill(Rect(x + 1, y, across - 2, 1), "brown3" if y < cork else "brown2")
        picture.fill(Rect(x + 1, 0, (across - 1) // 2, cork), "brown4")
    return picture


@lru_cache(maxsize=128)
def vial(shape: str, hue: str, *, drunk: bool) -> Picture:
    """A finished potion. Its shape is that of a bottle, or one of the smaller vials among the sprites."""
    if not drunk:
        return SPRITES(f"vial_{shape}", hue)
    emptied = {"brown4": CLEAR, "brown3": CLEAR, "glass4": "glass3"}
    emptied |= {f"night{shade}": "glass3" if shade == 5 else "glass1" for shade in range(6)} | {"night2": "glass2"}
    return Picture.of([emptied.get(each, each) for each in row] for row in SPRITES(f"vial_{shape}", "night").pixels)
