"""Time, as a table is given it: by the app's event loop in play, and by hand in tests."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Clock(Protocol):
    """Its callbacks run one at a time, and never within the call that asks for them."""

    def now(self) -> float:
        """In seconds, from any start."""

    def call_at(self, when: float, callback: Callable[[], None]) -> Callable[[], None]:
        """Returns the way to cancel it."""

    def in_background(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """Do slow work without holding up other callbacks, and then hand over its result."""


class Alarm:
    """One callback, which is due at one time or at none."""

    def __init__(self, clock: Clock, callback: Callable[[], None]) -> None:
        self._clock = clock
        self._callback = callback
        self._cancel: Callable[[], None] | None = None

    def set(self, when: float | None) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None if when is None else self._clock.call_at(when, self._callback)
