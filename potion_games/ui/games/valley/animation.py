"""What moves on the table: Ingredients fly to a cauldron, brews bubble, and potions are bottled or broken."""

from collections.abc import Mapping
from dataclasses import dataclass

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
from potion_games.ui.games.valley.pictures import SPRITES, liquid
from potion_games.ui.games.valley.plaque import draw_plaque
from potion_games.ui.games.valley.scene import HAND_SPOT, Scene
from potion_games.ui.games.valley.tags import tag
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.report.reporter import only
from potion_games.ui.text import Line, width_of

_SECONDS: dict[type[Event], float] = {
    Finished: 0.9,
    DestroyedPotion: 0.8,
    BeganBrewing: 0.5,
    RemovedCounters: 0.45,
    NewObjective: 0.3,
    Added: 0.2,
    Stole: 0.35,
    **dict.fromkeys((Delayed, Equipped, DestroyedEquip, DestroyedCard), 0.3),
}
_SECONDS_A_POTION, _MOST_SECONDS = 0.7, 2
_OnBoard = Added | BeganBrewing | RemovedCounters | Finished | Delayed | Equipped | DestroyedEquip | DestroyedPotion


def seconds(events: list[Event]) -> float:
    """Potions that finish together are shown one after another."""
    longest = max((_SECONDS.get(type(event), 0.0) for event in events), default=0.0)
    return max(longest, min(_MOST_SECONDS, _SECONDS_A_POTION * len(only(Finished, events))))


@dataclass(frozen=True, slots=True)
class Frame:
    """One moment of an animation, drawn over the table in `area`."""

    canvas: Canvas
    area: Rect
    scene: Scene
    cauldrons: Mapping[SpotKey, Rect]
    progress: float

    def draw(self, events: list[Event]) -> None:
        for order, event in enumerate(events):
            if type(event) in _SECONDS:
                self._draw_event(event, order)
        moments = [event for event in events if isinstance(event, Finished | DestroyedPotion)]
        if moments and self.canvas.painted:
            at, progress = divmod(min(self.progress, 0.999) * len(moments), 1)
            draw_plaque(self.canvas, self.area, self.scene, moments[int(at)], progress)

    def _draw_event(self, event: Event, order: int) -> None:
        canvas, scene = self.canvas, self.scene
        if isinstance(event, NewObjective):
            if rect := self._place(("objective", event.objective + 1)):
                shown = round(rect.width * self.progress)
                hidden = Rect(rect.x + shown, rect.y, rect.width - shown, max(1, rect.height - canvas.painted))
                canvas.fill(hidden, "paper", " " if canvas.painted else "░", "accent")
            return
        seat, owner = (event.seat or 0) + 1, (event.target or 0) + 1
        key = ("board", owner, event.board + 1) if isinstance(event, _OnBoard) else ()
        lane, words = self._place(("seat", seat)), self._place(key) or self._place(("seat", owner))
        if words is None or lane is None:
            return
        there = self.cauldrons.get(key, words)
        match event:
            case Added():
                hand = self._place(HAND_SPOT) if seat == scene.front + 1 else None
                start = hand._replace(x=hand.x + 6 * order) if hand else lane
                self._fly(start, there, [tag(scene.box, event.attribute)])
            case BeganBrewing() | RemovedCounters():
                self._bubble(there, liquid(scene.box, event.potion))
            case Finished():
                if not canvas.painted:  # or else the plaque says it
                    self._fly(there, lane, [(f" ✦ +{event.points} ✦ ", "bold yellow chip")])
            case Stole():
                self._fly(there, lane, [(" ♣ ", "green chip")])
            case _ if int(self.progress * 4) % 2 == 0:
                canvas.tint(words.row(0), "bold good chip" if owner == seat else "bold bad chip")

    def _bubble(self, rect: Rect, hue: str) -> None:
        """Out of a cauldron. A board that is only a line of words glows."""
        if rect.height == 1:
            self.canvas.tint(rect, f"bold {hue}{' chip' * (self.progress < 0.5)}")
            return
        for bubble in range(5):
            x, age = rect.x + 1 + bubble * 2 % 5 * (rect.width - 3) // 5, (self.progress * 1.5 + bubble / 5) % 1
            if not self.canvas.painted:
                self.canvas.put(x, rect.bottom - 1 - int(age * rect.height), "○°◦"[bubble % 3], f"bold {hue}")
                continue
            picture = SPRITES("bubble" if age > 0.5 and rect.height > 3 else "drop", hue)
            paint(self.canvas, picture, x, rect.y, down=round((1 - age) * rect.height * 0.7) - 1, within=rect)

    def _place(self, key: SpotKey) -> Rect | None:
        spot = self.canvas.spots.get(key)
        return spot.rect if spot and spot.visible else None

    def _fly(self, start: Rect, end: Rect, thing: Line) -> None:
        here, there = (rect.centred(width_of(thing), 1) for rect in (start, end))
        x, y = (round(first + (last - first) * self.progress) for first, last in zip(here[:2], there[:2], strict=True))
        self.canvas.put(x, y, thing)
