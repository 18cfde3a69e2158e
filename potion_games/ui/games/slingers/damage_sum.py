"""While a shot is aimed, its sum is shown in place of the market."""

from potion_games.engines.slingers.powers import Part
from potion_games.engines.slingers.preview import Aim
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.slingers import faces, pieces, plain_art, scenery
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.games.slingers.vial import Vial
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Line

_SIGN = 3
_TERM = (11, 18)
"""The least and the most width of one term."""
_PLACARD_ROWS = 8
_BESIDE = 16
"""The least that is left at each side of the placard, for the picture of the shot."""


def draw_sum(canvas: Canvas, rect: Rect, scene: Scene, aim: Aim) -> None:
    assert aim.target is not None
    title: Line = [
        (aim.source.capitalize() if aim.source.islower() else aim.source, "bold accent"),
        " at ",
        scene.name(aim.target),
    ]
    inside = faces.draw_placard(canvas, _draw_stalls(canvas, rect, scene), title, "accent", "double").inset(1, 0)
    terms = _terms(aim.parts, (inside.width + _SIGN) // (_TERM[0] + _SIGN) - 1)
    count = len(terms) + 1
    width = min(_TERM[1], (inside.width - _SIGN * (count - 1)) // count)
    large = inside.height >= 6
    board, below = inside.centred(inside.width, 6 if large else 4).rows(FILL, 1)
    board = board.centred(count * (width + _SIGN) - _SIGN, board.height)
    *places, total = board.columns(*[width] * count, gap=_SIGN)
    for index, (place, (source, amount)) in enumerate(zip(places, terms, strict=True)):
        sign = "−" if amount < 0 else "+" if index else ""
        _draw_term(canvas, place, sign, abs(amount), "cyan" if amount < 0 else "yellow", [source])
    _draw_term(canvas, total, "=" if terms else "", aim.damage, "red", [[("damage", "bold")]])
    vial = Vial(aim.before, aim.after).on(canvas, 4 if large else 2)
    canvas.line(below, [scene.name(aim.target), " ", *vial, (f" → {aim.after}", "bold")], align="centre")


def _draw_stalls(canvas: Canvas, rect: Rect, scene: Scene) -> Rect:
    """The market, cleared of all but the card being aimed. Returns the room for the placard."""
    if not (canvas.painted and canvas.roomy):
        return rect
    counter = rect.height - 2
    for hue, half in zip(scenery.AWNINGS, rect.columns(FILL, FILL), strict=True):
        paint(canvas, scenery.stall(half.width, half.height, counter, hue, 1), half.x, half.y)
    beside = max(_BESIDE, rect.width // 5)
    for number, held in enumerate(scene.player.holster, 1):
        if scene.began_with(("held", number)):
            pieces.draw_card(canvas, Rect(rect.x, rect.y, beside, counter), scene.box.cards[held.card], "large", lift=1)
    return rect.inset(beside, 0).rows(FILL, min(_PLACARD_ROWS, rect.height - 1))[1]


def _terms(parts: tuple[Part, ...], room: int) -> tuple[Part, ...]:
    """A lone term needs no sum, and those that don't fit are added up as one."""
    if len(parts) <= room:
        return parts if parts[1:] else ()
    rest = parts[room - 1 :]
    return *parts[: room - 1], Part(f"{len(rest)} more", sum(part.amount for part in rest))


def _draw_term(canvas: Canvas, rect: Rect, sign: str, amount: int, ink: str, words: list[Line]) -> None:
    large = rect.height > 3
    figure, below = rect.rows(3 if large else 1, FILL)
    canvas.put(rect.x - 2, rect.y + large, sign, "bold")
    if large:
        plain_art.draw_picture(canvas, figure, plain_art.figures(amount), ink)
    else:
        canvas.line(figure, f"  {amount}  ", f"bold {ink} chip", "centre")
    canvas.paragraphs(below, words, align="centre")
