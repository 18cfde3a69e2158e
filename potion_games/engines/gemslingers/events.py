"""What can happen in Gemslingers.

A gem is the index of its kind, and a `spell` is the gem that bears it. `target` is the player who lost or gained
something, and is `seat` itself when nobody else had a part in it.

Events are frozen, so the rules cache the commonest: finding one again is much quicker than building it.
"""

from potion_games.core.events import Event, event
from potion_games.engines.gemslingers.pieces import Way

# The order of play


@event
class AffinityDealt(Event):
    """`seat` was dealt the gemslinger who collects this gem."""

    gem: int


@event
class RushBegan(Event):
    """The Rush Round began."""


@event
class TurnBegan(Event):
    """`seat` became the Current Player, or with no seat a Lightning Round began. It comes before the stash or draw."""

    round: int
    """0 for a player's turn in the Rush Round."""


@event
class LastCall(Event):
    """The Current Player, `seat`, is ending the turn with this pouch and hand, and rivals are asked for spells."""

    pouch: tuple[int, ...]
    hand_size: int


@event
class Passed(Event):
    """Lightning Rounds: `seat` passed a quick action, or had none to take."""


@event
class StallWarned(Event):
    """The next round is the last, unless a stash grows."""


@event
class Won(Event):
    """The game is over."""

    winners: tuple[int, ...]


# The Cave


@event
class Drew(Event):
    """`seat` drew from the Cave."""

    count: int
    spell: int | None
    """None in the Draw Phase."""


@event
class DrewTogether(Event):
    """Lightning Rounds: everyone drew from the Cave."""

    counts: tuple[int, ...]
    """How many gems each seat drew."""


@event
class Shuffled(Event):
    """The discard pile became the new Cave."""


# Purifying and stashing


@event
class Purified(Event):
    """`seat` moved a gem from hand to pouch."""

    gem: int
    way: Way
    discards: tuple[int, ...]
    """The last lies on top of the discard pile."""


@event
class Stashed(Event):
    """`seat` moved affinity gems from pouch to stash, which now holds `total` of the `goal` that wins."""

    gem: int
    count: int
    total: int
    goal: int


@event
class Kept(Event):
    """`seat` stashed nothing, and left this many affinity gems in the pouch."""

    gem: int
    count: int


# Spells


@event
class Activated(Event):
    """`seat` cast a spell. `target` is the player it is aimed at, or whose spell it answers."""

    gem: int
    spell: int
    """`gem` itself, unless that is a mirror."""
    target_gem: int | None
    """The gem aimed at, in `target`'s pouch."""
    answers: int | None
    """The spell that it would Negate."""


@event
class Paid(Event):
    """`seat` discarded gems from the pouch, as all or part of a spell's cost."""

    spell: int
    gems: tuple[int, ...]


@event
class Negated(Event):
    """`seat` stopped the spell that `target` cast with this gem."""

    spell: int
    gem: int


@event
class Salvaged(Event):
    """`seat` took a gem from the discard pile into the hand."""

    spell: int
    gem: int


@event
class Polished(Event):
    """`seat` put gems from the hand into the pouch."""

    spell: int
    gems: tuple[int, ...]


@event
class HeldUp(Event):
    """`seat` took gems at random from `target`'s hand."""

    spell: int
    count: int


@event
class Found(Event):
    """Which gems a spell's `Drew` or `HeldUp` gave `seat`. Only `seat` and `target` see it, if hands are secret."""

    gems: tuple[int, ...]


@event
class Spilled(Event):
    """`seat` made `target` discard gems at random from the hand."""

    spell: int
    gems: tuple[int, ...]


@event
class CavedIn(Event):
    """`seat` made `target` discard gems from the pouch. Gems that `target` picks one by one are an event each."""

    spell: int
    gems: tuple[int, ...]


@event
class Shattered(Event):
    """`seat` discarded a gem from `target`'s pouch."""

    spell: int
    gem: int


@event
class Rustled(Event):
    """A gem went from `target`'s pouch to `seat`'s."""

    spell: int
    gem: int
