"""Gems in flight: into a pouch, at a rival, into the stash. A spell that lands or is Negated ends in a burst."""

from potion_games.core.events import Event
from potion_games.engines.gemslingers.events import Activated, Negated, Polished, Purified, Rustled, Shattered, Stashed
from potion_games.engines.gemslingers.pieces import Aim
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.games.gemslingers.layout import Layout
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import Rect

SECONDS: dict[type[Event], float] = {
    Purified: 0.2,
    Polished: 0.2,
    Activated: 0.3,
    Rustled: 0.3,
    Stashed: 0.35,
    Shattered: 0.3,
    Negated: 0.3,
}
_MOST_SHOWN = 3
_RAYS = ((-2, 0), (2, 0), (-1, -1), (1, -1), (-1, 1), (1, 1), (-3, 0), (3, 0))

Point = tuple[int, int]


def _shown(events: list[Event]) -> list[Event]:
    """One event of each kind: purifying three Rubies at once is one flight."""
    return list({type(event): event for event in events if type(event) in SECONDS}.values())[:_MOST_SHOWN]


def seconds(events: list[Event]) -> float:
    return sum(SECONDS[type(event)] for event in _shown(events))


def draw_animation(canvas: Canvas, layout: Layout, scene: Scene, events: list[Event], progress: float) -> None:
    elapsed = progress * seconds(events)
    for event in _shown(events):
        if elapsed < SECONDS[type(event)]:
            _draw_event(canvas, layout, scene, event, elapsed / SECONDS[type(event)])
            return
        elapsed -= SECONDS[type(event)]


def _draw_event(canvas: Canvas, layout: Layout, scene: Scene, event: Event, progress: float) -> None:
    def place(key: SpotKey, otherwise: Rect) -> Point:
        rect = canvas.spots[key].rect if key in canvas.spots and canvas.spots[key].visible else otherwise
        return rect.x + rect.width // 2, rect.y + rect.height // 2

    def pouch(seat: int, gem: int) -> Point:
        return place(scene.pouch_key(seat, gem), layout.seats[seat])

    seat, target = event.seat or 0, event.target or 0
    front, rival = place((), layout.front), place((), layout.seats[target])
    match event:
        case Shattered(gem=gem):
            _burst(canvas, rival, scene.ink(gem), " SHATTERED ", progress)
        case Negated(gem=gem):
            _burst(canvas, pouch(target, gem), scene.ink(gem), " NEGATED ", progress)
        case Activated(gem=gem, spell=spell):
            at_rival = scene.preview.box.spells[spell].aim is not Aim.NOTHING
            _fly(canvas, pouch(seat, gem), rival if at_rival else front, scene, gem, progress)
        case Rustled(gem=gem):
            _fly(canvas, rival, pouch(seat, gem), scene, gem, progress)
        case Stashed(gem=gem):
            _fly(canvas, front, place(("seat", seat), layout.seats[seat]), scene, gem, progress)
        case Purified(gem=gem) | Polished(gems=(gem, *_)):
            _fly(canvas, front, pouch(seat, gem), scene, gem, progress)


def _fly(canvas: Canvas, start: Point, end: Point, scene: Scene, gem: int, progress: float) -> None:
    name = f" ◆ {scene.preview.box.names[gem]} "
    for lag, text, ink in ((0.3, "·", ""), (0.15, "✦", ""), (0.0, name, " chip")):
        share = max(0.0, progress - lag)
        x, y = (round(first + (last - first) * share) for first, last in zip(start, end, strict=True))
        canvas.put(x - len(text) // 2, y, text, f"bold {scene.ink(gem)}{ink}")


def _burst(canvas: Canvas, centre: Point, ink: str, word: str, progress: float) -> None:
    x, y = centre
    for across, down in _RAYS:
        spark = "✸✦·"[min(2, int(progress * 3))]
        canvas.put(x + round(across * (3 + 4 * progress)), y + round(down * (1 + progress)), spark, f"bold {ink}")
    canvas.put(x - len(word) // 2, y, word, f"bold {ink} chip")
