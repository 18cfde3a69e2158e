"""What moves on the table: Ingredients fly to a cauldron, brews bubble, and potions are bottled or broken."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import cos, sin, tau

from potion_games.core.events import Event
from potion_games.core.words import plural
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
from potion_games.ui.colours import SEATS
from potion_games.ui.games.valley.pictures import BOTTLES, SPRITES, liquid, potion_bottle
from potion_games.ui.games.valley.scene import HAND_SPOT, Scene
from potion_games.ui.games.valley.tags import tag
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture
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
_OnBoard = Added | BeganBrewing | RemovedCounters | Finished | Delayed | Equipped | DestroyedEquip | DestroyedPotion
_PLAQUE = 33, 11
_STEPS, _CRACK = 12, 3
"""A big moment has so many frames. A bottle that is destroyed stands whole for the first few."""


def seconds(events: list[Event]) -> float:
    return max((_SECONDS.get(type(event), 0.0) for event in events), default=0.0)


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
            self._draw_moment(moments[int(at)], int(progress * _STEPS))

    def _draw_event(self, event: Event, order: int) -> None:
        canvas, scene = self.canvas, self.scene
        if isinstance(event, NewObjective):
            if rect := self._place(("objective", event.objective + 1)):
                shown = round(rect.width * self.progress)
                hidden = Rect(rect.x + shown, rect.y, rect.width - shown, max(1, rect.height - canvas.painted))
                canvas.fill(hidden, *(("wood0",) if canvas.painted else ("paper", "░", "accent")))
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
                self._fly(there, lane, [(f" ✦ +{event.points} ✦ ", "bold yellow chip")])
            case Stole():
                self._fly(there, lane, [(" ♣ ", "green chip")])
            case _ if int(self.progress * 4) % 2 == 0:
                canvas.tint(words.row(0), "bold good chip" if owner == seat else "bold bad chip")

    def _bubble(self, rect: Rect, hue: str) -> None:
        """Out of a painted cauldron, or else over the board's words."""
        pictured = self.canvas.painted and rect.height > 1
        for bubble in range(5):
            x, age = rect.x + 1 + bubble * 2 % 5 * (rect.width - 3) // 5, (self.progress * 1.5 + bubble / 5) % 1
            if not pictured:
                self.canvas.put(x, rect.bottom - 1 - int(age * rect.height), "○°◦"[bubble % 3], f"bold {hue}")
                continue
            picture = SPRITES("bubble" if age > 0.5 and rect.height > 3 else "drop", hue)
            paint(self.canvas, picture, x, rect.y, down=round((1 - age) * rect.height * 0.7) - 1, within=rect)

    def _draw_moment(self, event: Finished | DestroyedPotion, step: int) -> None:
        box, owner = self.scene.box, event.target or 0
        bottle, hue = potion_bottle(box, event.potion, len(BOTTLES) - 1), liquid(box, event.potion)
        if isinstance(event, Finished):
            bottle = potion_bottle(box, event.potion, len(BOTTLES) - 1, min(1, (step + 1) / 4))
            picture, ink, news = (
                _shining(bottle, hue, step),
                "gold2",
                (f" scores {plural(event.points, 'point')}", "bold yellow"),
            )
        else:
            picture, ink, news = _shattering(bottle, step), "red1", (" loses it", "bold bad")
        plaque = self.area.centred(_PLAQUE[0] + 2, _PLAQUE[1] + 2)
        inside = plaque.inset()
        paint(self.canvas, _border(ink), plaque.x, plaque.y)
        paint(self.canvas, picture, inside.x, inside.y)
        self.canvas.line(inside.row(-2), box.potions[event.potion].name, "bold", "centre")
        self.canvas.line(inside.row(-1), [(self.scene.view.names[owner], f"bold {SEATS[owner]}"), news], align="centre")

    def _place(self, key: SpotKey) -> Rect | None:
        spot = self.canvas.spots.get(key)
        return spot.rect if spot and spot.visible else None

    def _fly(self, start: Rect, end: Rect, thing: Line) -> None:
        here, there = (rect.centred(width_of(thing), 1) for rect in (start, end))
        x, y = (round(first + (last - first) * self.progress) for first, last in zip(here[:2], there[:2], strict=True))
        self.canvas.put(x, y, thing)


@lru_cache(maxsize=2)
def _border(ink: str) -> Picture:
    outside = Rect(0, 1, _PLAQUE[0] + 2, 2 * _PLAQUE[1] + 2)
    return Picture(outside.width, outside.height + 2, "night0").fill(outside, ink).fill(outside.inset(), "night0")


def _stage() -> Picture:
    return Picture(_PLAQUE[0], 2 * (_PLAQUE[1] - 2), "night0")


@lru_cache(maxsize=2 * _STEPS)
def _shining(bottle: Picture, hue: str, step: int) -> Picture:
    """A glow grows behind the bottle, and sparks fly out of it."""
    picture = _stage()
    x, y = picture.width // 2, picture.height // 2
    for radius, glow in ((min(9, 4 + step), "night1"), (min(7, 2 + step), "night2")):
        for down in range(-radius, radius + 1):
            reach = round((radius**2 - down**2) ** 0.5 * 1.3)
            picture.fill(Rect(x - reach, y + down, 2 * reach + 1, 1), glow)
    for spark in range(8):
        angle, far = tau * (spark + 0.5) / 8, 3 + step * (1 - spark % 2 * 0.25)
        sprite = SPRITES("spark" if (step + spark) % 3 else "drop", hue if spark % 2 else "gold")
        picture.stamp(sprite, round(x + cos(angle) * far * 1.1) - 1, round(y + sin(angle) * far * 0.6) - 1)
    return picture.stamp(bottle, x - bottle.width // 2, y - bottle.height // 2)


@lru_cache(maxsize=2 * _STEPS)
def _shattering(bottle: Picture, step: int) -> Picture:
    """The bottle shakes, and its pieces fly apart and fall to the floor under a puff of smoke."""
    picture, time = _stage(), max(0, step - _CRACK)
    left, top = (picture.width - bottle.width) // 2 + (0 if time else step % 2), picture.height - bottle.height - 1
    for puff in (-1, 0, 1) if time else ():
        picture.stamp(
            SPRITES("smoke", "stone").shaded(-time // 4),
            left + 3 + puff * (2 + time // 2),
            top + 5 - time + abs(puff) * 2,
        )
    for y, row in enumerate(bottle.pixels):
        for x, pixel in enumerate(row):
            across, up = x // 2 - bottle.width / 4 + 0.3, 1 + (x // 2 * 3 + y // 2 * 5) % 4 / 3
            fallen = min(picture.height - 1, round(top + y - up * time + 0.36 * time**2))
            if pixel:
                picture.dot(round(left + x + across * time * up / 3), fallen, pixel)
    return picture
