"""The hand at the front of the table, and below it what Purify all or ending the turn would do."""

from collections import Counter

from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.fit import first_that_fits
from potion_games.ui.games.gemslingers.gems import Face, draw_back
from potion_games.ui.games.gemslingers.scene import PURIFY_ALL, Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, joined

_WAYS = {"affinity": ("free", "bold good"), "pair": ("pair", "good"), "unique": ("unique", "accent")}
_BUTTON = "[ Purify all ]"


def hand_faces(scene: Scene, cursor: SpotKey) -> list[Face]:
    return [
        Face(
            scene.hand_key(gem),
            gem,
            copies,
            _planned(scene, gem) if cursor == PURIFY_ALL else _note(scene, gem),
            dimmed=scene.aiming is not None or (scene.purifying and not scene.ways(gem)),
        )
        for gem, copies in scene.hand.items()
    ]


def _planned(scene: Scene, gem: int) -> Span:
    if kept := scene.plan.kept.count(gem):
        return f"keep {kept}", "bold good"
    discarded = scene.plan.discarded.count(gem)
    return {0: "stays", scene.hand[gem]: "discard"}.get(discarded, f"discard {discarded}"), "dim"


def _note(scene: Scene, gem: int) -> Span | None:
    if discarding := scene.discarding:
        chosen = {discarding.kept: ("keep", "bold good chip"), discarding.under: ("discard", "bold bad chip")}
        return chosen.get(gem)
    if scene.preview.view.prompt is Prompt.POLISH:
        return None
    return next((_WAYS[way] for way in scene.ways(gem)), None)


def draw_backs(canvas: Canvas, rect: Rect, size: int) -> None:
    height = min(rect.height, 9)
    width, count = height + 3, min(size, 20)
    step = min(width, (rect.width - width) // max(1, count - 1))
    fan = rect.centred(step * (count - 1) + width, height)
    for index in range(count):
        draw_back(canvas, Rect(fan.x + index * step, fan.y, width, fan.height))
    canvas.spot(("backs",), fan, "hand", "none")


def draw_next_step(canvas: Canvas, row: Rect, scene: Scene) -> None:
    if not scene.purifying or scene.aiming or scene.discarding:
        return
    if not scene.plan.moves:
        canvas.line(row.inset(1, 0), _ending(scene), align="centre")
        return
    button, words = row.columns(len(_BUTTON) + 2, FILL, gap=1)
    canvas.put(button.x + 1, button.y, _BUTTON, "bold text on raised")
    canvas.spot(PURIFY_ALL, button, "hand", "sides")
    plan = scene.plan
    kept = joined([[scene.gem(gem), f" ×{count}" * (count > 1)] for gem, count in Counter(plan.kept).items()], ", ")
    rest = f"; discard {len(plan.discarded)}" * bool(plan.discarded)
    lines: list[Line] = [["keep ", *kept, (rest, "dim")], ["keep ", *kept], f"keep {len(plan.kept)}{rest}"]
    canvas.line(words, first_that_fits(lines, words.width))


def _ending(scene: Scene) -> Line:
    view, box, seat = scene.preview.view, scene.preview.box, scene.front
    cast: Line = [("c", "bold accent"), (" casts a gem.  ", "dim")] if scene.preview.casts(seat) else []
    end: Line = [*cast, ("e", "bold accent"), (" ends your go" if scene.all_at_once else " ends your turn", "dim")]
    if not (count := view.at_stake[seat]):
        return [*end, (".", "dim")]
    total, goal = view.stashes[seat] + count, view.goals[seat]
    outcome = (" to WIN!", "bold good") if total >= goal else (f": {total} of {goal}.", "dim")
    stashes = ". The round's end stashes" if scene.all_at_once else " and stashes"
    return [*end, (f"{stashes} {box.count(view.affinities[seat], count)}", "dim"), outcome]
