"""An objective in its place on the shelf: a bottle, its recipe, and how nearly the hand fills it."""

from math import ceil

from potion_games.core.words import plural
from potion_games.engines.valley.box import Potion
from potion_games.engines.valley.cards import Kind
from potion_games.engines.valley.preview import Fit
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.valley import art
from potion_games.ui.games.valley.furniture import draw_niche
from potion_games.ui.games.valley.pictures import BOTTLES, liquid, potion_bottle
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.games.valley.tags import LABELLED_WIDTH, fit_slots, recipe_rows, slot_row
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Span, fitted, joined, width_of

NAME_WIDTH, _RECIPE_WIDTH, _AMPLE_WIDTH = 16, 12, 30


def lack_of(scene: Scene, fit: Fit) -> tuple[int | None, str]:
    """How many cards the hand lacks, if it is on show, and the ink that says so."""
    lacking = len(fit.missing) if scene.hand_shown else None
    return lacking, "good" if lacking == 0 else "text" if lacking in (None, 1) else "dim"


def fullness(scene: Scene, fit: Fit) -> float:
    """A bottle is as full as the hand could make it."""
    return 1 - len(fit.missing) / len(fit.needs) if scene.hand_shown else 1


def is_cramped(width: int, rows: int) -> bool:
    """Whether an objective needs a frame, for its words not to run into those of the next."""
    return rows <= len(Kind) + 3 or width < _AMPLE_WIDTH


def _bottle_size(rect: Rect) -> int:
    """The largest that leaves room for the name, and that costs the recipe none of its labels."""
    labelled = rect.width - 3 - BOTTLES[0][0] >= LABELLED_WIDTH
    words = LABELLED_WIDTH if labelled else _RECIPE_WIDTH
    fitting = (
        size
        for size, (wide, tall) in enumerate(BOTTLES)
        if wide + 3 + words <= rect.width and tall + (wide + 3 + NAME_WIDTH > rect.width) < rect.height
    )
    return max(fitting, default=0)


def draw_objective_card(
    canvas: Canvas, rect: Rect, scene: Scene, index: int, fit: Fit, *, framed: bool, barred: bool
) -> None:
    box, potion, (lacking, ink) = scene.box, scene.box.potions[index], lack_of(scene, fit)
    cramped = is_cramped(rect.width, rect.height)
    if canvas.painted and cramped:
        canvas.fill(rect, "panel" if lacking == 0 else "paper")
        canvas.box(rect, ink="good" if lacking == 0 else "line")
    else:
        draw_niche(canvas, rect, "good" if lacking == 0 else "line", framed=framed, lit=lacking == 0)
    size, margin = _bottle_size(rect) if canvas.painted else 0, 1 + max(0, rect.width - 38) // 3
    wide, tall = BOTTLES[size]
    bottle, words = rect.inset(margin, 1).columns(wide, FILL, gap=int(rect.width - wide - 2 > _RECIPE_WIDTH + 2))
    if canvas.painted:
        paint(
            canvas,
            potion_bottle(box, index, size, fullness(scene, fit)),
            bottle.x,
            bottle.bottom - tall,
            within=bottle if cramped else rect,
        )
    else:
        art.draw_bottle(canvas, bottle, potion.level, fullness(scene, fit), liquid(box, index))
    rows = _card_rows(scene, potion, fit, words)
    words = words.rows(FILL, min(words.height, len(Kind) + 2))[1]
    above = words.y - 1 if canvas.painted and words.width >= NAME_WIDTH and not cramped else rect.y
    beside = canvas.painted and not cramped  # the bottle's neck, and not in a frame's edge
    name = f" {potion.name} " if width_of(potion.name) + 4 + 5 * beside <= rect.width else potion.name
    left = min(words.x - name.startswith(" "), rect.right - 1 - width_of(name)) if beside else 0
    left = max(left, rect.x + 1)
    canvas.put(left, above, name, "faint" if barred else f"bold {ink}", rect.right - 1 - left)
    for at, row in enumerate(rows):
        canvas.line(words.row(at), row)
    terms = [(f" {plural(potion.quality, 'point')}", "bold yellow"), (f", {plural(potion.time, 'turn')} ", "dim")]
    canvas.line(rect.row(-1).inset(1, 0), terms, align="centre")
    if barred:
        canvas.tint(words, "faint")


def _card_rows(scene: Scene, potion: Potion, fit: Fit, room: Rect) -> list[list[Span]]:
    """The recipe, then whether it is ready and whether it is Isolated. Those two share its rows if they must."""
    slots, (lacking, _) = fit_slots(fit, scene.hand_shown), lack_of(scene, fit)
    rows, spare = recipe_rows(scene.box, slots, room.width), room.height - len(Kind)
    notes: list[Span] = [("✓ ready", "bold good")] * (lacking == 0) + [("Isolated", "italic cyan")] * potion.isolated
    lacks = f"lacks {lacking}", "bold warn" if lacking == 1 else "dim"
    if lacking and (spare > potion.isolated or sum(width_of([*row, lacks]) < room.width for row in rows) > len(notes)):
        notes.insert(0, lacks)
    if len(notes) <= spare:
        return rows + [[note] for note in notes]
    if spare and width_of(both := joined([[note] for note in notes], " ")) <= room.width:
        return [*rows, both]
    for note in notes:
        short = [at for at, row in enumerate(rows) if width_of([*row, note]) < room.width]
        if not short:
            half, tick = ceil(len(slots) / 2), [("✓ ", "bold good")] * (lacking == 0)
            halves = [slot_row(scene.box, each, room.width) for each in (slots[:half], slots[half:])]
            return [*halves, [*tick, notes[-1]] if potion.isolated else notes]
        rows[short[-1]] = [*fitted(rows[short[-1]], room.width - width_of([note])), note]
    return rows
