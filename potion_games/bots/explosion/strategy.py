"""The three levels. `normal` takes the best pick and then sees what else helps; `hard` plans the whole turn."""

from collections.abc import Sequence

from potion_games.bots.explosion import hints, turn_end
from potion_games.bots.explosion.evaluation import LEAST_GAIN, Evaluator
from potion_games.bots.explosion.placing import placing
from potion_games.bots.explosion.planner import HARD_EFFORT, Planner, actions, hard_rival_weight, in_view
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
        rival_weight = hard_rival_weight(sight)
        if sight.view.prompt:
            return _answer(sight, HARD_EFFORT, rival_weight, turn_end.HARD_DISPENSER_WEIGHT)
        return _act(sight, actions(sight.moves), HARD_EFFORT, rival_weight)

    def why(self, sight: ExplosionSight, move: Move) -> str:
        return hints.why(sight, move)


def _act(sight: ExplosionSight, moves: list[Move], beam: Sequence[int], rival_weight: float) -> Move:
    """The best of these actions if any is worth making, or else the next step in putting the marbles away."""
    box, state = sight.engine.box, in_view(sight)
    fill = placing(box, state)
    must_pick = any(move.verb == "pick" for move in moves)
    if fill.completes and not must_pick:
        return fill.moves[0]
    evaluator = Evaluator(box, state, rival_weight=rival_weight)
    best = Planner(box, evaluator).plan(state, moves, beam)
    if best and (must_pick or best.worth >= evaluator.evaluate(state) + LEAST_GAIN):
        return best.move
    return fill.moves[0] if fill.batches else turn_end.place_spare_or_end(box, state, sight.moves)


def _answer(sight: ExplosionSight, beam: Sequence[int], rival_weight: float, dispenser_weight: float) -> Move:
    box, state, moves = sight.engine.box, in_view(sight), sight.moves
    if state.tied:
        return greediest_answer(sight)
    match state.prompt and state.prompt.ask:
        case Ask.KEEP:
            return turn_end.keep(box, state, moves)
        case Ask.FULL_FLASK:
            return turn_end.exchange_from_flask(state, moves)
        case Ask.DRAFT | Ask.DRAW:
            tiles = {move: turn_end.tile_of(state, move) for move in moves}
            return max(moves, key=lambda move: sum(turn_end.tile_merit(box, state, tiles[move], dispenser_weight)))
    best = Planner(box, Evaluator(box, state, rival_weight=rival_weight)).plan(state, moves, beam)
    return best.move if best else moves[0]


STRATEGY = ExplosionStrategy()
