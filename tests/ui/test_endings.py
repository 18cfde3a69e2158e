"""The end of a game: the winning move on the table, the results, their highlights and the evening's tally."""

import json
import os
from datetime import UTC, datetime, timedelta
from functools import cache

import pytest

from potion_games import GAMES, new_match
from potion_games.core.events import Event
from potion_games.core.moves import WRAP_UP
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.evening import evening_tally
from potion_games.table.home import Home
from potion_games.table.update import LogEntry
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
        .wait(600)
    )
    assert sitter.screen is sitter.game
    assert f"★ Ann wins ★ {ending_of(sitter.presenter.feed).winning_move()} Enter shows" in said(sitter)
    assert isinstance(sitter.press("enter").screen, ResultsScreen)
    assert "Ann stashed" in said(sitter.press("g"))
    assert isinstance(sitter.press("escape").screen, ResultsScreen)
    assert "★ Ann wins ★" not in said(sitter.press("escape", "right"))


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


@pytest.mark.parametrize("by", ["key", "click"])
def test_a_highlight_opens_the_replay_before_its_move_makes_the_move_and_stops(tmp_path, by):
    sitter = Sitter(tmp_path).sit(finished()).press("enter").wait(1)
    highlight = ending_of(sitter.presenter.feed).highlights()[1]
    sitter.hit("2") if by == "key" else sitter.click_at(*sitter.find(highlight.text))
    assert f"Replay: move {highlight.at - 1} of" in sitter.text
    assert f"Replay: move {highlight.at} of" in sitter.wait().text
    assert highlight.text in said(sitter)
    assert sitter.press("space").match.result
    assert isinstance(sitter.press("escape").screen, ResultsScreen)


@pytest.mark.parametrize("game", GAMES)
def test_a_log_of_bare_sentences_still_has_results(game, tmp_path):
    sitter = Sitter(tmp_path, (120, 36)).sit(wrapped_up(game))
    log = sitter.presenter.feed.log
    log[:] = [LogEntry(each.at, 0, None, tuple(Event(None, event.text) for event in each.events)) for each in log]
    assert wrapped_up(game).result.reason in said(sitter.press("enter"))
    assert ("Highlights" in sitter.text, "The race" in sitter.text) == (False, True)


def test_results_add_up_and_lead_to_a_replay_a_rematch_or_the_menu(tmp_path):
    sitter = Sitter(tmp_path).sit(finished("explosion")).press("enter")
    match = sitter.match
    (winner,) = match.result.winners
    (row,) = [row for row in sitter.press("tab").text.splitlines() if f"★ {match.state.names[winner]}" in row]
    figures = [str(figures[winner]) for _, figures in match.result.breakdown]
    assert row.strip("│ ").split()[2:] == [*figures, str(match.result.scores[winner])]
    assert "Replay: move 0" in sitter.press("r").text
    assert isinstance(sitter.press("escape", "m").screen, MenuScreen)
    assert sitter.press("s", "enter", "enter", "enter").match.state.first == 1
    assert (sitter.match.result, len(list(tmp_path.glob("saves/*.json")))) == (None, 2)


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
    sitter = Sitter(tmp_path).sit(one_move_from_winning(), open_hands=True)
    assert "Wins tonight Bo 2 Ann 1" in said(sitter.press("e", "enter"))


def test_enter_gives_the_results_wherever_the_cursor_was_left(tmp_path):
    match = position(pouches=["diamond"], stashes=[5], pile="ruby").match
    sitter = Sitter(tmp_path).sit(match, open_hands=True).press("e")
    sitter.game.point_at(("pile",))
    assert isinstance(sitter.press("enter").screen, ResultsScreen)


@pytest.mark.parametrize("players", [3, 4])
def test_no_part_of_a_score_is_cut_off(tmp_path, players):
    assert "…" not in Sitter(tmp_path).sit(finished("valley", NAMES[:players])).press("enter").text
