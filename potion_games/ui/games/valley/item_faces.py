"""What an Item shows, which is its name, attributes and effect, and how it shows them as a line of a list."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.engines.valley.box import Box
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.valley.tags import item_tags
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Span, width_of, wrap


class Face(NamedTuple):
    card: int
    words: str
    """The whole rule, or its brief."""
    copies: int = 1
    new: bool = False

    @property
    def note(self) -> list[Span]:
        return [(f" ×{self.copies}" * (self.copies > 1), "bold"), (" (new)" * self.new, "bold accent")]

    @property
    def badge(self) -> list[Span]:
        """The note, to stand on a card."""
        return [(f"×{self.copies}" * (self.copies > 1), "bold orange chip"), ("new" * self.new, "bold purple chip")]


def item_ink(box: Box, card: int) -> str:
    item = box.items[card]
    return "text" if item.attributes else "teal" if item.equip else "yellow"


def paper_of(box: Box, card: int, *, dimmed: bool) -> str:
    item = box.items[card]
    return "stone4" if dimmed else "sand5" if item.attributes else "teal5" if item.equip else "purple5"


def line_head(box: Box, face: Face) -> list[Span]:
    """What comes before the effect."""
    attributes = item_tags(box, face.card)
    if attributes:
        both = 2 * max(width_of([tag]) for tag in attributes) + 1
        attributes.append((" " * (both + 1 - width_of(attributes)), ""))
    return [*attributes, (box.items[face.card].name, f"bold {item_ink(box, face.card)}"), *face.note]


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
