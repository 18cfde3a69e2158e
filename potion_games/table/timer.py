"""The timer of a turn, in games that have one."""

from collections.abc import Callable, Sequence

from potion_games.table.clock import Alarm, Clock
from potion_games.table.match import Match
from potion_games.table.update import Deadline


class TurnTimer:
    """Its reading is kept in the match, so that it is saved."""

    def __init__(self, match: Match, clock: Clock, ring: Callable[[], None]) -> None:
        self._match = match
        self._clock = clock
        self._alarm = Alarm(clock, ring)
        self._spent: dict[tuple[int, int], float] = {match.timer[:2]: match.timer[2]} if match.timer else {}
        """By round and seat, so that undoing into an earlier turn wins no time."""
        self._turn: tuple[int, int] | None = None
        self._limit = 0
        self._running_since: float | None = None

    def follow(self, *, asked: Sequence[int], paused: bool) -> None:
        """Charge the time since the last call. It runs on while a person is asked in a timed turn.

        Where several people act at once, the time is that of the first, whose go it is.
        """
        state, now = self._match.state, self._clock.now()
        if self._turn and self._running_since is not None:
            self._spent[self._turn] += now - self._running_since
        limit = self._match.engine.time_limit(state, asked[0]) if asked else None
        self._turn, self._running_since, self._match.timer = None, None, None
        if limit:
            seat = asked[0] if self._match.engine.goes(state) else state.turn
            self._turn, self._limit = (state.round, seat), limit[0]
            self._match.timer = (*self._turn, self._spent.setdefault(self._turn, 0.0))
            self._running_since = None if paused else now
        deadline = self.deadline
        self._alarm.set(now + deadline.seconds_left if deadline and deadline.running else None)

    def start_again(self) -> None:
        if self._turn:
            self._spent[self._turn], self._running_since = 0.0, None

    @property
    def deadline(self) -> Deadline | None:
        if self._turn is None:
            return None
        running = 0.0 if self._running_since is None else self._clock.now() - self._running_since
        return Deadline(max(0.0, self._limit - self._spent[self._turn] - running), self._running_since is not None)
