"""Drops input that wasn't meant: keys typed ahead by the last player, and the click that focuses the window."""

from collections.abc import Callable

from potion_games.ui import keys

QUEUED = 0.2
"""When the turn passes, keys that come this soon were typed by the last player."""
DOUBLED = 0.6
"""The very key that passed the turn is dropped for longer, up to the first repeat of a held key."""
REPEATING = 0.12
FOCUSING = 0.3
"""A click that comes this soon after the window has gained the focus is the one that brought it."""


class KeyGuard:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.last_key = ""
        self._closed_until = self._closed_to_repeat_until = 0.0
        self._repeats: tuple[str, ...] = ()
        self._no_clicks_until = 0.0

    def focus_lost(self) -> None:
        self._no_clicks_until = float("inf")

    def focus_gained(self, when: float) -> None:
        self._no_clicks_until = min(self._no_clicks_until, when + FOCUSING)

    def drop_queued(self) -> None:
        """Someone else is to act now, and nothing that the last player typed may act for them."""
        self._closed_until = self._now() + QUEUED
        self.drop_repeat()

    def drop_repeat(self) -> None:
        """The last key, if it was doubled or is being held, must not answer what it has just asked."""
        self._closed_to_repeat_until, self._repeats = self._now() + DOUBLED, (self.last_key,)

    def drop_meant_for_before(self) -> None:
        """A question has come from another screen, and an Enter that was already on its way must not answer it."""
        self.drop_queued()
        self._repeats += (keys.ENTER,)

    def admits(self, key: str, when: float) -> bool:
        """`when` is the time at which the key left the terminal."""
        unfocused, self._no_clicks_until = when < self._no_clicks_until, 0.0
        if key == keys.CLICK and unfocused:
            return False
        if key not in keys.HARMLESS:
            if key in self._repeats and when < self._closed_to_repeat_until:
                self._closed_to_repeat_until = max(self._closed_to_repeat_until, when + REPEATING)
                return False
            if when < self._closed_until:
                return False
        elif when >= self._closed_until:
            self._repeats = ()  # a held key stops repeating once another is pressed
        self.last_key = key
        return True
