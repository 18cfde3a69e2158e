"""A frame that copies parts of the last one must be the frame that drawing everything would give."""

import importlib
import random

import pytest

from potion_games import GAMES
from tests.ui.sitter import Sitter

WALK = ["left", "right", "up", "down", "tab", "shift+tab"]


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 50)])
@pytest.mark.parametrize("scene", ["typical", "largest"])
@pytest.mark.parametrize("game", GAMES)
def test_moving_the_cursor_leaves_nothing_stale(game, scene, size, tmp_path):
    match = getattr(importlib.import_module(f"tests.ui.{game}.scenes"), scene)()
    sitter, rng = Sitter(tmp_path, size).sit(match, open_hands=True), random.Random(size[0])
    table = sitter.game
    for _ in range(15):
        for _ in range(rng.randint(1, 4)):
            sitter.press(rng.choice(WALK))
        shown, fresh = table.table_view.canvas, table.frame(*size)
        assert shown.looks_like(fresh), table.cursor.key
        assert list(shown.spots.items()) == list(fresh.spots.items())
        assert [rect for rect, _ in shown.buttons] == [rect for rect, _ in fresh.buttons]
        if rng.random() < 0.3:
            sitter.press("enter")
            if sitter.app.screen is not table:
                sitter.press("escape")
