"""The three levels. `normal` takes the best pick and then sees what else helps; `hard` plans the whole turn."""

from collections.abc import Sequence
from typing import Any

from potion_games.bots.explosion import chores, hints
from potion_games.bots.explosion.judge import Judge
from potion_games.bots.explosion.planner import Planner, actions
from potion_games.bots.strategy import Strategy
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.preview import ExplosionSight, blast, box_of, filling, greediest_answer
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.view import ExplosionView
from potion_games.engines.explosion.vocabulary import DISCARDS

HARD_EFFORT = (6, 2, 1)
"""How many outcomes `hard` follows up after its first, second and third action."""
HARD_SPITE = 0.4
HARD_OUTLOOK = 0.4
"""How far `hard` trusts the dispenser to be the same on its next turn, when it chooses a tile."""

EASY_GLANCE = 10
"""How many of the picks `easy` looks at."""
EASY_THIRST = 0.2
"""The chance that `easy` remembers its potions."""


class ExplosionStrategy(Strategy[Any, ExplosionState, ExplosionView]):
    def easy(self, sight: ExplosionSight, rng: Rng) -> Move:
        """Go for a big bang whatever its colours, forget the potions, never ask for help, and take any tile."""
        view = sight.view
        if picks := [move for move in sight.moves if move.verb == "pick"]:
            return max(rng.sample(picks, EASY_GLANCE), key=lambda move: len(blast(sight, move).marbles))
        if view.prompt:
            return rng.choice(sight.moves) if view.prompt.ask in (Ask.DRAFT, Ask.DRAW) else self.normal(sight, rng)
        drinks = [move for move in sight.moves if move.verb == "drink"] if rng.chance(EASY_THIRST) else []
        return _act(sight, drinks, (), 0.0)

    def normal(self, sight: ExplosionSight, rng: Rng) -> Move:
        view, box = sight.view, box_of(sight)
        if view.prompt:
            return _answer(sight, (), 0.0, 0.0)
        moves = actions(sight.moves)
        if not view.picked:
            # Only a potion that discards is drunk before the pick, since it is no use afterwards.
            clearing = [m for m in moves if m.verb == "drink" and box.kind_named[m.word(0)].power in DISCARDS]
            moves = [move for move in moves if move.verb == "pick"] + clearing
        return _act(sight, moves, (), 0.0)

    def hard(self, sight: ExplosionSight, rng: Rng) -> Move:
        spite = HARD_SPITE / (len(sight.view.names) - 1)
        if sight.view.prompt:
            return _answer(sight, HARD_EFFORT, spite, HARD_OUTLOOK)
        return _act(sight, actions(sight.moves), HARD_EFFORT, spite)

    def why(self, sight: ExplosionSight, move: Move) -> str:
        return hints.why(sight, move)


def _in_view(sight: ExplosionSight) -> ExplosionState:
    """The position without the marbles under the lid, so that no plan counts on a made-up one."""
    state = sight.guess.copy()
    state.tracks = list(sight.view.tracks)
    return state


def _act(sight: ExplosionSight, moves: list[Move], beam: Sequence[int], spite: float) -> Move:
    """The best of these actions if any is worth making, or else the next step in putting the marbles away."""
    box, state, fill = box_of(sight), _in_view(sight), filling(sight)
    must_pick = any(move.verb == "pick" for move in moves)
    if fill.completes and not must_pick:
        return fill.moves[0]
    judge = Judge(box, state, spite=spite)
    best = Planner(box, judge).plan(state, moves, beam)
    if best and (must_pick or best.worth > judge.appraise(state)):
        return best.move
    return fill.moves[0] if fill.pours else chores.tidy_up(box, state, sight.moves)


def _answer(sight: ExplosionSight, beam: Sequence[int], spite: float, outlook: float) -> Move:
    box, state, moves = box_of(sight), _in_view(sight), sight.moves
    if state.tied:
        return greediest_answer(sight)
    match state.prompt and state.prompt.ask:
        case Ask.KEEP:
            return chores.keep(box, state, moves)
        case Ask.FULL_FLASK:
            return chores.exchange_from_flask(state, moves)
        case Ask.DRAFT | Ask.DRAW:
            tiles = {move: chores.tile_of(state, move) for move in moves}
            merits = {move: chores.tile_merit(box, state, tile) for move, tile in tiles.items()}
            if outlook:
                merits = {move: merits[move] + outlook * chores.tile_outlook(box, state, tiles[move]) for move in moves}
            return max(moves, key=merits.__getitem__)
    best = Planner(box, Judge(box, state, spite=spite)).plan(state, moves, beam)
    return best.move if best else moves[0]


STRATEGY = ExplosionStrategy()
