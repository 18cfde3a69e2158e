"""The painted dispenser: a wooden cabinet of five grooves, under a lid with a window for each."""

from functools import lru_cache
from typing import NamedTuple

from potion_games.engines.explosion.marbles import REACH, TRACKS
from potion_games.ui.games.explosion.art import INKS
from potion_games.ui.games.explosion.round_marbles import LARGE, MEDIUM, SMALL, TINY, Size
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.picture import CLEAR, Picture

_GROOVES = {TINY: (3, 4), SMALL: (5, 7), MEDIUM: (5, 7), LARGE: (7, 9)}
"""The width of a groove, and how far it is to the next."""
_LEAST_HOPPER = 6


class Grid(NamedTuple):
    """Where the marbles' letters stand, from the lowest of the first track."""

    x: int
    y: int
    size: Size

    @property
    def groove(self) -> int:
        return _GROOVES[self.size][0]

    def place(self, track: int, row: float) -> tuple[int, int]:
        return self.x + track * _GROOVES[self.size][1], self.y - round(row * self.size.down)


def least_cabinet(size: Size) -> tuple[int, int]:
    return TRACKS * _GROOVES[size][1], REACH * size.down + 2 + size.down // 2


def grid_in(rect: Rect, size: Size) -> Grid:
    across = _GROOVES[size][1]
    return Grid(rect.x + (rect.width - (TRACKS - 1) * across) // 2, rect.bottom - 2 - size.down // 2, size)


@lru_cache(maxsize=8)
def cabinet(width: int, rows: int, size: Size) -> Picture:
    grid, height = grid_in(Rect(0, 0, width, rows), size), 2 * rows
    picture, floor = Picture(width, height, "wood1"), size.top(grid.y) + 2 * size.down
    wall = max(1, grid.x - grid.groove // 2 - 1)
    picture.fill(Rect(0, 0, wall, height), "wood3").fill(Rect(width - wall, 0, wall, height), "wood3")
    for track in range(TRACKS):
        left = grid.place(track, 0)[0] - grid.groove // 2
        picture.fill(Rect(left, 0, grid.groove, floor), "wood0")
        picture.fill(Rect(left + grid.groove, 0, 1, floor), "wood1" if size == TINY else "wood2")
    return picture.fill(Rect(0, floor, width, height), "wood3").fill(Rect(0, height - 2, width, 2), "wood2")


def sign_row(rect: Rect, size: Size) -> int | None:
    """The row of the lid that has room for words, if any."""
    y = (size.top(grid_in(rect, size).place(0, REACH)[1]) - (size != TINY)) // 2 - 1
    return y if y >= rect.y else None


@lru_cache(maxsize=16)
def lid(width: int, rows: int, size: Size, tank: str) -> Picture:
    """With room, the marbles that have yet to come down lie in a hopper on top."""
    rect = Rect(0, 0, width, rows)
    grid, sign = grid_in(rect, size), sign_row(rect, size)
    height = size.top(grid.place(0, REACH - 1)[1])
    picture = Picture(width, height, "wood3").fill(Rect(0, 0, 1, height), "wood4")
    picture.fill(Rect(width - 1, 0, 1, height), "wood2")
    top, edge = height - 2 * size.down, size != TINY
    for track in range(TRACKS):
        left = grid.place(track, 0)[0] - grid.groove // 2
        picture.fill(Rect(left, top + edge, grid.groove, 2 * size.down), CLEAR)
        picture.fill(Rect(left + 1, top, grid.groove - 2, 1), CLEAR)
    if edge:
        picture.fill(Rect(0, height - 1, width, 1), "gold3").fill(Rect(1, height - 1, width // 4, 1), "gold4")
        picture.fill(Rect(width - width // 4, height - 1, width, 1), "gold2")
    if sign is not None and 2 * sign >= _LEAST_HOPPER:
        picture.stamp(_hopper(width, 2 * sign, tank), 0, 0)
    return picture


def _hopper(width: int, height: int, tank: str) -> Picture:
    hopper = Picture(width, height, "wood2").fill(Rect(2, 2, width - 4, height - 3), "glass0")
    across = (width - 4) // 3
    # The heap is sorted by colour, so stride through it, to look mixed.
    for at, index in enumerate(sorted(range(len(tank)), key=lambda index: index * 37 % 59)):
        layer, column = divmod(at, across)
        x, y, hue = 3 + 3 * column + layer % 2, height - 3 - 2 * layer, INKS[tank[index]]
        if y >= 2:
            hopper.fill(Rect(x, y, 2, 2), f"{hue}3").dot(x, y, f"{hue}4").dot(x + 1, y + 1, f"{hue}2")
    for step in range(min(3, height - 6)):
        hopper.dot(width - 7 - step, 2 + step, "glass2").dot(width - 10 - step, 2 + step, "glass1")
    hopper.fill(Rect(0, 0, width, 1), "wood4").fill(Rect(0, 0, 1, height), "wood4")
    for x in (0, width - 2):
        hopper.fill(Rect(x, 0, 2, 2), "gold3").dot(x, 0, "gold4")
    return hopper.fill(Rect(1, height - 1, width - 2, 1), "wood4")
