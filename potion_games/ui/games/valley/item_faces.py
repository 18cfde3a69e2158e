"""An Item, as a card with a frame or as a line of a list. Either way it has its name, attributes and effect."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.engines.valley.box import Box
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.valley import art
from potion_games.ui.games.valley.furniture import BENCH
from potion_games.ui.games.valley.pictures import ITEM_WIDTH, item_picture
from potion_games.ui.games.valley.tags import colour, item_tags, kind_tags
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Line, Span, width_of, wrap

PICTURE_ROWS = {True: (6, 5, 4), False: (3,)}
"""The heights of a card's picture, painted and plain, the best first."""
_NARROWEST_CARD, _CHIP_COLUMN = ITEM_WIDTH + 1, 5


class CardLook(NamedTuple):
    picture_rows: int
    narrowest: int
    """The width of the narrowest card beside it, so that all word their attributes alike."""
    framed: bool
    dimmed: bool


class Face(NamedTuple):
    card: int
    words: str
    """The whole rule, or its brief."""
    copies: int = 1
    new: bool = False

    @property
    def note(self) -> list[Span]:
        return [(f" ×{self.copies}" * (self.copies > 1), "bold"), (" (new)" * self.new, "bold accent")]


def _ink(box: Box, card: int) -> str:
    item = box.items[card]
    return "text" if item.attributes else "teal" if item.equip else "yellow"


def line_head(box: Box, face: Face) -> list[Span]:
    """What comes before the effect."""
    attributes = item_tags(box, face.card)
    if attributes:
        both = 2 * max(width_of([tag]) for tag in attributes) + 1
        attributes.append((" " * (both + 1 - width_of(attributes)), ""))
    return [*attributes, (box.items[face.card].name, f"bold {_ink(box, face.card)}"), *face.note]


def line_width(box: Box, face: Face) -> int:
    """With a cell for the cursor at each end."""
    return width_of(line_head(box, face)) + (width_of(face.words) + 1 if face.words else 0) + 2


def line_height(box: Box, face: Face, width: int) -> int:
    return len(wrap(face.words, width - 3 - width_of(line_head(box, face))))


def shared_indent(box: Box, column: Sequence[tuple[Face, Rect]]) -> int:
    """Where a column's effects start: past all the names, or as near to that as its longest effect allows."""
    worded = [(face, rect) for face, rect in column if face.words and rect.height == 1]
    past_names = max((width_of(line_head(box, face)) + 2 for face, _ in worded), default=0)
    return min([past_names, *(rect.width - 2 - width_of(face.words) for face, rect in worded)])


def draw_item_line(canvas: Canvas, rect: Rect, box: Box, face: Face, indent: int) -> None:
    """The effect starts at `indent`, unless the name reaches past that or the effect needs several rows."""
    inside, head = rect.inset(1, 0), line_head(box, face)
    indent = indent if rect.height == 1 else 0
    canvas.line(inside, head)
    canvas.paragraphs(inside.columns(max(indent, width_of(head) + 1), FILL)[1], [face.words])


