"""A saved game played again, a move at a time."""

from itertools import pairwise

from potion_games.core.state import State
from potion_games.table.match import Match
from potion_games.table.seat import Replay
from potion_games.table.secrecy import update_for, visible


class MatchReplay(Replay):
    def __init__(self, saved: Match) -> None:
        super().__init__(saved.game, saved.engine)
        again = saved.replayed()
        faithful = len(again.record) == len(saved.record) and again.state == saved.state
        turns = enumerate(pairwise(step.turn for step in again.steps), 1)
        self.length = len(again.record)
        self.turn_starts = [0, *(made for made, (last, this) in turns if last != this)]
        self.stored_log = None if faithful else visible(saved.entries, None)
        self._record = again.record
        self._finished = saved.result is not None
        self._match = saved.replayed(0)
        self._send()

    def step(self) -> None:
        before, (seat, move) = self._match.state, self._record[len(self._match.record)]
        self._match.play(move, seat)
        self._send(before, seat)

    def go_to(self, made: int) -> None:
        match = self._match
        while len(match.record) > made:
            match.undo()
        for seat, move in self._record[len(match.record) : made]:
            match.play(move, seat)
        self._send()

    def leave(self) -> None:
        self.listener = None

    def _send(self, before: State | None = None, *movers: int | None) -> None:
        """A game that may yet go on shows no secrets."""
        match = self._match
        viewer = match.state.turn if match.actor is None else match.actor
        self.receive(update_for(match, viewer if self._finished else None, self.log, before=before, movers=movers))
