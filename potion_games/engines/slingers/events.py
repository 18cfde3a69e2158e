"""What can happen in PotionSlingers. Nothing here is secret. Every move reports at least one event.

A card is its index in `Box.cards`, and `potions` are those that were loaded in it. A `place` is in a holster and a
`stall` is in the market, both from 0. A `source` names what caused it, most often a card.
What a player gains or loses by their own deed has that player as its `target` too.
"""

from potion_games.core.events import Event, event
from potion_games.engines.slingers.vocabulary import Quality

# The order of play


@event
class Picked(Event):
    character: int


@event
class BeganWithoutStarters(Event):
    """The first round has begun, and nobody has a card."""


@event
class TurnBegan(Event):
    round: int


@event
class TurnEnded(Event):
    """`seat` chose to end the turn. What happens at the end of a turn comes after it."""


@event
class Passed(Event):
    """`seat` declined a choice."""


@event
class LastRoundWarned(Event):
    """Unless a cube is lost, the round that begins is the last."""


@event
class GameEnded(Event):
    winners: tuple[int, ...]


# The market and the trash


@event
class Bought(Event):
    card: int
    stall: int
    price: int


@event
class Sold(Event):
    card: int
    potions: tuple[int, ...]
    place: int
    price: int


@event
class Trashed(Event):
    card: int
    potions: tuple[int, ...]
    place: int


@event
class Swapped(Event):
    """A holster card was traded for the market card `received`."""

    card: int
    potions: tuple[int, ...]
    place: int
    received: int
    stall: int


@event
class Scavenged(Event):
    """A card was bought from the trash."""

    card: int
    price: int


@event
class Recovered(Event):
    """A potion was taken from the trash."""

    card: int
    source: str


@event
class Claimed(Event):
    """A market card was taken for free."""

    card: int
    stall: int
    source: str


@event
class Swept(Event):
    """A market card was trashed."""

    card: int
    stall: int
    source: str


@event
class StallRefilled(Event):
    card: int
    stall: int


@event
class DeckRanOut(Event):
    lane: int
    """0 for the potions, 1 for the items."""


@event
class Restocked(Event):
    """The trash was shuffled into a new market deck."""

    lane: int


# The holster


@event
class HolsterFilled(Event):
    cards: tuple[int, ...]


@event
class Drew(Event):
    """An ability moved the top of the deck to the holster."""

    card: int
    price: int


@event
class PutOn(Event):
    """A ring or unique item came into the holster, other than by filling it, and so began to work."""

    card: int


@event
class TookUniqueItem(Event):
    card: int
    price: int
    to_deck: bool


@event
class GainedStarters(Event):
    card: int
    count: int
    source: str


@event
class Loaded(Event):
    """`place` is where `item` is afterwards."""

    card: int
    item: int
    place: int


@event
class Conjured(Event):
    """A fresh starter potion was loaded into the artifact at `place`."""

    card: int
    item: int
    place: int


@event
class Tinted(Event):
    """A potion loaded at `place` was given another quality."""

    card: int
    place: int
    quality: Quality


@event
class Unloaded(Event):
    """A loaded potion was dropped from the item at `place`."""

    card: int
    item: int
    place: int


@event
class Dropped(Event):
    card: int
    potions: tuple[int, ...]
    place: int
    price: int
    aside: bool
    """It is a unique item, and went back beside its character."""


@event
class Buried(Event):
    """One of the cards dropped together went under the deck."""

    card: int


@event
class Salvaged(Event):
    """A thrown potion went under the deck, and not to the trash."""

    card: int


@event
class Discarded(Event):
    """`seat` made `target` choose a holster card to lose."""

    card: int
    potions: tuple[int, ...]
    place: int
    source: str


@event
class Smashed(Event):
    """`seat` chose a card in `target`'s holster, and trashed it."""

    card: int
    potions: tuple[int, ...]
    place: int
    source: str


# Shots. One that has a target has no text: the damage that follows tells of both.


@event
class Threw(Event):
    card: int
    potions: tuple[int, ...]
    place: int


@event
class Used(Event):
    """An artifact spent a potion."""

    card: int
    potion: int
    place: int
    dud: bool


@event
class Hurled(Event):
    card: int
    potions: tuple[int, ...]
    place: int


@event
class Slung(Event):
    pips: int


# Vials and pips


@event
class DealtNoDamage(Event):
    source: str
    prevented: int
    """What armour took off. It is 0 if there was no damage to begin with."""


@event
class Threatened(Event):
    """Damage is on its way, and `target` may block it."""

    source: str
    amount: int


@event
class Blocked(Event):
    """`seat` spent a potion from the artifact at `place`, to prevent `amount` of the attacker's damage."""

    card: int
    potion: int
    place: int
    amount: int
    attacker: int


@event
class Damaged(Event):
    source: str
    amount: int
    """All of the damage, including any that was lost past 0."""
    before: int
    after: int


@event
class Healed(Event):
    source: str
    amount: int
    before: int
    after: int


@event
class GainedPips(Event):
    pips: int
    source: str


@event
class Heckled(Event):
    """`target`'s next turn will lack these pips."""

    pips: int


@event
class LostPips(Event):
    """`target` began a turn short, by all the heckling since the last. No one seat did it."""

    pips: int


# Characters


@event
class Flipped(Event):
    character: int
    to_back: bool
    price: int


@event
class NamedQuality(Event):
    quality: Quality


@event
class CompletedRitual(Event):
    cards: tuple[int, ...]
    """All that it trashed."""


# Essence. `seat` is whoever emptied the vial, which may be `target`.


@event
class LostCube(Event):
    left: int
    captured: bool
    """`seat` added it to their collection."""


@event
class Achieved(Event):
    achievement: int
    """An index in `Box.achievements`."""
    cubes: int
    """The collection, with this cube."""


@event
class Eliminated(Event):
    """`target` is out of the game."""


@event
class Looted(Event):
    card: int
    to_holster: bool


@event
class Stripped(Event):
    """By the Cruel rules, all that `target` still owned went to the trash."""

    cards: tuple[int, ...]


@event
class Restarted(Event):
    """In Capture, `target` ran out of Essence and came back with one cube."""

    kept_holster: bool
