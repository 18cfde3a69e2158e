"""How a hand, or an offer of cards, is spread out: the fullest form in which all of it shows."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from potion_games.engines.valley.box import Box
from potion_games.ui.games.valley.item_cards import PICTURE_ROWS, card_width
from potion_games.ui.games.valley.item_faces import Face, line_height, line_width
from potion_games.ui.games.valley.packets import packet_places
from potion_games.ui.games.valley.packing import in_columns, in_rows
from potion_games.ui.games.valley.pictures import ITEM_WIDTH
from potion_games.ui.geometry import Rect

_SHORTEST_CARD, _TALLEST_CARD = 5, 14
_WIDEST_CARD, _WIDEST_WORDY_CARD = 22, 44
_ROUND_A_PICTURE = 4
"""The frame, the attributes and a row of words."""


class Form(Enum):
    CARDS = auto()
    PACKETS = auto()
    LINES = auto()


class Spread(NamedTuple):
    faces: tuple[Face, ...]
    places: tuple[Rect, ...]
    """Counted from the corner of the area. They may run on below it."""
    form: Form = Form.LINES

    @property
    def height(self) -> int:
        return max((place.bottom for place in self.places), default=0)


@lru_cache(maxsize=8)
def spread(
    box: Box, faces: tuple[Face, ...], width: int, rows: int, most_rows: int, *, whole: bool, painted: bool
) -> Spread:
    """Cards or packets within `rows`; or else whole rules, a line each, within `most_rows`; or else their briefs."""
    if not faces:
        return Spread((), ())
    briefs = tuple(face._replace(words=box.items[face.card].brief) for face in faces)
    if cards := _as_cards(box, faces if whole else briefs, width, rows, painted=painted):
        return cards
    if painted and not whole and (places := packet_places(box, briefs, width, rows)):
        return Spread(briefs, tuple(places), Form.PACKETS)
    if whole and len(faces) <= 4 * most_rows and (lines := _as_lines(box, faces, width, rows)).height <= most_rows:
        return lines
    return _as_lines(box, briefs, width, rows)


def _as_cards(box: Box, faces: tuple[Face, ...], width: int, height: int, *, painted: bool) -> Spread | None:
    for rows in range(1, height // _SHORTEST_CARD + 1):
        tall = min(_TALLEST_CARD, height // rows)
        above = [each for each in PICTURE_ROWS[painted] if each + _ROUND_A_PICTURE <= tall]
        ways = [(above[-1], 0)] if above else [(0, ITEM_WIDTH)] * painted
        for picture, beside in [*ways, *[(0, 0)] * bool(above or not painted or rows > 1)]:
            widths = [card_width(box, face, tall - 2 - picture, _WIDEST_WORDY_CARD, beside) for face in faces]
            fits = max(widths) <= _WIDEST_WORDY_CARD and sum(widths) <= rows * width
            if fits and (places := in_rows(widths, width, rows, tall, max(_WIDEST_CARD, min(widths)))):
                margin = (width - max(place.right for place in places)) // 2
                return Spread(faces, tuple(each._replace(x=each.x + margin) for each in places), Form.CARDS)
    return None


def _as_lines(box: Box, faces: tuple[Face, ...], width: int, rows: int) -> Spread:
    widths = [line_width(box, face) for face in faces]
    # Ingredients with no effect all count as one width, so that they keep their order by attribute.
    plain = max((size for size, face in zip(widths, faces, strict=True) if not face.words), default=0)
    widths = [size if face.words else plain for size, face in zip(widths, faces, strict=True)]
    heights = tuple(line_height(box, face, width) for face in faces)
    return Spread(faces, in_columns(tuple(widths), heights, width, rows))
