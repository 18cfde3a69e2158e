"""Help: the keys that work on the screen beneath, and then its page of the manual."""

import re
from collections.abc import Sequence

from rich.markdown import Markdown
from rich.theme import Theme

from potion_games.table import manual
from potion_games.table.catalogue import CATALOGUE
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Close
from potion_games.ui.screens.page import PageScreen
from potion_games.ui.text import Line, Span, fitted, width_of
from potion_games.ui.widgets.words import text_style

_HEADING = "bold underline accent"
_MARKDOWN_INKS = {
    "h1": "bold accent chip",
    "h2": _HEADING,
    "h3": "bold accent",
    "code": "accent",
    "item.bullet": "accent",
    "item.number": "accent",
    "table.border": "line",
    "table.header": "bold",
}
_MOVING = (("Arrows", "Move the cursor"), ("Tab", "Next area"))
_KEY_COLUMN = 24
_LINK = re.compile(r"!?\[([^]]*)\]\([^)]*\)")
_SECTION = re.compile(r"^(?=## )", re.MULTILINE)


class HelpScreen(PageScreen):
    def __init__(self, context: AppContext, game_id: str, offered: Sequence[Action]) -> None:
        game = CATALOGUE.get(game_id)
        super().__init__(context, f"Help: {game.title}" if game else "Help", game=game_id)
        self._keys = [(keys.name(each.key), each.label) for each in offered if each.key and each.label]
        text = manual.rules(game) + _common_keys() if game else manual.page("README")
        text += f"\n#{manual.page('together')}" if context.line else ""
        self._text = _LINK.sub(r"\1", text)  # links show their words, and lead nowhere
        self._sections: list[int] = []

    def write(self, width: int) -> None:
        self.write_lines(self._keys_now(width), width)
        theme = Theme({f"markdown.{part}": text_style(self.look, ink) for part, ink in _MARKDOWN_INKS.items()})
        self._sections = []
        with self.app.console.use_theme(theme):
            for section in _SECTION.split(self._text):
                self.write_lines([" "], width)
                self._sections.append(len(self.page.lines))
                self.page.write(Markdown(section, code_theme="ansi_dark"), width=width)

    def _keys_now(self, width: int) -> list[Line]:
        way_back = self.context.way_back
        lines: list[Line] = [["To come back to your games: ", (way_back, "bold accent")], ""] if way_back else []
        rows: list[list[Span]] = [[]]
        for key, label in (*self._keys, *_MOVING):
            cell = [(key.rjust(6), "bold accent"), (f" {label}", "")]
            columns = min(width, -(-width_of(cell) // _KEY_COLUMN) * _KEY_COLUMN)
            if width_of(rows[-1]) + columns > width:
                rows.append([])
            rows[-1] += fitted(cell, columns)
        return [*lines, [("Keys now", _HEADING)], *rows]

    def actions(self) -> list[Action]:
        back, *scrolling = super().actions()
        return [
            self.going(keys.HELP, "Close", Close(self)),
            back,
            Action("tab", "Next section", self._skip),
            *scrolling,
        ]

    def _skip(self) -> None:
        top, last = self.page.scroll_y, self.page.max_scroll_y
        self.page.scroll_to(y=next((row for row in self._sections if top < row and top < last), 0), animate=False)


def _common_keys() -> str:
    rows = "".join(f"| `{key}` | {meaning} |\n" for key, meaning in keys.COMMON.items())
    return f"\n## Keys in every game\n\n| key | what it does |\n|---|---|\n{rows}"
