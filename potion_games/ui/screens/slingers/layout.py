"""Shares the table out among the arena, the market and the cards in front."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.ui.canvas import ROOMY, Canvas, SpotKey
from potion_games.ui.geometry import Rect
from potion_games.ui.screens.slingers import art
from potion_games.ui.screens.slingers.aiming import draw_sum
from potion_games.ui.screens.slingers.animation import Motion
from potion_games.ui.screens.slingers.arena import Vial, draw_arena
from potion_games.ui.screens.slingers.holster import draw_board
from potion_games.ui.screens.slingers.market import draw_market, draw_pile
from potion_games.ui.screens.slingers.scene import Scene
from potion_games.ui.widgets.shelf import Shelf

_MOST_ROWS = 46


class Bands(NamedTuple):
    crowd: Rect
    arena: Rect
    market: Rect
    board: Rect


def bands(area: Rect, players: int) -> Bands:
    height, narrow = min(area.height, _MOST_ROWS), area.width < ROOMY[0]
    if players > 4:
        arena = 4 if height < 22 else 6 if height < 33 else 8 if height < 38 else 10
    else:
        arena = 4 if height < 22 else 5 if height < 33 else 7
    crowd = max(0, min(3, (height - arena - 18) // 4))
    rest = height - arena - crowd
    board = min(rest - rest // 2, 13) if narrow else rest - rest // 2 + (rest % 2 == 0)

    return Bands(*area.centred(area.width, crowd + arena + rest).rows(crowd, arena, rest - board, board))


def draw_tabletop(
    canvas: Canvas,
    area: Rect,
    top: Scene,
    shelf: Shelf,
    cursor: SpotKey,
    levels: Sequence[str | None],
    motion: Motion,
) -> None:
    where, shot = bands(area, len(levels)), top.aimed(cursor)
    forecast = top.forecast(shot) if shot else None
    for row in range(where.crowd.height):
        canvas.line(where.crowd.row(row), art.crowd(area.width, row, motion.cheering or bool(top.view.result)))
    vials = [Vial(motion.hp(seat), forecast.vials[seat] if forecast else None) for seat in range(len(levels))]
    # Tab goes through the areas in this order.
    draw_board(canvas, where.board, top)
    if forecast:
        draw_sum(canvas, where.market, top, forecast.aim)
    elif pile := top.pile:
        draw_pile(canvas, where.market, top, pile, shelf)
    else:
        draw_market(canvas, where.market, top, cursor)
    draw_arena(canvas, where.arena, top, vials, levels)
