"""Drawing, text and the tables of glyphs and colours."""

import ast
import random
from pathlib import Path

import pytest
from rich.cells import cell_len

import potion_games
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import FILLS, INKS, THEMES, Look, style
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.glyphs import GLYPHS, in_ascii
from potion_games.ui.text import plain, width_of, wrap


def test_every_row_keeps_its_width_whatever_is_drawn_over_wide_characters():
    rng, canvas = random.Random(1), Canvas(12, 1)
    for _ in range(2000):
        text = "".join(rng.choices(["a", "小", "e\u0308", "\u0308", "●", "\x1b", "😀"], k=rng.randrange(6)))
        canvas.put(rng.randrange(-3, 14), 0, text, width=rng.choice([None, 0, 1, 4]))
        row = "".join(canvas.characters[0])
        assert cell_len(row) == len(canvas.inks[0]) == 12
        assert "\x1b" not in row


def test_a_line_that_is_too_long_ends_in_an_ellipsis():
    canvas = Canvas(20, 1)
    assert canvas.put(0, 0, ["Potion ", ("Explosion", "bold")], width=10) == 10
    assert str(canvas) == "Potion Ex…"


def test_wrapping_keeps_words_inks_and_punctuation_together():
    rows = wrap(["pass it to ", ("Ann", "cyan"), ", then 小明小明小明小明"], 14)
    assert [plain(row) for row in rows] == ["pass it to", "Ann, then", "小明小明小明小", "明"]
    assert rows[1][0] == ("Ann", "cyan")
    assert max(map(width_of, rows)) == 14


def test_columns_share_what_is_left():
    assert [(each.x, each.width) for each in Rect(0, 0, 21, 1).columns(4, FILL, FILL, gap=1)] == [
        (0, 4),
        (5, 7),
        (13, 8),
    ]


def test_arrows_reach_every_card_of_a_shelf_and_keep_it_in_sight():
    cursor, keys = Cursor(), [("card", index) for index in range(9)]
    shelf, visited = Shelf(cursor, "hand"), []
    for _ in keys:
        canvas = Canvas(30, 3)
        shown = shelf.lay_out(canvas, canvas.rect, keys, (10, 3))
        cursor.settle(canvas.spots)
        assert cursor.key[1] in dict(shown)
        visited.append(cursor.key)
        cursor.step(canvas.spots, 1, 0)
    assert visited == keys


def test_screens_draw_only_with_glyphs_from_the_table():
    used = {
        (character, path.name)
        for folder in ("ui", "engines", "bots")
        for path in (Path(potion_games.__file__).parent / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and path.name != "text.py"
        for character in node.value
    }
    assert [each for each in used if not each[0].isascii() and each[0] not in GLYPHS] == []


def test_every_glyph_is_one_cell_and_so_is_its_stand_in():
    assert all(cell_len(glyph) == 1 == len(stand_in) and stand_in.isascii() for glyph, stand_in in GLYPHS.items())
    assert [in_ascii(cell) for cell in ("ë", "小", "", "─")] == ["e", "?", "?", "-"]


def contrast(ink, theme):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = [part / 255 for part in colour.get_truecolor()]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    look = style(Look(theme), ink, "paper")
    darker, lighter = sorted([luminance(look.color), luminance(look.bgcolor)])
    return lighter / darker


@pytest.mark.parametrize(("theme", "least"), [("dark", 4.5), ("light", 3), ("contrast", 7)])
def test_lettering_stands_out_from_its_ground(theme, least):
    assert [ink for ink in INKS if ink not in ("line", "faint") and contrast(ink, theme) < least] == []
    assert [ink for ink in FILLS if contrast(f"{ink} chip", theme) < 4] == []


def test_without_colour_a_chip_is_reversed():
    assert style(Look("mono"), "bold red chip", "panel") == style(Look("mono"), "bold reverse", "paper")
    assert all(style(Look("mono"), ink, "paper").color is None for ink in INKS)
    assert all(
        style(Look(theme), "black", "paper").color != style(Look(theme), "", "paper").bgcolor for theme in THEMES
    )
