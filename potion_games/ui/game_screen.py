"""The frame round every game's table: the top line, the explanation and log below, and the common keys."""

import shlex
from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import Any, Generic

from potion_games.core.engine import V
from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.core.sight import Sight
from potion_games.core.words import harmless
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.hosts.host import Animation, Host
from potion_games.ui.hosts.keyboard import Prompt
from potion_games.ui.screen import Screen
from potion_games.ui.screens.reader import Reader, log_screen
from potion_games.ui.text import Line, Span
from potion_games.ui.widgets.curtain import draw_curtain
from potion_games.ui.widgets.log import log_rows
from potion_games.ui.widgets.panel import draw_panel, panel_height
from potion_games.ui.widgets.top_line import draw_banner, draw_top_line


class GameScreen(Screen, Generic[V]):
    """A game's own screen fills in the methods of the first section. It draws from `view` and holds no rules."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.stage)
        self.host = host
        self.game_id = host.match.game.id
        self._table = Rect(0, 0, 0, 0)

    # What each game provides

    @abstractmethod
    def draw_table(self, canvas: Canvas, area: Rect) -> None:
        """Draw the table within `area`, and make a spot of all that can be pointed at."""

    @abstractmethod
    def prompt(self) -> Line:
        """What is asked of the actor, to follow their name: "pick a marble"."""

    @abstractmethod
    def describe(self, key: SpotKey) -> Sequence[Line]:
        """Explain a spot in full, with a preview of what Enter would do there."""

    @abstractmethod
    def table_actions(self) -> list[Action]:
        """What `actor` can do, given the cursor. It is asked only while a human is to act."""

    @abstractmethod
    def spots_of(self, move: Move) -> Sequence[SpotKey]:
        """Where a hint for this move points. The cursor goes to the first."""

    def other_actions(self) -> list[Action]:
        """Keys that work whoever is to act, such as looking through a pile."""
        return []

    def status(self) -> Line:
        """A few words for the right of the top line."""
        return ""

    def prompt_kind(self, table: V) -> Prompt:
        """Whether the prompt in this public view needs the actor's hand."""
        return Prompt.PRIVATE

    def changed(self) -> None:
        """The game or the viewer has changed: drop any half-made choice, and put the cursor where it is needed."""

    def animates(self, events: list[Event]) -> float:
        """For how many seconds to animate these events, if at all."""
        return 0.0

    def holds_bots(self) -> bool:
        """Whether bots must wait, because a person is in the middle of something."""
        return False

    # What it can use

    @property
    def sight(self) -> Sight[Any, Any, V]:
        return self.host.sight

    @property
    def view(self) -> V:
        return self.sight.view

    @property
    def actor(self) -> int | None:
        """The human for whom the keys act, if any."""
        return self.host.actor

    @property
    def animation(self) -> Animation[V] | None:
        return self.host.animation

    def name(self, seat: int) -> Span:
        return self.view.names[seat], f"bold {SEATS[seat]}"

    def bot_level(self, seat: int) -> str | None:
        return self.host.match.players[seat].bot

    def sight_of(self, seat: int) -> Sight[Any, Any, V]:
        """A seat's moves and refusals. Its view may hold secrets, so never draw from it."""
        return self.sight if seat == self.view.seat else self.host.match.sight(seat)

    def play(self, *moves: Move, seat: int | None = None) -> bool:
        """Make moves that undo as one, for the actor unless a seat is given."""
        return self.host.play([(self.actor if seat is None else seat, move) for move in moves])

    def offer(
        self, key: str, label: str, *moves: Move, seat: int | None = None, preview: Line = "", confirm: str = ""
    ) -> Action:
        """An action that makes these moves, or says in the engine's words why the first isn't allowed."""
        mover = self.actor if seat is None else seat
        why_not = (self.sight if mover is None else self.sight_of(mover)).why_not(moves[0])
        return Action(key, label, partial(self.play, *moves, seat=seat), why_not, preview, confirm)

    def backing_out(self, label: str = "Back") -> list[Action]:
        """Esc as a way to undo the last step of a half-made move, unless that step brought something to light."""
        last = next((step for step in reversed(self.host.match.steps) if step.seat is not None), None)
        undo = [action for action in self.host.actions() if action.key == keys.UNDO]
        return [Action(keys.BACK, label, action.run) for action in undo if last and not last.reveals]

    def show(self, title: str, lines: Sequence[Line]) -> None:
        """Open a page to scroll through, such as the cards in a pile."""
        self.stage.push(Reader(self.stage, title, lambda width: lines, self.game_id))

    # The frame

    def draw(self, canvas: Canvas) -> None:
        if self._behind_curtain:
            draw_curtain(canvas, self.host, self.do)
            return
        rows = canvas.rect.rows(1, FILL, panel_height(canvas), 1)
        self._table = rows[1]
        self.draw_table(canvas, self._table)
        draw_top_line(canvas, self.host, self.host.headline() or self.prompt, self.status())
        lines: list[Line] = [[(self.message, "bold warn")]] if self.message else []
        lines += self.host.advice()
        if self.cursor.key in canvas.spots:
            lines += self.describe(self.cursor.key)
        draw_panel(canvas, rows[2], lines, partial(log_rows, self.host.match, self.view.seat), self.host.notice())

    def draw_over(self, canvas: Canvas) -> None:
        if self._behind_curtain:
            super().draw_over(canvas)
        elif self.host.banner is not None and not self.animation:
            draw_banner(canvas, self._table, self.view.names[self.host.banner], SEATS[self.host.banner])

    @property
    def _behind_curtain(self) -> bool:
        return self.host.curtain is not None and not self.animation

    def actions(self) -> list[Action]:
        actions = self.host.overriding_actions()
        if self.host.curtain is None:
            actions += (self.table_actions() if self.actor is not None else []) + self.other_actions()
        actions += self.host.actions()
        # The key that plays a hint must not be crowded out of the footer.
        actions.sort(key=lambda action: not (action.key == keys.HINT and self.host.advice()))
        return [
            *actions,
            Action(keys.MORE, "More", self._show_more),
            Action(keys.LOG, "Log", self._show_log, preview="All that has happened in this game."),
            Action("", "Cards", self._show_cards, preview="Browse and search this game's cards."),
            Action("", "Settings", self._show_settings, preview="Colours, animation and the speed of bots."),
            Action("", "Main menu", partial(self._leave, self.stage.to_menu)),
            Action(keys.HELP, "Help", self.show_help),
            Action(keys.QUIT, "Quit", partial(self._leave, self.stage.quit)),
        ]

    def pointed_at(self) -> Sequence[SpotKey]:
        return () if self.animation else self.host.pointed_at()

    def tick(self) -> float | None:
        return self.host.tick()

    def press(self, key: str) -> None:
        if key == keys.HINT:
            self.popup = None
        if self._skip() or key == keys.QUIT:
            super().press(key)

    def click(self, x: int, y: int) -> None:
        if self._skip():
            super().click(x, y)

    def _skip(self) -> bool:
        """End any animation. False if the input must go no further, because the curtain has yet to be seen."""
        curtain_due = self.host.curtain is not None and not self._behind_curtain
        self.host.skip()
        if curtain_due:
            self.stage.drop_queued_input()
        return not curtain_due

    def hiding(self) -> Action | None:
        return next((action for action in self.host.actions() if action.key == keys.HIDE), None)

    def close(self) -> None:
        self.host.close()

    @property
    def farewell(self) -> str:
        autosave = self.host.autosave
        if autosave is None or self.host.match.result:
            return ""
        if autosave.problem:
            return f"The latest moves are not saved. {autosave.problem}"
        if self.stage.home.guest:
            return "Your game is saved."
        path = f" {shlex.quote(harmless(str(autosave.slot.path)))}" if autosave.slot.outside else ""
        return f"Your game is saved. To carry on: potion-games resume{path}"

    def _leave(self, go: Callable[[], None]) -> None:
        """Try a failed save once more, and ask before losing moves."""
        autosave = self.host.autosave
        if autosave and autosave.problem:
            autosave.store()
        if autosave and autosave.problem:
            answers = [Action("n", "Stay", nothing), Action("y", "Leave anyway", go)]
            self.ask("The latest moves aren't saved", answers, autosave.problem)
        else:
            go()

    def _show_more(self) -> None:
        self.ask("More", [action for action in self.offered() if action.key not in (keys.MORE, keys.ENTER, keys.BACK)])

    def _show_log(self) -> None:
        self.stage.push(log_screen(self.stage, self.host.match, self.view.seat))

    def _show_cards(self) -> None:
        from potion_games.ui.screens.cards import CardsScreen

        self.stage.push(CardsScreen(self.stage, self.game_id, self.host.match.engine.cards))

    def _show_settings(self) -> None:
        from potion_games.ui.screens.settings import SettingsScreen

        self.stage.push(SettingsScreen(self.stage))


def game_screen(host: Host) -> GameScreen[Any]:
    """The screen of the host's game, ready to show."""
    screen: GameScreen[Any] = import_module(f"potion_games.ui.screens.{host.match.game.id}.screen").SCREEN(host)
    host.screen = screen
    host.refresh()
    return screen
