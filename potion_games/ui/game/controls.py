"""What a game's keys do. Each game's `controls.py` fills in the first section."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar, cast

from potion_games.bots.orders import Asking, Orders
from potion_games.core.engine import V
from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.core.sight import AnySight
from potion_games.table.seat import Moves
from potion_games.table.update import LogEntry
from potion_games.ui import keys
from potion_games.ui.action import Action, on_key
from potion_games.ui.canvas import SpotKey
from potion_games.ui.cursor import Cursor
from potion_games.ui.navigation import Ask, ShowPage
from potion_games.ui.presenters.base import Presenter
from potion_games.ui.text import Line

T = TypeVar("T", bound=AnySight)


class Controls(ABC, Generic[T, V]):
    """One lasts as long as its screen. It holds the cursor and the half-made choice, and no rules."""

    def __init__(self, presenter: Presenter, do: Callable[[Action], None]) -> None:
        self._presenter = presenter
        self.do = do
        """Carry out an action as its key would: with its refusal, or its question."""
        self.cursor = Cursor()
        self.roomy = False
        """Whether the table was last drawn at its larger size."""

    # What each game provides

    @abstractmethod
    def changed(self) -> None:
        """The game or the viewer has changed: make the scene afresh, and put the cursor where it is needed."""

    def table_moved(self) -> None:
        """Only the table has moved, as when a timer runs out. A half-made choice may stand."""
        self.changed()

    def others_moved(self) -> None:
        """At a shared table. The cursor of someone who is still waiting stays where they put it."""
        key = self.cursor.key
        self.changed()
        if self.actor is None:
            self.cursor.key = key

    @abstractmethod
    def actions(self) -> list[Action]:
        """What `actor` can do, given the cursor. It is asked only while a person is to act."""

    def other_actions(self) -> list[Action]:
        """Keys that work whoever is to act, such as looking through a pile."""
        return []

    @abstractmethod
    def spots_of(self, move: Move) -> Sequence[SpotKey]:
        """Where a hint for this move points. The cursor goes to the first."""

    @property
    def busy(self) -> bool:
        """Whether someone is in the middle of something, so that the bots must wait and no hand may be shown."""
        return False

    # What it can know

    @property
    def sight(self) -> T:
        return cast(T, self._presenter.sight)

    @property
    def view(self) -> V:
        return cast(V, self.sight.view)

    @property
    def actor(self) -> int | None:
        """The person for whom the keys act, if any."""
        return self._presenter.actor

    @property
    def asked(self) -> list[int]:
        """The people at this keyboard who must decide now."""
        return self._presenter.asked

    @property
    def humans(self) -> Sequence[int]:
        """The people at this keyboard."""
        return self._presenter.update.own

    @property
    def bots(self) -> list[str | None]:
        """The level of the bot in each seat."""
        return [player.bot for player in self._presenter.update.players]

    @property
    def shared(self) -> bool:
        """Whether other players have screens of their own."""
        return self._presenter.update.sharing is not None

    @property
    def looking(self) -> bool:
        """Whether someone has borrowed the keyboard to see their hand, which must then be in sight."""
        return self._presenter.update.looking

    @property
    def orders(self) -> Mapping[int, Orders]:
        """The standing orders of each of `humans`."""
        return self._presenter.update.orders

    def asking(self, player: int) -> Asking:
        """When one of `humans` is asked out of turn, by their own choice or by the setting."""
        return self.orders[player].asking or self._presenter.default_asking

    @property
    def made(self) -> int:
        """How many moves have been made."""
        return self._presenter.update.made

    @property
    def log(self) -> Sequence[LogEntry]:
        """What the viewer may know. In an old save that today's rules can't replay, events are bare sentences."""
        return self._presenter.feed.log

    def latest_events(self) -> Iterator[Event]:
        """The log's events, from the newest back."""
        return (event for entry in reversed(self.log) for event in reversed(entry.events))

    @property
    def hinted(self) -> Sequence[SpotKey]:
        """The spots to which a hint or a lesson points. A short key points to all that begin with it."""
        return self._presenter.pointed_at()

    # What it can do

    def play(self, *moves: Move, seat: int | None = None) -> bool:
        """Make moves that undo as one, for the actor unless a seat is given. False if they were refused."""
        mover = self.actor if seat is None else seat
        return mover is not None and self.play_for([(mover, move) for move in moves])

    def play_for(self, moves: Moves) -> bool:
        return self._presenter.play(moves)

    def offer(self, key: str, label: str, *moves: Move, preview: Line = "", confirm: str = "") -> Action:
        """An action that makes these moves for the actor, or says in the engine's words why the first isn't allowed."""
        seat = self.actor
        allowed = seat is not None and moves[0] in self._presenter.update.moves[seat]
        why_not = "" if allowed else self.sight.refusal(seat, moves[0])
        return Action(key, label, partial(self.play, *moves), why_not, preview, confirm)

    def backing_out(self, label: str = "Back") -> list[Action]:
        """Esc as a way to undo the last step of a half-made move, while that is free."""
        undoing, undo = self._presenter.update.undoing, on_key(self._presenter.actions(), keys.UNDO)
        return [replace(undo, key=keys.BACK, label=label)] if undo and undoing and not undoing.take_back else []

    def ask(
        self, title: str, answers: Sequence[Action], *text: Line, stops_timer: bool = False, default: int | None = None
    ) -> None:
        presenter, question = self._presenter, self._presenter.question
        ask = Ask(title, answers, text, stops_timer, default=default, lasts=lambda: presenter.question == question)
        presenter.context.go(ask)

    def show(self, title: str, lines: Sequence[Line]) -> None:
        """Open a page to scroll through, such as the cards in a pile."""
        self._presenter.context.go(ShowPage(title, lines, self._presenter.feed.game.id))

    def say(self, message: str) -> None:
        """Until the next key."""
        self._presenter.display.message = message

    def conceal(self) -> None:
        """Hide the hand on show, because someone else is about to use the keyboard."""
        self._presenter.conceal()

    def dismiss_hint(self) -> None:
        self._presenter.dismiss_hint()

    def drop_queued_keys(self) -> None:
        self._presenter.context.guard.drop_queued()

    def give_orders(self, player: int, orders: Orders) -> None:
        self._presenter.give_orders(player, orders)
