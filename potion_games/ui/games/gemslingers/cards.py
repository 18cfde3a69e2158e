"""Several gems as framed cards, in one row or two, with pictures in the room that their rules leave."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.ui.canvas import Canvas
from potion_games.ui.games.gemslingers.gems import Face, card_height, draw_card, make_spot
from potion_games.ui.games.gemslingers.pictures import MEDIUM, SMALL, cut_size
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import Rect, widened

_NARROWEST, CARD_WIDTH, _WIDEST = 13, 24, 34
_ART_ROWS = {False: 3, True: 6}
"""The most that a card gives its gem, in plain glyphs and in paint."""


class Cards(NamedTuple):
    places: list[Rect]
    texts: list[str]
    spare_rows: list[int]
    art_rows: int


def draw_as_cards(canvas: Canvas, rect: Rect, scene: Scene, faces: Sequence[Face], area: str, *, whole: bool) -> bool:
    if cards := _fit_cards(canvas, rect, scene, faces, whole=whole):
        draw_cards(canvas, cards, scene, faces, area)
    return cards is not None


def fit_whole_cards(canvas: Canvas, rect: Rect, scene: Scene, faces: Sequence[Face]) -> Cards | None:
    """With their whole rules. They are of one width, unless that leaves a gem too small."""
    alike = _fit_cards(canvas, rect, scene, faces, whole=True)
    return (_fit_unlike_cards(rect, scene, faces, alike) if canvas.painted else None) or alike


def _fit_cards(canvas: Canvas, rect: Rect, scene: Scene, faces: Sequence[Face], *, whole: bool) -> Cards | None:
    """In paint, one long rule shrinks its own gem and no other."""
    spells = [scene.preview.box.spells[face.gem] for face in faces]
    texts, found = [spell.text if whole else spell.gist for spell in spells], []
    for down, widest in ((1, CARD_WIDTH), (1, _WIDEST), (2, CARD_WIDTH)):
        across = -(-len(faces) // down)
        width, room = min(widest, rect.width // across), rect.height // down
        needs = [card_height(scene, face.gem, text, width) or room + 1 for face, text in zip(faces, texts, strict=True)]
        if max(needs) > room:
            continue
        usual = sorted(needs)[-2] if canvas.painted and needs[3:] else max(needs)
        art_rows = min(_ART_ROWS[canvas.painted], room - usual) if room - usual > 1 else 0
        if canvas.painted and cut_size(width, room - max(needs)) == cut_size(width, art_rows):
            art_rows = min(art_rows, room - max(needs))
        height = min(room, max(needs) + art_rows)
        block = rect.centred(width * across, height * down)
        grid = (divmod(index, across) for index in range(len(faces)))
        places = [Rect(block.x + column * width, block.y + row * height, width, height) for row, column in grid]
        found.append(Cards(places, texts, [height - need for need in needs], art_rows))
        if not canvas.painted or min(found[-1].spare_rows) >= art_rows > 4:
            return found[-1]
    return max(found, key=lambda cards: (cards.art_rows, min(*cards.spare_rows, cards.art_rows)), default=None)


def _fit_unlike_cards(rect: Rect, scene: Scene, faces: Sequence[Face], alike: Cards | None) -> Cards | None:
    """In one row, each as wide as its whole rule needs. None unless that gives the smallest gem more rows."""
    texts = [scene.preview.box.spells[face.gem].text for face in faces]
    least = min(*alike.spare_rows, alike.art_rows) if alike else 0
    for art_rows in (each for each in (MEDIUM[1], SMALL[1]) if each > least):
        room = rect.height - art_rows
        widths = [_card_width(scene, face.gem, text, room) for face, text in zip(faces, texts, strict=True)]
        if max(widths) <= _WIDEST and sum(widths) <= rect.width:
            widths = widened(widths, rect.width - sum(widths), CARD_WIDTH)
            places = rect.centred(sum(widths), rect.height).columns(*widths)
            return Cards(places, texts, [art_rows] * len(faces), art_rows)
    return None


def _card_width(scene: Scene, gem: int, text: str, rows: int) -> int:
    """The least for these rows, or more than the widest if there is none."""
    widths = range(_NARROWEST, _WIDEST + 1)
    return next((each for each in widths if (card_height(scene, gem, text, each) or rows + 1) <= rows), _WIDEST + 1)


def draw_cards(canvas: Canvas, cards: Cards, scene: Scene, faces: Sequence[Face], area: str) -> None:
    for face, place, text, spare in zip(faces, cards.places, cards.texts, cards.spare_rows, strict=True):
        draw_card(canvas, place, scene, face, text, min(spare, cards.art_rows))
        make_spot(canvas, face.key, place, area)
