"""What can happen in Potion Valley. Every move gives at least one event that the whole table sees.

`target` is the player whose hand, boards or score it touches, who is often `seat`. A `card` or a `potion` is an index
in the `Box`. An `objective` is a place in the row and a `board` a place among `target`'s boards, both counted from 0.
"""

from typing import Literal

from potion_games.core.events import Event
from potion_games.engines.valley.pieces import Verb


class CardEffect(Event, frozen=True, kw_only=True):
    """What the card `source` did. A choice may come between the two, so `Used` may be in an earlier move."""

    source: int


# The game and the turn


class Started(Event, frozen=True, kw_only=True):
    """The cards were dealt."""

    first: int
    winning_score: int


class FairStart(Event, frozen=True, kw_only=True):
    """The house rule is on, and its sentence says what it does at this table."""


class LastRound(Event, frozen=True, kw_only=True):
    """`seat` reached the target under the fair start, so the game ends with this round."""


class StandstillNear(Event, frozen=True, kw_only=True):
    """One more quiet round will end the game."""


class Ended(Event, frozen=True, kw_only=True):
    """The game is over."""

    winners: tuple[int, ...]
    points: int


class Reshuffled(Event, frozen=True, kw_only=True):
    """An empty deck was remade from the discard pile."""

    deck: Literal["items", "potions"]


# Objectives


class KeptObjectives(Event, frozen=True, kw_only=True):
    """`seat` chose to destroy no objective."""


class DestroyedObjective(Event, frozen=True, kw_only=True):
    """An objective was destroyed, at the start of a turn or by an effect."""

    objective: int
    potion: int


class NewObjective(Event, frozen=True, kw_only=True):
    """A potion was turned up from the Potion Deck."""

    objective: int
    potion: int


# Boards and brewing


class Claimed(Event, frozen=True, kw_only=True):
    """An objective went onto an empty board."""

    objective: int
    potion: int
    board: int


class Added(Event, frozen=True, kw_only=True):
    """An Ingredient filled a slot."""

    card: int
    attribute: int
    potion: int
    board: int


class BeganBrewing(Event, frozen=True, kw_only=True):
    """A recipe is full, and has its counters."""

    potion: int
    board: int
    counters: int
    points: int


class RemovedCounters(Event, frozen=True, kw_only=True):
    """Counters came off a brew, and some are left. The last one gives `Finished` instead."""

    potion: int
    board: int
    counters: int
    left: int


class Finished(Event, frozen=True, kw_only=True):
    """A potion reached the Inventory, and `points` brought its owner to `score`."""

    potion: int
    board: int
    points: int
    score: int


class Abandoned(Event, frozen=True, kw_only=True):
    """An unfinished potion was given up."""

    potion: int
    board: int


class BeganBuilding(Event, frozen=True, kw_only=True):
    """`seat` chose to pay for a board. The discards and `GainedBoards` follow."""


class GainedBoards(Event, frozen=True, kw_only=True):
    """New Alchemy Boards were laid out, of which `board` is the last."""

    count: int
    board: int


class ReturnedBoard(Event, frozen=True, kw_only=True):
    """An empty board was given up, and those after it moved down one place."""

    board: int


# Cards into the hand, and out of it


class Drew(Event, frozen=True, kw_only=True):
    """What the table sees of a draw. `seat` is a rival if their card made `target` draw."""

    count: int


class DrewCards(Event, frozen=True, kw_only=True):
    """Secret: which cards `target` drew."""

    cards: tuple[int, ...]


class MissedCards(Event, frozen=True, kw_only=True):
    """The hand limit kept cards from `target`."""

    count: int


class Foraged(Event, frozen=True, kw_only=True):
    """Cards came off the Item Deck, for `seat` to keep one."""

    count: int


class KeptOne(Event, frozen=True, kw_only=True):
    """What the table sees of the choice among foraged cards."""

    discarded: tuple[int, ...]


class KeptCard(Event, frozen=True, kw_only=True):
    """Secret: which foraged card was kept."""

    card: int


class Sought(Event, frozen=True, kw_only=True):
    """The Item Deck was searched for an Ingredient. `card` is None if it had none."""

    attribute: int
    card: int | None


class HadToDiscard(Event, frozen=True, kw_only=True):
    """A discard left no choice. `Discarded` follows."""

    card: int


class Discarded(Event, frozen=True, kw_only=True):
    """A card went from the hand to the discard pile, as a cost or by an effect."""

    card: int


class Recovered(Event, frozen=True, kw_only=True):
    """An Item came back from the discard pile."""

    card: int


# Using a card


class Used(Event, frozen=True, kw_only=True):
    """A card was played for its effects, or to be equipped."""

    card: int


class Copied(Event, frozen=True, kw_only=True):
    """The card in use took on the effects of a discarded Special."""

    card: int
    copied: int


class Skipped(CardEffect, frozen=True, kw_only=True):
    """An effect had nothing to act on."""

    effect: Verb


class Shielded(CardEffect, frozen=True, kw_only=True):
    """A potion of `target`'s was out of reach: the Equip `guard` protects it, or with none it is [Isolated]."""

    potion: int
    guard: int | None


class Stole(CardEffect, frozen=True, kw_only=True):
    """What the table sees of a theft from `target`, which may have found nothing."""

    count: int


class StoleCards(Event, frozen=True, kw_only=True):
    """Secret to the two of them: which cards `seat` took from `target`."""

    cards: tuple[int, ...]


class DestroyedCard(CardEffect, frozen=True, kw_only=True):
    """A card in `target`'s hand was destroyed. `card` is None if all were [Isolated]."""

    card: int | None


class Peeked(CardEffect, frozen=True, kw_only=True):
    """`seat` may see these hands until the turn ends. There is a `target` only if it is one hand."""

    seats: tuple[int, ...]


class Hastened(Event, frozen=True, kw_only=True):
    """An effect takes counters off a brew. `RemovedCounters` or `Finished` follows."""

    potion: int
    board: int
    counters: int


class Delayed(CardEffect, frozen=True, kw_only=True):
    """Counters were put on a brew of `target`'s, which now has `left`."""

    potion: int
    board: int
    counters: int
    left: int


class Repriced(Event, frozen=True, kw_only=True):
    """The Equip that has just come or gone changed what a potion of `target`'s will score."""

    potion: int
    before: int
    after: int


class Equipped(Event, frozen=True, kw_only=True):
    """An Equip was attached to a potion of `target`'s, or to the board itself if `potion` is None."""

    card: int
    potion: int | None
    board: int


class DestroyedEquip(CardEffect, frozen=True, kw_only=True):
    """An Equip on a board of `target`'s was destroyed."""

    card: int
    board: int


class SparedEquips(Event, frozen=True, kw_only=True):
    """`seat` chose to destroy no Equip."""


class DestroyedPotion(CardEffect, frozen=True, kw_only=True):
    """A potion that `target` was filling was destroyed, and the `cards` on it were discarded."""

    potion: int
    board: int
    cards: tuple[int, ...]


class Revived(Event, frozen=True, kw_only=True):
    """A Destroyed or abandoned potion went onto an empty board."""

    potion: int
    board: int
