"""All that each player has, with every card's text in full, a page a player."""

from collections.abc import Sequence
from functools import partial

from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.colours import SEATS
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import ShowPlayers
from potion_games.ui.screens.page import PageScreen
from potion_games.ui.text import Line, joined
from potion_games.ui.widgets.words import rich_text


class PlayersScreen(PageScreen):
    def __init__(self, context: AppContext, request: ShowPlayers) -> None:
        super().__init__(context, "", game=request.game)
        self._names: Sequence[str] = request.names
        self._pages = request.pages
        self._turn_to(request.first)

    def _turn_to(self, seat: int) -> None:
        self.seat = seat % len(self._names)
        tabs: list[Line] = [
            [(f" {name} ", f"bold {SEATS[each]} chip") if each == self.seat else (name[:7], SEATS[each])]
            for each, name in enumerate(self._names)
        ]
        self.page.border_title = rich_text(joined(tabs, " "), self.look)
        self.replace_lines(self._pages[self.seat])

    def actions(self) -> list[Action]:
        back, *scrolling = super().actions()
        return [
            back,
            Action("left", "Previous player", partial(self._turn_to, self.seat - 1)),
            Action("right", "Next player", partial(self._turn_to, self.seat + 1)),
            *scrolling,
            Action(keys.WHOLE, "Close", back.run, in_footer=False),
        ]
