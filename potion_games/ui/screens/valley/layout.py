"""Where the parts of the table go, for any size of terminal."""

from math import ceil
from typing import NamedTuple

from potion_games.ui.geometry import FILL, Rect

WIDE_POTION = 26
"""Six tags in a row, and a frame."""
TALL_POTION = 23, 5
"""A bottle beside a row for each kind of attribute."""


class Layout(NamedTuple):
    heading: Rect
    objectives: Rect
    objective_size: tuple[int, int]
    boards: Rect
    race: Rect
    hand: Rect

    @property
    def middle(self) -> Rect:
        return Rect(self.boards.x, self.boards.y, self.boards.width + self.race.width, self.boards.height)


def lay_out(area: Rect, objectives: int) -> Layout:
    size, rows = _objective_grid(area.width, max(6, area.height * 2 // 5), objectives)
    hand = 4 if area.height < 22 else min(14, area.height * 3 // 10)
    heading, top, middle, bottom = area.rows(1, size[1] * rows, FILL, hand)
    boards, race = middle.columns(max(42, area.width * 11 // 20 - 2), FILL)
    return Layout(heading, top, size, boards, race, bottom)


def _objective_grid(width: int, height: int, count: int) -> tuple[tuple[int, int], int]:
    """The size of an objective, and how many rows of them there are. They are as big as lets all be seen."""
    rows = max(ceil(count / (width // TALL_POTION[0])), 2 if count > 3 and height < 2 * 7 else 1)
    if height // rows >= TALL_POTION[1]:
        return (min(44, width // ceil(count / rows)), min(9, height // rows)), rows
    rows = ceil(count / (width // WIDE_POTION))
    tall = 3 if height // rows >= 3 else 2
    across = ceil(count / rows) if rows * tall <= height else width // WIDE_POTION
    return (min(44, width // across), tall), min(rows, height // tall)
