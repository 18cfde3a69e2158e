"""Tiles that nobody has yet: the tops of the stacks, and the starters of the draft."""

from potion_games.core.words import plural
from potion_games.engines.explosion.pieces import Ask
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.explosion.art import INKS, kind_ink, marble
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.geometry import FILL, Rect


def draw_stacks(canvas: Canvas, rect: Rect, frame: Frame) -> None:
    stacks = frame.view.stacks
    wanted = frame.view.prompt is not None and frame.view.prompt.ask is Ask.DRAW
    if not frame.big:  # narrow cards look ragged unless all are alike
        rect = rect.centred(rect.width - rect.width % len(stacks), rect.height)
    for number, ((top, height), place) in enumerate(zip(stacks, rect.columns(*[FILL] * len(stacks)), strict=True), 1):
        if top is None:
            canvas.line(canvas.box(place, frame="dashed").centred(place.width, 1), "no tiles", "faint", "centre")
        else:
            _draw_tile(canvas, place, frame, top, lit=wanted)
            canvas.line(place.row(-1).inset(1, 0), f" ×{height} ", "faint", "right")
        canvas.spot(("stack", number), place)


def draw_draft(canvas: Canvas, rect: Rect, frame: Frame, shelf: Shelf) -> None:
    offer = frame.view.offer
    inside = canvas.box(rect, "Starter tiles", SEATS[frame.view.turn])
    dealt, most_across = 2 * len(frame.view.names), inside.width // 15
    across = 2 if dealt <= 4 else most_across
    down = -(-dealt // across)
    size = inside.width // across, max(3, min(7, inside.height // down))
    keys = [("starter", number) for number in range(1, len(offer) + 1)]
    for index, place in shelf.lay_out(canvas, inside.centred(inside.width, size[1] * down), keys, size):
        _draw_tile(canvas, place, frame, offer[index], lit=True)
    shelf.draw_more(canvas, rect.row(-1).inset(1, 0))


def _draw_tile(canvas: Canvas, rect: Rect, frame: Frame, index: int, *, lit: bool) -> None:
    tile = frame.box.tiles[index]
    ink = kind_ink(frame.view, tile.kind)
    inside = canvas.box(rect, [(tile.kind.label, f"bold {ink}" if lit else ink)], ink if lit else "line")
    rows = [colour * holes for colour, holes in tile.layers]
    if inside.height < max(3, len(rows)):
        rows = ["".join(rows)]
    if inside.height < 2 or inside.width < 3 * max(map(len, rows)):
        row = inside.row(inside.height // 2).inset(inside.width > 11, 0)
        canvas.line(row, [(colour * holes, f"bold {INKS[colour]} chip") for colour, holes in tile.layers])
        canvas.line(row, str(tile.points), "bold", "right")
        return
    floor = inside.bottom - 1 - (inside.height - len(rows)) // 2
    for layer, letters in enumerate(rows):
        canvas.line(
            inside._replace(y=floor - layer), [span for each in letters for span in marble(each)], align="centre"
        )
    canvas.put(rect.x + 1, rect.bottom - 1, f" {plural(tile.points, 'pt')} ", "bold")
