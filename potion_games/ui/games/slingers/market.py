"""The two lanes of the market under their awnings, and any pile that is spread out in their place."""

from dataclasses import replace

from potion_games.core.words import plural
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.market import scavenge_price
from potion_games.engines.slingers.pieces import LANE_SIZE
from potion_games.ui.canvas import ROOMY, Canvas, SpotKey
from potion_games.ui.drawing.card import draw_empty_slot
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.slingers import faces
from potion_games.ui.games.slingers.scene import Pile, Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, width_of

LISTED_ROWS = 1 + 2 * LANE_SIZE
"""A market of this height is a list, of a line a card."""
_STRIPE = 3
_MOST_SPREAD = 12
"""A longer pile is a list, however much room there is."""
_LISTED_WIDTH = 80


def draw_market(canvas: Canvas, rect: Rect, scene: Scene, cursor: SpotKey) -> None:
    view, listed = scene.view, rect.height <= LISTED_ROWS
    lanes = rect.columns(FILL, FILL) if listed or rect.width >= ROOMY[0] else rect.rows(FILL, FILL)
    potions, items = (lane.row(0) for lane in lanes)
    _draw_awning(canvas, potions, "red")
    _draw_awning(canvas, items, "teal")
    if listed:
        _draw_list(canvas, rect.rows(1, FILL)[1], scene)
    else:
        for lane, counter in enumerate(lanes):
            _draw_lane(canvas, counter, scene, lane)
    _draw_sign(canvas, potions, ("lane", 1), "Potions", f"{view.potions_left} left")
    _draw_sign(canvas, items, ("lane", 2), "Items", f"{view.items_left} left")
    _draw_sign(canvas, items, ("trash",), "Trash", str(len(view.trash)), right=True)
    if scene.box.achievements:
        _draw_sign(canvas, potions, ("feats",), "Feats", "★", right=True)
    if cursor[:1] in (("market",), ("player",)):  # the way between those two doesn't stop at a deck
        for key in ("lane", 1), ("lane", 2):
            canvas.spots[key] = replace(canvas.spots[key], visible=False)


def _draw_list(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    for stall, index in enumerate(scene.view.market):
        row = rect.row(stall)
        if index is None:
            canvas.put(row.x + _STRIPE, row.y, "sold out", "faint")
        else:
            price, lit = _ware_price(scene, index)
            faces.draw_listed(canvas, row, scene.box.cards[index], price, key=str(stall + 1), lit=lit)
        _mark_stall(canvas, row, scene, stall)


def _draw_lane(canvas: Canvas, rect: Rect, scene: Scene, lane: int) -> None:
    cards, wares = scene.box.cards, scene.view.market[lane * LANE_SIZE :][:LANE_SIZE]
    places = list(zip(wares, rect.rows(1, FILL)[1].columns(*[FILL] * LANE_SIZE), strict=True))
    art_rows = faces.picture_rows([(cards[index], place) for index, place in places if index is not None])
    for stall, (index, place) in enumerate(places, lane * LANE_SIZE):
        if index is None:
            draw_empty_slot(canvas, place, "sold out")
        else:
            price, lit = _ware_price(scene, index)
            faces.draw_face(canvas, place, cards[index], price, art_rows, lit=lit)
        canvas.put(place.x, rect.y, f" {stall + 1} ", "bold accent on panel")
        _mark_stall(canvas, place, scene, stall)


def _mark_stall(canvas: Canvas, rect: Rect, scene: Scene, stall: int) -> None:
    key = ("market", stall + 1)
    if scene.passed_over(key):
        canvas.tint(rect, "faint")
    canvas.spot(key, rect, "market")


def _ware_price(scene: Scene, card: int) -> tuple[Line, bool]:
    price = preview.prices(scene.sight, scene.view.turn, card)[0]
    lit = price <= scene.view.pips or not scene.free or scene.begun is not None
    return _price(price, payable=lit), lit


def _price(price: int, *, payable: bool) -> Line:
    return [(plural(price, "pip").ljust(len("0 pips")), "bold yellow")] if payable else [(f"need {price}", "faint")]


def draw_pile(canvas: Canvas, rect: Rect, scene: Scene, pile: Pile, shelf: Shelf) -> None:
    heading, body = rect.rows(1, FILL)
    canvas.fill(heading, "paper", "▄", "line")
    count = (f" {plural(len(pile.cards), 'card')} ", "bold")
    canvas.put(heading.x + 1, heading.y, [(f" {pile.title} ", "bold accent chip"), count])
    cards = [scene.box.cards[index] for index in pile.cards.values()]
    spread = rect.height > LISTED_ROWS and rect.width >= ROOMY[0] and len(cards) <= _MOST_SPREAD
    size = (body.width // (2 * LANE_SIZE), body.height) if spread else (body.width // (body.width // _LISTED_WIDTH), 1)
    for_sale = scene.free and "scavenge" in scene.box.powers(scene.player).abilities and scene.browsing != "deck"
    places = shelf.lay_out(canvas, body, [("pile", position) for position in pile.cards], size)
    art_rows = faces.picture_rows([(cards[index], place) for index, place in places])
    for index, place in places:
        price = scavenge_price(cards[index])
        tag = _price(price, payable=price <= scene.view.pips) if for_sale else ""
        if spread:
            faces.draw_face(canvas, place, cards[index], tag, art_rows)
        else:
            faces.draw_listed(canvas, place, cards[index], tag)
    shelf.draw_more(canvas, heading)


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
