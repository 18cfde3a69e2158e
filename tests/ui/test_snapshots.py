"""Each game's screen as text, at both sizes. `UPDATE_SNAPSHOTS=1 pytest` rewrites them, to be read in the diff."""

import importlib
import os
from pathlib import Path

import pytest

from potion_games import GAMES
from tests.ui.sitter import Sitter


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
@pytest.mark.parametrize("scene", ["typical", "largest"])
@pytest.mark.parametrize("game", GAMES)
def test_the_screen_looks_as_it_did(game, scene, size, tmp_path):
    match = getattr(importlib.import_module(f"tests.ui.{game}.scenes"), scene)()
    text = Sitter(tmp_path, size).sit(match, open_hands=True).text + "\n"
    path = Path(__file__).with_name("snapshots") / f"{game}-{scene}-{size[0]}x{size[1]}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")
