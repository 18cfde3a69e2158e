"""Where everything lies: the dispenser, the desk and the rivals side by side, and the stacks below."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.explosion.classroom import classroom_rows, draw_classroom, draw_legend
from potion_games.ui.games.explosion.desk import draw_desk, draw_shelf
from potion_games.ui.games.explosion.dispenser import draw_dispenser
from potion_games.ui.games.explosion.focus import focus_at
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.games.explosion.rivals import draw_rivals
from potion_games.ui.games.explosion.scene import Scene
from potion_games.ui.games.explosion.stacks import draw_draft, draw_stacks
from potion_games.ui.games.explosion.tray import draw_tray, tray_buttons
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line

_LEGEND_ROWS = 6


class Areas(NamedTuple):
    dispenser: Rect
    classroom: Rect
    desk: Rect
    rivals: Rect
    stacks: Rect
    legend: Rect
    """What the potions do. It has no height unless there are rows to spare."""


class Layout:
    """It remembers only how far its shelves have scrolled."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._starters = Shelf(cursor, "starters")
        self._potions = Shelf(cursor, "potions")
        self._answers = Shelf(cursor, "answers")

    def draw(self, canvas: Canvas, area: Rect, scene: Scene, hinted: Sequence[SpotKey], *, plain: bool) -> None:
        frame = Frame(
            box=scene.box,
            view=scene.view,
            bots=scene.bots,
            big=canvas.roomy,
            plain=plain,
            cursor=self._cursor.key,
            hinted=hinted,
            focus=focus_at(scene, self._cursor.key),
            choosable=scene.choosable,
        )
        self.draw_frame(canvas, area, frame, tray_buttons(scene))

    def draw_frame(self, canvas: Canvas, area: Rect, frame: Frame, tray: Sequence[tuple[SpotKey, Line]] = ()) -> Areas:
        view = frame.view
        areas = _divide(area, big=frame.big, classroom_rows=classroom_rows(view))
        draw_dispenser(canvas, areas.dispenser, frame)
        if view.offer:
            draw_draft(canvas, areas.desk, frame, self._starters)
            others = [(view.first + step) % len(view.names) for step in range(len(view.names))]
        else:
            rest = draw_desk(canvas, areas.desk, frame)
            if tray:
                draw_tray(canvas, rest, tray, self._answers)
            else:
                draw_shelf(canvas, rest, frame, self._potions)
            others = [(view.turn + step) % len(view.names) for step in range(1, len(view.names))]
        draw_rivals(canvas, areas.rivals, frame, others)
        draw_stacks(canvas, areas.stacks, frame)
        draw_classroom(canvas, areas.classroom, frame)
        if areas.legend.height:
            draw_legend(canvas, areas.legend, frame)
        return areas


def _divide(area: Rect, *, big: bool, classroom_rows: int) -> Areas:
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
    return Areas(dispenser, classroom, desk, rivals, stacks, below)
