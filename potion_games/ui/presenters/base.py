"""What every presenter does: keep the latest update, animate its moves, and offer the keys that aren't the game's."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import Any, Generic, Protocol

from msgspec import Struct

from potion_games.bots.orders import Asking, Orders
from potion_games.core.engine import V
from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.core.sight import AnySight, Sight
from potion_games.table.seat import Feed, Moves, Pause
from potion_games.table.settings import BOT_PAUSES
from potion_games.table.update import Deadline, Update
from potion_games.ui.action import Action
from potion_games.ui.canvas import SpotKey
from potion_games.ui.context import AppContext
from potion_games.ui.report.reporter import Reporter
from potion_games.ui.text import Line

FRAME = 1 / 30


class Animation(Struct, Generic[V]):
    """What has just happened, as the present viewer may know it."""

    events: list[Event]
    before: V
    start: float
    end: float
    progress: float = 0.0
    """From 0 to 1."""


class Cause(Enum):
    HERE = auto()
    """Whatever isn't one of the others."""
    TABLE = auto()
    """No player has moved, and the same ones are asked."""
    OTHERS = auto()
    """Someone at another screen of a shared table has moved."""


class Display(Protocol):
    """The game screen, as its presenter sees it."""

    message: str
    reporter: Reporter[Any]

    @property
    def busy(self) -> bool:
        """Whether someone is in the middle of something that the bots must wait for."""

    @property
    def typing_above(self) -> bool:
        """Whether a line is being typed, in a dialog or a page over the game."""

    def changed(self, cause: Cause) -> None:
        """The game or the viewer has changed."""

    def animates(self, events: list[Event]) -> float: ...

    def spots_of(self, move: Move) -> Sequence[SpotKey]: ...

    def point_at(self, key: SpotKey) -> None: ...

    def redraw_soon(self) -> None: ...


