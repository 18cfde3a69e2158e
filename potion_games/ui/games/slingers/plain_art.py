"""Pictures in plain glyphs: figures, and cards, characters and the crowd for a terminal that can't be painted."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from zlib import crc32

from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.cards import Character
from potion_games.engines.slingers.vocabulary import given
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Span

Glyphs = tuple[str, ...]


def _strip(*rows: str) -> list[Glyphs]:
    """Pictures drawn side by side, with `¦` between them."""
    return list(zip(*(row.split("¦") for row in rows), strict=True))


# `?` stands for the emblem of a potion's quality.
_SMALL = {
    "potion": _strip(
        "  ▀█▀ °¦° ▐█▌  ¦  ▄█▄ °¦∙ ▀█▀  ",
        " ▄█?█▄ ¦ ◢█?█◣ ¦ ▐█?█▌ ¦ ██?██ ",
        " ▀███▀ ¦◢█████◣¦ ▐███▌ ¦  ▀█▀  ",
    ),
    "vessel": _strip(
        "  ╲▄▄▄╱  ¦  ° ∙ °  ¦   ▄●▄   ¦ ╭─────╮ ¦ ▄▄▄▄▄   ¦ ▀█████▀ ",
        "╭▐█████▌╮¦═▄▄▄▄▄▄▄═¦╲▐█████▌╮¦ ███████ ¦ █▒█▒█─╮ ¦   ▀█▀   ",
        "╰ ▀███▀ ╯¦ ▀█████▀ ¦ ▐█████▌╯¦ ▐█████▌ ¦ █████─╯ ¦  ▄▄█▄▄  ",
    ),
    "artifact": _strip(
        " ▄▄▄▄▄◢ ✦¦ █╲   ╱█ ¦   ╲     ",
        "▐██▀▀▀◥ ·¦  ▀▄●▄▀  ¦▬▬▬▬█══► ",
        " ◎═◎     ¦    █    ¦   ╱     ",
    ),
    "ring": _strip(
        "✧  ◆  ·¦· ◢█◣ ✧",
        " ▄▀▀▀▄ ¦ ▄▀▀▀▄ ",
        " ▀▄▄▄▀ ¦ ▀▄▄▄▀ ",
    ),
    "unique": _strip("· ╲│╱ ✧", " ─▐★▌─ ", "✧ ╱│╲ ·"),
}
_LARGE = {
    "potion": _strip(
        "   ▄▄▄▄▄ ° ¦ ° ▄▄▄▄▄   ¦    ▄▄▄  ° ¦ ∙  ▄▄▄    ",
        "    │ │  ∙ ¦∙   │ │    ¦   ╭╯ ╰╮ ∙ ¦ ╭──╯ ╰──╮ ",
        "  ╭─╯°╰─╮  ¦   ╱ ° ╲   ¦   │ ° │   ¦ │ °   ∙ │ ",
        " ▄███████▄ ¦  ◢█████◣  ¦   █████   ¦ █████████ ",
        " ████?████ ¦ ◢███?███◣ ¦   ██?██   ¦  ◥██?██◤  ",
        "  ▀█████▀  ¦ ▀▀▀▀▀▀▀▀▀ ¦   ▀███▀   ¦   ▄███▄   ",
    ),
    "vessel": _strip(
        "  ▀▄▄▄▄▄▀  ¦   °  ∙    ¦   ╭───╮   ¦  ╭─────╮  ¦  ° ∙ °    ¦ ▄▄▄▄▄▄▄▄▄ ",
        "╭─╮ ███ ╭─╮¦  ∙  °  °  ¦   │▄●▄│   ¦ ╭╯     ╰╮ ¦ ▄▄▄▄▄▄▄   ¦ ██▒█▒█▒██ ",
        "│ ▄█████▄ │¦═▄▄▄▄▄▄▄▄▄═¦▀▄ █████▄─╮¦ █████████ ¦ █▒█▒█▒█──╮¦  ▀█████▀  ",
        "╰▐█▒▒▒▒▒█▌╯¦▐█████████▌¦ ████████ │¦ ▐▒▒▒▒▒▒▒▌ ¦ █▒█▒█▒█  │¦    ▐█▌    ",
        "  ▀█████▀  ¦ ▀███████▀ ¦  ███████─╯¦  ███████  ¦ ███████──╯¦    ▐█▌    ",
        "   ▄███▄   ¦  ╱ ▲▲▲ ╲  ¦  ▀▀▀▀▀▀▀  ¦  ▀▀▀▀▀▀▀  ¦ ▀▀▀▀▀▀▀   ¦  ▄█████▄  ",
    ),
    "artifact": _strip(
        "          ✦¦ █╲     ╱█ ¦    ╲╲     ",
        "╮ ▄▄▄▄▄▄█ ·¦ █ ╲   ╱ █ ¦    │ ╲    ",
        "╰████████ ✧¦ ▀█▄╰●╯▄█▀ ¦▄▄▄▄│▄█    ",
        " ▀███▀▀▀█  ¦   ▀███▀   ¦██▀▀│▀█═══►",
        " ╭─╮═╭─╮   ¦    ▐█▌    ¦▀   │ ╱    ",
        " ╰─╯ ╰─╯   ¦    ▐█▌    ¦    ╱╱     ",
    ),
    "ring": _strip(
        " ✧  ◢█◣  · ¦ · ◆ ◆ ◆ ✧ ",
        "·   ◥█◤   ✧¦   ╲▄█▄╱   ",
        "  ▄█▀▀▀█▄  ¦  ▄█▀▀▀█▄  ",
        " ▐█     █▌ ¦ ▐█     █▌ ",
        " ▐█     █▌ ¦ ▐█     █▌ ",
        "  ▀█▄▄▄█▀  ¦  ▀█▄▄▄█▀  ",
    ),
    "unique": _strip(" ·   │   ✧ ", "  ╲ ▄▄▄ ╱  ", " ─ █ ★ █ ─ ", "  ╱ ▀▀▀ ╲  ", " ✧   │   · ", "  ▄▄███▄▄  "),
}
_EMBLEMS = {"hot": "△", "cold": "✶", "wet": "≈", "dry": "≡", "": "◌"}
_OUTLINES = frozenset("╭╮╰╯─│╱╲═ ")

_PORTRAITS = dict(
    zip(
        ("named_bonus", "potion_thrown", "artifact_bonus", "discount", "sling", "item_sale_bonus", "draw", "take", ""),
        _strip(
            "   ◢█◣ ✦ ¦ ▄+▄ ▄+▄ ¦◥▄▄█x█▄▄◤¦   ▄▄▄ ╱ ¦ ◣ ███ ◢ ¦   ▄▄▄╮  ¦  ◢███◣  ¦ ╲╲│││╱╱ ¦   ▄▄▄   ",
            " ▄█████▄ ¦(o.o|^.-)¦  (● o)  ¦ ▄██▒██▄ ¦ ▄█████▄ ¦  (^ ^)● ¦ ▐═o═o═▌ ¦ (◎)─(◎) ¦  (o o)  ",
            "  (^.^)  ¦ ╲─╱ ╲─╱ ¦   ╲─╱◦  ¦  (o.<)  ¦  (-.o)  ¦ ~╰═▼═╯~ ¦ ▐▄ ▽ ▄▌ ¦  ╲ ~ ╱  ¦   ╲─╱   ",
            " ╱▐███▌╲°¦╱███╳███╲¦ ≡▐█✦█▌≡╱¦▓╱▐█╲█▌╲ ¦●╲▐█▼█▌╮ ¦╭▐█████▌╮¦◢███████◣¦ ╱▐█♥█▌╲ ¦ ╱▐███▌╲ ",
            "  ◢███◣ ▲¦ ███ ███ ¦  ▐█ █▌† ¦▀ ▐█ █▌ ✧¦  ▐█ █▌╰►¦ ▐█▒▒▒█▌ ¦ ▒▒x▒▒██ ¦  ▐███▌ □¦  ▐█ █▌  ",
        ),
        strict=True,
    )
)
"""By the power that a character starts with, so that a table's own characters have faces too."""

