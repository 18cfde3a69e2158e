"""What the states and views of all games have in common."""

from dataclasses import dataclass, field
from typing import Self, TypedDict

from potion_games.core.rng import Rng


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str
    """A sentence that says why the game ended as it did."""
    ending: str
    """The way it ended in a word or two, by which `simulate` groups games."""
    breakdown: tuple[tuple[str, tuple[int, ...]], ...] = field(default=(), compare=False)
    """How the scores add up: a label, and a figure for each seat. A save's may be in an older release's words."""


class Common(TypedDict):
    """The fields that every state and every view has, to make the one from the other."""

    names: tuple[str, ...]
    first: int
    turn: int
    round: int
    wrapping_up: bool
    result: Result | None


def _common(of: "State | View") -> Common:
    return Common(
        names=of.names, first=of.first, turn=of.turn, round=of.round, wrapping_up=of.wrapping_up, result=of.result
    )


@dataclass(slots=True, kw_only=True)
class State:
    """All of a game at one prompt, as plain data. It is saved field by field, so its fields are a file format."""

    names: tuple[str, ...]
    rng: Rng
    first: int
    turn: int
    """Whose turn it is. Who must decide now is `Engine.actor`."""
    round: int
    """From 1, or 0 for a draft or the like that comes before the first round."""
    wrapping_up: bool = False
    """The table has agreed to finish this round and score."""
    result: Result | None = None

    common = _common

    def begin_copy(self) -> Self:
        """A copy with only these fields filled in. Every move makes one, and the constructor takes twice as long."""
        twin = object.__new__(type(self))
        twin.names, twin.first, twin.rng = self.names, self.first, Rng(self.rng.state)
        twin.turn, twin.round = self.turn, self.round
        twin.wrapping_up, twin.result = self.wrapping_up, self.result
        return twin


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """What one seat may know, or the whole table if `seat` is None. It shares nothing mutable with the state."""

    seat: int | None
    actor: int | None
    names: tuple[str, ...]
    first: int
    turn: int
    round: int
    wrapping_up: bool
    result: Result | None

    common = _common
