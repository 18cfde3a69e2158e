"""The four pouches of a holster: each card stands above its placard, and its loaded potions show from under that."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.core.words import plural
from potion_games.engines.slingers import gists, preview
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, VESSEL_NEEDS, Held, Load
from potion_games.engines.slingers.shots import is_dud
from potion_games.engines.slingers.vocabulary import ARTIFACT, UNIQUE, VESSEL
from potion_games.ui.canvas import Canvas
from potion_games.ui.fit import first_that_fits, flow, rows_for
from potion_games.ui.games.slingers import faces, pieces, scenery
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Line, Span, spans, width_of

_NEEDS = {VESSEL: VESSEL_NEEDS, ARTIFACT: 1}
_PLACARD_ROWS = 5
"""The least, and room for most rules."""
_MOST_PICTURE_ROWS = 7


class _Place(NamedTuple):
    picture: Rect
    face: Rect
    potions: list[Rect]
    """The last of them stands for all the rest."""
    gap: Rect | None
    """Where it says how many potions are missing."""


def draw_holster(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    holster, cards = scene.player.holster, scene.box.cards
    if canvas.painted:
        paint(canvas, scenery.leather(rect.width, rect.height, HOLSTER_SIZE), rect.x, rect.y)
    for number, slot in enumerate(rect.columns(*[FILL] * HOLSTER_SIZE), 1):
        framed = faces.holds_picture(canvas, slot)
        key, placard = ("held", number), slot if framed else _split(slot)[1]
        if number > len(holster):
            faces.draw_empty(canvas, placard, "empty")
            canvas.spot(key, placard, "board", reach=slot)
            continue
        held = holster[number - 1]
        place, sale = _lay_out(slot, scene, held), preview.prices(scene.sight, scene.front, held.card)[1]
        words, above = _split(slot, place.picture.height)[1], 0
        if framed:
            words, above = slot, faces.picture_rows(place.picture.height)
            face = slot._replace(height=place.face.bottom - slot.y)
            place = place._replace(picture=face.inset()._replace(height=above), face=face)
        canvas.fill(words)
        price: Line = "" if cards[held.card].kind is UNIQUE else [(f"sell {sale}", "dim")]
        beside = (
            place.picture._replace(width=0)
            if place.picture.height
            else faces.room_beside(canvas, place.face, cards[held.card])
        )
        faces.draw_face(canvas, place.face, cards[held.card], price, above=above, beside=beside.width)
        canvas.spot(key, place.face, "board", reach=slot._replace(height=place.face.bottom - slot.y))
        _draw_potions(canvas, place, scene, number)
        if scene.began_with(key):
            canvas.tint(words, "on raised")
            canvas.put(place.face.right - 1, place.face.y, "✓", "bold good chip")
        elif scene.passed_over(key):
            canvas.tint(words, "faint")
        lit = scene.began_with(key) or not scene.passed_over(key)
        _draw_picture(canvas, place.picture, scene, held, lit=lit)
        pieces.draw_tiny(canvas, beside, cards[held.card], lit=lit)


def _split(slot: Rect, spare: int = _MOST_PICTURE_ROWS) -> tuple[Rect, Rect]:
    """The picture's room, which is none unless it is two rows, and the words'."""
    rows = min(spare, _MOST_PICTURE_ROWS, slot.height - _PLACARD_ROWS)
    rows = rows if rows >= 2 else 0
    return slot._replace(height=rows), Rect(slot.x, slot.y + rows, slot.width, slot.height - rows)


def _draw_picture(canvas: Canvas, rect: Rect, scene: Scene, held: Held, *, lit: bool) -> None:
    """Its potions stand beside it, as many as there is room for."""
    cards, size = scene.box.cards, pieces.card_size(rect.height + 1)
    if not canvas.painted or not held.loaded or rect.height < 4:
        pieces.draw_card(canvas, rect, cards[held.card], size, lit=lit)
        return
    row = [pieces.card_picture(cards[held.card], size, lit=lit)]
    row += [pieces.card_picture(cards[load.card], "small", load, lit=lit) for load in held.loaded]
    while row[1:] and sum(picture.width for picture in row) > rect.width - 2:
        row.pop()
    widths = [picture.width for picture in row]
    for picture, place in zip(row, rect.centred(sum(widths), rect.height).columns(*widths), strict=True):
        pieces.stand(canvas, place, picture)


def _missing(scene: Scene, held: Held) -> int:
    return max(0, _NEEDS.get(scene.box.cards[held.card].kind, 0) - len(held.loaded))


def _lay_out(slot: Rect, scene: Scene, held: Held) -> _Place:
    """The rule takes its rows first. With enough left, a potion has a second if its name needs one."""
    count, missing = len(held.loaded), bool(_missing(scene, held))
    needs = [rows_for([text], faces.text_width(slot)) for text in gists.of_card(scene.box.cards[held.card])]
    room = next((spare for rows in needs if (spare := slot.height - 2 - rows) > 0), 0)
    named = all(width_of(_in_full(scene, held, load)) <= slot.width - 2 for load in held.loaded)
    tall = not named and 2 * count + missing <= room
    potions = [2] * count if tall else [1] * min(count, room)
    gap = [1] * (missing and sum(potions) < room)
    spare = slot.height - 2 - needs[0] - sum(potions) - sum(gap)
    picture, words = _split(slot, spare)
    face, *below = words.rows(FILL, *potions, *gap)
    return _Place(picture, face, below[: len(potions)], below[-1] if gap else None)


def _draw_potions(canvas: Canvas, place: _Place, scene: Scene, number: int) -> None:
    held = scene.player.holster[number - 1]
    if held.loaded and not place.potions:  # the rule needs every row, so they take the card's own lower edge
        _draw_edge(canvas, place.face.row(-1), scene, held, held.loaded)
    for position, rect in enumerate(place.potions):
        loads = held.loaded[position : None if rect is place.potions[-1] else position + 1]
        if rect.height > 1:
            potion = scene.box.cards[loads[0].card]
            canvas.line(rect, f"│{' ' * (rect.width - 2)}│", faces.colour(potion, loads[0]))
            canvas.line(rect.inset(1, 0), potion.name, "bold", "centre")
        _draw_edge(canvas, rect, scene, held, loads)
        canvas.spot(("tucked", number, position + 1), rect, "board", "row")
    if place.gap:
        missing = _missing(scene, held)
        words = f" load {f'{missing} more' if held.loaded else plural(missing, 'potion')} "
        canvas.line(place.gap, f"╰{words.center(place.gap.width - 2, '╌')}╯", "faint")


def _draw_edge(canvas: Canvas, rect: Rect, scene: Scene, item: Held, loads: Sequence[Load]) -> None:
    """The lower edge of one potion, or of several."""
    row = rect.row(-1)
    inside, last = row.inset(1, 0), loads[-1]
    canvas.line(row, f"╰{'─' * inside.width}╯", faces.colour(scene.box.cards[last.card], last))
    if loads[1:]:
        rows = flow([[_brief(scene, item, load)] for load in loads], inside.width, 1)
        words: Line = rows[0] if rows else plural(len(loads), "potion")
    else:
        full = _in_full(scene, item, last)
        words = full if rect.height == 1 and width_of(full) <= inside.width else full[1:]
    canvas.line(inside, first_that_fits([[*spans(words), " "], words], inside.width), align="centre")


def _in_full(scene: Scene, item: Held, load: Load) -> list[Span]:
    """Its name, its quality and its damage."""
    potion = scene.box.cards[load.card]
    worth = (" a dud", "bold warn") if _is_dud(scene, item, load) else (f" {potion.damage} damage", "")
    return [(f"{potion.name} ", "bold"), faces.label(potion, load), worth]


def _is_dud(scene: Scene, item: Held, load: Load) -> bool:
    return is_dud(scene.box, scene.box.cards[item.card], load)


def _brief(scene: Scene, item: Held, load: Load) -> Span:
    potion = scene.box.cards[load.card]
    worth = "dud" if _is_dud(scene, item, load) else potion.damage
    return f"{faces.family(potion, load).title()} {worth}", f"bold {faces.colour(potion, load)} chip"
