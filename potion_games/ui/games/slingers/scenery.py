"""The painted backdrops, each one picture: the square at dusk, stalls and shelves, the holster's leather."""

from functools import lru_cache
from itertools import cycle
from random import Random

from potion_games.ui.games.slingers.art import sprite
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.picture import Picture

AWNINGS = ("red", "teal")
"""Of the potion lane and the item lane."""
_SKY = ("night1", "night2", "night3", "night4", "night5", "pink4")
_FLAGS = ("red3", "gold4", "teal3", "sand5")
_STRIPE = 4
_TALL = 18
"""From this height the square has stars, bunting and a crowd."""


@lru_cache(maxsize=16)
def square(width: int, rows: int, *, cheering: bool = False) -> Picture:
    picture = Picture(width, 2 * rows)
    if cheering:
        picture.stamp(square(width, rows), 0, 0)
    else:
        _sky(picture)
        _houses(picture)
        if picture.height >= _TALL:
            _bunting(picture)
    if picture.height >= _TALL:
        _crowd(picture, cheering=cheering)
    return picture


def _sky(picture: Picture) -> None:
    """A low one starts lighter, so that small portraits stand out from it."""
    bands = _SKY if picture.height >= _TALL else _SKY[2:]
    horizon, scatter = picture.height * 2 // 3, Random(1)
    for y in range(picture.height):
        picture.fill(Rect(0, y, picture.width, 1), bands[min(len(bands) - 1, y * len(bands) // max(1, horizon))])
    for x in range(3, picture.width, 17) if picture.height >= _TALL else ():
        picture.dot(x + scatter.randrange(8), scatter.randrange(horizon // 2), "night4")
    if picture.height >= 26:
        picture.stamp(sprite("moon"), picture.width - 10, 5)


def _houses(picture: Picture) -> None:
    height, scatter, x = picture.height, Random(7), -3
    picture.fill(Rect(0, height * 3 // 5, picture.width, height), "night3")
    while x < picture.width:
        width, pitch = scatter.choice((9, 11, 13)), scatter.choice((1, 2, 2))
        eaves, wall = height * scatter.randrange(46, 68) // 100, "night1" if height >= _TALL else "night2"
        picture.fill(Rect(x, eaves, width, height), wall)
        for step in range(min(height // 5, width // (2 * pitch) + 1)):
            roof = Rect(x - 1 + step * pitch, eaves - step, width + 2 - 2 * step * pitch, 1)
            picture.fill(roof, wall).fill(roof._replace(width=pitch), "night2")
        for y in range(eaves + 1, height - 5, 4):
            for across in range(2, width - 1, 3):
                picture.fill(Rect(x + across, y, 1, 2), scatter.choice(("gold3", "gold2", "night2", "night2")))
        x += width + scatter.randrange(4)


def _bunting(picture: Picture) -> None:
    span, sag = 40, picture.height // 10
    for x in range(picture.width):
        y = round(sag * (1 - (2 * (x % span) / span - 1) ** 2))
        picture.dot(x, y, "night0")
        if x % 5 == 3:
            flag = _FLAGS[x // 5 % len(_FLAGS)]
            picture.fill(Rect(x - 2, y, 3, 1), flag).dot(x - 1, y + 1, flag)


def _crowd(picture: Picture, *, cheering: bool) -> None:
    scatter = Random(3)
    for x in range(0, picture.width, 5):
        y, face = picture.height - scatter.choice((4, 5, 5, 6)), scatter.choice(("skin1", "skin1", "skin2"))
        coat = scatter.choice(("red", "teal", "purple", "blue"))
        picture.fill(Rect(x + 1, y, 2, 2), face).fill(Rect(x + 1, y - 1, 2, 1), scatter.choice(("wood2", "stone2")))
        picture.fill(Rect(x, y + 2, 4, 4), f"{coat}0").fill(Rect(x, y + 2, 3, 1), f"{coat}1")
        if cheering:
            for arm in x, x + 3:
                picture.fill(Rect(arm, y - 1, 1, 3), f"{coat}2").dot(arm, y - 2, "skin4")


@lru_cache(maxsize=16)
def stall(width: int, rows: int, counter: int, hue: str, places: int) -> Picture:
    """The counter's top is the last pixel of the first `counter` rows, and its front is below."""
    picture, top = Picture(width, 2 * rows, "glass0"), 2 * counter - 1
    cloth = 2 if counter < 9 else 3 if counter < 10 else 4
    if counter >= 6:
        for x in range(3, width, 6):
            picture.fill(Rect(x, 0, 1, top), "black1")
        picture.fill(Rect(0, 0, width, cloth + 2), "black0")
    if counter >= 6 and width // places >= 24:
        for place, name in zip(range(1, places), cycle(("lantern", "herbs"))):
            picture.stamp(sprite(name), place * width // places - 1, cloth + 1)
    picture.fill(Rect(0, top + 1, width, picture.height), "wood2").fill(Rect(0, top + 1, width, 1), "wood1")
    for y in range(top + 4, picture.height, 4):
        picture.fill(Rect(0, y, width, 1), "wood1")
    picture.fill(Rect(0, 0, 1, top), "wood4").fill(Rect(width - 1, 0, 1, top), "wood2")
    picture.fill(Rect(0, top, width, 1), "wood4")
    return picture.stamp(awning(width, hue, cloth + (counter >= 6)), 0, 0)


@lru_cache(maxsize=16)
def awning(width: int, hue: str, height: int = 2) -> Picture:
    """Its last row of pixels is scallops."""
    picture = Picture(width, height)
    for x, (light, shade) in zip(range(0, width, _STRIPE), cycle(((f"{hue}3", f"{hue}2"), ("sand5", "sand4")))):
        picture.fill(Rect(x, 0, _STRIPE, height - 1), light).fill(Rect(x, 0, _STRIPE, int(height > 2)), shade)
        picture.fill(Rect(x + 1, height - 1, _STRIPE - 2, 1), shade)
    return picture


@lru_cache(maxsize=16)
def leather(width: int, rows: int, pouches: int) -> Picture:
    """Stitched pouches, side by side."""
    picture, pouch = Picture(width, 2 * rows, "brown0"), width // pouches
    for x in range(0, pouch * pouches, pouch):
        picture.fill(Rect(x, 0, 2, picture.height), "wood2").fill(Rect(x + pouch - 2, 0, 2, picture.height), "wood2")
        picture.fill(Rect(x, 0, 1, picture.height), "wood3")
        for y in range(1, picture.height, 2):
            picture.dot(x + 1, y, "wood4")
    return picture


@lru_cache(maxsize=16)
def cabinet(width: int, rows: int) -> Picture:
    """One shelf of it, in a wooden frame."""
    picture = Picture(width, 2 * rows, "wood3").fill(Rect(1, 1, width - 2, 2 * rows - 2), "glass0")
    return picture.fill(Rect(0, 2 * rows - 1, width, 1), "wood4")


@lru_cache(maxsize=16)
def alcove(width: int, rows: int, hue: str) -> Picture:
    """An arch of one colour, for a portrait to stand in. A low one is only the colour."""
    if rows < 7:
        return Picture(width, 2 * rows, f"{hue}1").fill(Rect(0, 0, width, rows), f"{hue}0")
    picture = Picture(width, 2 * rows, "night0")
    for margin, paint in (0, f"{hue}0"), (width // 6, f"{hue}1"):
        for y in range(margin, picture.height):
            inset = margin + max(0, 3 + margin - y) ** 2 // 2
            picture.fill(Rect(inset, y, width - 2 * inset, 1), paint)
    return picture
