"""The end of a game: who won, how the scores add up, and how the race went."""

from functools import partial

from potion_games.core.state import Result
from potion_games.core.words import listed
from potion_games.table.match import Match
from potion_games.table.sitting import rematch
from potion_games.ui import keys, opening
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.screen import Screen
from potion_games.ui.stage import Stage
from potion_games.ui.text import width_of
from potion_games.ui.widgets.chart import draw_race
from potion_games.ui.widgets.lettering import lettering

_SPARKS = ((3, 0, "✦"), (8, 2, "·"), (6, 1, "★"), (12, 0, "°"), (15, 2, "✦"), (19, 1, "·"))


class ResultsScreen(Screen):
    def __init__(self, stage: Stage, match: Match, result: Result) -> None:
        super().__init__(stage)
        self.game_id = match.game.id
        self.match = match
        self.result = result

    def draw(self, canvas: Canvas) -> None:
        page = Rect(0, 0, canvas.width, canvas.height - 1).centred(132, 44).inset(0, canvas.roomy)
        seats = len(self.result.scores)
        top, reason, scores, race = page.rows(3, 2 + canvas.roomy, seats + 3, FILL)
        self._draw_winners(canvas, top)
        canvas.paragraphs(reason.inset(2, 0), [self.result.reason], "dim", "centre")
        self._draw_scores(canvas, canvas.box(scores, [(self.match.game.title, "bold accent")]).inset(1, 0))
        standings = [*self.match.race, self.match.engine.standings(self.match.state)]
        title = f"The race: {self.match.engine.score_name}, round by round"
        draw_race(canvas, canvas.box(race, [(title, "dim")]).inset(1, 0), standings, self.match.state.names)

    def _draw_winners(self, canvas: Canvas, rect: Rect) -> None:
        winners = self.result.winners
        names = listed(self.match.state.names[seat] for seat in winners)
        tied = len(winners) == len(self.result.scores)
        rows = lettering("A tie" if tied else f"{names} {'win' if winners[1:] else 'wins'}", rect.width - 4)
        half = max(map(width_of, rows)) // 2
        for index, (away, down, spark) in enumerate(_SPARKS):
            for side in (-1, 1):
                canvas.put(rect.x + rect.width // 2 + side * (half + away), rect.y + down, spark, SEATS[index])
        for index, row in enumerate(rows):
            canvas.line(rect.row(index), row, f"bold {'accent' if winners[1:] else SEATS[winners[0]]}", "centre")

    def _draw_scores(self, canvas: Canvas, rect: Rect) -> None:
        result = self.result
        total = self.match.engine.score_name
        columns = [*result.breakdown, (total[:1].upper() + total[1:], result.scores)]
        widths = [max(4, width_of(label)) + 2 + 2 * canvas.roomy for label, _ in columns]
        while sum(widths) > rect.width - 15:
            widths[widths.index(max(widths))] -= 1
        names, *places = rect.columns(FILL, *widths)
        for (label, _), place in zip(columns, places, strict=True):
            canvas.line(place._replace(x=place.x + 1, width=place.width - 1), label, "dim", "right")
        order = sorted(range(len(result.scores)), key=lambda seat: (seat not in result.winners, -result.scores[seat]))
        for row, seat in enumerate(order, 1):
            won = seat in result.winners
            bot = self.match.players[seat].bot
            name = (self.match.state.names[seat], f"bold {SEATS[seat]}")
            level = f" ({bot} bot)" if bot and names.width >= 28 else ""
            canvas.line(names.row(row), [("★ " if won else "  ", "yellow"), name, (level, "dim")])
            for (_, figures), place in zip(columns, places, strict=True):
                canvas.line(place.row(row), str(figures[seat]), "bold" if place is places[-1] else "", "right")

    def actions(self) -> list[Action]:
        return [
            Action(keys.ENTER, "Rematch", self._rematch),
            Action("r", "Replay", partial(opening.replay, self.stage, self.match)),
            Action(keys.MORE, "Menu", self.stage.to_menu),
            self.back("Final table"),
        ]

    def _rematch(self) -> None:
        opening.start_game(self.stage, rematch(self.match))
