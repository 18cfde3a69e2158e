"""A tile as the outline of a bottle, for terminals that can't be painted, with a row of holes for each layer."""

from itertools import pairwise

from potion_games.engines.explosion.pieces import Brew, Player
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.explosion.art import INKS, kind_ink, marble, wanted
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Span

SMALL = (14, 7)
BIG = (22, 12)
"""The room that a bottle would like, label included. In less it loses its cork and some of its neck."""


def draw_burners(canvas: Canvas, rect: Rect, frame: Frame, player: Player, *, own: bool) -> None:
    """The layers of the player's `own` tiles can be pointed at."""
    layers = max((len(brew.placed) for brew in player.burners if brew), default=0)
    big = frame.big and rect.width >= 2 * BIG[0] and rect.height >= 2 * max(3, layers) + 3
    for burner, half in enumerate(rect.columns(FILL, FILL)):
        _draw_bottle(canvas, half, player.burners[burner], frame, burner if own else None, big=big)


def _draw_bottle(canvas: Canvas, rect: Rect, brew: Brew | None, frame: Frame, burner: int | None, *, big: bool) -> None:
    if brew is None:
        canvas.line(rect.row(-3), "∙ ˙ ∙", "faint", "centre")
        canvas.line(rect.row(-2), "╤═══╤", "line", "centre")
        canvas.line(rect.row(-1), "empty burner", "faint", "centre")
        return
    tile, shining = frame.box.tiles[brew.tile], burner is not None and burner == frame.shining
    across, down = (5, 2) if big else (3, 1)
    ink = "bold yellow" if shining else kind_ink(frame.view, tile.kind)
    rows = _glass([holes for _, holes in tile.layers], rect, across, down)
    _draw_glass(canvas, rows, down, rect.y, ink)
    for layer, row in reversed(list(enumerate(rows))):
        ghosts = frame.focus.ghosts.get((burner, layer), "") if burner is not None else ""
        _draw_layer(canvas, row, brew, layer, ghosts, frame, big=big)
        if burner is not None:
            canvas.spot(("layer", burner + 1, layer + 1), row, "tiles", "sides")
    worth: list[Span] = [(f" {tile.points}", "bold"), (f"-{brew.scoldings}" * bool(brew.scoldings), "bold bad")]
    canvas.line(rect.row(-2), [*worth, (" pts ", "dim")], align="centre")
    canvas.line(rect.row(-1), tile.kind.label, f"bold {ink}", "centre")


def _glass(holes: list[int], rect: Rect, across: int, down: int) -> list[Rect]:
    """The place of each layer with its walls, bottom first. The glass narrows as the layers do."""
    widest = max(2, *holes)
    width = widest * across + 2
    width += 2 * (width + 2 <= rect.width)
    base = Rect(rect.x + (rect.width - width) // 2, rect.bottom - 3, width, 1)
    steps = [(widest - max(1, *holes[layer:])) * across // 2 for layer in range(len(holes))]
    return [base.inset(step, 0)._replace(y=base.y - layer * down) for layer, step in enumerate(steps)]


def _draw_glass(canvas: Canvas, rows: list[Rect], down: int, ceiling: int, ink: str) -> None:
    """One pair of walls for each row of the screen, from the base up to the cork, joined where they step in."""
    walls = [row for row in rows for _ in range(down)]
    floor = rows[0].bottom
    neck = rows[-1].inset((rows[-1].width - 4) // 2, 0)
    walls += [neck] * max(floor - len(walls) > ceiling, min(3, floor - len(walls) - ceiling - 1))
    canvas.put(rows[0].x, floor, f"╰{'─' * (rows[0].width - 2)}╯", ink)
    for y, (below, here) in enumerate(pairwise([rows[0], *walls])):
        ledge = "─" * (here.x - below.x - 1)
        left, right = (f"╭{ledge}╯", f"╰{ledge}╮") if here.x > below.x else ("│", "│")
        canvas.put(below.x, floor - 1 - y, left, ink)
        canvas.put(here.right - 1, floor - 1 - y, right, ink)
    if floor - len(walls) > ceiling:
        canvas.put(neck.x, floor - len(walls) - 1, [("╭", ink), ("▆" * (neck.width - 2), "brown"), ("╮", ink)])


def _draw_layer(canvas: Canvas, row: Rect, brew: Brew, layer: int, ghosts: str, frame: Frame, *, big: bool) -> None:
    (colour, holes), placed = frame.box.tiles[brew.tile].layers[layer], brew.placed[layer]
    letter, across, pad = wanted(colour, brew.bound[layer]), 5 if big else 3, " " * big
    for hole in range(holes):
        x = row.x + (row.width - holes * across) // 2 + hole * across
        if hole < len(placed) and big:
            canvas.put(x, row.y, f"( {placed[hole]} )", f"bold {INKS[placed[hole]]} chip")
        elif hole < len(placed):
            canvas.put(x, row.y, marble(placed[hole]))
        elif ghost := ghosts[hole - len(placed) :][:1]:
            canvas.put(x, row.y, ["[", (f"{pad}{ghost}{pad}", f"bold {INKS[ghost]} chip"), "]"], "bold white")
        else:
            canvas.put(x, row.y, f"({pad}{letter.lower()}{pad})", INKS[letter])
