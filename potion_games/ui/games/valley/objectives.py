"""The Objective Potions, each marked by how nearly the hand fills it: as cards if all fit, and otherwise as a list."""

from math import ceil

from potion_games.core.words import plural
from potion_games.engines.valley.box import Potion
from potion_games.engines.valley.cards import Kind
from potion_games.engines.valley.preview import Fit, potion_fit
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.valley import art
from potion_games.ui.games.valley.furniture import WALL, Marked, draw_beam, draw_ground, draw_niche, draw_shelf
from potion_games.ui.games.valley.pictures import BOTTLES, SPRITES, liquid, potion_bottle
from potion_games.ui.games.valley.scene import KEEP_SPOT, Scene
from potion_games.ui.games.valley.tags import LABELLED_WIDTH, fit_slots, recipe_rows, slot_row, tags_within
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Span, fitted, joined, width_of

CARD_WIDTH, CARD_HEIGHT = 23, 5
"""A bottle beside a row for each kind of attribute."""
LINE_WIDTH = 48
"""A name, the points, the turns and six tags."""
_NAME_WIDTH, _RECIPE_WIDTH = 16, 12
_HERBS, _HERB_ROWS = ("leaf", "night", "gold", "leaf", "sand"), 2
"""They hang from the beam, in rows that the shelves leave over."""


