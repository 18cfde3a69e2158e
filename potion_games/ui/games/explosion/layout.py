"""Where everything lies: the dispenser, the desk and the rivals side by side, and the potions and stacks below."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.explosion.desk import draw_desk
from potion_games.ui.games.explosion.dispenser import draw_dispenser
from potion_games.ui.games.explosion.focus import focus_at
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.games.explosion.potions import draw_potions, rows_wanted
from potion_games.ui.games.explosion.rivals import draw_rivals
from potion_games.ui.games.explosion.scene import Scene
from potion_games.ui.games.explosion.stacks import draw_stacks
from potion_games.ui.games.explosion.starters import draw_starters
from potion_games.ui.games.explosion.tray import draw_tray, tray_buttons
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line

_SMALL_DISPENSER, _BIG_DISPENSER = (23, 11), (37, 19)
_LEAST_BIG_DESK = (47, 12)
_MOST = (180, 40)
_MOST_BESIDE_POTIONS = 4
"""With more players, the rivals need the whole height of a large table."""


class Areas(NamedTuple):
    dispenser: Rect
    desk: Rect
    rivals: Rect
    potions: Rect
    stacks: Rect


class Layout:
    """It remembers only how far its shelves have scrolled."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._starters = Shelf(cursor, "starters")
        self._potions = Shelf(cursor, "potions")
        self._answers = Shelf(cursor, "answers")

    def draw(
        self,
        canvas: Canvas,
        area: Rect,
        scene: Scene,
        hinted: Sequence[SpotKey],
        picks: Mapping[int, int],
        *,
        plain: bool,
    ) -> None:
        frame = replace(
            bare_frame(canvas, area, scene, plain=plain),
            cursor=self._cursor.key,
            hinted=hinted,
            focus=focus_at(scene, self._cursor.key),
            choosable=scene.choosable,
            picks=picks,
        )
        self.draw_frame(canvas, area, frame, tray_buttons(scene))

    def draw_frame(self, canvas: Canvas, area: Rect, frame: Frame, tray: Sequence[tuple[SpotKey, Line]] = ()) -> Areas:
        view = frame.view
        areas = _large_table(area, frame) if frame.big else _small_table(area, frame)
        draw_dispenser(canvas, areas.dispenser, frame)
        if view.offer:
            both = areas.desk._replace(width=areas.desk.width + areas.rivals.width)
            draw_starters(canvas, both, frame, self._starters)
        else:
            draw_desk(canvas, areas.desk, frame)
            others = [(view.turn + step) % len(view.names) for step in range(1, len(view.names))]
            draw_rivals(canvas, areas.rivals, frame, others)
        if tray:
            draw_tray(canvas, areas.potions, tray, self._answers)
        else:
            draw_potions(canvas, areas.potions, frame, self._potions)
        draw_stacks(canvas, areas.stacks, frame)
        return areas


def bare_frame(canvas: Canvas, area: Rect, scene: Scene, *, plain: bool) -> Frame:
    """The scene with no cursor on it."""
    big = canvas.roomy and area.height > _BIG_DISPENSER[1] + len(scene.view.stacks)
    return Frame(box=scene.box, view=scene.view, bots=scene.bots, standings=scene.standings, big=big, plain=plain)


def _large_table(area: Rect, frame: Frame) -> Areas:
    """The lists are as wide as a whole rule, and the bottles take the rows that they leave."""
    view = frame.view
    top, stacks = area.centred(*_MOST).rows(FILL, 1 + len(view.stacks))
    dispenser, right = top.columns(_BIG_DISPENSER[0], FILL)
    listed = min(1 + max(3, rows_wanted(frame.box, view)), right.height - _LEAST_BIG_DESK[1])
    desk_width = max(_LEAST_BIG_DESK[0], right.width * 9 // 20)
    if len(view.names) > _MOST_BESIDE_POTIONS and not view.offer:
        middle, rivals = right.columns(desk_width, FILL)
        desk, potions = middle.rows(_LEAST_BIG_DESK[1] + 1, FILL)
    else:
        players, potions = right.rows(FILL, listed)
        desk, rivals = players.columns(desk_width, FILL)
    return Areas(dispenser, desk, rivals, potions, stacks)


def _small_table(area: Rect, frame: Frame) -> Areas:
    """The two lists lie side by side. A sixth stack takes a row from the desk: the dispenser has none to give."""
    (width, height), stacks = _SMALL_DISPENSER, 1 + len(frame.view.stacks)
    listed = min(max(stacks, 1 + rows_wanted(frame.box, frame.view) + bool(frame.view.cauldron)), area.height - height)
    area = area.centred(116, height + 5 + listed)
    left, right = area.columns(area.width * 9 // 20, FILL)
    dispenser, players = area.columns(width, FILL)
    desk, rivals = players.rows(FILL, max(listed, stacks))[0].columns(max(32, players.width // 2), FILL)
    return Areas(
        dispenser.rows(FILL, listed)[0],
        desk,
        rivals,
        left.rows(FILL, listed)[1],
        right.rows(FILL, max(listed, stacks))[1],
    )
