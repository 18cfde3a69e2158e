"""Every letter and figure on a painted table stands out from what is behind it."""

import importlib
from dataclasses import replace

import pytest

from potion_games import GAMES
from potion_games.ui.colours import style
from tests.ui.sitter import Sitter

LEAST = 2
"""As WCAG reckons contrast. It is low, since some words are faint on purpose."""


def luminance(colour):
    parts = (each / 255 for each in colour.get_truecolor())
    linear = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in parts)
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(drawn):
    darker, lighter = sorted(map(luminance, (drawn.color, drawn.bgcolor)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("game", GAMES)
def test_in_both_themes_and_in_256_colours(tmp_path, game):
    scenes, sitter, pens = importlib.import_module(f"tests.ui.{game}.scenes"), Sitter(tmp_path), {}
    for match in scenes.typical(), scenes.largest():
        sitter.sit(match, open_hands=True)
        for size in (80, 24), (120, 36), (200, 50):
            canvas = sitter.resize(*size).canvas
            for row in zip(canvas.characters, canvas.inks, canvas.grounds, strict=True):
                pens |= {
                    (ink, ground): "".join(row[0]) for cell, ink, ground in zip(*row, strict=True) if cell.isalnum()
                }
    assert canvas.painted
    looks = [
        replace(sitter.game.look, theme=theme, true_colour=true)
        for theme in ("dark", "light")
        for true in (True, False)
    ]
    poor = {
        (look.theme, look.true_colour, *pen, round(contrast(style(look, *pen)), 1))
        for look in looks
        for pen in pens
        if contrast(style(look, *pen)) < LEAST
    }
    assert sorted(poor) == []
