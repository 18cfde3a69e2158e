"""Gems in flight: into a pouch, at a rival, into the stash. A spell that lands or is Negated ends in a burst."""

from potion_games.core.events import Event
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.geometry import Rect
from potion_games.ui.screens.gemslingers.layout import Layout
from potion_games.ui.screens.gemslingers.scene import Scene

SECONDS = {"purify": 0.2, "polish": 0.2, "cast": 0.3, "rustle": 0.3, "stash": 0.35, "shatter": 0.3, "negated": 0.3}
_MOST_SHOWN = 3
_RAYS = ((-2, 0), (2, 0), (-1, -1), (1, -1), (-1, 1), (1, 1), (-3, 0), (3, 0))

Point = tuple[int, int]


def _shown(events: list[Event]) -> list[Event]:
    """One event of each kind: purifying three Rubies at once is one flight."""
    return list({event.kind: event for event in events if event.kind in SECONDS}.values())[:_MOST_SHOWN]


def seconds(events: list[Event]) -> float:
    return sum(SECONDS[event.kind] for event in _shown(events))


def draw_animation(canvas: Canvas, layout: Layout, scene: Scene, events: list[Event], progress: float) -> None:
    elapsed = progress * seconds(events)
    for event in _shown(events):
        if elapsed < SECONDS[event.kind]:
            _draw_event(canvas, layout, scene, event, elapsed / SECONDS[event.kind])
            return
        elapsed -= SECONDS[event.kind]


def _draw_event(canvas: Canvas, layout: Layout, scene: Scene, event: Event, progress: float) -> None:
    seat, gem, victim = event.seat or 0, event.data["gem"], event.data.get("victim")

    def place(key: SpotKey, otherwise: Rect) -> Point:
        rect = canvas.spots[key].rect if key in canvas.spots and canvas.spots[key].visible else otherwise
        return rect.x + rect.width // 2, rect.y + rect.height // 2

    pouch, front = place(scene.pouch_key(seat, gem), layout.seats[seat]), place((), layout.front)
    rival = front if victim is None else place((), layout.seats[victim])
    match event.kind:
        case "shatter":
            _burst(canvas, rival, scene.ink(gem), " SHATTERED ", progress)
        case "negated":
            _burst(canvas, pouch, scene.ink(gem), " NEGATED ", progress)
        case "cast":
            _fly(canvas, pouch, rival, scene, gem, progress)
        case "rustle":
            _fly(canvas, rival, pouch, scene, gem, progress)
        case "stash":
            _fly(canvas, front, place(("seat", seat), layout.seats[seat]), scene, gem, progress)
        case _:
            _fly(canvas, front, pouch, scene, gem, progress)


def _fly(canvas: Canvas, start: Point, end: Point, scene: Scene, gem: int, progress: float) -> None:
    name = f" ◆ {scene.outlook.box.names[gem][:12]} "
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
