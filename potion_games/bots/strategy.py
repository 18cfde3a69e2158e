"""What a game's bots must provide."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic

from potion_games.bots.orders import Orders
from potion_games.core.engine import E, S, V
from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.core.sight import Sight


class Strategy(ABC, Generic[E, S, V]):
    """One game's bots. Each choice is one of `sight.moves`, and depends on the sight and `rng` alone.

    A strategy remembers nothing between moves, so a bot can take over any seat at any prompt.
    """

    @abstractmethod
    def easy(self, sight: Sight[E, S, V], rng: Rng) -> Move:
        """Play towards the goal, with a beginner's mistakes."""

    @abstractmethod
    def normal(self, sight: Sight[E, S, V], rng: Rng) -> Move:
        """Play soundly, by rules of thumb."""

    @abstractmethod
    def hard(self, sight: Sight[E, S, V], rng: Rng) -> Move:
        """Plan the turn and look ahead, within a fixed count of work."""

    @abstractmethod
    def why(self, sight: Sight[E, S, V], move: Move) -> str:
        """One sentence for a hint: what this move is, and what is good about it."""

    def advise(self, level: str, sight: Sight[E, S, V], rng: Rng) -> Move:
        """The move of a hint."""
        return self.choose(level, sight, rng)

    def by_orders(self, table: Sight[E, S, V], latest: Iterable[Event], seat: int, orders: Orders) -> Move | None:
        """What a person's standing orders answer, from the public view and events, newest first. None asks them."""
        return None

    def choose(self, level: str, sight: Sight[E, S, V], rng: Rng) -> Move:
        if level == "random" or len(sight.moves) == 1:
            return rng.choice(sight.moves)
        return {"easy": self.easy, "normal": self.normal, "hard": self.hard}[level](sight, rng)


AnyStrategy = Strategy[Any, Any, Any]
