"""An Item, as a card with a frame or as a line of a list. Either way it has its name, attributes and effect."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.engines.valley.box import Box
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.valley import art
from potion_games.ui.games.valley.tags import colour, item_tags
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, width_of, wrap

PICTURE_ROWS = 3
NARROWEST_CARD = 13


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


def card_width(box: Box, face: Face, rows: int, most: int) -> int:
    """The least width at which a card's words take no more than `rows`, or more than `most` if there is none."""
    item = box.items[face.card]
    rows -= bool(item.attributes)
    longest = max(width_of(face.words) // rows, *map(width_of, face.words.split(" ")))
    least = max(NARROWEST_CARD, width_of(item.name) + 4, longest + 2)
    return next((size for size in range(least, most + 1) if len(wrap(face.words, size - 2)) <= rows), most + 1)


def has_room_for_flavour(box: Box, face: Face, rect: Rect, *, pictured: bool) -> bool:
    rows = rect.height - 3 - PICTURE_ROWS * pictured
    return bool(face.words) or len(wrap(box.items[face.card].flavour, rect.width - 2)) <= rows


def draw_item_card(canvas: Canvas, rect: Rect, box: Box, face: Face, *, pictured: bool, flavoured: bool) -> None:
    item, ink = box.items[face.card], _ink(box, face.card)
    inside = canvas.box(rect, [(item.name, f"bold {ink}")], "line" if item.attributes else ink)
    if width_of(face.note):
        canvas.line(rect.row(-1).inset(1, 0), [*face.note, " "], align="right")
    if pictured:
        top, inside = inside.rows(PICTURE_ROWS, FILL)
        picture = art.SPRIGS[face.card % len(art.SPRIGS)] if item.attributes else art.GEAR if item.equip else art.STARS
        hue = colour(box, item.attributes[0]) if item.attributes else ink
        canvas.art(top.centred(len(picture[0]), 1).x, top.y, picture, hue)
    lines: list[Line] = [item_tags(box, face.card)] if item.attributes else []
    if face.words or flavoured:
        lines.append(face.words or [(item.flavour, "italic faint")])
    if not pictured:
        inside = inside.centred(inside.width, sum(len(wrap(line, inside.width)) for line in lines))
    canvas.paragraphs(inside, lines, align="centre")
