"""Skies and hills, for the pictures that belong to no one game."""

from collections.abc import Sequence
from math import sin
from random import Random

from potion_games.ui.geometry import Rect
from potion_games.ui.painting.picture import Picture
from potion_games.ui.painting.sprites import Sprites

SPRITES = Sprites(__package__)
_PIXELS_A_STAR = 90


def sky(width: int, height: int, bands: Sequence[str]) -> Picture:
    """Bands of paint from the top down. Those that are deep enough are chequered where they meet."""
    picture = Picture(width, height)
    for index, band in enumerate(bands):
        top = index * height // len(bands)
        picture.fill(Rect(0, top, width, height), band)
        if index and height >= 7 * len(bands):
            for x in range(0, width, 2):
                picture.dot(x, top, bands[index - 1]).dot(x + 1, top - 1, band)
    return picture


def night_sky(width: int, height: int) -> Picture:
    picture, rng = sky(width, height, ("night0", "night1", "night2", "night3", "night4")), Random(7)
    for _ in range(width * height // _PIXELS_A_STAR):
        star = rng.choice(("night4", "night4", "night5", "glass4"))
        picture.dot(rng.randrange(width), rng.randrange(max(1, height * 2 // 3)), star)
    return picture


def add_hills(picture: Picture, foot: int, height: int, paint: str, shift: float = 0.0) -> None:
    """They rise from the row `foot`, and fill all below it. Hills with another `shift` have other peaks."""
    for x in range(picture.width):
        along = x / max(3, height) / 1.6 + shift
        rise = round(height * (0.5 + 0.35 * sin(along) + 0.15 * sin(2.3 * along + 1)))
        for row in picture.pixels[max(0, foot - rise) :]:
            row[x] = paint


def largest(name: str, width: int, height: int) -> Picture:
    """Of a sprite that comes in three sizes, the largest that fits, or else the smallest."""
    sprite = SPRITES(f"{name}-small")
    for size in ("medium", "large"):
        if (larger := SPRITES(f"{name}-{size}")).width > width or larger.height > height:
            break
        sprite = larger
    return sprite