_FIGURES = _strip(
    "█▀█¦▀█ ¦▀▀█¦▀▀█¦█ █¦█▀▀¦█▀▀¦▀▀█¦█▀█¦█▀█",
    "█ █¦ █ ¦█▀▀¦ ▀█¦▀▀█¦▀▀█¦█▀█¦  █¦█▀█¦▀▀█",
    "▀▀▀¦▀▀▀¦▀▀▀¦▀▀▀¦  ▀¦▀▀▀¦▀▀▀¦  ▀¦▀▀▀¦▀▀▀",
)


def picture(card: Card, rows: int) -> Glyphs:
    """The largest picture of a card that has no more than this many rows, if there is one. Two rows lose its scene."""
    if rows < 2:
        return ()
    shapes = (_LARGE if rows >= 6 else _SMALL)[card.kind]
    shape = shapes[crc32(card.name.encode()) % len(shapes)]
    return tuple(row.replace("?", _EMBLEMS[card.quality or ""]) for row in shape[-rows:])


def portrait(character: Character, rows: int) -> Glyphs:
    """Three rows show the face, and five the whole figure."""
    power = next((name for name in given(character.front) if name in _PORTRAITS), "")
    return _PORTRAITS[power][: 5 if rows >= 5 else 3] if rows >= 3 else ()


def figures(number: int) -> Glyphs:
    return tuple(" ".join(_FIGURES[int(digit)][row] for digit in str(number)) for row in range(3))


def draw_picture(canvas: Canvas, rect: Rect, rows: Sequence[str], ink: str) -> None:
    """Centred at the top of a rectangle, with its outlines in grey."""
    for index, row in enumerate(rows):
        canvas.line(rect.row(index), _two_tone(row, ink), align="centre")


@lru_cache(maxsize=1024)
def _two_tone(row: str, ink: str) -> tuple[Span, ...]:
    def tone(glyph: str) -> str:
        return "dim" if glyph in _OUTLINES else f"{ink} reverse" if glyph in _EMBLEMS.values() else ink

    return tuple(("".join(run), each) for each, run in groupby(row, tone))


@lru_cache(maxsize=32)
def crowd(width: int, row: int, cheering: bool) -> tuple[Span, ...]:
    """One tier of spectators, of whom a few are always on their feet."""
    people: list[Span] = [("  " * (row % 2), "")]
    for place in range((width - 2 * (row % 2)) // 4):
        mood = (place * place * 7 + place * 3 + row * 5) % 11
        pose = ("\\o/", "\\o ", " o/")[mood % 3] if cheering or mood < 3 else " o " if mood < 8 else "o o"
        people.append((f"{pose} ", SEATS[place * 3 % len(SEATS)] if cheering or mood < 3 else "faint"))
    return tuple(people)
