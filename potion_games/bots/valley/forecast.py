"""How likely the turn's player is to reach the target before any rival, from a position that a plan leads to."""

from functools import cached_property
from itertools import pairwise
from math import fsum, prod
from operator import mul

from potion_games.bots.valley.features import Features
from potion_games.bots.valley.network import ROUNDS, chances
from potion_games.bots.valley.position import Position, Race
from potion_games.engines.valley.box import Box
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.targets import rivals

HASTE = 0.02
"""What a round saved is worth where it seems to change nothing, since the rivals' forecasts may be wrong."""
SURPLUS = 1e-4
"""A point beyond the target decides between equal plans: it guards against Equips, and counts in a fair start."""


class Forecast:
    def __init__(self, box: Box, state: ValleyState) -> None:
        self.box, self.state = box, state
        self.race = Race(box, state, state.turn)
        self.features = Features(self.race, state)

    def merit(self, position: Position) -> float:
        """The chance of winning, and a little more for speed and for points to spare."""
        race, within = self.race, self.within(position)
        surplus = race.score_after(position, race.wait(position)) - race.goal if race.to_go(position) <= 0 else 0
        return fsum(map(mul, within, self.deadlines)) + HASTE * fsum(within) + SURPLUS * surplus

    def within(self, position: Position) -> list[float]:
        """The chance of reaching the goal within 0 rounds, within 1, and so on."""
        if self.race.to_go(position) <= 0:
            return _surely_in(self.race.wait(position))
        return chances("own", self.features.own(position))

    @cached_property
    def deadlines(self) -> list[float]:
        """For each count of rounds, the chance that it is the most that the rivals leave."""
        box, state = self.box, self.state
        if self.race.goal < box.target:
            return [0.0] * ROUNDS
        finished = [self._rival_within(seat) for seat in rivals(state)]
        in_time = [prod(1 - chance for chance in each) for each in zip(*finished, strict=True)]
        if box.finishes_round(len(state.players)):
            # Finishing in the same round as the rival is taken for an even chance.
            shifted = [*in_time[1:], 0.0] if state.turn == state.first else [1.0, *in_time[:-1]]
            in_time = [(one + other) / 2 for one, other in zip(in_time, shifted, strict=True)]
        return [sooner - later for sooner, later in pairwise([*in_time, 0.0])]

    def _rival_within(self, seat: int) -> list[float]:
        """Counted from the rival's last turn. Their hand is unseen, and they may well be a round slower than `hard`."""
        rival, race = self.state.players[seat], Race(self.box, self.state, seat)
        position = Position([], rival.boards, [], rival.score, unseen=len(rival.hand), ended=True)
        if race.to_go(position) <= 0:
            return _surely_in(race.wait(position))
        if race.goal < self.box.target:
            return [0.0] * ROUNDS
        within = chances("rival", Features(race, self.state).public(position))
        return [(one + other) / 2 for one, other in pairwise([0.0, *within])]


def _surely_in(rounds: int) -> list[float]:
    return [float(each >= rounds) for each in range(ROUNDS)]
