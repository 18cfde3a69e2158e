"""Where everything lies: the objectives beside the race and the front player's boards, and the hand below them."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import product

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.valley.board_lines import Entry, Need, height_of
from potion_games.ui.games.valley.boards import LARGE, card_places, draw_boards, own_entries
from potion_games.ui.games.valley.furniture import Marked
from potion_games.ui.games.valley.hand import draw_hand, faces
from potion_games.ui.games.valley.landscape import LEAST_ROWS, MEADOW_ROWS, draw_landscape
from potion_games.ui.games.valley.objectives import LINE_WIDTH, card_rows, draw_objectives
from potion_games.ui.games.valley.race import draw_race, race_entries
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.games.valley.scroller import Scroller
from potion_games.ui.games.valley.spread import Spread, spread
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.stills import Stills

_TAB_ORDER = ("objectives", "hand", "boards", "rivals", "piles")
_LEAST_TOP = 10
"""Nine objectives, a line each, and their heading."""
_LEAST_HAND, _ROOMY_HAND = 4, 10
"""Rows of cards, without the heading."""
_SHORT_RACE = 3
"""With no more players than this, a small screen has a row to spare, which lets the hand be cards."""
_LEAST_VIEW = 3


class Layout:
    """It remembers how far each area has scrolled."""

    def __init__(self, cursor: Cursor, stills: Stills) -> None:
        self._cursor, self._stills = cursor, stills
        self._objectives, self._hand = Shelf(cursor, "objectives"), Scroller(cursor, "hand")
        self._boards, self._race = Scroller(cursor, "boards"), Scroller(cursor, "rivals")
        self.cauldrons: dict[SpotKey, Rect] = {}
        """Where the last frame showed each board's cauldron, if it did."""

    def draw(self, canvas: Canvas, area: Rect, scene: Scene, hinted: Sequence[SpotKey] = ()) -> None:
        def marked(key: SpotKey) -> bool:
            return key == self._cursor.key or any(key[: len(each)] == each for each in hinted)

        left = max(LINE_WIDTH, area.width * 3 // 5)
        cards, rows = _spread_hand(canvas, area, left, scene)
        top, hand = area.rows(FILL, 1 + rows)
        objectives, players = top.columns(left, FILL)
        spare = draw_objectives(canvas, objectives, scene, self._objectives, marked, self._stills)
        outdoors = canvas.painted and spare.height >= _LEAST_VIEW
        part = partial(self._draw_players, canvas, players, scene, marked, with_view=not outdoors)
        self.cauldrons = self._stills.draw(canvas, players, part, lit=True)
        if canvas.painted and spare.height >= LEAST_ROWS:
            seats = [seat for seat in range(len(scene.view.players)) if seat != scene.front or not self.cauldrons]
            view = partial(draw_landscape, canvas, spare, scene, seats * outdoors)
            self.cauldrons = self._stills.draw(canvas, spare, view) | self.cauldrons
        fit = scene.fit_at(self._cursor.key) or scene.fit_at(scene.saving_for)
        ticked = fit.cards if fit else ()
        held = partial(draw_hand, canvas, hand, scene, cards, self._hand, marked, self._stills, ticked=ticked)
        self._stills.draw(canvas, hand, held, ticked, lit=True)
        canvas.spots = dict(sorted(canvas.spots.items(), key=lambda spot: _TAB_ORDER.index(spot[1].area)))

    def _draw_players(
        self, canvas: Canvas, rect: Rect, scene: Scene, marked: Marked, *, with_view: bool
    ) -> dict[SpotKey, Rect]:
        """Words come first, then the boards as cards, then the valley, and last large cauldrons."""
        room = rect.height - 2
        if not canvas.roomy:
            canvas.fill(rect._replace(width=1), "paper", "▏", "line")
        race, own, cards = self._stills.recall("players", partial(_player_entries, canvas, scene, rect.width, room))
        free = room - height_of(race, Need.EQUIP)
        if cards:
            own_rows = cards[-1].bottom
        else:
            spare = room - len(scene.view.players)
            for_rivals = min(height_of(race, Need.FILLING) - len(scene.view.players), spare // 2)
            own_rows = max(1, min(height_of(own), spare - for_rivals))
        above, below = rect.rows(FILL, 1 + own_rows)
        cauldrons = draw_boards(canvas, below, scene, (cards, own), self._boards, marked)
        if canvas.painted and with_view and (open_rows := free - own_rows) >= _LEAST_VIEW:
            extras = height_of(race) - height_of(race, Need.EQUIP)
            above, view_rect = above.rows(FILL, open_rows - max(0, min(extras, open_rows - 2 * MEADOW_ROWS)))
            seats = [seat for seat in range(len(scene.view.players)) if seat != scene.front or not cards]
            cauldrons |= draw_landscape(canvas, view_rect, scene, seats)
        draw_race(canvas, above, scene, race, self._race)
        return cauldrons


def _player_entries(canvas: Canvas, scene: Scene, width: int, room: int) -> tuple[list[Entry], list[Entry], list[Rect]]:
    """The race, and the front player's boards as lines or else as cards. Rivals' Equips are the first to be brief."""
    race, own = (cache(partial(entries, scene, width - 2)) for entries in (race_entries, own_entries))
    sizes = range(LARGE if canvas.painted and canvas.roomy else 1, -1, -1)
    forms = [(size, cards) for size in sizes if (cards := card_places(scene, width, size, whole=canvas.roomy))]
    for whole, (size, cards) in product((True, False)[not canvas.roomy :], forms):
        if cards[-1].bottom + MEADOW_ROWS * (size == LARGE) + height_of(race(whole=whole), Need.EQUIP) <= room:
            return race(whole=whole), [], cards
    for whole_race, whole_own in ((True, True), (False, True), (False, False))[0 if canvas.roomy else -1 :]:
        if height_of(own(whole=whole_own)) + height_of(race(whole=whole_race), Need.EQUIP) <= room:
            break
    return race(whole=whole_race), own(whole=whole_own), []


def _spread_hand(canvas: Canvas, area: Rect, left: int, scene: Scene) -> tuple[Spread, int]:
    """The hand, and its rows. For its words it may take what the objectives would have had for their pictures."""
    most, rows = area.height - 1 - _LEAST_TOP, _LEAST_HAND + (len(scene.view.players) <= _SHORT_RACE)
    if whole := canvas.roomy or most > _ROOMY_HAND:
        beside_cards = area.height - 1 - card_rows(left, scene.box.objectives(len(scene.view.players)))
        rows = max(_ROOMY_HAND, area.height // 3)
        rows = min(rows, beside_cards) if beside_cards >= _ROOMY_HAND - 2 else rows
    cards = spread(scene.box, faces(scene), area.width, rows, most, whole=whole, painted=canvas.painted)
    return cards, max(rows, min(most, cards.height))
