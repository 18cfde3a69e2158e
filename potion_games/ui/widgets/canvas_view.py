"""Widgets that show a canvas."""

from collections.abc import Callable
from itertools import groupby

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import Look, style
from potion_games.ui.glyphs import in_ascii
from potion_games.ui.repaint import changes
from potion_games.ui.textual_private import write_to_terminal

MOST = (240, 70)
"""The largest canvas. A larger terminal gets a margin."""


class CanvasWidget(Widget):
    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.canvas = Canvas(0, 0)
        self.look = Look()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own version would apply its theme, and keep rows that have since been repainted."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in range(crop.y, crop.bottom)]

    def render_line(self, y: int) -> Strip:
        strip = Strip(segments(self.canvas, y, self.look) if y < self.canvas.height else [])
        return strip.adjust_cell_length(self.size.width, style(self.look, "", "paper"))


class CanvasView(CanvasWidget):
    """Art, drawn afresh at the widget's size. Its buttons can be clicked."""

    def __init__(self, draw: Callable[[Canvas], object], *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._draw = draw

    def show(self, look: Look) -> None:
        canvas = Canvas(*self.size, painted=look.painted, in_ascii=look.ascii)
        if self.size:
            self._draw(canvas)
        if look != self.look or not canvas.looks_like(self.canvas):
            self.refresh()
        self.canvas, self.look = canvas, look

    def on_resize(self) -> None:
        self.show(self.look)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1 and (press := self.canvas.button_at(event.x, event.y)):
            event.stop()
            press()


class TableView(CanvasWidget):
    """A canvas that fills the screen. Between Textual's whole paints it sends only the cells that changed."""

    def __init__(self) -> None:
        super().__init__()
        self._on_terminal = False
        """Whether the terminal shows `canvas`, with nothing over it."""

    def show(self, canvas: Canvas, look: Look) -> int:
        """Returns about how many bytes that sent."""
        old, alike = self.canvas, (self.canvas.rect, self.look) == (canvas.rect, look)
        self.canvas, self.look = canvas, look
        if self._on_terminal and alike and self.screen.is_active:
            if text := changes(old, canvas, look):
                write_to_terminal(self.app, text)
            return len(text.encode())
        if not (alike and canvas.looks_like(old)):
            self._on_terminal = False
            self.refresh()
        return 0

    def covered(self) -> None:
        self._on_terminal = False

    def render_lines(self, crop: Region) -> list[Strip]:
        if crop.size == self.size:
            self._on_terminal = self.screen.is_active
        return super().render_lines(crop)


def segments(canvas: Canvas, y: int, look: Look) -> list[Segment]:
    characters = map(in_ascii, canvas.characters[y]) if look.ascii else canvas.characters[y]
    runs = groupby(zip(characters, canvas.inks[y], canvas.grounds[y], strict=True), key=lambda cell: cell[1:])
    return [Segment("".join(cell[0] for cell in cells), style(look, *inks)) for inks, cells in runs]
