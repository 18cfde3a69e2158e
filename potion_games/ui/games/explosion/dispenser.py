"""The dispenser: five tracks under a lid, with marbles that flash, burst and roll."""

from typing import NamedTuple

from potion_games.engines.explosion.marbles import REACH, TRACKS, VISIBLE, Slot
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.change_mark import MARK
from potion_games.ui.games.explosion.art import INKS, draw_ball
from potion_games.ui.games.explosion.frame import Frame, Roll
from potion_games.ui.games.explosion.scene import marble_key, slot_at
from potion_games.ui.geometry import Rect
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


def draw_dispenser(canvas: Canvas, rect: Rect, frame: Frame) -> None:
    bang = max((roll.event.explosion or 0 for roll in frame.rolls.values()), default=0)
    cry = _CRIES[min(bang, len(_CRIES) - 1)].format(bang)
    title = (f" {cry} ", "bold orange chip") if cry else ("Dispenser", "bold accent")
    inside = canvas.box(rect, [title], "orange" if cry else "accent")
    if frame.big:
        grid = Grid(inside.x + 1, inside.bottom - 1 - (inside.height > 20), 7, 2, 5)
    else:
        grid = Grid(inside.x + 1, inside.bottom - 1, 4, 1, 3)
    lid = Rect(inside.x, inside.y, inside.width, grid.place(0, VISIBLE - 1)[1] - inside.y + 1)
    canvas.fill(lid, "paper", "░", "line")
    if lid.height > 2:
        canvas.line(lid.row((lid.height - 2) // 2), f" {len(frame.view.tank)} more above ", "dim", "centre")
    for track in range(TRACKS):
        number: Span = (f" {track + 1} ", "dim")
        if track in frame.picks:
            number = (f"{MARK}{track + 1} ", f"bold {SEATS[frame.picks[track]]} chip")
        canvas.put(grid.place(track, 0)[0] + grid.width // 2 - 1, rect.bottom - 1, [number])
        if track in frame.rolls:
            _draw_roll(canvas, grid, track, frame.rolls[track], frame)
        else:
            _draw_track(canvas, grid, track, frame)
    _draw_marks(canvas, grid, frame)


def _draw_track(canvas: Canvas, grid: Grid, track: int, frame: Frame) -> None:
    letters = frame.view.tracks[track]
    for row in reversed(range(len(letters))):
        barred = frame.choosable is not None and (track, row) not in frame.choosable
        _draw_marble(canvas, grid, track, row, letters[row], frame, barred=barred)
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
    frame: Frame,
    ink: str = "",
    *,
    barred: bool = False,
) -> None:
    x, y = grid.place(track, row)
    if y < grid.place(track, VISIBLE - 1)[1]:
        return
    if barred or y < grid.place(track, REACH - 1)[1]:
        text = f"( {letter} )" if frame.big else f" {letter} "
        canvas.put(x, y, text, INKS[letter])
    elif frame.big:
        draw_ball(canvas, x, y, letter, plain=frame.plain, ink=ink)
    else:
        # Solid marbles in a column would melt into a bar, so only those that are about to go are filled in.
        lit = ink or (track, row) in frame.focus.marks or slot_at(frame.cursor) == (track, row)
        canvas.put(x, y, f"({letter})", f"bold {ink or INKS[letter]}{' chip' if lit else ''}")


def _draw_roll(canvas: Canvas, grid: Grid, track: int, roll: Roll, frame: Frame) -> None:
    if roll.progress < BURST_ENDS:
        for row in reversed(range(len(roll.event.before))):
            if row not in roll.event.rows:
                _draw_marble(canvas, grid, track, row, roll.event.before[row], frame)
            elif roll.progress < FLASH_ENDS:
                _draw_marble(canvas, grid, track, row, roll.event.before[row], frame, "white")
        if roll.progress >= FLASH_ENDS:
            _draw_sparks(canvas, grid, track, roll, frame)
        return
    fallen = ((roll.progress - BURST_ENDS) / (1 - BURST_ENDS)) ** 2
    starts = [row for row in range(2 * VISIBLE) if row not in roll.event.rows]
    for row in reversed(range(len(roll.event.after))):
        height = starts[row] + (row - starts[row]) * fallen
        _draw_marble(canvas, grid, track, height, roll.event.after[row], frame)


def _draw_sparks(canvas: Canvas, grid: Grid, track: int, roll: Roll, frame: Frame) -> None:
    stages = _BIG_SPARKS if frame.big else _SMALL_SPARKS
    sparks = stages[int((roll.progress - FLASH_ENDS) / (BURST_ENDS - FLASH_ENDS) * len(stages))]
    for row in roll.event.rows:
        x, y = grid.place(track, row)
        for offset, line in enumerate(sparks, -(len(sparks) // 2)):
            if canvas.at(x + grid.width // 2, y + offset) != "▄":
                canvas.put(x, y + offset, line, f"bold {INKS[roll.event.before[row]]}")


def _draw_marks(canvas: Canvas, grid: Grid, frame: Frame) -> None:
    """The preview, the hint and the cursor. They share two columns, so they are drawn together."""

    def flank(key: SpotKey, left: Span, right: Span) -> None:
        if (slot := slot_at(key)) and key in canvas.spots:
            x, y = grid.place(*slot)
            canvas.put(x - 1, y, [left])
            canvas.put(x + grid.width, y, [right])

    for slot, sign in frame.focus.marks.items():
        flank(marble_key(slot), sign, sign)
    for pointer in frame.hinted:
        for key in [key for key in canvas.spots if key[: len(pointer)] == pointer]:
            flank(key, ("»", "bold hint"), ("«", "bold hint"))
    chosen = frame.choosable is not None and slot_at(frame.cursor) in frame.focus.marks
    ink = "bold good" if chosen else "bold cursor"
    flank(frame.cursor, ("►", ink), ("◄", ink))
