"""Each verb, condition and lasting power."""

import pytest

from potion_games import IllegalMove
from tests.engines.slingers.table import (
    ANN,
    BO,
    CY,
    Game,
    artifact,
    bonus,
    character,
    cold,
    hot,
    potion,
    ring,
    seat,
    slingers,
    vessel,
    wet,
)


def does(**effect):
    return potion(0, name="Brew", thrown=effect)


def test_damage_adds_to_the_potions_own_in_one_hit():
    game = slingers(potion(1, thrown={"damage": 3}), bo=seat(ring(armour=1)))
    game.play("throw 1 at 2")
    assert game.hp(BO) == 10 - (1 + 3 - 1)


def test_damage_can_be_the_price_of_the_loaded_potions():
    game = slingers(vessel(thrown={"damage": "price"}, loaded=[potion(1, buy=4), potion(1, buy=3)]))
    game.play("throw 1 at 2")
    assert game.hp(BO) == 3


@pytest.mark.parametrize(("verb", "vials"), [("splash", [10, 10, 8]), ("blast", [10, 8, 8]), ("recoil", [8, 10, 10])])
def test_whom_splash_blast_and_recoil_hurt(verb, vials):
    game = slingers(does(**{verb: 2}), players=3)
    game.play("throw 1 at 2")
    assert [game.hp(each) for each in (ANN, BO, CY)] == vials


def test_armour_does_not_stop_recoil():
    game = slingers(does(recoil=2), ring(armour=2))
    game.play("throw 1 at 2")
    assert game.hp(ANN) == 8


def test_healing_goes_to_the_thrower_and_stops_at_ten():
    game = Game(seat(does(heal=3), potion(0, thrown={"heal": 3}), hp=5), seat(hp=5))
    game.play("throw 1 at 2")
    assert (game.hp(ANN), game.hp(BO)) == (8, 5)
    game.play("throw 1 at 2")
    assert (game.hp(ANN), game.player(ANN).essence) == (10, 4)


def test_an_artifact_that_only_makes_pips_takes_no_target():
    game = slingers(artifact(name="Press", used={"pips": "loaded"}, loaded=[potion(3)]))
    assert game.refusal("use 1 1 at 2") == "Press takes no target."
    game.play("use 1 1")
    assert game.pips == 9


def test_discard_is_the_targets_choice():
    game = slingers(does(discard=1), bo=seat(potion(name="A"), potion(name="B")))
    game.play("throw 1 at 2")
    assert (game.match.actor, game.state.turn) == (BO, ANN)
    assert game.refusal("end") == "First you must choose a holster card to lose to Brew."
    game.play("discard 2")
    assert (game.holster(BO), game.match.actor) == (["A"], ANN)


def test_smash_is_the_throwers_choice():
    game = slingers(does(smash=1), bo=seat(potion(name="A"), potion(name="B")))
    game.play("throw 1 at 2")
    assert game.match.actor == ANN
    game.play("smash 1")
    assert game.holster(BO) == ["B"]


def test_a_choice_with_one_answer_is_made_and_logged():
    game = slingers(does(discard=2), bo=seat(potion(name="A")))
    assert game.play("throw 1 at 2")[-1] == "Bo lost A to Brew."
    assert game.allows("end")


def test_sweep_trashes_market_cards_until_the_player_passes():
    game = slingers(does(sweep=3), market={2: potion(name="A")})
    game.play("throw 1 at 2", "sweep 2", "pass")
    assert (game.trash, game.market[1], game.allows("end")) == (["A", "Brew"], "Spare Potion", True)


def test_a_gained_card_that_finds_the_holster_full_goes_on_top_of_the_deck():
    game = slingers(does(gain=2), potion(), potion(), potion(), deck=[potion(name="Old")])
    game.play("throw 1 at 2")
    assert (game.holster(ANN)[3], game.deck(ANN)) == ("Starter Potion", ["Starter Potion", "Old"])


def test_recover_takes_a_potion_from_the_trash():
    jug = vessel(name="Jug", loaded=[potion(name="A", mixed={"recover": 1}), potion(name="B")])
    game = slingers(jug, trash=[potion(name="Lost")])
    game.play("throw 1 at 2")
    assert not game.allows("recover 1")
    game.play("recover 2")
    assert (game.deck(ANN), game.trash) == (["Lost", "A", "B"], ["Jug"])


def test_claim_takes_a_market_card_up_to_its_price():
    game = slingers(does(claim=3), market={1: potion(name="A", buy=3)})
    game.play("throw 1 at 2")
    assert not game.allows("claim 4")
    game.play("claim 1")
    assert (game.deck(ANN), game.pips) == (["A"], 6)


def test_a_mixed_effect_works_in_a_vessel_and_nowhere_else():
    oil = {"mixed": {"damage": 2}}
    game = slingers(potion(1, **oil), artifact(loaded=[potion(1, **oil)]), vessel(loaded=[potion(1, **oil), potion(1)]))
    game.play("throw 1 at 2", "use 1 1 at 2", "throw 2 at 2")
    assert game.hp(BO) == 10 - 1 - 2 - (1 + 1 + 2)


@pytest.mark.parametrize(("second", "damage"), [(wet, 6), (hot, 2), (cold, 2)])
def test_a_pair_bonus_needs_both_qualities(second, damage):
    game = slingers(vessel(bonus(["hot", "wet"], damage=4), loaded=[hot(), second()]))
    game.play("throw 1 at 2")
    assert game.hp(BO) == 10 - damage


