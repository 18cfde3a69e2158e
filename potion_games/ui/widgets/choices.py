"""A list of one-line rows, with a pointer that follows the arrows and the mouse."""

from collections.abc import Callable, Sequence

from rich.segment import Segment
from textual import events
from textual.strip import Strip
from textual.widgets import OptionList

from potion_games.ui.colours import Look
from potion_games.ui.glyphs import in_ascii
from potion_games.ui.text import Line, spans
from potion_games.ui.widgets.words import rich_text

MARGIN = 2


class Choices(OptionList):
    def __init__(
        self, rows: Callable[[int], Sequence[Line]], *, id: str | None = None, classes: str | None = None
    ) -> None:
        """`rows` lays the list out for a width."""
        super().__init__(id=id, classes=classes, markup=False)
        self._rows = rows
        self._shown: Sequence[Line] = ()
        self._look = Look()

    @property
    def index(self) -> int:
        return self.highlighted or 0

    def show(self, look: Look) -> None:
        rows = self._rows(max(0, self.size.width - 2 * MARGIN))
        texts = (rich_text([" " * MARGIN, *spans(row)], look) for row in rows)
        if look != self._look or len(rows) != len(self._shown):
            index = self.index
            self.set_options(texts)
            self.highlighted = index
        else:
            for place, (old, new, text) in enumerate(zip(self._shown, rows, texts, strict=True)):
                if old != new:
                    self.replace_option_prompt_at_index(place, text)
        self._shown, self._look = rows, look

    def on_resize(self) -> None:
        self.show(self._look)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (index := event.style.meta.get("option")) is not None:
            self.highlighted = index

    def render_line(self, y: int) -> Strip:
        """The chosen row has a shape as well as a shade."""
        strip = super().render_line(y)
        if self.scroll_offset.y + y != self.highlighted or not (self.has_focus or self.has_class("chosen")):
            return strip
        pointer = Segment(in_ascii("►") if self._look.ascii else "►", next(iter(strip)).style)
        return Strip([pointer, *strip.crop(1)], strip.cell_length)
