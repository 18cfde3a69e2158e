"""Several gems in one place: as cards, as a list or as chips. Each `draw_as` says whether they fitted that way."""

from collections.abc import Sequence
from functools import partial

from potion_games.ui.canvas import Canvas, Spot, SpotKey
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.fit import first_that_fits, rows_for
from potion_games.ui.games.gemslingers.cards import draw_as_cards, draw_cards, fit_whole_cards
from potion_games.ui.games.gemslingers.entries import Detail, draw_entries, fit_entries
from potion_games.ui.games.gemslingers.gems import (
    IN_HAND,
    NOTE_WIDTH,
    Face,
    chip_ink,
    draw_label,
    make_spot,
    whole_words,
)
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.games.gemslingers.tiles import draw_tiles, fit_tiles
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.stills import Stills
from potion_games.ui.text import Line, Span, width_of, wrap

LABEL_WIDTH = 13


def draw_readably(
    canvas: Canvas,
    rect: Rect,
    scene: Scene,
    faces: Sequence[Face],
    shelf: Shelf,
    others: Sequence[Face],
    cursor: SpotKey,
    stills: Stills,
) -> None:
    """Whole rules come before short ones, and then cards before a list. `others` are listed below if they fit."""
    noted = bool(scene.discarding) or any(face.note == IN_HAND for face in faces)
    if canvas.painted and not canvas.roomy and (tiles := fit_tiles(rect, scene, faces, notes_needed=noted)):
        draw_tiles(canvas, rect, scene, faces, tiles, cursor)  # however few, so that they keep their look all turn
        return
    reminders = _reminders(scene, others)
    area, below = "hand", rows_for(reminders, rect.width - 2)
    above, gems = rect._replace(height=rect.height - below), tuple(face.gem for face in faces)
    cards = stills.recall(("whole cards", above, gems), partial(fit_whole_cards, canvas, above, scene, faces))
    if not (cards and cards.art_rows) and _draw_as_entries(canvas, rect, scene, [*faces, *others], "rule", cursor):
        return
    if cards:
        stills.draw(canvas, rect, partial(draw_cards, canvas, cards, scene, faces, area), faces)
        _draw_reminders(canvas, rect._replace(y=rect.bottom - below, height=below), reminders)
        return
    lists = ([*faces, *others], faces) if canvas.roomy else ()
    if not (
        any(_draw_as_whole_list(canvas, rect, scene, each, area) for each in lists)
        or _draw_as_entries(canvas, rect, scene, faces, "gist", cursor)
        or draw_as_cards(canvas, rect, scene, faces, area, whole=False)
    ):
        canvas.fill(rect)
        if not draw_as_rows(canvas, rect, scene, faces, area):
            _draw_in_two_columns(canvas, rect, scene, faces, shelf)


def _reminders(scene: Scene, faces: Sequence[Face]) -> list[Line]:
    spells = scene.preview.box.spells
    return [
        [("Also in the pouch: ", "dim"), scene.gem(gem), (f" {spells[gem].name}. ", "bold"), (spells[gem].text, "dim")]
        for gem in (face.gem for face in faces)
    ]


def _draw_reminders(canvas: Canvas, rect: Rect, reminders: Sequence[Line]) -> None:
    canvas.fill(rect)
    canvas.paragraphs(rect.inset(1, 0), reminders)


def _draw_as_entries(
    canvas: Canvas, rect: Rect, scene: Scene, faces: Sequence[Face], detail: Detail, cursor: SpotKey
) -> bool:
    entries = fit_entries(scene, faces, (rect.width, rect.height), detail, notes=True) if canvas.painted else None
    if entries is None or entries.run_on:
        return False
    block = rect.centred(rect.width, sum(entries.heights) + len(entries.heights) - 1)
    canvas.fill(block)
    draw_entries(canvas, block, scene, faces, entries, "hand", cursor)
    return True


def _list_columns(rect: Rect, scene: Scene) -> list[Rect]:
    """For a gem's name, its note, its spell's name and its rule."""
    widest = max(width_of(spell.name) for spell in scene.preview.box.spells)
    return rect.inset(1, 0).columns(LABEL_WIDTH, NOTE_WIDTH, widest, FILL, gap=1)


def _list_heights(rect: Rect, scene: Scene, faces: Sequence[Face]) -> list[int]:
    width = _list_columns(rect, scene)[-1].width
    return [len(wrap(scene.preview.box.spells[face.gem].text, width)) for face in faces]


def _draw_as_whole_list(canvas: Canvas, rect: Rect, scene: Scene, faces: Sequence[Face], area: str) -> bool:
    spells, heights = [scene.preview.box.spells[face.gem] for face in faces], _list_heights(rect, scene, faces)
    label, note, name, text = _list_columns(rect, scene)
    if sum(heights) > rect.height:
        return False
    canvas.fill(block := rect.centred(rect.width, sum(heights)))
    y = block.y
    for face, spell, height in zip(faces, spells, heights, strict=True):
        draw_label(canvas, label._replace(y=y), scene, face)
        canvas.line(note._replace(y=y), [face.note] if face.note else "")
        canvas.line(name._replace(y=y), spell.name, "faint" if face.dimmed else "bold")
        canvas.paragraphs(text._replace(y=y, height=height), [spell.text], "faint" if face.dimmed else "")
        make_spot(canvas, face.key, rect._replace(y=y, height=height), area, "sides")
        y += height
    return True


