"""The four places of a holster, and the loaded potions that show from under its items."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.core.words import plural
from potion_games.engines.slingers import gists, preview
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, VESSEL_NEEDS, Held, Load
from potion_games.engines.slingers.shots import is_dud
from potion_games.engines.slingers.vocabulary import ARTIFACT, VESSEL
from potion_games.ui.canvas import Canvas
from potion_games.ui.drawing.card import draw_empty_slot
from potion_games.ui.games.slingers import faces
from potion_games.ui.games.slingers.fit import first_that_fits, flow, rows_for
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, spans

_NEEDS = {VESSEL: VESSEL_NEEDS, ARTIFACT: 1}


class _Place(NamedTuple):
    face: Rect
    potions: list[Rect]
    """The last of them stands for all the rest."""
    gap: Rect | None
    """Where it says how many potions are missing."""


def draw_holster(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    holster, cards = scene.player.holster, scene.box.cards
    slots = rect.columns(*[FILL] * HOLSTER_SIZE)
    places = [_lay_out(slot, scene, held) for slot, held in zip(slots, holster, strict=False)]
    laid = [(cards[held.card], place.face) for held, place in zip(holster, places, strict=True)]
    unloaded = [each for each, held in zip(laid, holster, strict=True) if not held.loaded]
    for number, slot in enumerate(slots, 1):
        key = ("held", number)
        if number > len(holster):
            draw_empty_slot(canvas, slot, "empty")
            canvas.spot(key, slot, "board")
            continue
        card, face = laid[number - 1]
        sale = preview.prices(scene.sight, scene.front, holster[number - 1].card)[1]
        price: Line = [(f"sell {sale}", "dim")] if sale else ""
        faces.draw_face(canvas, face, card, price, faces.picture_rows([*unloaded, (card, face)]))
        canvas.spot(key, face, "board")
        _draw_potions(canvas, places[number - 1], scene, number)
        if scene.began_with(key):
            canvas.tint(slot, "on raised")
            canvas.put(face.right - 1, face.y, "✓", "bold good chip")
        elif scene.passed_over(key):
            canvas.tint(slot, "faint")


def _missing(scene: Scene, held: Held) -> int:
    return max(0, _NEEDS.get(scene.box.cards[held.card].kind, 0) - len(held.loaded))


def _lay_out(slot: Rect, scene: Scene, held: Held) -> _Place:
    """The rule takes its rows first. With enough left, each potion has two: one for its name."""
    count, missing = len(held.loaded), bool(_missing(scene, held))
    needs = [rows_for([text], faces.text_width(slot)) for text in gists.of_card(scene.box.cards[held.card])]
    room = next((spare for rows in needs if (spare := slot.height - 2 - rows) > 0), 0)
    potions = [2] * count if 2 * count + missing <= room else [1] * min(count, room)
    gap = [1] * (missing and sum(potions) < room)
    face, *below = slot.rows(FILL, *potions, *gap)
    return _Place(face, below[: len(potions)], below[-1] if gap else None)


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
        _draw_edge(canvas, rect.row(-1), scene, held, loads)
        canvas.spot(("tucked", number, position + 1), rect, "board", "row")
    if place.gap:
        missing = _missing(scene, held)
        words = f" load {f'{missing} more' if held.loaded else plural(missing, 'potion')} "
        canvas.line(place.gap, f"╰{words.center(place.gap.width - 2, '╌')}╯", "faint")


def _draw_edge(canvas: Canvas, row: Rect, scene: Scene, item: Held, loads: Sequence[Load]) -> None:
    """The lower edge of one potion, or of several."""
    inside, last = row.inset(1, 0), loads[-1]
    canvas.line(row, f"╰{'─' * inside.width}╯", faces.colour(scene.box.cards[last.card], last))
    if loads[1:]:
        rows = flow([[_brief(scene, item, load)] for load in loads], inside.width, 1)
        words: Line = rows[0] if rows else plural(len(loads), "potion")
    else:
        potion = scene.box.cards[last.card]
        worth = (" a dud", "bold warn") if _is_dud(scene, item, last) else (f" {potion.damage} damage", "")
        words = [faces.label(potion, last), worth]
    canvas.line(inside, first_that_fits([[*spans(words), " "], words], inside.width), align="centre")


def _is_dud(scene: Scene, item: Held, load: Load) -> bool:
    return is_dud(scene.box, scene.box.cards[item.card], load)


def _brief(scene: Scene, item: Held, load: Load) -> Span:
    potion = scene.box.cards[load.card]
    worth = "dud" if _is_dud(scene, item, load) else potion.damage
    return f"{faces.family(potion, load).title()} {worth}", f"bold {faces.colour(potion, load)} chip"
