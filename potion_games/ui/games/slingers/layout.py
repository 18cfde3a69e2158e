"""Where everything lies: the arena, the market and the cards in front, or else the characters to pick."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.ui.canvas import ROOMY, Canvas
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.slingers.arena import Pose, draw_arena
from potion_games.ui.games.slingers.board import draw_board
from potion_games.ui.games.slingers.damage_sum import draw_sum
from potion_games.ui.games.slingers.gallery import draw_gallery
from potion_games.ui.games.slingers.market import LISTED_ROWS, draw_market, draw_pile, pass_over_decks
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.games.slingers.vial import Vial
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.stills import Stills

_MOST_BOARD_ROWS = 16
_MOST_LANE_ROWS = 17


class Bands(NamedTuple):
    arena: Rect
    market: Rect
    board: Rect


def _bands(area: Rect, players: int) -> Bands:
    """The market is a list unless its cards have room for their whole text. The arena's sky takes what is left."""
    height, narrow = area.height, area.width < ROOMY[0]
    if players > 4:
        arena = (
            4
            if height < 25 or narrow
            else 6
            if height < 31
            else 8
            if height < 36
            else 10
            if height < 38
            else 12
            if height < 44
            else 14
        )
    else:
        arena = 4 if height < 22 else 6 if height < 29 else 7 + (0 if narrow else min(6, (height - 27) * 4 // 11))
    rest = height - arena
    if rest < (27 if narrow else 19):
        market, board = LISTED_ROWS, min(_MOST_BOARD_ROWS, rest - LISTED_ROWS)
    else:
        board = min(13, rest - 16) if narrow else max(10, min(_MOST_BOARD_ROWS, rest // 2))
        market = min(_MOST_LANE_ROWS * (1 + narrow), rest - board)
    return Bands(*area.rows(FILL, market, board))


class Layout:
    """It remembers how far a pile has scrolled, and where it last put things, for the animations."""

    def __init__(self, cursor: Cursor, stills: Stills) -> None:
        self._cursor, self._stills = cursor, stills
        self._shelf = Shelf(cursor, "market")
        self._bands = Bands(*[Rect(0, 0, 0, 0)] * 3)
        self.targets: list[Rect] = []
        """Where each player can be hit."""

    def draw(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        if scene.picking:
            draw_gallery(canvas, area, scene, self._shelf, self._cursor.key)
            return
        self._bands = bands = _bands(area, len(scene.view.players))
        shot = scene.aimed(self._cursor.key)
        forecast = scene.forecast(shot) if shot else None
        # Tab goes through the areas in this order.
        self._stills.draw(canvas, bands.board, lambda: draw_board(canvas, bands.board, scene))
        if forecast and scene.begun and scene.begun.aiming:
            draw_sum(canvas, bands.market, scene, forecast.aim)
        elif pile := scene.pile:
            draw_pile(canvas, bands.market, scene, pile, self._shelf)
        else:
            self._stills.draw(canvas, bands.market, lambda: draw_market(canvas, bands.market, scene))
            pass_over_decks(canvas, self._cursor.key)
        poses = [
            Pose(Vial(player.hp, forecast.vials[seat] if forecast else None), player.flipped, player.out)
            for seat, player in enumerate(scene.view.players)
        ]
        self._stills.draw(canvas, bands.arena, lambda: self.draw_arena(canvas, scene, poses), poses)
        if scene.begun and scene.begun.among == "held":  # the cursor steps straight from one choice to the next
            for key in [key for key in canvas.spots if scene.passed_over(key)]:
                del canvas.spots[key]

    def draw_arena(self, canvas: Canvas, scene: Scene, poses: Sequence[Pose], *, cheering: bool = False) -> None:
        """An animation draws it again, over the finished table."""
        self.targets = draw_arena(canvas, self._bands.arena, scene, poses, cheering=cheering or bool(scene.view.result))
