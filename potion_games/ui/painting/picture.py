"""A grid of pixels. Making one is slow, so cache what makes it, and never change one that has been painted."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Self

from potion_games.ui.geometry import Rect

CLEAR = ""
"""The paint of a pixel that shows what is behind it."""


class Picture:
    """Each pixel is the name of a paint, such as `wood2`. Positions are in pixels. What falls outside is cut."""

    def __init__(self, width: int, height: int, paint: str = CLEAR) -> None:
        self.width, self.height = max(0, width), max(0, height)
        self.pixels = [[paint] * self.width for _ in range(self.height)]

    @classmethod
    def of(cls, rows: Iterable[Sequence[str]]) -> Self:
        pixels = [list(row) for row in rows]
        picture = cls(max(map(len, pixels), default=0), len(pixels))
        picture.pixels = [row + [CLEAR] * (picture.width - len(row)) for row in pixels]
        return picture

    @property
    def rows(self) -> int:
        """How many rows of cells it takes."""
        return (self.height + 1) // 2

    # These draw on it, and return it

    def dot(self, x: int, y: int, paint: str) -> Self:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[y][x] = paint
        return self

    def fill(self, rect: Rect, paint: str) -> Self:
        start, end = max(0, rect.x), max(0, min(self.width, rect.right))
        for row in self.pixels[max(0, rect.y) : max(0, rect.bottom)]:
            row[start:end] = [paint] * (end - start)
        return self

    def stamp(self, other: "Picture", x: int, y: int) -> Self:
        start, end = max(0, x), max(0, min(self.width, x + other.width))
        for row, over in zip(self.pixels[max(0, y) :], other.pixels[max(0, -y) :], strict=False):
            row[start:end] = [new or old for old, new in zip(row[start:end], over[start - x :], strict=False)]
        return self

    # These return a new one

    def mirrored(self) -> Self:
        return self.of(row[::-1] for row in self.pixels)

    def enlarged(self, times: int) -> Self:
        return self.of([paint for paint in row for _ in range(times)] for row in self.pixels for _ in range(times))

    def shaded(self, steps: int) -> Self:
        """Lighter, or with a negative count darker."""
        return self.of([paint and shade(paint, steps) for paint in row] for row in self.pixels)


def shade(paint: str, steps: int) -> str:
    return f"{paint[:-1]}{max(0, min(5, int(paint[-1]) + steps))}"


@lru_cache(maxsize=128)
def silhouette(picture: Picture, paint: str) -> Picture:
    return Picture.of([paint if each else CLEAR for each in row] for row in picture.pixels)
