"""The stage inside Textual: real key events, timers and threads."""

import asyncio

import pytest
from textual import events

from potion_games import GAMES
from potion_games.ui.app import PotionGames
from potion_games.ui.screens.results import ResultsScreen
from tests.ui.sitter import Sitter


def painted(app):
    return [strip.text.rstrip() for strip in app.screen._compositor.render_strips()]


async def until(condition):
    async with asyncio.timeout(90):
        while not condition():
            await asyncio.sleep(0.002)


async def test_a_whole_game_is_played_by_key_presses(tmp_path):
    sitter = Sitter(tmp_path).start("explosion", "Ann,bot", skill_tokens=1)
    host, app = sitter.host, PotionGames(sitter.stage)

    async def press(key, done):
        sitter.now += 1
        event = events.Key(key, key)
        event.time = sitter.now
        app.post_message(event)
        await until(done)

    async with app.run_test() as pilot:
        while not host.match.result:
            await press("i", lambda: host.hint)
            await press("i", lambda: not host.hint and (host.actor is not None or host.match.result))
        await until(lambda: isinstance(sitter.screen, ResultsScreen))
        await pilot.pause()
        assert any("Rematch" in row for row in painted(app))


@pytest.mark.parametrize("game", GAMES)
async def test_what_textual_paints_is_the_canvas_even_with_wide_names(game, tmp_path):
    sitter = Sitter(tmp_path).start(game, "小明小明小明,x小明小明小,[/]", open_hands=True).follow_hints(8)
    app = PotionGames(sitter.stage)
    async with app.run_test(size=(80, 24)) as pilot:
        for size in ((80, 24), (121, 36)):
            await pilot.resize_terminal(*size)
            await pilot.press("tab")
            await pilot.pause()
            assert painted(app) == str(sitter.stage.frame()).splitlines()
        sitter.stage.settings.overrides["ascii"] = True
        await pilot.press("tab")
        await pilot.pause()
        assert "".join(painted(app)).isascii()
