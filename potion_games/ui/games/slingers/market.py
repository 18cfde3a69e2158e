"""The two stalls of the market under their awnings, and any pile that is spread out in their place."""

from dataclasses import replace

from potion_games.engines.slingers import preview
from potion_games.engines.slingers.market import scavenge_price
from potion_games.engines.slingers.pieces import LANE_SIZE
from potion_games.ui.canvas import ROOMY, Canvas, SpotKey
from potion_games.ui.drawing.card import draw_empty_slot
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.slingers import faces
from potion_games.ui.games.slingers.scene import Pile, Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, width_of

_STRIPE = 3
_STACKED_ROWS = 13
"""A narrow market with this many rows has one lane above the other."""
_LEAST_CARD_ROWS = 4
_LISTED_WIDTH = 26


def draw_market(canvas: Canvas, rect: Rect, scene: Scene, cursor: SpotKey) -> None:
    view, stacked = scene.view, rect.width < ROOMY[0] and rect.height >= _STACKED_ROWS
    lanes = rect.rows(FILL, FILL) if stacked else rect.columns(FILL, FILL, gap=2 if rect.width < ROOMY[0] else 0)
    for lane, stall in enumerate(lanes):
        counter = stall.rows(1, FILL)[1]
        for offset, place in enumerate(counter.columns(*[FILL] * LANE_SIZE)):
            _draw_ware(canvas, place, scene, lane * LANE_SIZE + offset + 1)
    potions, items = (stall.row(0) for stall in lanes)
    _draw_awning(canvas, potions, "red")
    _draw_awning(canvas, items, "teal")
    _draw_sign(canvas, potions, ("lane", 1), "Potions", f"{view.potions_left} left")
    _draw_sign(canvas, items, ("lane", 2), "Items", f"{view.items_left} left")
    _draw_sign(canvas, items, ("trash",), "Trash", str(len(view.trash)), right=True)
    if scene.box.achievements:
        _draw_sign(canvas, potions, ("feats",), "Feats", "★", right=True)
    if cursor[:1] in (("market",), ("player",)):  # the way between those two doesn't stop at a deck
        for key in ("lane", 1), ("lane", 2):
            canvas.spots[key] = replace(canvas.spots[key], visible=False)


def draw_pile(canvas: Canvas, rect: Rect, scene: Scene, pile: Pile, shelf: Shelf) -> None:
    """As cards if they all fit, and otherwise as a list."""
    heading, body = rect.rows(1, FILL)
    canvas.fill(heading, "paper", "▄", "line")
    canvas.put(heading.x + 1, heading.y, [(f" {pile.title} ", "bold accent chip"), (f" {len(pile.cards)} ", "bold")])
    positions, across = list(pile.cards), 2 * LANE_SIZE
    height = body.height // max(1, -(-len(positions) // across))
    as_cards = height >= _LEAST_CARD_ROWS
    size = (body.width // across, height) if as_cards else (body.width // (body.width // _LISTED_WIDTH), 1)
    for_sale = scene.free and "scavenge" in scene.box.powers(scene.player).abilities and scene.browsing != "deck"
    for index, place in shelf.lay_out(canvas, body, [("pile", position) for position in positions], size):
        card = scene.box.cards[pile.cards[positions[index]]]
        tag = [_price(scavenge_price(card), scene.view.pips)] if for_sale else []
        if as_cards:
            faces.draw_face(canvas, place, card, tag)
        else:
            line: Line = [(f"{positions[index]:>2} ", "faint"), faces.token(card), f" {card.name}"]
            canvas.put(place.x + 1, place.y, line, width=place.width - 2 - width_of(tag))
            canvas.line(place.inset(1, 0), tag, align="right")
    shelf.draw_more(canvas, heading)


def _price(price: int, pips: int) -> Span:
    return (f" {price}● ", "bold yellow") if price <= pips else (f" {price}○ ", "faint")


def _draw_ware(canvas: Canvas, rect: Rect, scene: Scene, place: int) -> None:
    view, key = scene.view, ("market", place)
    if (index := view.market[place - 1]) is None:
        draw_empty_slot(canvas, rect, "sold out")
    else:
        price = preview.prices(scene.sight, view.turn, index)[0]
        shopping = scene.free and not scene.begun
        lit = price <= view.pips or not shopping
        faces.draw_face(canvas, rect, scene.box.cards[index], [_price(price, price if lit else 0)], lit=lit)
    if scene.passed_over(key):
        canvas.tint(rect, "faint")
    canvas.spot(key, rect, "market")


def _draw_awning(canvas: Canvas, row: Rect, ink: str) -> None:
    for stripe, x in enumerate(range(row.x, row.right, _STRIPE)):
        glyph, cloth = ("▀", "white") if stripe % 2 else ("█", ink)
        canvas.put(x, row.y, glyph * min(_STRIPE, row.right - x), f"{cloth} fill")


def _draw_sign(canvas: Canvas, row: Rect, key: SpotKey, name: str, count: str, *, right: bool = False) -> None:
    line: Line = [(f" {name} ", "bold"), (f"{count} ", "dim")]
    width = width_of(line)
    rect = Rect(row.right - _STRIPE - width if right else row.x + _STRIPE, row.y, width, 1)
    canvas.line(rect, line)
    canvas.spot(key, rect, "signs")
