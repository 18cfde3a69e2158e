"""Shows a canvas in Textual, sending the terminal only what has changed.

A widget for each piece would be fifty times slower to repaint. One widget for the whole table would be as fast,
but Textual repaints a changed row from its widget's left edge, so the table is a few upright panes side by side.
"""

from itertools import groupby, pairwise

from rich.segment import Segment
from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import Look, style
from potion_games.ui.glyphs import in_ascii

PANES = 6
_SHOWS_ON_A_SPACE = ("chip", "underline", "reverse", "strike")

_Cells = tuple[list[str], list[str], list[str]]


class Pane(Widget):
    DEFAULT_CSS = "Pane { width: 1fr; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._look = Look()
        self._rows: list[_Cells] = []
        self._strips: dict[int, Strip] = {}

    def show(self, canvas: Canvas, start: int, end: int, look: Look) -> None:
        grids = zip(canvas.characters, canvas.inks, canvas.grounds, strict=True)
        rows = [(characters[start:end], inks[start:end], grounds[start:end]) for characters, inks, grounds in grids]
        before, self._rows = self._rows, rows
        if look != self._look or len(rows) != len(before):
            self._look, self._strips = look, {}
            self.refresh()
            return
        changed = []
        for y, (old, new) in enumerate(zip(before, rows, strict=True)):
            if old != new:
                self._strips.pop(y, None)
                changed.append(Region(0, y, _end_of_change(old, new), 1))
        if changed:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        return [self.render_line(y).crop(crop.x, crop.right) for y in range(crop.y, crop.bottom)]

    def render_line(self, y: int) -> Strip:
        if y not in self._strips or self._strips[y].cell_length != self.size.width:
            strip = Strip(_segments(self._rows[y], self._look) if y < len(self._rows) else [])
            self._strips[y] = strip.adjust_cell_length(self.size.width, style(self._look, "", "paper"))
        return self._strips[y]


class Panes(Widget):
    DEFAULT_CSS = "Panes { layout: horizontal; width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._panes = [Pane() for _ in range(PANES)]
        self._edges: list[int] = []

    def compose(self) -> ComposeResult:
        yield from self._panes

    def show(self, canvas: Canvas, look: Look) -> None:
        edges = [_clear_edge(canvas, canvas.width * index // PANES) for index in range(PANES + 1)]
        for pane, (start, end) in zip(self._panes, pairwise(edges), strict=True):
            if edges != self._edges and pane is not self._panes[-1]:
                pane.styles.width = end - start
            pane.show(canvas, start, end, look)
        self._edges = edges


def _clear_edge(canvas: Canvas, x: int) -> int:
    """The first column from `x` on that doesn't cut a wide character in two."""
    while x < canvas.width and not all(row[x] for row in canvas.characters):
        x += 1
    return x


def _end_of_change(old: _Cells, new: _Cells) -> int:
    end = len(new[0])
    if len(old[0]) == end:
        while end and all(before[end - 1] == after[end - 1] for before, after in zip(old, new, strict=True)):
            end -= 1
        end += end < len(new[0]) and not new[0][end]
    return end


def _segments(row: _Cells, look: Look) -> list[Segment]:
    characters, inks, grounds = row
    if look.ascii:
        characters = [
            character if " " <= character <= "~" and len(character) == 1 else in_ascii(character)
            for character in characters
        ]
    runs: list[tuple[str, str, str]] = []
    x = 0
    for (ink, ground), cells in groupby(zip(inks, grounds, strict=True)):
        start, x = x, x + sum(1 for _ in cells)
        text = "".join(characters[start:x])
        # Spaces join their neighbour, whatever their ink, which saves most of the colour codes.
        if runs and runs[-1][2] == ground and not any(word in ink + runs[-1][1] for word in _SHOWS_ON_A_SPACE):
            if text.isspace():
                ink = runs[-1][1]
            if ink == runs[-1][1] or runs[-1][0].isspace():
                text = runs.pop()[0] + text
        runs.append((text, ink, ground))
    return [Segment(text, style(look, ink, ground)) for text, ink, ground in runs]
