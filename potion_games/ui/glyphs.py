"""The one table of glyphs: each character that screens may draw with, and what stands for it in ASCII.

All are one cell wide in Rich and in terminals, and none is an emoji.
"""

import unicodedata
from functools import lru_cache

_BY_STAND_IN = {
    "-": "─┄╌╴╶–—−▔",
    "=": "━═≡▬",
    "|": "│┆╎╵╷▏▕",
    "#": "┃║█▓■▣▉▊▋▆▇",
    "+": "┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝╞╡╤╧╟╢†✚✛✓",
    ".": "╭╮·░…⋅∙",
    "'": "╰╯‘’▀˙°",
    '"': "“”",
    "_": "▁▂▃▄▅",
    ":": "▒⋮¦",
    "(": "▐◖",
    ")": "▌◗",
    "/": "╱◢◤",
    "\\": "╲◣◥",
    "x": "╳×✕✗",
    "@": "●◉",
    "o": "○◌◎◦◯",
    "*": "★✦✶✷✸✹•◆♦",
    ",": "☆✧◇",
    "%": "◈◐◑",
    "[": "□▢",
    "^": "▲△▴↑",
    "v": "▼▽▾↓",
    ">": "►▸▹→›»",
    "<": "◄◂◃←‹«",
    "~": "≈∿",
    "&": "♣♠♥❖",
    "8": "∞",
    " ": "▖▗▘▝",
}
GLYPHS = {glyph: stand_in for stand_in, glyphs in _BY_STAND_IN.items() for glyph in glyphs}

FRAMES = {
    "round": "╭╮╰╯─│",
    "square": "┌┐└┘─│",
    "dashed": "╭╮╰╯╌╎",
    "heavy": "┏┓┗┛━┃",
    "double": "╔╗╚╝═║",
}
"""The four corners, the top and the side."""


@lru_cache(maxsize=1024)
def in_ascii(cell: str) -> str:
    """One ASCII character for one cell. The second half of a wide character is the empty string."""
    return GLYPHS.get(cell) or unicodedata.normalize("NFKD", cell).encode("ascii", "ignore").decode()[:1] or "?"
