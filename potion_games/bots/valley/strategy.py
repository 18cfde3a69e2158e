"""Potion Valley's three levels, and its hints."""

from potion_games.bots.strategy import Strategy
from potion_games.bots.valley import easy, normal
from potion_games.bots.valley.hard import Hard
from potion_games.bots.valley.hints import Hints
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.valley.engine import Valley, ValleySight
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.view import ValleyView


class ValleyStrategy(Strategy[Valley, ValleyState, ValleyView]):
    def easy(self, sight: ValleySight, rng: Rng) -> Move:
        return easy.decide(sight.engine.box, sight.guess, sight.moves, rng)

    def normal(self, sight: ValleySight, rng: Rng) -> Move:
        return normal.decide(sight.engine.box, sight.guess)

    def hard(self, sight: ValleySight, rng: Rng) -> Move:
        return Hard(sight.engine.box, sight.guess).decide()

    def why(self, sight: ValleySight, move: Move) -> str:
        return Hints(Hard(sight.engine.box, sight.guess)).why(move)


STRATEGY = ValleyStrategy()
