"""The notice that stands in for everything while the terminal is too small."""

from textual.app import ComposeResult

from potion_games.ui.screens.base import AppScreen
from potion_games.ui.widgets.words import Words

LEAST = (80, 24)


class TooSmallScreen(AppScreen):
    def compose(self) -> ComposeResult:
        yield Words(classes="centred")

    def redraw(self) -> None:
        width, height = self.app.size
        lines = [f"Potion Games needs {LEAST[0]}x{LEAST[1]}.", f"This terminal is {width}x{height}."]
        self.query_one(Words).show([*lines, "Enlarge it to carry on, or quit with q.", self.message], self.look)

    def show_help(self) -> None:
        """There is no room for it."""
