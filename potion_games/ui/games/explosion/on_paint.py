"""Words and pointers on the painted parts of the table, which are dark in every theme."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from potion_games.ui.canvas import Canvas, Spot
from potion_games.ui.colours import ACCENTS, INKS, MEANINGS
from potion_games.ui.cursor import mark
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.geometry import Rect
from potion_games.ui.paints import PAINTS

CURSOR, HINT = "bold black0 on white5", "bold black0 on teal4"
_LIT = "night3"
_PAINT_OF = {ink: f"{ink}4" for ink in INKS} | {
    "text": "white3",
    "dim": "white2",
    "faint": "white1",
    "line": "stone2",
    "black": "black5",
    "accent": f"{ACCENTS['explosion']}4",
}
_PAINT_OF |= {meaning: _PAINT_OF[ink] for meaning, ink in MEANINGS.items()}


def finish(canvas: Canvas, rects: Sequence[Rect], frame: Frame) -> None:
    """Mark the cursor and the hints within these parts, and turn the theme's inks there into paints."""
    for key, spot in canvas.spots.items():
        hinted, here = any(key[: len(each)] == each for each in frame.hinted), key == frame.cursor
        if (hinted or here) and spot.mark != "none" and any(each.holds(*spot.rect[:2]) for each in rects):
            _draw_pointers(canvas, spot, here=here)
            canvas.spots[key] = replace(spot, mark="none")
    for rect in rects:
        for inks in canvas.inks[rect.y : rect.bottom]:
            inks[rect.x : rect.right] = map(_as_paint, inks[rect.x : rect.right])


def _draw_pointers(canvas: Canvas, spot: Spot, *, here: bool) -> None:
    """The usual mark lights all of a spot, which would wipe out a picture."""
    if spot.mark != "sides" or not spot.visible:
        mark(canvas, spot, "cursor" if here else "hint")
        return
    word, rect = spot.key[0], spot.rect
    row = rect.row(0 if word == "rival" else (rect.height - 1) // 2)
    if here and word != "layer" and (rect.height == 1 or word == "rival"):
        canvas.tint(row, f"on {_LIT}")
    for x, sign in zip((row.x, row.right - 1), "►◄" if here else "»«", strict=True):
        canvas.put(x, row.y, sign, CURSOR if here else HINT)


@cache
def _as_paint(ink: str) -> str:
    words = ink.split()
    if any(word in PAINTS or word in ("chip", "fill") for word in words):
        return ink
    return " ".join(_PAINT_OF.get(word, word) for word in (["text"] * _PAINT_OF.keys().isdisjoint(words) + words))
