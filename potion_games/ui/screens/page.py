"""A page of text to scroll through."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.widgets import RichLog

from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Close
from potion_games.ui.screens.widget_screen import WidgetScreen
from potion_games.ui.text import Line, wrap
from potion_games.ui.widgets.words import rich_text


class Page(RichLog):
    sized = False
    """Until then it would put off what it is given to write."""

    def on_resize(self, event: events.Resize) -> None:
        self.sized = bool(event.size.width)
        if isinstance(self.screen, PageScreen):
            self.screen.call_later(self.screen.redraw)


class PageScreen(WidgetScreen):
    def __init__(self, context: AppContext, title: str, lines: Sequence[Line] = (), game: str = "") -> None:
        super().__init__(context, game)
        self.page = Page(min_width=0, auto_scroll=False, id="page", classes="frame")
        self.page.border_title = rich_text(title, self.look, "bold accent")
        self._lines = lines
        self._written_for = 0

    def body(self) -> ComposeResult:
        yield self.page

    def fill(self) -> None:
        width = self.page.size.width - 2
        if self.page.sized and width != self._written_for:
            place, self._written_for = self.page.scroll_y if self._written_for else 0, width
            self.page.clear()
            self.write(width)
            self.page.scroll_to(y=place, animate=False, immediate=True)

    def replace_lines(self, lines: Sequence[Line]) -> None:
        self._lines, self._written_for = lines, 0

    def write(self, width: int) -> None:
        self.write_lines(self._lines, width)

    def write_lines(self, lines: Sequence[Line], width: int) -> None:
        rows = (rich_text(row, self.look) for line in lines for row in wrap(line, width))
        self.page.write(Text("\n").join(rows), width=width)

    def actions(self) -> list[Action]:
        page = self.page
        return [
            self.back(),
            Action("down", "Down", page.action_scroll_down),
            Action("up", "Up", page.action_scroll_up),
            Action(keys.SPACE, "Page down", page.action_page_down),
            Action("pageup", "Page up", page.action_page_up),
            Action(keys.ENTER, "Back", lambda: self.go(Close(self)), in_footer=False),
        ]
