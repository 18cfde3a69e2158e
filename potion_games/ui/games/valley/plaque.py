"""The big moments, each shown on a plaque over the table: a potion is bottled, or it is destroyed."""

from dataclasses import replace
from functools import lru_cache
from math import cos, sin, tau

from potion_games.core.words import plural
from potion_games.engines.valley.events import (
    DestroyedPotion,
    Finished,
)
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.games.valley.pictures import BOTTLES, SPRITES, liquid, potion_bottle
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture

_PLAQUE = 33, 11
"""The columns and rows within its border. The last two rows are words."""
_STEPS, _CRACK = 12, 3
"""A moment has so many frames. A bottle that is destroyed stands whole for the first few."""


def draw_plaque(canvas: Canvas, area: Rect, scene: Scene, event: Finished | DestroyedPotion, progress: float) -> None:
    box, owner, step, size = scene.box, event.target or 0, int(progress * _STEPS), len(BOTTLES) - 1
    if isinstance(event, Finished):
        bottle = potion_bottle(box, event.potion, size, min(1, (step + 1) / 4))
        picture, border = _shining(bottle, liquid(box, event.potion), step), _border("gold2")
        news = f" scores {plural(event.points, 'point')}", "bold yellow"
    else:
        picture, border = _shattering(potion_bottle(box, event.potion, size), step), _border("red1")
        news = " loses the potion", "bold bad"
    plaque = area.centred(border.width, border.rows)
    inside = plaque.inset()
    for key, spot in canvas.spots.items():  # the cursor is drawn last, and would cut across it
        if spot.rect.y < plaque.bottom and plaque.y < spot.rect.bottom:
            canvas.spots[key] = replace(spot, mark="none")
    paint(canvas, border, plaque.x, plaque.y)
    paint(canvas, picture, inside.x, inside.y)
    canvas.line(inside.row(-2), box.potions[event.potion].name, "bold", "centre")
    canvas.line(inside.row(-1), [(scene.view.names[owner], f"bold {SEATS[owner]}"), news], align="centre")


@lru_cache(maxsize=2)
def _border(ink: str) -> Picture:
    outside = Rect(0, 1, _PLAQUE[0] + 2, 2 * _PLAQUE[1] + 2)
    return Picture(outside.width, outside.height + 2, "night0").fill(outside, ink).fill(outside.inset(), "night0")


def _stage() -> Picture:
    return Picture(_PLAQUE[0], 2 * (_PLAQUE[1] - 2), "night0")


@lru_cache(maxsize=2 * _STEPS)
def _shining(bottle: Picture, hue: str, step: int) -> Picture:
    """A glow grows behind the bottle, and sparks fly out of it."""
    picture = _stage()
    x, y = picture.width // 2, picture.height // 2
    for radius, glow in ((min(9, 4 + step), "night1"), (min(7, 2 + step), "night2")):
        for down in range(-radius, radius + 1):
            reach = round((radius**2 - down**2) ** 0.5 * 1.3)
            picture.fill(Rect(x - reach, y + down, 2 * reach + 1, 1), glow)
    for spark in range(8):
        angle, far = tau * (spark + 0.5) / 8, 3 + step * (1 - spark % 2 * 0.25)
        sprite = SPRITES("spark" if (step + spark) % 3 else "drop", hue if spark % 2 else "gold")
        picture.stamp(sprite, round(x + cos(angle) * far * 1.1) - 1, round(y + sin(angle) * far * 0.6) - 1)
    return picture.stamp(bottle, x - bottle.width // 2, y - bottle.height // 2)


@lru_cache(maxsize=2 * _STEPS)
def _shattering(bottle: Picture, step: int) -> Picture:
    """The bottle shakes, and its pieces fly apart and fall to the floor under a puff of smoke."""
    picture, time = _stage(), max(0, step - _CRACK)
    left, top = (picture.width - bottle.width) // 2 + (0 if time else step % 2), picture.height - bottle.height - 1
    for puff in (-1, 0, 1) if time else ():
        picture.stamp(
            SPRITES("smoke", "stone").shaded(-time // 4),
            left + 3 + puff * (2 + time // 2),
            top + 5 - time + abs(puff) * 2,
        )
    for y, row in enumerate(bottle.pixels):
        for x, pixel in enumerate(row):
            across, up = x // 2 - bottle.width / 4 + 0.3, 1 + (x // 2 * 3 + y // 2 * 5) % 4 / 3
            fallen = min(picture.height - 1, round(top + y - up * time + 0.36 * time**2))
            if pixel:
                picture.dot(round(left + x + across * time * up / 3), fallen, pixel)
    return picture
