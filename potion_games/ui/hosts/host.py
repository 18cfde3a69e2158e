"""What every host does: show the match from one seat, animate its moves, and let the bots play."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic

from potion_games.core.engine import V
from potion_games.core.errors import IllegalMove, Runaway
from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.core.sight import Sight
from potion_games.core.state import State
from potion_games.table.autosave import Autosave
from potion_games.table.match import Match
from potion_games.table.settings import BOT_PAUSES
from potion_games.ui.action import Action
from potion_games.ui.canvas import SpotKey
from potion_games.ui.stage import Stage
from potion_games.ui.text import Line

if TYPE_CHECKING:
    from potion_games.ui.game_screen import GameScreen

FRAME = 1 / 30
Moves = Sequence[tuple[int | None, Move]]
"""Moves with the seats that make them. A table move has None."""


@dataclass(slots=True)
class Animation(Generic[V]):
    """What has just happened, as the present viewer may know it."""

    events: list[Event]
    before: V
    progress: float = 0.0
    """From 0 to 1."""


class Host(ABC):
    screen: "GameScreen[Any]"

    def __init__(self, stage: Stage, match: Match) -> None:
        self.stage = stage
        self.match = match
        self.autosave: Autosave | None = None
        self.sight: Sight[Any, Any, Any] = match.sight(None)
        """The table as it is shown now."""
        self.actor: int | None = None
        """The human for whom the keys act, if any."""
        self.curtain: int | None = None
        """The seat to which the keyboard is being passed."""
        self.banner: int | None = None
        """The seat whose turn is being announced."""
        self.animation: Animation[Any] | None = None
        self.attempt: list[str] = []
        """The moves last tried, for a crash report."""
        self._animated = (0.0, 0.0)
        self._rest_until = 0.0
        self._thinking_about: State | None = None
        self._thought: tuple[State, int, Move] | None = None

    # What the screen asks

    @property
    def asked(self) -> list[int]:
        """The humans who are being asked to decide."""
        return []

    @property
    def humans(self) -> list[int]:
        return []

    @abstractmethod
    def actions(self) -> list[Action]:
        """The host's own keys. They come after the game's."""

    def overriding_actions(self) -> list[Action]:
        """Keys that the host takes from the game."""
        return []

    def headline(self) -> Line | None:
        """What the top line says after the player's name, if not the game's own prompt."""
        return None

    def notice(self) -> str:
        """A standing warning or label."""
        return ""

    def advice(self) -> list[Line]:
        """A hint or a lesson, shown above the explanation of what is under the cursor."""
        return []

    def pointed_at(self) -> Sequence[SpotKey]:
        return ()

    def play(self, moves: Moves, *, joined: bool = False) -> bool:
        """Make moves for the people at the table. False if they were refused, which the screen is told."""
        self.screen.message = "You are only watching."
        return False

    def conceal(self) -> None:  # noqa: B027 - watchers have no secrets
        """Hide the hand on show, because someone else is about to use the keyboard."""

    def close(self) -> None:  # noqa: B027 - only a live game holds a file
        """The screen has closed."""

    # Showing

    @abstractmethod
    def viewer(self) -> int | None:
        """The seat whose view is to be shown."""

    def refresh(self) -> None:
        """Look at the match afresh. Nothing that was said to an earlier viewer may stay on the screen."""
        self.sight, self.animation = self.match.sight(self.viewer()), None
        self.screen.popup, self.screen.message = None, ""
        self.screen.changed()

    def moved(self, before: State, events: list[Event]) -> None:
        self.refresh()
        seat, now = self.sight.view.seat, self.stage.clock()
        seen = [event for event in events if event.visible_to(seat)]
        seconds = self.screen.animates(seen) if self.stage.settings["animation"] else 0.0
        if seconds:
            self.animation = Animation(seen, self.match.engine.view(before, seat))
            self._animated = (now, now + seconds)
        if any(event.text for event in seen):
            self._rest_until = now + max(seconds, self.pause)

    def skip(self) -> None:
        """Any key ends an animation, and is then handled as usual."""
        self.animation = self.banner = None

    @property
    def pause(self) -> float:
        return BOT_PAUSES[self.stage.settings["bot_speed"]]

    def tick(self) -> float | None:
        now = self.stage.clock()
        if self.animation:
            start, end = self._animated
            if now < end:
                self.animation.progress = (now - start) / (end - start)
                return min(end, now + FRAME)
            self.animation = None
        return None if self.screen.popup else self.carry_on(now)

    def carry_on(self, now: float) -> float | None:
        """Do whatever comes next by itself, and return when to be asked again."""
        seat, state = self.match.actor, self.match.state
        if seat is None or self.asked or self.screen.holds_bots() or not self.match.moves(seat):
            return None
        if self._thinking_about is not state:
            self._thinking_about, self._thought = state, None
            self.think(seat)
        if self._thought is None:
            return None
        if now < self._rest_until:
            return self._rest_until
        (_, seat, move), self._thinking_about = self._thought, None
        self.attempt = [f"{seat}: {move}"]
        try:
            self.moved(state, self.make_bots_move(seat, move))
        except Runaway as refusal:  # the match has struck the move off, so the bot will choose another
            self.screen.message = str(refusal)
        except IllegalMove as error:
            raise AssertionError(f"A bot chose the illegal move {move}") from error
        return now

    # Bots

    def think(self, seat: int) -> None:
        match = self.match
        work = partial(
            match.game.strategy.choose, match.players[seat].bot or "normal", match.sight(seat), match.dice(seat)
        )
        self.stage.think(work, partial(self.decided, match.state, seat))

    def decided(self, state: State, seat: int, move: Move) -> None:
        if state is self._thinking_about and seat == self.match.actor:
            self._thought = (state, seat, move)

    def make_bots_move(self, seat: int, move: Move) -> list[Event]:
        return self.match.play(move, seat)
