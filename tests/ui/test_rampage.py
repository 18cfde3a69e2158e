"""No input breaks a screen."""

import importlib
from itertools import cycle

import pytest

from potion_games import GAMES
from potion_games.ui.navigation import ToMenu
from tests.playing import finished, under_way
from tests.ui.sitter import Sitter

AWKWARD = "[@click=x]Zoë,小明小明小明小明,bot:easy"


@pytest.mark.parametrize("game", GAMES)
def test_random_keys_clicks_and_resizes_raise_nothing(game, tmp_path):
    scenes, sitter = importlib.import_module(f"tests.ui.{game}.scenes"), Sitter(tmp_path, animation=True)
    openings = cycle([lambda: sitter.start(game, AWKWARD), lambda: sitter.sit(scenes.largest())])
    seen = set()
    sitter.watch = lambda sitter: sitter.in_game and seen.add(str(sitter.canvas.characters[:1]))
    for seed in range(2):
        next(openings)()
        sitter.rampage(400, seed, lambda sitter: next(openings)())
    assert len(seen) > 10, "the keys never got the game going"


def test_random_input_raises_nothing_on_the_other_screens(tmp_path):
    under_way().save(tmp_path / "saves" / "going.json")
    finished().save(tmp_path / "saves" / "over.json")
    sitter, seen = Sitter(tmp_path), set()
    sitter.watch = lambda sitter: seen.add(type(sitter.screen).__name__)
    for seed, way_in in enumerate(["s", "t", "c2", "1p", "2p", "3p", "4p", "?", "d", "1l", "4l"]):
        sitter.resize(80, 24).go(ToMenu())
        for key in way_in:
            sitter.now += 1
            sitter.hit(key)
        sitter.rampage(80, seed)
    assert {"SavesScreen", "SettingsScreen", "CardsScreen", "SetupScreen", "HelpScreen"} <= seen
