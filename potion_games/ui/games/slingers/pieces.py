"""A card's or a character's picture in the room that words have left: painted if it can be, or else in glyphs."""

from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.cards import Character
from potion_games.engines.slingers.pieces import Load
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.slingers import art, faces, plain_art
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint, paint_centred
from potion_games.ui.painting.picture import Picture

_HUES = {"black": "white"}
"""Where a card's ink would be too dark a paint."""


def card_hue(card: Card, load: Load | None = None) -> str:
    return _HUES.get(ink := faces.colour(card, load), ink)


def card_picture(card: Card, size: art.Size, load: Load | None = None, *, lit: bool = True) -> Picture:
    """A loaded potion has no wisp, so that several can stand close."""
    return art.card(card.kind, card.name, "" if load else card.quality or "", card_hue(card, load), size, lit=lit)


def card_size(rows: int) -> art.Size:
    return "large" if 2 * rows >= art.CARD_HEIGHTS["large"] else "small"


def stand(canvas: Canvas, rect: Rect, picture: Picture, *, lift: int = 0) -> None:
    """Centred on the foot of a rectangle. One that is too tall loses its foot, as if it stood behind something."""
    down = max(0, 2 * rect.height - picture.height - lift)
    paint(canvas, picture, rect.x + (rect.width - picture.width) // 2, rect.y, down=down, within=rect)


def draw_card(canvas: Canvas, rect: Rect, card: Card, size: art.Size, *, lit: bool = True, lift: int = 0) -> None:
    if rect.height < 2:
        return
    if canvas.painted:
        stand(canvas, rect, card_picture(card, size, lit=lit), lift=lift)
    else:
        _stand_glyphs(canvas, rect, plain_art.picture(card, rect.height), faces.colour(card) if lit else "faint")


def draw_tiny(canvas: Canvas, rect: Rect, card: Card, *, lit: bool = True) -> None:
    if canvas.painted and rect.width >= art.TINY_WIDTH and 2 * rect.height >= art.CARD_HEIGHTS["tiny"]:
        paint_centred(canvas, card_picture(card, "tiny", lit=lit), rect)


def portrait_size(width: int, rows: int) -> art.Size | None:
    """The largest whose face would be whole."""
    if width >= art.PORTRAIT_WIDTHS["large"] and rows >= 7:
        return "large"
    return "small" if width >= art.PORTRAIT_WIDTHS["small"] and rows >= 4 else None


def stand_portrait(canvas: Canvas, rect: Rect, picture: Picture) -> None:
    """One that is too tall loses its rim and the tip of its hat before its chin."""
    spare = 2 * rect.height - picture.height
    down = spare if spare >= 0 else -min(2, -spare)
    paint(canvas, picture, rect.x + (rect.width - picture.width) // 2, rect.y, down=down, within=rect)


def draw_portrait(
    canvas: Canvas, rect: Rect, who: Character, hue: str, *, flipped: bool = False, faded: bool = False
) -> None:
    if not canvas.painted:
        _stand_glyphs(canvas, rect, plain_art.portrait(who, rect.height), "faint" if faded else hue)
    elif size := portrait_size(rect.width, rect.height):
        picture = art.portrait(who.id, hue, size, flipped=flipped, faded=faded)
        huge = size == "large" and rect.width >= 2 * picture.width and rect.height >= picture.height - 3
        stand_portrait(canvas, rect, art.doubled(picture) if huge else picture)


def _stand_glyphs(canvas: Canvas, rect: Rect, rows: plain_art.Glyphs, ink: str) -> None:
    if rows and len(rows[0]) <= rect.width:
        plain_art.draw_picture(canvas, rect._replace(y=rect.bottom - len(rows)), rows, ink)
