"""What a game must say about its events. The recap and the log do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from potion_games.core.cards.model import Entry
from potion_games.core.engine import E
from potion_games.core.events import Event

T = TypeVar("T", bound=Event)


def only(kind: type[T], events: Iterable[Event]) -> list[T]:
    return [event for event in events if isinstance(event, kind)]


class Deed(NamedTuple):
    words: str
    """To follow the player's name: "bought Clay Jug"."""
    weight: int = 1
    """Where room is short, the lightest are left out first."""
    began: Event | None = None
    """The first event that it tells of. Deeds that have one are told in the order in which they happened."""


class Reporter(ABC, Generic[E]):
    """It is given only events that its reader may see, oldest first."""

    def __init__(self, engine: E, names: Sequence[str]) -> None:
        self.engine = engine
        self.names = names

    @abstractmethod
    def losses(self, events: Sequence[Event], seat: int) -> list[str]:
        """What one move cost a player against their will, in short sentences to them: "Bo took your flask."."""

    def losses_in_sum(self, events: Sequence[Event], seat: int) -> str:
        """What many moves cost a player, added up. If a game has one, it stands in for losses that don't all fit."""
        return ""

    @abstractmethod
    def deeds(self, events: Sequence[Event], rival: int, reader: int) -> list[Deed]:
        """What a rival did in these events, without the chores, and without what `losses` has told the reader."""

    @abstractmethod
    def merged(self, events: Sequence[Event]) -> list[Event]:
        """One turn's events for the log, with each run of chores as one event."""

    def card_entries(self) -> list[Entry]:
        """The cards, as this game's options leave them."""
        entries: list[Entry] = self.engine.cards.entries()
        return entries

    def card_names(self) -> dict[str, str]:
        """The words by which sentences name cards, each with the card's own name."""
        return {entry.name: entry.name for entry in self.engine.cards.entries()}