def card_rows(width: int, count: int) -> int:
    """The height that so many objectives need as cards, with their heading."""
    return 1 + CARD_HEIGHT * ceil(count / (width // CARD_WIDTH))


def draw_objectives(canvas: Canvas, area: Rect, scene: Scene, shelf: Shelf, marked: Marked) -> None:
    """While an effect offers potions from the discard pile, those take the objectives' place."""
    lost = scene.offered("lost")
    potions = lost or list(scene.view.objectives)
    keys: list[SpotKey] = [("lost", each + 1) for each in lost] or [("objective", n + 1) for n in range(len(potions))]
    heading, grid = area.rows(1, FILL)
    count = max(1, len(lost) or scene.box.objectives(len(scene.view.players)))
    if as_cards := card_rows(area.width, count) <= area.height:
        rows = ceil(count / (area.width // CARD_WIDTH))
        while rows < count and ceil(count / (rows + 1)) >= 2 and grid.height // (rows + 1) >= CARD_HEIGHT + 2:
            rows += 1
        size = area.width // ceil(count / rows), grid.height // rows
        grid = grid.rows(FILL, rows * size[1])[1]
    else:
        size = area.width // min(area.width // LINE_WIDTH, ceil(count / grid.height)), 1
    places = shelf.lay_out(canvas, grid, keys, size, mark="frame" if as_cards else "sides")
    draw_ground(canvas, area, WALL)
    draw_beam(canvas, heading)
    canvas.put(
        heading.x + 1, heading.y, " Take back " if lost else " Objectives ", f"bold {'hint' if lost else 'accent'}"
    )
    if canvas.painted and grid.y - heading.bottom >= _HERB_ROWS:
        for index, x in enumerate(range(area.x + 3, area.right - 6, 11)):
            paint(canvas, SPRITES("bunch", _HERBS[index % len(_HERBS)]), x, heading.bottom)
    fits = [potion_fit(scene.sight, each) for each in lost] or scene.fits
    choosing = scene.task and scene.task.verb == "destroy_objective" and scene.choices
    for shelf_row in range(grid.y + size[1] - 1, grid.bottom, size[1]) if as_cards and canvas.painted else ():
        draw_shelf(canvas, grid._replace(y=shelf_row, height=1))
    for index, place in places:
        barred = bool(choosing) and keys[index] not in scene.choices
        if as_cards:
            _draw_card(canvas, place, scene, potions[index], fits[index], framed=marked(keys[index]), barred=barred)
            continue
        _draw_line(canvas, place, scene, scene.box.potions[potions[index]], fits[index])
        if place.y == grid.y:
            canvas.put(place.x + _name_width(scene, place) - 3, heading.y, " points turns ", "dim")
        if barred:
            canvas.tint(place, "faint")
    if not places:
        canvas.line(grid.centred(grid.width, 1), "No potions are left to claim.", "dim", "centre")
    elif canvas.painted and not as_cards:
        _draw_bottles(canvas, grid.rows(places[-1][1].bottom - grid.y, FILL)[1], scene, potions, fits)
    if scene.may_destroy:
        button = Rect(heading.right - 13, heading.y, 12, 1)
        canvas.line(button, [" ", (" Keep all ", "bold accent chip"), " "])
        canvas.spot(KEEP_SPOT, button, "objectives")
        heading = heading._replace(width=button.x - heading.x)
    shelf.draw_more(canvas, heading.inset(1, 0))


def _lacking(scene: Scene, fit: Fit) -> tuple[int | None, str]:
    """How many cards the hand lacks, if it is on show, and the ink that says so."""
    lacking = len(fit.missing) if scene.hand_shown else None
    return lacking, "good" if lacking == 0 else "text" if lacking in (None, 1) else "dim"


def _name_width(scene: Scene, line: Rect) -> int:
    longest = max(width_of(potion.name) for potion in scene.box.potions)
    return max(_NAME_WIDTH, min(longest, line.width - LINE_WIDTH + _NAME_WIDTH))


def _draw_line(canvas: Canvas, rect: Rect, scene: Scene, potion: Potion, fit: Fit) -> None:
    lacking, ink = _lacking(scene, fit)
    name, figures, recipe = rect.inset(1, 0).columns(_name_width(scene, rect), 7, FILL)
    canvas.line(name, potion.name, f"bold {ink}")
    canvas.line(figures, [(f"{potion.quality:>3}", "bold yellow"), (f"{potion.time:>3}", "dim")])
    end = canvas.line(recipe, tags_within(scene.box, fit_slots(fit, scene.hand_shown), recipe.width))
    state: Span = (" ✓ ready", "bold good") if lacking == 0 else (f" lacks {lacking}" * bool(lacking), ink)
    notes = [(" Isolated" * potion.isolated, "dim"), state]
    if rect.width >= LINE_WIDTH + len(" ✓ ready") and end + width_of([state]) <= recipe.right:
        canvas.line(recipe, notes if end + width_of(notes) <= recipe.right else [state], align="right")
    elif lacking == 0:
        canvas.put(min(end + 1, recipe.right), rect.y, "✓", "bold good")


def _fullness(scene: Scene, fit: Fit) -> float:
    """A bottle is as full as the hand could make it."""
    return 1 - len(fit.missing) / len(fit.needs) if scene.hand_shown else 1


def _draw_bottles(canvas: Canvas, rect: Rect, scene: Scene, potions: list[int], fits: list[Fit]) -> None:
    """Below the list, its potions stand on a shelf if there is room."""
    share = rect.width // len(potions)
    if sizes := [size for size, (wide, tall) in enumerate(BOTTLES) if wide <= share and tall <= rect.height]:
        wide, tall = BOTTLES[sizes[-1]]
        floor = rect.bottom - (rect.height > tall)
        draw_shelf(canvas, rect._replace(y=floor, height=rect.bottom - floor))
        for index, (potion, fit) in enumerate(zip(potions, fits, strict=True)):
            bottle = potion_bottle(scene.box, potion, sizes[-1], _fullness(scene, fit))
            paint(canvas, bottle, rect.x + index * share + (share - wide) // 2, floor - tall)


def _bottle_size(rect: Rect) -> int:
    """The largest that leaves room for the name, and that costs the recipe none of its labels."""
    labelled = rect.width - 3 - BOTTLES[0][0] >= LABELLED_WIDTH
    words = LABELLED_WIDTH if labelled else _RECIPE_WIDTH
    fitting = (
        size
        for size, (wide, tall) in enumerate(BOTTLES)
        if wide + 3 + words <= rect.width and tall + (wide + 3 + _NAME_WIDTH > rect.width) < rect.height
    )
    return max(fitting, default=0)


def _draw_card(canvas: Canvas, rect: Rect, scene: Scene, index: int, fit: Fit, *, framed: bool, barred: bool) -> None:
    box, potion, (lacking, ink) = scene.box, scene.box.potions[index], _lacking(scene, fit)
    draw_niche(canvas, rect, "good" if lacking == 0 else "line", framed=framed, lit=lacking == 0)
    size, margin = _bottle_size(rect) if canvas.painted else 0, 1 + max(0, rect.width - 38) // 3
    wide, tall = BOTTLES[size]
    bottle, words = rect.inset(margin, 1).columns(wide, FILL, gap=1)
    if canvas.painted:
        paint(canvas, potion_bottle(box, index, size, _fullness(scene, fit)), bottle.x, bottle.bottom - tall)
    else:
        art.draw_bottle(canvas, bottle, potion.level, _fullness(scene, fit), liquid(box, index))
    rows = _card_rows(scene, potion, fit, words)
    words = words.rows(FILL, min(words.height, len(Kind) + 2))[1]
    above = words.y - 1 if canvas.painted and words.width >= _NAME_WIDTH else rect.y
    name = f" {potion.name} " if width_of(potion.name) + 4 + 5 * canvas.painted <= rect.width else potion.name
    left = min(words.x - name.startswith(" "), rect.right - 1 - width_of(name)) if canvas.painted else 0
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
    slots, (lacking, _) = fit_slots(fit, scene.hand_shown), _lacking(scene, fit)
    rows, spare = recipe_rows(scene.box, slots, room.width), room.height - len(Kind)
    notes: list[Span] = [("✓ ready", "bold good")] * (lacking == 0) + [("Isolated", "dim")] * potion.isolated
    if lacking and (spare > potion.isolated or room.width >= LABELLED_WIDTH + len(" lacks 1")):
        notes.insert(0, (f"lacks {lacking}", "warn" if lacking == 1 else "faint"))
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
