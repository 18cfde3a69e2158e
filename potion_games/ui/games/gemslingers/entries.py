"""Gems in paint, each with its words beside it, in a grid."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.games.gemslingers.gems import NOTE_WIDTH, Face, paint_cut
from potion_games.ui.games.gemslingers.pictures import GLYPH, MEDIUM, SLIM, SMALL, Size
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Span, width_of, wrap

Detail = Literal["rule", "gist", "spell"]
"""What follows a gem's name: its spell's name and whole rule, its name and short wording, or only its name."""
_MOST_COLUMNS = 5
_NARROWEST_RULE = 16
"""A gem shrinks rather than squeeze its rule into fewer columns."""
_AMPLE = 1000


class _Words(NamedTuple):
    name: tuple[Span, ...]
    spell: Span
    text: Span


class Entries(NamedTuple):
    cut: Size
    widths: list[int]
    """Of each column of the grid. Neighbours share the cell between them, which is the cursor's."""
    heights: list[int]
    words: list[list[list[Span]]]
    """Each gem's, in rows."""
    run_on: bool
    """Whether the names and the rule are one paragraph."""
    notes: bool


def fit_entries(
    scene: Scene, faces: Sequence[Face], size: tuple[int, int], detail: Detail, *, notes: bool = False
) -> Entries | None:
    """With the largest gems that fit. `notes` keeps room for them, so that nothing moves when they change."""
    return _fit(tuple(_words(scene, face, detail, quiet=not notes) for face in faces), *size, (NOTE_WIDTH + 1) * notes)


def _words(scene: Scene, face: Face, detail: Detail, *, quiet: bool) -> _Words:
    box, spell, faint = scene.preview.box, scene.preview.box.spells[face.gem], "faint" * face.dimmed
    name = f"{box.names[face.gem]} {face.times}".strip(), faint or f"bold {scene.ink(face.gem)}"
    text = {"rule": spell.text, "gist": spell.gist, "spell": ""}[detail]
    aim = [("✸", "bold bad chip")] * face.aimed_at
    return _Words((*aim, name), (spell.name, faint or "bold" * bool(text)), (text, faint or "dim" * quiet))


@lru_cache(maxsize=1024)
def _fit(gems: tuple[_Words, ...], width: int, height: int, note: int) -> Entries | None:
    if sum(width_of([*each.name, each.spell, each.text]) for each in gems) > width * height:
        return None
    for size, run_on in (MEDIUM, False), (SMALL, False), (SLIM, False), (SLIM, True), (GLYPH, True):
        margin = size[0] + 2
        legible = 0 if size == GLYPH else _NARROWEST_RULE
        broken = [margin + max(_narrowest(each, note), min(legible, len(each.text[0]))) for each in gems]
        longest = [margin + max(map(width_of, _wrapped(each, _AMPLE, run_on=run_on))) for each in gems]
        for columns in range(1, min(len(gems), _MOST_COLUMNS) + 1):
            widths = _widths(list(map(max, broken, longest)), columns, width - 1)
            if columns == 1 or gems[0].text[0]:
                widths = widths or _widths(broken, columns, width - 1)
            if not widths:
                break
            words = [_wrapped(each, widths[at % columns] - margin, run_on=run_on) for at, each in enumerate(gems)]
            heights = [max(size[1], *map(len, words[at : at + columns])) for at in range(0, len(gems), columns)]
            if sum(heights) <= height:
                return Entries(size, widths, heights, words, run_on, bool(note))
    return None


def _widths(needs: list[int], columns: int, width: int) -> list[int]:
    """Alike if they can be, and none if there is no room."""
    least = [max(needs[at::columns]) for at in range(columns)]
    if max(least) <= width // columns:
        return [width // columns] * columns
    return [each + spare // columns for each in least] if (spare := width - sum(least)) >= 0 else []


def _title(words: _Words) -> list[Span]:
    return [*words.name, (" ", ""), words.spell]


def _narrowest(words: _Words, note: int) -> int:
    title = width_of(_title(words)) + note if note else width_of(words.name)
    return max(title, *map(width_of, (words.spell[0], *words.text[0].split())))


def _wrapped(words: _Words, width: int, *, run_on: bool) -> list[list[Span]]:
    title = _title(words)
    if not words.text[0]:
        return wrap(title, width) if run_on else [list(words.name), [words.spell]]
    return wrap([*title, ". ", words.text], width) if run_on else wrap(title, width) + wrap([words.text], width)


def draw_entries(
    canvas: Canvas, rect: Rect, scene: Scene, faces: Sequence[Face], entries: Entries, area: str, cursor: SpotKey
) -> None:
    (across, down), widths, heights = entries.cut, entries.widths, entries.heights
    gap = down > 1 and sum(heights) + len(heights) - 1 <= rect.height
    for index, (face, words) in enumerate(zip(faces, entries.words, strict=True)):
        row, column = divmod(index, len(widths))
        x, y = rect.x + sum(widths[:column]), rect.y + sum(heights[:row]) + gap * row
        place = Rect(x, y, widths[column] + 1, heights[row])
        if face.key:
            canvas.spot(face.key, place, area, "pointers")
        if face.key and face.key == cursor:
            canvas.tint(place, "on raised")
        paint_cut(canvas, Rect(x + 1, y, across, down), scene, face.gem, dimmed=face.dimmed)
        for offset, line in enumerate(words):
            end = canvas.put(x + across + 2, y + offset, line)
            if entries.notes and face.note and not offset:
                canvas.put(end + 1, y, [face.note])
