"""Gems, gemslingers and stashes in paint. Ten gems have a cut and a collector each; a bigger set goes round again."""

from functools import lru_cache
from itertools import product
from math import atan2, cos, sin, tau

from potion_games.ui.geometry import Rect
from potion_games.ui.painting.picture import Picture, silhouette
from potion_games.ui.painting.sprites import Sprites

SPRITES = Sprites(__package__)
Size = tuple[int, int]
"""Columns and rows."""
SIZES = LARGE, MEDIUM, SMALL, SLIM, GLYPH = (13, 5), (9, 3), (5, 2), (3, 2), (1, 1)
"""Of a cut. The last two are too small to tell one from another, and the last is no picture."""
DULL = "stone"
"""The hue of a gem that can't be used now."""

_CUTS = ("cushion", "pear", "kite", "trillion", "step", "cluster", "brilliant", "slab", "cabochon", "star")
_GEMSLINGERS = (
    ("braids", "coat"),
    ("top_hat", "coat"),
    ("prospector", "poncho"),
    ("stetson", "poncho"),
    ("sombrero", "poncho"),
    ("veil", "dress"),
    ("gambler", "coat"),
    ("mask", "coat"),
    ("plume", "dress"),
    ("goggles", "poncho"),
)
_TOWARDS_GREY = {"black": 1, "white": -1}
"""Or their facets would be lost, on dark paper and on light."""


def cut_size(width: int, rows: int) -> Size:
    """The largest that fits."""
    return next((size for size in SIZES if size[0] <= width and size[1] <= rows), (0, 0))


@lru_cache(maxsize=512)
def cut(gem: int, hue: str, size: Size) -> Picture:
    return _faceted("slim" if size == SLIM else f"{_CUTS[gem % len(_CUTS)]}_{size[0]}", hue)


def _faceted(name: str, hue: str) -> Picture:
    return SPRITES(name, hue).shaded(_TOWARDS_GREY.get(hue, 0))


@lru_cache(maxsize=128)
def glowing(gem: int, hue: str, size: Size) -> Picture:
    """In flight, where anything may be behind it."""
    return outlined(cut(gem, hue, size), f"{hue}0")


@lru_cache(maxsize=16)
def shards(gem: int, hue: str) -> list[tuple[Picture, float, float]]:
    """The large cut in seven wedges, each with the way that it points."""
    whole, count = cut(gem, hue, LARGE), 7
    wedges = [Picture(whole.width, whole.height) for _ in range(count)]
    for y, row in enumerate(whole.pixels):
        for x, pixel in enumerate(row):
            wedges[int(atan2(y - whole.height / 2, x - whole.width / 2) % tau / tau * count)].dot(x, y, pixel)
    angles = (tau * (index + 0.5) / count for index in range(count))
    return [(outlined(wedge, f"{hue}0"), cos(angle), sin(angle)) for wedge, angle in zip(wedges, angles, strict=True)]


def outlined(picture: Picture, paint: str) -> Picture:
    shadow = silhouette(picture, paint)
    whole = Picture(picture.width + 2, picture.height + 2)
    for x, y in ((0, 1), (2, 1), (1, 0), (1, 2)):
        whole.stamp(shadow, x, y)
    return whole.stamp(picture, 1, 1)


@lru_cache(maxsize=64)
def gemslinger(gem: int, hue: str) -> Picture:
    """Whoever collects this gem, dressed in its colour."""
    head, body = (SPRITES(name, hue) for name in _GEMSLINGERS[gem % len(_GEMSLINGERS)])
    return outlined(Picture.of([*head.pixels, *body.pixels]), "night0")


@lru_cache(maxsize=128)
def stash(gem: int, hue: str, stashed: int, goal: int, width: int, height: int) -> Picture | None:
    """A strongbox with a socket for each gem that wins, filled from the bottom. None if these pixels are too few."""
    sockets = max(goal, stashed)
    cuts = [cut(gem, hue, size) for size in (LARGE, MEDIUM, SMALL) if sockets * 2 * size[0] * size[1] < width * height]
    gems = [*cuts, _faceted("nugget", hue), _faceted("grain", hue)]
    for one, tiers in product(gems, (2, 1, 3, 4)):
        across, up, columns = one.width + 1, one.height + 1, -(-sockets // tiers)
        rect = Rect(0, 0, columns * across + 3, tiers * up + 2)
        if rect.width <= width and rect.height <= height:
            box = Picture(rect.width, rect.height, "gold3" if stashed >= goal else "wood3")
            box.fill(Rect(0, 0, 1, rect.height), "wood4").fill(rect.row(0), "gold4" if stashed >= goal else "wood4")
            box.fill(rect.inset()._replace(height=rect.height), "night0")
            for x in (0, rect.width - 2):
                box.fill(Rect(x, 0, 2, 1), "gold4")
            socket = silhouette(one, "night2")
            for number in range(sockets):
                tier, index = divmod(number, columns)
                box.stamp(one if number < stashed else socket, 2 + index * across, rect.height - (tier + 1) * up)
            return box
    return None


@lru_cache(maxsize=16)
def card_back(width: int, rows: int) -> Picture:
    back = Picture(width, 2 * rows, "night0").fill(Rect(1, 0, width - 1, 2 * rows), "gold2")
    field = Rect(1, 0, width - 1, 2 * rows).inset()
    back.fill(field, "night2")
    for y in range(field.y, field.bottom):
        for x in range(field.x, field.right):
            if (x + y) % 4 == 0 and y % 2 == 0:
                back.dot(x, y, "night3")
    emblem = outlined(SPRITES("brilliant_5", "gold"), "night1")
    return back.stamp(emblem, (width + 1 - emblem.width) // 2, rows - emblem.height // 2)
