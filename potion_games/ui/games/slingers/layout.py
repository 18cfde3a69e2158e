"""Where everything lies: the crowd, the arena, the market and the cards in front, or else the characters to pick."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.ui.canvas import ROOMY, Canvas
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.slingers import art
from potion_games.ui.games.slingers.arena import Vial, draw_arena
from potion_games.ui.games.slingers.board import draw_board
from potion_games.ui.games.slingers.damage_sum import draw_sum
from potion_games.ui.games.slingers.gallery import draw_gallery
from potion_games.ui.games.slingers.market import LISTED_ROWS, draw_market, draw_pile
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.geometry import Rect

_MOST_ROWS = 46


class Bands(NamedTuple):
    crowd: Rect
    arena: Rect
    market: Rect
    board: Rect


def _bands(area: Rect, players: int) -> Bands:
    """The market is a list unless its cards have room for their whole text. The crowd gets only rows to spare."""
    height, narrow = min(area.height, _MOST_ROWS), area.width < ROOMY[0]
    if height < 25 or (narrow and players > 4):
        arena = 4
    elif players > 4:
        arena = 6 if height < 33 else 8 if height < 38 else 10
    else:
        arena = 6 if height < 33 else 7
    crowd = max(0, min(3, (height - arena - (27 if narrow else 21)) // 3))
    rest = height - arena - crowd
    if rest < (27 if narrow else 19):
        market, board = LISTED_ROWS, min(13, rest - LISTED_ROWS)
    else:
        board = min(13, rest - 16) if narrow else rest // 2 + 1
        market = rest - board
    return Bands(*area.centred(area.width, crowd + arena + market + board).rows(crowd, arena, market, board))


class Layout:
    """It remembers how far a pile has scrolled, and where it last put things, for the animations."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._shelf = Shelf(cursor, "market")
        self._bands = Bands(*[Rect(0, 0, 0, 0)] * 4)

    def draw(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        if scene.picking:
            draw_gallery(canvas, area, scene, self._shelf, self._cursor.key)
            return
        self._bands = bands = _bands(area, len(scene.view.players))
        shot = scene.aimed(self._cursor.key)
        forecast = scene.forecast(shot) if shot else None
        # Tab goes through the areas in this order.
        draw_board(canvas, bands.board, scene)
        if forecast and scene.begun and scene.begun.aiming:
            draw_sum(canvas, bands.market, scene, forecast.aim)
        elif pile := scene.pile:
            draw_pile(canvas, bands.market, scene, pile, self._shelf)
        else:
            draw_market(canvas, bands.market, scene, self._cursor.key)
        players = enumerate(scene.view.players)
        vials = [Vial(player.hp, forecast.vials[seat] if forecast else None) for seat, player in players]
        self.draw_crowd_and_arena(canvas, scene, vials)
        if scene.begun and scene.begun.among == "held":  # the cursor steps straight from one choice to the next
            for key in [key for key in canvas.spots if scene.passed_over(key)]:
                del canvas.spots[key]

    def draw_crowd_and_arena(
        self, canvas: Canvas, scene: Scene, vials: Sequence[Vial], *, cheering: bool = False
    ) -> None:
        """An animation draws these again, over the finished table."""
        crowd, arena = self._bands.crowd, self._bands.arena
        canvas.fill(crowd)
        canvas.fill(arena)
        for row in range(crowd.height):
            canvas.line(crowd.row(row), art.crowd(crowd.width, row, cheering or bool(scene.view.result)))
        draw_arena(canvas, arena, scene, vials)
