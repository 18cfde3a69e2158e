"""Where everything lies: the players above, and in front the hand or the prompt that takes its place."""

from functools import partial

from potion_games.ui.canvas import Canvas
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.card import draw_empty_slot
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.fit import first_that_fits
from potion_games.ui.games.gemslingers.arrangements import draw_readably
from potion_games.ui.games.gemslingers.badlands import badlands
from potion_games.ui.games.gemslingers.gems import IN_HAND, IN_POUCH, Face, draw_plate
from potion_games.ui.games.gemslingers.hand import draw_backs, draw_next_step, hand_faces
from potion_games.ui.games.gemslingers.piles import draw_piles, draw_piles_in_a_row, paint_piles
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.games.gemslingers.seats import draw_seat, pouch_faces
from potion_games.ui.games.gemslingers.showdown import draw_buttons, draw_showdown, showdown_of, spell_line
from potion_games.ui.games.gemslingers.sign import draw_sign
from potion_games.ui.games.gemslingers.standoff import (
    Pouch,
    draw_open_hand,
    draw_owner,
    draw_pouch,
    fit_pouch,
    has_room,
    sky_rows,
)
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.stills import Stills
from potion_games.ui.text import Line

PILES_WIDTH = 28
FRONT_ROWS = {False: 8, True: 14}
"""What the front asks for, its caption and last row included, on a small and on a roomy screen."""
_MOST_FRONT_ROWS = 18


