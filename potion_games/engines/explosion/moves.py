"""What each move says, by name and counted from 0. Only this module knows how moves are spelt, counted from 1.

`read(move)` gives one of these records, and a record's `move` gives the move back.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from numbers import Real
from typing import NamedTuple, TypeVar

from potion_games.core.moves import Arg, Move, move
from potion_games.engines.explosion.marbles import Slot

END, PASS = move("end"), move("pass")
STOP, ABSORB, LEAVE = move("stop"), move("absorb"), move("leave")


class VerbOnly(NamedTuple):
    """A move with no arguments, such as `END`."""

    verb: str

    @property
    def move(self) -> Move:
        return move(self.verb)


class Draft(NamedTuple):
    starter: int
    """Its place in the offer."""

    @property
    def move(self) -> Move:
        return move("draft", self.starter + 1)


class Draw(NamedTuple):
    stack: int

    @property
    def move(self) -> Move:
        return move("draw", self.stack + 1)


class Pick(NamedTuple):
    slot: Slot

    @property
    def move(self) -> Move:
        return _pointing("pick", (self.slot,))


class Explode(NamedTuple):
    """Let a wild at the gap explode as this colour."""

    colour: str

    @property
    def move(self) -> Move:
        return move("explode", self.colour)


class Help(NamedTuple):
    """A Little Help that takes a marble."""

    slot: Slot

    @property
    def move(self) -> Move:
        return _pointing("help", (self.slot,))


class HelpRepeat(NamedTuple):
    """A Little Help that uses a drunk potion again."""

    kind_id: str

    @property
    def move(self) -> Move:
        return move("help", self.kind_id)


class Repay(NamedTuple):
    marbles: str

    @property
    def move(self) -> Move:
        return move("repay", self.marbles)


class Place(NamedTuple):
    colour: str
    burner: int
    layer: int

    @property
    def move(self) -> Move:
        return move("place", self.colour, self.burner + 1, self.layer + 1)


class Drink(NamedTuple):
    kind_id: str

    @property
    def move(self) -> Move:
        return move("drink", self.kind_id)


class Repeat(NamedTuple):
    kind_id: str

    @property
    def move(self) -> Move:
        return move("repeat", self.kind_id)


class Take(NamedTuple):
    slots: tuple[Slot, ...]
    """In a legal move they are sorted."""

    @property
    def move(self) -> Move:
        return _pointing("take", self.slots)


class Give(NamedTuple):
    seat: int
    colour: str

    @property
    def move(self) -> Move:
        return move("give", self.seat + 1, self.colour)


class Steal(NamedTuple):
    seat: int
    colour: str = ""
    """Without one, the whole flask is taken."""

    @property
    def move(self) -> Move:
        return move("steal", self.seat + 1, self.colour) if self.colour else move("steal", self.seat + 1)


class Recolour(NamedTuple):
    old: str
    new: str
    spared: int = 0
    """How many marbles keep their colour."""

    @property
    def move(self) -> Move:
        return move("recolour", *self) if self.spared else move("recolour", self.old, self.new)


class Exchange(NamedTuple):
    given: str
    taken: str

    @property
    def move(self) -> Move:
        return move("exchange", self.given, self.taken)


class Keep(NamedTuple):
    marbles: str

    @property
    def move(self) -> Move:
        return move("keep", self.marbles)


class Timeout(NamedTuple):
    """The table move by which a player's time runs out."""

    seat: int

    @property
    def move(self) -> Move:
        return move("timeout", self.seat + 1)


TurnMove = Pick | Help | HelpRepeat | Repay | Place | Drink
Answer = Draft | Draw | Explode | Repeat | Take | Give | Steal | Recolour | Exchange | Keep
MoveRecord = TurnMove | Answer | VerbOnly | Timeout
R = TypeVar("R", bound=MoveRecord)

_SPELLINGS: dict[tuple[str, str], Callable[..., MoveRecord]] = {
    **{(each.verb, ""): partial(VerbOnly, each.verb) for each in (END, PASS, STOP, ABSORB, LEAVE)},
    ("draft", "n"): Draft,
    ("draw", "n"): Draw,
    ("pick", "nn"): lambda track, row: Pick(Slot(track, row)),
    ("explode", "w"): Explode,
    ("help", "nn"): lambda track, row: Help(Slot(track, row)),
    ("help", "w"): HelpRepeat,
    ("repay", "w"): Repay,
    ("place", "wnn"): Place,
    ("drink", "w"): Drink,
    ("repeat", "w"): Repeat,
    ("give", "nw"): Give,
    ("steal", "n"): Steal,
    ("steal", "nw"): Steal,
    ("recolour", "ww"): Recolour,
    ("recolour", "wwn"): lambda old, new, spared: Recolour(old, new, spared + 1),  # an amount, not a place
    ("exchange", "ww"): Exchange,
    ("keep", "w"): Keep,
    ("timeout", "n"): Timeout,
}
"""By verb and by arguments, each a number or a word. `take` has any count of them, so it isn't here."""


@lru_cache(maxsize=1 << 13)
def read(move: Move) -> MoveRecord | None:
    """What a move says, or None if it is malformed. Its numbers and words may still name nothing."""
    if move.verb == "take":
        slots = tuple(filter(None, attempted_slots(move)))
        return Take(slots) if 2 * len(slots) == len(move.args) else None
    args = _from_zero(move)
    record = _SPELLINGS.get((move.verb, "".join("n" if isinstance(arg, int) else "w" for arg in args)))
    return record(*args) if record else None


def read_as(record_type: type[R], move: Move) -> R:
    """For a legal move whose type is known."""
    record = read(move)
    assert isinstance(record, record_type)
    return record


def attempted_slots(move: Move) -> list[Slot | None]:
    """The slots that even a malformed move points at, with None for each pair of arguments that names none."""
    args = _from_zero(move)
    pairs = zip(args[::2], args[1::2], strict=False)
    return [Slot(track, row) if isinstance(track, int) and isinstance(row, int) else None for track, row in pairs]


def spelling(move: Move) -> tuple[Arg, ...]:
    """The verb and the arguments as a player would type them, for a name that must match the move's text."""
    return move.verb, *move.args


def _from_zero(move: Move) -> list[Arg]:
    # Any kind of number will do: a move with 1.0 equals the move with 1, and shares its place in the cache.
    return [int(arg) - 1 if isinstance(arg, Real) else str(arg) for arg in move.args]


@lru_cache(maxsize=1 << 12)
def _pointing(verb: str, slots: tuple[Slot, ...]) -> Move:
    return Move(verb, tuple([number + 1 for slot in slots for number in slot]))
