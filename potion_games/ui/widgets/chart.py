"""A chart of the race."""

from collections.abc import Sequence
from itertools import pairwise

from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.geometry import FILL, Rect

_AXIS_CELLS = 4
_LABEL_CELLS = 14


def draw_race(canvas: Canvas, rect: Rect, standings: Sequence[Sequence[int]], names: Sequence[str]) -> None:
    """A stepped line for each seat, with its name at its end. The leader's is drawn last, and so on top."""
    axis, plot, labels = rect.columns(_AXIS_CELLS, FILL, _LABEL_CELLS, gap=1)
    low, high = min(0, *map(min, standings)), max(1, *map(max, standings))
    canvas.line(axis.row(0), str(high), "dim", "right")
    canvas.line(axis.row(-1), str(low), "dim", "right")
    for y in (plot.y, plot.bottom - 1):
        canvas.put(plot.x, y, "┄" * plot.width, "line")
    rounds = [round(column * (len(standings) - 1) / max(1, plot.width - 1)) for column in range(plot.width)]
    ends = []
    for seat in sorted(range(len(names)), key=lambda seat: standings[-1][seat]):
        rows = [
            plot.bottom - 1 - round((standings[at][seat] - low) * (plot.height - 1) / (high - low)) for at in rounds
        ]
        for x, (before, after) in enumerate(pairwise([rows[0], *rows]), plot.x):
            for y in range(min(before, after), max(before, after) + 1):
                canvas.put(x, y, _stroke(y, before, after), SEATS[seat])
        ends.append((rows[-1], seat))
    free = set(range(plot.y, plot.bottom))
    for y, seat in reversed(ends):
        if free:
            free.remove(row := min(free, key=lambda row: (abs(row - y), -row)))
            canvas.put(labels.x, row, f"● {names[seat]}", SEATS[seat], labels.width)


def _stroke(y: int, before: int, after: int) -> str:
    if before == after:
        return "─"
    leaving, arriving = "╯╭" if after < before else "╮╰"
    return leaving if y == before else arriving if y == after else "│"
