"""What the app holds of a game. Nothing here leads to a match or a state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any

from potion_games.bots.orders import Asking, Orders
from potion_games.core.engine import AnyEngine
from potion_games.core.moves import Move
from potion_games.table.catalogue import Game
from potion_games.table.update import LogEntry, Update

Moves = Sequence[tuple[int, Move]]
"""Moves, each with the player who makes it."""


class Pause(IntEnum):
    NONE = 0
    BOTS = 1
    """Someone is watching an animation, or is in the middle of a choice. A turn's timer runs on."""
    GAME = 2
    """The table is out of sight."""


class Feed(ABC):
    """A game as a series of updates."""

    update: Update[Any]
    """The latest."""

    def __init__(self, game: Game, engine: AnyEngine) -> None:
        self.game = game
        self.engine = engine
        """The rules, with this game's cards and options."""
        self.log: list[LogEntry] = []
        """All that the present viewer may know of the game so far."""
        self.listener: Callable[[Update[Any]], None] | None = None

    def receive(self, update: Update[Any]) -> None:
        self.update = update
        self.log[update.log_kept :] = update.log
        if self.listener:
            self.listener(update)

    @abstractmethod
    def leave(self) -> None:
        """No more updates are wanted."""


class Seat(Feed):
    """A place at a table, for one player, for all who share a keyboard, or for a watcher.

    A request that is refused raises `IllegalMove`, and changes nothing.
    """

    @abstractmethod
    def play(self, moves: Moves) -> None:
        """Make all of these moves or none. They undo as one."""

    @abstractmethod
    def undo(self) -> None:
        """Go back to this seat's last decision. Among several people, a take-back opens a vote."""

    @abstractmethod
    def propose_wrap_up(self) -> None:
        """Open a vote on finishing this round and scoring."""

    @abstractmethod
    def vote(self, agree: bool) -> None:
        """Answer the open vote, for everyone at this seat."""

    @abstractmethod
    def hand_over(self, player: int, level: str | None) -> None:
        """Give a player's place to a bot of this level, or with None to a person."""

    @abstractmethod
    def give_orders(self, player: int, orders: Orders) -> None:
        """Set the standing orders of one of this seat's players. They are saved with the game."""

    @abstractmethod
    def set_default_asking(self, asking: Asking) -> None:
        """When to ask those of this seat's players whose orders don't say. Until it is set, they are always asked."""

    @abstractmethod
    def show_hand(self) -> None:
        """The owner of `update.hidden_hand` has the keyboard."""

    @abstractmethod
    def hide_hand(self) -> None:
        """That also ends a look."""

    @abstractmethod
    def look(self, player: int) -> None:
        """Lend the keyboard to a player who wants to see their hand out of turn. The next move ends the look."""

    @abstractmethod
    def pause(self, pause: Pause) -> None:
        """A new seat holds up the game until it asks for `Pause.NONE`."""

    @abstractmethod
    def set_pace(self, seconds: float) -> None:
        """How long bots wait after a move that there is something to read about."""

    @abstractmethod
    def script_bots(self, moves: Sequence[Move]) -> None:
        """Have the bots make these moves next, as a lesson needs."""

    @abstractmethod
    def retry_save(self) -> None: ...


class Replay(Feed):
    """A saved game, to step through."""

    length: int
    """How many of its moves today's rules allow."""
    turn_starts: Sequence[int]
    """The counts of moves at which its turns begin."""
    stored_log: Sequence[LogEntry] | None
    """The public log as it was saved, if today's rules no longer play the game that way."""

    @abstractmethod
    def step(self) -> None:
        """Make the next move, so that it can be animated."""

    @abstractmethod
    def go_to(self, made: int) -> None: ...
