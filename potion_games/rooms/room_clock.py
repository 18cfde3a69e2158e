"""One room's use of the server's clock. Whatever goes wrong in a callback is that room's trouble alone."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from potion_games.table.clock import Clock

T = TypeVar("T")


class RoomClock:
    def __init__(self, clock: Clock, run: Callable[[Callable[[], None]], None]) -> None:
        """`run` makes each call, and answers for what it raises."""
        self._clock = clock
        self._run = run

    def now(self) -> float:
        return self._clock.now()

    def call_at(self, when: float, callback: Callable[[], None]) -> Callable[[], None]:
        return self._clock.call_at(when, partial(self._run, callback))

    def in_background(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        self._clock.in_background(partial(_attempt, work), lambda result: self._run(partial(_finish, done, result)))


def _attempt(work: Callable[[], T]) -> T | Exception:
    try:
        return work()
    except Exception as error:
        return error


def _finish(done: Callable[[T], None], result: T | Exception) -> None:
    if isinstance(result, Exception):
        raise result
    done(result)
