"""The Objective Potions, each marked by how nearly the hand fills it: as cards if all fit, and otherwise as a list."""

from functools import partial
from math import ceil

from potion_games.engines.valley.box import Potion
from potion_games.engines.valley.preview import Fit, potion_fit
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.valley.furniture import Marked, draw_rule, draw_shelf
from potion_games.ui.games.valley.objective_cards import NAME_WIDTH, draw_objective_card, is_cramped, lack_of
from potion_games.ui.games.valley.pictures import SPRITES
from potion_games.ui.games.valley.scene import KEEP_SPOT, Scene
from potion_games.ui.games.valley.tags import fit_slots, tags_within
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.stills import Stills
from potion_games.ui.text import Span, width_of

CARD_WIDTH, CARD_HEIGHT = 23, 5
"""A bottle beside a row for each kind of attribute."""
LINE_WIDTH = 48
"""A name, the points, the turns and six tags."""
_HERBS, _HERB_ROWS = ("leaf", "night", "leaf", "sand"), 2
"""They hang in rows that the shelves leave over."""


def card_rows(width: int, count: int) -> int:
    """The height that so many objectives need as cards, with their heading."""
    return 1 + CARD_HEIGHT * ceil(count / (width // CARD_WIDTH))


def draw_objectives(canvas: Canvas, area: Rect, scene: Scene, shelf: Shelf, marked: Marked, stills: Stills) -> Rect:
    """Potions on offer from the discard pile take their place. Returns the room that is left below a list."""
    lost = scene.offered("lost")
    potions = lost or list(scene.view.objectives)
    keys: list[SpotKey] = [("lost", each + 1) for each in lost] or [("objective", n + 1) for n in range(len(potions))]
    heading, grid = area.rows(1, FILL)
    count = max(len(lost), scene.box.objectives(len(scene.view.players)))
    if as_cards := card_rows(area.width, count) <= area.height:
        rows = ceil(count / (area.width // CARD_WIDTH))
        while rows < count and ceil(count / (rows + 1)) >= 2 and grid.height // (rows + 1) >= CARD_HEIGHT + 2:
            rows += 1
        size = area.width // ceil(count / rows), grid.height // rows
        grid = grid.rows(FILL, rows * size[1])[1]
    else:
        size = area.width // min(area.width // LINE_WIDTH, ceil(count / grid.height)), 1
    places = shelf.lay_out(canvas, grid, keys, size, mark="frame" if as_cards else "sides")
    draw_rule(canvas, heading)
    canvas.put(heading.x, heading.y, " Take back " if lost else " Objectives ", f"bold {'hint' if lost else 'accent'}")
    if as_cards and canvas.painted and not is_cramped(*size):
        _draw_shelves(canvas, grid, size[1], grid.y - heading.bottom)
    fits = [potion_fit(scene.sight, each) for each in lost] or scene.fits
    choosing = scene.task and scene.task.verb == "destroy_objective" and scene.choices
    for index, place in places:
        barred = bool(choosing) and keys[index] not in scene.choices
        if as_cards:
            framed, potion = marked(keys[index]), potions[index]
            card = partial(draw_objective_card, canvas, place, scene, potion, fits[index], framed=framed, barred=barred)
            stills.draw(canvas, place, card, (potion, framed))
            continue
        _draw_line(canvas, place, scene, scene.box.potions[potions[index]], fits[index])
        if place.y == grid.y:
            canvas.put(place.x + _name_width(scene, place) - 3, heading.y, " points│turns ", "dim")
        if barred:
            canvas.tint(place, "faint")
    if not places:
        canvas.line(grid.centred(grid.width, 1), "No potions are left to claim.", "dim", "centre")
    if scene.may_destroy:
        button = Rect(heading.right - 13, heading.y, 12, 1)
        canvas.line(button, [" ", (" Keep all ", "bold accent chip"), " "])
        canvas.spot(KEEP_SPOT, button, "objectives")
        heading = heading._replace(width=button.x - heading.x)
    shelf.draw_more(canvas, heading.inset(1, 0))
    used = grid.height if as_cards else min(grid.height, ceil(count / (area.width // size[0])))
    return Rect(grid.x, grid.y + used, grid.width, grid.height - used)


def _draw_shelves(canvas: Canvas, grid: Rect, spacing: int, rows_above: int) -> None:
    for y in range(grid.y + spacing - 1, grid.bottom, spacing):
        draw_shelf(canvas, grid._replace(y=y, height=1))
    for index, x in enumerate(range(grid.x + 14, grid.right - 4, 13) if rows_above >= _HERB_ROWS else ()):
        paint(canvas, SPRITES("bunch", _HERBS[index % len(_HERBS)]), x, grid.y - rows_above)


def _name_width(scene: Scene, line: Rect) -> int:
    longest = max(width_of(potion.name) for potion in scene.box.potions)
    return max(NAME_WIDTH, min(longest, line.width - LINE_WIDTH + NAME_WIDTH))


def _draw_line(canvas: Canvas, rect: Rect, scene: Scene, potion: Potion, fit: Fit) -> None:
    lacking, ink = lack_of(scene, fit)
    name, figures, recipe = rect.inset(1, 0).columns(_name_width(scene, rect), 7, FILL)
    canvas.line(name, potion.name, f"bold {ink}")
    canvas.line(figures, [(f"{potion.quality:>3}", "bold yellow"), ("│", "line"), (str(potion.time), "dim")])
    end = canvas.line(recipe, tags_within(scene.box, fit_slots(fit, scene.hand_shown), recipe.width))
    state: Span = (" ✓ ready", "bold good") if lacking == 0 else (f" lacks {lacking}" * bool(lacking), ink)
    notes = [(" Isolated" * potion.isolated, "dim"), state]
    if rect.width >= LINE_WIDTH + len(" ✓ ready") and end + width_of([state]) <= recipe.right:
        canvas.line(recipe, notes if end + width_of(notes) <= recipe.right else [state], align="right")
    elif lacking == 0:
        canvas.put(min(end + 1, recipe.right), rect.y, "✓", "bold good")
