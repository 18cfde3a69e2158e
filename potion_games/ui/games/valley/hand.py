"""The hand, with copies stacked, or in its place the cards that an effect lays out to choose from."""

from collections.abc import Sequence
from functools import partial

from potion_games.core.words import plural
from potion_games.ui.canvas import Canvas, Mark, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.games.valley.furniture import BENCH, Marked, draw_rule
from potion_games.ui.games.valley.item_cards import CardLook, draw_item_card
from potion_games.ui.games.valley.item_faces import Face, draw_item_line, shared_indent
from potion_games.ui.games.valley.packets import draw_packet
from potion_games.ui.games.valley.pictures import SPRITES, card_back
from potion_games.ui.games.valley.scene import HAND_SPOT, Scene
from potion_games.ui.games.valley.scroller import Scroller
from potion_games.ui.games.valley.spread import Form, Spread
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint, paint_centred
from potion_games.ui.stills import Stills
from potion_games.ui.text import Line, width_of

_SLIMMEST_BACK = 5
_MARKS: dict[Form, Mark] = {Form.CARDS: "frame", Form.PACKETS: "pointers", Form.LINES: "sides"}


def faces(scene: Scene) -> tuple[Face, ...]:
    items = scene.box.items
    if offer := scene.offered("offer"):
        return tuple(Face(card, items[card].text) for card in offer)
    return tuple(Face(card, items[card].text, copies, card in scene.fresh) for card, copies in scene.cards.items())


def draw_hand(
    canvas: Canvas,
    area: Rect,
    scene: Scene,
    spread: Spread,
    scroller: Scroller,
    marked: Marked,
    stills: Stills,
    *,
    ticked: Sequence[int | None],
) -> None:
    """`ticked` are the cards that Enter would spend. While cards are chosen for a recipe, the rest are dimmed."""
    (heading, rect), box, offering = area.rows(1, FILL), scene.box, bool(scene.offered("offer"))
    keys: list[SpotKey] = [("offer" if offering else "card", face.card + 1) for face in spread.faces]
    shown = scroller.lay_out(canvas, rect, dict(zip(keys, spread.places, strict=True)), _MARKS[spread.form])
    drawn = [(face, shown[key]) for key, face in zip(keys, spread.faces, strict=True) if key in shown]
    narrowest, listed = min((place.width for place in spread.places), default=0), spread.form is Form.LINES
    if canvas.painted:
        canvas.fill(rect, "panel" if listed and spread.faces else BENCH)
    for key, (face, place) in zip(shown, drawn, strict=True):
        dimmed = scene.aiming is not None and all(placing.card != face.card for _, placing in scene.aiming.ways)
        ticks = 0 if offering else ticked.count(face.card)
        if spread.form is Form.CARDS:
            look = CardLook(narrowest, marked(key), dimmed)
            stills.draw(canvas, place, partial(draw_item_card, canvas, place, box, face, look), (face, look))
        elif spread.form is Form.PACKETS:
            draw_packet(canvas, place, box, face, lit=marked(key), dimmed=dimmed, ticks=ticks)
        else:
            column = [(each, rect) for each, rect in drawn if (rect.x, rect.width) == (place.x, place.width)]
            draw_item_line(canvas, place, box, face, shared_indent(box, column))
        if dimmed and (listed or not canvas.painted):
            canvas.tint(place, "faint")
        if ticks and listed:
            canvas.put(place.x, place.y, "✓", "bold good")
        elif ticks and spread.form is Form.CARDS:
            canvas.put(place.x + 1, place.bottom - 1, "✓" * ticks, "bold good chip")
    if spread.form is Form.CARDS and canvas.painted:
        _draw_tools(canvas, rect, min(place.x for place in spread.places))
    if not spread.faces:
        _draw_backs(canvas, rect, scene.player.hand_size)
    draw_rule(canvas, heading)
    _draw_title(canvas, heading, scene, offering)
    scroller.draw_more(canvas, heading._replace(width=_draw_piles(canvas, heading, scene) - heading.x))


def _draw_tools(canvas: Canvas, rect: Rect, margin: int) -> None:
    """On the ends of the bench, where the cards leave them bare."""
    for name, x in (("candle", rect.x), ("mortar", rect.right - margin)):
        if (tool := SPRITES(name)).width < margin:
            paint_centred(canvas, tool, rect._replace(x=x, width=margin))


def _draw_title(canvas: Canvas, row: Rect, scene: Scene, offering: bool) -> None:
    if offering:
        foraging = scene.task is not None and scene.task.verb == "keep"
        canvas.put(row.x + 1, row.y, f" From the {'Item Deck' if foraging else 'discard pile'} ", "bold hint")
        return
    size, limit = scene.player.hand_size, scene.player.hand_limit
    count: Line = [(plural(size, "card"), "dim")]
    if limit is not None:
        count = [(f"{size} cards, full", "bold warn")] if size >= limit else [(f"{size} of {limit} cards", "dim")]
    end = canvas.put(row.x + 1, row.y, [(" Hand ", f"bold {SEATS[scene.front]}"), *count, " "])
    canvas.spot(HAND_SPOT, Rect(row.x + 1, row.y, end - row.x - 1, 1), "piles")


def _draw_piles(canvas: Canvas, row: Rect, scene: Scene) -> int:
    """Returns the column at which they begin."""
    view = scene.view
    discards = (view.discarded, view.destroyed, view.abandoned_potions, view.destroyed_potions)
    piles: dict[str, Line] = {
        "items": [(" Item Deck ", "dim"), f"{view.item_deck} "],
        "potions": [(" Potion Deck ", "dim"), f"{view.potion_deck} "],
        "discards": [(" Discards ", "dim"), f"{sum(map(len, discards))} "],
    }
    x = start = row.right - 1 - sum(map(width_of, piles.values()))
    for word, pile in piles.items():
        canvas.spot(("pile", word), Rect(x, row.y, width_of(pile), 1), "piles")
        x = canvas.put(x, row.y, pile)
    return start


def _draw_backs(canvas: Canvas, rect: Rect, count: int) -> None:
    if not count:
        canvas.line(rect.centred(rect.width, 1), "No cards in hand", "faint", "centre")
        return
    width = max(_SLIMMEST_BACK, min(rect.height + 3, rect.width // count))
    count = min(count, rect.width // width)
    for x in range(left := rect.x + (rect.width - count * width) // 2, left + count * width, width):
        if canvas.painted:
            paint(canvas, card_back(width - 1, 2 * rect.height - 2), x, rect.y, down=1)
            continue
        inside = canvas.box(Rect(x, rect.y, width, rect.height))
        canvas.fill(inside, "paper", "░", "line")
        canvas.line(inside.centred(1, 1), "♣", "green")
