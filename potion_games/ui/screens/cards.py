"""The card browser."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical

from potion_games.core.cards.model import CardSet, Entry
from potion_games.core.words import plural
from potion_games.table.catalogue import CATALOGUE
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.context import AppContext
from potion_games.ui.screens.widget_screen import WidgetScreen
from potion_games.ui.text import Line, fitted, wrap
from potion_games.ui.widgets.choices import Choices
from potion_games.ui.widgets.text_field import TextField
from potion_games.ui.widgets.words import Words, rich_text

_NAME_CELLS = 24


class CardsScreen(WidgetScreen):
    AUTO_FOCUS = "#card-list"

    def __init__(self, context: AppContext, game: str, cards: CardSet) -> None:
        super().__init__(context, game)
        house = cards.house_entries()
        entries = sorted(cards.entries(), key=lambda entry: entry not in house)
        self.entries = [replace(each, kind=f"house {each.kind}") if each in house else each for each in entries]
        self.message = "" if context.home.guest else cards.origin.notice
        self.search = TextField(id="search", placeholder="press / and type")
        self.choices = Choices(self._rows, id="card-list", classes="frame chosen")
        self._words = [" ".join((e.name, e.kind, e.facts, e.text, e.flavour)).casefold() for e in self.entries]

    def body(self) -> ComposeResult:
        with Vertical(id="cards"):
            yield Horizontal(Words(id="game"), self.search, id="search-line")
            yield Horizontal(self.choices, Container(Words(id="card", classes="accented"), id="card-side"))

    def found(self) -> list[Entry]:
        """The cards that have every word of the search somewhere on them."""
        wanted, pairs = self.search.value.casefold().split(), zip(self.entries, self._words, strict=True)
        return [entry for entry, words in pairs if all(word in words for word in wanted)]

    def _rows(self, width: int) -> list[Line]:
        def row(entry: Entry) -> Line:
            cells = len(entry.kind) + 1
            facts, *more = wrap(entry.facts, width - cells - _NAME_CELLS - 3, "dim")
            name = fitted(entry.name, _NAME_CELLS)
            front: Line = [*name, " ", *facts, (" …" * bool(more), "dim")] if self.roomy else entry.name
            return [*fitted(front, width - cells), *fitted([(entry.kind, "dim")], cells, "right")]

        return [row(entry) for entry in self.found()]

    def fill(self) -> None:
        look, found = self.look, self.found()
        self.say("#game", [(f"{CATALOGUE[self.game_id].title}   ", "bold accent"), "Search: "])
        self.choices.border_title = rich_text(f"{len(found)} of {plural(len(self.entries), 'design')}", look, "bold")
        if not found:
            card = self.say("#card", "No card has those words.", ink="dim")
            card.border_title = card.border_subtitle = None
            return
        entry = found[self.choices.index]
        parts = [(entry.facts, "bold"), (entry.text, ""), (entry.flavour, "italic dim")]
        card = self.say("#card", *[line for part in parts if part[0] for line in ([part], "")][:-1])
        card.border_title = rich_text(entry.name, look, "bold accent")
        card.border_subtitle = rich_text(f"{entry.kind}, {plural(entry.copies, 'copy', 'copies')}", look, "dim")

    def on_input_changed(self) -> None:
        self.redraw()

    def actions(self) -> list[Action]:
        cards = self.choices
        moving = [
            Action("pagedown", "Page down", cards.action_page_down),
            Action("pageup", "Page up", cards.action_page_up),
            Action("down", "", cards.action_cursor_down, in_footer=False),
            Action("up", "", cards.action_cursor_up, in_footer=False),
        ]
        if self.typing:
            done = Action(keys.ENTER, "Done", lambda: self.set_focus(cards))
            return [done, Action(keys.BACK, "Clear", self._clear), *moving]
        back = Action(keys.BACK, "Clear search", self._clear) if self.search.value else self.back()
        return [Action("/", "Search", lambda: self.set_focus(self.search)), back, *moving]

    def _clear(self) -> None:
        self.search.clear()
        self.set_focus(self.choices)
