"""The dispenser: five tracks under a lid, with marbles that flash, burst and roll."""

from typing import NamedTuple

from potion_games.engines.explosion.marbles import REACH, TRACKS, VISIBLE, Slot
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.geometry import Rect
from potion_games.ui.screens.explosion.marbles import INKS, draw_ball, marble_key, slot_at
from potion_games.ui.screens.explosion.scene import Roll, Scene
from potion_games.ui.text import Span

FLASH_ENDS, BURST_ENDS = 0.25, 0.55
"""The parts of a roll's progress. After the burst, the marbles above come down."""

_SMALL_SPARKS = (("·✸·",), ("✶ ✶",), ("˙ ˙",))
_BIG_SPARKS = (("", "·✸✸✸·", ""), ("╲ │ ╱", "─ ✶ ─", "╱ │ ╲"), ("˙ · ˙", "·   ·", "˙ · ˙"))
_CRIES = ("", "Bang!", "Boom! ×2", "Kaboom! ×{}")


class Grid(NamedTuple):
    """Where the marbles' letters stand."""

    x: int
    y: int
    across: int
    down: int
    width: int

    def place(self, track: int, row: float) -> tuple[int, int]:
        return self.x + track * self.across, self.y - round(row * self.down)


def draw_dispenser(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    bang = max((roll.event.explosion or 0 for roll in scene.rolls.values()), default=0)
    cry = _CRIES[min(bang, len(_CRIES) - 1)].format(bang)
    title = (f" {cry} ", "bold orange chip") if cry else ("Dispenser", "bold accent")
    inside = canvas.box(rect, [title], "orange" if cry else "accent")
    if scene.big:
        grid = Grid(inside.x + 1, inside.bottom - 1 - (inside.height > 20), 7, 2, 5)
    else:
        grid = Grid(inside.x + 1, inside.bottom - 1, 4, 1, 3)
    lid = Rect(inside.x, inside.y, inside.width, grid.place(0, VISIBLE - 1)[1] - inside.y + 1)
    canvas.fill(lid, "paper", "░", "line")
    if lid.height > 2:
        canvas.line(lid.row((lid.height - 2) // 2), f" {len(scene.view.tank)} more above ", "dim", "centre")
    for track in range(TRACKS):
        canvas.put(grid.place(track, 0)[0] + grid.width // 2 - 1, rect.bottom - 1, f" {track + 1} ", "dim")
        if track in scene.rolls:
            _draw_roll(canvas, grid, track, scene.rolls[track], scene)
        else:
            _draw_track(canvas, grid, track, scene)
    _draw_marks(canvas, grid, scene)


def _draw_track(canvas: Canvas, grid: Grid, track: int, scene: Scene) -> None:
    letters = scene.view.tracks[track]
    for row in reversed(range(len(letters))):
        barred = scene.choosable is not None and (track, row) not in scene.choosable
        _draw_marble(canvas, grid, track, row, letters[row], scene, barred=barred)
    for row in range(len(letters)):
        x, y = grid.place(track, row)
        canvas.spot(
            marble_key(Slot(track, row)), Rect(x - 1, y - grid.down + 1, grid.width + 2, grid.down), "dispenser", "none"
        )


def _draw_marble(
    canvas: Canvas,
    grid: Grid,
    track: int,
    row: float,
    letter: str,
    scene: Scene,
    ink: str = "",
    *,
    barred: bool = False,
) -> None:
    x, y = grid.place(track, row)
    if y < grid.place(track, VISIBLE - 1)[1]:
        return
    if barred or y < grid.place(track, REACH - 1)[1]:
        text = f"( {letter} )" if scene.big else f" {letter} "
        canvas.put(x, y, text, INKS[letter])
    elif scene.big:
        draw_ball(canvas, x, y, letter, plain=scene.plain, ink=ink)
    else:
        # Solid marbles in a column would melt into a bar, so only those that are about to go are filled in.
        lit = ink or (track, row) in scene.focus.marks or slot_at(scene.cursor) == (track, row)
        canvas.put(x, y, f"({letter})", f"bold {ink or INKS[letter]}{' chip' if lit else ''}")


def _draw_roll(canvas: Canvas, grid: Grid, track: int, roll: Roll, scene: Scene) -> None:
    if roll.progress < BURST_ENDS:
        for row in reversed(range(len(roll.event.before))):
            if row not in roll.event.rows:
                _draw_marble(canvas, grid, track, row, roll.event.before[row], scene)
            elif roll.progress < FLASH_ENDS:
                _draw_marble(canvas, grid, track, row, roll.event.before[row], scene, "white")
        if roll.progress >= FLASH_ENDS:
            _draw_sparks(canvas, grid, track, roll, scene)
        return
    fallen = ((roll.progress - BURST_ENDS) / (1 - BURST_ENDS)) ** 2
    starts = [row for row in range(2 * VISIBLE) if row not in roll.event.rows]
    for row in reversed(range(len(roll.event.after))):
        height = starts[row] + (row - starts[row]) * fallen
        _draw_marble(canvas, grid, track, height, roll.event.after[row], scene)


def _draw_sparks(canvas: Canvas, grid: Grid, track: int, roll: Roll, scene: Scene) -> None:
    frames = _BIG_SPARKS if scene.big else _SMALL_SPARKS
    sparks = frames[int((roll.progress - FLASH_ENDS) / (BURST_ENDS - FLASH_ENDS) * len(frames))]
    for row in roll.event.rows:
        x, y = grid.place(track, row)
        for offset, line in enumerate(sparks, -(len(sparks) // 2)):
            if canvas.at(x + grid.width // 2, y + offset) != "▄":
                canvas.put(x, y + offset, line, f"bold {INKS[roll.event.before[row]]}")


def _draw_marks(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    """The preview, the hint and the cursor. They share two columns, so they are drawn together."""

    def flank(key: SpotKey, left: Span, right: Span) -> None:
        if (slot := slot_at(key)) and key in canvas.spots:
            x, y = grid.place(*slot)
            canvas.put(x - 1, y, [left])
            canvas.put(x + grid.width, y, [right])

    for slot, sign in scene.focus.marks.items():
        flank(marble_key(slot), sign, sign)
    for pointer in scene.hinted:
        for key in [key for key in canvas.spots if key[: len(pointer)] == pointer]:
            flank(key, ("»", "bold hint"), ("«", "bold hint"))
    chosen = scene.choosable is not None and slot_at(scene.cursor) in scene.focus.marks
    ink = "bold good" if chosen else "bold cursor"
    flank(scene.cursor, ("►", ink), ("◄", ink))
