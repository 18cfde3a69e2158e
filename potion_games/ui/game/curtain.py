"""The curtain between players. It is made from public events alone."""

from collections.abc import Callable
from functools import partial
from typing import Any

from potion_games.ui import keys
from potion_games.ui.action import Action, on_key
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.drapes import draw_drapes
from potion_games.ui.drawing.lettering import draw_lettering
from potion_games.ui.presenters.base import Presenter
from potion_games.ui.report.log import LogTail
from potion_games.ui.report.recap import recap_for
from potion_games.ui.report.recap_rows import recap_rows
from potion_games.ui.report.reporter import Reporter
from potion_games.ui.screens.canvas_screen import CanvasScreen
from potion_games.ui.text import Line, joined, width_of

_WIDEST = 96
_MOST_NEWS_ROWS = 18
_OTHER_ROWS = 8
"""All but the name and the news."""


class CurtainScreen(CanvasScreen):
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

    def actions(self) -> list[Action]:
        return self._actions()

    def draw(self, canvas: Canvas) -> None:
        hue, update = SEATS[self.seat], self._presenter.update
        stage = draw_drapes(canvas, canvas.rect._replace(height=canvas.height - 1), hue)
        name_rows = 9 if stage.height >= 28 else 5
        room = stage.height - name_rows - _OTHER_ROWS
        news = self._news(min(_WIDEST, stage.width) - 4, min(_MOST_NEWS_ROWS, room))
        stage = stage.centred(_WIDEST, name_rows + len(news) + _OTHER_ROWS)
        call, name, standings, box, _, button, notice = stage.rows(1, name_rows, 2, len(news) + 2, 1, 1, 1)
        canvas.line(call, ["Pass the keyboard to ", (self._player, f"bold {hue}")], align="centre")
        draw_lettering(self._player, hue, canvas, name)
        race: list[Line] = [
            [(each, SEATS[seat]), f" {update.standings[seat]}"] for seat, each in enumerate(update.view.names)
        ]
        race.append([(self._presenter.feed.engine.score_name, "dim")])
        canvas.paragraphs(standings, [joined(race, "   ")], align="centre")
        inside = canvas.box(box, [(self._heading, "dim")], note=f"Round {max(1, update.view.round)}")
        canvas.paragraphs(inside.inset(1, 0), news)
        label = f"  Space  I am {self._player}: show my hand  "
        canvas.line(button, label, f"bold {hue} chip", "centre")
        canvas.line(notice, self._presenter.notice(), "warn", "centre")
        if lift := on_key(self.actions(), keys.SPACE):
            canvas.button(button.centred(width_of(label), 1), partial(self.do, lift))
