"""The words and small pieces that the state, the view and the cards have in common.

A gem card is the index of its kind in the card set: copies of one kind are all alike.
"""

from enum import StrEnum
from typing import NamedTuple

HAND_SIZE = 10
STASH_TO_WIN = 6
STALL_ROUNDS = 30


class Prompt(StrEnum):
    """What the game is waiting for."""

    RUSH = "rush"
    PLAY = "play"
    """The Purify and Activate Phase, with no spell in the air."""
    PAY = "pay"
    NEGATE = "negate"
    CAVE_IN = "cave_in"
    POLISH = "polish"
    LAST_CALL = "last_call"
    STASH = "stash"


class Way(StrEnum):
    """A way to purify a gem. Each is the verb of a move."""

    AFFINITY = "affinity"
    PAIR = "pair"
    UNIQUE = "unique"


class Verb(StrEnum):
    """What an effect does. Each is a field of an effect in a card file."""

    DRAW = "draw"
    SALVAGE = "salvage"
    POLISH = "polish"
    HOLD_UP = "hold_up"
    SPILL = "spill"
    CAVE_IN = "cave_in"
    SHATTER = "shatter"
    RUSTLE = "rustle"
    NEGATE = "negate"
    MIRROR = "mirror"


class Aim(StrEnum):
    """What the caster must point at."""

    NOTHING = "nothing"
    OPPONENT = "opponent"
    OPPONENTS_GEM = "opponents_gem"
    ANY_GEM = "any_gem"


class Cast(NamedTuple):
    """An activated gem whose spell has not ended. The card is in no pouch, and not yet on the discard pile."""

    seat: int
    gem: int
    spell: int
    """The gem whose spell is cast: `gem` itself, unless that is a mirror."""
    victim: int | None
    target: int | None
    """The gem aimed at, in the victim's pouch."""
    top: int | None
    """The gem that lay on top of the discard pile at the moment of activation."""

    @property
    def mirror(self) -> int | None:
        """The gem, if it copies another's spell."""
        return None if self.gem == self.spell else self.gem


# Reading a member off an enum class is slow in Python 3.11, and the rules do it at every move.
RUSH, PLAY, PAY, NEGATE, CAVE_IN, POLISH, LAST_CALL, STASH = Prompt
NOTHING, OPPONENT, OPPONENTS_GEM, ANY_GEM = Aim
AFFINITY, PAIR, UNIQUE = Way
WAYS = frozenset(Way)
