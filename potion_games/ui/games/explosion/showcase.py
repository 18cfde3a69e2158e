"""All that a player has made, on shelves that fill a rectangle."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.scoring import SKILL_TOKEN
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.explosion.art import kind_ink
from potion_games.ui.games.explosion.classroom import draw_wall
from potion_games.ui.games.explosion.glassware import Glass, bottle, shape_of, vial
from potion_games.ui.games.explosion.round_marbles import SMALL, SPRITES
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture
from potion_games.ui.text import width_of

_PLACES = ((14, 10), (12, 8), (12, 7), (9, 7), (11, 4), (6, 4), (4, 4), (3, 3), (2, 3))
"""The cells for one thing and its label, the best first."""
_LABELLED = 4
"""From this height and width a thing has a label."""


class _Exhibit(NamedTuple):
    picture: Picture
    name: str
    points: int
    hue: str


def draw_showcase(canvas: Canvas, rect: Rect, box: Box, view: ExplosionView, seat: int, *, emptied: bool) -> bool:
    """With `emptied`, drunk potions look it. False if there is no room, and then nothing is drawn."""
    player = view.players[seat]
    counts = {place: len(player.shelf) + player.skill_tokens * (place[1] >= _LABELLED) for place in _PLACES}
    fitting = [(w, h) for w, h in _PLACES if (rect.width // w) * max(0, rect.height // h) >= max(1, counts[w, h])]
    if not fitting:
        return False
    (width, height), count = fitting[0], counts[fitting[0]]
    exhibits = []
    for at, drunk in sorted(player.shelf):
        kind, hue = box.tiles[at].kind, kind_ink(view, box.tiles[at].kind)
        picture = _potion(shape_of(kind), hue, width, height, drunk=drunk and emptied)
        exhibits.append(_Exhibit(picture, kind.label, box.tiles[at].points, hue))
    medal = SPRITES("medal" if height > _LABELLED else "star" if width > 4 else "spark", "gold")
    exhibits += [_Exhibit(medal, "Skill", SKILL_TOKEN, "yellow")] * (count - len(exhibits))
    draw_wall(canvas, rect)
    shelves = rect.height // height
    across = max(1, -(-count // shelves))
    step = min(rect.width // across, width + 2 * (height >= _LABELLED))
    named = all(width_of(f"{each.name} {each.points}") < step for each in exhibits)
    for at, shelf in enumerate(rect.rows(*[FILL] * shelves)):
        _draw_shelf(canvas, shelf, exhibits[at * across : (at + 1) * across], step, named=named)
    return True


def _potion(shape: str, hue: str, width: int, height: int, *, drunk: bool) -> Picture:
    if height < _LABELLED:
        return vial("tube" if width > 2 else "thin", hue, drunk=drunk)
    if height == _LABELLED:
        return vial(shape if width > 4 else "small", hue, drunk=drunk)
    return bottle(
        Glass(shape, (), SMALL, width - 1 - width % 2, height - 1 - (height > 7)), hue, 0.0 if drunk else 0.85
    )


def _draw_shelf(canvas: Canvas, shelf: Rect, exhibits: Sequence[_Exhibit], width: int, *, named: bool) -> None:
    canvas.fill(shelf.row(-1), "wood2")
    left = shelf.x + (shelf.width - width * len(exhibits)) // 2
    for at, (picture, name, points, hue) in enumerate(exhibits):
        label = Rect(left + at * width, shelf.bottom - 1, width, 1)
        paint(canvas, picture, label.x + (width - picture.width) // 2, label.y, down=-picture.height, within=shelf)
        if width >= _LABELLED:
            canvas.line(label, [(name, f"bold {hue}"), f" {points}"] if named else f"+{points}", "bold", "centre")
