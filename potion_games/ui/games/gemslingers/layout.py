"""Where everything lies: the players above, and in front the hand or the prompt that takes its place."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.card import draw_empty_slot
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.gemslingers.arrangements import draw_readably
from potion_games.ui.games.gemslingers.gems import IN_HAND, IN_POUCH, Face, first_that_fits
from potion_games.ui.games.gemslingers.hand import draw_backs, draw_next_step, hand_faces
from potion_games.ui.games.gemslingers.piles import draw_piles, draw_piles_in_a_row
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.games.gemslingers.seats import draw_seat, pouch_faces
from potion_games.ui.games.gemslingers.showdown import Showdown, draw_buttons, draw_showdown, showdown_of, spell_line
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line

PILES_WIDTH = 28
FRONT_ROWS = {False: 8, True: 14}
"""What the front asks for, its caption and last row included, on a small and on a roomy screen."""


class Layout:
    """It remembers how far each area has scrolled, and where it last put things, for the animations."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._gems, self._buttons = Shelf(cursor, "hand"), Shelf(cursor, "answers")
        self.seats: list[Rect] = []
        self.front = Rect(0, 0, 0, 0)

    def draw(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        view = scene.preview.view
        players = len(view.names)
        each = max(2, min(11, (area.height - FRONT_ROWS[canvas.roomy]) // players))
        front = min(18, area.height - each * players)
        above, self.front = area.centred(area.width, each * players + front).rows(FILL, front)
        caption, showdown = self.front.row(0), showdown_of(scene)
        pouch_in_front = not showdown and scene.pouch_in_front
        if showdown and not scene.looking:
            draw_showdown(canvas, self.front.rows(1, FILL)[1], scene, showdown, self._buttons, self._cursor.key)
        else:
            self._draw_front(canvas, scene, showdown, pouch_in_front=pouch_in_front)
        if canvas.roomy:
            above, piles = above.columns(FILL, PILES_WIDTH)
        self.seats = above.rows(*[each] * players)
        for seat in (*range(scene.front, players), *range(scene.front)):  # so that Tab reaches your own pouch first
            faces = pouch_faces(scene, seat)
            if pouch_in_front and seat == scene.front:
                faces = [face._replace(key=()) for face in faces]
            draw_seat(canvas, self.seats[seat], scene, seat, faces, self._cursor.key)
        if canvas.roomy:
            draw_piles(canvas, piles, scene)
        elif not (view.casts and (scene.looking or not showdown)):
            caption = draw_piles_in_a_row(canvas, caption, scene)
        if scene.looking or not showdown:
            room = caption.inset(1, 0)
            canvas.line(room, first_that_fits(room.width, *_captions(scene, pouch_in_front=pouch_in_front)))
        _narrow_down(canvas, scene)

    def _draw_front(self, canvas: Canvas, scene: Scene, showdown: Showdown | None, *, pouch_in_front: bool) -> None:
        _, gems, last = self.front.rows(1, FILL, 1)
        size = scene.preview.view.hand_sizes[scene.front]
        hand, pouch = hand_faces(scene, self._cursor.key), pouch_faces(scene, scene.front)
        if pouch_in_front:
            leftovers = [face._replace(note=IN_HAND, dimmed=False) for face in hand]
            draw_readably(canvas, gems, scene, [*pouch, *leftovers], self._gems)
        elif hand:
            others = [Face((), face.gem, face.copies, IN_POUCH) for face in pouch if face.gem not in scene.hand]
            draw_readably(canvas, gems, scene, hand, self._gems, others if canvas.roomy else [])
        elif size:
            draw_backs(canvas, gems, size)
        else:
            draw_empty_slot(canvas, gems, "no gems in hand")
        if showdown:
            draw_buttons(canvas, last, showdown.buttons, self._buttons)
        else:
            draw_next_step(canvas, last, scene)
        if any(not spot.visible for spot in canvas.spots.values()):
            self._gems.draw_more(canvas, last)


def _captions(scene: Scene, *, pouch_in_front: bool) -> list[Line]:
    """From the fullest to the shortest."""
    view, name = scene.preview.view, scene.name(scene.front)
    whose: list[Line] = [[name, ("'s hand", "dim")]]
    if pouch_in_front:
        rest = ", and what is left in hand" if scene.hand else " (no gems in hand)"
        whose = [[name, (f"'s pouch{more}", "dim")] for more in (rest, "")]
    return [spell_line(scene, view.casts[-1]), *whose] if view.casts else whose


def _narrow_down(canvas: Canvas, scene: Scene) -> None:
    """In the middle of a choice the cursor visits only its answers, so that one arrow reaches the next."""
    if scene.aiming:
        canvas.spots = {key: spot for key, spot in canvas.spots.items() if key in scene.aiming.targets}
    elif scene.discarding:
        canvas.spots = {key: spot for key, spot in canvas.spots.items() if key[0] == "hand"}
