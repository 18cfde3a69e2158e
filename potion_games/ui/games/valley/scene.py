"""What the parts of the table are drawn from: one sight, worked out once for all its frames, and a half-made choice."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from potion_games.core.moves import Move
from potion_games.engines.valley import countdown, outcomes, preview
from potion_games.engines.valley.engine import ValleySight
from potion_games.engines.valley.moves import KEEP, Placing
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.preview import Fit, Ready
from potion_games.ui.canvas import SpotKey

KEEP_SPOT: SpotKey = ("keep",)
BUILD_SPOT: SpotKey = ("build",)
HAND_SPOT: SpotKey = ("hand",)


@dataclass(frozen=True, slots=True)
class Aiming:
    """Cards are being chosen one by one for the objective or board at `recipe`."""

    recipe: SpotKey
    ways: list[tuple[Move, Placing]]


class Scene:
    """Spots count from 1: `("objective", 2)`, `("board", seat, 1)`, `("card", 17)`, `("seat", 3)`."""

    def __init__(self, sight: ValleySight, choices: dict[SpotKey, list[Move]], fresh: set[int]) -> None:
        self.sight, self.view, self.box = sight, sight.view, sight.engine.box
        self.choices = choices
        """The answers to a waiting effect, by the spot that stands for each."""
        self.fresh = fresh
        """The cards that the viewer has gained this turn."""
        self.aiming: Aiming | None = None
        self.saving_for: SpotKey = ()
        """While cards are being discarded, the recipe that the cursor was on. Its cards keep their ticks."""
        self.front = sight.seat
        """Whose boards and hand are drawn large."""
        self.player = self.view.players[self.front]
        self.hand_shown = self.view.seat is not None
        self.cards = Counter(self.view.hand)
        self.task = self.view.tasks[0] if self.view.tasks else None
        self.may_destroy = bool(sight.moves) and self.view.phase == "destroy"

    @cached_property
    def fits(self) -> list[Fit]:
        return [preview.objective_fit(self.sight, place) for place in range(len(self.view.objectives))]

    @cached_property
    def board_fits(self) -> list[Fit]:
        return [preview.board_fit(self.sight, place) for place in range(len(self.player.boards))]

    @cached_property
    def acting(self) -> bool:
        """Whether the viewer is at step 4 of their turn, with no effect waiting."""
        return bool(self.sight.moves) and not self.task and not self.may_destroy

    @cached_property
    def ready(self) -> list[Ready]:
        return preview.ready_potions(self.sight) if self.acting else []

    @cached_property
    def unbrewed(self) -> Ready | None:
        return preview.unbrewed(self.sight)

    @cached_property
    def arrivals(self) -> list[countdown.Arrival]:
        return countdown.arrivals(self.box, self.view)

    @cached_property
    def winning_card(self) -> int | None:
        return outcomes.winning_card(self.sight)

    @cached_property
    def wins_by_keeping(self) -> bool:
        return self.may_destroy and outcomes.outcome(self.sight, KEEP).wins

    @cached_property
    def placings(self) -> list[tuple[Move, Placing]]:
        return preview.placings(self.sight)

    def offered(self, word: str) -> list[int]:
        """The Items ("offer") or potions ("lost") laid out to be chosen from."""
        return [key[1] - 1 for key in self.choices if key[0] == word]

    def own_board(self, key: SpotKey) -> int | None:
        """The place of the front player's board at this spot, if that is what it is."""
        own = key[:2] == ("board", self.front + 1) and len(key) == 3 and key[2] <= len(self.player.boards)
        return key[2] - 1 if own else None

    def objective(self, key: SpotKey) -> int | None:
        there = len(key) == 2 and key[0] == "objective" and key[1] <= len(self.view.objectives)
        return key[1] - 1 if there else None

    def card(self, key: SpotKey) -> int | None:
        return key[1] - 1 if len(key) == 2 and key[0] == "card" and key[1] - 1 in self.cards else None

    def fit_at(self, key: SpotKey) -> Fit | None:
        if (place := self.objective(key)) is not None:
            return self.fits[place]
        return None if (place := self.own_board(key)) is None else self.board_fits[place]

    def spot_of(self, ready: Ready) -> SpotKey:
        if ready.objective is None:
            return "board", self.front + 1, ready.board + 1
        return "objective", ready.objective + 1

    def arrival_with(self, key: SpotKey) -> countdown.Arrival | None:
        """When the front player would reach the target, if setting the potion at a spot brewing brings that closer."""
        brews = [each.brew for each in self.ready if self.spot_of(each) == key]
        then, anyway = (countdown.arrival(self.box, self.view, self.front, more) for more in (brews, []))
        return then if then and (anyway is None or then.turns < anyway.turns) else None

    def potion_name(self, board: Board) -> str:
        return "Empty board" if board.potion is None else self.box.potions[board.potion].name
