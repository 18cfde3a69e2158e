"""The end of a game: who won, how the scores add up, and how the race went."""

from textual.app import ComposeResult
from textual.containers import Container, Vertical

from potion_games.core.state import Result
from potion_games.core.words import listed
from potion_games.table.seat import Feed
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.context import AppContext
from potion_games.ui.drawing.chart import draw_race
from potion_games.ui.drawing.lettering import lettering
from potion_games.ui.navigation import Rematch, StartReplay, ToMenu
from potion_games.ui.screens.base import WidgetScreen
from potion_games.ui.text import Line, width_of
from potion_games.ui.widgets.canvas_view import CanvasView
from potion_games.ui.widgets.sheet import Sheet
from potion_games.ui.widgets.words import Words, rich_text

_SPARKS = ((3, 0, "✦"), (8, 2, "·"), (6, 1, "★"), (12, 0, "°"), (15, 2, "✦"), (19, 1, "·"))
_NAME_CELLS = 19


class ResultsScreen(WidgetScreen):
    def __init__(self, context: AppContext, feed: Feed) -> None:
        super().__init__(context, feed.game.id)
        self._feed = feed
        self._last = feed.update
        self._result: Result = feed.update.view.result
        self._names: tuple[str, ...] = feed.update.view.names

    def body(self) -> ComposeResult:
        with Vertical(id="results"):
            yield CanvasView(self._draw_winners, id="winners")
            yield Words(id="reason", classes="centred")
            yield Sheet(id="scores")
            yield Container(CanvasView(self._draw_race), id="race", classes="frame")

    def fill(self) -> None:
        result, look, total = self._result, self.look, self._feed.engine.score_name
        self.say("#reason", result.reason, ink="dim")
        self.query_one("#race").border_title = rich_text(f"The race: {total}, round by round", look, "dim")
        columns = [*result.breakdown, (total[:1].upper() + total[1:], result.scores)]
        widths = [max(4, width_of(label)) for label, _ in columns]
        while sum(widths) + 2 * len(widths) > min(132, self.app.size.width) - _NAME_CELLS:
            widths[widths.index(max(widths))] -= 1
        order = sorted(range(len(result.scores)), key=lambda seat: (seat not in result.winners, -result.scores[seat]))
        rows: list[list[Line]] = [
            [
                self._player(seat),
                *(str(figures[seat]) for _, figures in columns[:-1]),
                [(str(result.scores[seat]), "bold")],
            ]
            for seat in order
        ]
        scores = self.query_one(Sheet)
        scores.border_title = rich_text(self._feed.game.title, look, "bold accent")
        scores.show([([(label, "dim")], width) for (label, _), width in zip(columns, widths, strict=True)], rows, look)

    def _player(self, seat: int) -> Line:
        bot = self._last.players[seat].bot
        star = "★ " if seat in self._result.winners else "  "
        level = f" ({bot} bot)" if bot and self.roomy else ""
        return [(star, "yellow"), (self._names[seat], f"bold {SEATS[seat]}"), (level, "dim")]

    def _draw_race(self, canvas: Canvas) -> None:
        if canvas.height > 1:
            draw_race(canvas, canvas.rect, [*self._last.race, self._last.standings], self._names)

    def _draw_winners(self, canvas: Canvas) -> None:
        winners = self._result.winners
        names = listed(self._names[seat] for seat in winners)
        tied = len(winners) == len(self._names)
        rows = lettering("A tie" if tied else f"{names} {'win' if winners[1:] else 'wins'}", canvas.width - 4)
        half = max(map(width_of, rows)) // 2
        for index, (away, down, spark) in enumerate(_SPARKS):
            for side in (-1, 1):
                canvas.put(canvas.width // 2 + side * (half + away), down, spark, SEATS[index])
        for index, row in enumerate(rows):
            canvas.line(canvas.rect.row(index), row, f"bold {'accent' if winners[1:] else SEATS[winners[0]]}", "centre")

    def actions(self) -> list[Action]:
        return [
            self.going(keys.ENTER, "Rematch", Rematch(self._feed)),
            self.going("r", "Replay", StartReplay(self._feed)),
            self.going(keys.MORE, "Menu", ToMenu()),
            self.back("Final table"),
        ]
