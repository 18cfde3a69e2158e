"""Keys are for decisions: jumping to a track, taking a run, and ending a turn or the game."""

import pytest

from potion_games.engines.explosion.events import TileTaken
from potion_games.engines.explosion.marbles import heap
from potion_games.engines.explosion.pieces import Ask, Potion
from tests.engines.explosion.table import ANN, BO, explosion
from tests.ui.explosion.by_keys import walk_to
from tests.ui.sitter import Sitter

WISDOM = "wisdom 4"  # two red below two yellow, for 5 points


@pytest.fixture
def sit(tmp_path):
    return lambda game: Sitter(tmp_path).sit(game.match)


def table(sitter):
    return sitter.match.view(None)


def test_a_number_jumps_to_a_track_so_that_no_marble_is_more_than_six_keys_away(sit):
    sitter = sit(explosion())
    for track, row in ((1, 8), (5, 1), (3, 8)):
        before = len(sitter.go_to("stack", 5).presses)
        assert "Enter Pick" in walk_to(sitter, ("marble", track, row)).text
        assert len(sitter.presses) - before + 1 <= 6


def test_a_number_goes_to_what_a_potion_can_take_and_an_empty_track_is_no_place_to_go(sit):
    sitter = sit(explosion("", "R", "B", bare=True, shelf="abyssal")).press("d", "enter", "3")
    assert sitter.controls.cursor.key == ("marble", 3, 1)
    assert sitter.press("1").controls.cursor.key == ("marble", 3, 1)


@pytest.mark.parametrize(
    ("potion", "tracks", "marble", "haul"),
    [
        ("balm", ["KRRRRY"], (1, 3), "RRRR"),
        ("feather", ["BR", "KR", "BR", "BY", "KR"], (2, 2), "RRR"),
        ("abyssal", ["R", "R", "B", "K", "B"], (2, 1), "RBK"),
    ],
)
def test_one_key_or_click_takes_all_that_a_potion_can(sit, potion, tracks, marble, haul):
    sitter = sit(explosion(*tracks, shelf=potion)).press("d", "enter").go_to("marble", *marble)
    assert f"Enter Take {len(haul)}" in sitter.text
    assert table(sitter.press("enter")).hand == heap(haul)
    assert table(sit(explosion(*tracks, shelf=potion)).press("d", "enter").click("marble", *marble)).hand == heap(haul)


def test_the_only_rival_is_robbed_without_a_question(sit):
    sitter = sit(explosion(shelf="love", flasks=["", "RB"])).press("d", "enter")
    assert (table(sitter).hand, table(sitter).prompt) == (heap("RB"), None)


def test_sands_is_answered_on_the_list_of_potions(sit):
    sitter = sit(explosion(shelf="sands", drunk="wisdom abyssal")).press("d", "enter").go_to("potion", "abyssal")
    assert "Abyssal: Take up to" in sitter.press("enter").text


@pytest.mark.parametrize("hand", ["W", "M", "WWK"])
def test_wilds_and_mandragora_are_saved_without_a_warning(sit, hand):
    sitter = sit(explosion(tiles=[WISDOM, WISDOM], hand=hand, picked=True, sixth_student=True)).press("enter")
    assert (table(sitter).players[ANN].flask, sitter.match.actor) == (heap(hand), BO)


def test_the_warning_places_plain_marbles_and_leaves_the_wild(sit):
    sitter = sit(explosion(tiles=[WISDOM, WISDOM], hand="RW", picked=True)).press("e", "f")
    assert table(sitter).players[ANN].flask == "W"


def test_a_wild_that_would_complete_a_potion_is_worth_a_warning(sit):
    sitter = sit(explosion(tiles=[WISDOM], hand="RRYW", picked=True)).press("e")
    assert "Your marbles would complete Wisdom." in sitter.text


def last_turn(**more):
    return explosion(tiles=[WISDOM, WISDOM], hand="RRYYRKKBB", picked=True, kinds="love", **more).play("wrap-up")


def test_a_last_turn_asks_for_no_tile_no_marbles_to_keep_and_no_useless_placing(sit):
    sitter = sit(last_turn().play("place R 1 1", "place R 1 1", "place Y 1 2", "place Y 1 2")).press("e")
    assert sitter.match.actor == BO
    assert any(isinstance(event, TileTaken) for event in sitter.match.log)


def test_the_last_flask_is_still_a_choice_while_a_rival_could_steal_it(sit):
    game = last_turn()
    love = next(at for at, tile in enumerate(game.box.tiles) if tile.kind.id == "love")
    game.match.state.players[BO] = game.player(BO)._replace(shelf=(Potion(love),))
    sitter = sit(game).press("f", "e")
    assert table(sitter).prompt.ask is Ask.KEEP
    assert sitter.press("k").match.actor == BO


def test_a_tile_is_still_chosen_on_any_other_turn(sit):
    assert table(sit(explosion(tiles=[WISDOM], hand="RRYY", picked=True)).press("f", "e")).prompt.ask is Ask.DRAW


def test_a_winning_end_says_so_and_meets_no_question(sit):
    game = explosion(tiles=[WISDOM], hand="RRYY", picked=True, shelf="love").play("wrap-up")
    game.match.state.first = BO
    sitter = sit(game).go_to("end")
    assert "end your turn to win the game" in sitter.text
    assert "The game ends, and you win with 4 points!" in sitter.text
    assert sitter.press("e").match.result.winners == (ANN,)


def test_the_end_of_a_turn_foretells_a_scolding(sit):
    sitter = sit(explosion(tiles=[WISDOM, WISDOM], hand="KKKK", picked=True, professors="prissymann"))
    assert "Prissymann will scold you for discarding (-1)." in sitter.text
