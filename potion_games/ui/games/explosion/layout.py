"""Where everything lies: the dispenser, the desk and the rivals side by side, and the potions and stacks below."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.explosion.cabinet import least_cabinet
from potion_games.ui.games.explosion.desk import draw_desk
from potion_games.ui.games.explosion.dispenser import draw_dispenser
from potion_games.ui.games.explosion.focus import focus_at
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.games.explosion.pointers import draw_pointers
from potion_games.ui.games.explosion.potions import draw_potions, rows_wanted
from potion_games.ui.games.explosion.rivals import draw_rivals
from potion_games.ui.games.explosion.round_marbles import LARGE, MEDIUM
from potion_games.ui.games.explosion.scene import Scene
from potion_games.ui.games.explosion.stacks import draw_stacks, width_wanted
from potion_games.ui.games.explosion.starters import draw_starters
from potion_games.ui.games.explosion.tile_card import card_rows
from potion_games.ui.games.explosion.tray import draw_tray, tray_buttons
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.stills import Stills
from potion_games.ui.text import Line

_SMALL_DISPENSER, _BIG_DISPENSER = (23, 11), (37, 19)
_LEAST_BIG_DESK = (47, 12)
_MOST = (180, 40)
_ROOM_FOR_LARGE = 180
_LEAST_RIVAL = 31
_AMPLE_DESK, _AMPLE_DRAFT = 14, 20
"""The stacks are cards, and not a list, if that leaves these rows for bottles with round marbles."""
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

    def __init__(self, cursor: Cursor, stills: Stills) -> None:
        self._cursor, self._stills = cursor, stills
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
    ) -> None:
        frame = replace(
            bare_frame(canvas, area, scene),
            cursor=self._cursor.key,
            hinted=hinted,
            focus=focus_at(scene, self._cursor.key),
            choosable=scene.choosable,
            picks=picks,
        )
        self.draw_frame(canvas, area, frame, tray_buttons(scene))

    def draw_frame(self, canvas: Canvas, area: Rect, frame: Frame, tray: Sequence[tuple[SpotKey, Line]] = ()) -> Areas:
        view = frame.view
        large = _classroom if canvas.painted else _large_table
        areas = large(area, frame) if frame.big else _small_table(area, frame)
        draw_dispenser(canvas, areas.dispenser, frame)
        if view.offer:
            both = areas.desk._replace(width=areas.desk.width + areas.rivals.width)
            draw_starters(canvas, both, frame, self._starters)
        else:
            self._stills.draw(
                canvas, areas.desk, lambda: draw_desk(canvas, areas.desk, frame), (frame.focus.ghosts, frame.focus.haul)
            )
            others = [(frame.seat + step) % len(view.names) for step in range(1, len(view.names))]
            self._stills.draw(canvas, areas.rivals, lambda: draw_rivals(canvas, areas.rivals, frame, others))
        if tray:
            draw_tray(canvas, areas.potions, tray, self._answers)
        else:
            self._stills.draw(
                canvas, areas.potions, lambda: draw_potions(canvas, areas.potions, frame, self._potions), lit=True
            )
        self._stills.draw(canvas, areas.stacks, lambda: draw_stacks(canvas, areas.stacks, frame))
        if canvas.painted:
            draw_pointers(canvas, frame)
        return areas


def bare_frame(canvas: Canvas, area: Rect, scene: Scene) -> Frame:
    """The scene with no cursor on it."""
    big = canvas.roomy and area.height > _BIG_DISPENSER[1] + len(scene.view.stacks)
    return Frame(box=scene.box, view=scene.view, bots=scene.bots, standings=scene.standings, big=big, seat=scene.seat)


def _classroom(area: Rect, frame: Frame) -> Areas:
    """The painted table. The lists get the width of their longest rule, and the dispenser grows into what is left."""
    view, wanted = frame.view, width_wanted(frame.box, frame.view)
    size = LARGE if area.width >= _ROOM_FOR_LARGE and area.height > least_cabinet(LARGE)[1] else MEDIUM
    least = least_cabinet(size)[0]
    walls = 2 * max(0, min(2, (area.width - least - wanted) // 8))
    stacked, stacks = 1 + len(view.stacks), None
    if area.width - least < wanted:
        area, stacks = area.rows(FILL, stacked)
    dispenser, right = area.columns(least + walls, FILL)
    column = 0 if view.offer else _rivals_column(right.width, wanted, len(view.names))
    if right.width - column < wanted and not stacks:
        right, stacks = right.rows(FILL, stacked)
    middle, rivals = right.columns(FILL, column) if column else (right, None)
    listed = 1 + max(2, rows_wanted(frame.box, view))
    if not stacks:
        carded = max(stacked + 1, 1 + card_rows(frame.box, view, middle.width))
        wanted_above = listed + (_AMPLE_DRAFT if view.offer else _AMPLE_DESK)
        middle, stacks = middle.rows(FILL, carded if middle.height - carded >= wanted_above else stacked)
    desk, potions = middle.rows(FILL, min(listed, middle.height - _LEAST_BIG_DESK[1]))
    if not rivals:
        desk, rivals = desk.columns(max(_LEAST_BIG_DESK[0], desk.width * 4 // 7), FILL)
    return Areas(dispenser, desk, rivals, potions, stacks)


def _rivals_column(width: int, wanted: int, players: int) -> int:
    """Its width, if the rivals are to have the whole height of the table."""
    beside = width - wanted
    if players > _MOST_BESIDE_POTIONS:
        return min(beside, 2 * _LEAST_RIVAL + 2) if beside >= _LEAST_RIVAL else width * 2 // 5
    enough = {3: _LEAST_BIG_DESK[0], 4: _LEAST_RIVAL}.get(players, width)
    return min(beside, max(enough, width // 3)) if beside >= enough else 0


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
