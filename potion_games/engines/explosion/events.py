"""What can happen in Potion Explosion. Nobody has secrets, so every event is public.

Places count from 0. A `potion`, a `tile` and a `professor` are indexes into the box's `kinds`, `tiles` and
`professors`. Whoever gains or loses marbles, a tile or points is the `target`, even by their own doing.
"""

from typing import Literal

from potion_games.core.events import Event
from potion_games.engines.explosion.vocabulary import Rule

# Setting up


class PotionsChosen(Event, frozen=True, kw_only=True):
    potions: tuple[int, ...]


class ProfessorsChosen(Event, frozen=True, kw_only=True):
    """For `target` alone, or without one for the whole table."""

    professors: tuple[int, ...]


# The dispenser


class Rolled(Event, frozen=True, kw_only=True):
    """Marbles left a track, and those above rolled down. It tells only of the visible rows."""

    track: int
    rows: tuple[int, ...]
    before: str
    after: str
    explosion: int | None
    """Which explosion of a chain took them. The pick itself is 0, and a potion or a Little Help is None."""


class Refilled(Event, frozen=True, kw_only=True):
    """Marbles went back to the dispenser while a track was short enough to show where they land."""


class Picked(Event, frozen=True, kw_only=True):
    """A pick and all its explosions are over."""

    track: int
    marbles: str
    """The whole haul, the picked marble first."""
    explosions: int


class Helped(Event, frozen=True, kw_only=True):
    """A Little Help took a marble."""

    track: int
    row: int
    marble: str


class Repaid(Event, frozen=True, kw_only=True):
    """Marbles were discarded to be rid of a Little Help token."""

    marbles: str


# Tiles


class TileTaken(Event, frozen=True, kw_only=True):
    tile: int
    burner: int
    stack: int | None
    """None for a starter."""


class Placed(Event, frozen=True, kw_only=True):
    """A marble filled a hole. It has a sentence only if a potion let it into a hole of another colour."""

    tile: int
    burner: int
    layer: int
    marble: str
    """What it truly is."""
    colour: str
    """What it counted as, which differs if it was varnished."""


class Completed(Event, frozen=True, kw_only=True):
    tile: int
    burner: int
    points: int
    scoldings: int


# Potions


class Drank(Event, frozen=True, kw_only=True):
    potion: int


class Repeated(Event, frozen=True, kw_only=True):
    """A drunk potion was used again, by another potion or for a Little Help."""

    potion: int
    little_help: bool


class Took(Event, frozen=True, kw_only=True):
    """A potion took marbles from the dispenser."""

    potion: int
    marbles: str
    tracks: tuple[int, ...]


class Discarded(Event, frozen=True, kw_only=True):
    """A potion sent marbles from a track back to the tank."""

    potion: int
    marbles: str
    track: int


class Gave(Event, frozen=True, kw_only=True):
    potion: int
    marble: str
    kept: bool
    """If not, `target`'s flask was full and the marble went back to the dispenser."""


class Stole(Event, frozen=True, kw_only=True):
    """A potion took marbles from `target`'s flask."""

    potion: int
    marbles: str


class Recoloured(Event, frozen=True, kw_only=True):
    old: str
    new: str
    count: int


class Exchanged(Event, frozen=True, kw_only=True):
    """A marble was swapped at the Cauldron, for a Reward."""

    given: str
    taken: str


# Turns and scoring


class Spilt(Event, frozen=True, kw_only=True):
    """What the flask couldn't keep went back to the dispenser."""

    marbles: str


class Scolded(Event, frozen=True, kw_only=True):
    professor: int
    rule: Rule
    count: int
    burner: int | None = None
    """Where the Scoldings lie, if on a tile. Those cost nothing until it is completed."""


class SkillTokenWon(Event, frozen=True, kw_only=True):
    feat: str
    """What earned it, such as "5 different kinds"."""


class SkillTokenMissed(Event, frozen=True, kw_only=True):
    """A feat came after the last token had gone."""

    feat: str


class LastRoundCalled(Event, frozen=True, kw_only=True):
    out_of: Literal["skill tokens", "tiles"]


class Tied(Event, frozen=True, kw_only=True):
    seats: tuple[int, ...]


class GameEnded(Event, frozen=True, kw_only=True):
    winners: tuple[int, ...]
    points: int
