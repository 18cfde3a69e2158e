"""A hand as one row of slim tiles, for a small painted screen: a gem's name, its picture and what its spell does."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.fit import evened, first_that_fits, rows_for, width_for
from potion_games.ui.games.gemslingers.gems import Face, make_spot, paint_cut
from potion_games.ui.games.gemslingers.pictures import SMALL
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect, in_a_row
from potion_games.ui.text import Line, width_of

_NOTE = len("discard")
_WIDEST = 19


class Tiles(NamedTuple):
    places: list[Rect]
    in_full: bool
    """With the spells' names and the notes."""


def fit_tiles(rect: Rect, scene: Scene, faces: Sequence[Face], *, notes_needed: bool) -> Tiles | None:
    for in_full in (True,) if notes_needed else (True, False):
        rows = rect.height - 1 - SMALL[1] - in_full
        if rows < 1:
            continue
        widths = [_least_width(scene, face, rows, in_full=in_full) for face in faces]
        if places := in_a_row(rect, widths, _WIDEST):
            return Tiles(places, in_full)
    return None


def _least_width(scene: Scene, face: Face, rows: int, *, in_full: bool) -> int:
    name, spell = scene.preview.box.names[face.gem], scene.preview.box.spells[face.gem]
    if in_full:
        width = max(SMALL[0] + _NOTE, width_of(name + face.times), width_of(spell.name))
    else:
        width = max(SMALL[0] + len(face.times), width_of(name))
    return width_for([spell.gist], rows, max(width, *map(width_of, spell.gist.split())))


def draw_tiles(canvas: Canvas, rect: Rect, scene: Scene, faces: Sequence[Face], tiles: Tiles, cursor: SpotKey) -> None:
    canvas.fill(rect)
    for face, place in zip(faces, tiles.places, strict=True):
        tile, lit = place.inset(1, 0), bool(face.key) and face.key == cursor
        canvas.fill(tile, "raised" if lit else "panel")
        _draw_tile(canvas, tile, scene, face, in_full=tiles.in_full)
        if lit:
            canvas.tint(tile.row(0), "bold text chip")
        make_spot(canvas, face.key, place, "hand", "pointers")


def _draw_tile(canvas: Canvas, rect: Rect, scene: Scene, face: Face, *, in_full: bool) -> None:
    name, spell = scene.preview.box.names[face.gem], scene.preview.box.spells[face.gem]
    faint = "faint" * face.dimmed
    words: list[Line] = [*[[(spell.name, faint or "bold")]] * in_full, *evened([(spell.gist, faint)], rect.width)]
    strip, picture, below = rect.rows(1, SMALL[1], FILL)
    title = first_that_fits([f"{name} {face.times}".strip(), name + face.times], strip.width)
    if not face.dimmed:
        canvas.fill(strip, f"{scene.ink(face.gem)}{1 + (scene.ink(face.gem) == 'black')}")
    canvas.line(strip, title or name, faint or "bold white5", "centre")
    canvas.paragraphs(below, words, align="centre")
    if in_full and face.note:
        picture, beside = picture.centred(SMALL[0] + _NOTE + 1, picture.height).columns(FILL, _NOTE)
        canvas.paragraphs(beside.rows(FILL, rows_for([face.note[0]], beside.width))[1], [[face.note]], align="right")
    elif not title:
        picture, beside = picture.columns(FILL, len(face.times))
        canvas.line(beside, face.times, faint or "bold")
    paint_cut(canvas, picture, scene, face.gem, dimmed=face.dimmed)
