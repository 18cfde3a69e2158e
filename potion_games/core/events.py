"""What moves report. The log, the recap, the animations and the limits of undo all come from events."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, ClassVar, TypeVar, dataclass_transform

from potion_games.core.errors import Runaway

MOST_STEPS = 500

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Event:
    """A game's own subclasses, in its `events.py`, add the particulars. Those are as secret as the text."""

    seat: int | None
    """Who did it, if anyone."""
    text: str = ""
    """A sentence for the log. An event without one serves only screens and statistics."""
    _: KW_ONLY
    target: int | None = None
    """To whom it was done, if to a player."""
    seen_by: tuple[int, ...] | None = None
    """The seats that may know of it; None is the whole table."""
    reveals: bool = False
    """Something hidden came to light, so undoing this is a take-back. That is true of every secret event."""
    played: tuple[str, ...] = ()
    """The names of the cards that `seat` put to use, for the balance tables."""

    kind: ClassVar[str] = "event"
    """The name of its type, in saves and in JSON."""

    def visible_to(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


@dataclass_transform(frozen_default=True, kw_only_default=True)
def event(cls: type[T]) -> type[T]:
    """Declare a type of event. Its own fields are plain data, and are given by name."""
    cls.kind = cls.__name__.lower()  # type: ignore[attr-defined]
    return dataclass(frozen=True, slots=True, kw_only=True)(cls)


@event
class Note(Event):
    """Something that the table adds to the log, such as a take-back. Undo leaves it in place."""


@event
class WrappingUp(Event):
    """The players have agreed to finish this round and score."""


@event
class Refused(Event):
    """What a rehearsal gives for a move that would never end."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Untyped(Event):
    kind: str  # type: ignore[misc]
    data: dict[str, Any] = field(default_factory=dict)


class Log:
    """Collects the events of one move, and stops a move that would never end."""

    __slots__ = ("_steps", "add", "events")

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.add: Callable[[Event], None] = self.events.append
        self._steps = 0

    def tell(
        self,
        kind: str,
        seat: int | None,
        text: str = "",
        *,
        reveals: bool = False,
        played: tuple[str, ...] = (),
        **data: Any,
    ) -> None:
        self.add(Untyped(seat, text, kind=kind, reveals=reveals, played=played, data=data))

    def whisper(self, kind: str, seat: int, text: str, *, to: tuple[int, ...] = (), **data: Any) -> None:
        self.add(Untyped(seat, text, kind=kind, seen_by=to or (seat,), reveals=True, data=data))

    def step(self, card: str) -> None:
        """Count one effect of the named card. Call it wherever one effect can set off another."""
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise Runaway(f"The effects of {card} never come to an end, so that move isn't allowed.")
