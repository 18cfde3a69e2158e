"""A strip of each game's country, under a clear sky, for the foot of a form."""

from functools import lru_cache
from random import Random

from potion_games.ui.drawing.scenery import SPRITES, add_hills
from potion_games.ui.painting.picture import Picture

# The far hills, the near ones, and what stands on those, in which hue.
_COUNTRIES = {
    "valley": ("leaf3", "leaf1", "pine", "leaf"),
    "gemslingers": ("sand1", "sand0", "cactus", "green"),
    "slingers": ("wood2", "wood1", "stall", "red"),
}
_NIGHT = ("night3", "night2", "pine", "night")
_PIXELS_APART = 17


@lru_cache(maxsize=4)
def landscape(game: str, width: int, height: int) -> Picture:
    far, near, name, hue = _COUNTRIES.get(game, _NIGHT)
    picture, sprite, rng = Picture(width, height), SPRITES(name, hue), Random(5)
    add_hills(picture, height - 2, height * 2 // 3, far, 1)
    if game not in _COUNTRIES:
        castle = SPRITES("castle")
        picture.stamp(castle, width * 5 // 6, max(0, height - castle.height - 2))
    add_hills(picture, height - 1, height // 4, near, 4)
    for x in range(2, width * 4 // 5 if game not in _COUNTRIES else width, _PIXELS_APART):
        picture.stamp(sprite, x + rng.randrange(8), height - sprite.height - rng.randrange(3))
    return picture
