"""The Objective Potions, each marked by how nearly the hand fills it: as cards if all fit, and otherwise as a list."""

from math import ceil

from potion_games.core.words import plural
from potion_games.engines.valley.box import Potion
from potion_games.engines.valley.cards import Kind
from potion_games.engines.valley.preview import Fit, potion_fit
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.valley import art
from potion_games.ui.games.valley.scene import KEEP_SPOT, Scene
from potion_games.ui.games.valley.tags import colour, fit_slots, of_kind, tags, tags_within
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Span, width_of

CARD_WIDTH, CARD_HEIGHT = 23, 5
"""A bottle beside a row for each kind of attribute."""
LINE_WIDTH = 48
"""A name, the points, the turns and six tags."""
_TALLEST_CARD, _NAME_WIDTH = 9, 16


def card_rows(width: int, count: int) -> int:
    """The height that so many objectives need as cards, with their heading."""
    return 1 + CARD_HEIGHT * ceil(count / (width // CARD_WIDTH))


def draw_objectives(canvas: Canvas, area: Rect, scene: Scene, shelf: Shelf) -> None:
    """While an effect offers potions from the discard pile, those take the objectives' place."""
    lost = scene.offered("lost")
    potions = lost or list(scene.view.objectives)
    keys: list[SpotKey] = [("lost", each + 1) for each in lost] or [("objective", n + 1) for n in range(len(potions))]
    heading, grid = area.rows(1, FILL)
    count = max(1, len(lost) or scene.box.objectives(len(scene.view.players)))
    if as_cards := card_rows(area.width, count) <= area.height:
        rows = ceil(count / (area.width // CARD_WIDTH))
        while rows < count and ceil(count / (rows + 1)) > 2 and grid.height // (rows + 1) >= CARD_HEIGHT + 2:
            rows += 1
        size = min(44, area.width // ceil(count / rows)), min(_TALLEST_CARD, grid.height // rows)
    else:
        size = area.width // min(area.width // LINE_WIDTH, ceil(count / grid.height)), 1
    places = shelf.lay_out(canvas, grid, keys, size, mark="frame" if as_cards else "sides")
    canvas.fill(heading, "paper", "─", "line")
    canvas.put(
        heading.x + 1, heading.y, " Discarded " if lost else " Objectives ", f"bold {'hint' if lost else 'accent'}"
    )
    for index, place in places:
        fit = potion_fit(scene.sight, potions[index]) if lost else scene.fits[index]
        (_draw_card if as_cards else _draw_line)(canvas, place, scene, scene.box.potions[potions[index]], fit)
        if not as_cards and place.y == grid.y:
            canvas.put(place.x + _name_width(scene, place) - 3, heading.y, " points turns ", "dim")
        if scene.task and scene.task.verb == "destroy_objective" and scene.choices and keys[index] not in scene.choices:
            canvas.tint(place, "faint")
    if places:
        last = places[-1][1]
        art.draw_valley(canvas, Rect(last.right, last.y, grid.right - last.right, last.height))
    else:
        canvas.line(grid.centred(grid.width, 1), "No potions are left to claim.", "dim", "centre")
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


def _draw_card(canvas: Canvas, rect: Rect, scene: Scene, potion: Potion, fit: Fit) -> None:
    (lacking, ink), slots = _lacking(scene, fit), fit_slots(fit, scene.hand_shown)
    inside = canvas.box(rect, [(potion.name, f"bold {ink}")], "good" if lacking == 0 else "line")
    terms = [(f" {plural(potion.quality, 'point')}", "bold yellow"), (f", {plural(potion.time, 'turn')} ", "dim")]
    canvas.line(rect.row(-1).inset(1, 0), terms, align="right")
    if inside.height >= 7 and inside.width >= 28:
        inside, flavour = inside.rows(FILL, 2)
        canvas.paragraphs(flavour.inset(1, 0), [potion.flavour], "italic faint", "centre")
    margin = int(inside.width >= CARD_WIDTH - 1)
    bottle, recipe = inside._replace(x=inside.x + margin, width=inside.width - margin).columns(
        art.BOTTLE_WIDTH, FILL, gap=1
    )
    art.draw_bottle(canvas, bottle, potion.level, 1 - (lacking or 0) / len(slots), colour(scene.box, potion.recipe[0]))
    recipe = recipe.centred(recipe.width, len(Kind))
    if potion.isolated:
        canvas.put(inside.x, recipe.y + 1, "Isolated", "dim")
    state = () if lacking is None else ("lacks", f"{lacking:^5}") if lacking else ("  ✓  ", "ready")
    rows = [
        [(f"{kind.title():<9}" * (recipe.width >= 23), "dim"), *tags(scene.box, of_kind(scene.box, slots, kind))]
        for kind in Kind
    ]
    for index, row in enumerate(rows):
        canvas.line(recipe.row(index), row)
    for index, word in enumerate(state if max(map(width_of, rows)) + 6 <= recipe.width else ()):
        canvas.line(recipe.row(index), word, {0: "bold good", 1: "warn"}.get(lacking or 0, "faint"), "right")
