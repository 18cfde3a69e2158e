"""The look-ahead that `hard` bots share: try each candidate in many imagined deals, and keep the best."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, log2
from typing import Any, Generic

from potion_games.core.engine import Engine, S
from potion_games.core.errors import Runaway
from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.core.sight import Sight

MOST_ROLLOUT_MOVES = 600


@dataclass(frozen=True)
class Search(Generic[S]):
    """Successive halving over rollouts. Candidates meet the same deals and dice, so that luck cancels out."""

    policy: Callable[[S, int, Rng], Move]
    """The move that a seat makes in a rollout."""
    value: Callable[[S, int], float]
    """How good a state is for a seat. The game may be over."""
    turns: int
    """How many turns a rollout lasts, the present one included."""
    effort: int
    """About how many moves to simulate for one decision. A count, not a time, so that games can be reproduced."""
    margin: float = 0.0
    """By how much, in `value`, another candidate must beat the first to displace it."""

    def best(self, sight: Sight[Any, S, Any], candidates: Sequence[Move], rng: Rng) -> Move:
        """The most promising of the candidates. List the one that you would play without searching first."""
        alive = list(dict.fromkeys(candidates))
        favourite = alive[0]
        totals = dict.fromkeys(alive, 0.0)
        share = self.effort // max(1, ceil(log2(len(alive))))
        while len(alive) > 1:
            spent = 0
            while spent <= share:
                world, dice = sight.imagine(rng), rng.fork()
                totals[favourite] += self.margin
                for move in alive:
                    worth, cost = self._rollout(sight.engine, sight.engine.copy(world), sight.seat, move, dice.copy())
                    totals[move] += worth
                    spent += cost
            alive = sorted(alive, key=lambda move: -totals[move])[: ceil(len(alive) / 2)]
        return alive[0]

    def _rollout(
        self, engine: Engine[Any, Any, S, Any], state: S, seat: int, move: Move, rng: Rng
    ) -> tuple[float, int]:
        """What the move leads to for `seat`, and how many moves it took to find out."""
        mover, turns, made = seat, self.turns, 0
        while True:
            made += 1
            turn = state.round, state.turn
            try:
                engine.apply(state, mover, move, Log())
            except Runaway:
                return float("-inf"), made
            turns -= turn != (state.round, state.turn)
            actor = engine.actor(state)
            if actor is None or turns <= 0 or made >= MOST_ROLLOUT_MOVES:
                return self.value(state, seat), made
            mover, move = actor, self.policy(state, actor, rng)
