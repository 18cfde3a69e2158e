"""The dispenser: five tracks under a lid, with marbles that flash, burst and roll."""

from collections.abc import Container
from functools import lru_cache

from potion_games.core.words import plural
from potion_games.engines.explosion.marbles import REACH, TRACKS, VISIBLE, Slot
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.change_mark import MARK
from potion_games.ui.games.explosion.art import INKS
from potion_games.ui.games.explosion.cabinet import Grid, cabinet, grid_in, least_cabinet, lid, sign_row
from potion_games.ui.games.explosion.frame import Frame, Roll
from potion_games.ui.games.explosion.pointers import CURSOR, HINT
from potion_games.ui.games.explosion.round_marbles import LARGE, MEDIUM, PREVIEW, SMALL, TINY, Size, draw_marble
from potion_games.ui.games.explosion.scene import marble_key, slot_at
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Span

FLASH_ENDS, BURST_ENDS = 0.25, 0.55
"""The parts of a roll's progress. After the burst, the marbles above come down."""

_SMALL_SPARKS = (("·✸·",), ("✶ ✶",), ("˙ ˙",))
_BIG_SPARKS = (("", "·✸✸✸·", ""), ("╲ │ ╱", "─ ✶ ─", "╱ │ ╲"), ("˙ · ˙", "·   ·", "˙ · ˙"))
_DIMMED = -2
_POINTERS = "bold white5 on wood0"
_CRIES = ("", "Bang!", "Boom! ×2", "Kaboom! ×{}")


def grid_of(canvas: Canvas, rect: Rect, frame: Frame) -> Grid:
    if not canvas.painted:
        size = SMALL if frame.big else TINY
        return grid_in(rect, size)._replace(y=rect.bottom - 2 - (frame.big and rect.height > 22))
    rooms = {size: least_cabinet(size) for size in (LARGE, MEDIUM, SMALL)}
    return grid_in(rect, next((size for size, (w, h) in rooms.items() if w <= rect.width and h <= rect.height), TINY))


def draw_dispenser(canvas: Canvas, rect: Rect, frame: Frame) -> None:
    grid, bang = (
        grid_of(canvas, rect, frame),
        max((each.event.explosion or 0 for each in frame.rolls.values()), default=0),
    )
    cry = _CRIES[min(bang, len(_CRIES) - 1)].format(bang)
    if canvas.painted:
        _draw_cabinet(canvas, rect, grid, frame)
    else:
        _draw_outline(canvas, rect, grid, frame, cry)
    for track in range(TRACKS):
        if track in frame.rolls:
            _draw_roll(canvas, rect, grid, track, frame.rolls[track], frame)
        elif not canvas.painted:
            marked = [*frame.focus.marks, slot_at(frame.cursor)]
            _draw_track(canvas, rect, grid, track, frame.view.tracks[track], frame.choosable, marked)
        _make_spots(canvas, rect, grid, track, len(frame.view.tracks[track]))
    if canvas.painted:
        _draw_lid(canvas, rect, grid, frame, cry)
    for track in range(TRACKS):
        number: Span = (f" {track + 1} ", "sand5 on wood0" if canvas.painted else "dim")
        if track in frame.picks:
            number = (f"{MARK}{track + 1} ", f"bold {SEATS[frame.picks[track]]}{' on wood0' * canvas.painted}")
        canvas.put(grid.place(track, 0)[0] - 1, rect.bottom - 1, [number])
    _draw_marks(canvas, grid, frame)


