"""The results: how the game was won, what each player made, its highlights, and the evening so far."""

from dataclasses import replace
from functools import partial

from potion_games.table.evening import evening_tally
from potion_games.table.seat import Feed
from potion_games.ui import keys
from potion_games.ui.action import Action, on_key
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS, Look
from potion_games.ui.context import AppContext
from potion_games.ui.drawing.chart import draw_race
from potion_games.ui.drawing.finish import draw_made, draw_score_sheet, finish
from potion_games.ui.drawing.victory import draw_victory, verdict
from potion_games.ui.fit import evened, rows_for
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.navigation import Rematch, StartReplay, ToMenu
from potion_games.ui.report.ending import Highlight, ending_of
from potion_games.ui.screens.base import AppScreen
from potion_games.ui.screens.canvas_screen import CanvasScreen
from potion_games.ui.text import Line, Span, joined, width_of, wrap

_TALLY_CELLS = 34
_RACE_FROM = 160
"""From this width, the race is drawn beside the highlights."""
_MOST_STARS = 6
_REPLAY = "► replay"


class ResultsScreen(CanvasScreen):
    def __init__(self, context: AppContext, feed: Feed, game: AppScreen) -> None:
        super().__init__(context, feed.game.id)
        self._log = on_key(game.offered(), keys.LOG)
        self._feed = feed
        self._last = feed.update
        self._ending = ending_of(feed)
        self._highlights = self._ending.highlights()
        self._tallies = evening_tally(context.home, self._ending.names, context.shared_games)
        self._sheet = False
        """Whether the score sheet is on show, in place of what the players made."""

    @property
    def look(self) -> Look:
        return replace(super().look, table=True)

    def actions(self) -> list[Action]:
        return [
            self.going(keys.ENTER, "Rematch", Rematch(self._feed)),
            self.going("r", "Replay", StartReplay(self._feed)),
            Action("tab", "Players" if self._sheet else "Scores", self._turn_over),
            self.going(keys.MORE, "Menu", ToMenu()),
            self.back("Final table"),
            *filter(None, [self._log]),
            *(
                Action(str(key), f"Replay: {each.title}", partial(self._replay, each), in_footer=False)
                for key, each in enumerate(self._highlights, 1)
            ),
        ]

    def _turn_over(self) -> None:
        self._sheet = not self._sheet

    def _replay(self, highlight: Highlight) -> None:
        self.go(StartReplay(self._feed, highlight))

    def draw(self, canvas: Canvas) -> None:
        ending, width = self._ending, min(canvas.width - 2, 150)
        story: list[Line] = [[(ending.result.reason, "dim")]]
        if move := ending.winning_move():
            story.insert(0, [(move, "bold")])
        told = rows_for(story, width)
        head_rows = (9 if canvas.height >= 44 else 6) if canvas.roomy else 4 if canvas.painted else 3
        head, words, body, _ = canvas.rect.rows(head_rows, told + canvas.roomy, FILL, 1)
        draw_victory(canvas, head, *verdict(ending.names, ending.result.winners))
        canvas.paragraphs(
            words.centred(width, told), [row for line in story for row in evened(line, width)], align="centre"
        )
        if self._sheet:
            sheet, race = body.centred(132, body.height).rows(len(ending.names) + 3, FILL)
            draw_score_sheet(canvas, sheet, ending)
            self._draw_race(canvas, race)
        else:
            used = (self._draw_boxes if canvas.roomy else self._draw_lines)(canvas, body)
            draw_made(canvas, body._replace(height=body.height - used), ending)

    def _draw_lines(self, canvas: Canvas, body: Rect) -> int:
        """The highlights and the tally at the foot of a small screen. Returns how many rows they took."""
        width, tally = body.width - 2, []
        if scores := [[self._player(seat), (f" {self._tallies[seat].won.total()}", "")] for seat in self._tallied()]:
            tally = wrap(joined([[("Wins tonight", "bold accent")], *scores]), width)[:2]
        foot = body._replace(y=body.bottom - len(self._highlights) - len(tally)).inset(1, 0)
        for index, highlight in enumerate(self._highlights):
            line = [*self._heading(index), (f"  {highlight.text}", "")]
            if width_of(line) > width:
                del line[1]
            if canvas.line(foot.row(index), line) + len(_REPLAY) < foot.right:
                canvas.line(foot.row(index), _REPLAY, "dim", "right")
            canvas.button(foot.row(index), partial(self._replay, highlight))
        for index, row in enumerate(tally, len(self._highlights)):
            canvas.line(foot.row(index), row)
        return body.bottom - foot.y

    def _draw_boxes(self, canvas: Canvas, body: Rect) -> int:
        """The same with more room, and the race wherever there is a place for it."""
        tallied, height = self._tallied(), max(8, len(self._ending.names) + 2, body.height // 3)
        foot = Rect(body.x, body.bottom - height, body.width, height)
        if tallied:
            foot, tally = foot.columns(FILL, _TALLY_CELLS)
            self._draw_tally(canvas, canvas.box(tally, [("Wins tonight", "bold accent")]).inset(1, 0), tallied)
        if not self._highlights:
            self._draw_race(canvas, foot)
            return height
        if canvas.width >= _RACE_FROM:
            foot, race = foot.columns(FILL, FILL)
            self._draw_race(canvas, race)
        inside = canvas.box(foot, [("Highlights", "bold accent")], note="a key or a click replays one").inset(1, 0)
        step = min(3, inside.height // len(self._highlights))
        for index, highlight in enumerate(self._highlights):
            place = Rect(inside.x, inside.y + index * step, inside.width, step)
            round_ = next(entry.round for entry in self._ending.log if entry.at == highlight.at)
            canvas.line(place, [*self._heading(index), (f"  round {round_}" * bool(round_), "dim")])
            canvas.paragraphs(Rect(place.x + 4, place.y + 1, place.width - 4, step - 1), [highlight.text])
            canvas.button(place, partial(self._replay, highlight))
        return height

    def _draw_tally(self, canvas: Canvas, rect: Rect, seats: list[int]) -> None:
        for index, seat in enumerate(seats):
            won, played = self._tallies[seat].won.total(), self._tallies[seat].played.total()
            name, stars, count = rect.row(index).columns(FILL, _MOST_STARS, 8, gap=1)
            canvas.line(name, [self._player(seat)])
            canvas.line(stars, "★" * min(won, _MOST_STARS), "yellow")
            canvas.line(count, [(str(won), "bold"), (f" of {played}", "dim")], align="right")

    def _draw_race(self, canvas: Canvas, rect: Rect) -> None:
        if rect.height >= 5:
            inside = canvas.box(rect, [(f"The race: {self._feed.engine.score_name}, round by round", "dim")])
            draw_race(canvas, inside, [*self._last.race, self._last.standings], self._ending.names)

    def _tallied(self) -> list[int]:
        """Most wins first. It is empty if none of them has finished a game tonight."""
        seats = sorted(finish(self._ending), key=lambda seat: -self._tallies[seat].won.total())
        return seats if any(each.played for each in self._tallies) else []

    def _heading(self, index: int) -> list[Span]:
        return [(f" {index + 1} ", "bold accent chip"), (f" {self._highlights[index].title}", "bold accent")]

    def _player(self, seat: int) -> Span:
        return self._ending.names[seat], SEATS[seat]
