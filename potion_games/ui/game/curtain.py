"""The curtain between players. It is made from public events alone."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical

from potion_games.ui import keys
from potion_games.ui.action import Action, on_key
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.lettering import draw_lettering
from potion_games.ui.presenters.base import Presenter
from potion_games.ui.report.log import LogTail
from potion_games.ui.report.recap import recap_for
from potion_games.ui.report.recap_rows import recap_rows
from potion_games.ui.report.reporter import Reporter
from potion_games.ui.screens.base import WidgetScreen
from potion_games.ui.text import Line, joined, width_of
from potion_games.ui.widgets.canvas_view import CanvasView
from potion_games.ui.widgets.words import Words, rich_text

_FOLDS = "▓▒░▒"


class CurtainScreen(WidgetScreen):
    def __init__(
        self, presenter: Presenter, reporter: Reporter[Any], seat: int, actions: Callable[[], list[Action]]
    ) -> None:
        super().__init__(presenter.context, presenter.feed.game.id)
        self.seat = seat
        self._presenter = presenter
        self._actions = actions
        recap = recap_for(reporter, presenter.feed.log, seat)
        self._news = partial(recap_rows, recap, reporter.names) if recap else LogTail(reporter, presenter.feed.log).rows
        self._heading = "What you missed" if recap else "Lately"
        self._player: str = presenter.update.view.names[seat]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield CanvasView(partial(self._draw_drape, mirrored=False), classes="drape")
            with Vertical(id="curtain"):
                yield CanvasView(self._draw_valance, id="valance")
                yield Words(id="pass", classes="centred")
                yield CanvasView(partial(draw_lettering, self._player, SEATS[self.seat]), classes="lettering")
                yield Words(id="standings", classes="centred")
                yield Container(CanvasView(self._draw_recap), id="recap", classes="frame")
                yield CanvasView(self._draw_button, id="lift")
            yield CanvasView(partial(self._draw_drape, mirrored=True), classes="drape")

    def actions(self) -> list[Action]:
        return self._actions()

    def fill(self) -> None:
        update = self._presenter.update
        self.say("#pass", ["Pass the keyboard to ", (self._player, f"bold {SEATS[self.seat]}")])
        race: list[Line] = [
            [(name, SEATS[seat]), f" {update.standings[seat]}"] for seat, name in enumerate(update.view.names)
        ]
        self.say("#standings", joined([*race, [(self._presenter.feed.engine.score_name, "dim")]], "   "))
        recap = self.query_one("#recap")
        recap.border_title = rich_text(self._heading, self.look, "dim")
        recap.border_subtitle = rich_text(f"Round {max(1, update.view.round)}", self.look, "dim")

    def _draw_recap(self, canvas: Canvas) -> None:
        canvas.paragraphs(canvas.rect, self._news(canvas.width, canvas.height))

    def _draw_button(self, canvas: Canvas) -> None:
        label = f"  Space  I am {self._player}: show my hand  "
        canvas.line(canvas.rect, label, f"bold {SEATS[self.seat]} chip", "centre")
        canvas.line(canvas.rect.row(1), self._presenter.notice(), "warn", "centre")
        if lift := on_key(self.actions(), keys.SPACE):
            canvas.button(canvas.rect.row(0).centred(width_of(label), 1), partial(self.click_on, lift))

    def _draw_valance(self, canvas: Canvas) -> None:
        canvas.put(0, 0, _FOLDS * canvas.width, SEATS[self.seat])

    def _draw_drape(self, canvas: Canvas, *, mirrored: bool) -> None:
        """It is gathered two thirds of the way down."""
        tie, widest = max(1, canvas.height * 2 // 3), min(canvas.width - 1, 32)
        for y in range(canvas.height):
            slack = ((tie - y) / tie) ** 0.6 if y < tie else (y - tie) / canvas.height
            drape = (_FOLDS * canvas.width)[: max(2, round(widest * (0.4 + 0.6 * slack))) if y else canvas.width]
            canvas.put(
                canvas.width - len(drape) if mirrored else 0, y, drape[:: -1 if mirrored else 1], SEATS[self.seat]
            )
