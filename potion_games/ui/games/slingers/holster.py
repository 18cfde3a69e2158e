"""One player's own things: the character, the holster with its loaded potions, the deck and the pips."""

from potion_games.engines.slingers import preview
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, TURN_PIPS, VESSEL_NEEDS, Held
from potion_games.engines.slingers.shots import is_dud
from potion_games.engines.slingers.vocabulary import ARTIFACT, VESSEL
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.card import draw_empty_slot, gauge
from potion_games.ui.games.slingers import art, faces
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, joined, spans, width_of, wrap

_NEEDS = {VESSEL: VESSEL_NEEDS, ARTIFACT: 1}
_MOST_PIPS_SHOWN = 14


def draw_board(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    belt, body = rect.rows(1, FILL)
    width = body.width // (HOLSTER_SIZE + 2)
    character, *places, deck = body.columns(FILL, *[width] * HOLSTER_SIZE, FILL)
    for place, slot in enumerate(places, 1):
        if place <= len(scene.player.holster):
            _draw_held(canvas, slot, scene, place)
        else:
            draw_empty_slot(canvas, slot, "empty")
            canvas.spot(("held", place), slot, "board")
    _draw_character(canvas, character, scene)
    _draw_deck(canvas, deck, scene)
    _draw_belt(canvas, belt, scene, deck.width - 1)


def _draw_belt(canvas: Canvas, row: Rect, scene: Scene, purse: int) -> None:
    view, seat = scene.view, scene.front
    canvas.fill(row, "paper", "═", "brown")
    title: list[Span] = [(f" {view.names[seat]}'s holster ", f"bold {SEATS[seat]} chip")]
    if scene.visiting is not None:
        title.append((" just looking ", "bold warn"))
    elif seat == view.turn and view.tally.named:
        title.append((f" named {view.tally.named.title()} ", "bold"))
    canvas.put(row.x + 1, row.y, title)
    if seat == view.turn and not view.result:
        pips = gauge(
            min(view.pips, _MOST_PIPS_SHOWN), min(max(TURN_PIPS, view.pips), _MOST_PIPS_SHOWN), "yellow", None, "●○"
        )
        canvas.line(row, [" ", *pips, (f" {view.pips} pips ", "bold yellow")], align="right")
        canvas.spot(("pips",), Rect(row.right - min(purse, 14), row.y, min(purse, 14), 1), "board", "row")


def _draw_held(canvas: Canvas, slot: Rect, scene: Scene, place: int) -> None:
    held, key = scene.player.holster[place - 1], ("held", place)
    card = scene.box.cards[held.card]
    tucks = min(max(_NEEDS.get(card.kind, 0), len(held.loaded)), slot.height // 3)
    face = Rect(slot.x, slot.y, slot.width, slot.height - tucks)
    sale = preview.prices(scene.sight, scene.front, held.card)[1]
    tag = f" sell {sale} " if face.width > faces.WIDE + 1 else f"sell {sale}"
    faces.draw_face(canvas, face, card, [(tag, "dim")] if sale else "")
    canvas.spot(key, face, "board")
    for index in range(tucks):
        _draw_tucked(canvas, slot.row(face.height + index), scene, place, index, last=index == tucks - 1)
    if scene.began_with(key):
        canvas.tint(slot, "on raised")
        canvas.put(face.right - 2, face.y, "✓", "bold good chip")
    elif scene.passed_over(key):
        canvas.tint(slot, "faint")


def _draw_tucked(canvas: Canvas, row: Rect, scene: Scene, place: int, index: int, *, last: bool) -> None:
    """The edge of a potion that shows from under its item. The last edge stands for all the rest."""
    held, inside = scene.player.holster[place - 1], row.inset(1, 0)
    if index >= len(held.loaded):
        canvas.line(row, f"╰{' potion '.center(inside.width, '╌')}╯", "line")
        return
    load, potion = held.loaded[index], scene.box.cards[held.loaded[index].card]
    canvas.line(row, f"╰{'─' * inside.width}╯", faces.colour(potion, load))
    rest = range(index, len(held.loaded) if last else index + 1)
    line: Line = joined([_token(scene, held, each) for each in rest], " ")
    if len(rest) == 1:
        name = faces.listed_name(potion, inside.width - 3)
        line = [*spans(line), (" dud", "bold warn") if _is_dud(scene, held, index) else (f" {name}", "")]
    elif width_of(line) > inside.width:
        line = [faces.letter(scene.box.cards[each.card], each) for each in held.loaded[index:]]
    canvas.line(inside, [*spans(line), " " * (width_of(line) < inside.width)])
    canvas.spot(("tucked", place, index + 1), row, "board", "row")


def _is_dud(scene: Scene, held: Held, index: int) -> bool:
    return is_dud(scene.box, scene.box.cards[held.card], held.loaded[index])


def _token(scene: Scene, held: Held, index: int) -> list[Span]:
    potion, load = scene.box.cards[held.loaded[index].card], held.loaded[index]
    letter, ink = faces.letter(potion, load)
    return [(f"{letter}×", ink) if _is_dud(scene, held, index) else faces.token(potion, load)]


def _draw_character(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    player, progress = scene.player, preview.flip_progress(scene.sight, scene.front)
    assert player.character is not None
    assert progress is not None
    who, ink = scene.box.characters[player.character], SEATS[scene.front]
    inside = canvas.box(rect, [(who.name, f"bold {ink}")], ink, frame="square")
    canvas.spot(("character",), rect, "board")
    body, meter = inside.inset(int(rect.width > 22), 0).rows(FILL, 1)
    text = who.flipped_text if player.flipped else who.front_text
    needed = len(wrap(text, body.width))
    face = art.portrait(who, 5 if body.height - needed >= 5 else min(3, body.height))
    art.draw_picture(canvas, body, face, ink)
    if (words := body.rows(len(face), FILL)[1] if face else body).height > 1:
        canvas.paragraphs(words, [text], align="centre")
    if progress.flipped:
        canvas.line(meter, "✦ flipped ✦", "bold accent", "centre")
    elif scene.free and scene.moves("flip"):
        canvas.line(meter, " f: flip! ", "bold good chip", "centre")
    else:
        count = f"{progress.have}/{progress.need}"
        bar = gauge(progress.have, progress.need, "accent", min(progress.need, meter.width - len(count) - 6), "■·")
        canvas.line(meter, [("flip ", "dim"), *bar, (f" {count}", "dim")], align="centre")


def _draw_deck(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    """The cards that would fill the holster next are bright."""
    deck, cards = scene.player.deck, scene.box.cards
    inside = canvas.box(rect, f"Deck {len(deck)}", note="in order", frame="square").inset(int(rect.width > 22), 0)
    canvas.spot(("deck",), rect, "board")
    if not deck:
        canvas.line(inside.centred(inside.width, 1), "empty", "faint", "centre")
    for row, index in enumerate(deck[: inside.height]):
        ink = "" if row < HOLSTER_SIZE - len(scene.player.holster) else "dim"
        canvas.line(
            inside.row(row),
            [faces.letter(cards[index]), (f" {faces.listed_name(cards[index], inside.width - 2)}", ink)],
        )
    if len(deck) > inside.height:
        canvas.line(rect.row(-1).inset(1, 0), f" +{len(deck) - inside.height} more ", "dim", "right")
