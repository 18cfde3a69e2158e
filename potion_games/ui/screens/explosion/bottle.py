"""A tile as a bottle, shaped by its recipe, with a row of holes for each layer."""

from potion_games.engines.explosion.pieces import Brew
from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import Rect
from potion_games.ui.screens.explosion.marbles import INKS, draw_ball, kind_ink, marble, wanted
from potion_games.ui.screens.explosion.scene import Scene
from potion_games.ui.text import Span

SMALL = (14, 7)
BIG = (22, 12)
"""The room that a bottle needs, label included. One of four layers does without its cork."""


def draw_bottle(canvas: Canvas, rect: Rect, brew: Brew | None, scene: Scene, burner: int | None = None) -> None:
    """`burner` is given for the player's own tiles, whose layers can be pointed at."""
    big = scene.big and rect.width >= BIG[0] and rect.height >= BIG[1]
    if brew is None:
        canvas.line(rect.row(-3), "∙ ˙ ∙", "faint", "centre")
        canvas.line(rect.row(-2), "╤═══╤", "line", "centre")
        canvas.line(rect.row(-1), "empty burner", "faint", "centre")
        return
    tile, shining = scene.box.tiles[brew.tile], burner is not None and burner == scene.shining
    across, down = (5, 2) if big else (3, 1)
    ink = "bold yellow" if shining else kind_ink(tile.kind)
    width = max(2, *(holes for _, holes in tile.layers)) * across + 2
    width += 2 * (width + 2 <= rect.width)
    height = len(tile.layers) * down + big + 2
    body = Rect(rect.x + (rect.width - width) // 2, rect.bottom - 1 - height, width, height)
    canvas.box(body, ink=ink)
    _draw_neck(canvas, body, body.y - rect.y, ink)
    for layer in reversed(range(len(tile.layers))):
        row = Rect(body.x, body.bottom - 1 - (layer + 1) * down, width, down)
        ghosts = scene.focus.ghosts.get((burner, layer), "") if burner is not None else ""
        _draw_layer(canvas, row, brew, layer, ghosts, scene, big=big)
        if burner is not None:
            canvas.spot(("layer", burner + 1, layer + 1), row._replace(height=1), "tiles", "sides")
    label: list[Span] = [(tile.kind.label, f"bold {ink}"), (f" {tile.points}", "bold")]
    canvas.line(rect.row(-1), label, align="centre")
    if brew.scoldings:
        canvas.line(body.row(-1), f" ✗-{brew.scoldings} ", "bold bad", "centre")


def _draw_neck(canvas: Canvas, body: Rect, room: int, ink: str) -> None:
    gap = 2 + body.width % 2
    x, length = body.x + (body.width - gap) // 2 - 1, max(0, min(room - 1, 2))
    canvas.put(x, body.y, f"╯{' ' * gap}╰", ink)
    for y in range(body.y - length, body.y):
        canvas.put(x, y, f"│{' ' * gap}│", ink)
    if room > 0:
        canvas.put(x, body.y - length - 1, [("╭", ink), ("▆" * gap, "brown"), ("╮", ink)])


def _draw_layer(canvas: Canvas, row: Rect, brew: Brew, layer: int, ghosts: str, scene: Scene, *, big: bool) -> None:
    (colour, holes), placed = scene.box.tiles[brew.tile].layers[layer], brew.placed[layer]
    letter, across, pad = wanted(colour, brew.bound[layer]), 5 if big else 3, " " * big
    for hole in range(holes):
        x = row.x + (row.width - holes * across) // 2 + hole * across
        if hole < len(placed) and big:
            draw_ball(canvas, x, row.y, placed[hole], plain=scene.plain)
        elif hole < len(placed):
            canvas.put(x, row.y, marble(placed[hole]))
        elif ghost := ghosts[hole - len(placed) :][:1]:
            canvas.put(x, row.y, ["[", (f"{pad}{ghost}{pad}", f"bold {INKS[ghost]} chip"), "]"], "bold white")
        else:
            canvas.put(x, row.y, f"({pad}{letter.lower()}{pad})", INKS[letter])
