"""One frame of a spell flying, a gem shattering, two Negates meeting or a stash overflowing, in paint or in glyphs."""

from dataclasses import dataclass
from math import cos, pi, sin

from potion_games.ui.canvas import Canvas
from potion_games.ui.games.gemslingers.pictures import DULL, LARGE, MEDIUM, SMALL, SPRITES, Size, glowing, shards
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture
from potion_games.ui.text import width_of

Point = tuple[float, float]
"""In pixels: a column, and twice a row."""


@dataclass(slots=True)
class Motions:
    canvas: Canvas
    area: Rect
    scene: Scene
    progress: float

    def fly(self, start: Point, end: Point, gem: int, word: str = "") -> None:
        for lag in range(8, 0, -1):
            x, y = _along(start, end, self.progress - lag * 0.045)
            self._spark((x, y + (lag % 3 - 1) * lag / 3), self.scene.ink(gem), lag / 8)
        here = _along(start, end, self.progress)
        self._gem(here, gem, MEDIUM if word else SMALL)
        if word or not self.canvas.painted:
            self._word(here, word or self.scene.preview.box.names[gem], gem)

    def flare(self, centre: Point, gem: int, word: str) -> None:
        self._ring(centre, 5 + 8 * self.progress, self.scene.ink(gem), self.progress)
        self._gem(centre, gem, MEDIUM)
        self._word(centre, word, gem)

    def shatter(self, centre: Point, gem: int) -> None:
        burst = max(0.0, self.progress - 0.2) / 0.8
        if burst:
            self._ring(centre, 10 + 20 * burst, self.scene.ink(gem), burst)
        else:
            self._gem(centre, gem, LARGE)
        for shard, across, down in shards(gem, self.scene.ink(gem)) if burst else ():
            self._picture((centre[0] + across * (1 + 18 * burst), centre[1] + burst * (7 * down + 8 * burst)), shard)
        self._word(centre, "SHATTERED", gem)

    def negate(self, centre: Point, gem: int) -> None:
        self._ring(centre, 14 - 8 * self.progress, "cyan", 1 - self.progress)
        self._picture(centre, glowing(gem, DULL if self.progress > 0.4 else self.scene.ink(gem), MEDIUM))
        self._word(centre, "NEGATED", gem)

    def clash(self, one: Point, gem: int, other: Point, answered: int) -> None:
        """A Negate meets a Negate halfway."""
        centre, burst = _along(one, other, 0.5), max(0.0, 2 * self.progress - 1)
        if burst:
            for reach, hue in ((26, self.scene.ink(gem)), (17, "white"), (9, self.scene.ink(answered))):
                self._ring(centre, 4 + reach * burst, hue, burst)
            self._gem(centre, gem, LARGE)
        else:
            self._gem(_along(other, one, self.progress), answered, MEDIUM)
            self._gem(_along(one, other, self.progress), gem, MEDIUM)
        spells = self.scene.preview.box.spells
        self._word(centre, f"{spells[gem].name} on {spells[answered].name}!", gem)

    def rob(self, victim: Point, robber: Point, count: int) -> None:
        """Face down, since only those two know which gems they are."""
        for index in range(min(count, 5)):
            here = _along(victim, robber, 1.4 * self.progress - 0.1 * index)
            self._spark(here, "brown", 0)
            self._picture(here, SPRITES("face_down"))

    def rockfall(self, centre: Point, spell: int) -> None:
        for index in range(5):
            here = centre[0] + 4 * index - 8, centre[1] - 10 - index * 7 % 5 * 2 + 20 * self.progress**2
            self._spark(here, "brown", 0)
            self._picture(here, SPRITES("rock"))
        self._word(centre, self.scene.preview.box.spells[spell].name, spell)

    def fountain(self, centre: Point, gem: int, word: str) -> None:
        for wave in (0.0, 0.25, 0.5):
            if 0 < (age := (self.progress - wave) * 2) < 1:
                self._ring(centre, 6 + 30 * age, "gold" if self.canvas.painted else "yellow", age)
        for index in range(14):
            if 0 < (age := (self.progress - index * 0.03) / 0.6) < 1:
                across = (index * 5 % 14 - 6.5) * self.area.width / 22
                self._gem((centre[0] + across * age, centre[1] + 90 * age * (age - 0.4)), gem, SMALL)
        self._gem(centre, gem, LARGE)
        self._word((centre[0], centre[1] + 2), word, gem)

    def _gem(self, centre: Point, gem: int, size: Size) -> None:
        if self.canvas.painted:
            self._picture(centre, glowing(gem, self.scene.ink(gem), size))
        else:
            self._glyph(centre, "◆", self.scene.ink(gem))

    def _ring(self, centre: Point, radius: float, hue: str, age: float) -> None:
        sparks = 12 if self.canvas.painted else 8
        for index in range(sparks):
            angle = 2 * pi * index / sparks
            self._spark((centre[0] + radius * cos(angle), centre[1] + 0.7 * radius * sin(angle)), hue, 0.4 + age / 2)

    def _spark(self, centre: Point, hue: str, age: float) -> None:
        stage = min(2, int(3 * age))
        if self.canvas.painted:
            self._picture(centre, SPRITES(("flash", "spark", "ember")[stage], hue))
        else:
            self._glyph(centre, "✸✦·"[stage], hue)

    def _picture(self, centre: Point, picture: Picture) -> None:
        if self.canvas.painted:
            x, y = round(centre[0] - picture.width / 2), round(centre[1] - picture.height / 2)
            paint(self.canvas, picture, x, 0, down=y, within=self.area)

    def _glyph(self, centre: Point, glyph: str, ink: str) -> None:
        if self.area.holds(x := round(centre[0]), y := round(centre[1]) // 2):
            self.canvas.put(x, y, glyph, f"bold {ink}")

    def _word(self, centre: Point, word: str, gem: int) -> None:
        """Below the gem, and never off the table."""
        label, area = f" {word} ", self.area
        x = max(area.x, min(area.right - width_of(label), round(centre[0]) - width_of(label) // 2))
        y = round(centre[1]) // 2 + 2 * self.canvas.painted
        self.canvas.put(x, max(area.y, min(area.bottom - 1, y)), label, f"bold {self.scene.ink(gem)} chip")


def _along(start: Point, end: Point, share: float) -> Point:
    """On a low arc."""
    share = max(0.0, min(1.0, share))
    x, y = (first + (last - first) * share for first, last in zip(start, end, strict=True))
    return x, y - 2 * sin(pi * share)
