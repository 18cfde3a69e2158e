"""A token bucket."""

from collections.abc import Callable
from time import monotonic


class TokenBucket:
    """Something that may be spent in a burst, and then only at a steady rate."""

    def __init__(self, burst: float, each_second: float, now: Callable[[], float] = monotonic) -> None:
        self._burst = burst
        self._each_second = each_second
        self._left = burst
        self._now = now
        self._counted = now()

    @property
    def left(self) -> float:
        now = self._now()
        self._left = min(self._burst, self._left + (now - self._counted) * self._each_second)
        self._counted = now
        return self._left

    @property
    def full(self) -> bool:
        return self.left >= self._burst

    def spend(self, amount: float) -> float:
        """Returns the seconds that it will take to make up for any overspending."""
        self._left = self.left - amount
        return max(0.0, -self._left / self._each_second)
