"""A question, over the screen that asks it."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical

from potion_games.core.errors import SetupError
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing, on_key
from potion_games.ui.fit import rows_for
from potion_games.ui.navigation import Ask, Close
from potion_games.ui.screens.base import AppScreen
from potion_games.ui.screens.widget_screen import WidgetScreen
from potion_games.ui.text import Line, fitted, width_of, wrap
from potion_games.ui.widgets.choices import Choices
from potion_games.ui.widgets.text_field import MOST_CHARACTERS, TextField
from potion_games.ui.widgets.words import Words, rich_text

_WIDTHS = (28, 68)
_MOST_PREVIEW_ROWS = 4
_KEY_CELLS = 6


class Dialog(WidgetScreen):
    """A frame in the middle of the screen. Esc, or a click outside it, closes it."""

    def __init__(self, owner: AppScreen, title: str) -> None:
        super().__init__(owner.context, owner.game_id)
        self.owner = owner
        self.hides_table = False
        self.heading = title
        self.add_class("dialog")

    def frame(self, width: int) -> Vertical:
        frame = Vertical(id="dialog", classes="accented")
        frame.styles.width = width + 4
        frame.border_title = rich_text(self.heading, self.look, "bold")
        return frame

    def cancel(self) -> None:
        self.go(Close(self))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.widget is self and event.button == 1:
            self.cancel()


class ChoiceDialog(Dialog):
    def __init__(self, owner: AppScreen, ask: Ask) -> None:
        super().__init__(owner, ask.title)
        self.hides_table = ask.stops_timer
        self.answers: Sequence[Action] = ask.answers or [Action("", "OK", nothing)]
        self._ask = ask
        self.choices = Choices(self._rows, classes="chosen")
        needs = [
            *map(width_of, (ask.title, *ask.text, *self._previews)),
            *(width_of(a.label) + 10 for a in self.answers),
        ]
        self._width = min(_WIDTHS[1], max(_WIDTHS[0], *needs))

    @property
    def chosen(self) -> Action:
        return self.answers[self.choices.index]

    @property
    def _previews(self) -> list[Line]:
        return [[(each.why_not, "warn")] if each.why_not else each.preview for each in self.answers]

    def body(self) -> ComposeResult:
        with self.frame(self._width):
            yield Words(id="question")
            yield self.choices
            yield Words(id="preview")

    def on_mount(self) -> None:
        self.choices.show(self.look)
        allowed = next((index for index, each in enumerate(self.answers) if not each.why_not), 0)
        self.choices.highlighted = allowed if self._ask.default is None else self._ask.default

    def fill(self) -> None:
        """The preview keeps one height, so that the list stands still."""
        previews, text = self._previews, self._ask.text
        rows = min(_MOST_PREVIEW_ROWS, max(len(wrap(each, self._width)) if each else 0 for each in previews))
        above = rows_for(text, self._width) + bool(text)
        self.say("#question", *text).display = bool(text)
        preview = self.say("#preview", previews[self.choices.index], ink="dim")
        preview.display, preview.styles.height = bool(rows), rows + 1
        self.choices.styles.max_height = max(2, self.app.size.height - 4 - above - rows - bool(rows))

    def catch_up(self) -> None:
        if self._ask.lasts and not self._ask.lasts():
            self.go(Close(self))

    def _rows(self, width: int) -> list[Line]:
        return [
            [
                *fitted([(each.label, "faint" if each.why_not else "")], width - _KEY_CELLS),
                *fitted(
                    [("" if each.key == keys.ENTER else keys.name(each.key), "faint" if each.why_not else "accent")],
                    _KEY_CELLS,
                    "right",
                ),
            ]
            for each in self.answers
        ]

    def actions(self) -> list[Action]:
        steps = {"left": -1, "right": 1, **keys.AREAS}
        leaving = [each for each in self.owner.offered() if each.key == keys.QUIT]
        return [
            Action(keys.HELP, "Help", self.owner.show_help),
            Action(keys.ENTER, "Choose", partial(self.choose, self.chosen), self.chosen.why_not),
            Action(keys.BACK, "Back", self.cancel),
            *leaving,
            *(Action(key, "", partial(self._step, count), in_footer=False) for key, count in steps.items()),
        ]

    def press(self, key: str) -> bool:
        if key != keys.ENTER and (answer := on_key(self.answers, key)):
            self.choices.highlighted = self.answers.index(answer)
            self.choose(answer)
            return True
        return super().press(key)

    def do(self, action: Action) -> None:
        """The preview already says why an answer isn't allowed."""
        if not action.why_not:
            super().do(action)

    def choose(self, answer: Action) -> None:
        if not answer.why_not:
            self.go(Close(self))
            self.owner.do(answer)

    def cancel(self) -> None:
        super().cancel()
        if self._ask.cancel:
            self.owner.do(self._ask.cancel)

    def _step(self, count: int) -> None:
        self.choices.highlighted = (self.choices.index + count) % len(self.answers)


class TextDialog(Dialog):
    def __init__(
        self,
        owner: AppScreen,
        title: str,
        text: str,
        take: Callable[[str], None],
        help: str = "",
        most: int = MOST_CHARACTERS,
    ) -> None:
        """If `take` raises `SetupError`, that is shown and the typing is kept."""
        super().__init__(owner, title)
        self.field = TextField(text, most=most)
        self._take = take
        self._help = help

    def body(self) -> ComposeResult:
        with self.frame(48):
            yield Words(id="question")
            yield self.field

    def fill(self) -> None:
        self.say("#question", self._help, ink="dim")

    def actions(self) -> list[Action]:
        return [Action(keys.ENTER, "Done", self._done), Action(keys.BACK, "Cancel", self.cancel)]

    def _done(self) -> None:
        try:
            self._take(self.field.value.strip())
        except SetupError as error:
            self.message = str(error)
        else:
            self.go(Close(self))
