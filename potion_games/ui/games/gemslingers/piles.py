"""The Cave and the discard pile: pictures beside the players if there is room, and else a few words in a row."""

from potion_games.core.words import plural
from potion_games.ui.canvas import Canvas
from potion_games.ui.drawing.card import draw_empty_slot
from potion_games.ui.games.gemslingers.art import CAVE
from potion_games.ui.games.gemslingers.gems import clipped, draw_gem
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, width_of


def draw_piles(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    view = scene.preview.view
    cave, pile = rect.rows(max(6, rect.height * 2 // 5), FILL)
    picture = canvas.box(cave, "The Cave", note=str(view.cave)).centred(len(CAVE[0]), len(CAVE))
    canvas.art(picture.x, picture.y, CAVE[: picture.height], "brown" if view.cave else "faint")
    canvas.spot(("cave",), cave, "piles")
    top = canvas.box(pile, "Discard pile", note=str(len(view.pile))).centred(22, 12)
    if view.pile:
        draw_gem(canvas, top, scene, view.pile[-1])
    else:
        draw_empty_slot(canvas, top, "empty")
    canvas.spot(("pile",), pile, "piles")


def draw_piles_in_a_row(canvas: Canvas, row: Rect, scene: Scene) -> None:
    """They end at the right of the row."""
    view, box = scene.preview.view, scene.preview.box
    pile: Line = [("  Discard pile ", "dim"), ("empty  ", "faint")]
    if view.pile:
        top = (f" {clipped(box.names[view.pile[-1]], 12)} ", f"bold {scene.ink(view.pile[-1])} chip")
        pile = [("  Discard pile ", "dim"), f"{len(view.pile)} ", top, " "]
    cave: Line = [("  Cave ", "dim"), plural(view.cave, "gem"), " "]
    x = row.right
    for key, line in (("pile", pile), ("cave", cave)):
        x -= width_of(line)
        canvas.put(x, row.y, line)
        canvas.spot((key,), Rect(x, row.y, width_of(line), 1), "piles", "sides")