def test_an_artifacts_bonus_looks_at_the_spent_potion_alone():
    game = slingers(artifact(bonus("hot", damage=3), loaded=[hot(), wet()]))
    game.play("use 1 2 at 2")
    assert game.hp(BO) == 8
    game.play("use 1 1 at 2")
    assert game.hp(BO) == 3


@pytest.mark.parametrize(("potions", "damage"), [(2, 2), (3, 7)])
def test_a_condition_on_the_number_of_potions(potions, damage):
    game = slingers(vessel({"if": {"potions": 3}, "damage": 4}, loaded=[potion() for _ in range(potions)]))
    game.play("throw 1 at 2")
    assert game.hp(BO) == 10 - damage


def test_a_condition_on_the_potions_thrown_before():
    encore = {"thrown": {"if": {"thrown": 1}, "damage": 2}}
    game = slingers(potion(1, **encore), potion(1, **encore))
    game.play("throw 1 at 2", "throw 1 at 2")
    assert game.hp(BO) == 10 - 1 - 3


@pytest.mark.parametrize(("hp", "damage"), [(4, 3), (5, 1)])
def test_a_condition_on_the_throwers_vial(hp, damage):
    game = Game(seat(potion(1, thrown={"if": {"hp": 4}, "damage": 2}), hp=hp))
    game.play("throw 1 at 2")
    assert game.hp(BO) == 10 - damage


@pytest.mark.parametrize(
    ("power", "extra"), [("potion_bonus", 2), ("first_potion_bonus", 1), ("vessel_bonus", 1), ("artifact_bonus", 1)]
)
def test_each_bonus_adds_to_its_own_kind_of_shot(power, extra):
    plain = artifact(loaded=[potion()])
    game = slingers(potion(), potion(), vessel(loaded=[potion(), potion()]), plain, who=character({power: 1}))
    game.play("throw 1 at 2", "throw 1 at 2", "throw 1 at 2", "use 1 1 at 2")
    assert game.hp(BO) == 10 - (1 + 1 + 2 + 2) - extra


def test_rings_add_up_and_work_only_in_the_holster():
    game = slingers(potion(1), ring(potion_bonus=1), ring(potion_bonus=2), deck=[ring(potion_bonus=4)])
    game.play("throw 1 at 2")
    assert game.hp(BO) == 6


def test_armour_can_bring_damage_to_zero_but_not_below():
    game = slingers(potion(1), bo=seat(ring(armour=3), hp=5))
    game.play("throw 1 at 2")
    assert game.hp(BO) == 5


@pytest.mark.parametrize(("answer", "hp", "trash"), [("block 1 2", 8, 2), ("pass", 5, 1)])
def test_blocking_is_the_defenders_choice_and_costs_a_potion(answer, hp, trash):
    game = slingers(potion(5), bo=seat(artifact(used=[], block=3, loaded=[potion(), potion()])))
    game.play("throw 1 at 2")
    assert (game.match.actor, game.hp(BO)) == (BO, 10)
    game.play(answer)
    assert (game.match.actor, game.hp(BO), len(game.trash)) == (ANN, hp, trash)


def test_damage_at_the_end_of_the_turn_can_be_blocked_and_can_take_a_cube():
    game = Game(seat(ring(turn_end={"blast": 1})), seat(artifact(block=1, loaded=[potion()]), hp=1), seat(hp=1))
    game.play("end", "block 1 1")
    assert [(player.essence, player.hp) for player in game.state.players] == [(3, 10), (3, 1), (2, 10)]
    assert game.state.turn == BO


def test_a_ring_drawn_at_the_start_of_the_turn_pays_at_once():
    game = slingers(bo=seat(deck=[ring(turn_start={"pips": 2})]))
    game.play("end")
    assert game.pips == 8


def test_a_ring_can_answer_the_use_of_an_artifact():
    game = slingers(artifact(loaded=[potion()]), ring(artifact_used={"pips": 1}))
    game.play("use 1 1 at 2")
    assert game.pips == 7


@pytest.mark.parametrize(("hp", "damage"), [(5, 1), (10, 0)])
def test_a_ring_can_answer_healing_but_only_real_healing(hp, damage):
    game = Game(seat(does(heal=3), ring(healed={"blast": 1}), hp=hp))
    game.play("throw 1 at 2")
    assert game.hp(BO) == 10 - damage


def test_a_tint_changes_a_loaded_potions_quality_until_it_leaves_the_item():
    game = slingers(vessel(bonus("hot", damage=3), loaded=[wet(name="A"), wet()]), ring(tint=1))
    game.play("tint 1 1 hot")
    assert game.refusal("tint 1 2 dry") == "You have used that power up for this turn."
    game.play("throw 1 at 2", "end", "end", "throw 2 at 2")
    assert (game.hp(BO), game.player(ANN).qualities) == (10 - 5 - 1, ("wet",))


def test_a_card_whose_effects_loop_is_refused_by_name_and_the_game_goes_on():
    game = Game(seat(does(heal=1), ring(name="Ouroboros", healed=[{"recoil": 1}, {"heal": 1}]), hp=5))
    before = game.match.view()
    with pytest.raises(IllegalMove, match="Ouroboros never come to an end"):
        game.play("throw 1 at 2")
    assert game.match.view() == before
    game.play("sell 2", "throw 1 at 2")
    assert game.hp(ANN) == 6
