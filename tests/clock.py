"""A clock that the test moves."""

from dataclasses import dataclass


@dataclass(eq=False)
class _Call:
    when: float
    callback: object


class ManualClock:
    """Background work is done when the clock next runs, and takes no time."""

    def __init__(self):
        self.time = 1000.0
        self._calls = []

    def now(self):
        return self.time

    def call_at(self, when, callback):
        self._calls.append(call := _Call(when, callback))
        return lambda: call in self._calls and self._calls.remove(call)

    def in_background(self, work, done):
        self.call_at(self.time, lambda: done(work()))

    @property
    def due(self):
        """When the next callback is, if there is one."""
        return min((call.when for call in self._calls), default=None)

    def run_next(self):
        self._calls.remove(call := min(self._calls, key=lambda call: call.when))
        self.time = max(self.time, call.when)
        call.callback()

    def run(self, seconds=0.0):
        end = self.time + seconds
        while self.due is not None and self.due <= end:
            self.run_next()
        self.time = end
