"""What a game must say about how it ended. The table's last words and the results screen do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple

from potion_games.core.engine import E, V
from potion_games.core.state import Result
from potion_games.table.seat import Feed
from potion_games.table.update import LogEntry
from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import Rect
from potion_games.ui.report.reporter import T, only


class Highlight(NamedTuple):
    title: str
    """At most 18 cells: "Longest chain"."""
    text: str
    """A sentence that starts with the player's name, in about 50 cells."""
    at: int
    """The `LogEntry.at` of the move that the replay shows."""


class Ending(ABC, Generic[E, V]):
    """It is given the last view and the log of one seat. The log of an old save may hold only bare sentences."""

    def __init__(self, engine: E, view: V, log: Sequence[LogEntry]) -> None:
        assert view.result
        self.engine = engine
        self.view = view
        self.log = log
        self.result: Result = view.result
        self.names = view.names

    @abstractmethod
    def winning_move(self) -> str:
        """A sentence that names the move that won or decided the game, or "" if the log shows none."""

    @abstractmethod
    def draw_made(self, canvas: Canvas, rect: Rect, seat: int) -> None:
        """What a player made, within a rectangle of any size. Their name and score are drawn outside it."""

    @abstractmethod
    def highlights(self) -> list[Highlight]:
        """Up to three, the best first."""

    def standing(self, seat: int) -> tuple[int, ...]:
        """What orders the finish, the greatest first."""
        return seat in self.result.winners, self.result.scores[seat]

    def moments(self, kind: type[T]) -> list[tuple[int, T]]:
        """Every event of a type, oldest first, each after the `at` of its move."""
        return [(entry.at, event) for entry in self.log for event in only(kind, entry.events)]


def ending_of(feed: Feed) -> Ending[Any, Any]:
    """The game must be over."""
    kind: type[Ending[Any, Any]] = import_module(f"potion_games.ui.games.{feed.game.id}.ending").ENDING
    return kind(feed.engine, feed.update.view, list(feed.log))
