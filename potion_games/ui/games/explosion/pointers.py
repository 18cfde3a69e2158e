"""The cursor and hints on painted things. The usual mark lights all of a spot, which would wipe out a picture."""

from dataclasses import replace

from potion_games.ui.canvas import Canvas, Spot
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.paints import PAINTS

CURSOR, HINT = "bold black0 on white5", "bold black0 on teal4"
LIT = "night3"
"""The ground of the words under the cursor."""


def draw_pointers(canvas: Canvas, frame: Frame) -> None:
    hinted = [spot for each in frame.hinted for spot in canvas.spots.values() if spot.key[: len(each)] == each]
    for spot in (*hinted, canvas.spots.get(frame.cursor)):
        if spot and spot.mark == "sides" and spot.visible and _on_paint(canvas, spot):
            _flank(canvas, spot, here=spot.key == frame.cursor)
            canvas.spots[spot.key] = replace(spot, mark="none")


def _on_paint(canvas: Canvas, spot: Spot) -> bool:
    return canvas.rect.holds(spot.rect.x, spot.rect.y) and canvas.grounds[spot.rect.y][spot.rect.x] in PAINTS


def _flank(canvas: Canvas, spot: Spot, *, here: bool) -> None:
    word, rect = spot.key[0], spot.rect
    row = rect.row(0 if word == "rival" else (rect.height - 1) // 2)
    ink = CURSOR if here else HINT
    if here and word != "layer" and (rect.height == 1 or word == "rival"):
        canvas.tint(row, f"on {LIT}")
        ink = "bold white5"
    for x, sign in zip((row.x, row.right - 1), "►◄" if here else "»«", strict=True):
        canvas.put(x, row.y, sign, ink)
