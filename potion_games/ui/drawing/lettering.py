"""Large letters, three rows high, drawn with lines."""

from potion_games.ui.canvas import Canvas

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


def draw_lettering(text: str, ink: str, canvas: Canvas) -> None:
    for index, row in enumerate(lettering(text, canvas.width)):
        canvas.line(canvas.rect.row(index), row, ink, "centre")
