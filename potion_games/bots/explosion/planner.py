"""Trying out the rest of a turn with the real rules.

A turn is a run of actions: the pick, a potion, a Little Help, each with the questions that it asks. Nearly all that
matters is in view, so a beam search over actions does better here than the shared search over imagined deals.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from potion_games.bots.explosion.evaluation import LEAST_GAIN, Evaluator
from potion_games.bots.explosion.placing import placing
from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.engines.explosion import legal, turn
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.events import Rolled
from potion_games.engines.explosion.marbles import Slot, heap
from potion_games.engines.explosion.moves import Help, Recolour, Take, read
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.preview import ExplosionSight
from potion_games.engines.explosion.state import ExplosionState

HARD_EFFORT = (6, 2, 1)
"""How many outcomes `hard` follows up after its first, second and third action."""
HARD_RIVAL_WEIGHT = 0.4
"""How much it counts for `hard`, in a duel, what pick it leaves the next player."""

_STEP_BY_STEP = frozenset({Ask.PLACE, Ask.GIVE, Ask.STEAL, Ask.EXCHANGE, Ask.BIG_PICK})
"""Questions that are answered greedily, since they come several in a row and hardly bear on each other."""


class Outcome(NamedTuple):
    worth: float
    move: Move
    """The first move on the way there."""
    state: ExplosionState
    later: tuple[Move, ...] = ()
    """The move that begins each further action on the way."""


class Planner:
    def __init__(self, box: Box, evaluator: Evaluator) -> None:
        self.box = box
        self.evaluator = evaluator

    def outcomes(self, state: ExplosionState, moves: Sequence[Move]) -> list[Outcome]:
        """Where these moves can lead once their questions are answered, the best first."""
        found = [
            Outcome(self.evaluator.evaluate(reached), move, reached)
            for move in self._different(state, moves)
            for reached in self._settled(self._after(state, move))
        ]
        return sorted(found, key=lambda outcome: -outcome.worth)

    def plan(self, state: ExplosionState, moves: Sequence[Move], beam: Sequence[int]) -> Outcome | None:
        """The best of the moves, following up as many outcomes at each depth as `beam` says."""
        outcomes = self.outcomes(state, moves)
        if not beam:
            return outcomes[0] if outcomes else None
        # Setting up a pick looks better at first sight than the pick alone, but spends what could be used after it.
        picks = [outcome for outcome in outcomes[beam[0] :] if outcome.move.verb == "pick"]
        chosen = outcomes[: beam[0]] + picks[: beam[0] // 2]
        if self.evaluator.rival_weight and picks[beam[0] // 2 :]:
            # Denying a rival is always weighed against the pick that `normal` would make.
            plain = [outcome for outcome in outcomes if outcome.move.verb == "pick"]
            if (best := max(plain, key=lambda outcome: self.evaluator.own_worth(outcome.state))) not in chosen:
                chosen.append(best)
        followed = [self._follow_up(outcome, beam[1:]) for outcome in chosen]
        return max(followed, key=lambda outcome: outcome.worth, default=None)

    def _follow_up(self, outcome: Outcome, beam: Sequence[int]) -> Outcome:
        state = outcome.state
        while state.picked and (filling := placing(self.box, state)).completes:
            state = self._after(state, filling.moves[0])
        further = self.plan(state, actions(legal.moves(self.box, state)), beam)
        if further is None or (state.picked and further.worth < outcome.worth + LEAST_GAIN):
            return outcome
        return Outcome(further.worth, outcome.move, further.state, (further.move, *further.later))

    def _after(self, state: ExplosionState, move: Move) -> ExplosionState:
        after, log = state.copy(), Log()
        turn.play(self.box, after, move, log)
        # Marbles that go back land under the lid, but in these shortened tracks they would seem to be in reach.
        after.tracks = state.tracks[:]
        for event in log.events:
            if isinstance(event, Rolled):
                after.tracks[event.track] = event.after
        return after

    def _settled(self, state: ExplosionState) -> Iterator[ExplosionState]:
        if state.prompt is None:
            yield state
            return
        following = [self._after(state, move) for move in self._different(state, legal.moves(self.box, state))]
        if state.prompt.ask in _STEP_BY_STEP or state.prompt.times > 1:
            following = [max(following, key=self.evaluator.evaluate)]
        for each in following:
            yield from self._settled(each)

    def _different(self, state: ExplosionState, moves: Sequence[Move]) -> list[Move]:
        """One of each group of moves that come to the same thing."""
        groups: dict[object, Move] = {}
        for move in moves:
            key: object = move
            match read(move):
                case Help(slot):
                    key = _effect_of_taking(state, (slot,))
                case Take(slots):
                    key = _effect_of_taking(state, slots)
                case Recolour(old, new):
                    key = old, new  # sparing some is seldom worth the search
            groups.setdefault(key, move)
        return list(groups.values())


def in_view(sight: ExplosionSight) -> ExplosionState:
    """The position without the marbles under the lid, so that no plan counts on a made-up one."""
    state = sight.guess.copy()
    state.tracks = list(sight.view.tracks)
    return state


def hard_rival_weight(sight: ExplosionSight) -> float:
    return HARD_RIVAL_WEIGHT / (len(sight.view.names) - 1)


def _effect_of_taking(state: ExplosionState, slots: tuple[Slot, ...]) -> str | tuple[str, ...]:
    """The tracks that are left. Once the pick is made they no longer matter, so then it is the marbles taken."""
    if state.picked:
        return heap("".join([state.tracks[track][row] for track, row in slots]))
    left = state.tracks[:]
    for track, row in reversed(slots):
        left[track] = left[track][:row] + left[track][row + 1 :]
    return tuple(left)


def actions(moves: Sequence[Move]) -> list[Move]:
    """The moves of a turn that bring marbles or points, as against putting marbles away."""
    return [move for move in moves if move.verb not in ("place", "end")]
