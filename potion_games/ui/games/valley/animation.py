"""What moves on the table: Ingredients fly to a board, brews bubble, counters lift off and points sail to the race."""

from potion_games.core.events import Event
from potion_games.engines.valley.events import (
    Added,
    BeganBrewing,
    Delayed,
    DestroyedCard,
    DestroyedEquip,
    DestroyedPotion,
    Equipped,
    Finished,
    NewObjective,
    RemovedCounters,
    Stole,
)
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.games.valley.scene import HAND_SPOT, Scene
from potion_games.ui.games.valley.tags import tag
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Line, width_of

_SECONDS: dict[type[Event], float] = {
    Finished: 0.48,
    BeganBrewing: 0.45,
    RemovedCounters: 0.3,
    NewObjective: 0.3,
    Added: 0.2,
    Stole: 0.35,
    **dict.fromkeys((Delayed, Equipped, DestroyedEquip, DestroyedPotion, DestroyedCard), 0.3),
}
_OnBoard = Added | BeganBrewing | RemovedCounters | Finished | Delayed | Equipped | DestroyedEquip | DestroyedPotion


def seconds(events: list[Event]) -> float:
    return max((_SECONDS.get(type(event), 0.0) for event in events), default=0.0)


def draw_animation(canvas: Canvas, scene: Scene, events: list[Event], progress: float) -> None:
    for order, event in enumerate(events):
        if type(event) in _SECONDS:
            _draw_event(canvas, scene, event, progress, order)


def _draw_event(canvas: Canvas, scene: Scene, event: Event, progress: float, order: int) -> None:
    if isinstance(event, NewObjective):
        if rect := _place(canvas, ("objective", event.objective + 1)):
            shown = round(rect.width * progress)
            canvas.fill(Rect(rect.x + shown, rect.y, rect.width - shown, rect.height), "paper", "░", "accent")
        return
    seat, owner = (event.seat or 0) + 1, (event.target or 0) + 1
    lane = _place(canvas, ("seat", seat))
    board = _place(canvas, ("board", owner, event.board + 1)) if isinstance(event, _OnBoard) else None
    there = board or _place(canvas, ("seat", owner))
    if there is None or lane is None:
        return
    match event:
        case Added():
            hand = _place(canvas, HAND_SPOT) if seat == scene.front + 1 else None
            start = hand._replace(x=hand.x + 6 * order) if hand else lane
            _fly(canvas, start, there, progress, [tag(scene.box, event.attribute)])
        case BeganBrewing():
            for bubble in range(5):
                x = there.x + 2 + (bubble * 7 + 3) % max(1, there.width - 3)
                rise = int((progress + bubble / 5) % 1 * there.height)
                canvas.put(x, there.bottom - 1 - rise, "○°◦"[bubble % 3], "bold cyan")
        case RemovedCounters():
            _fly(canvas, there, there._replace(y=there.y - 3), progress, [("●", "bold orange")])
        case Finished():
            _fly(canvas, there, lane, progress, [(f" ✦ +{event.points} ✦ ", "bold yellow chip")])
        case Stole():
            _fly(canvas, there, lane, progress, [(" ♣ ", "green chip")])
        case _ if int(progress * 4) % 2 == 0:
            canvas.tint(there, "bold good" if owner == seat else "bold bad")


def _place(canvas: Canvas, key: SpotKey) -> Rect | None:
    spot = canvas.spots.get(key)
    return spot.rect if spot and spot.visible else None


def _fly(canvas: Canvas, start: Rect, end: Rect, progress: float, thing: Line) -> None:
    here, there = (rect.centred(width_of(thing), 1) for rect in (start, end))
    canvas.put(round(here.x + (there.x - here.x) * progress), round(here.y + (there.y - here.y) * progress), thing)
