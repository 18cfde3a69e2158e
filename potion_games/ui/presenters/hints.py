"""A hint: what the best bot would do with the player's own sight."""

from collections.abc import Callable

from potion_games.bots.strategy import AnyStrategy
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.core.sight import AnySight
from potion_games.table.clock import Clock
from potion_games.ui.text import Line

LEVEL = "hard"


class Hint:
    """It is worked out in the background, and has no move until then."""

    def __init__(self, clock: Clock, strategy: AnyStrategy, sight: AnySight, made: int, ready: Callable[[], None]):
        self.move: Move | None = None
        self.reason = ""

        def think() -> tuple[Move, str]:
            move = strategy.advise(LEVEL, sight, Rng.seeded("hint", made))  # the game's seed is a secret
            return move, strategy.why(sight, move)

        def done(advice: tuple[Move, str]) -> None:
            self.move, self.reason = advice
            ready()

        clock.in_background(think, done)

    @property
    def line(self) -> Line:
        return [("Hint: ", "bold hint"), (self.reason, "hint")] if self.move else [("Thinking…", "hint")]
