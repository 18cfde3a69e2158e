"""The hand, with copies stacked, and the cards that an effect lays out to choose from."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.valley import art
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.games.valley.tags import colour, item_tags, tag
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, wrap

_SLIMMEST, _SLIM, _TITLED, _READABLE, _WIDEST = 5, 7, 12, 14, 20
"""The widths of a card."""
_SHORTEST = 4


def draw_hand(canvas: Canvas, rect: Rect, scene: Scene, shelf: Shelf, *, ticked: Sequence[int | None]) -> None:
    """`ticked` are the cards that Enter would spend. While cards are chosen for a recipe, the rest are dimmed."""
    usable = {placing.card for _, placing in scene.aiming.ways} if scene.aiming else scene.cards.keys()
    label, rect = rect.columns(5, FILL)
    if not scene.player.hand_size:
        canvas.line(rect.centred(rect.width, 1), "No cards in hand", "faint", "centre")
    elif not scene.hand_shown:
        _draw_backs(canvas, rect, scene)
    cards = list(scene.cards)
    keys: list[SpotKey] = [("card", card + 1) for card in cards]
    for index, place in _lay_out(canvas, rect, scene, shelf, keys):
        card = cards[index]
        draw_item(canvas, place, scene, card)
        foot = place.row(-1).inset(1, 0)
        if scene.cards[card] > 1:
            canvas.line(foot, f"×{scene.cards[card]}", "bold", "right")
        elif card in scene.fresh:
            canvas.line(foot, "new", "bold accent", "right")
        if card not in usable:
            canvas.tint(place, "faint")
        if card in ticked:
            canvas.put(foot.x, foot.y, "✓" * ticked.count(card), "bold good chip")
    shelf.draw_more(canvas, rect.row(-1))
    _draw_label(canvas, label, scene)


def draw_offer(canvas: Canvas, rect: Rect, scene: Scene, shelf: Shelf, cards: Sequence[int]) -> None:
    foraging = scene.task is not None and scene.task.verb == "keep"
    inside = canvas.box(rect, [("From the Item Deck" if foraging else "From the discard pile", "bold hint")], "hint")
    keys: list[SpotKey] = [("offer", card + 1) for card in cards]
    for index, place in _lay_out(canvas, inside, scene, shelf, keys):
        draw_item(canvas, place, scene, cards[index])
    shelf.draw_more(canvas, rect.row(0).inset(1, 0))


def _lay_out(canvas: Canvas, rect: Rect, scene: Scene, shelf: Shelf, keys: list[SpotKey]) -> list[tuple[int, Rect]]:
    size = _card_size(rect, len(keys))
    places = shelf.lay_out(canvas, rect, keys, size, mark="frame")
    specials = [not scene.box.items[key[1] - 1].attributes for key in keys]
    if size[0] >= _TITLED or len(places) < len(keys):
        return places
    # In a row of slim cards an Ingredient needs only its tags, so the Specials get the room for their names.
    ingredients = specials.count(False)
    slim = _SLIM if ingredients * _SLIM + sum(specials) * (_TITLED - 1) <= rect.width else _SLIMMEST
    wide = min(_TITLED - 1, (rect.width - ingredients * slim) // max(1, sum(specials)))
    columns = rect.columns(*(wide if special else slim for special in specials))
    for key, column in zip(keys, columns, strict=True):
        canvas.spots[key] = replace(canvas.spots[key], rect=column)
    return list(enumerate(columns))


def _card_size(rect: Rect, count: int) -> tuple[int, int]:
    """More rows before narrower cards, and narrower cards before scrolling."""
    count = max(1, count)
    rows = max(1, min(rect.height // _SHORTEST, ceil(count / (rect.width // _READABLE))))
    width = rect.width // ceil(count / rows)
    if width < (_SLIMMEST if rows == 1 else _TITLED):
        width = _SLIM if rows == 1 and rect.width < 100 else _READABLE
    return min(width, _WIDEST if rect.height > _SHORTEST else _READABLE + 1), rect.height // rows


def _draw_label(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    size, limit = scene.player.hand_size, scene.player.hand_limit
    full = limit is not None and size >= limit
    lines: list[Line] = [[(" Hand", f"bold {SEATS[scene.front]}")], [(str(size), "bold warn" if full else "bold")]]
    if limit is not None:
        lines.append([("full", "bold warn")] if full else [(f"/{limit}", "dim")])
    canvas.paragraphs(rect.centred(rect.width, 3), lines, align="centre")
    canvas.spot(("hand",), rect.centred(rect.width, 3), "hand", "row")


def _draw_backs(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    width = max(_SLIMMEST, min(rect.height + 3, rect.width // scene.player.hand_size))
    for index in range(min(scene.player.hand_size, rect.width // width)):
        inside = canvas.box(Rect(rect.x + index * width, rect.y, width, rect.height))
        canvas.fill(inside, "paper", "░", "line")
        canvas.line(inside.centred(1, 1), "♣", "green")


def draw_item(canvas: Canvas, rect: Rect, scene: Scene, card: int) -> None:
    """A slim card has room for its attributes alone. A bigger one adds its name, then its text, then its picture."""
    box, item = scene.box, scene.box.items[card]
    ink = "line" if item.attributes else "teal" if item.equip else "yellow"
    sign = "◈" if item.equip else "✦" if item.tasks else ""
    titled = rect.width >= _TITLED
    if titled:
        inside = canvas.box(rect, [(item.name, "bold" if item.attributes else f"bold {ink}")], ink)
    else:
        inside = canvas.box(rect, ink=ink)
        canvas.line(rect.inset(1, 0), sign, "yellow" if item.attributes else ink, "centre")
    if not titled and not item.attributes:
        for row, word in enumerate(item.name.split()[: inside.height]):
            canvas.line(inside.row(row), word[: inside.width], f"bold {ink}", "centre")
    elif not titled:
        for row, attribute in enumerate(item.attributes):
            canvas.line(inside.row(row), [tag(box, attribute)], align="centre")
    else:
        _draw_face(canvas, inside, scene, card)


def _draw_face(canvas: Canvas, inside: Rect, scene: Scene, card: int) -> None:
    box, item = scene.box, scene.box.items[card]
    if item.attributes:
        picture: Sequence[str] = art.SPRIGS[card % len(art.SPRIGS)]
        ink = colour(box, item.attributes[0])
    else:
        picture, ink = (art.GEAR, "teal") if item.equip else (art.STARS, "yellow")
    text_rows = len(wrap(item.brief, inside.width)) if item.brief else 0
    if inside.height >= len(picture) + bool(item.attributes) + text_rows:
        top, inside = inside.rows(len(picture), FILL)
        canvas.art(top.centred(len(picture[0]), 1).x, top.y, picture, ink)
    if item.attributes:
        row, inside = inside.rows(1, FILL)
        canvas.line(row, item_tags(box, card), align="centre")
    if item.tasks:
        text = (
            item.text
            if inside.height >= len(wrap(item.text, inside.width))
            else item.brief[:1].upper() + item.brief[1:]
        )
        canvas.paragraphs(inside, [text], "", "centre")
    elif inside.height >= len(wrap(item.flavour, inside.width)):
        canvas.paragraphs(inside, [item.flavour], "italic faint", "centre")
