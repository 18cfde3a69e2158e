"""Each of the shipped achievements by itself, and a table's own."""

import pytest

from potion_games.core.cards.loader import builtin_cards
from potion_games.engines.slingers.cards import SlingersCards
from tests.engines.slingers.table import ANN, BO, CY, Game, character, potion, ring, seat, slingers


def shipped(feat):
    return [each for each in builtin_cards("slingers", SlingersCards).as_data()["achievements"] if each["feat"] == feat]


def earned(game, who=ANN):
    return len(game.player(who).earned)


def test_the_rulebooks_eight_are_shipped():
    assert len(builtin_cards("slingers", SlingersCards).achievements) == 8


def test_only_the_first_flip_pays():
    game = slingers(who=character(flip={"pay": 1}), feats=shipped("flip"))
    game.play("flip", "end")
    assert earned(game) == 1
    game.play("end", "flip", "end", "end", "flip", "end")
    assert (game.player(ANN).flipped, earned(game)) == (True, 1)


def test_the_damage_record_pays_whenever_it_is_beaten_but_not_when_matched():
    game = slingers(potion(2), potion(3), bo=seat(potion(2)), feats=shipped("record"))
    game.play("throw 1 at 2", "end", "throw 1 at 1", "end", "throw 1 at 2", "end")
    assert (earned(game), earned(game, BO)) == (2, 0)


def test_damaging_every_opponent_must_be_done_in_one_turn():
    game = slingers(potion(), potion(), potion(), players=3, feats=shipped("hit_all"))
    game.play("throw 1 at 2", "end", "end", "end")
    assert earned(game) == 0
    game.play("throw 1 at 3", "throw 1 at 2", "end")
    assert earned(game) == 1


def test_each_depletion_pays_on_top_of_the_captured_cube():
    weak = [seat(essence=1, hp=1), seat(essence=1, hp=1), seat(hp=1)]
    game = Game(seat(potion(0, thrown={"blast": 1})), *weak, feats=shipped("deplete"))
    game.play("throw 1 at 2", "end")
    assert (earned(game), game.player(ANN).cubes) == (2, 5)


def test_each_ring_bought_pays():
    game = slingers(market={4: ring(buy=1, armour=1), 5: ring(buy=1, armour=1)}, feats=shipped("rings"))
    game.play("buy 4", "buy 5", "buy 6", "end")
    assert earned(game) == 2


def test_a_ring_sold_and_bought_back_from_the_trash_pays_nothing():
    game = slingers(ring(armour=1), who=character({"scavenge": 1}), feats=shipped("rings"))
    game.play("sell 1", "scavenge 1", "end")
    assert earned(game) == 0


def test_a_ring_got_by_a_trade_pays_nothing():
    game = slingers(
        potion(), who=character({"swap": 1}), market={4: ring(name="Band", armour=1)}, feats=shipped("rings")
    )
    game.play("swap 1 for 4", "end")
    assert (game.holster(0), earned(game)) == (["Band"], 0)


def test_a_depletion_out_of_turn_pays_whoever_did_it():
    game = Game(seat(potion(thrown={"pips": 1}), essence=1, hp=1), seat(ring(punish=1)), feats=shipped("deplete"))
    game.play("throw 1 at 2", "end")
    assert (earned(game), earned(game, BO)) == (0, 1)


@pytest.mark.parametrize(("sale", "cubes"), [(4, 0), (5, 1)])
def test_holding_eleven_pips_pays_even_if_they_are_then_spent(sale, cubes):
    game = slingers(potion(sell=sale), feats=shipped("pips"))
    game.play("sell 1", "buy 1", "end")
    assert earned(game) == cubes


def test_the_only_player_never_emptied_is_paid_once_in_anybodys_turn():
    game = Game(seat(potion(), emptied=True), seat(essence=1, hp=1), seat(), feats=shipped("survive"))
    game.play("end", "end", "end")
    assert earned(game, CY) == 0
    game.play("throw 1 at 2", "end", "end", "end")
    assert [earned(game, who) for who in (ANN, BO, CY)] == [0, 0, 1]


def test_spending_nothing_pays_each_player_once():
    game = slingers(feats=shipped("thrift"))
    game.play("buy 1", "end", "end", "buy 1", "end", "end")
    assert (earned(game), earned(game, BO)) == (0, 1)


@pytest.mark.parametrize(
    ("feat", "count", "cubes"), [("throw", 2, 1), ("throw", 3, 0), ("damage", 5, 1), ("damage", 6, 0)]
)
def test_a_table_can_write_its_own(feat, count, cubes):
    game = slingers(potion(2), potion(3), feats=[{"name": "Ninth", "feat": feat, "count": count}])
    game.play("throw 1 at 2", "throw 1 at 2", "end")
    assert earned(game) == cubes


def test_an_achievement_can_win_the_game():
    game = Game(seat(captured=11), feats=shipped("thrift"))
    game.play("end")
    assert game.result.breakdown == (("Cubes captured", (11, 0)), ("Cubes for feats", (1, 0)))
