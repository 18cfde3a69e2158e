"""How a game of Gemslingers ended: the winning stash, everyone's strongbox, and the best duels and steals."""

from potion_games.core.words import listed, plural
from potion_games.engines.gemslingers.engine import Gemslingers
from potion_games.engines.gemslingers.events import Activated, HeldUp, Rustled, Stashed
from potion_games.engines.gemslingers.view import GemView
from potion_games.ui.canvas import Canvas
from potion_games.ui.fit import first_that_fits
from potion_games.ui.games.gemslingers.art import LARGE_CUTS
from potion_games.ui.games.gemslingers.badlands import trophy
from potion_games.ui.games.gemslingers.seats import MOST_PIPS
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.report.ending import Ending, Highlight
from potion_games.ui.text import Line


class GemEnding(Ending[Gemslingers, GemView]):
    def winning_move(self) -> str:
        last = {event.seat: event for _, event in self.moments(Stashed) if event.total >= event.goal}
        fills = [last[seat] for seat in self.result.winners if seat in last]
        deeds = [
            f"{self._name(each.seat)} filled the stash with {self.engine.box.count(each.gem, each.count)}"
            for each in fills
        ]
        return f"{listed(deeds)}." if deeds else ""

    def draw_made(self, canvas: Canvas, rect: Rect, seat: int) -> None:
        if rect.width < 1 or rect.height < 1:
            return
        gem, stashed, goal = self.view.affinities[seat], self.view.stashes[seat], self.view.goals[seat]
        hue, plain_cut = self.engine.cards.gems[gem].colour.value, LARGE_CUTS[gem % len(LARGE_CUTS)]
        picture, row = rect.rows(FILL, 1)
        if canvas.painted and picture.height > 1:
            scene = trophy(gem, hue, stashed, goal, picture.width, picture.height, seat in self.result.winners)
            paint(canvas, scene, picture.x, picture.y)
        elif picture.height >= len(plain_cut) and picture.width >= len(plain_cut[0]):
            picture, row = rect.centred(rect.width, len(plain_cut) + 1).rows(FILL, 1)
            canvas.art(picture.centred(len(plain_cut[0]), 1).x, picture.y, plain_cut, hue)
        pips: Line = [("●" * stashed, hue), ("○" * (goal - stashed) + " ", "faint")] if goal <= MOST_PIPS else ""
        gems = (self.engine.box.count(gem, stashed), f"bold {hue}")
        canvas.line(row, first_that_fits([[*pips, gems], [gems], pips], row.width), align="centre")

    def highlights(self) -> list[Highlight]:
        return [each for each in (self._longest_duel(), self._biggest_steal(), self._biggest_stash()) if each]

    def _longest_duel(self) -> Highlight | None:
        duels: list[list[tuple[int, Activated]]] = []
        for at, cast in self.moments(Activated):
            if cast.answers is None or not duels:
                duels.append([])
            duels[-1].append((at, cast))
        if len(duel := max(reversed(duels), key=len, default=[])) < 2:
            return None
        (_, first), (at, last), negates = duel[0], duel[-1], len(duel) - 1
        spell = f"{self._name(first.seat)}'s {self.engine.box.spells[first.spell].name}"
        deed = f"cast the last of {negates} Negates over" if negates > 1 else "Negated"
        text = f"{self._name(last.seat)} {deed} {spell}."
        return Highlight("Longest duel", text, at)

    def _biggest_steal(self) -> Highlight | None:
        """An affinity gem, the thief's or the victim's, is worth more than any handful."""
        steals: list[tuple[int, int, str]] = []
        for at, held_up in self.moments(HeldUp):
            what = f"{plural(held_up.count, 'gem')} from {self._name(held_up.target)}'s hand"
            steals += [(held_up.count, at, f"{self._name(held_up.seat)} took {what}.")] * (held_up.count > 0)
        handful = max((count for count, _, _ in steals), default=1)
        for at, rustled in self.moments(Rustled):
            prized = rustled.gem in (self.view.affinities[rustled.seat or 0], self.view.affinities[rustled.target or 0])
            what = f"{self._name(rustled.target)}'s {self.engine.box.names[rustled.gem]}"
            steals.append((handful + 1 if prized else 1, at, f"{self._name(rustled.seat)} rustled {what}."))
        if not steals:
            return None
        _, at, text = max(steals)
        return Highlight("Biggest steal", text, at)

    def _biggest_stash(self) -> Highlight | None:
        hauls = [(at, event) for at, event in self.moments(Stashed) if event.count > 1]
        if not hauls:
            return None
        at, best = max(hauls, key=lambda haul: haul[1].count)
        text = f"{self._name(best.seat)} stashed {self.engine.box.count(best.gem, best.count)} at once."
        return Highlight("Richest turn", text, at)

    def _name(self, seat: int | None) -> str:
        return self.names[seat or 0]


ENDING = GemEnding
