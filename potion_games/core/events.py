"""What moves report. The log, the recap, the animations and the limits of undo all come from events."""

from dataclasses import dataclass, field
from typing import Any

from potion_games.core.errors import Runaway

MOST_STEPS = 500


@dataclass(slots=True)
class Event:
    kind: str
    seat: int | None
    """Who did it, if anyone."""
    text: str
    """A sentence for the log. An event without one serves only animations and statistics."""
    seen_by: tuple[int, ...] | None = None
    """The seats that may know of it; None is the whole table."""
    reveals: bool = False
    """Something hidden came to light, so undoing this is a take-back."""
    played: tuple[str, ...] = ()
    """The names of the cards that `seat` put to use, for the balance tables."""
    data: dict[str, Any] = field(default_factory=dict)
    """What an animation or a preview needs. It is as secret as the text, and is not saved."""

    def visible_to(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


class Log:
    """Collects the events of one move, and stops a move that would never end."""

    __slots__ = ("_steps", "events")

    def __init__(self) -> None:
        self.events: list[Event] = []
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
        """Report something that the whole table sees."""
        self.events.append(Event(kind, seat, text, None, reveals, played, data))

    def whisper(self, kind: str, seat: int, text: str, *, to: tuple[int, ...] = (), **data: Any) -> None:
        """Report a secret that comes to light for `seat` alone, or for the seats in `to`."""
        self.events.append(Event(kind, seat, text, to or (seat,), True, (), data))

    def step(self, card: str) -> None:
        """Count one effect of the named card. Call it wherever one effect can set off another."""
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise Runaway(f"The effects of {card} never come to an end, so that move isn't allowed.")
