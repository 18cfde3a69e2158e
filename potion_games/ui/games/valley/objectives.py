"""The Objective Potions, each marked by how nearly the hand fills it, and the piles above them."""

from math import ceil

from potion_games.core.words import plural
from potion_games.engines.valley.box import Potion
from potion_games.engines.valley.cards import Kind
from potion_games.engines.valley.preview import Fit, potion_fit
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.valley import art
from potion_games.ui.games.valley.scene import KEEP_SPOT, Scene
from potion_games.ui.games.valley.tags import Slot, colour, fit_slots, of_kind, tags
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, width_of

_WIDE_POTION = 26
"""Six tags in a row, and a frame."""
_TALL_POTION = 23, 5
"""A bottle beside a row for each kind of attribute."""


def objective_grid(width: int, height: int, count: int) -> tuple[tuple[int, int], int]:
    """The size of an objective, and how many rows of them there are. They are as big as lets all be seen."""
    rows = max(ceil(count / (width // _TALL_POTION[0])), 2 if count > 3 and height < 2 * 7 else 1)
    if height // rows >= _TALL_POTION[1]:
        return (min(44, width // ceil(count / rows)), min(9, height // rows)), rows
    rows = ceil(count / (width // _WIDE_POTION))
    tall = 3 if height // rows >= 3 else 2
    across = ceil(count / rows) if rows * tall <= height else width // _WIDE_POTION
    return (min(44, width // across), tall), min(rows, height // tall)


def draw_objectives(canvas: Canvas, area: Rect, size: tuple[int, int], scene: Scene, shelf: Shelf) -> None:
    """While an effect offers potions from the discard pile, those take the objectives' place."""
    lost = scene.offered("lost")
    potions = lost or list(scene.view.objectives)
    keys: list[SpotKey] = [("lost", each + 1) for each in lost] or [("objective", n + 1) for n in range(len(potions))]
    (heading, grid), (width, height) = area.rows(1, FILL), size
    rect = grid.centred(grid.width // width * width, grid.height)
    places = shelf.lay_out(canvas, rect, keys, size, mark="sides" if height == 2 else "frame")
    for index, place in places:
        fit = potion_fit(scene.sight, potions[index]) if lost else scene.fits[index]
        _draw_potion(canvas, place, scene, scene.box.potions[potions[index]], fit)
        if scene.task and scene.task.verb == "destroy_objective" and scene.choices and keys[index] not in scene.choices:
            canvas.tint(place, "faint")
    if places:
        last = places[-1][1]
        art.draw_valley(canvas, Rect(last.right, last.y, grid.right - last.right, last.height))
    else:
        canvas.line(rect.centred(rect.width, 1), "No potions are left to claim.", "dim", "centre")
    piles = _draw_heading(canvas, heading, scene, "From the discard pile" if lost else "Objectives")
    shelf.draw_more(canvas, heading._replace(width=piles - heading.x))


def _draw_heading(canvas: Canvas, row: Rect, scene: Scene, title: str) -> int:
    """Returns the column at which the piles begin."""
    view = scene.view
    canvas.fill(row, "paper", "─", "line")
    x = canvas.put(row.x + 1, row.y, f" {title} ", "bold accent")
    if scene.may_destroy:
        label = "  Keep them all  "
        canvas.put(x + 1, row.y, [" ", (label[1:-1], "bold accent chip"), " "])
        canvas.spot(KEEP_SPOT, Rect(x + 1, row.y, len(label), 1), "objectives")
    discards = (view.discarded, view.destroyed, view.abandoned_potions, view.destroyed_potions)
    x = row.right - 1
    for word, count in (
        ("discards", sum(map(len, discards))),
        ("potions", view.potion_deck),
        ("items", view.item_deck),
    ):
        pile: Line = [(f" {word.title()} ", "dim"), f"{count} "]
        x -= width_of(pile)
        canvas.put(x, row.y, pile)
        canvas.spot(("pile", word), Rect(x, row.y, width_of(pile), 1), "piles")
    return x


def _draw_potion(canvas: Canvas, rect: Rect, scene: Scene, potion: Potion, fit: Fit) -> None:
    slots = fit_slots(fit, scene.hand_shown)
    lacking = len(fit.missing) if scene.hand_shown else None
    ink = "good" if lacking == 0 else "text" if lacking in (None, 1) else "dim"
    points: Span = (f"{potion.quality}★", "bold yellow")
    if rect.height == 2:
        inside = rect.inset(1, 0)
        facts: Line = [points, (f" {potion.time}t", "dim")]
        name = ("✓" if lacking == 0 else "") + potion.name
        canvas.put(inside.x, inside.y, name, f"bold {ink}", inside.width - width_of(facts) - 1)
        canvas.line(inside._replace(width=min(inside.width, 30)), facts, align="right")
        canvas.line(inside.row(1), _in_a_row(scene, slots, inside.width))
        canvas.fill(Rect(rect.right - 1, rect.y, 1, rect.height), "paper", "│", "line")
        return
    inside = canvas.box(rect, [(potion.name, f"bold {ink}")], "good" if lacking == 0 else "line")
    foot = rect.row(-1).inset(1, 0)
    canvas.line(foot, [" ", points, (f" {plural(potion.time, 'turn')} ", "dim")])
    if lacking is not None:
        canvas.line(foot, [(f" lacks {lacking}", ink)] if lacking else [(" ✓ ready", "bold good")], align="right")
    if rect.height < _TALL_POTION[1]:
        canvas.line(inside, _in_a_row(scene, slots, inside.width), align="centre")
    else:
        _draw_face(canvas, inside, scene, potion, slots, 1 - (lacking or 0) / len(slots))


def _in_a_row(scene: Scene, slots: list[Slot], width: int) -> list[Span]:
    return tags(scene.box, slots, " " if 4 * len(slots) - 1 <= width else "")


def _draw_face(canvas: Canvas, inside: Rect, scene: Scene, potion: Potion, slots: list[Slot], fullness: float) -> None:
    if inside.height >= 7:
        inside, flavour = inside.rows(FILL, 2)
        canvas.paragraphs(flavour.inset(1, 0), [potion.flavour], "italic faint", "centre")
    bottle, recipe = inside.inset(1, 0).columns(art.BOTTLE_WIDTH, FILL, gap=1)
    art.draw_bottle(canvas, bottle, potion.level, fullness, colour(scene.box, potion.recipe[0]))
    recipe = recipe.centred(recipe.width, len(Kind))
    for row, kind in enumerate(Kind):
        label: list[Span] = [(f"{kind.title():<9}", "dim")] if recipe.width >= 20 else []
        canvas.line(recipe.row(row), label + tags(scene.box, of_kind(scene.box, slots, kind)))
