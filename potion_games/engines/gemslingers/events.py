"""What can happen in Gemslingers.

A gem is the index of its kind, and a `spell` is the gem that bears it. `target` is the player who lost or gained
something, and is `seat` itself when nobody else had a part in it.
"""

from potion_games.core.events import Event
from potion_games.engines.gemslingers.pieces import Way

# The order of play


class AffinityDealt(Event, frozen=True, kw_only=True):
    """`seat` was dealt the gemslinger who collects this gem."""

    gem: int


class FairStart(Event, frozen=True, kw_only=True):
    """The house rule is on, and the sentence says what it does at this table."""


class RushBegan(Event, frozen=True, kw_only=True):
    """The Rush Round began."""


class LastCall(Event, frozen=True, kw_only=True):
    """The Current Player, `seat`, is ending the turn with this pouch and hand, and rivals are asked for spells."""

    pouch: tuple[int, ...]
    hand_size: int


class Passed(Event, frozen=True, kw_only=True):
    """Lightning Rounds: `seat` passed a quick action, or had none to take."""


class Finished(Event, frozen=True, kw_only=True):
    """Lightning Rounds: `seat` is done with this round, unless a spell touches them."""


class Reopened(Event, frozen=True, kw_only=True):
    """Lightning Rounds: `target` was done, and gets another go because `seat`'s spell touched them."""

    spell: int


class StallWarned(Event, frozen=True, kw_only=True):
    """The next round is the last, unless a stash grows."""


class Won(Event, frozen=True, kw_only=True):
    """The game is over."""

    winners: tuple[int, ...]


# The Cave


class Drew(Event, frozen=True, kw_only=True):
    """`seat` drew from the Cave."""

    count: int
    spell: int | None
    """None in the Draw Phase."""


class DrewTogether(Event, frozen=True, kw_only=True):
    """Lightning Rounds: everyone drew from the Cave."""

    counts: tuple[int, ...]
    """How many gems each seat drew."""


class Shuffled(Event, frozen=True, kw_only=True):
    """The discard pile became the new Cave."""


# Purifying and stashing


class Purified(Event, frozen=True, kw_only=True):
    """`seat` moved a gem from hand to pouch."""

    gem: int
    way: Way
    discards: tuple[int, ...]
    """The last lies on top of the discard pile."""


class Stashed(Event, frozen=True, kw_only=True):
    """`seat` moved affinity gems from pouch to stash, which now holds `total` of the `goal` that wins."""

    gem: int
    count: int
    total: int
    goal: int


class Kept(Event, frozen=True, kw_only=True):
    """`seat` stashed nothing, and left this many affinity gems in the pouch."""

    gem: int
    count: int


# Spells


class Activated(Event, frozen=True, kw_only=True):
    """`seat` cast a spell. `target` is the player it is aimed at, or whose spell it answers."""

    gem: int
    spell: int
    """`gem` itself, unless that is a mirror."""
    target_gem: int | None
    """The gem aimed at, in `target`'s pouch."""
    answers: int | None
    """The spell that it would Negate."""


class Paid(Event, frozen=True, kw_only=True):
    """`seat` discarded gems from the pouch, as all or part of a spell's cost."""

    spell: int
    gems: tuple[int, ...]


class Negated(Event, frozen=True, kw_only=True):
    """`seat` stopped the spell that `target` cast with this gem."""

    spell: int
    gem: int


class Salvaged(Event, frozen=True, kw_only=True):
    """`seat` took a gem from the discard pile into the hand."""

    spell: int
    gem: int


class Polished(Event, frozen=True, kw_only=True):
    """`seat` put gems from the hand into the pouch."""

    spell: int
    gems: tuple[int, ...]


class Attack(Event, frozen=True, kw_only=True):
    """The base of the events in which `seat`'s spell costs `target` gems."""

    spell: int
    mirror: int | None = None
    """The gem that copied the spell, if one did."""


class HeldUp(Attack, frozen=True, kw_only=True):
    """`seat` took gems at random from `target`'s hand."""

    count: int


class Found(Event, frozen=True, kw_only=True):
    """Which gems a spell's `Drew` or `HeldUp` gave `seat`. Only `seat` and `target` see it, if hands are secret."""

    gems: tuple[int, ...]


class Spilled(Attack, frozen=True, kw_only=True):
    """`seat` made `target` discard gems at random from the hand."""

    gems: tuple[int, ...]


class CavedIn(Attack, frozen=True, kw_only=True):
    """`seat` made `target` discard gems from the pouch. Gems that `target` picks one by one are an event each."""

    gems: tuple[int, ...]


class Shattered(Attack, frozen=True, kw_only=True):
    """`seat` discarded a gem from `target`'s pouch."""

    gem: int


class Rustled(Attack, frozen=True, kw_only=True):
    """A gem went from `target`'s pouch to `seat`'s."""

    gem: int
