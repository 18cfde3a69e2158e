"""A game of PotionSlingers at one prompt."""

from dataclasses import dataclass

from potion_games.core.events import Log
from potion_games.core.state import State
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import Player, Tally, Task

_EVERYONE = tuple(range(8))


@dataclass(slots=True, kw_only=True)
class SlingersState(State):
    players: list[Player]
    market: tuple[int | None, ...]
    decks: tuple[tuple[int, ...], tuple[int, ...]]
    """The potion deck and the item deck. Their order is all that is hidden in this game."""
    trash: tuple[int, ...]
    pips: int
    tally: Tally
    pending: tuple[Task, ...]
    """What must be settled, in order, before the turn goes on."""
    record: int
    """The most damage dealt in one turn."""
    last_loss: int
    """The round in which a cube was last lost."""

    def copy(self) -> "SlingersState":
        other = self.begin_copy()
        other.players = [player.copy() for player in self.players]
        other.market = self.market
        other.decks = self.decks
        other.trash = self.trash
        other.pips = self.pips
        other.tally = self.tally.copy()
        other.pending = self.pending
        other.record = self.record
        other.last_loss = self.last_loss
        return other

    @property
    def actor(self) -> int | None:
        if self.result:
            return None
        return self.pending[0].seat if self.pending else self.turn

    @property
    def potions_left(self) -> int:
        return len(self.decks[0])

    def standing(self) -> tuple[int, ...]:
        """The seats that are still in the game."""
        for player in self.players:
            if player.out:
                return tuple([seat for seat, each in enumerate(self.players) if not each.out])
        return _EVERYONE[: len(self.players)]

    def opponents(self, seat: int) -> list[int]:
        return [other for other, player in enumerate(self.players) if other != seat and not player.out]

    def victor_over(self, seat: int) -> int:
        """Who emptied this seat's vial this turn or, if nobody did, the player whose turn it is."""
        return dict(self.tally.felled).get(seat, self.turn)

    def spend(self, pips: int) -> None:
        self.pips -= pips
        self.tally.spent += pips

    def earn(self, pips: int) -> None:
        self.pips += pips
        if self.pips > self.tally.most_pips:
            self.tally.most_pips = self.pips


class Context:
    """A move being made: the cards and options, the state that it changes, and the log that it is told in."""

    __slots__ = ("box", "log", "state")

    def __init__(self, box: Box, state: SlingersState, log: Log) -> None:
        self.box = box
        self.state = state
        self.log = log
