"""Each game's emblem in its own place, as a picture of any size."""

from collections.abc import Callable
from functools import lru_cache
from math import hypot

from potion_games.ui.drawing.scenery import SPRITES, add_hills, largest, sky
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.picture import Picture

_BOTTLES = ("red", "teal", "yellow", "blue", "green", "pink", "orange")


@lru_cache(maxsize=16)
def emblem(game: str, width: int, height: int) -> Picture:
    floor = height - max(2, height // 7)
    picture, sprite = _PLACES[game](width, height, floor), largest(game, width, height - 3)
    return picture.stamp(sprite, (width - sprite.width) // 2, (floor + height) // 2 - sprite.height)


def _laboratory(width: int, height: int, floor: int) -> Picture:
    """The blast lights the wall behind it."""
    glow, reach = ("purple2", "purple1", "purple1", "purple0"), max(width, height) / 7
    picture = Picture.of(
        [glow[min(3, int(hypot(x - width / 2 + 0.5, y - height * 0.4) / reach))] for x in range(width)]
        for y in range(height)
    )
    return _with_counter(picture, floor)


def _market(width: int, height: int, floor: int) -> Picture:
    picture, drop, stripe = Picture(width, height, "wood0"), max(2, height // 7), 3 + width // 20
    for shelf in range(floor - 5, drop + 6, -8) if width > 30 else ():
        picture.fill(Rect(0, shelf, width, 1), "wood1")
        for index, x in enumerate(range(1, width - 2, 5)):
            picture.stamp(SPRITES("bottle", _BOTTLES[(index + shelf) % len(_BOTTLES)]).shaded(-2), x, shelf - 4)
    for index, x in enumerate(range(0, width, stripe)):
        lit, shaded = ("sand5", "sand4") if index % 2 else ("red3", "red2")
        picture.fill(Rect(x, 0, stripe, drop), lit).fill(Rect(x + 1, drop, stripe - 2, 1), shaded)
    return _with_counter(picture, floor)


def _meadow(width: int, height: int, floor: int) -> Picture:
    picture = sky(width, floor, ("cyan2", "cyan3", "cyan4", "cyan5"))
    picture = Picture(width, height).stamp(picture, 0, 0)
    add_hills(picture, floor * 3 // 4, height // 4, "teal2", 2)
    add_hills(picture, floor - 2, height // 5, "leaf4")
    picture.fill(Rect(0, floor, width, height), "leaf3")
    if width > 24:
        picture.stamp(SPRITES("pine", "leaf"), 0, floor - 9).stamp(SPRITES("toadstool", "red"), width - 5, floor - 2)
    return picture


def _badlands(width: int, height: int, floor: int) -> Picture:
    picture = sky(width, floor, ("pink2", "red4", "orange3", "orange4", "yellow4"))
    picture, rise = Picture(width, height).stamp(picture, 0, 0), height // 4
    for x, across, tall in ((-1, width // 5, rise), (width - width // 6, width // 8, rise + 2)):
        picture.fill(Rect(x, floor - tall, across, tall), "sand1")
        picture.fill(Rect(x - 2, floor - tall // 2, across + 4, tall), "sand1")
    picture.fill(Rect(0, floor, width, height), "sand2")
    if width > 24:
        picture.stamp(SPRITES("cactus", "green"), width * 3 // 4, floor - 5)
    return picture


def _with_counter(picture: Picture, floor: int) -> Picture:
    picture.fill(Rect(0, floor, picture.width, picture.height), "wood2")
    return picture.fill(Rect(0, floor, picture.width, 1), "wood3")


_PLACES: dict[str, Callable[[int, int, int], Picture]] = {
    "explosion": _laboratory,
    "slingers": _market,
    "valley": _meadow,
    "gemslingers": _badlands,
}