class Layout:
    """It remembers how far each area has scrolled, and where it last put things, for the animations."""

    def __init__(self, cursor: Cursor, stills: Stills) -> None:
        self._cursor, self._stills = cursor, stills
        self._gems, self._buttons = Shelf(cursor, "hand"), Shelf(cursor, "answers")
        self.seats: list[Rect] = []
        """Each player's pouch, with its heading."""
        self.gemslingers: list[Rect] = []
        self.stashes: list[Rect] = []
        self.front = self.area = Rect(0, 0, 0, 0)

    def draw(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        self.area, players = area, len(scene.preview.view.names)
        faces = [pouch_faces(scene, seat) for seat in range(players)]
        if scene.pouch_in_front and not showdown_of(scene):
            faces[scene.front] = [face._replace(key=()) for face in faces[scene.front]]
        order = (*range(scene.front, players), *range(scene.front))  # so that Tab reaches your own pouch first
        piles = canvas.roomy * (24 if area.width < 150 else 32)
        column = (area.width - piles) // players, area.height - FRONT_ROWS[canvas.roomy]
        if canvas.painted and has_room(scene, faces, *column):
            self._draw_standoff(canvas, scene, {seat: faces[seat] for seat in order}, piles)
        else:
            self._draw_rows(canvas, scene, {seat: faces[seat] for seat in order})
        self._draw_caption(canvas, scene)
        _narrow_down(canvas, scene)

    def _draw_standoff(self, canvas: Canvas, scene: Scene, faces: dict[int, list[Face]], piles: int) -> None:
        area = self.area
        front = FRONT_ROWS[canvas.roomy] + max(0, area.height - (27 if canvas.roomy else 17)) // 4
        above, self.front = area.rows(FILL, min(_MOST_FRONT_ROWS, front))
        columns, sky = above._replace(width=above.width - piles).columns(*[FILL] * len(faces)), sky_rows(above.height)
        land = badlands(area.width, area.height, sky, self.front.height, piles, columns[0].right - 3)

        def draw_backdrop() -> list[Pouch]:
            paint(canvas, land, area.x, area.y)
            pouches = [fit_pouch(canvas, column, scene, seat, faces[seat]) for seat, column in enumerate(columns)]
            self.seats = [pouch.rect for pouch in pouches]
            owners = [draw_owner(canvas, columns[seat], pouch, scene, seat) for seat, pouch in enumerate(pouches)]
            self.gemslingers, self.stashes = map(list, zip(*owners, strict=True))
            return pouches

        pouches, cursor = self._stills.draw(canvas, area, draw_backdrop), self._cursor.key
        with_pouch = canvas.roomy and not pouches[scene.front].whole_rules
        self._stills.draw(canvas, self.front, partial(self._draw_front, canvas, scene, with_pouch=with_pouch), lit=True)
        for seat, gems in faces.items():
            pouch = pouches[seat]
            self._stills.draw(
                canvas, pouch.rect, partial(draw_pouch, canvas, pouch, scene, seat, gems, cursor), lit=True
            )
            if pouch.sign:
                draw_sign(canvas, pouch.sign, scene, seat)
            draw_open_hand(canvas, columns[seat], pouch, scene, seat)
        if piles:
            corner = above.columns(FILL, piles)[1]
            self._stills.draw(canvas, corner, partial(paint_piles, canvas, corner, sky, scene))

    def _draw_rows(self, canvas: Canvas, scene: Scene, faces: dict[int, list[Face]]) -> None:
        area, players = self.area, len(faces)
        each = max(2, min(11, (area.height - FRONT_ROWS[canvas.roomy]) // players))
        front = min(_MOST_FRONT_ROWS, area.height - each * players)
        above, self.front = area.centred(area.width, each * players + front).rows(FILL, front)
        self._draw_front(canvas, scene, with_pouch=canvas.roomy)
        if canvas.roomy:
            above, piles = above.columns(FILL, PILES_WIDTH)
        self.seats = self.gemslingers = above.rows(*[each] * players)
        self.stashes = [seat.row(0) for seat in self.seats]
        for seat, gems in faces.items():
            part = partial(draw_seat, canvas, self.seats[seat], scene, seat, gems, self._cursor.key)
            self._stills.draw(canvas, self.seats[seat], part, lit=True)
        if canvas.roomy:
            draw_piles(canvas, piles, scene)

    def _draw_caption(self, canvas: Canvas, scene: Scene) -> None:
        row, showdown = self.front.row(0), showdown_of(scene)
        hand_in_front = scene.looking or not showdown
        if not canvas.roomy:
            canvas.fill(row)
        if not canvas.roomy and not (scene.preview.view.casts and hand_in_front):
            row = draw_piles_in_a_row(canvas, row, scene)
        if hand_in_front:
            captions = _captions(scene, pouch_in_front=not showdown and scene.pouch_in_front)
            draw_plate(canvas, row, first_that_fits(captions, row.width - 2))

    def _draw_front(self, canvas: Canvas, scene: Scene, *, with_pouch: bool) -> None:
        """`with_pouch` adds the rules of the pouch's gems to those of the hand."""
        showdown = showdown_of(scene)
        if self.front.height <= FRONT_ROWS[canvas.roomy] and (showdown or scene.hand or scene.pouch_in_front):
            canvas.fill(self.front)  # or slivers of ground would show between its parts
        if showdown and not scene.looking:
            draw_showdown(canvas, self.front.rows(1, FILL)[1], scene, showdown, self._buttons, self._cursor.key)
            return
        _, gems, last = self.front.rows(1, FILL, 1)
        size = scene.preview.view.hand_sizes[scene.front]
        hand, pouch = hand_faces(scene, self._cursor.key), pouch_faces(scene, scene.front)
        if scene.pouch_in_front and not showdown:
            leftovers = [face._replace(note=IN_HAND, dimmed=False) for face in hand]
            draw_readably(canvas, gems, scene, [*pouch, *leftovers], self._gems, [], self._cursor.key, self._stills)
        elif hand:
            others = [Face((), face.gem, face.copies, IN_POUCH) for face in pouch if face.gem not in scene.hand]
            draw_readably(canvas, gems, scene, hand, self._gems, others * with_pouch, self._cursor.key, self._stills)
        elif size:
            draw_backs(canvas, gems, size)
        elif canvas.painted:
            draw_plate(canvas, gems.centred(gems.width, 1), [("no gems in hand", "dim")], "centre")
        else:
            draw_empty_slot(canvas, gems, "no gems in hand")
        canvas.fill(last)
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
