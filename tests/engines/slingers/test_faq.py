"""One test for each answer in the rulebook's FAQ, in its order. Trading and house rules are the table's business."""

import pytest

from potion_games import IllegalMove
from tests.engines.slingers.table import (
    ANN,
    BO,
    Game,
    artifact,
    bonus,
    character,
    hot,
    potion,
    ring,
    seat,
    slingers,
    vessel,
)

KEEPER = character({"take": {"price": 0}}, item={"armour": 1})
UNDYING = character({"take": {"price": 6}}, item={"undying": True})


def test_vessels_add_up_their_potions_and_artifacts_do_not():
    game = slingers(vessel(loaded=[potion(3), potion(2)]), artifact(loaded=[potion(3)]))
    game.play("throw 1 at 2", "use 1 1 at 2")
    assert game.hp(BO) == 10 - (3 + 2) - 2


def test_a_vessel_needs_two_potions_and_can_wait():
    game = slingers(vessel(loaded=[potion()]), potion())
    with pytest.raises(IllegalMove, match="Needs 2 loaded potions, has 1"):
        game.play("throw 1 at 2")
    game.play("load 2 into 1", "end", "end", "throw 1 at 2")
    assert game.hp(BO) == 8


def test_items_hold_more_potions_than_they_need():
    game = slingers(vessel(loaded=[potion(), potion()]), artifact(loaded=[potion()]), potion(), potion())
    game.play("load 4 into 2", "load 3 into 1", "throw 1 at 2", "use 1 1 at 2")
    assert game.hp(BO) == 10 - 3 - 2
    assert len(game.player(ANN).holster[0].loaded) == 1


def test_nothing_comes_before_the_holster_is_filled_and_the_pips_received():
    game = slingers(bo=seat(deck=[potion(name="A")]))
    game.play("end")
    assert (game.match.actor, game.holster(BO), game.pips) == (BO, ["A"], 6)


def test_a_card_just_bought_can_be_neither_used_nor_sold():
    game = slingers()
    game.play("buy 1")
    assert game.refusal("throw 1 at 2") == game.refusal("sell 1") == "Your holster has no card there."


@pytest.mark.parametrize(
    ("move", "deck"), [("drop 1", ["Keepsake"]), ("drop 1 aside", []), ("trash 1", []), ("sell 1", [])]
)
def test_a_unique_item_never_goes_to_the_trash(move, deck):
    game = slingers("item", who=KEEPER)
    game.play(move)
    assert (game.deck(ANN), game.trash, game.allows("take")) == (deck, [], not deck)


def test_an_undying_player_plays_on_at_zero_and_loses_the_moment_the_item_leaves():
    game = slingers(potion(1), bo=seat("item", potion(0, thrown={"heal": 3}), who=UNDYING, essence=1, hp=1))
    game.play("throw 1 at 2", "end", "throw 2 at 1")
    assert (game.match.actor, game.player(BO).essence, game.hp(BO)) == (BO, 0, 0)
    game.play("drop 1")
    assert game.result.winners == (ANN,)


def test_a_vessel_bonus_pays_once_for_two_hot_potions():
    game = slingers(vessel(bonus("hot", damage=3), loaded=[hot(2), hot(1)]))
    game.play("throw 1 at 2")
    assert game.hp(BO) == 10 - (2 + 1 + 3)


def test_loaded_potions_do_not_count_as_thrown():
    rich = {"thrown": {"pips": 5}}
    jug, sling = vessel(loaded=[hot(1, **rich), hot(1)]), artifact(loaded=[hot(1, **rich)])
    game = slingers(jug, sling, ring(potion_bonus=1, potion_thrown={"pips": 1}))
    game.play("throw 1 at 2", "use 1 1 at 2")
    assert (game.hp(BO), game.pips, game.player(ANN).qualities) == (10 - 2 - 2, 6, ())


def test_loaded_potions_follow_a_vessel_that_someone_trashes():
    jug = vessel(name="Jug", loaded=[potion(name="A"), potion(name="B")])
    game = slingers(potion(0, name="Acid", thrown={"smash": 1}), bo=seat(jug))
    game.play("throw 1 at 2")
    assert sorted(game.trash) == ["A", "Acid", "B", "Jug"]


def test_loaded_potions_follow_a_sold_item_and_add_nothing_to_its_price():
    game = slingers(vessel(name="Jug", sell=3, loaded=[potion(name="A", sell=2)]))
    game.play("sell 1")
    assert (sorted(game.trash), game.pips) == (["A", "Jug"], 9)


def test_a_loaded_potion_can_be_dropped_but_not_sold():
    game = slingers(vessel(loaded=[potion(name="A"), potion(name="B")]))
    assert game.refusal("sell 1 2") == "A loaded potion can't be sold, only dropped."
    game.play("unload 1 2")
    assert (game.deck(ANN), game.pips) == (["B"], 6)


def test_you_may_throw_at_yourself_but_never_collect_your_own_cube():
    game = Game(seat(potion(3), hp=3), mode="capture")
    game.play("throw 1 at 1", "end")
    assert [(player.essence, player.cubes) for player in game.state.players] == [(3, 0), (4, 0)]
