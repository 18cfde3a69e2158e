"""The app on its real clock: Textual's key events, timers and the bots' thread."""

import asyncio

from textual import events

from potion_games.table.home import Home
from potion_games.table.players import read_players
from potion_games.table.settings import Settings
from potion_games.table.setup import set_up
from potion_games.ui import key_guard
from potion_games.ui.app import PotionGames
from potion_games.ui.navigation import Start
from potion_games.ui.screens.dialog import ChoiceDialog
from potion_games.ui.screens.results import ResultsScreen


async def until(condition):
    async with asyncio.timeout(90):
        while not condition():
            await asyncio.sleep(0.002)


async def test_a_whole_game_is_played_by_key_presses(tmp_path, monkeypatch):
    monkeypatch.setattr(key_guard.KeyGuard, "admits", lambda *_: True)
    app = PotionGames(Settings.load(Home.at(tmp_path), {"animation": False, "bot_speed": "instant"}))
    app.context.go(Start(set_up("explosion", read_players(["Ann", "bot"]), 1, {"skill_tokens": 1})))
    async with app.run_test():
        await until(lambda: app.router.screens)
        presenter = app.screen.presenter
        while not presenter.update.view.result:
            await until(lambda: app.settled)
            if isinstance(app.screen, ChoiceDialog):
                app.post_message(events.Key("enter", None))
            app.post_message(events.Key("i", "i"))
            await until(lambda: presenter.hint and presenter.hint.move)
            app.post_message(events.Key("i", "i"))
            await until(lambda: not presenter.hint and (presenter.actor is not None or presenter.update.view.result))
        app.post_message(events.Key("enter", None))
        await until(lambda: isinstance(app.screen, ResultsScreen))
    app.router.tables.close_all()
    assert app.crash is None
