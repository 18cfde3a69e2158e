"""The end of a game: the brew that won it, each player's shelf of potions, and the moments worth seeing again."""

from functools import lru_cache

from potion_games.core.events import Event
from potion_games.core.words import plural
from potion_games.engines.valley import events as happened
from potion_games.engines.valley.engine import Valley
from potion_games.engines.valley.pieces import Brewed
from potion_games.engines.valley.view import ValleyView
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.valley import art
from potion_games.ui.games.valley.furniture import draw_shelf
from potion_games.ui.games.valley.landscape import valley
from potion_games.ui.games.valley.pictures import BOTTLES, liquid, potion_bottle
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture
from potion_games.ui.report.ending import Ending, Highlight
from potion_games.ui.report.reporter import only
from potion_games.ui.text import Line, joined, width_of, wrap

_LEAST_VIEW = 4


class ValleyEnding(Ending[Valley, ValleyView]):
    def winning_move(self) -> str:
        brews = [event for _, event in self.moments(happened.Finished) if event.target in self.result.winners]
        if not brews or brews[-1].score < self.engine.box.target:
            return ""
        last = brews[-1]
        name, potion = self.names[last.target or 0], self._potion(last.potion)
        return f"{name} finished {potion} for {plural(last.points, 'point')}, making {last.score}."

    def highlights(self) -> list[Highlight]:
        return [*self._best_brew(), *self._worst_sabotage(), *self._biggest_harvest(), *self._first_brew()][:3]

    def _best_brew(self) -> list[Highlight]:
        if not (brews := self.moments(happened.Finished)):
            return []
        at, best = max(brews, key=lambda each: each[1].points)
        text = f"{self.names[best.target or 0]} brewed {self._potion(best.potion)} for {plural(best.points, 'point')}."
        return [Highlight("Best brew", text, at)]

    def _first_brew(self) -> list[Highlight]:
        """For a peaceful game. It isn't told twice if it was also the best."""
        brews = self.moments(happened.Finished)
        if not brews or brews[0] == max(brews, key=lambda each: each[1].points):
            return []
        at, first = brews[0]
        return [
            Highlight("First brew", f"{self.names[first.target or 0]} led off with {self._potion(first.potion)}.", at)
        ]

    def _worst_sabotage(self) -> list[Highlight]:
        attacks = [
            (*harm, event.seat, entry.at)
            for entry in self.log
            for event in entry.events
            if event.seat is not None and event.target not in (None, event.seat) and (harm := self._harm(event))
        ]
        if not attacks:
            return []
        _, deed, seat, at = max(attacks, key=lambda attack: attack[0])
        return [Highlight("Worst sabotage", f"{self.names[seat]} {deed}.", at)]

    def _harm(self, event: Event) -> tuple[int, str] | None:
        """About how many points an attack cost, with a card or a turn at two, and the words for it."""
        victim, box = self.names[event.target or 0], self.engine.box
        match event:
            case happened.DestroyedPotion(potion=potion):
                return box.potions[potion].quality, f"destroyed {victim}'s {self._potion(potion)}"
            case happened.Delayed(potion=potion, counters=turns):
                return 2 * turns, f"delayed {victim}'s {self._potion(potion)} by {plural(turns, 'turn')}"
            case happened.Repriced(potion=potion, before=before, after=after) if after < before:
                return before - after, f"took {plural(before - after, 'point')} off {victim}'s {self._potion(potion)}"
            case happened.Stole(count=count) if count:
                return 2 * count, f"stole {plural(count, 'card')} from {victim}"
            case happened.DestroyedCard(card=int(card)) | happened.DestroyedEquip(card=card):
                return 2, f"destroyed {victim}'s {box.items[card].name}"
        return None

    def _biggest_harvest(self) -> list[Highlight]:
        harvests = [(brews, entry.at) for entry in self.log if (brews := only(happened.Finished, entry.events))[1:]]
        if not harvests:
            return []
        brews, at = max(harvests, key=lambda each: sum(brew.points for brew in each[0]))
        points = plural(sum(brew.points for brew in brews), "point")
        text = f"{self.names[brews[0].target or 0]} finished {len(brews)} potions at once, for {points}."
        return [Highlight("Biggest harvest", text, at)]

    def draw_made(self, canvas: Canvas, rect: Rect, seat: int) -> None:
        """Bottles on a shelf, each over its points, with their names and the valley as the room allows."""
        potions = self.view.players[seat].inventory
        if not (rect.width and rect.height):
            return
        share = rect.width // max(1, len(potions))
        cards = (self.engine.box.potions[each.potion] for each in potions)
        families = [card.name.removesuffix(f" {card.level}") for card in cards]  # the bottle's shape gives the level
        names = [wrap(family, share - 1) for family in families]
        longest = max((width_of(word) for family in families for word in family.split()), default=0)
        name_rows = max(map(len, names), default=0) if longest < share else 0
        # The smallest bottles may touch.
        sizes = [
            size
            for size, (wide, tall) in enumerate(BOTTLES)
            if wide <= min(rect.width, share + (not size)) and tall < rect.height
        ]
        if not sizes:
            self._draw_words(canvas, rect, potions)
            return
        size = max((size for size in sizes if BOTTLES[size][1] + name_rows < rect.height), default=sizes[-1])
        size *= canvas.painted
        wide, tall = BOTTLES[size]
        name_rows *= tall + name_rows < rect.height
        shelf = rect.row(-1 - name_rows)
        if canvas.painted:
            canvas.fill(rect, "wood0")
            if canvas.roomy and (view := shelf.y - rect.y - tall) >= _LEAST_VIEW:
                paint(canvas, _view(rect.width, 2 * view - 2, won=seat in self.result.winners), rect.x, rect.y)
                draw_shelf(canvas, rect.row(view - 1))
            draw_shelf(canvas, shelf)
        else:
            canvas.fill(shelf, "paper", "─", "line")
        for index, brewed in enumerate(potions):
            place = Rect(rect.x + rect.width % len(potions) // 2 + index * share, shelf.y - tall, share, tall)
            self._draw_bottle(
                canvas,
                place._replace(x=max(rect.x, min(place.x + (share - wide) // 2, rect.right - wide)), width=wide),
                brewed.potion,
                size,
            )
            canvas.line(place._replace(y=shelf.y), f" {brewed.points} ", "bold yellow", "centre")
            for down, row in enumerate(names[index][:name_rows], 1):
                canvas.line(place._replace(y=shelf.y + down), row, "dim", "centre")
        if not potions:
            canvas.line(shelf, " No potions ", "dim", "centre")

    def _draw_bottle(self, canvas: Canvas, rect: Rect, potion: int, size: int) -> None:
        box = self.engine.box
        if canvas.painted:
            paint(canvas, potion_bottle(box, potion, size), rect.x, rect.y)
        else:
            art.draw_bottle(canvas, rect._replace(y=rect.y + 1), box.potions[potion].level, 1, liquid(box, potion))

    def _draw_words(self, canvas: Canvas, rect: Rect, potions: tuple[Brewed, ...]) -> None:
        """Each potion's points on a chip of its colour, with its name if all have a row."""
        chips: list[Line] = [[(f" {each.points} ", f"{liquid(self.engine.box, each.potion)} chip")] for each in potions]
        lines: list[Line] = [
            joined([chip, self._potion(each.potion)], " ") for chip, each in zip(chips, potions, strict=True)
        ]
        if len(lines) > rect.height or any(width_of(line) > rect.width for line in lines):
            lines = [joined(chips, " ")]
        canvas.paragraphs(rect, lines or [[("No potions", "dim")]])

    def _potion(self, potion: int) -> str:
        return self.engine.box.potions[potion].name


@lru_cache(maxsize=8)
def _view(width: int, height: int, *, won: bool) -> Picture:
    """The sun has yet to set on a winner."""
    picture = valley(width, height, height * 3 // 4)
    return picture if won else picture.shaded(-2)


ENDING = ValleyEnding
