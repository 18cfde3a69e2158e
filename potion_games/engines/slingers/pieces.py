"""What lies open on the table. A card is its index in `Box.cards`, and every pile is a tuple, top first."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from potion_games.engines.slingers.vocabulary import Kind, Quality

HOLSTER_SIZE = 4
TURN_PIPS = 6
CUBE_HP = 10
LANE_SIZE = 3
"""The market's first three stalls are the potion lane, and the next three the item lane."""
VESSEL_NEEDS = 2
HECKLE_PIPS = 2
QUIET_ROUNDS = 10


class Load(NamedTuple):
    """A loaded potion. Its quality is its card's, unless it has been tinted."""

    card: int
    quality: Quality | None


class Held(NamedTuple):
    """A card in a holster, with the potions tucked under it."""

    card: int
    loaded: tuple[Load, ...] = ()
    fired: bool = False
    """It is an artifact that has dealt damage this turn."""

    @property
    def cards(self) -> tuple[int, ...]:
        return (self.card, *[load.card for load in self.loaded]) if self.loaded else (self.card,)

    @property
    def potions(self) -> tuple[int, ...]:
        return tuple([load.card for load in self.loaded]) if self.loaded else ()


@dataclass(slots=True)
class Player:
    character: int | None
    """An index in `Box.characters`, once picked. A unique item that the player doesn't own lies beside it."""
    essence: int
    """Cubes left, counting the one in the vial."""
    hp: int = CUBE_HP
    flipped: bool = False
    holster: tuple[Held, ...] = ()
    deck: tuple[int, ...] = ()
    out: bool = False
    captured: int = 0
    earned: tuple[int, ...] = ()
    """An index in the set's achievements for each cube that they paid."""
    lost: int = 0
    """Cubes lost over the game."""
    emptied: bool = False
    """Has run out of Essence at some time."""
    heckled: int = 0
    """Pips that the next turn will lack."""
    qualities: tuple[Quality, ...] = ()
    """The qualities thrown over the game. This and the rest count towards flips."""
    healed: int = 0
    trashed: int = 0
    trashed_items: int = 0
    sales: int = 0
    """Pips gained by selling."""
    kinds: tuple[Kind, ...] = ()
    """The kinds of card bought from the market."""

    @property
    def owned(self) -> tuple[int, ...]:
        """The holster, each card followed by its loaded potions, and then the deck."""
        cards: tuple[int, ...] = ()
        for held in self.holster:
            cards += held.cards
        return cards + self.deck

    @property
    def total_hp(self) -> int:
        return self.hp + CUBE_HP * (self.essence - 1) if self.essence else 0

    @property
    def cubes(self) -> int:
        """The collection that wins Capture."""
        return self.captured + len(self.earned)

    def copy(self) -> "Player":
        """Field by field, since every move makes one and the constructor is slower."""
        twin = object.__new__(Player)
        twin.character = self.character
        twin.essence = self.essence
        twin.hp = self.hp
        twin.flipped = self.flipped
        twin.holster = self.holster
        twin.deck = self.deck
        twin.out = self.out
        twin.captured = self.captured
        twin.earned = self.earned
        twin.lost = self.lost
        twin.emptied = self.emptied
        twin.heckled = self.heckled
        twin.qualities = self.qualities
        twin.healed = self.healed
        twin.trashed = self.trashed
        twin.trashed_items = self.trashed_items
        twin.sales = self.sales
        twin.kinds = self.kinds
        return twin


@dataclass(slots=True)
class Tally:
    """What has happened so far this turn."""

    moves: int = 0
    spent: int = 0
    most_pips: int = 0
    thrown: int = 0
    """Potions thrown."""
    fired: int = 0
    """Different artifacts that dealt damage."""
    damage: int = 0
    hit: tuple[int, ...] = ()
    """The opponents who lost HP."""
    felled: tuple[tuple[int, int], ...] = ()
    """Each seat whose vial was brought to 0, and by whom."""
    rings: int = 0
    """Rings bought from the market. One from the trash could be sold and bought back for ever."""
    slung: int = 0
    named: Quality | None = None
    used: tuple[str, ...] = ()
    """The powers that are limited by the turn, once for each use."""

    def copy(self) -> "Tally":
        twin = object.__new__(Tally)
        twin.moves = self.moves
        twin.spent = self.spent
        twin.most_pips = self.most_pips
        twin.thrown = self.thrown
        twin.fired = self.fired
        twin.damage = self.damage
        twin.hit = self.hit
        twin.felled = self.felled
        twin.rings = self.rings
        twin.slung = self.slung
        twin.named = self.named
        twin.used = self.used
        return twin


class Step(StrEnum):
    """The kinds of `Task`. A choice is named after the verb that answers it."""

    PICK = "pick"
    BLOCK = "block"
    DISCARD = "discard"
    SMASH = "smash"
    SWEEP = "sweep"
    RECOVER = "recover"
    CLAIM = "claim"
    BURY = "bury"
    DROP = "drop"
    LOOT = "loot"
    HECKLE = "heckle"
    # These ask nobody.
    BEGIN = "begin"
    SETTLE = "settle"
    STRIP = "strip"
    RESTART = "restart"
    NEXT_TURN = "next_turn"


class Task(NamedTuple):
    """A choice that the game waits for, or a step that waits behind one."""

    step: Step
    seat: int
    other: int = 0
    """The seat whose cards are smashed or looted."""
    amount: int = 0
    """The damage on its way, or the top price of a claim."""
    source: str = ""
    """The name of the card that caused it."""
    cards: tuple[int, ...] = ()
    """Dropped cards that have yet to go under the deck."""
    artifact: int = 0
    """The holster place, counted from 1, of the artifact whose damage is on its way; 0 if it wasn't one."""


@cache
def end_of_turn(seat: int) -> tuple[Task, Task]:
    return Task(Step.SETTLE, seat), Task(Step.NEXT_TURN, seat)
