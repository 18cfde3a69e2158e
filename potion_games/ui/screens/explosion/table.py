"""The whole table, put together from its parts."""

from collections.abc import Sequence

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.cursor import Cursor
from potion_games.ui.geometry import Rect
from potion_games.ui.screens.explosion.classroom import classroom_rows, draw_classroom, draw_legend
from potion_games.ui.screens.explosion.desk import draw_desk, draw_shelf
from potion_games.ui.screens.explosion.dispenser import draw_dispenser
from potion_games.ui.screens.explosion.layout import Layout, lay_out
from potion_games.ui.screens.explosion.rivals import draw_rivals
from potion_games.ui.screens.explosion.scene import Scene
from potion_games.ui.screens.explosion.stacks import draw_draft, draw_stacks
from potion_games.ui.screens.explosion.tray import draw_tray
from potion_games.ui.text import Line
from potion_games.ui.widgets.shelf import Shelf


class Table:
    """It remembers only how far its shelves have scrolled."""

    def __init__(self, cursor: Cursor) -> None:
        self._starters = Shelf(cursor, "starters")
        self._potions = Shelf(cursor, "potions")
        self._answers = Shelf(cursor, "answers")

    def draw(self, canvas: Canvas, area: Rect, scene: Scene, tray: Sequence[tuple[SpotKey, Line]] = ()) -> Layout:
        view = scene.view
        layout = lay_out(area, big=scene.big, classroom_rows=classroom_rows(view))
        draw_dispenser(canvas, layout.dispenser, scene)
        if view.offer:
            draw_draft(canvas, layout.desk, scene, self._starters)
            others = [(view.first + step) % len(view.names) for step in range(len(view.names))]
        else:
            rest = draw_desk(canvas, layout.desk, scene)
            if tray:
                draw_tray(canvas, rest, tray, self._answers)
            else:
                draw_shelf(canvas, rest, scene, self._potions)
            others = [(view.turn + step) % len(view.names) for step in range(1, len(view.names))]
        draw_rivals(canvas, layout.rivals, scene, others)
        draw_stacks(canvas, layout.stacks, scene)
        draw_classroom(canvas, layout.classroom, scene)
        if layout.legend.height:
            draw_legend(canvas, layout.legend, scene)
        return layout
