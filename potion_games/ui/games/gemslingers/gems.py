"""One gem: as a chip, as a row of a list, or as a card with its cut. Words are whole, or left out."""

from typing import NamedTuple

from potion_games.ui.canvas import Canvas, Mark, SpotKey
from potion_games.ui.fit import rows_for
from potion_games.ui.games.gemslingers.art import BACK, LARGE_CUTS, SMALL_CUTS
from potion_games.ui.games.gemslingers.pictures import DULL, GLYPH, card_back, cut, cut_size
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint, paint_centred
from potion_games.ui.text import Align, Line, Span, spans, width_of, wrap

NOTE_WIDTH, _LEAST_TEXT = 8, 13
IN_HAND: Span = ("in hand", "dim")
IN_POUCH: Span = ("in pouch", "dim")
"""The notes of gems that are shown among those of the other place."""


class Face(NamedTuple):
    """The copies of one gem in one place."""

    key: SpotKey
    gem: int
    copies: int = 1
    note: Span | None = None
    dimmed: bool = False
    aimed_at: bool = False

    @property
    def times(self) -> str:
        return f"×{self.copies}" if self.copies > 1 else ""


def whole_words(text: str, width: int) -> str:
    """As many of its first words as fit, and always one."""
    words = text.split()
    while words[1:] and width_of(" ".join(words)) > width:
        words.pop()
    return " ".join(words)


def draw_plate(canvas: Canvas, row: Rect, line: Line, align: Align = "left") -> None:
    """Words on paper of their own, for they may stand on paint."""
    if line:
        canvas.line(row, [(text, f"{ink} on paper") for text, ink in spans([" ", *spans(line), " "])], align=align)


def chip_ink(scene: Scene, face: Face) -> str:
    return "faint on panel" if face.dimmed else f"{scene.ink(face.gem)} chip"


def paint_cut(canvas: Canvas, rect: Rect, scene: Scene, gem: int, *, dimmed: bool = False) -> int:
    """The largest picture of a gem that fits, in the middle. Returns how many rows it has."""
    if (size := cut_size(rect.width, rect.height)) == GLYPH:
        canvas.line(rect, "◆", "faint" if dimmed else scene.ink(gem), "centre")
    elif size > GLYPH:
        paint_centred(canvas, cut(gem, DULL if dimmed else scene.ink(gem), size), rect)
    return size[1]


def draw_cut(canvas: Canvas, rect: Rect, scene: Scene, gem: int) -> int:
    """The largest picture of a gem that fits, at the top. Returns how many rows it took."""
    if canvas.painted:
        return paint_cut(canvas, rect._replace(height=cut_size(rect.width, rect.height)[1]), scene, gem)
    for cuts in (LARGE_CUTS, SMALL_CUTS):
        picture = cuts[gem % len(cuts)]
        if len(picture) <= rect.height and len(picture[0]) <= rect.width:
            canvas.art(rect.x + (rect.width - len(picture[0])) // 2, rect.y, picture, scene.ink(gem))
            return len(picture)
    return 0


def text_width(card_width: int) -> int:
    return card_width - (4 if card_width > 20 else 2)


def card_height(scene: Scene, gem: int, text: str, width: int) -> int | None:
    """The rows that a card with this text needs without its cut, or None if a word is too wide for it."""
    box = scene.preview.box
    if max(map(width_of, (box.names[gem], box.spells[gem].name, *text.split()))) > text_width(width):
        return None
    return 3 + len(wrap(text, text_width(width)))


def draw_card(canvas: Canvas, rect: Rect, scene: Scene, face: Face, text: str, art_rows: int) -> None:
    box, ink = scene.preview.box, scene.ink(face.gem)
    if canvas.painted:
        canvas.fill(rect)
    inside = canvas.box(rect, [(box.names[face.gem], f"bold {ink}")], ink)
    picture, spell = inside._replace(height=art_rows), box.spells[face.gem].name
    top = art_rows if canvas.painted else draw_cut(canvas, picture, scene, face.gem)
    canvas.line(inside.row(top), spell, "bold", "centre")
    words = Rect(inside.x, inside.y + top + 1, inside.width, inside.height - top - 1)
    narrower = words.width - 2
    margin = narrower >= max(_LEAST_TEXT, *map(width_of, text.split())) and rows_for([text], narrower) <= words.height
    canvas.paragraphs(words.inset(1, 0) if margin else words, [text], align="centre")
    if face.dimmed:
        canvas.tint(rect, "faint")
    if canvas.painted:
        paint_cut(canvas, picture, scene, face.gem, dimmed=face.dimmed)
    edge = rect.row(-1).inset(1, 0)
    pad = " " * (edge.width > 13)
    if face.note:
        canvas.line(edge, f"{pad}{face.note[0]}{pad}", face.note[1])
    if face.times:
        canvas.line(edge, f"{pad}{face.times}{pad}", f"bold {chip_ink(scene, face)}", "right")


def draw_label(canvas: Canvas, row: Rect, scene: Scene, face: Face) -> None:
    """The name and the count that begin a row of a list."""
    ink, name = f"bold {chip_ink(scene, face)}", scene.preview.box.names[face.gem]
    room = row.width - len(face.times)
    if canvas.painted:  # one chip on another would be a slab of colour
        ink = "faint" if face.dimmed else f"bold {scene.ink(face.gem)}"
    canvas.put(row.x, row.y, " " * row.width, ink)
    canvas.line(row._replace(width=room), whole_words(name, room), ink)
    canvas.line(row, face.times, ink, "right")


def draw_back(canvas: Canvas, rect: Rect) -> None:
    if canvas.painted:
        paint(canvas, card_back(rect.width, rect.height), rect.x, rect.y)
        return
    canvas.fill(rect)
    inside = canvas.box(rect, ink="brown")
    wall = BACK * (2 + inside.width // len(BACK))
    for index in range(inside.height):
        start = index * 7 % len(BACK)
        canvas.put(inside.x, inside.y + index, wall[start : start + inside.width], "faint")


def make_spot(canvas: Canvas, key: SpotKey, rect: Rect, area: str, mark: Mark = "auto") -> None:
    """A gem that is only a picture of one that lies elsewhere has no key."""
    if key:
        canvas.spot(key, rect, area, mark)
