"""The stack of screens, and all that they share. It knows nothing of Textual, so tests can drive it by hand."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from potion_games.table.home import Home
from potion_games.table.settings import Settings
from potion_games.ui import keys
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import Look
from potion_games.ui.screen import Screen

T = TypeVar("T")

LEAST = (80, 24)
MOST = (240, 70)
"""A larger terminal gets a margin."""

QUEUED = 0.2
"""When the turn passes, keys that come this soon were typed by the last player."""
DOUBLED = 0.6
"""The very key that passed the turn is dropped for longer, up to the first repeat of a held key."""
REPEATING = 0.12


def _think_now(work: Callable[[], Any], done: Callable[[Any], None]) -> None:
    done(work())


class Stage:
    def __init__(self, settings: Settings, *, way_back: str = "") -> None:
        self.settings = settings
        self.home: Home = settings.home
        self.way_back = way_back
        """How a guest can return to their games."""
        self.screens: list[Screen] = []
        self.size = LEAST
        self.colours = 256
        """How many the terminal has: 256, 16, or 0 for `NO_COLOR`."""
        self.clock: Callable[[], float] = time.monotonic
        self.think: Callable[[Callable[[], Any], Callable[[Any], None]], None] = _think_now
        """Runs slow work, and then hands over its result. The app does the work in a thread."""
        self.finished = False
        self.last_key = ""
        self._deaf_until = self._deaf_to_repeat_until = 0.0
        self._repeat = ""
        self._in_sight: Screen | None = None
        self._ticked = 0.0

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def look(self) -> Look:
        theme = {0: "mono", 16: "terminal"}.get(self.colours, self.settings["theme"])
        return Look(theme, self.settings["ascii"], self.top.game_id if self.screens else "")

    @property
    def too_small(self) -> bool:
        return self.size[0] < LEAST[0] or self.size[1] < LEAST[1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)

    def pop(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop().close()
            self.top.uncovered()

    def to_menu(self) -> None:
        """Close all but the bottom screen."""
        while len(self.screens) > 1:
            self.pop()

    def quit(self) -> None:
        self.finished = True

    def close(self) -> None:
        while self.screens:
            self.screens.pop().close()

    def drop_queued_input(self) -> None:
        """Someone else is to act now, and nothing that the last player typed may act for them."""
        self._deaf_until = self.clock() + QUEUED
        self.drop_repeat()

    def drop_repeat(self) -> None:
        """The last key, if it was doubled or is being held, must not answer what it has just asked."""
        self._deaf_to_repeat_until, self._repeat = self.clock() + DOUBLED, self.last_key

    # Input. `when` is the time at which it left the terminal, if it has been waiting.

    def press(self, key: str, when: float | None = None) -> None:
        if key == "ctrl+c" or (self.too_small and key == keys.QUIT):
            self.quit()
        elif self._hears(key, when) and not (key == keys.HIDE and self._hide_hand()):
            self.top.press(key)

    def _hide_hand(self) -> bool:
        for screen in [] if self.top.typing else self.screens:
            if action := screen.hiding():
                while self.top is not screen:
                    self.pop()
                action.run()
                return True
        return False

    def click(self, x: int, y: int, when: float | None = None) -> None:
        if self._hears(keys.CLICK, when):
            self.top.click(x, y)

    def hover(self, x: int, y: int) -> bool:
        return not self.too_small and self.top.hover(x, y)

    def wheel(self, x: int, y: int, count: int) -> None:
        if not self.too_small:
            self.top.wheel(x, y, count)

    def _hears(self, key: str, when: float | None) -> bool:
        when = self.clock() if when is None else when
        if self.too_small or self.finished:
            return False
        if key not in keys.HARMLESS:
            if key == self._repeat and when < self._deaf_to_repeat_until:
                self._deaf_to_repeat_until = max(self._deaf_to_repeat_until, when + REPEATING)
                return False
            if when < self._deaf_until:
                return False
        elif when >= self._deaf_until:
            self._repeat = ""  # a held key stops repeating once another is pressed
        self.last_key = key
        return True

    # Output

    def tick(self) -> float | None:
        """Let time pass. Returns when something is next due, or None if the screen is at rest."""
        now = self.clock()
        if self._in_sight:
            self._in_sight.age += now - self._ticked
        self._in_sight, self._ticked = None, now
        while not self.too_small:
            screen = self._in_sight = self.top
            due = screen.tick()
            if screen is self.top:
                return due
        return None

    def frame(self) -> Canvas:
        if not self.too_small:
            return self.top.frame(min(self.size[0], MOST[0]), min(self.size[1], MOST[1]))
        canvas = Canvas(*self.size)
        notice = [f"Potion Games needs {LEAST[0]}x{LEAST[1]}.", f"This terminal is {self.size[0]}x{self.size[1]}."]
        canvas.paragraphs(canvas.rect.centred(canvas.width, 4), [*notice, "Enlarge it to carry on."], "", "centre")
        return canvas
