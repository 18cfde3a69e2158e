"""What screens and bots are given in place of the state."""

from functools import cached_property
from typing import Any, Generic

from potion_games.core.engine import E, S, V
from potion_games.core.errors import Runaway
from potion_games.core.events import Event, Log, Refused
from potion_games.core.moves import Move
from potion_games.core.rng import Rng


class Sight(Generic[E, S, V]):
    """A view, with the rules to read it by.

    Its answers come from running the real rules on a state dealt from the view. So they agree with what `play`
    would do, and they can't give away anything that the view doesn't hold.
    """

    def __init__(self, engine: E, view: V, moves: list[Move]) -> None:
        self.engine = engine
        self.view = view
        self.moves = moves
        """The legal moves of the view's seat. The table's own view has none."""

    @property
    def seat(self) -> int:
        """The view's seat. For the table's view it is the seat whose turn it is."""
        return self.view.turn if self.view.seat is None else self.view.seat

    @cached_property
    def guess(self) -> S:
        """One state that fits the view, always the same one. Its hidden parts are made up. Don't change it."""
        return self.imagine(Rng(0))

    @cached_property
    def _legal(self) -> frozenset[Move]:
        return frozenset(self.moves)

    def imagine(self, rng: Rng) -> S:
        """A fresh state that fits the view, to play on."""
        state: S = self.engine.deal(self.view, rng)
        return state

    def allows(self, move: Move) -> bool:
        return move in self._legal

    def why_not(self, move: Move) -> str:
        """Why the move is refused, or "" if it is legal."""
        return "" if move in self._legal else self.refusal(self.view.seat, move)

    def refusal(self, seat: int | None, move: Move) -> str:
        """Why a seat can't make a move that isn't on its list. For another seat's move, ask only of open ones."""
        if self.view.actor is None:
            return "The game is over."
        if seat is None:
            return f"Waiting for {self.view.names[self.view.actor]}."
        return self.engine.refusal(self.guess, seat, move)

    def rehearse(self, *moves: Move) -> tuple[S, list[Event]]:
        """What legal moves would do to `guess`. Whatever they turn up from a hidden place is made up too."""
        state, log = self.engine.copy(self.guess), Log()
        try:
            for move in moves:
                self.engine.apply(state, self.seat, move, log)
        except Runaway as refusal:
            return self.engine.copy(self.guess), [Refused(self.seat, str(refusal))]
        return state, log.events


AnySight = Sight[Any, Any, Any]
