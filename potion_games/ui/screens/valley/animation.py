"""What moves on the table: Ingredients fly to a board, brews bubble, counters lift off and points sail to the race."""

from potion_games.core.events import Event
from potion_games.engines.valley.view import ValleyView
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.geometry import Rect
from potion_games.ui.hosts.host import Animation
from potion_games.ui.screens.valley.scene import Scene
from potion_games.ui.screens.valley.tags import tag
from potion_games.ui.text import Line, width_of

_BLOWS = ("delay", "equip", "destroy_equip", "destroy_potion", "destroy_card")
_SECONDS = {"finish": 0.48, "brew": 0.45, "counter": 0.3, "objective": 0.3, "add": 0.2, "steal": 0.35}
_SECONDS |= dict.fromkeys(_BLOWS, 0.3)


def duration(events: list[Event]) -> float:
    return max((_SECONDS.get(event.kind, 0.0) for event in events), default=0.0)


def draw_animation(canvas: Canvas, scene: Scene, animation: Animation[ValleyView]) -> None:
    for order, event in enumerate(animation.events):
        if event.kind in _SECONDS:
            _draw_event(canvas, scene, event, animation.progress, order)


def _draw_event(canvas: Canvas, scene: Scene, event: Event, progress: float, order: int) -> None:
    data, seat = event.data, (event.seat or 0) + 1
    owner = data.get("victim", seat - 1) + 1
    if event.kind == "objective":
        if rect := _place(canvas, ("objective", data["place"] + 1)):
            shown = round(rect.width * progress)
            canvas.fill(Rect(rect.x + shown, rect.y, rect.width - shown, rect.height), "paper", "░", "accent")
        return
    lane = _place(canvas, ("seat", seat))
    there = _place(canvas, ("board", owner, data.get("board", -1) + 1)) or _place(canvas, ("seat", owner))
    if there is None or lane is None:
        return
    match event.kind:
        case "add":
            hand = _place(canvas, ("hand",)) if seat == scene.front + 1 else None
            start = hand._replace(x=hand.x + 6 * order) if hand else lane
            _fly(canvas, start, there, progress, [tag(scene.box, data["attribute"])])
        case "brew":
            for bubble in range(5):
                x = there.x + 2 + (bubble * 7 + 3) % max(1, there.width - 3)
                rise = int((progress + bubble / 5) % 1 * there.height)
                canvas.put(x, there.bottom - 1 - rise, "○°◦"[bubble % 3], "bold cyan")
        case "counter":
            _fly(canvas, there, there._replace(y=there.y - 3), progress, [("●", "bold orange")])
        case "finish":
            _fly(canvas, there, lane, progress, [(f" ✦ +{data['points']} ✦ ", "bold yellow chip")])
        case "steal":
            _fly(canvas, there, lane, progress, [(" ♣ ", "green chip")])
        case _ if int(progress * 4) % 2 == 0:
            canvas.tint(there, "bold good" if owner == seat else "bold bad")


def _place(canvas: Canvas, key: SpotKey) -> Rect | None:
    spot = canvas.spots.get(key)
    return spot.rect if spot and spot.visible else None


def _fly(canvas: Canvas, start: Rect, end: Rect, progress: float, thing: Line) -> None:
    here, there = (rect.centred(width_of(thing), 1) for rect in (start, end))
    canvas.put(round(here.x + (there.x - here.x) * progress), round(here.y + (there.y - here.y) * progress), thing)
