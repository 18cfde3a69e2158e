"""Gems, gemslingers and stashes in paint. Ten gems have a cut and a collector each; a bigger set goes round again."""

from functools import lru_cache
from itertools import count

from potion_games.ui.geometry import Rect
from potion_games.ui.painting.picture import Picture
from potion_games.ui.painting.sprites import Sprites

SPRITES = Sprites(__package__)
CUT_WIDTHS = {5: 13, 3: 9, 2: 5, 1: 3}
"""The sizes of a cut, by the rows that it takes."""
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


def cut_rows(rows: int, width: int) -> int:
    """The largest size of cut that fits, or 0."""
    return next((size for size, across in CUT_WIDTHS.items() if size <= rows and across <= width), 0)


@lru_cache(maxsize=512)
def cut(gem: int, hue: str, rows: int) -> Picture:
    sprite = SPRITES(f"{_CUTS[gem % len(_CUTS)]}_{rows}" if rows > 1 else "chip", hue)
    return sprite.shaded(_TOWARDS_GREY.get(hue, 0))


def outlined(picture: Picture, paint: str) -> Picture:
    shadow = Picture.of([pixel and paint for pixel in row] for row in picture.pixels)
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
    """A pyramid with a socket for each gem that wins, filled from the bottom. None if it won't fit in these pixels."""
    base = next(side for side in count(1) if side * (side + 1) // 2 >= goal)
    places = [(tier, index) for tier in range(base) for index in range(base - tier)][:goal]
    for one in (cut(gem, hue, 3), cut(gem, hue, 2), SPRITES("nugget", hue).shaded(_TOWARDS_GREY.get(hue, 0))):
        across, up = one.width + 1, one.height - (one.height != 4)
        heap = Picture(base * across + 1, places[-1][0] * up + one.height + 1)
        if heap.width <= width and heap.height <= height:
            socket, lit = Picture.of([pixel and "night3" for pixel in row] for row in one.pixels), one
            for number, (tier, index) in reversed(list(enumerate(places))):
                x, y = index * across + tier * across // 2, heap.height - one.height - tier * up - 1
                heap.stamp(outlined(lit if number < stashed else socket, "night0"), x, y)
            return heap
    return None


@lru_cache(maxsize=128)
def leather(width: int, rows: int, *, closed: bool, lit: bool) -> Picture:
    """A pouch lying open: a rim, stitched sides, and if it is `closed` a rounded bottom. Its inside is clear."""
    height, edge = 2 * rows, "gold" if lit else "wood"
    bag = Picture(width, height).fill(Rect(0, 0, width, 2), "wood1").fill(Rect(1, 0, width - 2, 1), f"{edge}4")
    for y in range(1, height - 2 * closed):
        bag.dot(0, y, f"{edge}{3 + (y % 4 == 1)}").dot(width - 1, y, f"{edge}{2 + (y % 4 == 1)}")
    if closed:
        bag.fill(Rect(1, height - 2, width - 2, 1), f"{edge}2").fill(Rect(2, height - 1, width - 4, 1), "wood1")
        bag.dot(0, height - 2, f"{edge}2")
    return bag.dot(0, 0, "").dot(width - 1, 0, "")


@lru_cache(maxsize=16)
def card_back(width: int, rows: int) -> Picture:
    back = Picture(width, 2 * rows, "night0").fill(Rect(1, 0, width - 1, 2 * rows), "gold2")
    field = Rect(1, 0, width - 1, 2 * rows).inset()
    back.fill(field, "night2")
    for y in range(field.y, field.bottom):
        for x in range(field.x, field.right):
            if (x + y) % 4 == 0 and y % 2 == 0:
                back.dot(x, y, "night3")
    emblem = outlined(SPRITES("brilliant_2", "gold"), "night1")
    return back.stamp(emblem, (width + 1 - emblem.width) // 2, rows - emblem.height // 2)
