"""What can happen in Potion Explosion. Nobody has secrets, so every event is public.

Places count from 0. A `potion`, a `tile` and a `professor` are indexes into the box's `kinds`, `tiles` and
`professors`. Whoever gains or loses marbles, a tile or points is the `target`, even by their own doing.
"""

from typing import Literal

from potion_games.core.events import Event, event
from potion_games.engines.explosion.vocabulary import Rule

# Setting up


@event
class PotionsChosen(Event):
    potions: tuple[int, ...]


@event
class ProfessorsChosen(Event):
    """For `target` alone, or without one for the whole table."""

    professors: tuple[int, ...]


# The dispenser


@event
class Rolled(Event):
    """Marbles left a track, and those above rolled down. It tells only of the visible rows."""

    track: int
    rows: tuple[int, ...]
    before: str
    after: str
    explosion: int | None
    """Which explosion of a chain took them. The pick itself is 0, and a potion or a Little Help is None."""


@event
class Refilled(Event):
    """Marbles went back to the dispenser while a track was short enough to show where they land."""


@event
class Picked(Event):
    """A pick and all its explosions are over."""

    track: int
    marbles: str
    """The whole haul, the picked marble first."""
    explosions: int


@event
class Helped(Event):
    """A Little Help took a marble."""

    track: int
    row: int
    marble: str


@event
class Repaid(Event):
    """Marbles were discarded to be rid of a Little Help token."""

    marbles: str


# Tiles


@event
class TileTaken(Event):
    tile: int
    burner: int
    stack: int | None
    """None for a starter."""


@event
class Placed(Event):
    """A marble filled a hole. It has a sentence only if a potion let it into a hole of another colour."""

    tile: int
    burner: int
    layer: int
    marble: str
    """What it truly is."""
    colour: str
    """What it counted as, which differs if it was varnished."""


@event
class Completed(Event):
    tile: int
    burner: int
    points: int
    scoldings: int


# Potions


@event
class Drank(Event):
    potion: int


@event
class Repeated(Event):
    """A drunk potion was used again, by another potion or for a Little Help."""

    potion: int
    little_help: bool


@event
class Took(Event):
    """A potion took marbles from the dispenser."""

    potion: int
    marbles: str
    tracks: tuple[int, ...]


@event
class Discarded(Event):
    """A potion sent marbles from a track back to the tank."""

    potion: int
    marbles: str
    track: int


@event
class Gave(Event):
    potion: int
    marble: str
    kept: bool
    """If not, `target`'s flask was full and the marble went back to the dispenser."""


@event
class Stole(Event):
    """A potion took marbles from `target`'s flask."""

    potion: int
    marbles: str


@event
class Recoloured(Event):
    old: str
    new: str
    count: int


@event
class Exchanged(Event):
    """A marble was swapped at the Cauldron, for a Reward."""

    given: str
    taken: str


# Turns and scoring


@event
class TurnBegan(Event):
    """It is `seat`'s turn. The draft and the tie-break have no turns."""

    round: int


@event
class Spilt(Event):
    """What the flask couldn't keep went back to the dispenser."""

    marbles: str


@event
class Scolded(Event):
    professor: int
    rule: Rule
    count: int
    burner: int | None = None
    """Where the Scoldings lie, if on a tile. Those cost nothing until it is completed."""


@event
class SkillTokenWon(Event):
    feat: str
    """What earned it, such as "5 different kinds"."""


@event
class SkillTokenMissed(Event):
    """A feat came after the last token had gone."""

    feat: str


@event
class LastRoundCalled(Event):
    out_of: Literal["skill tokens", "tiles"]


@event
class Tied(Event):
    seats: tuple[int, ...]


@event
class GameEnded(Event):
    winners: tuple[int, ...]
    points: int