def draw_as_rows(canvas: Canvas, rect: Rect, scene: Scene, faces: Sequence[Face], area: str) -> bool:
    if len(faces) > rect.height:
        return False
    for index, face in enumerate(faces):
        _draw_row(canvas, rect.row(index), scene, face, wide=True)
        make_spot(canvas, face.key, rect.row(index), area, "sides")
    return True


def _draw_in_two_columns(canvas: Canvas, rect: Rect, scene: Scene, faces: Sequence[Face], shelf: Shelf) -> None:
    """A larger set than ours may have to scroll."""
    for index, place in shelf.lay_out(canvas, rect, [face.key for face in faces], (rect.width // 2, 1), mark="sides"):
        _draw_row(canvas, place, scene, faces[index], wide=False)


def _draw_row(canvas: Canvas, row: Rect, scene: Scene, face: Face, *, wide: bool) -> None:
    spell, ink = scene.preview.box.spells[face.gem], "faint" if face.dimmed else ""
    label, rest = row.inset(1, 0).columns(LABEL_WIDTH, FILL, gap=1)
    draw_label(canvas, label, scene, face)
    words: Line = [(spell.gist, ink)]
    if wide:
        note, rest = rest.columns(NOTE_WIDTH, FILL, gap=1)
        canvas.line(note, [face.note] if face.note else "")
        words = [(f"{spell.name:<9} ", ink or "bold"), *words]
    elif face.note and (scene.discarding or face.note == IN_HAND):
        words = [face.note, " ", (spell.name, ink)]
    canvas.line(rest, first_that_fits([words], rest.width) or whole_words(spell.name, rest.width), ink)


def draw_chips(canvas: Canvas, rect: Rect, scene: Scene, faces: Sequence[Face], area: str, cursor: SpotKey) -> None:
    """Each gem's name, and its spell's too if all fit. Those that still don't fit come into sight with the cursor."""
    for detail in (3, 2, 1, 0):
        chips = [_chip(scene, face, detail, rect.width // 2) for face in faces]
        places = _flow(rect, chips, shared_edges=detail < 2)
        if len(places) == len(faces):
            break
    first, keys = 0, [face.key for face in faces]
    if len(places) < len(faces):
        rect = rect._replace(width=rect.width - len(" +10 "))
        here = keys.index(cursor) if cursor in keys else 0
        while first + len(places := _flow(rect, chips[first:], shared_edges=True)) <= here:
            first += 1
        canvas.put(rect.right + 1, rect.bottom - 1, f"+{len(faces) - len(places)}", "bold accent")
    for index, key in enumerate(keys):
        if 0 <= (shown := index - first) < len(places):
            canvas.put(places[shown].x + 1, places[shown].y, chips[index])
            make_spot(canvas, key, places[shown], area, "sides")
        elif key:
            beside = places[0] if shown < 0 else places[-1]
            x = beside.x + 3 * shown if shown < 0 else beside.right + 3 * (shown - len(places))
            canvas.spots[key] = Spot(key, Rect(x, beside.y, 3, 1), area, "sides", visible=False)


def chip_rows(scene: Scene, faces: Sequence[Face], width: int) -> int:
    """The fewest in which `draw_chips` shows every gem."""
    chips = [_chip(scene, face, 0, width // 2) for face in faces]
    return _flow(Rect(0, 0, width, len(chips)), chips, shared_edges=True)[-1].bottom


def _chip(scene: Scene, face: Face, detail: int, widest: int) -> list[Span]:
    box, ink = scene.preview.box, chip_ink(scene, face)
    pad, gap = " " * (detail > 1), " " * (detail > 0 and face.copies > 1)
    name = f"{pad}{whole_words(box.names[face.gem], widest)}{gap}{face.times}{pad}"
    spell = f"{whole_words(box.spells[face.gem].name, widest)} " * (detail > 2)
    return [("✸" * face.aimed_at, "bold bad chip"), (name, f"bold {ink}"), (spell, ink)]


def _flow(rect: Rect, chips: Sequence[Line], *, shared_edges: bool) -> list[Rect]:
    """The places of as many as fit. Each has a blank cell at either end, for the cursor."""
    places: list[Rect] = []
    x, y = rect.x, rect.y
    for chip in chips:
        width = width_of(chip) + 2
        if places and x + width > rect.right:
            x, y = rect.x, y + 1
        if y >= rect.bottom or (width > rect.width and not shared_edges):
            break
        places.append(Rect(x, y, width, 1))
        x += width - shared_edges
    return places
