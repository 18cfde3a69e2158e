"""Where everything lies: the objectives above, the boards beside the race, and the hand in front."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.valley.boards import draw_boards
from potion_games.ui.games.valley.hand import draw_hand, draw_offer
from potion_games.ui.games.valley.objectives import draw_objectives, objective_grid
from potion_games.ui.games.valley.race import draw_race
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.geometry import FILL, Rect

_TAB_ORDER = ("objectives", "offer", "hand", "boards", "rivals", "piles")


class Layout:
    """It remembers how far each area has scrolled."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._objectives, self._boards = Shelf(cursor, "objectives"), Shelf(cursor, "boards")
        self._hand, self._offer = Shelf(cursor, "hand"), Shelf(cursor, "offer")

    def draw(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        count = scene.box.objectives(len(scene.view.players))
        size, rows = objective_grid(area.width, max(6, area.height * 2 // 5), count)
        hand_height = 4 if area.height < 22 else min(14, area.height * 3 // 10)
        objectives, middle, hand = area.rows(1 + size[1] * rows, FILL, hand_height)
        draw_objectives(canvas, objectives, size, scene, self._objectives)
        if offer := scene.offered("offer"):
            draw_offer(canvas, middle, scene, self._offer, offer)
        else:
            boards, race = middle.columns(max(42, area.width * 11 // 20 - 2), FILL)
            draw_boards(canvas, boards, scene, self._boards)
            draw_race(canvas, race, scene)
        fit = scene.fit_at(self._cursor.key)
        draw_hand(canvas, hand, scene, self._hand, ticked=fit.cards if fit else ())
        canvas.spots = dict(sorted(canvas.spots.items(), key=lambda spot: _TAB_ORDER.index(spot[1].area)))