def card_width(box: Box, face: Face, rows: int, most: int, beside: int) -> int:
    """The least width at which a card's words take no more than `rows`, or more than `most` if there is none.

    `beside` columns of it are kept for a picture.
    """
    item, edges = box.items[face.card], 2 + beside
    rows -= bool(item.attributes)
    longest = max(width_of(face.words) // rows, *map(width_of, face.words.split(" ")), _CHIP_COLUMN)
    least = max(_NARROWEST_CARD, width_of(item.name) + 2, longest + edges)
    return next((size for size in range(least, most + 1) if len(wrap(face.words, size - edges)) <= rows), most + 1)


def draw_item_card(canvas: Canvas, rect: Rect, box: Box, face: Face, look: CardLook) -> None:
    item, inside = box.items[face.card], rect.inset()
    if canvas.painted:
        _draw_paper(canvas, rect, box, face, look)
    else:
        ink = _ink(box, face.card)
        canvas.box(rect, [(item.name, f"bold {ink}")], "line" if item.attributes else ink)
    needed = bool(item.attributes) + len(wrap(face.words, inside.width)) * bool(face.words)
    spare = inside.height - needed
    if rows := look.picture_rows or next((each for each in PICTURE_ROWS[canvas.painted] if each <= spare), 0):
        top, inside = inside.rows(rows, FILL)
        _draw_picture(canvas, top, box, face.card)
    elif canvas.painted and card_width(box, face, inside.height, rect.width, ITEM_WIDTH) <= rect.width:
        paint(canvas, item_picture(box, face.card, ITEM_WIDTH, 2 * inside.height + 1), inside.x, inside.y)
        inside = inside.columns(ITEM_WIDTH, FILL)[1]
    spare = inside.height - len(wrap(face.words, inside.width)) * bool(face.words)
    lines = _attribute_rows(box, face.card, min(inside.width, look.narrowest - 2), spare)
    lines += [face.words] * bool(face.words)
    inside = inside.centred(inside.width, sum(len(wrap(line, inside.width)) for line in lines))
    canvas.paragraphs(inside, lines, align="centre")
    if width_of(face.note):
        note = [(text[rect.width < 13 :], ink) for text, ink in face.note]
        canvas.line(rect.row(-1).inset(1, 0), note, align="right")


def _attribute_rows(box: Box, card: int, width: int, rows: int) -> list[Line]:
    """In the fullest words that fit: "Element Sun" over "or Effect Hex", or at the least two chips."""
    if not (kinds := kind_tags(box, card)):
        return []
    either: Line = [("or", "dim")]
    chips: list[Line] = [row[1:] for row in kinds]
    ways: list[list[Line]] = [
        [kinds[0], *([("or ", "dim"), *row] for row in kinds[1:])] if width >= len("or Strength Max") else [],
        [kinds[0], *[either, *kinds[1:]] * len(kinds[1:])] if width >= len("Strength Max") else [],
        [item_tags(box, card, " or ")] if width >= len("Sun or Hex") else [],
        [chips[0], either, chips[1]] if chips[1:] else chips,
    ]
    fitting = (way for way in ways if 0 < len(way) <= rows and max(map(width_of, way)) <= width)
    return next(fitting, [item_tags(box, card)])


def _draw_paper(canvas: Canvas, rect: Rect, box: Box, face: Face, look: CardLook) -> None:
    """Half of each edge is the bench, so that cards lie apart and lose no cell of their words."""
    item = box.items[face.card]
    paper = "stone4" if look.dimmed else "sand5" if item.attributes else "teal5" if item.equip else "purple5"
    if look.framed:
        paper = paper if look.dimmed else "white5"
        canvas.box(rect)
    else:
        for x, edge, corner in ((rect.x, "▐", "▝"), (rect.right - 1, "▌", "▘")):
            canvas.fill(Rect(x, rect.y, 1, rect.height - 1), BENCH, edge, paper)
            canvas.put(x, rect.bottom - 1, corner, paper)
        canvas.fill(rect.row(-1).inset(1, 0), BENCH, "▀", paper)
    canvas.fill(Rect(rect.x + 1, rect.y + look.framed, rect.width - 2, rect.height - 1 - look.framed), paper)
    canvas.line(rect.row(0).inset(1, 0), item.name, "bold", "centre")


def _draw_picture(canvas: Canvas, rect: Rect, box: Box, card: int) -> None:
    if canvas.painted:
        paint(canvas, item_picture(box, card, rect.width, 2 * rect.height), rect.x, rect.y)
        return
    item = box.items[card]
    picture = art.SPRIGS[card % len(art.SPRIGS)] if item.attributes else art.GEAR if item.equip else art.STARS
    hue = colour(box, item.attributes[0]) if item.attributes else _ink(box, card)
    canvas.art(rect.centred(len(picture[0]), 1).x, rect.y, picture, hue)
