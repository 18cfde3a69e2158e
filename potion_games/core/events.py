"""What moves report. The log, the recap, the animations and the limits of undo all come from events."""

from collections.abc import Callable

from msgspec import Struct

from potion_games.core.errors import Runaway

MOST_STEPS = 500


class _Sentence(Struct, frozen=True, gc=False, tag=str.lower, omit_defaults=True):
    """A struct, since a frozen dataclass takes ten times as long to build, and a move builds several."""

    seat: int | None
    """Who did it, if anyone."""
    text: str = ""
    """A sentence for the log. An event without one serves only screens and statistics."""


class Event(_Sentence, frozen=True, kw_only=True):
    """A game's own subclasses, in its `events.py`, add the particulars: plain data, as secret as the text."""

    target: int | None = None
    """To whom it was done, if to a player."""
    seen_by: tuple[int, ...] | None = None
    """The seats that may know of it; None is the whole table."""
    reveals: bool = False
    """Something hidden came to light, so undoing this is a take-back. That is true of every secret event."""
    played: tuple[str, ...] = ()
    """The names of the cards that `seat` put to use, for the balance tables."""

    @property
    def kind(self) -> str:
        """The name of its type, in saves and in JSON."""
        return type(self).__name__.lower()

    def visible_to(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


class TurnBegan(Event, frozen=True, kw_only=True):
    """It is `seat`'s turn, or with no seat everyone's at once. It comes before anything that the turn brings."""

    round: int
    """0 for a turn before the first round."""


class Note(Event, frozen=True):
    """Something that the table adds to the log, such as a take-back. Undo leaves it in place."""


class WrappingUp(Event, frozen=True):
    """The players have agreed to finish this round and score."""


class Refused(Event, frozen=True):
    """What a rehearsal gives for a move that would never end."""


class Log:
    """Collects the events of one move, and stops a move that would never end."""

    __slots__ = ("_steps", "add", "events")

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.add: Callable[[Event], None] = self.events.append
        self._steps = 0

    def step(self, card: str) -> None:
        """Count one effect of the named card. Call it wherever one effect can set off another."""
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise Runaway(f"The effects of {card} never come to an end, so that move isn't allowed.")
