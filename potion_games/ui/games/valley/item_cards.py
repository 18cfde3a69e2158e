"""An Item as a card: on paper with its picture, or in a plain frame."""

from typing import NamedTuple

from potion_games.engines.valley.box import Box
from potion_games.ui.canvas import Canvas
from potion_games.ui.fit import rows_for
from potion_games.ui.games.valley import art
from potion_games.ui.games.valley.furniture import BENCH
from potion_games.ui.games.valley.item_faces import Face, item_ink, paper_of
from potion_games.ui.games.valley.pictures import ITEM_WIDTH, item_picture
from potion_games.ui.games.valley.tags import colour, item_tags, kind_tags
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Line, width_of, wrap

PICTURE_ROWS = {True: (6, 5, 4), False: (3,)}
"""The heights of a card's picture, painted and plain, the best first."""
_NARROWEST_CARD, _CHIP_COLUMN = ITEM_WIDTH + 1, 5


class CardLook(NamedTuple):
    narrowest: int
    """The width of the narrowest card beside it, so that all word their attributes alike."""
    framed: bool
    dimmed: bool


def card_width(box: Box, face: Face, rows: int, most: int, beside: int) -> int:
    """The least width at which a card's words take no more than `rows`, or more than `most` if there is none.

    `beside` columns of it are kept for a picture.
    """
    item, edges = box.items[face.card], 2 + beside
    lines: list[Line] = [*[item_tags(box, face.card, "/")] * bool(item.attributes), face.words]
    longest = max(width_of(face.words) // rows, *map(width_of, face.words.split(" ")), _CHIP_COLUMN)
    least = max(_NARROWEST_CARD, width_of(item.name) + 2, longest + edges)
    return next((size for size in range(least, most + 1) if rows_for(lines, size - edges) <= rows), most + 1)


def draw_item_card(canvas: Canvas, rect: Rect, box: Box, face: Face, look: CardLook) -> None:
    item, inside = box.items[face.card], rect.inset()
    if canvas.painted:
        _draw_paper(canvas, rect, box, face, look)
    else:
        ink = item_ink(box, face.card)
        canvas.box(rect, [(item.name, f"bold {ink}")], "line" if item.attributes else ink)
    needed = bool(item.attributes) + len(wrap(face.words, inside.width)) * bool(face.words)
    spare = inside.height - needed
    if rows := next((each for each in PICTURE_ROWS[canvas.painted] if each <= min(spare, inside.height - 2)), 0):
        top, inside = inside.rows(rows, FILL)
        _draw_picture(canvas, top, box, face.card)
    elif canvas.painted and card_width(box, face, inside.height, rect.width, ITEM_WIDTH) <= rect.width:
        paint(
            canvas, item_picture(box, face.card, ITEM_WIDTH, 2 * inside.height + (not look.framed)), inside.x, inside.y
        )
        inside = inside.columns(ITEM_WIDTH, FILL)[1]
    spare = inside.height - len(wrap(face.words, inside.width)) * bool(face.words)
    lines = _attribute_rows(box, face.card, min(inside.width, look.narrowest - 2), spare)
    lines += [face.words] * bool(face.words)
    inside = inside.centred(inside.width, rows_for(lines, inside.width))
    canvas.paragraphs(inside, lines, align="centre")
    canvas.line(rect.row(-1).inset(1, 0), face.badge, align="right")


def _attribute_rows(box: Box, card: int, width: int, rows: int) -> list[Line]:
    """In the fullest words that fit: "Element Sun" over "or Effect Hex", or at the least "Sun/Hex"."""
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
    return next(fitting, [item_tags(box, card, "/")])


def _draw_paper(canvas: Canvas, rect: Rect, box: Box, face: Face, look: CardLook) -> None:
    """Half of each edge is the bench, so that cards lie apart and lose no cell of their words."""
    item, paper = box.items[face.card], paper_of(box, face.card, dimmed=look.dimmed)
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
    hue = colour(box, item.attributes[0]) if item.attributes else item_ink(box, card)
    canvas.art(rect.centred(len(picture[0]), 1).x, rect.y, picture, hue)
