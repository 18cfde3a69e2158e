"""Potion Valley's three levels, and its hints."""

from typing import Any

from potion_games.bots.strategy import Strategy
from potion_games.bots.valley import easy, hard, hints, normal
from potion_games.bots.valley.outlook import Outlook
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.valley.preview import ValleySight, box_of
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.view import ValleyView


class ValleyStrategy(Strategy[Any, ValleyState, ValleyView]):
    def easy(self, sight: ValleySight, rng: Rng) -> Move:
        return easy.decide(box_of(sight), sight.guess, sight.moves, rng)

    def normal(self, sight: ValleySight, rng: Rng) -> Move:
        return normal.decide(box_of(sight), sight.guess)

    def hard(self, sight: ValleySight, rng: Rng) -> Move:
        return hard.decide(box_of(sight), sight, rng)

    def why(self, sight: ValleySight, move: Move) -> str:
        return hints.why(Outlook(box_of(sight), sight.guess), move)


STRATEGY = ValleyStrategy()
