"""The end of a game: the winning move on the table, the results, their highlights and the evening's tally."""

import json
import os
from datetime import UTC, datetime, timedelta
from functools import cache

import pytest

from potion_games import GAMES, new_match
from potion_games.core.moves import WRAP_UP
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.evening import evening_tally
from potion_games.table.home import Home
from potion_games.ui.report.ending import ending_of
from potion_games.ui.screens.menu import MenuScreen
from potion_games.ui.screens.results import ResultsScreen
from tests.engines.gemslingers.table import position
from tests.playing import advance, finished
from tests.ui.sitter import Sitter

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def said(sitter):
    return " ".join(sitter.text.split())


def one_move_from_winning():
    return position(pouches=["diamond"], stashes=[5]).match


@cache
def wrapped_up(game):
    """The most players, after a few rounds."""
    match = advance(new_match(game, NAMES[: CATALOGUE[game].most], 1), 150, "easy")
    match.play(WRAP_UP)
    return advance(match, 1000, "easy")


@pytest.mark.parametrize("animation", [False, True])
def test_the_winning_move_stays_on_the_table_before_the_results(tmp_path, animation):
    sitter = (
        Sitter(tmp_path, animation=animation)
        .sit(one_move_from_winning(), open_hands=True)
        .wait(1)
        .hit("e")
        .hit("enter")
        .wait(5)
    )
    assert sitter.screen is sitter.game
    assert "★ Ann wins ★" in said(sitter)
    assert (ending_of(sitter.presenter.feed).winning_move() or sitter.match.result.reason) in said(sitter)
    assert isinstance(sitter.wait().screen, ResultsScreen)
    assert "★ Ann wins ★" not in sitter.press("escape", "right").text.replace("  ", " ")


def test_a_bots_win_is_seen_though_its_turn_was_skipped_and_enter_goes_on_at_once(tmp_path):
    match = one_move_from_winning()
    match.hand_over(0, "normal")
    sitter = Sitter(tmp_path, animation=True, bot_speed="slow").sit(match, wait=False).hit("z")
    while not match.result:
        sitter.wait(0.1)
    assert not sitter.presenter.skipping
    assert "★ Ann wins ★" in said(sitter.wait(4))
    assert isinstance(sitter.hit("enter").screen, ResultsScreen)


@pytest.mark.parametrize("game", GAMES)
def test_every_player_and_highlight_of_the_largest_table_is_on_the_results(game, tmp_path):
    match = wrapped_up(game)
    sitter = Sitter(tmp_path).sit(match).press("enter")
    highlights = ending_of(sitter.presenter.feed).highlights()
    for size in ((80, 24), (120, 36), (200, 50)):
        text = sitter.resize(*size).text
        assert text.count(f"{match.engine.score_name}: ") >= len(match.players)
        assert all(f"★ {NAMES[seat]}" in text for seat in match.result.winners)
        assert all(each.text in text for each in highlights)


def test_results_add_up_and_lead_to_a_replay_a_rematch_or_the_menu(tmp_path):
    sitter = Sitter(tmp_path).start("explosion", "bot,bot")
    match = sitter.match
    (winner,) = match.result.winners
    (row,) = [row for row in sitter.press("tab").text.splitlines() if f"★ {match.state.names[winner]}" in row]
    figures = [str(figures[winner]) for _, figures in match.result.breakdown]
    assert row.strip("│ ").split()[2:] == [*figures, str(match.result.scores[winner])]
    assert "Replay: move 0" in sitter.press("r").text
    assert sitter.press("escape", "enter").match.state.first == 1
    assert isinstance(sitter.press("m").screen, MenuScreen)
    assert len(list(tmp_path.glob("saves/*.json"))) == 2


def test_the_tally_follows_names_across_games_and_forgets_yesterday(tmp_path):
    def save(name, game, players, winners, hours_ago=0):
        document, when = json.loads(finished().as_json()), datetime.now(UTC) - timedelta(hours=hours_ago)
        seats = [{"name": each, "bot": None} for each in players]
        document["header"] |= {"game": game, "players": seats, "winners": winners, "saved": when.isoformat()}
        (path := tmp_path / "saves" / f"{name}.json").write_text(json.dumps(document))
        os.utime(path, (when.timestamp(),) * 2)

    (tmp_path / "saves").mkdir()
    save("first", "valley", ["bo", "ANN"], [0], hours_ago=3)
    save("shared", "explosion", ["Cy", "Bo"], [0, 1], hours_ago=2)
    save("going", "valley", ["Ann", "Bo"], None, hours_ago=1)
    save("yesterday", "valley", ["Ann", "Bo"], [0], hours_ago=20)
    tallies = evening_tally(Home.at(tmp_path), ["Ann", "Bo", "Di"])
    assert [(each.won.total(), each.played.total()) for each in tallies] == [(0, 1), (2, 2), (0, 0)]
    assert "Wins tonight Bo 2 Ann 1" in said(Sitter(tmp_path).sit(one_move_from_winning(), open_hands=True).press("e"))
