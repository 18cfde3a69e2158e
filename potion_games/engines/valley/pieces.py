"""The parts of a game that lie open on the table. They never change, so states and views share them freely.

An Item or a potion is its index in the `Box`. Copies of a card have the same index.
"""

from dataclasses import dataclass
from functools import cache
from typing import Literal

Phase = Literal["destroy", "actions"]
"""The two points of a turn at which its player decides: step 2 and step 4."""

Verb = Literal[
    "draw",
    "share",
    "forage",
    "keep",
    "seek",
    "discard",
    "steal",
    "peek_rival",
    "peek_each_rival",
    "hasten",
    "hasten_each",
    "delay",
    "delay_each",
    "destroy_card",
    "destroy_equip",
    "destroy_potion",
    "destroy_objective",
    "recover_ingredient",
    "recover_special",
    "recover_destroyed",
    "recover_potion",
    "gain_board",
    "mimic",
    "equip",
]


@dataclass(frozen=True, slots=True)
class Task:
    """One effect, or one cost, that is still to be carried out."""

    verb: Verb
    amount: int = 1
    subject: int = 0
    """The attribute that `seek` looks for, or the Item that `equip` attaches."""
    beyond_limit: bool = False


@cache
def discarding(count: int) -> Task:
    return Task("discard", count)


@dataclass(frozen=True, slots=True)
class Board:
    """An Alchemy Board."""

    potion: int | None = None
    slots: tuple[int | None, ...] = ()
    """The Ingredient in each slot of the potion's recipe."""
    counters: int = 0
    """More than 0 while the potion brews."""
    equips: tuple[int, ...] = ()
    """What is equipped to the board or to its potion."""
    gained: int = 0
    """The round in which its owner got it."""

    @property
    def filling(self) -> bool:
        return self.potion is not None and not self.counters

    @property
    def ingredients(self) -> list[int]:
        return [card for card in self.slots if card is not None]


@dataclass(frozen=True, slots=True)
class Brewed:
    """A potion in an Inventory."""

    potion: int
    points: int
    round: int
