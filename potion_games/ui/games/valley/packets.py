"""A hand as a row of seed packets, where cards would be too wide: a name over a picture, and the attributes below."""

from collections.abc import Sequence

from potion_games.engines.valley.box import Box
from potion_games.ui.canvas import Canvas
from potion_games.ui.fit import rows_for, width_for
from potion_games.ui.games.valley.item_faces import Face, paper_of
from potion_games.ui.games.valley.pictures import item_close_up, item_sky
from potion_games.ui.games.valley.tags import item_tags
from potion_games.ui.geometry import FILL, Rect, in_a_row
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Line, width_of

_LEAST_ROWS, _NARROWEST, _WIDEST = 4, 7, 17
_LEAST_PICTURE = 2


def packet_places(box: Box, faces: Sequence[Face], width: int, rows: int) -> list[Rect]:
    """There are none if they don't fit. As many names as can keep to one row, the shortest first."""
    if rows < _LEAST_ROWS or len(faces) * (_NARROWEST + 1) > width:
        return []
    area, widths = Rect(0, 0, width, rows), [_least_width(box, face, rows) for face in faces]
    names = [width_of(box.items[face.card].name) for face in faces]
    for at in sorted(range(len(faces)), key=lambda at: names[at] - widths[at]):
        if in_a_row(area, wider := [*widths[:at], max(widths[at], names[at]), *widths[at + 1 :]], 0):
            widths = wider
    return in_a_row(area, widths, _WIDEST)


def _least_width(box: Box, face: Face, rows: int) -> int:
    name, below = box.items[face.card].name, _below(box, face)
    width = max(_NARROWEST, *map(width_of, f"{name} {face.words}".split()), width_of(item_tags(box, face.card, "/")))
    return width_for([name, *below], rows - bool(width_of(face.note)), width)


def _below(box: Box, face: Face) -> list[Line]:
    return [line for line in (item_tags(box, face.card, "/"), face.words) if line]


def draw_packet(canvas: Canvas, place: Rect, box: Box, face: Face, *, lit: bool, dimmed: bool, ticks: int) -> None:
    rect, name, below = place.inset(1, 0), box.items[face.card].name, _below(box, face)
    paper = "white5" if lit and not dimmed else paper_of(box, face.card, dimmed=dimmed)
    canvas.fill(rect, paper)
    title, picture, words = rect.rows(rows_for([name], rect.width), FILL, rows_for(below, rect.width))
    canvas.paragraphs(title, [name], "bold", "centre")
    canvas.paragraphs(words, below, align="centre")
    if picture.height >= _LEAST_PICTURE:
        paint(canvas, item_close_up(box, face.card, picture.width, 2 * picture.height), picture.x, picture.y)
        for x, edge in (picture.x, "▌"), (picture.right - 1, "▐"):
            canvas.fill(picture._replace(x=x, width=1), item_sky(box, face.card), edge, paper)
    canvas.line(picture.row(-1), face.badge, align="right")
    if picture.height:
        canvas.line(picture.row(-1), "✓" * ticks, "bold good chip")
    else:
        canvas.put(place.x, place.bottom - 1, "✓" * bool(ticks), "bold good")
