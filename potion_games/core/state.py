"""What the states and views of all games have in common."""

from dataclasses import dataclass

from potion_games.core.rng import Rng


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str
    """A sentence that says why the game ended as it did."""
    ending: str
    """The way it ended in a word or two, by which `simulate` groups games."""
    breakdown: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """How the scores add up: a label, and a figure for each seat."""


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
