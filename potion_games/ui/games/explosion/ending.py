"""How a game of Potion Explosion ended: the move that decided it, the shelves of potions, and its best moments."""

from collections import Counter
from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.core.words import plural
from potion_games.engines.explosion.engine import ExplosionEngine
from potion_games.engines.explosion.events import (
    Completed,
    Exchanged,
    Helped,
    Picked,
    Repaid,
    Repeated,
    Scolded,
    SkillTokenWon,
    Stole,
)
from potion_games.engines.explosion.scoring import LITTLE_HELP, SKILL_TOKEN
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.canvas import Canvas
from potion_games.ui.fit import first_that_fits, in_rows
from potion_games.ui.games.explosion.showcase import draw_showcase
from potion_games.ui.games.explosion.stock import shelved
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.report.ending import Ending, Highlight
from potion_games.ui.text import Line, joined


class ExplosionEnding(Ending[ExplosionEngine, ExplosionView]):
    def winning_move(self) -> str:
        if len(self.result.winners) != 1:
            return ""
        (winner,), name = self.result.winners, self.names[self.result.winners[0]]
        if self.view.tied:
            return (
                f"{name}'s tie-break pick took {plural(len(self.view.players[winner].tiebreak), 'marble')}, the most."
            )
        match self._deciding(winner):
            case Completed(tile=tile) as done:
                deed = f"by completing {self.engine.box.tiles[tile].kind.label} for {plural(_worth(done), 'point')}"
            case SkillTokenWon(feat=feat):
                deed = f"with a Skill token for {feat}"
            case Exchanged():
                deed = "with a Reward from the Cauldron"
            case Repaid():
                deed = "by paying off a Little Help"
            case _:
                return ""
        return f"{name} passed {self._best_rival(winner)} {deed}."

    def _best_rival(self, winner: int) -> str:
        rival = max((seat for seat in range(len(self.names)) if seat != winner), key=self.result.scores.__getitem__)
        return f"{self.names[rival]}'s final {plural(self.result.scores[rival], 'point')}"

    def _deciding(self, winner: int) -> Event | None:
        """The gain since which the winner has had more points than any rival ended with."""
        score = self.result.scores[winner]
        best = max(points for seat, points in enumerate(self.result.scores) if seat != winner)
        for event in (event for entry in reversed(self.log) for event in reversed(entry.events)):
            if (event.seat if event.target is None else event.target) == winner:
                score -= _worth(event)
                if score <= best:
                    return event
        return None

    def draw_made(self, canvas: Canvas, rect: Rect, seat: int) -> None:
        box, tokens = self.engine.box, self.view.players[seat].skill_tokens
        stocks = shelved(box, self.view, seat)
        counts = [stock.full + stock.drunk for stock in stocks]
        stars: list[Line] = [[("★" * tokens + " Skill", "bold yellow")]] * bool(tokens)
        late = len(self.view.players[seat].feats) - tokens
        too_late: list[Line] = [[(f"{plural(late, 'feat')} too late", "dim")]] * bool(late)
        kinds: list[Line] = [
            [(f"{stock.kind.label}{f' ×{count}' * (count > 1)}", stock.ink)]
            for stock, count in zip(stocks, counts, strict=True)
        ]
        rows: Sequence[Line] = in_rows([*kinds, *stars, *too_late] or [[("No potions", "dim")]], rect.width)
        shelves, words = rect.rows(FILL, len(rows))
        if canvas.painted and draw_showcase(canvas, shelves, box, self.view, seat, emptied=False):
            canvas.fill(words, "wood0")
        elif len(rows) <= rect.height:
            words = rect.centred(rect.width, len(rows))
        else:
            total = plural(sum(counts), "potion")
            words, rows = rect, [first_that_fits([joined([total, *stars], ", "), total], rect.width)][: rect.height]
        for at, row in enumerate(rows):
            canvas.line(words.row(at), row, align="centre")

    def highlights(self) -> list[Highlight]:
        found = [self._longest_chain(), self._best_turn(), self._biggest_theft() or self._first_token()]
        return [each for each in found if each]

    def _name(self, event: Event) -> str:
        return self.names[event.seat or 0]

    def _longest_chain(self) -> Highlight | None:
        picks = [each for each in self.moments(Picked) if each[1].explosions]
        if not picks:
            return None
        at, pick = max(picks, key=lambda each: (each[1].explosions, len(each[1].marbles)))
        text = f"set off {plural(pick.explosions, 'explosion')} for {plural(len(pick.marbles), 'marble')}"
        return Highlight("Longest chain", f"{self._name(pick)} {text}.", at)

    def _best_turn(self) -> Highlight | None:
        """The replay shows the potion that crowned it."""
        points, last = Counter[tuple[int, int | None]](), {}
        for entry in self.log:
            for done in (event for event in entry.events if isinstance(event, Completed)):
                points[entry.round, done.seat] += _worth(done)
                last[entry.round, done.seat] = entry.at, done
        if not points:
            return None
        ((turn, most),) = points.most_common(1)
        at, done = last[turn]
        return Highlight("Best turn", f"{self._name(done)} brewed {plural(most, 'point')} in one turn.", at)

    def _biggest_theft(self) -> Highlight | None:
        at, theft = max(self.moments(Stole), key=lambda each: len(each[1].marbles), default=(0, None))
        if theft is None or theft.target is None or len(theft.marbles) < 2:
            return None
        text = f"{self._name(theft)} stole {len(theft.marbles)} marbles from {self.names[theft.target]}."
        return Highlight("Biggest theft", text, at)

    def _first_token(self) -> Highlight | None:
        for at, won in self.moments(SkillTokenWon):
            return Highlight("First Skill token", f"{self._name(won)} won it for {won.feat}.", at)
        return None


def _worth(event: Event) -> int:
    """What it did to its player's score."""
    match event:
        case Completed(points=points, scoldings=scoldings):
            return points - scoldings
        case SkillTokenWon():
            return SKILL_TOKEN
        case Helped() | Repeated(little_help=True):
            return LITTLE_HELP
        case Repaid():
            return -LITTLE_HELP
        case Exchanged():
            return 1
        case Scolded(burner=None, count=count):
            return -count
    return 0


ENDING = ExplosionEnding
