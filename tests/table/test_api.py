"""The public surface, used as another program would use it."""

import dataclasses
import subprocess
import sys

import pytest

import potion_games
from potion_games import GAMES, IllegalMove, SetupError, load_match, new_match
from potion_games.table.match import Match
from potion_games.table.players import Player
from potion_games.table.setup import set_up
from potion_games.table.tables import rematch
from tests.playing import advance, finished, under_way


def test_the_public_names():
    assert GAMES == ("explosion", "slingers", "valley", "gemslingers")
    assert sorted(potion_games.__all__) == sorted(
        ["GAMES", "new_match", "load_match", "IllegalMove", "SetupError", "CardError", "SaveError"]
    )
    assert all(getattr(potion_games, name) for name in potion_games.__all__)


@pytest.mark.parametrize("game", GAMES)
def test_a_program_can_play_by_text_undo_save_and_load(game, tmp_path):
    match = new_match(game, players=3, seed=7)
    start = match.view(0)
    assert dataclasses.is_dataclass(start)
    for _ in range(12):
        assert isinstance(match.play(str(match.moves()[0])), list)
    match.save(tmp_path / "game.json")
    loaded = load_match(str(tmp_path / "game.json"))
    assert (loaded.actor, loaded.moves(), loaded.view(None)) == (match.actor, match.moves(), match.view(None))
    for _ in range(12):
        loaded.undo()
    assert loaded.view(0) == start
    with pytest.raises(IllegalMove, match="no move to undo"):
        loaded.undo()


@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_gives_the_same_game_in_another_process(game):
    program = f"from tests.playing import under_way; print(under_way({game!r}, 80).state)"
    other = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert other.stdout.strip() == str(under_way(game, 80).state)


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
@pytest.mark.parametrize("game", GAMES)
def test_choose_gives_a_bots_move_and_plays_nothing(game, level):
    match = under_way(game, 8)
    before, move = match.view(None), match.choose(match.actor, level)
    assert move in match.moves()
    assert (match.view(None), match.choose(match.actor, level)) == (before, move)


def test_choose_says_what_is_wrong():
    match = under_way()
    with pytest.raises(SetupError, match="Did you mean 'hard'"):
        match.choose(match.actor, "hrad")
    with pytest.raises(IllegalMove, match="has no move to make"):
        match.choose(1 - match.actor, "easy")
    with pytest.raises(IllegalMove, match="no seat '5'"):
        match.choose(5, "easy")
    with pytest.raises(IllegalMove, match="over"):
        finished().choose(0, "easy")


def test_a_finished_game_has_a_result_and_no_moves():
    match = finished()
    assert (match.actor, match.moves()) == (None, [])
    assert match.result.winners and len(match.result.scores) == 2 and match.result.reason
    with pytest.raises(IllegalMove, match="over"):
        match.play("end")


@pytest.mark.parametrize("move", ["", "dance", "pick 1 " + "9" * 5000, None, 3, "\x1b[2J"])
@pytest.mark.parametrize("game", GAMES)
def test_nonsense_is_an_illegal_move(game, move):
    with pytest.raises(IllegalMove) as refusal:
        under_way(game, 8).play(move)
    assert "\x1b" not in str(refusal.value)


def test_there_is_no_seat_past_the_last():
    with pytest.raises(IllegalMove, match="no seat '2'"):
        under_way().view(2)


def test_the_list_of_moves_is_the_callers_own():
    match = under_way()
    match.moves().clear()
    assert match.moves()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "explosoin"}, "Did you mean 'explosion'?"),
        ({"players": 1}, "for 2 to 6 players, not 1"),
        ({"players": 10**9}, "for 2 to 6 players"),
        ({"players": "Ann"}, "a count or a list of names"),
        ({"players": ["Ann", "ann"]}, "Two players are called"),
        ({"players": ["Zo\u00eb", "Zoe\u0308"]}, "Two players are called"),
        ({"players": ["Ann Lee", " Ann\u00a0 L\u200bee"]}, "Two players are called"),
        ({"players": ["Ann", "\u0410nn"]}, "Two players are called"),
        ({"players": ["Ann", "\uff21\uff4e\uff4e"]}, "Two players are called"),
        ({"players": ["Ann", "\u200b"]}, "Player 2 needs a name"),
        ({"players": ["Ann", " "]}, "Player 2 needs a name"),
        ({"players": ["Ann", "B\x1b[2J"]}, "control characters"),
        ({"seed": "seven"}, "whole number"),
        ({"options": {"simpel": True}}, "Did you mean 'simple'?"),
        ({"options": {"simple": "maybe"}}, "takes true or false"),
        ({"options": {"first": 3}}, "the seats are 1 to 2"),
        ({"options": {"first": 0}}, "a seat from 1"),
        ({"options": {"takebacks": "often"}}, "ask or never"),
        ({"options": {"skill_tokens": -1}}, "a whole number from 0"),
        ({"options": ["simple"]}, "a mapping"),
        ({"cards": 3}, "path"),
    ],
)
def test_a_table_that_makes_no_sense_is_refused_with_the_cause(arguments, cause):
    with pytest.raises(SetupError) as refusal:
        new_match(**{"game": "explosion", **arguments})
    assert cause in str(refusal.value)


@pytest.mark.parametrize("game", GAMES)
def test_any_seat_can_start(game):
    assert new_match(game, 3, 1, {"first": 3}).state.first == 2
    assert {new_match(game, 3, seed, {"first": "random"}).state.first for seed in range(20)} == {0, 1, 2}


def test_a_save_whose_names_look_the_same_still_opens(tmp_path):
    Match.begin(set_up("valley", [Player("Zo\u00eb"), Player("Zoe\u0308")])).save(tmp_path / "game.json")
    assert len(rematch(load_match(tmp_path / "game.json")).players) == 2


def test_long_names_are_cut_to_fit_and_stay_distinct():
    match = advance(new_match("explosion", ["Bartholomew the First", "Bartholomew the Second", "小明" * 9]), 3)
    assert match.view(None).names == ("Bartholome…1", "Bartholome…2", "小明小明小…")
    assert match.players[0].name == "Bartholomew the First"


@pytest.mark.parametrize("game", GAMES)
def test_undo_retraces_every_state_across_a_save(game, tmp_path):
    match, states = new_match(game, 3, 2), []
    for count in range(90):
        if count == 45:
            match.save(tmp_path / "game.json")
            match = load_match(tmp_path / "game.json")
        states.append(match.state)
        advance(match, 1, "random")
    while states:
        match.undo()
        assert match.state == states.pop()
