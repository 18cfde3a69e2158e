"""Play together: open a table, join one by its name, or choose one from the list."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from potion_games.core.errors import SetupError
from potion_games.core.words import listed
from potion_games.rooms import news, requests
from potion_games.rooms.client import Client
from potion_games.table.catalogue import CATALOGUE
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.colours import ACCENTS
from potion_games.ui.context import AppContext
from potion_games.ui.drawing.lettering import draw_lettering
from potion_games.ui.navigation import Push
from potion_games.ui.screens.base import AppScreen
from potion_games.ui.screens.dialog import TextDialog
from potion_games.ui.screens.widget_screen import WidgetScreen
from potion_games.ui.text import Line, fitted
from potion_games.ui.widgets.canvas_view import CanvasView
from potion_games.ui.widgets.choices import Choices
from potion_games.ui.widgets.words import Words

Way = Callable[[AppScreen, str], None]


class TablesScreen(WidgetScreen):
    scenic = True

    def __init__(self, context: AppContext, client: Client, join: Way, open_: Way) -> None:
        super().__init__(context)
        self._client = client
        self._join = partial(join, self)
        self._open = partial(open_, self)
        self._tables: tuple[news.Listed, ...] = ()
        self.choices = Choices(self._rows, id="tables", classes="frame")
        self._look_again()

    def body(self) -> ComposeResult:
        with Vertical(id="together"):
            yield CanvasView(partial(draw_lettering, "Play together", ACCENTS[""]), classes="lettering")
            yield Words(id="blurb", classes="centred")
            yield self.choices
            yield Words(id="help", classes="note")

    def fill(self) -> None:
        self.say("#blurb", "One table, a terminal each, and your hand always in front of you.", ink="dim")
        self.say("#help", self._ways()[self.choices.index].preview, ink="dim")

    def _ways(self) -> list[Action]:
        return [
            Action("o", "Open a table", self._choose_game, preview="You get a command to send to your friends."),
            Action("j", "Join a table by name", self._ask_which, preview="Whoever opened it can tell you its name."),
            *map(self._way_to, self._tables),
        ]

    def _way_to(self, table: news.Listed) -> Action:
        label = "Go back" if table.yours else "Watch" if table.playing else "Join"
        return Action("", label, partial(self._try, self._join, table.table), preview=listed(table.players))

    def _rows(self, width: int) -> list[Line]:
        rows: list[Line] = [[(way.label, "bold")] for way in self._ways()[:2]]
        for table in self._tables:
            game = CATALOGUE[table.game]
            state = "playing" if table.playing else f"{len(table.players)} of {game.most} seats"
            name = fitted([table.table, (" (yours)" * table.yours, "accent")], max(0, width - 32))
            rows.append([*name, *fitted([(game.title, ACCENTS[game.id])], 18), *fitted([(state, "dim")], 14, "right")])
        return rows

    def actions(self) -> list[Action]:
        ways = self._ways()
        chosen = ways[self.choices.index]
        return [
            Action(keys.ENTER, chosen.label, chosen.run),
            *(replace(way, in_footer=False) for way in ways[:2]),
            Action("r", "Refresh", self._look_again),
            self.back(),
        ]

    def _look_again(self) -> None:
        try:
            self._tables = self._client.ask(requests.ListTables()).listing
        except SetupError as error:
            self.message = str(error)
        self.choices.highlighted = None

    def _try(self, way: Callable[[str], None], where: str) -> None:
        try:
            way(where)
        except SetupError as error:
            self.message = str(error)

    def _choose_game(self) -> None:
        games = enumerate(CATALOGUE.values(), 1)
        answers = [Action(str(key), game.title, partial(self._open, game.id), "", game.blurb) for key, game in games]
        self.ask("Which game?", answers)

    def _ask_which(self) -> None:
        self.go(
            Push(
                TextDialog(
                    self, "Join a table", "", self._join, "Type its name, or paste its command.", requests.MOST_ADDRESS
                )
            )
        )
