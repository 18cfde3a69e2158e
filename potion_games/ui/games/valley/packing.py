"""Fitting things of unlike widths into an area: lines of text into columns, and cards into rows."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from math import ceil

from potion_games.ui.geometry import Rect

_WIDEST_GAP = 6


@lru_cache(maxsize=32)
def in_columns(widths: tuple[int, ...], heights: tuple[int, ...], width: int, rows: int) -> tuple[Rect, ...]:
    """A place for each line, in as few columns as keep within `rows`, or else in as few rows as can be.

    Lines of like width share a column. The very widest go below, across the whole `width`, in their `heights`.
    Neighbours overlap by one cell, since each line's first and last cells are only for the cursor.
    """
    narrowest_first = sorted(range(len(widths)), key=widths.__getitem__)
    for height in count(max(1, min(rows, len(widths)))):
        for split in reversed(range(len(widths) + 1)):
            upper, lower = narrowest_first[:split], sorted(narrowest_first[split:])
            depth = min(len(upper), height - sum(heights[index] for index in lower))
            if depth < bool(upper):
                break
            depth = ceil(len(upper) / ceil(len(upper) / depth)) if upper and height <= rows else depth
            columns = [sorted(upper[max(0, end - depth) : end]) for end in range(len(upper), 0, -(depth or 1))][::-1]
            spans = [max(widths[index] for index in column) for column in columns]
            if (spare := width - 1 - sum(span - 1 for span in spans)) >= 0:
                places: dict[int, Rect] = {}
                x, gap = 0, min(_WIDEST_GAP, spare // max(1, len(columns)))
                for column, span in zip(columns, spans, strict=True):
                    places |= {index: Rect(x, y, span + gap, 1) for y, index in enumerate(column)}
                    x += span + gap - 1
                for index in lower:
                    places[index] = Rect(0, depth, width, heights[index])
                    depth += heights[index]
                return tuple(places[index] for index in range(len(widths)))
    raise AssertionError("one line a row always fits")


def in_rows(widths: Sequence[int], width: int, rows: int, height: int, widest: int) -> list[Rect] | None:
    """A place for each card, in order, as alike in width as their least `widths` allow. None if they don't fit."""
    for share in range(widest, min(widths) - 1, -1):
        places, x, row = [], 0, 0
        for least in widths:
            size = max(least, share)
            if x + size > width:
                x, row = 0, row + 1
            places.append(Rect(x, row * height, size, height))
            x += size
        if row < rows and max(widths) <= width:
            return places
    return None
