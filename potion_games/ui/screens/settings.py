"""The remembered settings."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical

from potion_games.core.errors import SaveError
from potion_games.table.settings import SETTINGS
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.colours import FILLS
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Restyle
from potion_games.ui.screens.widget_screen import WidgetScreen
from potion_games.ui.text import Line, fitted, joined
from potion_games.ui.widgets.choices import MARGIN, Choices
from potion_games.ui.widgets.words import Words, rich_text

_LABEL_CELLS = 24


class SettingsScreen(WidgetScreen):
    scenic = True

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.choices = Choices(self._rows)

    def body(self) -> ComposeResult:
        with Vertical(id="settings", classes="frame"):
            yield self.choices
            yield Words(id="help", classes="note")
            yield Words(id="sample", classes="centred")

    @property
    def _setting(self) -> str:
        return list(SETTINGS)[self.choices.index]

    def _rows(self, width: int) -> list[Line]:
        def values(name: str) -> Line:
            now, choices = self.context.settings[name], SETTINGS[name].choices
            return joined([[(_word(each), "bold accent chip" if each == now else "dim")] for each in choices], " ")

        return [[*fitted([(each.label, "bold")], _LABEL_CELLS), *values(name)] for name, each in SETTINGS.items()]

    def fill(self) -> None:
        self.query_one("#settings").border_title = rich_text("Settings", self.look, "bold accent")
        self.say("#help", SETTINGS[self._setting].help + self._limit(), ink="dim")
        self.say("#sample", joined([[("Sample ", "dim")], *([(" ◆ ", f"{name} chip")] for name in FILLS)], " "))

    def _limit(self) -> str:
        if self._setting != "theme" or self.context.colours == 256:
            return ""
        return " This terminal has 16 colours, so it always does." if self.context.colours else " NO_COLOR is set."

    def actions(self) -> list[Action]:
        return [
            Action(keys.ENTER, "Change", partial(self._step, 1)),
            Action("left", "Previous", partial(self._step, -1)),
            Action("right", "Next", partial(self._step, 1)),
            self.back(),
        ]

    def on_click(self, event: events.Click) -> None:
        """A click on one of a setting's values chooses it."""
        x = event.screen_x - self.choices.region.x - MARGIN - _LABEL_CELLS
        if event.widget is self.choices and x >= 0:
            for choice in SETTINGS[self._setting].choices:
                if (x := x - len(_word(choice)) - 1) < 0:
                    self.click_on(Action("", "", partial(self._set, choice)))
                    return
        if event.widget is self.choices:
            self.click_on(self.actions()[0])

    def clicked(self) -> None:
        """`on_click` knows where."""

    def _step(self, count: int) -> None:
        choices = SETTINGS[self._setting].choices
        self._set(choices[(choices.index(self.context.settings[self._setting]) + count) % len(choices)])

    def _set(self, choice: object) -> None:
        try:
            self.context.settings.change(**{self._setting: choice})
        except SaveError as error:
            self.message = f"This holds for now, but won't be remembered. {error}"
        self.go(Restyle())


def _word(choice: object) -> str:
    return f" {('on' if choice else 'off') if isinstance(choice, bool) else choice} "
