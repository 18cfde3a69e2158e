"""The bots at a table: they think in the background, and move at a pace that people can follow."""

from collections import deque
from collections.abc import Callable
from functools import partial

from potion_games.core.moves import Move
from potion_games.table.clock import Alarm, Clock
from potion_games.table.match import Match


class BotPlayers:
    def __init__(self, match: Match, clock: Clock, play: Callable[[int, Move], None]) -> None:
        self.pace = 0.0
        self.script: deque[Move] = deque()
        """Moves to make instead of thinking."""
        self._match = match
        self._clock = clock
        self._play = play
        self._alarm = Alarm(clock, self._move)
        self._seat: int | None = None
        self._free = False
        self._resting_since = float("-inf")
        self._question: object = None
        """Stands for the prompt being thought about, so that an answer to an earlier one is known."""
        self._answer: Move | None = None

    def forget(self) -> None:
        """The game has changed, so whatever was thought no longer applies."""
        self._question = self._answer = None

    def rest(self) -> None:
        self._resting_since = self._clock.now()

    def follow(self, seat: int | None, *, may_think: bool, may_move: bool) -> None:
        """`seat` is the bot for which the table waits, if any."""
        if seat != self._seat:
            self.forget()
        match, self._seat, self._free = self._match, seat, may_move
        if may_think and self._question is None and seat is not None and match.moves(seat):
            self._question = question = object()
            if self.script:
                self._answer = self.script[0]
            else:
                level, strategy = match.players[seat].bot or "normal", match.game.strategy
                think = partial(strategy.choose, level, match.sight(seat), match.dice(seat))
                self._clock.in_background(think, partial(self._decided, question))
        self._set_alarm()

    def _decided(self, question: object, move: Move) -> None:
        if question is self._question:
            self._answer = move
            self._set_alarm()

    def _set_alarm(self) -> None:
        due = max(self._clock.now(), self._resting_since + self.pace)
        self._alarm.set(due if self._free and self._answer else None)

    def _move(self) -> None:
        seat, move = self._seat, self._answer
        if seat is not None and move is not None:
            if self.script:
                self.script.popleft()
            self._play(seat, move)
