"""What can happen in Potion Valley. Every move gives at least one event that the whole table sees.

`target` is the player whose hand, boards or score it touches, who is often `seat`. A `card` or a `potion` is an index
in the `Box`. An `objective` is a place in the row and a `board` a place among `target`'s boards, both counted from 0.
"""

from typing import Literal

from potion_games.core.events import Event, event
from potion_games.engines.valley.pieces import Verb

# The game and the turn


@event
class Started(Event):
    """The cards were dealt."""

    first: int
    winning_score: int


@event
class TurnBegan(Event):
    """`seat`'s turn began. Its draw comes next."""

    round: int


@event
class StandstillNear(Event):
    """One more quiet round will end the game."""


@event
class Ended(Event):
    """The game is over."""

    winners: tuple[int, ...]
    points: int


@event
class Reshuffled(Event):
    """An empty deck was remade from the discard pile."""

    deck: Literal["items", "potions"]


# Objectives


@event
class KeptObjectives(Event):
    """`seat` chose to destroy no objective."""


@event
class DestroyedObjective(Event):
    """An objective was destroyed, at the start of a turn or by an effect."""

    objective: int
    potion: int


@event
class NewObjective(Event):
    """A potion was turned up from the Potion Deck."""

    objective: int
    potion: int


# Boards and brewing


@event
class Claimed(Event):
    """An objective went onto an empty board."""

    objective: int
    potion: int
    board: int


@event
class Added(Event):
    """An Ingredient filled a slot."""

    card: int
    attribute: int
    potion: int
    board: int


@event
class BeganBrewing(Event):
    """A recipe is full, and has its counters."""

    potion: int
    board: int
    counters: int


@event
class RemovedCounters(Event):
    """Counters came off a brew, and some are left. The last one gives `Finished` instead."""

    potion: int
    board: int
    counters: int
    left: int


@event
class Finished(Event):
    """A potion reached the Inventory, and `points` brought its owner to `score`."""

    potion: int
    board: int
    points: int
    score: int


@event
class Abandoned(Event):
    """An unfinished potion was given up."""

    potion: int
    board: int


@event
class BeganBuilding(Event):
    """`seat` chose to pay for a board. The discards and `GainedBoards` follow."""


@event
class GainedBoards(Event):
    """New Alchemy Boards were laid out, of which `board` is the last."""

    count: int
    board: int


@event
class ReturnedBoard(Event):
    """An empty board was given up, and those after it moved down one place."""

    board: int


# Cards into the hand, and out of it


@event
class Drew(Event):
    """What the table sees of a draw. `seat` is a rival if their card made `target` draw."""

    count: int


@event
class DrewCards(Event):
    """Secret: which cards `target` drew."""

    cards: tuple[int, ...]


@event
class MissedCards(Event):
    """The hand limit kept cards from `target`."""

    count: int


@event
class Foraged(Event):
    """Cards came off the Item Deck, for `seat` to keep one."""

    count: int


@event
class KeptOne(Event):
    """What the table sees of the choice among foraged cards."""

    discarded: tuple[int, ...]


@event
class KeptCard(Event):
    """Secret: which foraged card was kept."""

    card: int


@event
class Sought(Event):
    """The Item Deck was searched for an Ingredient. `card` is None if it had none."""

    attribute: int
    card: int | None


@event
class HadToDiscard(Event):
    """A discard left no choice. `Discarded` follows."""

    card: int


@event
class Discarded(Event):
    """A card went from the hand to the discard pile, as a cost or by an effect."""

    card: int


@event
class Recovered(Event):
    """An Item came back from the discard pile."""

    card: int


# Using a card


@event
class Used(Event):
    """A card was played for its effects, or to be equipped."""

    card: int


@event
class Copied(Event):
    """The card in use took on the effects of a discarded Special."""

    card: int
    copied: int


@event
class Skipped(Event):
    """An effect had nothing to act on."""

    effect: Verb


@event
class Stole(Event):
    """What the table sees of a theft from `target`, which may have found nothing."""

    count: int


@event
class StoleCards(Event):
    """Secret to the two of them: which cards `seat` took from `target`."""

    cards: tuple[int, ...]


@event
class DestroyedCard(Event):
    """A card in `target`'s hand was destroyed. `card` is None if all were [Isolated]."""

    card: int | None


@event
class Peeked(Event):
    """`seat` may see these hands until the turn ends. There is a `target` only if it is one hand."""

    seats: tuple[int, ...]


@event
class Hastened(Event):
    """An effect takes counters off a brew. `RemovedCounters` or `Finished` follows."""

    potion: int
    board: int
    counters: int


@event
class Delayed(Event):
    """Counters were put on a brew of `target`'s."""

    potion: int
    board: int
    counters: int


@event
class Equipped(Event):
    """An Equip was attached to a potion of `target`'s, or to the board itself if `potion` is None."""

    card: int
    potion: int | None
    board: int


@event
class DestroyedEquip(Event):
    """An Equip on a board of `target`'s was destroyed."""

    card: int
    board: int


@event
class SparedEquips(Event):
    """`seat` chose to destroy no Equip."""


@event
class DestroyedPotion(Event):
    """A potion that `target` was filling was destroyed."""

    potion: int
    board: int


@event
class Revived(Event):
    """A Destroyed or abandoned potion went onto an empty board."""

    potion: int
    board: int
