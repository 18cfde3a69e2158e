"""The Textual screen round every game's canvas: the top line, the explanation and log below, and the common keys."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from textual import events
from textual.app import ComposeResult

from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.table.clock import Alarm
from potion_games.table.seat import Pause
from potion_games.ui import keys
from potion_games.ui.action import Action, on_key
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS, Look
from potion_games.ui.cursor import mark
from potion_games.ui.drawing.change_mark import LEGEND, draw_change_mark
from potion_games.ui.drawing.footer import draw_footer
from potion_games.ui.drawing.panel import News, draw_panel, draw_table_news, panel_height
from potion_games.ui.drawing.victory import draw_last_words, verdict
from potion_games.ui.game.controls import Controls
from potion_games.ui.game.curtain import CurtainScreen
from potion_games.ui.game.top_line import draw_banner, draw_top_line
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.navigation import (
    Close,
    Push,
    Quit,
    Say,
    ShowCards,
    ShowLog,
    ShowPlayers,
    ShowSettings,
    ToMenu,
)
from potion_games.ui.presenters.base import Animation, Cause, Presenter
from potion_games.ui.report.ending import ending_of
from potion_games.ui.report.log import LogTail
from potion_games.ui.report.recap import Recap, last_turn, opens_turn, recap_for
from potion_games.ui.report.recap_rows import Rows, least_rows, recap_rows
from potion_games.ui.report.reporter import Reporter
from potion_games.ui.screens.base import AppScreen
from potion_games.ui.stills import Stills
from potion_games.ui.text import Line, plain
from potion_games.ui.widgets.canvas_view import MOST, TableView

MOST_BYTES_A_SECOND = 150_000
"""An animation skips frames to stay under this, so that it never queues up on a slow link."""

C = TypeVar("C", bound=Controls[Any, Any])


class GameScreen(AppScreen, Generic[C]):
    """Each game's `screen.py` fills in the first section. It draws from its controls' scene, and holds no rules."""

    controls_type: type[C]
    reporter_type: type[Reporter[Any]]

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter.context, presenter.feed.game.id)
        self.presenter = presenter
        self.controls = self.controls_type(presenter, self.do)
        self.cursor = self.controls.cursor
        self.stills = Stills(self.cursor)
        self._only_cursor_moved = False
        self.table_view = TableView()
        self._alarm = Alarm(self.context.clock, self.redraw)
        self._curtain: CurtainScreen | None = None
        self._behind = False
        self.reporter = self.reporter_type(presenter.feed.engine, presenter.update.view.names)
        self.recap: Recap | None = None
        """What the player whose turn is opening has missed."""
        self._log_tail = LogTail(self.reporter, ())
        self._last_words = ""
        """Once the game is over, the sentence that names the winning move."""
        self._browsing = False
        """Whether the cursor has been moved since the wait for others began or ended."""
        self._waiting: bool | None = None

    # What each game provides

    def draw_table(self, canvas: Canvas, area: Rect) -> None:
        """Draw the table within `area`, and make a spot of all that can be pointed at."""
        raise NotImplementedError

    def prompt(self) -> Line:
        """What is asked of the actor, to follow their name: "pick a marble"."""
        raise NotImplementedError

    def explain(self, key: SpotKey) -> Sequence[Line]:
        """Explain a spot in full, with a preview of what Enter would do there."""
        raise NotImplementedError

    def player_page(self, seat: int) -> Sequence[Line]:
        """All that the viewer may know of what a player has, with every card's text in full."""
        raise NotImplementedError

    def player_at(self, key: SpotKey) -> int | None:
        """Whose the thing at a spot is, if anyone's."""
        raise NotImplementedError

    def changes(self, recap: Recap) -> dict[SpotKey, int]:
        """The spots that rivals have changed, each with the rival."""
        raise NotImplementedError

    def status(self) -> Line:
        """A few words for the right of the top line."""
        return ""

    def headline(self) -> Line:
        """What takes the whole top line, while the game waits for someone other than the actor."""
        return ""

    def animates(self, events: list[Event]) -> float:
        """For how many seconds to animate these events, if at all."""
        return 0.0

    def pointed_at(self) -> Sequence[SpotKey]:
        """The spots to mark as a hint does."""
        return () if self.animation else self.presenter.pointed_at()

    @property
    def animation(self) -> Animation[Any] | None:
        return self.presenter.animation

    # What the presenter asks

    @property
    def busy(self) -> bool:
        return self.controls.busy

    @property
    def typing_above(self) -> bool:
        return isinstance(top := self.app.screen, AppScreen) and top.typing

    def changed(self, cause: Cause) -> None:
        self.stills.forget()
        controls = self.controls
        {Cause.HERE: controls.changed, Cause.TABLE: controls.table_moved, Cause.OTHERS: controls.others_moved}[cause]()
        presenter, log = self.presenter, self.presenter.feed.log
        seat, waiting = presenter.actor, presenter.actor is None and bool(presenter.update.own)
        self.recap = recap_for(self.reporter, log, seat) if seat is not None and opens_turn(log, seat) else None
        self._log_tail = LogTail(self.reporter, log)
        result = presenter.update.view.result
        if result and presenter.update.own:  # no turn will open with the last round's news
            self.recap = recap_for(self.reporter, log, presenter.update.own[0])
        self._last_words = (ending_of(presenter.feed).winning_move() or result.reason) if result else ""
        self._browsing &= waiting and waiting == self._waiting
        self._waiting = waiting and result is None

    def spots_of(self, move: Move) -> Sequence[SpotKey]:
        return self.controls.spots_of(move)

    def point_at(self, key: SpotKey) -> None:
        self.cursor.key = key

    def redraw_soon(self) -> None:
        self._behind = True
        self._alarm.set(self.context.clock.now())

    # Showing

    @property
    def look(self) -> Look:
        return replace(super().look, table=True)

    def compose(self) -> ComposeResult:
        self.presenter.attach(self)
        yield self.table_view

    def on_screen_suspend(self) -> None:
        self.table_view.covered()

    def on_unmount(self) -> None:
        self._alarm.set(None)
        self.presenter.feed.listener = None

    def catch_up(self) -> None:
        if self._behind:
            self.redraw()

    def redraw(self) -> None:
        if self not in self.app.screen_stack:
            return
        above = self.app.screen_stack[self.app.screen_stack.index(self) + 1 :]
        hidden = self.context.suspended or any(isinstance(screen, AppScreen) and screen.hides_table for screen in above)
        covered = Pause.GAME if hidden else Pause.BOTS if above or self.context.navigating else Pause.NONE
        self._alarm.set(due := self.presenter.tick(covered))
        if self._behind:
            self.stills.forget()
        self._behind = False
        for screen in above:
            if isinstance(screen, AppScreen) and not screen.hides_table:
                screen.catch_up()
        hand_on_show = self.presenter.feed.engine.secret_hands and self.presenter.update.view.seat is not None
        if self._follow_curtain() or (hidden and hand_on_show):
            self.table_view.show(Canvas(0, 0), self.look)
        else:
            sent = self.table_view.show(self.frame(*map(min, self.app.size, MOST)), self.look)
            if self.animation and due is not None:
                self._alarm.set(max(due, self.context.clock.now() + sent / MOST_BYTES_A_SECOND))
        self._only_cursor_moved = False

    def _follow_curtain(self) -> bool:
        """Drop or lift the curtain, as the presenter asks. True while it is down."""
        seat = None if self.animation or self.busy else self.presenter.curtain
        if self._curtain and self._curtain.seat != seat:
            self.go(Close(self._curtain))
            self._curtain = None
        if self._curtain is None and seat is not None:
            self._curtain = CurtainScreen(self.presenter, self.reporter, seat, self.actions)
            self.go(Push(self._curtain))
        if self._curtain and self.message:
            self.go(Say(self.message))
            self.message = ""
        return self._curtain is not None

    def frame(self, width: int, height: int) -> Canvas:
        canvas, table = self._draw(width, height)
        if self.cursor.settle(canvas.spots):
            canvas, table = self._draw(width, height)
            self.cursor.settle(canvas.spots)
        marked = last_turn(self.presenter.feed.log, len(self.reporter.names)) if self._announcing else self.recap
        for key, rival in self._changed_spots(marked).items() if marked and not self.animation else ():
            if key in canvas.spots and canvas.spots[key].visible:
                draw_change_mark(canvas, canvas.spots[key].rect, rival)
        for key in self.pointed_at():
            for spot in canvas.spots.values():
                if spot.key[: len(key)] == key:
                    mark(canvas, spot, "hint")
        if self.cursor.key in canvas.spots:
            mark(canvas, canvas.spots[self.cursor.key])
        if (seat := self.presenter.banner) is not None and not self.animation:
            draw_banner(canvas, table, self.presenter.update.view.names[seat], SEATS[seat])
        draw_footer(canvas, self.offered(), self.do)
        return canvas

    def _changed_spots(self, recap: Recap) -> dict[SpotKey, int]:
        return self.stills.recall(("changes", recap is self.recap), partial(self.changes, recap))

    def _draw(self, width: int, height: int) -> tuple[Canvas, Rect]:
        look, presenter = self.look, self.presenter
        canvas = Canvas(width, height, painted=look.painted, in_ascii=look.ascii)
        self.controls.roomy = canvas.roomy
        self.stills.begin(only_cursor_moved=self._only_cursor_moved, animated=bool(self.animation))
        _, table, panel, _ = canvas.rect.rows(1, FILL, panel_height(canvas), 1)
        self.draw_table(canvas, table)
        draw_top_line(canvas, presenter, self.prompt, self.status(), self.headline())
        if self._announcing:
            view = presenter.update.view
            words, hue = verdict(view.names, view.result.winners)
            onward = f"Enter shows the results{', and g the last round' * bool(self.recap)}" * presenter.results_due
            draw_last_words(canvas, panel, words, hue, self._last_words, self.message or presenter.notice() or onward)
        else:
            self._draw_panel(canvas, panel)
        draw_table_news(canvas, panel, presenter.table_news())
        return canvas, table

    @property
    def _announcing(self) -> bool:
        """The winning move is named once it has been shown, until someone wants to look round the final table."""
        presenter = self.presenter
        wanted = presenter.results_due or not (self._browsing or self.message)
        return bool(self._last_words) and wanted and not (self.animation or presenter.advising)

    def _draw_panel(self, canvas: Canvas, panel: Rect) -> None:
        presenter = self.presenter
        lines: list[Line] = [[(self.message, "bold warn")]] if self.message else []
        lines += presenter.advice()
        news = News(self._log_tail.rows)
        if self.recap:
            recap = partial(recap_rows, self.recap, self.reporter.names)

            def rows(width: int, height: int) -> Rows:
                return self.stills.recall(("recap", width, height), partial(recap, width, height))

            first, note = not (lines or self._browsing), LEGEND * bool(self._changed_spots(self.recap))
            least = partial(least_rows, self.recap)
            news = News(rows, "What you missed", note, first=first, keeps_a_row=not self._browsing, least_rows=least)
        if self.cursor.key in canvas.spots and (self._browsing or self.busy or not self._waiting):
            lines += [line for line in self.explain(self.cursor.key) if not (line and plain(line) == self.message)]
        draw_panel(canvas, panel, lines, news, presenter.notice())

    # The keys

    def actions(self) -> list[Action]:
        presenter, controls = self.presenter, self.controls
        actions = presenter.overriding_actions()
        if presenter.curtain is None or self.busy:
            actions += (controls.actions() if presenter.actor is not None else []) + controls.other_actions()
        actions += presenter.actions()
        # Neither the key that shows a hand nor the one that plays a hint may be crowded out of the footer.
        urgent = (keys.HINT if presenter.advising else None, keys.SPACE if presenter.update.hidden_hand else None)
        actions.sort(key=lambda action: action.key not in urgent)
        cards = ShowCards(self.game_id, presenter.feed.engine.cards)
        return [
            *actions,
            Action(keys.MORE, "More", self._show_more),
            Action(keys.WHOLE, "In full", self._show_players, preview="All that a player has, card by card."),
            Action(keys.LOG, "Log", self._show_log, preview="All that has happened in this game."),
            self.going("", "Cards", cards, preview="Browse and search this game's cards."),
            self.going("", "Settings", ShowSettings(), preview="Colours, animation and the speed of bots."),
            presenter.leaving(self.going("", "Main menu", ToMenu())),
            Action(keys.HELP, "Help", self.show_help),
            presenter.leaving(self.going(keys.QUIT, "Quit", Quit())),
        ]

    def hiding(self) -> Action | None:
        return None if self.presenter.update.view.seat is None else on_key(self.presenter.actions(), keys.HIDE)

    def press(self, key: str) -> bool:
        self._browsing |= key not in (keys.SKIP, keys.LOG, keys.WHOLE, keys.HELP, keys.MORE)
        if (self._skip() or key == keys.QUIT) and not super().press(key):
            spots = self.table_view.canvas.spots
            self._only_cursor_moved = key in keys.ARROWS or key in keys.AREAS
            if key in keys.ARROWS:
                self.cursor.step(spots, *keys.ARROWS[key])
            elif key in keys.AREAS:
                self.cursor.next_area(spots, keys.AREAS[key])
        return True

    def _skip(self) -> bool:
        """End any animation. False if the input must go no further, as the curtain or the win has yet to be seen."""
        presenter = self.presenter
        unseen = (presenter.curtain is not None and not self.busy) or (presenter.results_due and bool(self.animation))
        presenter.skip()
        if unseen:
            self.context.guard.drop_queued()
        return not unseen

    def ask(self, title: str, answers: Sequence[Action], *text: Line) -> None:
        self.controls.ask(title, answers, *text)

    def _show_more(self) -> None:
        self.ask("More", [action for action in self.offered() if action.key not in (keys.MORE, keys.ENTER, keys.BACK)])

    def _show_log(self) -> None:
        log, seat = list(self.presenter.feed.log), self.presenter.curtain
        recap = self.recap if seat is None else recap_for(self.reporter, log, seat)
        self.go(ShowLog(self.game_id, self.reporter, log, recap))

    def _show_players(self) -> None:
        names, pointed = self.reporter.names, self.player_at(self.cursor.key)
        pages = [self.player_page(seat) for seat in range(len(names))]
        self.go(ShowPlayers(self.game_id, names, pages, self.presenter.sight.seat if pointed is None else pointed))

    # The mouse

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._hover(event.screen_x, event.screen_y):
            self.redraw()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """A click acts on what the cursor is on. Where the mouse didn't bring it there, the first click does."""
        canvas, x, y = self.table_view.canvas, event.screen_x, event.screen_y
        if event.button == 1 and self.is_active and self._skip():
            self.message = ""
            if press := canvas.button_at(x, y):
                press()
            elif not self._hover(x, y) and canvas.spot_at(x, y) and (action := on_key(self.offered(), keys.ENTER)):
                self.do(action)
        self.redraw()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def _hover(self, x: int, y: int) -> bool:
        """Follow the mouse. True if that moved the cursor."""
        if (spot := self.table_view.canvas.spot_at(x, y)) is None or spot.key == self.cursor.key:
            return False
        self.cursor.key, self.message, self._browsing = spot.key, "", True
        return True

    def _wheel(self, event: events.MouseEvent, count: int) -> None:
        canvas = self.table_view.canvas
        if spot := canvas.spot_at(event.screen_x, event.screen_y) or canvas.spots.get(self.cursor.key):
            self.cursor.along(canvas.spots, spot.area, count)
            self.redraw()