class Presenter(ABC):
    display: Display

    def __init__(self, context: AppContext, feed: Feed) -> None:
        self.context = context
        self.feed = feed
        self.update: Update[Any] = feed.update
        self.sight = self._sight()
        self.animation: Animation[Any] | None = None
        self.banner: int | None = None
        """The seat whose turn is being announced."""
        self.skipping = False
        """The bots' turns go by with no pause and no animation."""
        self.results_due = False
        """The game has just ended, and its winning move is on show. The results never open by themselves, or
        the Enter that was meant for them would start a rematch."""
        self.question = 0
        """It rises when others' moves take away what was being asked, and with it any menu of answers."""
        self._received = context.clock.now()

    def attach(self, display: Display) -> None:
        self.display = display
        if self.update is not self.feed.update:  # a shared table doesn't wait for a screen to open
            self.update = self.feed.update
            self.sight = self._sight()
        self.feed.listener = self._receive
        self.show(None)
        display.message = self.update.remark

    # What the screen asks

    @property
    def asked(self) -> list[int]:
        """The people at this keyboard who must decide now."""
        return [seat for seat in self.update.deciders if seat in self.update.own]

    @property
    def actor(self) -> int | None:
        """The person for whom the keys act, if any."""
        hidden = self.update.hidden_hand
        return None if hidden and hidden.needed else next(iter(self.asked), None)

    @property
    def curtain(self) -> int | None:
        """The seat to which the keyboard is being passed."""
        hidden = self.update.hidden_hand
        return hidden.owner if hidden and hidden.curtain else None

    @property
    def seconds_left(self) -> float | None:
        """In a timed turn."""
        return self.time_left(self.update.deadline)

    @property
    def countdown(self) -> float | None:
        """Until a vote closes, or a response window passes, by itself."""
        return None

    def time_left(self, deadline: Deadline | None) -> float | None:
        if deadline is None:
            return None
        return max(0.0, deadline.seconds_left - deadline.running * (self.context.clock.now() - self._received))

    @abstractmethod
    def actions(self) -> list[Action]:
        """The presenter's own keys. They come after the game's."""

    def overriding_actions(self) -> list[Action]:
        """Keys that the presenter takes from the game."""
        return []

    def notice(self) -> str:
        """A standing warning or label."""
        return ""

    def table_news(self) -> Line:
        """What the people at other screens are saying or doing."""
        return ""

    def advice(self) -> list[Line]:
        """A hint or a lesson, shown above the explanation of what is under the cursor."""
        return []

    @property
    def advising(self) -> bool:
        """Whether a hint or a lesson is on show."""
        return False

    def pointed_at(self) -> Sequence[SpotKey]:
        return ()

    def leaving(self, action: Action) -> Action:
        """An action that closes the game, made safe."""
        return action

    # What the game's controls ask for

    @property
    def default_asking(self) -> Asking:
        """When to ask the people whose standing orders don't say."""
        asking: Asking = self.context.settings["last_call"]
        return asking

    def play(self, moves: Moves) -> bool:
        """Make moves that undo as one. False if they were refused, which the screen is told."""
        self.display.message = "You are only watching."
        return False

    def give_orders(self, player: int, orders: Orders) -> None:  # noqa: B027 - watchers aren't asked
        """Set the standing orders of a person at this keyboard."""

    def conceal(self) -> None:  # noqa: B027 - watchers have no secrets
        """Hide the hand on show, because someone else is about to use the keyboard."""

    def dismiss_hint(self) -> None:  # noqa: B027 - watchers get no hints
        """The player has begun something else."""

    # Following the feed

    def _receive(self, update: Update[Any]) -> None:
        previous, self.update, self._received = self.update, update, self.context.clock.now()
        if _position(previous) != _position(update) or update.movers:
            self.sight = self._sight()
            self.show(previous)
        self.display.message = update.remark or self.display.message
        self.display.redraw_soon()

    def show(self, previous: Update[Any] | None) -> None:
        """Nothing that was said to an earlier viewer may stay on the screen."""
        update, now = self.update, self.context.clock.now()
        cause = self._cause(previous) if previous else Cause.HERE
        self.animation, self.display.message = None, self.display.message if cause is Cause.OTHERS else ""
        self.display.changed(cause)
        if update.before is not None and self.context.settings["animation"] and not self.skipping:
            entries = list(takewhile(lambda each: each.at > update.made - len(update.movers), reversed(self.feed.log)))
            events = [event for entry in reversed(entries) for event in entry.events]
            if seconds := self.display.animates(events):
                self.animation = Animation(events, update.before, now, now + seconds)

    def _cause(self, previous: Update[Any]) -> Cause:
        update = self.update
        if update.movers == (None,) and (update.moves, update.view.seat) == (previous.moves, previous.view.seat):
            return Cause.TABLE
        return Cause.OTHERS if self.moved_by_others(previous) else Cause.HERE

    def moved_by_others(self, previous: Update[Any]) -> bool:
        return False

    def _sight(self) -> AnySight:
        view = self.update.view
        return Sight(self.feed.engine, view, [] if view.seat is None else list(self.update.moves[view.seat]))

    # Time

    @property
    def pace(self) -> float:
        return 0.0 if self.skipping else BOT_PAUSES[self.context.settings["bot_speed"]]

    def skip(self) -> None:
        """Any key ends an animation, and is then handled as usual."""
        self.animation = self.banner = None

    def tick(self, covered: Pause) -> float | None:
        """Do whatever is due, and return when to be called next. `covered` says what lies over the table."""
        now = self.context.clock.now()
        if self.animation and (now >= self.animation.end or covered is Pause.GAME):
            self.animation = None
        if animation := self.animation:
            animation.progress = (now - animation.start) / (animation.end - animation.start)
            self.carry_on(now, max(covered, Pause.BOTS))
            return min(animation.end, now + FRAME)
        return self.carry_on(now, max(covered, Pause.BOTS if self.display.busy else Pause.NONE))

    @abstractmethod
    def carry_on(self, now: float, pause: Pause) -> float | None:
        """Let the game go on by itself as far as `pause` allows, and return when to be asked again."""


def _position(update: Update[Any]) -> object:
    return update.made, update.view, update.moves, update.players, update.hidden_hand, update.own
