"""The title: a shelf of bottles beside the name."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.drawing.lettering import lettering
from potion_games.ui.geometry import Rect

_SMALL = (
    ("  ┌─┐  ", " ╭╯°╰╮ ", "╭╯≈≈≈╰╮", "╰─────╯"),
    (" ╭─╮ ", " │°│ ", " │≈│ ", " ╰─╯ "),
    (" ╭┬┬╮ ", "╭┴──┴╮", "│≈≈≈≈│", "╰────╯"),
    ("  ✦   ", " ╱▔▔╲ ", " ╲◆◆╱ ", "  ╲╱  "),
)
_LARGE = (
    (
        "    ° ·    ",
        "   ·  °    ",
        "   ┌───┐   ",
        "   │ ° │   ",
        " ╭─╯   ╰─╮ ",
        "╭╯≈≈≈≈≈≈≈╰╮",
        "│▓▓●▓▓▓●▓▓│",
        "╰╮▓▓▓●▓▓▓╭╯",
        " ╰───────╯ ",
    ),
    ("       ", "  ✦    ", " ╭───╮ ", " ╰┬─┬╯ ", "  │°│  ", " ╱≈≈≈╲ ", "╱▓▓▓▓▓╲", "│▓▓▓▓▓│", "╰─────╯"),
    (
        "    ♣    ",
        "  ♣ │ ♣  ",
        "   ╲│╱   ",
        " ╭──┴──╮ ",
        "╭┴─────┴╮",
        "│≈≈≈≈≈≈≈│",
        "│▓▓▓▓▓▓▓│",
        "│▓▓▓▓▓▓▓│",
        "╰───────╯",
    ),
    (
        "          ",
        "        ✦ ",
        " ✦        ",
        "  ▁▁▁▁▁▁  ",
        " ╱▒╲▒▒╱▒╲ ",
        " ╲▓▓▓▓▓▓╱ ",
        "  ╲▓▓▓▓╱  ",
        "   ╲▓▓╱   ",
        "    ╲╱    ",
    ),
)
_INKS = ("purple", "orange", "green", "yellow")
_CONTENTS = "≈▓▒◆♣✦°·"


def draw_title(canvas: Canvas) -> None:
    """Each game has its bottle, two on either side of the name."""
    rect, roomy = canvas.rect, canvas.height > len(_LARGE[0])
    bottles = _LARGE if roomy else _SMALL
    name = lettering("Potion Games", rect.width)
    left = rect.x + (rect.width - len(name[0])) // 2
    floor, gap = rect.y + len(bottles[0]), 4 if roomy else 1
    for index, row in enumerate(name):
        canvas.put(left, floor - (5 if roomy else 3) + index, row, "bold white")
    widths = [len(bottle[0]) + gap for bottle in bottles]
    right = left + len(name[0]) + gap + 1
    places = (left - widths[0] - widths[1] - 1, left - widths[1] - 1, right, right + widths[2])
    for bottle, x, ink in zip(bottles, places, _INKS, strict=True):
        for y, row in enumerate(bottle, rect.y):
            canvas.put(x, y, [(cell, "red" if cell == "●" else ink if cell in _CONTENTS else "dim") for cell in row])
    canvas.put(places[0] - 1, floor, "═" * (places[3] + widths[3] - gap - places[0] + 2), "brown")
    canvas.line(Rect(rect.x, floor, rect.width, 1), " four tabletop games, one keyboard ", "dim", "centre")
