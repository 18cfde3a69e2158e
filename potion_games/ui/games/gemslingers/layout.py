"""Where everything lies: the players above, and in front the hand or the prompt that takes its place."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.gemslingers.hand import draw_hand
from potion_games.ui.games.gemslingers.piles import draw_piles, draw_piles_in_a_row
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.games.gemslingers.seats import draw_seat
from potion_games.ui.games.gemslingers.showdown import draw_showdown, showdown_of, spell_line
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line

PILES_WIDTH = 24


class Layout:
    """It remembers how far each area has scrolled, and where it last put things, for the animations."""

    def __init__(self, cursor: Cursor, players: int) -> None:
        self._hand, self._buttons = Shelf(cursor, "hand"), Shelf(cursor, "answers")
        self._pouches = [Shelf(cursor, f"pouch {seat}") for seat in range(players)]
        self.seats: list[Rect] = []
        self.front = Rect(0, 0, 0, 0)

    def draw(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        players = len(self._pouches)
        front = max(6, min(11, area.height * 2 // 5))
        each = min(13, (area.height - front - 1) // players)
        front = min(12, area.height - 1 - each * players)
        above, label, self.front = area.centred(area.width, each * players + 1 + front).rows(FILL, 1, front)
        if showdown := showdown_of(scene):
            draw_showdown(canvas, self.front, scene, showdown, self._buttons)
        else:
            draw_hand(canvas, self.front, scene, self._hand)
            canvas.line(label.inset(1, 0)._replace(width=label.width - (2 if canvas.roomy else 46)), _caption(scene))
            self._hand.draw_more(canvas, self.front.row(-1))
        if canvas.roomy:
            above, piles = above.columns(FILL, PILES_WIDTH)
        self.seats = above.rows(*[each] * players)
        for seat in (*range(scene.front, players), *range(scene.front)):  # so that Tab reaches your own pouch first
            draw_seat(canvas, self.seats[seat], scene, seat, self._pouches[seat])
        if canvas.roomy:
            draw_piles(canvas, piles, scene)
        else:
            draw_piles_in_a_row(canvas, label, scene)
        _narrow_down(canvas, scene)


def _caption(scene: Scene) -> Line:
    view = scene.preview.view
    if view.casts:
        return spell_line(scene, view.casts[-1])
    return [scene.name(scene.front), ("'s hand", "dim")]


def _narrow_down(canvas: Canvas, scene: Scene) -> None:
    """In the middle of a choice the cursor visits only its answers, so that one arrow reaches the next."""
    if scene.aiming:
        canvas.spots = {key: spot for key, spot in canvas.spots.items() if key in scene.aiming.targets}
    elif scene.discarding:
        canvas.spots = {key: spot for key, spot in canvas.spots.items() if key[0] == "hand"}
