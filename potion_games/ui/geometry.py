"""Rectangles of cells, and ways to divide them."""

from collections.abc import Sequence
from typing import NamedTuple

FILL = 0
"""As a size: an equal share of whatever the fixed sizes leave."""


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The first column past it."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row below it."""
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: int = 1, down: int = 1) -> "Rect":
        return Rect(self.x + across, self.y + down, max(0, self.width - 2 * across), max(0, self.height - 2 * down))

    def row(self, index: int) -> "Rect":
        """One row of it. A negative index counts from the bottom."""
        return Rect(self.x, (self.bottom if index < 0 else self.y) + index, self.width, 1)

    def centred(self, width: int, height: int) -> "Rect":
        width, height = min(width, self.width), min(height, self.height)
        return Rect(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def columns(self, *widths: int, gap: int = 0) -> list["Rect"]:
        return [Rect(x, self.y, width, self.height) for x, width in _divide(self.x, self.width, widths, gap)]

    def rows(self, *heights: int, gap: int = 0) -> list["Rect"]:
        return [Rect(self.x, y, self.width, height) for y, height in _divide(self.y, self.height, heights, gap)]


def widened(widths: Sequence[int], spare: int, widest: int) -> list[int]:
    """With the spare cells given to the narrowest, for as long as any is under `widest`."""
    widths = list(widths)
    while spare and min(widths) < widest:
        widths[widths.index(min(widths))], spare = min(widths) + 1, spare - 1
    return widths


def in_a_row(rect: Rect, widths: Sequence[int], widest: int) -> list[Rect]:
    """Places for things of at least these widths, as alike as there is room for. There are none if they don't fit.

    Each has a cell more at either end, for the cursor, and neighbours share that cell.
    """
    room = rect.width - 1 - len(widths)
    if sum(widths) > room:
        return []
    widths = widened(widths, room - sum(widths), widest)
    left = rect.x + (room - sum(widths)) // 2
    return [rect._replace(x=left + sum(widths[:at]) + at, width=each + 2) for at, each in enumerate(widths)]


def _divide(start: int, length: int, sizes: tuple[int, ...], gap: int) -> list[tuple[int, int]]:
    spare, sharers, parts = max(0, length - sum(sizes) - gap * (len(sizes) - 1)), sizes.count(FILL), []
    for size in sizes:
        if size == FILL:
            size = spare // sharers
            spare, sharers = spare - size, sharers - 1
        parts.append((start, size))
        start += size + gap
    return parts
