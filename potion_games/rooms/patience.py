"""How long a shared table waits: for an answer in a window, for a player who is away, for an aim, for an animation."""

from collections.abc import Collection, Iterable, Sequence

from potion_games.core.moves import Move
from potion_games.table.clock import Clock
from potion_games.table.match import Match

WINDOW_SECONDS = 8
GRACE_SECONDS = 20
"""After a player drops, until windows pass without them."""
AIM_SECONDS = 5
ANIMATION_SECONDS = 2.5


class Patience:
    def __init__(self, match: Match, clock: Clock) -> None:
        self._match = match
        self._now = clock.now
        self.away = set(range(len(match.players)))
        self._came_or_went = dict.fromkeys(self.away, self._now())
        self.windows = 0
        """How many have opened."""
        self._window: object = None
        self._window_opened = 0.0
        self._stopped = True
        self._aims: dict[int, float] = {}
        """Until when."""
        self._aim_left: dict[int, tuple[object, float]] = {}
        """In which turn, and how many seconds."""
        self._animating: set[object] = set()
        self._made, self._last_move = len(match.record), self._now()

    def attend(self, away: Collection[int]) -> None:
        self._came_or_went |= dict.fromkeys(self.away.symmetric_difference(away), self._now())
        self.away = set(away)

    def follow(self, *, stopped: bool) -> None:
        """A countdown starts afresh when the game goes on after a stop."""
        if self._stopped:
            self._window_opened = self._now()
        self._stopped = stopped
        if self._made != len(self._match.record):
            self._made, self._last_move = len(self._match.record), self._now()
        self._passing()

    def next_due(self, asked: Sequence[int]) -> float | None:
        """When patience with something next runs out."""
        ends = [self._last_move + ANIMATION_SECONDS] * bool(self._animating) + list(self._aims.values())
        closings = [max(self._now(), end) for seat in asked if (end := self.closing(seat)) is not None]
        return min([*closings, *(end for end in ends if end > self._now())], default=None)

    # Windows

    def closing(self, seat: int) -> float | None:
        """When the open window passes without this player's answer, if one is open."""
        if self._passing() is None:
            return None
        if seat in self.away:
            return self._came_or_went[seat] + GRACE_SECONDS
        return max(max(self._window_opened, self._came_or_went[seat]) + WINDOW_SECONDS, self._aims.get(seat, 0.0))

    def overdue(self, asked: Sequence[int]) -> tuple[int, Move] | None:
        passing, now = self._passing(), self._now()
        late = (seat for seat in asked if (end := self.closing(seat)) is not None and end <= now)
        return next(((seat, passing) for seat in late if passing), None)

    def _passing(self) -> Move | None:
        engine, state = self._match.engine, self._match.state
        passing = engine.passing(state)
        if (window := passing and engine.occasion(state, passing)) != self._window:
            self._window, self._window_opened = window, self._now()
            self.windows += bool(passing)
        return passing

    # Holding the game up

    @property
    def aiming(self) -> list[int]:
        return [seat for seat, end in sorted(self._aims.items()) if end > self._now()]

    @property
    def holding_bots(self) -> bool:
        return bool(self.aiming) or (bool(self._animating) and self._now() < self._last_move + ANIMATION_SECONDS)

    def aim(self, players: Sequence[int], aiming: bool) -> bool:
        """A player has a few seconds a turn, and as many again after each move. False if nothing has changed."""
        before, state, now = self.aiming, self._match.state, self._now()
        turn = state.round, None if self._match.engine.racers(state) else state.turn
        for seat in players:
            last_turn, left = self._aim_left.get(seat, (None, 0.0))
            if aiming and seat not in self._aims:
                self._aims[seat] = now + (left if last_turn == turn else AIM_SECONDS)
            elif not aiming and seat in self._aims:
                self._aim_left[seat] = turn, self._aims.pop(seat) - now
        return self.aiming != before

    def moved(self, players: Iterable[int]) -> None:
        for seat in players:
            self._aims.pop(seat, None)
            self._aim_left.pop(seat, None)

    def animate(self, screen: object, animating: bool) -> None:
        (self._animating.add if animating else self._animating.discard)(screen)
