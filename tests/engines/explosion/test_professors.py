from dataclasses import replace

from potion_games import new_match
from potion_games.core.moves import Move
from potion_games.core.state import Result
from tests.engines.explosion.table import ANN, BO, explosion

ABYSSAL = "abyssal 5"  # two blue, two yellow and a black, for 6 points


def test_humblescore_takes_two_of_a_colour_for_a_little_help_token():
    game = explosion("K", hand="RRB", professors="humblescore")
    game.refuses("repay RR", "no Little Help token")
    game.play("help 1 1").refuses("repay BR", "all of one colour")
    assert game.play("repay RR").score() == 0
    assert game.holds("BK")
    game.refuses("help 1 1", "once a turn")


def test_humblescore_takes_a_wild_as_one_of_the_two():
    assert explosion("K", hand="W", professors="humblescore").play("help 1 1").moves("repay") == ["repay KW"]


def test_prissymann_scolds_once_for_a_turn_that_ends_with_discards():
    assert explosion(hand="RRRRR", picked=True, professors="prissymann").play("end").score() == -1
    assert explosion(hand="RRR", picked=True, professors="prissymann").play("end").score() == 0


def test_thriftymind_offers_an_exchange_from_a_full_flask():
    game = explosion(hand="RRBK", picked=True, professors="thriftymind").play("end", "keep BRR")
    assert game.moves() == ["exchange R W", "exchange B W", "pass"]
    assert game.play("exchange R W").player().flask == "BRW"
    assert (game.score(), game.match.actor) == (1, BO)
    assert explosion(hand="RB", picked=True, professors="thriftymind").play("end").match.actor == BO


def test_explosiwa_offers_an_exchange_from_a_pick_of_eight():
    game = explosion("YBBBRBBBBK", hand="Y", professors="explosiwa").play("pick 1 5")
    assert game.moves() == ["exchange R W", "exchange B W", "pass"]
    assert game.play("exchange B W").holds("YRBBBBBBW")
    assert game.score() == 1
    assert explosion("YBBBRBBBK", hand="Y", professors="explosiwa").play("pick 1 5").view.prompt is None


def test_tidygall_scolds_a_tile_once_and_it_counts_on_completion():
    game = explosion(tiles=[ABYSSAL], hand="BBYYK", professors="tidygall").play("place K 1 3", "place Y 1 2")
    assert (game.player().burners[0].scoldings, game.score()) == (1, 0)
    assert game.play("place Y 1 2", "place B 1 1", "place B 1 1").score() == 6 - 1


def test_tidygall_is_content_with_bottom_to_top():
    game = explosion(tiles=[ABYSSAL], hand="BBYYK", professors="tidygall")
    assert game.play("place B 1 1", "place B 1 1", "place Y 1 2", "place Y 1 2", "place K 1 3").score() == 6


def test_shuimo_lets_a_little_help_repeat_a_drunk_potion():
    game = explosion(flasks=["", "RB"], drunk="love sands", shelf="wisdom", professors="shuimo")
    before = game.score()
    game.refuses("help wisdom", "haven't drunk")
    game.refuses("help sands", "can't be repeated")
    assert game.play("help love").holds("RB")
    assert game.score() == before - 2
    game.refuses("help 1 1", "once a turn")
    explosion(flasks=["", "RB"], drunk="love").refuses("help love", "No professor")


def test_oclockitt_scolds_each_time_the_timer_runs_out():
    game = explosion(professors="oclockitt")
    assert not game.moves("timeout")
    assert game.play("timeout 1", "timeout 1", "timeout 2").match.actor == ANN
    assert (game.score(ANN), game.score(BO)) == (-2, -1)
    explosion().refuses("timeout 1", "isn't a move")


def test_oclockitt_times_each_turn_but_not_the_draft_or_the_tie_break():
    game = explosion(professors="oclockitt", turn_seconds=45).pass_turn()
    time_limit, state = game.match.engine.time_limit, game.match.state
    assert time_limit(state, ANN) == (45, Move.parse("timeout 2"))
    assert time_limit(replace(state, tied=(ANN, BO)), ANN) is None
    assert time_limit(replace(state, result=Result((ANN,), (1, 0), "Ann won.", "called")), ANN) is None
    for untimed in (new_match("explosion", 2, 1, {"professors": "oclockitt"}), explosion().match):
        assert untimed.engine.time_limit(untimed.state, ANN) is None


def test_a_professor_of_ones_own_binds_nobody_else():
    game = explosion(hand="RRRRR", picked=True, professors="prissymann")
    state = game.match.state
    state.players[ANN] = state.players[ANN]._replace(professors=())
    assert game.play("end").score() == 0
