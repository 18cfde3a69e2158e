"""A chart of the race."""

from collections.abc import Sequence
from itertools import pairwise

from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.geometry import FILL, Rect

_AXIS_CELLS = 4
_LABEL_CELLS = 14
_ROUND_CELLS = 5
# Each glyph by the sides of its cell that it reaches: left, right, up and down.
_STROKES = {
    frozenset(sides): glyph
    for sides, glyph in zip(
        ("lr", "ud", "lu", "ld", "ru", "rd", "lru", "lrd", "lud", "rud", "lrud"), "─│╯╮╰╭┴┬┤├┼", strict=True
    )
}


def draw_race(canvas: Canvas, rect: Rect, standings: Sequence[Sequence[int]], names: Sequence[str]) -> None:
    """A stepped line for each seat, with its name at its end. Where lines meet, the leader's colour shows."""
    body, below = rect.rows(FILL, 1)
    axis, plot, labels = body.columns(_AXIS_CELLS, FILL, _LABEL_CELLS, gap=1)
    low, high = min(0, *map(min, standings)), max(1, *map(max, standings))
    rounds = [round(column * (len(standings) - 1) / max(1, plot.width - 1)) for column in range(plot.width)]

    def row_of(score: int) -> int:
        return plot.bottom - 1 - round((score - low) * (plot.height - 1) / (high - low))

    for score in ((low + high) // 2, low, high) if plot.height > 6 else (low, high):
        canvas.put(axis.x, row_of(score), str(score).rjust(axis.width), "dim")
        canvas.put(plot.x, row_of(score), "┄" * plot.width, "line")
    free = plot.x
    for x, (before, after) in enumerate(pairwise([0, *rounds]), plot.x):
        if before != after and x >= free:
            canvas.put(x, below.y, str(after), "dim")
            free = x + _ROUND_CELLS
    reached: dict[tuple[int, int], frozenset[str]] = {}
    order = sorted(range(len(names)), key=lambda seat: standings[-1][seat])
    for seat in order:
        rows = [row_of(standings[at][seat]) for at in rounds]
        for x, (before, after) in enumerate(pairwise([rows[0], *rows]), plot.x):
            for y in range(min(before, after), max(before, after) + 1):
                reached[x, y] = reached.get((x, y), frozenset()) | _sides(y, before, after)
                canvas.put(x, y, _STROKES[reached[x, y]], SEATS[seat])
    # Names keep the order of the finish, each as near to its line as that allows.
    shown, y = order[::-1][: rect.height], plot.y - 1
    for place, seat in enumerate(shown):
        y = min(max(y + 1, row_of(standings[-1][seat])), rect.bottom - len(shown) + place)
        canvas.put(labels.x, y, f"● {names[seat]}", SEATS[seat], labels.width)


def _sides(y: int, before: int, after: int) -> frozenset[str]:
    reaches = {"l": y == before, "r": y == after, "u": y > min(before, after), "d": y < max(before, after)}
    return frozenset(side for side, reached in reaches.items() if reached)
