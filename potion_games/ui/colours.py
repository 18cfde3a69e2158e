"""The one table of colours. Screens name an ink, such as "bold red" or "dim on panel", and a theme supplies it.

An ink is a colour's name, any of `bold`, `italic`, `underline`, `strike` and `reverse`, and `on` a ground.
"red chip" is lettering on a red ground, and "red fill" draws shapes in the colour of that ground.
On a painted canvas, a colour or a ground may also be one of the paints, as in "bold wood5 on wood1".
"""

from dataclasses import dataclass
from functools import lru_cache

from rich.color import Color
from rich.style import Style

from potion_games.ui.paints import PAINTS

THEMES = ("dark", "light", "contrast", "terminal")
"""The columns of the tables below. The first three are indexes into the 256 colours. `mono` has no colour at all."""

_Row = tuple[int | str, int | str, int | str, str]

# fmt: off
INKS: dict[str, _Row] = {
    "text":   (253, 235, 231, "default"),
    "dim":    (247, 241, 252, "default"),
    "faint":  (242, 246, 248, "bright_black"),
    "line":   (240, 249, 250, "bright_black"),
    "red":    (203, 160, 210, "bright_red"),
    "orange": (215, 166, 215, "yellow"),
    "yellow": (221, 136, 226, "yellow"),
    "green":  (114,  28,  83, "green"),
    "teal":   ( 79,  30,  50, "cyan"),
    "cyan":   (117,  31, 123, "cyan"),
    "blue":   ( 75,  26, 111, "bright_blue"),
    "purple": (141,  91, 183, "magenta"),
    "pink":   (211, 162, 218, "bright_magenta"),
    "brown":  (173,  94, 180, "red"),
    "white":  (231, 240, 231, "default"),
    "black":  (246,  16, 250, "bright_black"),
}
# The ground of a chip, and the lettering on it.
FILLS: dict[str, tuple[_Row, _Row]] = {
    "red":    ((160, 160, 160, "red"),          (231, 231, 231, "bright_white")),
    "orange": ((214, 214, 214, "yellow"),       ( 16,  16,  16, "black")),
    "yellow": ((220, 220, 226, "bright_yellow"), ( 16,  16,  16, "black")),
    "green":  (( 71,  71,  83, "green"),        ( 16,  16,  16, "black")),
    "teal":   (( 43,  43,  50, "cyan"),         ( 16,  16,  16, "black")),
    "cyan":   ((117, 117, 123, "bright_cyan"),  ( 16,  16,  16, "black")),
    "blue":   (( 26,  26,  27, "blue"),         (231, 231, 231, "bright_white")),
    "purple": (( 98,  98,  93, "magenta"),      (231, 231, 231, "bright_white")),
    "pink":   ((211, 211, 218, "bright_magenta"), ( 16,  16,  16, "black")),
    "brown":  ((130, 130, 130, "red"),          (231, 231, 231, "bright_white")),
    "white":  ((255, 252, 231, "white"),        ( 16,  16,  16, "black")),
    "black":  ((240, 235, 240, "bright_black"), (231, 231, 231, "bright_white")),
}
GROUNDS: dict[str, _Row] = {
    "paper":  (234, 231,  16, "default"),
    "panel":  (236, 255,  16, "default"),
    "raised": (238, 253, 238, "default"),
}
# In true colour each game's table has grounds of its own: paper, panel and raised, in the dark and the light theme.
PLACES = {
    "explosion":   {"dark": ("#191526", "#262038", "#3a3254"), "light": ("#fbf8ff", "#eee8f8", "#ddd3ef")},
    "slingers":    {"dark": ("#201716", "#302220", "#493430"), "light": ("#fffaf4", "#f8ebdd", "#eed9c3")},
    "valley":      {"dark": ("#131c17", "#1e2b23", "#304337"), "light": ("#f9fdf5", "#e9f3e1", "#d4e5c9")},
    "gemslingers": {"dark": ("#1f171d", "#2f222a", "#493540"), "light": ("#fffbf1", "#f7edd7", "#ebdbb9")},
}
# fmt: on

MEANINGS = {"good": "green", "bad": "red", "warn": "orange", "hint": "teal", "cursor": "white"}
ACCENTS = {"": "purple", "explosion": "purple", "slingers": "orange", "valley": "green", "gemslingers": "yellow"}
"""The colour that the ink `accent` stands for, in each game and outside them."""
SEATS = ("cyan", "pink", "green", "orange", "purple", "yellow", "teal", "brown")

_ATTRIBUTES = frozenset({"bold", "italic", "underline", "strike", "reverse"})


@dataclass(frozen=True, slots=True)
class Look:
    theme: str = "dark"
    ascii: bool = False
    game: str = ""
    true_colour: bool = False
    table: bool = False
    """It is for a game's table, and not for the screens round it."""

    @property
    def painted(self) -> bool:
        return self.theme in ("dark", "light") and not self.ascii


@lru_cache(maxsize=8192)
def style(look: Look, ink: str, ground: str) -> Style:
    words = ink.split()
    plain = Style.parse(" ".join(word for word in words if word in _ATTRIBUTES))
    names = [word for word in words if word not in _ATTRIBUTES and word not in ("chip", "fill")]
    name, ground = (_hue(look, word) for word in (names[-1] if names else "text", ground))
    if "chip" in words:
        fore, back = _chip(name)
    else:
        fore = FILLS[name][0] if "fill" in words and name in FILLS else INKS.get(name) or _ground(look, name)
        back = _ground(look, ground)
    if look.theme in ("mono", "terminal"):
        # These have no shades, and don't know the colour of the ground, so they lean on attributes.
        if "chip" in words and (look.theme == "mono" or name not in FILLS):
            return plain + Style(reverse=True)
        if name in ("faint", "line"):
            return plain + Style(dim=True)
        if look.theme == "mono":
            return plain
        if fore[-1] == "black":  # many terminals show bold black as grey
            plain += Style(bold=False)
    on_paint = look.painted and ground in PAINTS and name in INKS and "chip" not in words
    column = THEMES.index(_theme_of(ground) if on_paint else look.theme)
    return plain + Style(color=_colour(fore[column]), bgcolor=_colour(back[column]))


def _theme_of(paint: str) -> str:
    """Paints are the same in every theme, so words on one take the inks that can be read there."""
    red, green, blue = bytes.fromhex(PAINTS[paint][0][1:])
    return "light" if 0.3 * red + 0.6 * green + 0.1 * blue > 140 else "dark"


def _hue(look: Look, name: str) -> str:
    return ACCENTS[look.game] if name == "accent" else MEANINGS.get(name, name)


def _ground(look: Look, name: str) -> _Row:
    if name in PAINTS:
        colour = PAINTS[name][0 if look.true_colour else 1]
        return colour, colour, colour, "default"
    if name in GROUNDS and look.table and look.true_colour and look.game:
        dark, light = (PLACES[look.game][theme][list(GROUNDS).index(name)] for theme in ("dark", "light"))
        return dark, light, *GROUNDS[name][2:]
    return GROUNDS[name] if name in GROUNDS else FILLS[name][0]


def _chip(name: str) -> tuple[_Row, _Row]:
    return (FILLS[name][1], FILLS[name][0]) if name in FILLS else (GROUNDS["paper"], INKS[name])


def _colour(value: int | str) -> Color:
    return Color.from_ansi(value) if isinstance(value, int) else Color.parse(value)
