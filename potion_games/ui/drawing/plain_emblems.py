"""Each game's bottle in plain glyphs, for a terminal that can't be painted."""

from potion_games.table.catalogue import GAMES
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import ACCENTS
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
_CONTENTS = "≈▓▒◆♣✦°·"


def draw_plain_emblem(canvas: Canvas, rect: Rect, game: str) -> None:
    bottle = (_LARGE if rect.height >= len(_LARGE[0]) else _SMALL)[GAMES.index(game)]
    place, inks = rect.centred(len(bottle[0]), len(bottle)), {"●": "red", **dict.fromkeys(_CONTENTS, ACCENTS[game])}
    for y, row in enumerate(bottle, place.y):
        canvas.put(place.x, y, [(cell, inks.get(cell, "dim")) for cell in row])
