"""The one Textual widget. It shows a whole canvas, whenever Textual paints the whole screen."""

from itertools import groupby

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import Look, style
from potion_games.ui.glyphs import in_ascii


class Sheet(Widget):
    DEFAULT_CSS = "Sheet { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self.look = Look()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own version would apply its theme, and keep rows that have since been repainted."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in range(crop.y, crop.bottom)]

    def render_line(self, y: int) -> Strip:
        strip = Strip(segments(self.canvas, y, self.look) if y < self.canvas.height else [])
        return strip.adjust_cell_length(self.size.width, style(self.look, "", "paper"))


def segments(canvas: Canvas, y: int, look: Look) -> list[Segment]:
    characters = map(in_ascii, canvas.characters[y]) if look.ascii else canvas.characters[y]
    runs = groupby(zip(characters, canvas.inks[y], canvas.grounds[y], strict=True), key=lambda cell: cell[1:])
    return [Segment("".join(cell[0] for cell in cells), style(look, *inks)) for inks, cells in runs]
