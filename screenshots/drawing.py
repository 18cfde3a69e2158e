"""Draws the app's screen as a terminal would. It needs the font DejaVu Sans Mono to be installed."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

from tests.ui.sitter import Sitter

CELL = WIDTH, HEIGHT = 10, 20
_SIZE = 16.6
"""The size at which a letter of the font is one cell wide."""
_MAGNIFIED = 8
_BLOCKS = {"█": (0, 0, *CELL), "▀": (0, 0, WIDTH, HEIGHT // 2), "▄": (0, HEIGHT // 2, *CELL)}
_GAP = 12


def picture_of(sitter: Sitter) -> Image.Image:
    rows = sitter.headless.rows()
    picture = Image.new("RGB", (sitter.app.size.width * WIDTH, len(rows) * HEIGHT))
    for y, row in enumerate(rows):
        x = 0
        for text, style, _ in row:
            paper = style.bgcolor.get_truecolor()
            ink = style.color.get_truecolor() if style.color else paper
            if style.reverse:
                ink, paper = paper, ink
            picture.paste(paper, (x * WIDTH, y * HEIGHT, (x + cell_len(text)) * WIDTH, (y + 1) * HEIGHT))
            for character in text:
                if character != " ":
                    picture.paste(ink, (x * WIDTH, y * HEIGHT), _glyph(character, bool(style.bold)))
                x += cell_len(character)
    return picture


def side_by_side(left: Image.Image, right: Image.Image) -> Image.Image:
    both = Image.new("RGB", (left.width + _GAP + right.width, left.height), "#808080")
    both.paste(left)
    both.paste(right, (left.width + _GAP, 0))
    return both


@cache
def _glyph(character: str, bold: bool) -> Image.Image:
    """Lines and blocks are stretched to the edges of their cell, so that they join without a seam."""
    mask = Image.new("L", CELL)
    if character in _BLOCKS:
        mask.paste(255, _BLOCKS[character])
    elif "\u2500" <= character <= "\u259f":
        font = _font(False, _SIZE * _MAGNIFIED)
        large = Image.new("L", (WIDTH * _MAGNIFIED, sum(font.getmetrics())))
        ImageDraw.Draw(large).text((0, 0), character, 255, font)
        mask = large.resize(CELL, Image.Resampling.BOX)
    else:
        ImageDraw.Draw(mask).text((0, 0), character, 255, _font(bold, _SIZE))
    return mask


@cache
def _font(bold: bool, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", size)
