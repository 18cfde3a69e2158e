"""The place: the badlands at dusk, with the mouth of the Cave in a cliff at the right."""

from functools import lru_cache
from itertools import cycle
from random import Random

from potion_games.ui.games.gemslingers.pictures import SPRITES, gemslinger, stash
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.picture import Picture

_SKY = ((0, "night2"), (0.2, "night3"), (0.45, "night4"), (0.62, "pink2"), (0.75, "red4"), (0.87, "orange4"))
"""Each begins at this share of the way down."""
_LOW_SKY = 12
"""With no more pixels than this, streaks and far cacti would be clutter."""
_GROUND = ((0, "sand2"), (2, "sand1"), (5, "wood2"), (8, "wood1"))
"""Each begins so many pixels below the horizon."""
_LITTER = ("saguaro", "rock", "prickly_pear", "skull", "rock", "saguaro", "prickly_pear", "rock")


@lru_cache(maxsize=4)
def badlands(width: int, rows: int, sky_rows: int, front_rows: int, cliff: int, sun: int) -> Picture:
    """People stand at the foot of `sky_rows`. `cliff` is the width of the Cave's, and `sun` a column."""
    land, rng, feet = Picture(width, 2 * rows), Random(1), 2 * sky_rows
    horizon = feet - max(1, feet // 6)
    _sky(land, horizon, sun, rng)
    _mesas(land, horizon, sun, rng)
    _ground(land, horizon, feet, rng)
    _litter(land, feet + 7, land.height - 2 * front_rows, 3)
    _litter(land, land.height - 2 * front_rows + 8, land.height - 5, 0)
    if cliff:
        _cave(land, Rect(width - cliff, 0, cliff, feet))
    return land


@lru_cache(maxsize=16)
def trophy(gem: int, hue: str, stashed: int, goal: int, width: int, rows: int, won: bool) -> Picture:
    """A gemslinger beside the stash. The sun sets behind a winner, and night has fallen on the rest."""
    figure, sky_rows = gemslinger(gem, hue), rows - (rows > 10) - (rows > 14)
    feet = 2 * sky_rows
    box = stash(gem, hue, stashed, goal, width - figure.width - 1, feet - feet // 6) if rows > 4 else None
    box = box or stash(gem, hue, stashed, goal, width, feet)
    beside = box is None or (rows > 4 and box.width + figure.width < width)
    x = (width - beside * (figure.width + 1) - (box.width if box else 0)) // 2
    land = badlands(width, rows, sky_rows, 0, 0, x - 2 if won else -width).shaded(0 if won else -1)
    if beside:
        land.stamp(figure, x, max(-1, feet - figure.height + 1) if feet >= 16 else -1)
    return land.stamp(box, x + beside * (figure.width + 1), feet - box.height) if box else land


def mine(sky_rows: int) -> Picture:
    return SPRITES("deep_mine" if sky_rows > 7 else "mine")


def _band(land: Picture, top: int, paint: str, rng: Random) -> None:
    """From here down, with streaks along its upper edge."""
    land.fill(Rect(0, top, land.width, land.height), paint)
    for x in range(0, land.width, 16):
        land.fill(Rect(x + rng.randrange(8), top - 1, rng.randrange(3, 10), 1), paint)


def _sky(land: Picture, horizon: int, sun: int, rng: Random) -> None:
    for share, paint in _SKY:
        if horizon > _LOW_SKY:
            _band(land, round(share * horizon), paint, rng)
        else:
            land.fill(Rect(0, round(share * horizon), land.width, land.height), paint)
    for x in range(0, land.width, 13):
        land.dot(x + rng.randrange(9), rng.randrange(horizon // 4 + 1), rng.choice(("night4", "night4", "night5")))
    radius = _sun_radius(horizon)
    for up in range(radius + 1):
        half = round((radius**2 - (up - 0.7) ** 2) ** 0.5)
        land.fill(Rect(sun - half, horizon - 1 - up, 2 * half, 1), "yellow5" if up > radius // 3 else "yellow4")


def _sun_radius(horizon: int) -> int:
    return horizon * 2 // 5


def _mesas(land: Picture, horizon: int, sun: int, rng: Random) -> None:
    x, clearing = -4, _sun_radius(horizon) + 4
    while x < land.width:
        width, height = rng.choice((3, 5, 9, 14, 18)), rng.randint(horizon // 4 + 1, horizon // 2 + 1)
        if not x - clearing < sun < x + width + clearing:
            for down in range(height):
                scree = min(1, down) + 2 * max(0, down - height // 2)
                row = Rect(x - scree, horizon - height + down, width + 2 * scree, 1)
                land.fill(row, "pink0").dot(row.x if x > sun else row.right - 1, row.y, "pink1")
        x += width + rng.randrange(12, 26)
        if horizon > _LOW_SKY:
            land.stamp(SPRITES("far_cactus"), x - 11, horizon - rng.randrange(5, 8))


def _ground(land: Picture, horizon: int, feet: int, rng: Random) -> None:
    for depth, paint in _GROUND:
        if depth:
            _band(land, horizon + depth, paint, rng)
        else:
            land.fill(Rect(0, horizon, land.width, land.height), paint)
    for _ in range(land.width * (land.height - feet) // 150):
        x, y = rng.randrange(land.width), rng.randrange(feet, land.height)
        land.fill(Rect(x, y, rng.randrange(1, 4), 1), "sand1" if y < horizon + 12 else "wood2")


def _litter(land: Picture, top: int, foot: int, first: int) -> None:
    """A row of the things that fit between these heights."""
    rng, things = Random(first), [SPRITES(name) for name in _LITTER[first:] + _LITTER[:first]]
    for column, thing in zip(range(1 + 4 * first, land.width, 27), cycle(things), strict=False):
        x, y = column + rng.randrange(6), foot - rng.randrange(3)
        if y - thing.height >= top:
            land.fill(Rect(x + thing.width // 2, y - 1, thing.width, 1), "wood0")
            land.stamp(thing.shaded(-1), x, y - thing.height)


def _cave(land: Picture, rect: Rect) -> None:
    for y in range(rect.bottom):
        left = rect.x - 2 + (rect.bottom - y) // 3 + (y % 5 == 0)
        stratum = "sand1" if y % 5 in (3, 4) else "sand2"
        land.fill(Rect(left, y, rect.right, 1), stratum).fill(Rect(left, y, 2, 1), "sand3")
        land.fill(Rect(rect.right - 3 - y * 7 % 3, y, rect.right, 1), "sand1")
    mouth = mine(rect.height // 2)
    land.stamp(mouth, rect.x + (rect.width - mouth.width) // 2 + 1, rect.bottom - mouth.height)
