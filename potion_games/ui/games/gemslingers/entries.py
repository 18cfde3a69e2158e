"""Gems in paint, each with its words beside it, in a grid."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from potion_games.ui.canvas import Canvas
from potion_games.ui.games.gemslingers.gems import NOTE_WIDTH, Face, paint_cut
from potion_games.ui.games.gemslingers.pictures import CUT_WIDTHS
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Span, width_of, wrap

Detail = Literal["rule", "gist", "spell"]
"""What follows a gem's name: its spell's name and whole rule, its name and short wording, or only its name."""


class _Words(NamedTuple):
    name: tuple[Span, ...]
    spell: Span
    text: Span


class Entries(NamedTuple):
    cut_rows: int
    columns: int
    words: list[list[list[Span]]]
    """Each gem's, in rows."""
    heights: list[int]
    """Of each row of the grid."""


def fit_entries(
    scene: Scene, faces: Sequence[Face], size: tuple[int, int], detail: Detail, *, notes: bool = False
) -> Entries | None:
    """With the largest gems that fit. `notes` keeps room for them, so that nothing moves when they change."""
    return _fit(tuple(_words(scene, face, detail) for face in faces), *size, (NOTE_WIDTH + 1) * notes)


def _words(scene: Scene, face: Face, detail: Detail) -> _Words:
    box, spell, faint = scene.preview.box, scene.preview.box.spells[face.gem], "faint" * face.dimmed
    name = f"{box.names[face.gem]} {face.times}".strip(), faint or f"bold {scene.ink(face.gem)}"
    text = {"rule": spell.text, "gist": spell.gist, "spell": ""}[detail]
    aim = [("✸", "bold bad chip")] * face.aimed_at
    return _Words((*aim, name), (spell.name, faint or "bold" * bool(text)), (text, faint))


@lru_cache(maxsize=512)
def _fit(gems: tuple[_Words, ...], width: int, height: int, note: int) -> Entries | None:
    for rows, run_on in ((3, False), (2, False), (2, True), (1, True))[: 2 if note else None]:
        for columns in range(1, min(len(gems), 5) + 1):
            room = width // columns - _margins(rows)
            if room < max(_narrowest(each, note) for each in gems):
                break
            words = [_wrapped(each, room, run_on=run_on) for each in gems]
            heights = [max(rows, *map(len, words[at : at + columns])) for at in range(0, len(gems), columns)]
            if sum(heights) <= height:
                return Entries(rows, columns, words, heights)
    return None


def _margins(rows: int) -> int:
    """The gem, a space, and a cell at either end for the cursor."""
    return CUT_WIDTHS[rows] + 3


def _narrowest(words: _Words, note: int) -> int:
    parts: Iterable[str] = (words.spell[0], *words.text[0].split())
    title = width_of(words.name) + (1 + width_of([words.spell]) + note if note else 0)
    return max(title, *map(width_of, parts))


def _wrapped(words: _Words, width: int, *, run_on: bool) -> list[list[Span]]:
    title = [*words.name, (" ", ""), words.spell]
    if not words.text[0]:
        return wrap(title, width) if run_on else [list(words.name), [words.spell]]
    return wrap([*title, " ", words.text], width) if run_on else wrap(title, width) + wrap([words.text], width)


def draw_entries(
    canvas: Canvas, rect: Rect, scene: Scene, faces: Sequence[Face], entries: Entries, area: str, *, notes: bool = False
) -> None:
    width, across = rect.width // entries.columns, CUT_WIDTHS[entries.cut_rows]
    gap = sum(entries.heights) + len(entries.heights) - 1 <= rect.height and entries.cut_rows > 1
    for index, (face, words) in enumerate(zip(faces, entries.words, strict=True)):
        row, column = divmod(index, entries.columns)
        place = Rect(
            rect.x + column * width, rect.y + sum(entries.heights[:row]) + gap * row, width, entries.heights[row]
        )
        paint_cut(canvas, Rect(place.x + 1, place.y, across, entries.cut_rows), scene, face.gem, dimmed=face.dimmed)
        top = place.y + (len(words) == 1 and entries.cut_rows > 2)
        for down, line in enumerate(words):
            end = canvas.put(place.x + across + 2, top + down, line)
            if notes and face.note and not down:
                canvas.put(end + 1, top, [face.note])
        if face.key:
            canvas.spot(face.key, place, area, "sides")
