"""Where everything lies: the objectives beside the race and the front player's boards, and the hand below them."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.valley.board_lines import Need, height_of
from potion_games.ui.games.valley.boards import card_places, draw_boards, own_entries
from potion_games.ui.games.valley.hand import draw_hand, faces
from potion_games.ui.games.valley.objectives import LINE_WIDTH, card_rows, draw_objectives
from potion_games.ui.games.valley.race import draw_race, race_entries
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.games.valley.scroller import Scroller
from potion_games.ui.games.valley.spread import Spread, spread
from potion_games.ui.geometry import FILL, Rect

_TAB_ORDER = ("objectives", "hand", "boards", "rivals", "piles")
_LEAST_TOP = 10
"""Nine objectives, a line each, and their heading."""
_LEAST_HAND, _ROOMY_HAND = 4, 10
"""Rows of cards, without the heading."""


class Layout:
    """It remembers how far each area has scrolled."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._objectives, self._hand = Shelf(cursor, "objectives"), Scroller(cursor, "hand")
        self._boards, self._race = Scroller(cursor, "boards"), Scroller(cursor, "rivals")

    def draw(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        left = max(LINE_WIDTH, area.width * 3 // 5)
        cards, rows = _spread_hand(area, left, scene, roomy=canvas.roomy)
        top, hand = area.rows(FILL, 1 + rows)
        objectives, players = top.columns(left, FILL)
        draw_objectives(canvas, objectives, scene, self._objectives)
        self._draw_players(canvas, players, scene)
        fit = scene.fit_at(self._cursor.key)
        draw_hand(canvas, hand, scene, cards, self._hand, ticked=fit.cards if fit else ())
        canvas.spots = dict(sorted(canvas.spots.items(), key=lambda spot: _TAB_ORDER.index(spot[1].area)))

    def _draw_players(self, canvas: Canvas, rect: Rect, scene: Scene) -> None:
        """Words come first: the Equips' whole rules if all fit, and the boards as cards if they still do."""
        room = rect.height - 2
        for whole in (True, False) if canvas.roomy else (False,):
            race, own = (
                race_entries(scene, rect.width - 2, whole=whole),
                own_entries(scene, rect.width - 2, whole=whole),
            )
            if height_of(race, Need.EQUIP) + height_of(own) <= room:
                break
        cards = card_places(scene, rect.width) if canvas.roomy else []
        if cards and cards[-1].bottom + height_of(race, Need.EQUIP) <= room:
            own_rows = cards[-1].bottom
        else:
            spare = room - len(scene.view.players)
            for_rivals = min(height_of(race, Need.FILLING) - len(scene.view.players), spare // 2)
            cards, own_rows = [], max(1, min(height_of(own), spare - for_rivals))
        above, below = rect.rows(FILL, 1 + own_rows)
        draw_race(canvas, above, scene, race, self._race)
        draw_boards(canvas, below, scene, cards, own, self._boards)


def _spread_hand(area: Rect, left: int, scene: Scene, *, roomy: bool) -> tuple[Spread, int]:
    """The hand, and its rows. For its words it may take what the objectives would have had for their pictures."""
    most, rows = area.height - 1 - _LEAST_TOP, _LEAST_HAND
    if whole := roomy or most > _ROOMY_HAND:
        beside_cards = area.height - 1 - card_rows(left, scene.box.objectives(len(scene.view.players)))
        rows = max(_ROOMY_HAND, area.height // 3)
        rows = min(rows, beside_cards) if beside_cards >= _ROOMY_HAND - 2 else rows
    cards = spread(scene.box, faces(scene), area.width, rows, most, whole=whole)
    return cards, max(rows, min(most, cards.height))