def _draw_cabinet(canvas: Canvas, rect: Rect, grid: Grid, frame: Frame) -> None:
    tracks = tuple("" if at in frame.rolls else each for at, each in enumerate(frame.view.tracks))
    still = _at_rest(rect.width, rect.height, grid.size, tracks, frame.choosable)
    for y in range(rect.height):
        canvas.replace(rect.x, rect.y + y, still.characters[y], still.inks[y], still.grounds[y])
    across, down = grid.size
    for slot in frame.focus.marks:
        x, y = grid.place(*slot)
        top = max(rect.y, y - down // 2)
        canvas.fill(Rect(x - across // 2, top, across, y - down // 2 + down - top), PREVIEW)
        _draw_marble(canvas, rect, grid, slot, tracks[slot.track][slot.row], _light(slot, frame.choosable))


@lru_cache(maxsize=8)
def _at_rest(width: int, rows: int, size: Size, tracks: tuple[str, ...], choosable: frozenset[Slot] | None) -> Canvas:
    """Painting 45 marbles afresh would be a fifth of every frame."""
    canvas = Canvas(width, rows, painted=True)
    paint(canvas, cabinet(width, rows, size), 0, 0)
    for track, letters in enumerate(tracks):
        _draw_track(canvas, canvas.rect, grid_in(canvas.rect, size), track, letters, choosable)
    return canvas


def _draw_outline(canvas: Canvas, rect: Rect, grid: Grid, frame: Frame, cry: str) -> None:
    title = (f" {cry} ", "bold orange chip") if cry else ("Dispenser", "bold accent")
    inside = canvas.box(rect, [title], "orange" if cry else "accent")
    cover = Rect(inside.x, inside.y, inside.width, grid.place(0, VISIBLE - 1)[1] - inside.y + 1)
    canvas.fill(cover, "paper", "░", "line")
    if cover.height > 2:
        canvas.line(cover.row((cover.height - 2) // 2), f" {len(frame.view.tank)} more above ", "dim", "centre")


def _draw_lid(canvas: Canvas, rect: Rect, grid: Grid, frame: Frame, cry: str) -> None:
    paint(canvas, lid(rect.width, rect.height, grid.size, frame.view.tank), rect.x, rect.y)
    y = sign_row(rect, grid.size)
    if cry:
        canvas.line(rect._replace(y=y or rect.y), f" {cry} ", "bold black0 on yellow3", "centre")
    elif y is not None and frame.focus.explosions:
        canvas.line(
            rect._replace(y=y),
            f" {plural(frame.focus.explosions, 'explosion')} ",
            f"bold black0 on {PREVIEW}",
            "centre",
        )
    elif y is not None:
        more = [(f"  {len(frame.view.tank)} more above", "sand4")] * (grid.size != TINY)
        canvas.line(rect._replace(y=y), [("Dispenser", "bold gold5"), *more], align="centre")


def _make_spots(canvas: Canvas, rect: Rect, grid: Grid, track: int, count: int) -> None:
    down, width = grid.size.down, grid.groove + 2
    for row in range(count):
        x, y = grid.place(track, row)
        top = max(rect.y, y - down // 2)
        place = Rect(x - width // 2, top, width, y - down // 2 + down - top)
        canvas.spot(marble_key(Slot(track, row)), place, "dispenser", "none")


def _light(slot: Slot, choosable: frozenset[Slot] | None) -> int:
    return 0 if choosable is None or slot in choosable else _DIMMED


def _draw_track(
    canvas: Canvas,
    rect: Rect,
    grid: Grid,
    track: int,
    letters: str,
    choosable: frozenset[Slot] | None,
    marked: Container[Slot | None] = (),
) -> None:
    for row, letter in enumerate(letters):
        slot = Slot(track, row)
        _draw_marble(canvas, rect, grid, slot, letter, _light(slot, choosable), marked=slot in marked)


def _draw_marble(
    canvas: Canvas, rect: Rect, grid: Grid, at: tuple[int, float], letter: str, light: int = 0, *, marked: bool = False
) -> None:
    """One that can't be taken is darker, and one that is about to burst is lighter."""
    (x, y), covered = grid.place(*at), grid.place(0, VISIBLE - 1)[1]
    if y < covered:
        return
    if canvas.painted:
        draw_marble(canvas, x, y, letter, grid.size, light or _DIMMED * (y == covered), rect)
        return
    big, x = grid.size != TINY, x - grid.groove // 2
    if light < 0 or y < grid.place(0, REACH - 1)[1]:
        canvas.put(x, y, f"( {letter} )" if big else f" {letter} ", INKS[letter])
    else:
        # With no shades, solid marbles would melt into a bar, so only those that are about to go are filled in.
        ink = f"bold {'white' if light else INKS[letter]}{' chip' if big or light or marked else ''}"
        canvas.put(x, y, f"( {letter} )" if big else f"({letter})", ink)


def _draw_roll(canvas: Canvas, rect: Rect, grid: Grid, track: int, roll: Roll, frame: Frame) -> None:
    if roll.progress < BURST_ENDS:
        for row, letter in enumerate(roll.event.before):
            if row not in roll.event.rows or roll.progress < FLASH_ENDS:
                light = (1 + (2 * roll.progress > FLASH_ENDS)) * (row in roll.event.rows)
                _draw_marble(canvas, rect, grid, (track, row), letter, light)
        if roll.progress >= FLASH_ENDS and not canvas.painted:
            _draw_sparks(canvas, grid, track, roll, frame)
        return
    fallen = ((roll.progress - BURST_ENDS) / (1 - BURST_ENDS)) ** 2
    starts = [row for row in range(2 * VISIBLE) if row not in roll.event.rows]
    for row, letter in enumerate(roll.event.after):
        _draw_marble(canvas, rect, grid, (track, starts[row] + (row - starts[row]) * fallen), letter)


def _draw_sparks(canvas: Canvas, grid: Grid, track: int, roll: Roll, frame: Frame) -> None:
    stages = _BIG_SPARKS if frame.big else _SMALL_SPARKS
    sparks = stages[int((roll.progress - FLASH_ENDS) / (BURST_ENDS - FLASH_ENDS) * len(stages))]
    for row in roll.event.rows:
        x, y = grid.place(track, row)
        for offset, line in enumerate(sparks, -(len(sparks) // 2)):
            canvas.put(x - grid.groove // 2, y + offset, line, f"bold {INKS[roll.event.before[row]]}")


def _draw_marks(canvas: Canvas, grid: Grid, frame: Frame) -> None:
    """The preview, the hint and the cursor. They share two columns, so they are drawn together."""

    def flank(key: SpotKey, signs: str, ink: str) -> None:
        if (slot := slot_at(key)) and key in canvas.spots:
            x, y = grid.place(*slot)
            for side, sign in zip((-1, 1), signs, strict=True):
                canvas.put(x + side * (grid.groove // 2 + 1), y, sign, ink)

    for slot, (sign, ink) in frame.focus.marks.items():
        flank(marble_key(slot), 2 * sign, f"bold purple0 on {PREVIEW}" if canvas.painted else ink)
    for pointer in frame.hinted:
        for key in [key for key in canvas.spots if key[: len(pointer)] == pointer]:
            flank(key, "»«", HINT if canvas.painted else "bold hint")
    if frame.choosable is not None and slot_at(frame.cursor) in frame.focus.marks:
        flank(frame.cursor, "►◄", "bold good on wood0" if canvas.painted else "bold good")
    else:
        flank(frame.cursor, "►◄", _POINTERS if canvas.painted else "bold cursor")
    if canvas.painted and grid.size != TINY and (here := slot_at(frame.cursor)) and frame.cursor in canvas.spots:
        x, y = grid.place(*here)
        canvas.put(x - 1, y, f" {frame.view.tracks[here.track][here.row]} ", CURSOR)
