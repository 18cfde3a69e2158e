"""Following the game: the recap, the marks, the log and the race for Skill tokens."""

import pytest

from potion_games.ui.colours import SEATS
from potion_games.ui.games.explosion.report import ExplosionReporter
from potion_games.ui.report.recap import recap_for
from tests.engines.explosion.table import ANN, BO, CY, explosion
from tests.ui.explosion import scenes
from tests.ui.sitter import Sitter

WISDOM = "wisdom 4"  # two red below two yellow, for 5 points
SIZES = [(80, 24), (120, 36)]


def reporter(game):
    return ExplosionReporter(game.match.engine, game.match.state.names)


def log(game):
    return [event.text for event in reporter(game).merged(game.match.log)]


def words(sitter):
    return " ".join(sitter.text.replace("│", " ").split())


@pytest.mark.parametrize("size", SIZES)
def test_a_stolen_flask_opens_the_turn_and_the_flask_and_the_track_are_marked(tmp_path, size):
    match = scenes.played_until("Ann,Bo", 11, {"kinds": "love"}, lambda state: state.round == 1)
    while not any("stole" in event.text for event in match.log):
        match.play(match.choose(match.actor, "normal"))
    thief = match.actor
    while match.actor == thief:
        match.play(match.choose(thief, "normal"))
    sitter = Sitter(tmp_path, size).sit(match)
    track = [event.track for event in match.log if event.kind == "picked"][-1] + 1
    assert f"► {match.state.names[thief]}'s Love emptied your flask" in sitter.text
    assert f"in track {track}" in words(sitter.press("g"))
    sitter.press("escape")
    for mark in ("✦Flask", f"✦{track} "):
        y, row = next((y, row) for y, row in enumerate(sitter.text.splitlines()) if mark in row)
        assert SEATS[thief] in sitter.canvas.inks[y][row.index(mark)]
    assert "✦" not in sitter.press("enter").text


def test_a_potion_and_what_it_did_are_one_line_of_the_log():
    game = explosion(tiles=[WISDOM, WISDOM], hand="KKK", shelf="prismatic love sands", flasks=["", "BB"])
    game.play("drink prismatic", "place K 1 1", "place K 1 1", "place K 1 2", "drink love")
    game.play("drink sands", "place B 2 1", "pass")
    assert log(game)[1:] == [
        "Ann drank Prismatic: put 2 black in red holes and a black in a yellow hole.",
        "Ann drank Love: stole 2 blue from Bo.",
        "Ann drank Sands: used Prismatic again; put a blue in a red hole.",
    ]


def test_a_gift_that_a_full_flask_loses_says_so():
    game = explosion("RBK", players=3, shelf="generosity", flasks=["", "YYY"])
    game.play("drink generosity", "take 1 1 1 2 1 3", "give 2 R", "give 3 B")
    assert log(game)[-1].endswith("gave Bo a red (lost: flask full) and Cy a blue.")
    told = {seat: [deed.words for deed in reporter(game).deeds(game.match.log, ANN, seat)] for seat in (BO, CY)}
    assert "gave you a red that you had no room for" in told[BO]
    assert "gave you a blue" in told[CY]


def test_a_scolding_from_the_timer_is_a_loss():
    game = explosion(professors="oclockitt")
    events = game.match.play("timeout 1")
    assert reporter(game).losses(events, ANN) == ["O'Clockitt scolded you for running out of time (-1)."]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_everyones_progress_is_in_sight(tmp_path, size, players):
    game = explosion(players=players, tiles=[WISDOM], shelf="wisdom wisdom").pass_turn()
    text = Sitter(tmp_path, size).sit(game.match).text
    assert "Skill 2/3 Wisdom" in text
    assert sum(text.count(f"Skill {have}/") for have in range(3)) == players


@pytest.mark.parametrize("size", SIZES)
def test_the_table_is_warned_when_someone_can_end_the_game(tmp_path, size):
    game = explosion(players=4, tiles=[WISDOM], shelf="wisdom wisdom", skill_tokens=1).pass_turn()
    top, *rest = Sitter(tmp_path, size).sit(game.match).text.splitlines()
    assert "Ann can end the game" in top
    assert any("2/3 Wisdom" in row and "game" in row for row in rest)


def test_the_table_is_warned_when_two_players_could_end_the_game_between_them(tmp_path):
    game = explosion(tiles=[WISDOM], shelf="wisdom wisdom", skill_tokens=2)
    assert "last round" not in Sitter(tmp_path).sit(game.match).text
    game.match.state.players[BO] = game.player(ANN)
    assert "May be the last round" in Sitter(tmp_path).sit(game.match).text


@pytest.mark.parametrize("late", [False, True])
def test_a_feat_after_the_last_token_is_said_to_earn_nothing_and_the_option_is_named(tmp_path, late):
    game = explosion(shelf="wisdom wisdom wisdom", picked=True, late_skill_tokens=late)
    game.match.state.countdown = 0
    sitter = Sitter(tmp_path).sit(game.match)
    for spot in ("end", "skill", "score"):
        assert ("late_skill_tokens" in words(sitter.go_to(spot))) != late
    assert sitter.press("e").match.view(None).players[ANN].skill_tokens == late


def test_a_players_page_has_all_that_they_have(tmp_path):
    game = explosion(tiles=[WISDOM], shelf="love", drunk="love", flasks=["RK"], professors="tidygall").pass_turn()
    page = words(Sitter(tmp_path, (120, 36)).sit(game.match).go_to("rival", 1).press("w"))
    kinds = game.box.kind_named
    expected = ("lacks 2 red and 2 yellow for 5 points", "Elixir of Blind Love: 1 full, 1 drunk", "2/3 Love", "1 black")
    assert [
        each for each in (*expected, kinds["wisdom"].text, kinds["love"].text, "bottom up") if each not in page
    ] == []


def test_a_feat_is_said_to_be_paid_at_the_end_of_the_turn(tmp_path):
    assert "Skill token due: Wisdom" in Sitter(tmp_path).sit(explosion(shelf="wisdom wisdom wisdom").match).text


def test_a_rivals_drunk_potions_are_counted_where_they_cannot_be_named(tmp_path):
    game = explosion(players=3, shelf="love", drunk="lavamancing lavamancing wisdom").pass_turn()
    assert "● Love  ○ 3 more" in Sitter(tmp_path).sit(game.match).text


def test_lavamancing_discards_all_of_a_colour_with_one_key(tmp_path):
    sitter = Sitter(tmp_path).sit(explosion("BRBKY", shelf="lavamancing", bare=True).match)
    assert "Discard 2" in sitter.press("d", "enter").go_to("marble", 1, 1).text
    assert log(sitter.press("enter"))[-1] == "Ann drank Lavamancing: discarded 2 blue from track 1."


def test_a_potion_is_drunk_after_it_is_completed_and_a_theft_is_counted():
    game = explosion(players=3, tiles=[WISDOM, WISDOM], hand="RRYY", shelf="love", flasks=["", "BB"])
    game.play("place R 1 1", "place R 1 1", "place Y 1 2", "place Y 1 2", "drink love")
    deeds = recap_for(reporter(game), game.match.entries, CY).rivals[ANN]
    assert [deed.words for deed in deeds] == ["completed Wisdom (+5)", "drank Love", "robbed Bo of 2 marbles"]
