"""Large letters: painted where they can be, and otherwise three rows high and drawn with lines, or a banner."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.drawing.painted_letters import painted_letters
from potion_games.ui.fit import first_that_fits
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint_centred
from potion_games.ui.text import width_of

_BANNER_EDGES = 8
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_ROWS = (
    "╭─╮,┌─╮,╭─╴,┌─╮,┌─╴,┌─╴,╭─╴,╷ ╷,╷,  ╷,╷╭ ,╷  ,╭┬╮,╭╮╷,╭─╮,┌─╮,╭─╮,┌─╮,╭─╮,╶┬╴,╷ ╷,╷ ╷,╷ ╷,╲ ╱,╷ ╷,╶─╮,"
    "╭─╮,╶┐ ,╭─╮,╭─╮,╷ ╷,┌─╴,╭─╴,╶─┐,╭─╮,╭─╮",
    "├─┤,├─┤,│  ,│ │,├╴ ,├╴ ,│╶╮,├─┤,│,  │,├┴╮,│  ,│││,│││,│ │,├─╯,│╮│,├┬╯,╰─╮, │ ,│ │,│╭╯,│╷│, ╳ ,╰┬╯,╭─╯,"
    "│ │, │ ,╭─╯, ─┤,╰─┤,╰─╮,├─╮,  │,├─┤,╰─┤",
    "╵ ╵,└─╯,╰─╴,└─╯,└─╴,╵  ,╰─╯,╵ ╵,╵,╰─╯,╵ ╵,└─╴,╵ ╵,╵╰╯,╰─╯,╵  ,╰┴╯,╵╰╴,╰─╯, ╵ ,╰─╯,╰╯ ,╰┴╯,╱ ╲, ╵ ,╰─╴,"
    "╰─╯,╶┴╴,└─╴,╰─╯,  ╵,╰─╯,╰─╯,  ╵,╰─╯,╶─╯",
)
_FONT = dict(zip(_LETTERS, zip(*(row.split(",") for row in _ROWS), strict=True), strict=True)) | {" ": (" ",) * 3}


def lettering(text: str, width: int) -> list[str]:
    """Three rows. Text that is too long, or has letters that the font lacks, is spaced out on the middle one."""
    if all(letter in _FONT for letter in text.upper()):
        rows = [" ".join(_FONT[letter][row] for letter in text.upper()) for row in range(3)]
        if len(rows[0]) <= width:
            return rows
    return ["", f"◆  {text}  ◆", ""]


def draw_lettering(text: str, hue: str, canvas: Canvas, rect: Rect | None = None) -> None:
    """In the middle of a rectangle, or of the canvas."""
    rect = rect or canvas.rect
    if canvas.painted and (picture := painted_letters(text, hue, rect.width, 2 * rect.height)):
        paint_centred(canvas, picture, rect)
        return
    if canvas.in_ascii:  # the stand-ins of the lines make no letters
        words = first_that_fits([" ".join(text.upper())], rect.width - _BANNER_EDGES) or text
        banner = rect.centred(width_of(words) + _BANNER_EDGES, 3)
        canvas.line(canvas.box(banner, ink=hue, frame="heavy"), words, f"bold {hue}", "centre")
        return
    for index, row in enumerate(lettering(text, rect.width)):
        canvas.line(rect.centred(rect.width, 3).row(index), row, f"bold {hue}", "centre")
