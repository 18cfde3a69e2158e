"""The moves that can be undone, and the states that they were made in."""

from msgspec import Struct

from potion_games.core.engine import AnyEngine
from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.core.state import State

KEPT_EVERY = 32


class Step(Struct, frozen=True, gc=False):
    seat: int | None
    """None for a table move."""
    move: Move
    reveals: bool
    turn: tuple[int, int]
    """The round and the turn in which it was made."""


class History:
    """Only some states are kept, and the rest are played again when undo wants them.

    Keeping all of them made the garbage collector a third of the cost of a move.
    """

    def __init__(self, engine: AnyEngine) -> None:
        self.steps: list[Step] = []
        self._engine = engine
        self._states: dict[int, State] = {}

    def add(self, before: State, seat: int | None, move: Move, reveals: bool) -> None:
        if len(self.steps) % KEPT_EVERY == 0:
            self._states[len(self.steps)] = before
        self.steps.append(Step(seat, move, reveals, (before.round, before.turn)))

    def state_before(self, index: int) -> State:
        if index not in self._states:
            seat, move = self.steps[index - 1].seat, self.steps[index - 1].move
            state = self._engine.copy(self.state_before(index - 1))
            if seat is None:
                self._engine.apply_table_move(state, move, Log())
            else:
                self._engine.apply(state, seat, move, Log())
            self._states[index] = state
        return self._states[index]

    def pop(self) -> State:
        """Forget the last step, and return the state before it."""
        self.state_before(len(self.steps) - 1)
        self.steps.pop()
        return self._states.pop(len(self.steps))

    def continue_with(self, later: "History") -> None:
        for index, step in enumerate(later.steps):
            self.add(later.state_before(index), step.seat, step.move, step.reveals)
