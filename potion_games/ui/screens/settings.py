"""The remembered settings."""

from functools import partial

from potion_games.core.errors import SaveError
from potion_games.table.settings import SETTINGS
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import FILLS
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.screen import Screen
from potion_games.ui.text import Span, joined


class SettingsScreen(Screen):
    def draw(self, canvas: Canvas) -> None:
        frame = Rect(0, 0, canvas.width, canvas.height - 1).centred(76, 2 * len(SETTINGS) + 8)
        rows, note, sample = canvas.box(frame, [("Settings", "bold accent")]).inset(1, 1).rows(FILL, 3, 1)
        for index, (name, setting) in enumerate(SETTINGS.items()):
            row = rows.row(2 * index)
            label, values = row.inset(2, 0).columns(24, FILL)
            canvas.line(label, setting.label, "bold")
            x = values.x
            for choice in setting.choices:
                end = canvas.put(x, row.y, [self._choice(name, choice)])
                canvas.button(Rect(x, row.y, end - x, 1), partial(self._set, name, choice))
                x = end + 1
            canvas.spot(("setting", name), row, mark="sides")
            if self.cursor.key == ("setting", name):
                canvas.paragraphs(note.inset(2, 0), [setting.help + self._limit(name)], "dim")
        swatches = [[(" ◆ ", f"{name} chip")] for name in FILLS]
        canvas.line(sample, joined([[("Sample ", "dim")], *swatches], " "), align="centre")

    def _choice(self, name: str, choice: object) -> Span:
        word = {True: "on", False: "off"}[choice] if isinstance(choice, bool) else str(choice)
        return (f" {word} ", "bold accent chip") if self.stage.settings[name] == choice else (f" {word} ", "dim")

    def _limit(self, name: str) -> str:
        if name != "theme" or self.stage.colours == 256:
            return ""
        return " This terminal has 16 colours, so it always does." if self.stage.colours else " NO_COLOR is set."

    def actions(self) -> list[Action]:
        return [
            Action(keys.ENTER, "Change", partial(self._change, 1)),
            Action("left", "Previous", partial(self._change, -1)),
            Action("right", "Next", partial(self._change, 1)),
            self.back(),
        ]

    def _change(self, step: int) -> None:
        name = self.cursor.key[1]
        choices = SETTINGS[name].choices
        self._set(name, choices[(choices.index(self.stage.settings[name]) + step) % len(choices)])

    def _set(self, name: str, choice: object) -> None:
        try:
            self.stage.settings.change(**{name: choice})
        except SaveError as error:
            self.message = f"This holds for now, but won't be remembered. {error}"
