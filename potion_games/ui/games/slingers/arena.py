"""Everyone in the square: a portrait, an upright vial and cubes, round the placard that has their words."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.ui.canvas import Canvas, Mark
from potion_games.ui.colours import SEATS
from potion_games.ui.games.slingers import art, pieces, plain_art, scenery
from potion_games.ui.games.slingers.player_placard import (
    BADGE_ROWS,
    BADGE_WIDTHS,
    draw_player_badge,
    draw_player_placard,
    player_lines,
)
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.games.slingers.vial import Vial
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import silhouette

_WORDS = (20, 24, 38)
"""A placard's width: the least beside a small portrait, the least beside more than that, and the most."""
_PLACARD_ROWS = 6
_LARGE_PORTRAIT_ROWS = 9
_MOST_VIAL_HEIGHT = 18
_RIM = 2
_FACE = 7


class Pose(NamedTuple):
    """How a player looks just now."""

    vial: Vial
    flipped: bool
    out: bool
    struck: bool = False
    facing: float = 1.0
    """How much of the portrait's width shows, as it turns over."""


def draw_arena(canvas: Canvas, rect: Rect, scene: Scene, poses: Sequence[Pose], *, cheering: bool) -> list[Rect]:
    """Returns where each player can be hit: the portrait, if there is one."""
    count = len(poses)
    down = 1 if count <= 4 else 2 if rect.height >= 6 else 4
    across, rows = -(-count // down), rect.height // down
    stage = rect._replace(y=rect.bottom - rows * down, height=rows * down)
    cells = [cell for row in stage.rows(*[FILL] * down) for cell in row.columns(*[FILL] * across)][:count]
    canvas.fill(rect)
    if rows == 1:
        lines = player_lines(scene, [pose.vial for pose in poses], cells[0].width - 2)
        for seat, (cell, line) in enumerate(zip(cells, lines, strict=True)):
            canvas.line(cell.inset(1, 0), line)
            _mark_player(canvas, cell, cell, seat, poses[seat])
        return cells
    if canvas.painted and rows >= _PLACARD_ROWS:
        paint(canvas, scenery.square(rect.width, rect.height, cheering=cheering), rect.x, rect.y)
    elif not canvas.painted:
        for row in range(min(3, rows - _PLACARD_ROWS) if down == 1 else 0):
            canvas.line(rect.row(row), plain_art.crowd(rect.width, row, cheering))
    # Every player has the width of the narrowest, so that all are drawn alike.
    return [
        _draw_player(canvas, cell._replace(width=cells[0].width), scene, seat, poses[seat])
        for seat, cell in enumerate(cells)
    ]


def _mark_player(canvas: Canvas, rect: Rect, reach: Rect, seat: int, pose: Pose, mark: Mark = "auto") -> None:
    if pose.out:
        canvas.tint(rect, "faint")
    canvas.spot(("player", seat + 1), rect, "arena", mark, reach)


def _widths(canvas: Canvas, cell: Rect) -> tuple[int, int, int]:
    """Of the portrait, the upright vial and the placard. The first two may be 0."""
    least, ample, most = _WORDS
    large = canvas.painted and cell.height >= _LARGE_PORTRAIT_ROWS
    size = pieces.portrait_size(cell.width - ample, cell.height) if large else None
    size = size or pieces.portrait_size(min(cell.width - least, art.PORTRAIT_WIDTHS["small"]), cell.height)
    figure = art.PORTRAIT_WIDTHS[size] if size else 0
    if figure and cell.width - figure - _RIM >= ample:
        figure += _RIM
    vial = art.VIAL_WIDTH + 1
    if not canvas.painted or cell.height <= _PLACARD_ROWS or cell.width - figure - vial < ample:
        vial = 0
    return figure, vial, min(most, cell.width - figure - vial) if figure else cell.width


def _draw_player(canvas: Canvas, cell: Rect, scene: Scene, seat: int, pose: Pose) -> Rect:
    left, glass, width = _widths(canvas, cell)
    # In Capture the cubes stand beside the vial, and leave no room for a face.
    badged = cell.height == BADGE_ROWS and cell.width >= _FACE + BADGE_WIDTHS[0] and not scene.box.capture
    if canvas.painted and badged and not left:
        gap = int(cell.width > _FACE + BADGE_WIDTHS[0])
        figure, words = cell._replace(x=cell.x + gap, width=cell.width - gap).columns(_FACE, FILL)
        canvas.fill(figure._replace(width=cell.width - gap), "panel" if pose.out else f"{SEATS[seat]}0")
        _draw_figure(canvas, figure, scene, seat, pose)
        draw_player_badge(canvas, words, scene, seat, pose.vial)
        _mark_player(canvas, words, cell, seat, pose, "heading")
        return figure
    whole = cell.centred(left + glass + width, cell.height)
    figure = whole._replace(width=left)
    rows = min(cell.height, 5 if width >= 34 else _PLACARD_ROWS if width >= _WORDS[1] else 7)
    placard = Rect(whole.right - width, cell.bottom - rows, width, rows)
    if left:
        if canvas.painted and BADGE_ROWS < cell.height < _PLACARD_ROWS:  # there is no square behind it
            paint(canvas, scenery.alcove(left, cell.height, SEATS[seat]), figure.x, figure.y)
        _draw_figure(canvas, figure, scene, seat, pose)
    if glass:
        picture = art.vial(0 if pose.out else pose.vial.hp, min(_MOST_VIAL_HEIGHT, 2 * cell.height - 2))
        pieces.stand(canvas, Rect(figure.right, cell.y, glass, cell.height), picture)
    if canvas.painted and cell.height - rows >= 3:
        cube = art.sprite("cube small", "pink")
        for x in range(placard.x + 1, placard.right - cube.width, cube.width + 1)[: scene.view.players[seat].essence]:
            paint(canvas, cube, x, placard.y - cube.rows)
    draw_player_placard(canvas, placard, scene, seat, pose.vial)
    _mark_player(canvas, placard, whole, seat, pose)
    return figure.rows(FILL, min(cell.height, _LARGE_PORTRAIT_ROWS))[1] if left else placard


def _draw_figure(canvas: Canvas, rect: Rect, scene: Scene, seat: int, pose: Pose) -> None:
    who, size = scene.character(seat), pieces.portrait_size(rect.width, rect.height)
    if canvas.painted and rect.height == BADGE_ROWS:
        picture = art.face(who.id, SEATS[seat], faded=pose.out)
    elif canvas.painted and size:
        picture = art.portrait(who.id, SEATS[seat], size, flipped=pose.flipped, faded=pose.out)
    else:
        room = rect.rows(FILL, min(rect.height, _PLACARD_ROWS))[1]
        pieces.draw_portrait(canvas, room, who, SEATS[seat], faded=pose.out)
        return
    if pose.struck:
        picture = silhouette(picture, "white5")
    if pose.facing < 1:
        picture = art.narrowed(picture, max(1, round(picture.width * pose.facing)))
    pieces.stand_portrait(canvas, rect, picture)
