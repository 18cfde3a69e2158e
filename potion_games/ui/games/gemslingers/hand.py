"""The hand at the front of the table: grouped by gem with the ways to purify each, or face down."""

from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.ui.canvas import Canvas
from potion_games.ui.drawing.card import draw_empty_slot
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.gemslingers.gems import draw_back, draw_gem
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Line, joined, width_of

_WAYS = {"affinity": ("★ free", "bold good"), "pair": ("pair", "good"), "unique": ("unique", "accent")}


def draw_hand(canvas: Canvas, rect: Rect, scene: Scene, shelf: Shelf) -> None:
    view = scene.preview.view
    size = view.hand_sizes[scene.front]
    if not size:
        draw_empty_slot(canvas, rect, "no gems in hand")
    elif not scene.hand:
        _draw_backs(canvas, rect, size)
    gems = list(scene.hand)
    width = max(8, min(rect.width // max(1, len(gems)), 2 * rect.height + 1))
    row = rect.centred(width * len(gems), rect.height)
    for index, place in shelf.lay_out(canvas, row, [scene.hand_key(gem) for gem in gems], (width, rect.height)):
        gem = gems[index]
        stuck = scene.purifying and not scene.preview.ways(scene.front, gem)
        note = _note(scene, gem, width - 2)
        draw_gem(canvas, place, scene, gem, scene.hand[gem], note, dimmed=stuck or scene.aiming is not None)


def _note(scene: Scene, gem: int, room: int) -> Line:
    if discarding := scene.discarding:
        if gem == discarding.kept:
            return [(" keep ", "bold good chip")]
        return [(" toss ", "bold bad chip")] if gem == discarding.under else [("toss?", "dim")]
    if scene.preview.view.prompt is Prompt.POLISH:
        return " "
    ways = [[_WAYS[way]] for way in scene.preview.ways(scene.front, gem)]
    if ways and ways[0][0] is _WAYS["affinity"]:
        return ways[0]
    every = joined(ways, "/", "faint")
    return (every if width_of(every) <= room else ways[0]) or " "


def _draw_backs(canvas: Canvas, rect: Rect, size: int) -> None:
    width, count = rect.height + 3, min(size, 20)
    step = min(width, (rect.width - width) // max(1, count - 1))
    fan = rect.centred(step * (count - 1) + width, rect.height)
    for index in range(count):
        draw_back(canvas, Rect(fan.x + index * step, fan.y, width, fan.height))
    canvas.spot(("backs",), fan, "hand", "none")
