"""The terminal's window, apart from what is drawn in it."""

from typing import Any

from textual.app import App

from potion_games.core.terminals import TITLE_OFF, TITLE_ON
from potion_games.ui.textual_private import write_to_terminal


class Window:
    def __init__(self, app: App[Any]) -> None:
        self.bell = app.bell
        self.calling = False
        self._app = app

    def call_to_turn(self, calling: bool) -> None:
        """Say in the title that it is this player's turn, or stop saying so."""
        if calling != self.calling:
            self.calling = calling
            write_to_terminal(self._app, TITLE_ON if calling else TITLE_OFF)
