"""The card browser."""

from functools import partial
from pathlib import Path

from potion_games.core.cards.model import CardSet, Entry
from potion_games.core.errors import CardError
from potion_games.core.words import plural
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.setup import card_set
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.screen import Screen
from potion_games.ui.screens.reader import Reader
from potion_games.ui.stage import Stage
from potion_games.ui.text import Line, wrap
from potion_games.ui.widgets.field import Field
from potion_games.ui.widgets.shelf import Shelf

_PAGE = 15


class CardsScreen(Screen):
    def __init__(self, stage: Stage, game_id: str, cards: CardSet) -> None:
        super().__init__(stage)
        self.game_id = game_id
        self.entries = cards.entries()
        self.search = Field()
        self.searching = False
        self._list = Shelf(self.cursor, "card")
        self._words = [" ".join((e.name, e.kind, e.facts, e.text, e.flavour)).casefold() for e in self.entries]

    def found(self) -> list[int]:
        """The cards that have every word of the search somewhere on them."""
        wanted = self.search.text.casefold().split()
        return [index for index, words in enumerate(self._words) if all(word in words for word in wanted)]

    def draw(self, canvas: Canvas) -> None:
        top, body = Rect(0, 0, canvas.width, canvas.height - 1).centred(140, canvas.height).rows(1, FILL)
        left, right = body.columns(body.width * (12 if canvas.roomy else 9) // 20, FILL)
        found = self.found()
        typed = self.search.shown(40) if self.searching else [(self.search.text or "press / and type", "dim")]
        canvas.line(top.inset(1, 0), [(f"{CATALOGUE[self.game_id].title}   ", "bold accent"), "Search: ", *typed])
        canvas.button(top, self._begin_search)
        inside = canvas.box(left, f"{len(found)} of {plural(len(self.entries), 'design')}")
        for index, row in self._list.lay_out(canvas, inside, [("card", each) for each in found], (inside.width, 1)):
            entry = self.entries[found[index]]
            name, kind = row.inset(2, 0).columns(FILL, 12)
            end = canvas.line(name, entry.name)
            if canvas.roomy:
                canvas.put(max(end, name.x + 20) + 1, row.y, entry.facts, "dim", name.right - max(end, name.x + 20) - 2)
            canvas.line(kind, entry.kind, "dim", "right")
        self._list.draw_more(canvas, left.row(-1).inset(1, 0))
        if not found:
            canvas.line(inside.inset(2, 0), "No card has those words.", "dim")
        elif self.cursor.key in canvas.spots:
            self._draw_card(canvas, right.inset(2, 0), self.entries[self.cursor.key[1]])

    @staticmethod
    def _draw_card(canvas: Canvas, room: Rect, entry: Entry) -> None:
        width = min(room.width, 56)
        parts: list[Line] = [[(entry.facts, "bold")], entry.text, [(entry.flavour, "italic dim")]]
        shown = [part for part, text in zip(parts, (entry.facts, entry.text, entry.flavour), strict=True) if text]
        lines = [line for part in shown for line in (part, "")]
        frame = room.centred(width, max(12, 4 + sum(len(wrap(line, width - 6)) for line in lines)))
        inside = canvas.box(frame, [(entry.name, "bold accent")], "accent")
        canvas.paragraphs(inside.inset(2, 1), lines)
        canvas.line(
            frame.row(-1).inset(1, 0), f" {entry.kind}, {plural(entry.copies, 'copy', 'copies')} ", "dim", "right"
        )

    def actions(self) -> list[Action]:
        paging = [
            Action(key, label, partial(self.cursor.along, self._canvas.spots, "card", rows))
            for key, label, rows in (("pagedown", "Page down", _PAGE), ("pageup", "Page up", -_PAGE))
        ]
        if self.searching:
            return [Action(keys.ENTER, "Done", self._end_search), Action(keys.BACK, "Clear", self._clear), *paging]
        back = Action(keys.BACK, "Clear search", self._clear) if self.search.text else self.back()
        return [Action("/", "Search", self._begin_search), back, *paging]

    @property
    def typing(self) -> Field | None:
        return self.search if self.searching else None

    def _begin_search(self) -> None:
        self.searching = True

    def _end_search(self) -> None:
        self.searching = False

    def _clear(self) -> None:
        self.search, self.searching = Field(), False


def browse(over: Screen, game: str) -> None:
    """Open the browser, first asking which set if the user has some of their own."""

    def show(source: Path | None) -> None:
        try:
            over.stage.push(CardsScreen(over.stage, game, card_set(CATALOGUE[game], source)))
        except CardError as error:
            show_problems(over.stage, error)

    if sets := over.stage.home.card_sets(game):
        own = [Action("", path.name, partial(show, path)) for path in sets]
        over.ask("Which set?", [Action("", "Built in", partial(show, None)), *own])
    else:
        show(None)


def show_problems(stage: Stage, error: CardError) -> None:
    lines = [line for problem in str(error).splitlines() for line in (problem, "")]
    stage.push(Reader(stage, "These cards can't be used", lambda width: lines))
