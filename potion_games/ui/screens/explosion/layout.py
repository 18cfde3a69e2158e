"""Where each part of the table goes."""

from typing import NamedTuple

from potion_games.ui.geometry import FILL, Rect

_LEGEND_ROWS = 6


class Layout(NamedTuple):
    dispenser: Rect
    classroom: Rect
    desk: Rect
    rivals: Rect
    stacks: Rect
    legend: Rect
    """What the potions do. It has no height unless there are rows to spare."""


def lay_out(area: Rect, *, big: bool, classroom_rows: int) -> Layout:
    width, height = (area.width, 33) if big else (116, 21)
    area = area.centred(width, height + 11)
    legend = area.height - (27 if big else 17)
    legend = min(legend, 11 if area.width < 150 else 7) if legend >= _LEGEND_ROWS else 0
    area = area.centred(width, height + legend)
    table, below = area._replace(height=area.height - legend), Rect(area.x, area.bottom - legend, area.width, legend)
    if big:
        left, right = table.columns(37, FILL)
        top, stacks = right.rows(FILL, 7 if table.height >= 27 else 5)
        desk, rivals = top.columns(max(47, top.width * 9 // 20), FILL)
        dispenser, classroom = left.rows(FILL, min(classroom_rows + 2, left.height - 22))
    else:
        top, stacks = table.rows(FILL, 3)
        left, desk, rivals = top.columns(23, max(32, (top.width - 23) // 2), FILL)
        dispenser, classroom = left.rows(FILL, classroom_rows)
    return Layout(dispenser, classroom, desk, rivals, stacks, below)
