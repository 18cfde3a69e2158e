"""Inked lines as Rich text, and the widget that shows some."""

from collections.abc import Sequence
from functools import lru_cache

from rich.style import Style
from rich.text import Text
from textual.widgets import Static

from potion_games.ui.colours import Look, style
from potion_games.ui.text import Line, cells, spans


def rich_text(line: Line, look: Look, ink: str = "") -> Text:
    """The only way by which a name or a card's text reaches a widget: as `Text`, with no control characters."""
    return Text.assemble(*(("".join(cells(text)), text_style(look, own)) for text, own in spans(line, ink)), end="")


@lru_cache(maxsize=1024)
def text_style(look: Look, ink: str) -> Style:
    """The ground is the widget's, unless the ink brings its own."""
    drawn = style(look, ink, "paper")
    return drawn if "chip" in ink else drawn.without_color + Style(color=drawn.color)


class Words(Static):
    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes, markup=False)
        self._shown: object = None

    def show(self, lines: Sequence[Line], look: Look, ink: str = "") -> None:
        if self._shown != (lines, look, ink):
            self._shown = (lines, look, ink)
            self.update(Text("\n").join(rich_text(line, look, ink) for line in lines))
