"""Choosing words that fit whole, so that nothing is ever cut short."""

import itertools
import re
from collections.abc import Sequence

from potion_games.ui.text import Line, Span, joined, plain, spans, width_of, wrap

_SENTENCE_END = re.compile(r"(?<=\.) ")


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def rows_for(lines: Sequence[Line], width: int) -> int:
    return sum(len(wrap(line, width)) for line in lines)


def width_for(lines: Sequence[Line], rows: int, least: int) -> int:
    """The narrowest, from `least` up, at which they fit. There must be a row for each line."""
    return next(width for width in itertools.count(least) if rows_for(lines, width) <= rows)


def evened(line: Line, width: int) -> list[list[Span]]:
    """Wrapped in no more rows than it needs, and those as even as can be, so that no word is left alone."""
    rows, longest = len(wrap(line, width)), max(map(width_of, plain(line).split()), default=0)
    while width > longest and len(wrap(line, width - 1)) == rows:
        width -= 1
    return wrap(line, width)


def first_that_fits(options: Sequence[Line], width: int) -> Line:
    return next((line for line in options if width_of(line) <= width), "")


def wording_for(wordings: Sequence[str], width: int, rows: int = 1, otherwise: str = "Point at it to read it.") -> str:
    """The fullest that fits. Failing that, the first sentences of the last, and word that there is more."""
    parts = sentences(wordings[-1])
    starts = [" ".join([*parts[:count], "And more."]) for count in range(len(parts) - 1, 0, -1)]
    options = [*wordings, *starts, otherwise]
    return next((text for text in options if rows_for([text], width) <= rows), "")


def in_rows(items: Sequence[Line], width: int) -> list[list[Span]]:
    """A list with commas, in as many rows as it takes for no item to be broken."""
    rows: list[list[Span]] = []
    for item in items:
        if rows and width_of(longer := joined([rows[-1], item], ", ", "dim")) <= width:
            rows[-1] = longer
        else:
            rows.append(spans(item))
    return rows


def flow(items: Sequence[Line], width: int, height: int) -> list[list[Span]]:
    """A list in so many rows. The items that don't fit are counted; if none does, there are no rows."""
    if len(items) <= height and all(width_of(item) <= width for item in items):
        return [spans(item) for item in items]
    for shown in range(len(items), 0, -1):
        rows = in_rows([*items[:shown], *[[(f"{len(items) - shown} more", "faint")]] * (shown < len(items))], width)
        if len(rows) <= height and all(width_of(row) <= width for row in rows):
            return rows
    return []
