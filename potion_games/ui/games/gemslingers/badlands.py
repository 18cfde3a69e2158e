"""The place: the badlands at dusk, with the mouth of the Cave in a cliff at the right."""

from functools import lru_cache
from random import Random

from potion_games.ui.games.gemslingers.pictures import SPRITES
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.picture import Picture

_SKY = ("night2", "night3", "night3", "night4", "pink2", "red4", "orange4")
_GROUND = ((0, "sand2"), (2, "sand1"), (7, "sand0"), (20, "wood1"))
"""Each begins so many pixels below the horizon."""
_LITTER = ("saguaro", "rock", "prickly_pear", "skull", "rock", "saguaro", "prickly_pear", "rock")


@lru_cache(maxsize=4)
def badlands(width: int, rows: int, sky_rows: int, cliff: int, sun: int) -> Picture:
    """People stand at the foot of `sky_rows`. `cliff` is the width of the Cave's, and `sun` a column."""
    land, rng, feet = Picture(width, 2 * rows), Random(1), 2 * sky_rows
    horizon = feet - max(1, feet // 6)
    _sky(land, horizon, sun, rng)
    _mesas(land, horizon, sun, rng)
    _ground(land, horizon, feet, rng)
    if cliff:
        _cave(land, Rect(width - cliff, 0, cliff, feet))
    return land


def _band(land: Picture, top: int, paint: str, rng: Random) -> None:
    """From here down, with streaks along its upper edge."""
    land.fill(Rect(0, top, land.width, land.height), paint)
    for x in range(0, land.width, 16):
        land.fill(Rect(x + rng.randrange(8), top - 1, rng.randrange(3, 10), 1), paint)


def _sky(land: Picture, horizon: int, sun: int, rng: Random) -> None:
    for index, paint in enumerate(_SKY):
        _band(land, index * horizon // len(_SKY), paint, rng)
    for x in range(0, land.width, 11):
        land.dot(x + rng.randrange(9), rng.randrange(horizon // 4 + 1), rng.choice(("night4", "night5", "night5")))
    radius = horizon * 2 // 5 + 1
    for up in range(radius + 1):
        half = round(((radius + 0.5) ** 2 - (up + 0.5) ** 2) ** 0.5)
        land.fill(Rect(sun - half, horizon - 1 - up, 2 * half, 1), "yellow5" if up > 1 else "yellow4")


def _mesas(land: Picture, horizon: int, sun: int, rng: Random) -> None:
    x, clearing = -4, horizon * 2 // 5 + 4
    while x < land.width:
        width, height = rng.choice((3, 5, 9, 14, 18)), rng.randint(horizon // 4 + 1, horizon // 2 + 1)
        if not x - clearing < sun < x + width + clearing:
            for down in range(height):
                scree = min(1, down) + 2 * max(0, down - height // 2)
                row = Rect(x - scree, horizon - height + down, width + 2 * scree, 1)
                land.fill(row, "pink0").dot(row.x if x > sun else row.right - 1, row.y, "pink1")
        x += width + rng.randrange(7, 18)
        land.stamp(SPRITES("far_cactus"), x - 8, horizon - rng.randrange(5, 8))


def _ground(land: Picture, horizon: int, feet: int, rng: Random) -> None:
    for depth, paint in _GROUND:
        if depth:
            _band(land, horizon + depth, paint, rng)
        else:
            land.fill(Rect(0, horizon, land.width, land.height), paint)
    for _ in range(land.width * (land.height - feet) // 150):
        x, y = rng.randrange(land.width), rng.randrange(feet, land.height)
        land.fill(Rect(x, y, rng.randrange(1, 4), 1), "sand1" if y < horizon + 20 else "sand0")
    for row, foot in enumerate(range(land.height - 3, feet + 12, -15)):
        for column, x in enumerate(range(1 + 13 * (row % 2), land.width, 27)):
            thing = SPRITES(_LITTER[(column + 3 * row) % len(_LITTER)]).shaded(-1)
            x, y = x + rng.randrange(6), foot - rng.randrange(5)
            land.fill(Rect(x + thing.width // 2, y - 1, thing.width, 1), "wood0").stamp(thing, x, y - thing.height)


def _cave(land: Picture, rect: Rect) -> None:
    for y in range(rect.bottom):
        left = rect.x - 2 + (rect.bottom - y) // 3 + (y % 5 == 0)
        stratum = "sand1" if y % 5 in (3, 4) else "sand2"
        land.fill(Rect(left, y, rect.right, 1), stratum).fill(Rect(left, y, 2, 1), "sand3")
        land.fill(Rect(rect.right - 3 - y * 7 % 3, y, rect.right, 1), "sand1")
    mine = SPRITES("mine")
    land.stamp(mine, rect.x + (rect.width - mine.width) // 2 + 1, rect.bottom - mine.height)
