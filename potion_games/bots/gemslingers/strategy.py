"""The three levels, and the reasons that hints give."""

from collections.abc import Iterable

from potion_games.bots.gemslingers import auto_pass
from potion_games.bots.gemslingers.hard import planned_move
from potion_games.bots.gemslingers.hints import Hints
from potion_games.bots.gemslingers.normal import sound_move
from potion_games.bots.orders import Orders
from potion_games.bots.strategy import Strategy
from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.gemslingers.engine import GemSight, Gemslingers
from potion_games.engines.gemslingers.moves import DONE, END, PASS
from potion_games.engines.gemslingers.state import GemState
from potion_games.engines.gemslingers.view import GemView

MISS_CHANCE = 0.5
"""How often a beginner lets a chance go by."""


class GemStrategy(Strategy[Gemslingers, GemState, GemView]):
    def easy(self, sight: GemSight, rng: Rng) -> Move:
        """Misses windows, takes any pair, often forgets Unique, and then keeps any gem of the three."""
        sound = self.normal(sight, rng)
        if sight.allows(PASS):
            return PASS if rng.chance(MISS_CHANCE) else sound
        if sound.verb not in ("pair", "unique"):
            return sound
        pairs = [each for each in sight.moves if each.verb == "pair"]
        if not pairs and rng.chance(MISS_CHANCE):
            return END
        return rng.choice(pairs or [each for each in sight.moves if each.verb == "unique"])

    def normal(self, sight: GemSight, rng: Rng) -> Move:
        return sound_move(sight.engine.box, sight.guess, sight.seat)

    def hard(self, sight: GemSight, rng: Rng) -> Move:
        return planned_move(sight, rng)

    def advise(self, level: str, sight: GemSight, rng: Rng) -> Move:
        """A bot passes in a Lightning Round, to be asked after every action. A person would rather be done."""
        move = super().advise(level, sight, rng)
        return DONE if move == END and sight.allows(DONE) else move

    def why(self, sight: GemSight, move: Move) -> str:
        return Hints(sight).reason(move)

    def by_orders(self, table: GemSight, latest: Iterable[Event], seat: int, orders: Orders) -> Move | None:
        return auto_pass.answer(table, latest, seat, orders)


STRATEGY = GemStrategy()
