"""The two lanes of the market under their awnings, and any pile that is spread out in their place."""

from dataclasses import replace

from potion_games.core.words import plural
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.market import scavenge_price
from potion_games.engines.slingers.pieces import LANE_SIZE
from potion_games.ui.canvas import ROOMY, Canvas, SpotKey
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.slingers import faces, pieces, price_list, scenery
from potion_games.ui.games.slingers.scene import Pile, Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Line, width_of

LISTED_ROWS = 1 + 2 * LANE_SIZE
"""A market of this height is a list, of a line a card."""
_STRIPE = 3
_MOST_SPREAD = 12
"""A longer pile is a list, however much room there is."""
_LISTED_WIDTH = 80
_MOST_DISPLAY_ROWS = 10
_PLACARD_ROWS = 5


def draw_market(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    view, listed = scene.view, rect.height <= LISTED_ROWS
    lanes = rect.columns(FILL, FILL) if listed or rect.width >= ROOMY[0] else rect.rows(FILL, FILL)
    potions, items = (lane.row(0) for lane in lanes)
    for hue, counter in zip(scenery.AWNINGS, lanes, strict=True):
        _draw_stall(canvas, counter.row(0) if listed else counter, hue, LANE_SIZE)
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


def pass_over_decks(canvas: Canvas, cursor: SpotKey) -> None:
    """The way between the market and the players doesn't stop at a deck."""
    if cursor[:1] in (("market",), ("player",)):
        for key in ("lane", 1), ("lane", 2):
            canvas.spots[key] = replace(canvas.spots[key], visible=False)


def _draw_list(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    cards = scene.box.cards
    columns = price_list.columns_for([cards[index] for index in scene.view.market if index is not None])
    for stall, index in enumerate(scene.view.market):
        row = rect.row(stall)
        if index is None:
            canvas.put(row.x + _STRIPE, row.y, "sold out", "faint")
        else:
            price, lit = _ware_price(scene, index)
            price_list.draw_line(canvas, row, columns, cards[index], price, key=str(stall + 1), lit=lit)
        _mark_stall(canvas, row, row, scene, stall)


def _display_rows(stall: Rect) -> int:
    """Those above the counter's front, the awning's included. The rest hold the placards of most cards."""
    return max(1, min(_MOST_DISPLAY_ROWS, stall.height - _PLACARD_ROWS))


def _placard(place: Rect, card: Card | None) -> Rect:
    """A wordy card's is taller, and hides the foot of its picture. The first row of a place is the awning's."""
    rect = place.inset(1, 0) if place.width > 30 else place
    rows = max(place.height - _display_rows(place), faces.rows_needed(card, rect) if card else 0)
    return rect.rows(FILL, min(rows, place.height - 1))[1]


def _draw_ware(canvas: Canvas, place: Rect, card: Card, price: Line, *, lit: bool = True, offered: bool = True) -> Rect:
    """Returns its placard."""
    if faces.holds_picture(canvas, placard := place.rows(1, FILL)[1]):
        rows = faces.picture_rows(placard.height - faces.rows_needed(card, placard))
        faces.draw_face(canvas, placard, card, price, lit=lit, above=rows)
        pieces.draw_card(canvas, placard.inset()._replace(height=rows), card, "small", lit=offered)
        return placard
    placard = _placard(place, card)
    display = Rect(place.x, place.y + 1, place.width, placard.y - place.y - 1)
    rows = _display_rows(place) - 1
    pieces.draw_card(canvas, display, card, pieces.card_size(rows), lit=offered, lift=int(display.height == rows))
    faces.draw_face(canvas, placard, card, price, lit=lit)
    return placard


def _draw_lane(canvas: Canvas, rect: Rect, scene: Scene, lane: int) -> None:
    for stall, place in enumerate(rect.columns(*[FILL] * LANE_SIZE), lane * LANE_SIZE):
        whole = place.rows(1, FILL)[1]
        if (index := scene.view.market[stall]) is None:
            placard = whole if faces.holds_picture(canvas, whole) else _placard(place, None)
            faces.draw_empty(canvas, placard, "sold out")
        else:
            price, lit = _ware_price(scene, index)
            offered = not scene.passed_over(("market", stall + 1))
            placard = _draw_ware(canvas, place, scene.box.cards[index], price, lit=lit, offered=offered)
        if placard == whole:
            canvas.put(placard.x, placard.y + 1, str(stall + 1), "bold accent")
        else:
            canvas.put(placard.x, placard.y - 1, f" {stall + 1} ", "bold accent on panel")
        _mark_stall(canvas, placard, whole, scene, stall)


def _mark_stall(canvas: Canvas, rect: Rect, reach: Rect, scene: Scene, stall: int) -> None:
    key = ("market", stall + 1)
    if scene.passed_over(key):
        canvas.tint(rect, "faint")
    canvas.spot(key, rect, "market", reach=reach)


def _ware_price(scene: Scene, card: int) -> tuple[Line, bool]:
    price = preview.prices(scene.sight, scene.view.turn, card)[0]
    lit = price <= scene.view.pips or not scene.free or scene.begun is not None
    return _price(price, payable=lit), lit


def _price(price: int, *, payable: bool) -> Line:
    return [(plural(price, "pip").ljust(len("0 pips")), "bold yellow")] if payable else [(f"costs {price}", "dim")]


def draw_pile(canvas: Canvas, rect: Rect, scene: Scene, pile: Pile, shelf: Shelf) -> None:
    heading, body = rect.rows(1, FILL)
    cards = [scene.box.cards[index] for index in pile.cards.values()]
    spread = rect.height > LISTED_ROWS and rect.width >= ROOMY[0] and len(cards) <= _MOST_SPREAD
    _draw_stall(canvas, rect if spread else heading, "purple", 2 * LANE_SIZE)
    count = (f" {plural(len(pile.cards), 'card')} ", "bold")
    faces.draw_label(canvas, heading.inset(1, 0), [(f" {pile.title} ", "bold accent chip"), count])
    size = (body.width // (2 * LANE_SIZE), body.height) if spread else (body.width // (body.width // _LISTED_WIDTH), 1)
    for_sale = scene.free and "scavenge" in scene.box.powers(scene.player).abilities and scene.browsing != "deck"
    keys = [("pile", position) for position in pile.cards]
    places, columns = shelf.lay_out(canvas, body, keys, size), price_list.columns_for(cards)
    for index, place in places:
        price = scavenge_price(cards[index])
        tag = _price(price, payable=price <= scene.view.pips) if for_sale else ""
        if spread:
            placard = _draw_ware(canvas, rect._replace(x=place.x, width=place.width), cards[index], tag)
            canvas.spot(keys[index], placard, "market", reach=place)
        else:
            price_list.draw_line(canvas, place, columns, cards[index], tag)
    if len(places) < len(keys):
        canvas.fill(heading.columns(FILL, len(" ▲ 99  ▼ 99 "))[1])
        shelf.draw_more(canvas, heading)


def _draw_stall(canvas: Canvas, rect: Rect, hue: str, places: int) -> None:
    """Over a list, over cards that hold their own pictures, or in plain glyphs, it is only an awning."""
    if canvas.painted and (rect.height == 1 or faces.holds_picture(canvas, rect.rows(1, FILL)[1])):
        paint(canvas, scenery.awning(rect.width, hue), rect.x, rect.y)
        return
    if canvas.painted:
        paint(canvas, scenery.stall(rect.width, rect.height, _display_rows(rect), hue, places), rect.x, rect.y)
        return
    for stripe, x in enumerate(range(rect.x, rect.right, _STRIPE)):
        glyph, cloth = ("▀", "white") if stripe % 2 else ("█", hue)
        canvas.put(x, rect.y, glyph * min(_STRIPE, rect.right - x), f"{cloth} fill")


def _draw_sign(canvas: Canvas, row: Rect, key: SpotKey, name: str, count: str, *, right: bool = False) -> None:
    line: Line = [(f" {name} ", "bold"), (f"{count} ", "dim")]
    width = width_of(line)
    rect = Rect(row.right - _STRIPE - width if right else row.x + _STRIPE, row.y, width, 1)
    faces.draw_label(canvas, rect, line)
    canvas.spot(key, rect, "signs")
