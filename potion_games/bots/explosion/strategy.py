"""The three levels. `normal` takes the best pick and then sees what else helps; `hard` plans the whole turn."""

from collections.abc import Sequence

from potion_games.bots.explosion import hints, turn_end
from potion_games.bots.explosion.evaluation import Evaluator
from potion_games.bots.explosion.placing import placing
from potion_games.bots.explosion.planner import Planner, actions
from potion_games.bots.strategy import Strategy
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.explosion.engine import ExplosionEngine
from potion_games.engines.explosion.moves import Drink, read_as
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.preview import ExplosionSight, blast, greediest_answer
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.view import ExplosionView
from potion_games.engines.explosion.vocabulary import DISCARDS

HARD_EFFORT = (6, 2, 1)
"""How many outcomes `hard` follows up after its first, second and third action."""
HARD_RIVAL_WEIGHT = 0.4
HARD_DISPENSER_WEIGHT = 0.4
"""How far `hard` trusts the dispenser to be the same on its next turn, when it chooses a tile."""

EASY_PICKS_SEEN = 10
"""How many of the picks `easy` looks at."""
EASY_DRINK_CHANCE = 0.2
"""The chance that `easy` remembers its potions."""


class ExplosionStrategy(Strategy[ExplosionEngine, ExplosionState, ExplosionView]):
    def easy(self, sight: ExplosionSight, rng: Rng) -> Move:
        """Go for a big bang whatever its colours, forget the potions, never ask for help, and take any tile."""
        view = sight.view
        if picks := [move for move in sight.moves if move.verb == "pick"]:
            return max(rng.sample(picks, EASY_PICKS_SEEN), key=lambda move: len(blast(sight, move).marbles))
        if view.prompt:
            return rng.choice(sight.moves) if view.prompt.ask in (Ask.DRAFT, Ask.DRAW) else self.normal(sight, rng)
        drinks = [move for move in sight.moves if move.verb == "drink"] if rng.chance(EASY_DRINK_CHANCE) else []
        return _act(sight, drinks, (), 0.0)

    def normal(self, sight: ExplosionSight, rng: Rng) -> Move:
        view, box = sight.view, sight.engine.box
        if view.prompt:
            return _answer(sight, (), 0.0, 0.0)
        moves = actions(sight.moves)
        if not view.picked:
            # Only a potion that discards is drunk before the pick, since it is no use afterwards.
            drinks = [read_as(Drink, move) for move in moves if move.verb == "drink"]
            clearing = [drink.move for drink in drinks if box.kind_named[drink.kind_id].power in DISCARDS]
            moves = [move for move in moves if move.verb == "pick"] + clearing
        return _act(sight, moves, (), 0.0)

    def hard(self, sight: ExplosionSight, rng: Rng) -> Move:
        rival_weight = HARD_RIVAL_WEIGHT / (len(sight.view.names) - 1)
        if sight.view.prompt:
            return _answer(sight, HARD_EFFORT, rival_weight, HARD_DISPENSER_WEIGHT)
        return _act(sight, actions(sight.moves), HARD_EFFORT, rival_weight)

    def why(self, sight: ExplosionSight, move: Move) -> str:
        return hints.why(sight, move)


def _in_view(sight: ExplosionSight) -> ExplosionState:
    """The position without the marbles under the lid, so that no plan counts on a made-up one."""
    state = sight.guess.copy()
    state.tracks = list(sight.view.tracks)
    return state


def _act(sight: ExplosionSight, moves: list[Move], beam: Sequence[int], rival_weight: float) -> Move:
    """The best of these actions if any is worth making, or else the next step in putting the marbles away."""
    box, state = sight.engine.box, _in_view(sight)
    fill = placing(box, state)
    must_pick = any(move.verb == "pick" for move in moves)
    if fill.completes and not must_pick:
        return fill.moves[0]
    evaluator = Evaluator(box, state, rival_weight=rival_weight)
    best = Planner(box, evaluator).plan(state, moves, beam)
    if best and (must_pick or best.worth > evaluator.evaluate(state)):
        return best.move
    return fill.moves[0] if fill.batches else turn_end.place_spare_or_end(box, state, sight.moves)


def _answer(sight: ExplosionSight, beam: Sequence[int], rival_weight: float, dispenser_weight: float) -> Move:
    box, state, moves = sight.engine.box, _in_view(sight), sight.moves
    if state.tied:
        return greediest_answer(sight)
    match state.prompt and state.prompt.ask:
        case Ask.KEEP:
            return turn_end.keep(box, state, moves)
        case Ask.FULL_FLASK:
            return turn_end.exchange_from_flask(state, moves)
        case Ask.DRAFT | Ask.DRAW:
            tiles = {move: turn_end.tile_of(state, move) for move in moves}
            merits = {move: turn_end.tile_merit(box, state, tile) for move, tile in tiles.items()}
            if dispenser_weight:
                merits = {
                    move: merits[move] + dispenser_weight * turn_end.tile_worth_with_pick(box, state, tiles[move])
                    for move in moves
                }
            return max(moves, key=merits.__getitem__)
    best = Planner(box, Evaluator(box, state, rival_weight=rival_weight)).plan(state, moves, beam)
    return best.move if best else moves[0]


STRATEGY = ExplosionStrategy()
