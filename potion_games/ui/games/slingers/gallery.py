"""Picking characters: all of them in a gallery, and both sides of the one under the cursor."""

from potion_games.engines.slingers.cards import Character
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.card import gauge
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.slingers import art, faces
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, wrap

_ACROSS = 4
_STARS = 4
_MOST = (160, 29)


def draw_gallery(canvas: Canvas, area: Rect, scene: Scene, shelf: Shelf, cursor: SpotKey) -> None:
    characters, area = scene.box.characters, area.centred(*_MOST)
    height = 7 if area.height >= 25 and area.width >= 112 else 3
    gallery, detail = area.rows(2 * height, FILL)
    keys = [("pick", who.id) for who in characters]
    for index, rect in shelf.lay_out(canvas, gallery, keys, (gallery.width // _ACROSS, height)):
        _draw_tile(canvas, rect, scene, index)
    shelf.draw_more(canvas, gallery.row(-1))
    index = keys.index(cursor) if cursor in keys else 0
    detail = detail.rows(min(detail.height, 15), FILL)[0]
    if height > 3:
        _draw_cards(canvas, detail, scene, index)
    else:
        _draw_sides(canvas, detail, characters[index], _ink(index))


def _ink(index: int) -> str:
    return SEATS[index % len(SEATS)]


def _stars(who: Character) -> list[Span]:
    return gauge(who.stars, max(_STARS, who.stars), "yellow", glyphs="★☆")


def _draw_tile(canvas: Canvas, rect: Rect, scene: Scene, index: int) -> None:
    who = scene.box.characters[index]
    inside = canvas.box(rect, [(who.name, f"bold {_ink(index)}")]).inset(1, 0)
    if face := art.portrait(who, inside.height):
        place, words = inside.columns(9, FILL, gap=2)
        art.draw_picture(canvas, place, face, _ink(index))
        canvas.paragraphs(words.inset(0, 1), [_stars(who), who.playstyle, [(who.proficiency, "dim")]])
    else:
        canvas.line(inside, [*_stars(who), f" {who.playstyle}"])
    for seat, player in enumerate(scene.view.players):
        if player.character == index:
            canvas.tint(rect, "faint")
            canvas.line(rect.row(-1).inset(1, 0), f" {scene.view.names[seat]} ", f"bold {SEATS[seat]} chip", "right")


def _draw_sides(canvas: Canvas, rect: Rect, who: Character, ink: str) -> None:
    """One figure, with the words of both sides beside it. A wordy back takes room from the front and the figure."""
    before: list[Line] = [who.front_text, "", [("To flip: ", "bold accent"), who.flip_text]]
    after: list[Line] = [who.back_text]
    if who.item:
        after.append([(f"{who.item.name}: ", "bold teal"), who.item.text])
    for widths in (rect.width // 4, FILL), (rect.width // 4, 22), (14, 21):
        figure, front, back = rect.columns(*widths, FILL)
        if sum(len(wrap(line, back.width - 4)) for line in after) <= back.height - 2:
            break
    place, words = figure.inset(1, 0).centred(figure.width, 11).rows(5, FILL)
    art.draw_picture(canvas, place, art.portrait(who, 5), ink)
    facts: list[Line] = [[(who.name, f"bold {ink}")], [(who.title, "italic dim")], who.proficiency, _stars(who)]
    canvas.paragraphs(words, facts, align="centre")
    canvas.paragraphs(canvas.box(front, "Front", ink, frame="square").inset(1, 0), before)
    canvas.paragraphs(canvas.box(back, "Back", ink, "adds to the front", "square").inset(1, 0), after)


def _draw_cards(canvas: Canvas, rect: Rect, scene: Scene, index: int) -> None:
    """The front, what flips it, the back and the unique item, each as a card."""
    who, ink, item = scene.box.characters[index], _ink(index), scene.box.items[index]
    row = rect.centred(rect.width if item is not None else rect.width - 26, rect.height)
    front, turn, back, *beside = row.columns(FILL, 20, FILL, *[26] * (item is not None))
    for side, tone, note, text in ((front, ink, "front", who.front_text), (back, "accent", "back", who.flipped_text)):
        inside = canvas.box(side, [(who.name, f"bold {ink}")], tone, note, "square")
        face = art.portrait(who, inside.height - 1 - len(wrap(text, inside.width - 2)))
        art.draw_picture(canvas, inside, face, tone)
        title, words = Rect(inside.x + 1, inside.y + len(face), inside.width - 2, inside.height - len(face)).rows(
            1, FILL
        )
        canvas.line(title, who.title if side is front else "flipped", "italic dim", "centre")
        canvas.paragraphs(words, [text], align="centre")
    steps: list[Line] = [[("To flip", "bold accent")], [("──────►", "accent")], who.flip_text]
    canvas.paragraphs(turn.inset(2, 4), steps, align="centre")
    if item is not None:
        card = scene.box.cards[item]
        faces.draw_face(canvas, beside[0], card, "", faces.picture_rows([(card, beside[0])]))
