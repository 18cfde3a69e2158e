"""Enter alone starts a sensible game; everything else here is optional."""

from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.coordinate import Coordinate

from potion_games.core.cards.model import CardSet
from potion_games.core.errors import CardError, SetupError
from potion_games.table.draft import Draft
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import ACCENTS, SEATS
from potion_games.ui.context import AppContext
from potion_games.ui.drawing.lettering import draw_lettering
from potion_games.ui.navigation import Learn, Push, Start, card_problems
from potion_games.ui.screens.dialog import TextDialog
from potion_games.ui.screens.setup.rows import Row, option_rows
from potion_games.ui.screens.widget_screen import WidgetScreen
from potion_games.ui.text import Line, fitted, width_of
from potion_games.ui.widgets.canvas_view import CanvasView
from potion_games.ui.widgets.choices import Choices
from potion_games.ui.widgets.sheet import Sheet
from potion_games.ui.widgets.tile import Tile
from potion_games.ui.widgets.words import Words, rich_text

_WHO = (None, "easy", "normal", "hard", "random")
_EXPLANATIONS = {
    "start": "Enter starts with these players and options. The arrows and Tab reach the rest.",
    "name": "Enter types a name. The names are remembered for next time.",
    "who": "Enter goes through human and the bots: easy, normal, hard and random.",
    "add": "Type a friend's name, or leave it empty for a bot.",
}


