"""The house rule by which two players have the same number of turns."""

import pytest

from potion_games import new_match
from potion_games.engines.valley.engine import Valley
from potion_games.engines.valley.events import FairStart, LastRound
from potion_games.engines.valley.options import ValleyOptions
from tests.engines.valley.position import ANN, BO, Position, board, brewing

TONIC = board("Tonic 1", "Sun", "Aid", "Low", counters=1)


def about_to_score(rival_boards, **options):
    """Ann's Venom is about to make 8 points, with a target of 5."""
    return Position(boards=[brewing(1)], rival_boards=rival_boards, phase="destroy", target=5, **options)


def test_by_the_book_the_target_wins_at_once():
    table = about_to_score([brewing(1), TONIC])
    table.play("keep")
    assert table.match.result.winners == (ANN,)


@pytest.mark.parametrize(
    ("rival_boards", "winners"), [([], (ANN,)), ([TONIC], (ANN,)), ([brewing(1)], (ANN, BO))], ids=["none", "5", "8"]
)
def test_the_second_player_has_a_last_turn_and_the_higher_score_wins(rival_boards, winners):
    table = about_to_score(rival_boards, fair_start=True)
    assert isinstance(table.play("keep")[-1], LastRound)
    table.play("end", "keep", "end")
    assert (table.match.result.winners, table.match.result.ending) == (winners, "target")


def test_the_second_player_wins_at_once_by_passing_the_first():
    table = about_to_score([brewing(1), TONIC], fair_start=True)
    table.play("keep", "end", "keep")
    assert table.match.result.winners == (BO,)


def test_a_larger_table_is_left_as_printed():
    table = about_to_score([brewing(1), TONIC], fair_start=True, players=3)
    table.play("keep")
    assert table.match.result.winners == (ANN,)


@pytest.mark.parametrize(("players", "words"), [(2, "played out"), (4, "nothing changes")])
def test_the_start_says_what_it_does_and_it_is_preselected_where_it_does_something(players, words):
    [told] = [each for each in new_match("valley", players, 1, {"fair_start": True}).log if isinstance(each, FairStart)]
    assert words in told.text
    assert not any(isinstance(each, FairStart) for each in new_match("valley", players, 1).log)
    assert Valley.suggested(ValleyOptions(), players) == {"fair_start": players == 2}
