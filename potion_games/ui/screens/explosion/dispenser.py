"""The dispenser: five tracks under a lid, with marbles that flash, burst and roll."""

from typing import NamedTuple

from potion_games.engines.explosion.marbles import REACH, SIGHT, TRACKS
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.geometry import Rect
from potion_games.ui.screens.explosion.marbles import INKS, draw_ball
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
        return self.x + (track - 1) * self.across, self.y - round((row - 1) * self.down)


def draw_dispenser(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    bang = max((roll.explosion or 0 for roll in scene.rolls.values()), default=0)
    cry = _CRIES[min(bang, len(_CRIES) - 1)].format(bang)
    title = (f" {cry} ", "bold orange chip") if cry else ("Dispenser", "bold accent")
    inside = canvas.box(rect, [title], "orange" if cry else "accent")
    if scene.big:
        grid = Grid(inside.x + 1, inside.bottom - 1 - (inside.height > 20), 7, 2, 5)
    else:
        grid = Grid(inside.x + 1, inside.bottom - 1, 4, 1, 3)
    lid = Rect(inside.x, inside.y, inside.width, grid.place(1, SIGHT)[1] - inside.y + 1)
    canvas.fill(lid, "paper", "░", "line")
    if lid.height > 2:
        canvas.line(lid.row((lid.height - 2) // 2), f" {len(scene.view.tank)} more above ", "dim", "centre")
    for track in range(1, TRACKS + 1):
        canvas.put(grid.place(track, 1)[0] + grid.width // 2 - 1, rect.bottom - 1, f" {track} ", "dim")
        if track in scene.rolls:
            _draw_roll(canvas, grid, track, scene.rolls[track], scene)
        else:
            _draw_track(canvas, grid, track, scene)
    _draw_marks(canvas, grid, scene)


def _draw_track(canvas: Canvas, grid: Grid, track: int, scene: Scene) -> None:
    letters = scene.view.tracks[track - 1]
    for row in range(len(letters), 0, -1):
        barred = scene.choosable is not None and (track, row) not in scene.choosable
        _draw_marble(canvas, grid, track, row, letters[row - 1], scene, barred=barred)
    for row in range(1, len(letters) + 1):
        x, y = grid.place(track, row)
        canvas.spot(
            ("marble", track, row), Rect(x - 1, y - grid.down + 1, grid.width + 2, grid.down), "dispenser", "none"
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
    if y < grid.place(track, SIGHT)[1]:
        return
    if barred or y < grid.place(track, REACH)[1]:
        text = f"( {letter} )" if scene.big else f" {letter} "
        canvas.put(x, y, text, INKS[letter])
    elif scene.big:
        draw_ball(canvas, x, y, letter, plain=scene.plain, ink=ink)
    else:
        # Solid marbles in a column would melt into a bar, so only those that are about to go are filled in.
        lit = ink or (track, row) in scene.focus.marks or scene.cursor == ("marble", track, row)
        canvas.put(x, y, f"({letter})", f"bold {ink or INKS[letter]}{' chip' if lit else ''}")


def _draw_roll(canvas: Canvas, grid: Grid, track: int, roll: Roll, scene: Scene) -> None:
    if roll.progress < BURST_ENDS:
        for row in range(len(roll.before), 0, -1):
            if row not in roll.rows:
                _draw_marble(canvas, grid, track, row, roll.before[row - 1], scene)
            elif roll.progress < FLASH_ENDS:
                _draw_marble(canvas, grid, track, row, roll.before[row - 1], scene, "white")
        if roll.progress >= FLASH_ENDS:
            _draw_sparks(canvas, grid, track, roll, scene)
        return
    fallen = ((roll.progress - BURST_ENDS) / (1 - BURST_ENDS)) ** 2
    starts = [row for row in range(1, 2 * SIGHT + 1) if row not in roll.rows]
    for row in range(len(roll.after), 0, -1):
        height = starts[row - 1] + (row - starts[row - 1]) * fallen
        _draw_marble(canvas, grid, track, height, roll.after[row - 1], scene)


def _draw_sparks(canvas: Canvas, grid: Grid, track: int, roll: Roll, scene: Scene) -> None:
    frames = _BIG_SPARKS if scene.big else _SMALL_SPARKS
    sparks = frames[int((roll.progress - FLASH_ENDS) / (BURST_ENDS - FLASH_ENDS) * len(frames))]
    for row in roll.rows:
        x, y = grid.place(track, row)
        for offset, line in enumerate(sparks, -(len(sparks) // 2)):
            if canvas.at(x + grid.width // 2, y + offset) != "▄":
                canvas.put(x, y + offset, line, f"bold {INKS[roll.before[row - 1]]}")


def _draw_marks(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    """The preview, the hint and the cursor. They share two columns, so they are drawn together."""

    def flank(key: SpotKey, left: Span, right: Span) -> None:
        if key[:1] == ("marble",) and key in canvas.spots:
            x, y = grid.place(key[1], key[2])
            canvas.put(x - 1, y, [left])
            canvas.put(x + grid.width, y, [right])

    for spot, sign in scene.focus.marks.items():
        flank(("marble", *spot), sign, sign)
    for pointer in scene.hinted:
        for key in [key for key in canvas.spots if key[: len(pointer)] == pointer]:
            flank(key, ("»", "bold hint"), ("«", "bold hint"))
    chosen = scene.choosable is not None and scene.cursor[1:] in scene.focus.marks
    ink = "bold good" if chosen else "bold cursor"
    flank(scene.cursor, ("►", ink), ("◄", ink))
