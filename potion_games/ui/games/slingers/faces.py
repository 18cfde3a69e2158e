"""The faces of cards: their words on a placard."""

from potion_games.engines.slingers import gists
from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.pieces import Load
from potion_games.ui.canvas import Canvas
from potion_games.ui.drawing.card import draw_empty_slot
from potion_games.ui.fit import first_that_fits, rows_for, sentences, wording_for
from potion_games.ui.games.slingers.art import TINY_WIDTH
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, spans, width_of

_COLOURS = {
    "hot": "red",
    "cold": "cyan",
    "wet": "blue",
    "dry": "yellow",
    "potion": "black",
    "vessel": "green",
    "artifact": "brown",
    "ring": "purple",
    "unique": "teal",
}
_LEAST_FRAMED, _MOST_FRAMED = 8, 11


def family(card: Card, load: Load | None = None) -> str:
    """A potion's quality, or else the card's kind."""
    return str((load.quality if load else card.quality) or card.kind)


def colour(card: Card, load: Load | None = None) -> str:
    return _COLOURS[family(card, load)]


def label(card: Card, load: Load | None = None) -> Span:
    return f" {family(card, load).title()} ", f"bold {colour(card, load)} chip"


def in_full(card: Card, load: Load | None = None) -> list[Span]:
    return [label(card, load), (f" {card.name}", f"bold {colour(card, load)}"), (f"  {card.text}", "")]


def text_width(frame: Rect) -> int:
    return frame.width - (4 if frame.width > 28 else 2)


def holds_picture(canvas: Canvas, place: Rect) -> bool:
    """In few rows, placards of unlike heights would stand in a zigzag. So each fills its place, round its picture."""
    return canvas.painted and _LEAST_FRAMED <= place.height <= _MOST_FRAMED


def picture_rows(spare: int) -> int:
    """Inside a frame. A smaller picture would be a stump."""
    return min(spare, 4) if spare >= 3 else 0


def room_beside(canvas: Canvas, frame: Rect, card: Card) -> Rect:
    """For a tiny picture at the left of the words. It has no width unless they can spare it."""
    inside, wordings = frame.inset(), gists.of_card(card)
    rule = wording_for(wordings, text_width(frame), inside.height)
    fits = inside.height > 1 and rows_for([rule], inside.width - TINY_WIDTH - 1) <= inside.height
    return inside._replace(width=(TINY_WIDTH + 1) * (canvas.painted and fits))


def rows_needed(card: Card, frame: Rect) -> int:
    return 2 + rows_for([card.text], text_width(frame))


def draw_placard(canvas: Canvas, rect: Rect, title: Line = "", ink: str = "line", frame: str = "round") -> Rect:
    """A frame that hides the scenery behind it. Returns the inside."""
    canvas.fill(rect)
    return canvas.box(rect, title, ink, frame=frame)


def draw_empty(canvas: Canvas, rect: Rect, words: str) -> None:
    canvas.fill(rect)
    draw_empty_slot(canvas, rect, words)


def draw_label(canvas: Canvas, row: Rect, line: Line) -> int:
    """One line that hides the scenery behind it. Returns the column after it."""
    canvas.fill(row._replace(width=min(row.width, width_of(line))))
    return canvas.line(row, line)


def draw_face(
    canvas: Canvas, rect: Rect, card: Card, price: Line, *, lit: bool = True, above: int = 0, beside: int = 0
) -> None:
    """An unlit card has a grey frame: it can't be had just now. Cells `above` or `beside` it are left for a picture."""
    ink, foot = colour(card), rect.row(-1).inset(1, 0)
    inside = draw_placard(canvas, rect, [(card.name, f"bold {ink}")], ink if lit else "line")
    inside = inside._replace(y=inside.y + above, height=inside.height - above)
    body = inside.inset(1, 0)
    if rows_for([card.text], body.width) > body.height:  # the margin gives way before the words do
        body = inside.centred(text_width(rect), inside.height)
    if beside:
        body = inside.columns(beside, FILL)[1]
    end = canvas.line(foot, f" {family(card).title()} ", ink)
    tags: list[Line] = [[" ", *spans(price), " "], [*spans(price), " "], price] if price else []
    canvas.line(foot, first_that_fits(tags, foot.right - end), align="right")
    rule = wording_for(gists.of_card(card), body.width, body.height)
    apart = rows_for(sentences(rule), body.width) <= body.height
    used = canvas.paragraphs(body, sentences(rule) if apart else [rule], align="centre")
    if used + (flavour := rows_for([card.flavour], body.width)) < body.height:
        canvas.paragraphs(body.rows(FILL, flavour)[1], [card.flavour], "italic faint", "centre")