class SetupScreen(WidgetScreen):
    scenic = True

    def __init__(self, context: AppContext, draft: Draft) -> None:
        super().__init__(context, draft.game.id)
        self.draft = draft
        self.start = Tile(self.draw_start, id="start", classes="framed accented")
        self.players = Sheet(id="players", cursor="cell")
        self.options = Choices(self._option_lines, id="options", classes="frame")
        self._cards: CardSet | None = None
        """The set whose warnings have been mentioned."""

    def body(self) -> ComposeResult:
        with Vertical(id="setup"):
            yield CanvasView(partial(draw_lettering, self.draft.game.title, ACCENTS[self.game_id]), classes="lettering")
            yield Words(id="blurb", classes="centred")
            yield Horizontal(Vertical(self.start, self.players, id="seats"), self.options)
            yield Words(id="help", classes="note")

    @property
    def rows(self) -> list[Row]:
        return option_rows(self, self.draft)

    @property
    def place(self) -> str:
        """What the cursor is on: `option`, or one of the keys of the explanations."""
        if self.focused is self.players:
            row, column = self.players.cursor_coordinate
            return "add" if row >= self.seated else "who" if column else "name"
        return "option" if self.focused is self.options else "start"

    def fill(self) -> None:
        game, look = self.draft.game, self.look
        if self._cards is not self.draft.cards and not self.context.home.guest:
            self._cards = self.draft.cards
            self.message = self._cards.origin.notice or self.message
        self.players.show([("", 10)], self.seats(), look)
        self.players.border_title = rich_text("Players", look, "bold")
        self.players.border_subtitle = rich_text(f"{game.fewest} to {game.most}", look, "dim")
        self.options.border_title = rich_text("Options", look, "bold")
        self.heading()
        self.say("#help", self.explanation(), ink="dim")

    def heading(self) -> None:
        self.say("#blurb", self.draft.game.blurb, ink="dim")

    def explanation(self) -> str:
        return _EXPLANATIONS.get(self.place) or self.rows[self.options.index].help

    def draw_start(self, canvas: Canvas) -> None:
        canvas.line(canvas.rect, "Start the game", "bold", "centre")

    @property
    def seated(self) -> int:
        return len(self.draft.players)

    def seats(self) -> list[list[Line]]:
        seats: list[list[Line]] = [
            [
                [(f"{seat + 1} ", "dim"), (each.name, f"bold {SEATS[seat]}")],
                [(f"{each.bot} bot", "dim")] if each.bot else "human",
            ]
            for seat, each in enumerate(self.draft.players[: self.seated])
        ]
        return [*seats, [[("+ Add a player", "accent")], ""]] if self.seated < self.draft.game.most else seats

    def _option_lines(self, width: int) -> list[Line]:
        return [
            [
                f"{row.label} ",
                *fitted(
                    [(row.value, "bold accent" if row.changed else "dim")], width - width_of(row.label) - 1, "right"
                ),
            ]
            for row in self.rows
        ]

    # The mouse

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.widget in (self.players, self.options):
            self.set_focus(event.widget)

    def on_data_table_cell_highlighted(self) -> None:
        self.redraw()

    def on_data_table_cell_selected(self) -> None:
        self.clicked()

    # The keys

    def actions(self) -> list[Action]:
        game, seat = self.draft.game, self.players.cursor_row
        full = f"{game.title} seats {game.most} at most." if self.seated >= game.most else ""
        remove = Action("x", "Remove", partial(self.remove_seat, seat), self.why_not_remove())
        here = {
            "start": [Action(keys.ENTER, "Start", self.begin)],
            "name": [Action(keys.ENTER, "Rename", partial(self.type_name, seat)), remove],
            "who": [Action(keys.ENTER, "Human or bot", partial(self.change_who, seat)), remove],
            "add": [Action(keys.ENTER, "Add", self.add, full)],
        }.get(self.place) or self._row_actions(self.rows[self.options.index])
        start = Action("s", "Start", self.begin, in_footer=self.place != "start")
        rest = [Action("a", "Add player", self.add, full), self.back(), self.going("l", "Learn", Learn(game.id))]
        return [here[0], start, *here[1:], *rest, *self._crossings()]

    def _row_actions(self, row: Row) -> list[Action]:
        actions = [Action(keys.ENTER, "Change", row.open)] if row.open else []
        if row.step:
            actions += [Action(keys.ENTER, "Change", partial(row.step, 1))]
            actions += [
                Action("left", "Previous", partial(row.step, -1)),
                Action("right", "Next", partial(row.step, 1)),
            ]
        return [*actions, Action("tab", "Players", partial(self.set_focus, self.start))]

    def _crossings(self) -> list[Action]:
        """The arrows that lead from the edge of one part of the form to the next."""
        place, top = self.place, self.players.cursor_row == 0
        ways = (
            ("down", self.players, place == "start"),
            ("up", self.start, top and self.focused is self.players),
            ("right", self.options, place in ("start", "who", "add")),
            ("tab", self.options, place != "option"),
            ("left", self.start, place == "option"),
        )
        return [Action(key, "", partial(self.set_focus, to), in_footer=False) for key, to, open_ in ways if open_]

    def why_not_remove(self) -> str:
        game = self.draft.game
        return f"{game.title} needs {game.fewest} players." if self.seated == game.fewest else ""

    def remove_seat(self, seat: int) -> None:
        self.draft.remove_seat(seat)

    def begin(self) -> None:
        try:
            setup = self.draft.settled()
        except SetupError as error:
            self.message = str(error)
        except CardError as error:
            self.go(card_problems(error))
        else:
            self.context.settings.remember_table(self.game_id, self.draft.players)
            self.go(Start(setup, self.draft.open_hands))

    def add(self) -> None:
        self.draft.add_seat()
        seat = len(self.draft.players) - 1
        self.fill()
        self.set_focus(self.players)
        self.players.cursor_coordinate = Coordinate(seat, 0)
        self.go(
            Push(TextDialog(self, f"Player {seat + 1}", "", partial(self.draft.rename, seat), _EXPLANATIONS["add"]))
        )

    def change_who(self, seat: int) -> None:
        player = self.draft.players[seat]
        self.draft.players[seat] = replace(player, bot=_WHO[(_WHO.index(player.bot) + 1) % len(_WHO)])

    def type_name(self, seat: int) -> None:
        name, why = self.draft.players[seat].name, "Type over the name, or use the arrows to edit it."
        self.go(Push(TextDialog(self, f"Player {seat + 1}", name, partial(self.draft.rename, seat), why)))
