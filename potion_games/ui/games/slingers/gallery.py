"""Picking characters: all of them in a gallery, and both sides of the one under the cursor."""

from potion_games.engines.slingers.cards import Character
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.card import gauge
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.fit import rows_for
from potion_games.ui.games.slingers import art, faces, pieces, scenery
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Line, Span

_ACROSS = 4
_STARS = 4
_CARD_ROWS = 9
_MOST_TILE_ROWS = 16
_TILE_WORDS = 14
"""The least width of the placard beside a portrait."""


def draw_gallery(canvas: Canvas, area: Rect, scene: Scene, shelf: Shelf, cursor: SpotKey) -> None:
    characters = scene.box.characters
    height = 3 if area.height < 25 or area.width < 112 else min(_MOST_TILE_ROWS, (area.height - _CARD_ROWS) // 2)
    gallery, detail = area.rows(2 * height, FILL)
    keys = [("pick", who.id) for who in characters]
    if canvas.painted and height > 3:
        above, below = gallery.rows(FILL, FILL)
        paint(canvas, scenery.square(above.width, height), above.x, above.y)
        for hue, half in zip(scenery.AWNINGS, below.columns(FILL, FILL), strict=True):
            paint(canvas, scenery.stall(half.width, height, height, hue, 4), half.x, half.y)
    tiles = shelf.lay_out(canvas, gallery, keys, (gallery.width // _ACROSS, height))
    for index, rect in tiles:
        canvas.spot(keys[index], _draw_tile(canvas, rect, scene, index), "market", reach=rect)
    if len(tiles) < len(keys):
        canvas.fill(gallery.row(-1).columns(FILL, len(" ▲ 9  ▼ 9 "))[1])
        shelf.draw_more(canvas, gallery.row(-1))
    index = keys.index(cursor) if cursor in keys else 0
    if height > 3:
        _draw_cards(canvas, detail.centred(160, _CARD_ROWS), scene, index)
    else:
        _draw_sides(canvas, detail.rows(min(detail.height, 15), FILL)[0], characters[index], _ink(index))


def _ink(index: int) -> str:
    return SEATS[index % len(SEATS)]


def _stars(who: Character) -> list[Span]:
    return gauge(who.stars, max(_STARS, who.stars), "yellow", glyphs="★☆")


def _draw_tile(canvas: Canvas, rect: Rect, scene: Scene, index: int) -> Rect:
    """Returns its placard."""
    who, ink = scene.box.characters[index], _ink(index)
    owners = [seat for seat, player in enumerate(scene.view.players) if player.character == index]
    words: list[Line] = [[*_stars(who), f" {who.playstyle}"]]
    if rect.height > 3:
        width = min(art.PORTRAIT_WIDTHS["large"] + 2, rect.width - _TILE_WORDS)
        figure, beside = rect.centred(width + 20, rect.height).columns(width, FILL)
        pieces.draw_portrait(canvas, figure, who, ink, faded=bool(owners))
        rect, words = beside.rows(FILL, 5)[1], [_stars(who), who.playstyle, [(who.proficiency, "dim")]]
    canvas.paragraphs(faces.draw_placard(canvas, rect, [(who.name, f"bold {ink}")]), words, align="centre")
    for seat in owners:
        canvas.tint(rect, "faint")
        canvas.line(rect.row(-1).inset(1, 0), f" {scene.view.names[seat]} ", f"bold {SEATS[seat]} chip", "right")
    return rect


def _draw_sides(canvas: Canvas, rect: Rect, who: Character, ink: str) -> None:
    """One figure, with the words of both sides beside it. A wordy back takes room from the front and the figure."""
    before: list[Line] = [who.front_text, "", [("To flip: ", "bold accent"), who.flip_text]]
    after: list[Line] = [who.back_text]
    if who.item:
        after.append([(f"{who.item.name}: ", "bold teal"), who.item.text])
    for widths in (rect.width // 4, FILL), (18, 22), (14, 21):
        figure, front, back = rect.columns(*widths, FILL)
        if rows_for(after, back.width - 4) <= back.height - 2:
            break
    place, words = figure.rows(min(9, figure.height - 2), FILL)
    if canvas.painted:
        paint(canvas, scenery.alcove(place.width, place.height, ink), place.x, place.y)
    pieces.draw_portrait(canvas, place, who, ink)
    canvas.paragraphs(words, [[(who.name, f"bold {ink}")], [(who.proficiency, "dim")]], align="centre")
    canvas.paragraphs(canvas.box(front, "Front", ink, frame="square").inset(1, 0), before)
    canvas.paragraphs(canvas.box(back, "Back", ink, "adds to the front", "square").inset(1, 0), after)


def _draw_cards(canvas: Canvas, rect: Rect, scene: Scene, index: int) -> None:
    """The front, what flips it, the back and the unique item. Pictures here would be sent again at every key."""
    who, ink, item = scene.box.characters[index], _ink(index), scene.box.items[index]
    row = rect.centred(rect.width if item is not None else rect.width - 26, rect.height)
    front, turn, back, *beside = row.columns(rect.width // 4, 20, FILL, *[26] * (item is not None))
    for side, note, text in (front, "front", who.front_text), (back, "back", who.flipped_text):
        inside = canvas.box(side, [(who.name, f"bold {ink}")], ink if side is front else "accent", note, "square")
        lines: list[Line] = [[(who.title, "italic dim")], "", text] if side is front else [text]
        body = inside.inset(1, 0)
        canvas.paragraphs(body.centred(body.width, rows_for(lines, body.width)), lines, align="centre")
    steps: list[Line] = [[("To flip", "bold accent")], [("──────►", "accent")], who.flip_text]
    canvas.paragraphs(turn.inset(2, 1), steps, align="centre")
    if item is not None:
        faces.draw_face(canvas, beside[0], scene.box.cards[item], "")
