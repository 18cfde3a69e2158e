"""What can happen in PotionSlingers. Nothing here is secret. Every move reports at least one event.

A card is its index in `Box.cards`, and `potions` are those that were loaded in it. A `place` is in a holster and a
`stall` is in the market, both from 0. A `source` names what caused it, most often a card.
What a player gains or loses by their own deed has that player as its `target` too.
"""

from potion_games.core.events import Event
from potion_games.engines.slingers.vocabulary import Quality

# The order of play


class Picked(Event, frozen=True, kw_only=True):
    character: int


class FairStart(Event, frozen=True, kw_only=True):
    """The house rule is on."""

    pips: tuple[int, ...]
    """Each seat's pips in round 1."""


class BeganWithoutStarters(Event, frozen=True, kw_only=True):
    """The first round has begun, and nobody has a card."""


class TurnEnded(Event, frozen=True, kw_only=True):
    """`seat` chose to end the turn. What happens at the end of a turn comes after it."""


class Passed(Event, frozen=True, kw_only=True):
    """`seat` declined a choice."""


class LastRoundWarned(Event, frozen=True, kw_only=True):
    """Unless a cube is lost, the round that begins is the last."""


class GameEnded(Event, frozen=True, kw_only=True):
    winners: tuple[int, ...]


# The market and the trash


class Bought(Event, frozen=True, kw_only=True):
    card: int
    stall: int
    price: int


class Sold(Event, frozen=True, kw_only=True):
    card: int
    potions: tuple[int, ...]
    place: int
    price: int


class Trashed(Event, frozen=True, kw_only=True):
    card: int
    potions: tuple[int, ...]
    place: int


class Swapped(Event, frozen=True, kw_only=True):
    """A holster card was traded for the market card `received`."""

    card: int
    potions: tuple[int, ...]
    place: int
    received: int
    stall: int


class Scavenged(Event, frozen=True, kw_only=True):
    """A card was bought from the trash."""

    card: int
    price: int


class Recovered(Event, frozen=True, kw_only=True):
    """A potion was taken from the trash."""

    card: int
    source: str


class Claimed(Event, frozen=True, kw_only=True):
    """A market card was taken for free."""

    card: int
    stall: int
    source: str


class Swept(Event, frozen=True, kw_only=True):
    """A market card was trashed."""

    card: int
    stall: int
    source: str


class StallRefilled(Event, frozen=True, kw_only=True):
    card: int
    stall: int


class DeckRanOut(Event, frozen=True, kw_only=True):
    lane: int
    """0 for the potions, 1 for the items."""


class Restocked(Event, frozen=True, kw_only=True):
    """The trash was shuffled into a new market deck."""

    lane: int


# The holster


class HolsterFilled(Event, frozen=True, kw_only=True):
    cards: tuple[int, ...]


class Drew(Event, frozen=True, kw_only=True):
    """An ability moved the top of the deck to the holster."""

    card: int
    price: int


class PutOn(Event, frozen=True, kw_only=True):
    """A ring or unique item came into the holster, other than by filling it, and so began to work."""

    card: int


class TookUniqueItem(Event, frozen=True, kw_only=True):
    card: int
    price: int
    to_deck: bool


class GainedStarters(Event, frozen=True, kw_only=True):
    card: int
    count: int
    source: str


class Loaded(Event, frozen=True, kw_only=True):
    """`place` is where `item` is afterwards."""

    card: int
    item: int
    place: int


class Conjured(Event, frozen=True, kw_only=True):
    """A fresh starter potion was loaded into the artifact at `place`."""

    card: int
    item: int
    place: int


class Tinted(Event, frozen=True, kw_only=True):
    """A potion loaded at `place` was given another quality."""

    card: int
    place: int
    quality: Quality


class Unloaded(Event, frozen=True, kw_only=True):
    """A loaded potion was dropped from the item at `place`."""

    card: int
    item: int
    place: int


class Dropped(Event, frozen=True, kw_only=True):
    card: int
    potions: tuple[int, ...]
    place: int
    price: int
    aside: bool
    """It is a unique item, and went back beside its character."""


class Buried(Event, frozen=True, kw_only=True):
    """One of the cards dropped together went under the deck."""

    card: int


class Salvaged(Event, frozen=True, kw_only=True):
    """A thrown potion went under the deck, and not to the trash."""

    card: int


class Discarded(Event, frozen=True, kw_only=True):
    """`seat` made `target` choose a holster card to lose."""

    card: int
    potions: tuple[int, ...]
    place: int
    source: str


class Smashed(Event, frozen=True, kw_only=True):
    """`seat` chose a card in `target`'s holster, and trashed it."""

    card: int
    potions: tuple[int, ...]
    place: int
    source: str


# Shots. One that has a target has no text: the damage that follows tells of both.


class Threw(Event, frozen=True, kw_only=True):
    card: int
    potions: tuple[int, ...]
    place: int


class Used(Event, frozen=True, kw_only=True):
    """An artifact spent a potion."""

    card: int
    potion: int
    place: int
    dud: bool


class Hurled(Event, frozen=True, kw_only=True):
    card: int
    potions: tuple[int, ...]
    place: int


class Slung(Event, frozen=True, kw_only=True):
    pips: int


# Vials and pips


class DealtNoDamage(Event, frozen=True, kw_only=True):
    source: str
    prevented: int
    """What armour took off. It is 0 if there was no damage to begin with."""


class Threatened(Event, frozen=True, kw_only=True):
    """Damage is on its way, and `target` may block it."""

    source: str
    amount: int


class Blocked(Event, frozen=True, kw_only=True):
    """`seat` spent a potion from the artifact at `place`, to prevent `amount` of the attacker's damage."""

    card: int
    potion: int
    place: int
    amount: int
    attacker: int


class Damaged(Event, frozen=True, kw_only=True):
    source: str
    amount: int
    """All of the damage, including any that was lost past 0."""
    before: int
    after: int


class Healed(Event, frozen=True, kw_only=True):
    source: str
    amount: int
    before: int
    after: int


class GainedPips(Event, frozen=True, kw_only=True):
    pips: int
    source: str


class Heckled(Event, frozen=True, kw_only=True):
    """`target`'s next turn will lack these pips."""

    pips: int


class LostPips(Event, frozen=True, kw_only=True):
    """`target` began a turn short, by all the heckling since the last. No one seat did it."""

    pips: int


# Characters


class Flipped(Event, frozen=True, kw_only=True):
    character: int
    to_back: bool
    price: int


class NamedQuality(Event, frozen=True, kw_only=True):
    quality: Quality


class CompletedRitual(Event, frozen=True, kw_only=True):
    cards: tuple[int, ...]
    """All that it trashed."""


# Essence. `seat` is whoever emptied the vial, which may be `target`.


class LostCube(Event, frozen=True, kw_only=True):
    left: int
    captured: bool
    """`seat` added it to their collection."""


class Achieved(Event, frozen=True, kw_only=True):
    achievement: int
    """An index in `Box.achievements`."""
    cubes: int
    """The collection, with this cube."""


class Eliminated(Event, frozen=True, kw_only=True):
    """`target` is out of the game."""


class Looted(Event, frozen=True, kw_only=True):
    card: int
    to_holster: bool


class Stripped(Event, frozen=True, kw_only=True):
    """By the Cruel rules, all that `target` still owned went to the trash."""

    cards: tuple[int, ...]


class Restarted(Event, frozen=True, kw_only=True):
    """In Capture, `target` ran out of Essence and came back with one cube."""

    kept_holster: bool
