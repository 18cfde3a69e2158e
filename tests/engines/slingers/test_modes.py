"""Elimination, Capture, the alternate rules, and the ways a game runs out."""

import pytest

from potion_games import new_match
from potion_games.core.moves import WRAP_UP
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

LAST_HP = {"essence": 1, "hp": 1}
UNDYING = character({"take": {"price": 6}}, item={"undying": True})
FINISH = "throw 1 at 2", "end"


def test_the_last_player_with_essence_wins_elimination():
    game = slingers(potion(), bo=seat(**LAST_HP))
    game.play("throw 1 at 2")
    assert game.result is None
    game.play("end")
    assert (game.result.winners, game.result.scores, game.result.ending) == ((ANN,), (40, 0), "last standing")


def test_an_eliminated_player_has_no_turn_and_is_no_target():
    game = Game(seat(potion()), seat(**LAST_HP), seat(potion()))
    game.play(*FINISH)
    assert game.match.actor == CY
    assert game.refusal("throw 1 at 2") == "Bo is out of the game."


def test_the_last_players_share_the_win_if_they_fall_together():
    game = Game(seat(potion(thrown={"recoil": 1}), **LAST_HP), seat(**LAST_HP))
    game.play(*FINISH)
    assert game.result.winners == (ANN, BO)


def test_smashing_the_item_of_an_undying_player_without_essence_ends_them_at_once():
    game = slingers(potion(thrown={"smash": 1}), bo=seat("item", who=UNDYING, essence=0, hp=0))
    game.play("throw 1 at 2")
    assert game.result.winners == (ANN,)


def test_a_player_who_falls_in_their_own_turn_passes_it_on():
    game = Game(seat("item", who=UNDYING, essence=0, hp=0), seat(hp=0), players=3)
    game.play("trash 1")
    assert (game.player(ANN).out, game.match.actor, game.player(BO).essence) == (True, BO, 2)


def test_cubes_at_zero_are_collected_when_the_turn_ends():
    game = Game(seat(potion(thrown={"splash": 1})), seat(hp=1), seat(hp=1), mode="capture")
    game.play("throw 1 at 2")
    assert game.player(ANN).cubes == 0
    game.play("end")
    assert (game.player(ANN).cubes, game.hp(BO), game.hp(CY)) == (2, 10, 10)


@pytest.mark.parametrize(
    ("options", "goal"), [({}, 7), ({"goal": 3}, 3), ({"feats": [{"name": "Feat", "feat": "flip"}]}, 12)]
)
def test_capture_is_won_on_reaching_the_goal(options, goal):
    for captured, winners in ((goal - 2, None), (goal - 1, (ANN,))):
        game = Game(seat(potion(), captured=captured), seat(hp=1), mode="capture", **options)
        game.play(*FINISH)
        assert (game.result and game.result.winners) == winners


def test_an_emptied_player_in_capture_drops_the_holster_and_starts_afresh():
    bo = seat(vessel(name="Jug", loaded=[potion(name="A")]), deck=[potion(name="Old")], **LAST_HP)
    game = slingers(potion(), bo=bo, mode="capture")
    game.play(*FINISH)
    assert (game.player(BO).essence, game.hp(BO), game.match.actor) == (1, 10, BO)
    assert game.holster(BO) == ["Starter Potion", "Starter Potion", "Starter Vessel", "Starter Artifact"]
    assert game.deck(BO) == ["Starter Ring", "Old", "Jug", "A"]


@pytest.mark.parametrize(("answer", "deck"), [("drop 2", ["Keepsake", "A"]), ("drop 2 aside", ["A"])])
def test_at_a_restart_a_unique_item_goes_under_the_deck_or_beside_its_character(answer, deck):
    who = character({"take": {"price": 1}}, item={"vessel_bonus": 1})
    game = slingers(potion(), bo=seat(potion(name="A"), "item", who=who, **LAST_HP), mode="capture")
    game.play(*FINISH, answer)
    assert (game.deck(BO), game.pips, game.allows("take")) == (["Starter Ring", *deck], 6, "aside" in answer)


def test_a_cube_emptied_out_of_turn_goes_to_whoever_emptied_it():
    game = Game(seat(potion(thrown={"pips": 1}), hp=1), seat(), seat(ring(punish=1)), mode="capture")
    game.play(*FINISH)
    assert [game.player(each).cubes for each in (ANN, BO, CY)] == [0, 0, 1]


def test_nobody_collects_a_cube_that_they_emptied_themselves():
    game = Game(seat(potion(thrown={"recoil": 1}), hp=1), mode="capture")
    game.play(*FINISH)
    assert (game.player(ANN).essence, game.player(ANN).cubes, game.player(BO).cubes) == (3, 0, 0)


@pytest.mark.parametrize("first", [1, 2])
def test_fair_start_changes_the_pips_of_round_1_in_the_order_of_play(first):
    options = {"fair_start": True, "first": first, "characters": "pluot,twins"}
    match, pips = new_match("slingers", ["Ann", "Bo"], 1, options), []
    for _ in range(3):
        pips.append(match.state.pips)
        match.play("end")
    assert pips == [3, 7, 6]
    ann, bo = (3, 7) if first == 1 else (7, 3)
    assert match.log[0].text == f"Fair start: in round 1, Ann gets {ann} pips and Bo gets {bo} pips, not 6."


def test_fair_start_is_off_unless_asked_for_and_says_when_it_changes_nothing():
    assert new_match("slingers", options={"characters": "pluot,twins"}).state.pips == 6
    assert new_match("slingers", 8, 1, {"fair_start": True}).log[0].text == "Fair start: 8 players need no evening out."


def test_a_game_without_starters_gives_none_on_a_restart():
    game = slingers(potion(), bo=seat(potion(name="A"), **LAST_HP), mode="capture", advanced=True)
    game.play(*FINISH)
    assert game.names(game.player(BO).owned) == ["A"]


def test_in_capture_an_undying_player_loses_the_cube_but_keeps_the_holster():
    game = slingers(potion(), bo=seat("item", potion(name="A"), who=UNDYING, **LAST_HP), mode="capture", cruel=True)
    game.play(*FINISH)
    assert (game.player(ANN).cubes, game.holster(BO), game.hp(BO)) == (1, ["Keepsake", "A"], 10)


def test_advanced_forbids_loading_opposites_together():
    holster = vessel(loaded=[hot()]), cold(), wet()
    assert slingers(*holster).allows("load 2 into 1")
    game = slingers(*holster, advanced=True)
    assert game.refusal("load 2 into 1") == "Advanced rules: Cold can't be loaded with Hot."
    assert game.allows("load 3 into 1")


def test_advanced_forbids_tinting_a_potion_into_an_opposite():
    game = slingers(vessel(loaded=[hot(), wet()]), ring(tint=1), advanced=True)
    assert (game.allows("tint 1 2 cold"), game.allows("tint 1 1 cold")) == (False, True)


@pytest.mark.parametrize(("advanced", "damage"), [(False, 3 + 2 + 1), (True, 1)])
def test_a_dud_adds_nothing_to_a_vessel_but_counts_towards_the_two(advanced, damage):
    game = slingers(vessel(bonus("hot", damage=3), loaded=[cold(3, mixed={"damage": 2}), wet(1)]), advanced=advanced)
    game.play("throw 1 at 2")
    assert game.hp(BO) == 10 - damage


def test_a_dud_is_spent_for_nothing_in_an_artifact():
    game = slingers(artifact(bonus("hot", damage=1), loaded=[cold(name="A")]), ring(artifact_bonus=1), advanced=True)
    game.play("use 1 1 at 2")
    assert (game.hp(BO), game.trash) == (10, ["A"])


def test_a_potion_that_matches_any_of_an_items_bonuses_is_no_dud():
    game = slingers(artifact(bonus("hot", damage=1), bonus("cold", damage=3), loaded=[cold()]), advanced=True)
    game.play("use 1 1 at 2")
    assert game.hp(BO) == 5


def victim():
    return seat(vessel(name="Jug", loaded=[potion(name="A")]), deck=[potion(name="B")], **LAST_HP)


@pytest.mark.parametrize(("loot", "holster", "deck"), [("loot 1 holster", ["Jug"], []), ("loot 3 deck", [], ["B"])])
def test_cruel_lets_the_victor_loot_one_card_and_trashes_the_rest(loot, holster, deck):
    game = slingers(potion(name="Brew"), bo=victim(), players=3, cruel=True)
    game.play(*FINISH, loot)
    assert (game.holster(ANN), game.deck(ANN), game.player(BO).owned) == (holster, deck, ())
    assert sorted(game.trash + holster + deck) == ["A", "B", "Brew", "Jug"]


def test_the_loot_goes_to_whoever_dealt_the_last_damage_even_out_of_turn():
    ann = seat(potion(thrown={"pips": 1}), potion(name="A"), **LAST_HP)
    game = Game(ann, seat(), seat(ring(punish=1)), cruel=True)
    game.play(*FINISH)
    assert game.match.actor == CY
    game.play("loot 1 deck")
    assert game.deck(CY) == ["A"]


def test_a_unique_item_cannot_be_looted():
    game = slingers(potion(), bo=seat(deck=["item"], who=UNDYING, **LAST_HP), players=3, cruel=True)
    game.play(*FINISH)
    assert (game.player(ANN).owned, game.match.actor) == ((), BO)


def test_the_defeated_heckle_two_pips_from_a_next_turn():
    game = slingers(potion(), bo=seat(**LAST_HP), players=3, cruel=True)
    game.play(*FINISH)
    assert [str(move) for move in game.match.moves(BO)] == ["heckle 1", "heckle 3", "pass"]
    game.play("heckle 3")
    assert (game.match.actor, game.pips) == (CY, 4)
    game.play("end", "end", "pass")
    assert (game.match.actor, game.pips) == (CY, 6)


def test_heckling_stops_at_no_pips():
    game = slingers(bo=seat(heckled=8))
    game.play("end")
    assert game.pips == 0


def test_five_players_always_play_cruel():
    game = slingers(potion(), bo=victim(), players=5)
    game.play(*FINISH)
    assert game.allows("loot 1 deck")


def test_in_cruel_capture_the_victim_is_looted_and_then_restarts():
    game = slingers(potion(), bo=victim(), mode="capture", cruel=True)
    game.play(*FINISH, "loot 2 deck")
    assert (game.deck(ANN), game.deck(BO), len(game.holster(BO))) == (["A"], ["Starter Ring"], 4)


def test_with_the_potions_gone_the_game_ends_once_nobody_can_deal_damage():
    game = Game(seat(potion(1), vessel(), hp=9), seat(artifact()), market={n: potion(0) for n in (1, 2, 3)})
    game.empty_deck(0)
    game.play("buy 1", "buy 2", "end")
    assert game.result is None
    game.play("buy 3", "end", "throw 1 at 2", "trash 2", "trash 2", "end")
    assert game.result is None
    game.play("trash 2", "end")
    assert (game.result.ending, game.result.winners) == ("no more moves", (ANN, BO))


@pytest.mark.parametrize(
    "card", [potion(0, thrown={"gain": 1}), ring(turn_end={"heal": 1}, healed={"blast": 1}), ring(sling={"most": 1})]
)
def test_a_roundabout_way_to_deal_damage_keeps_the_game_going(card):
    game = slingers(card, market={n: potion(0) for n in (1, 2, 3)})
    game.empty_deck(0)
    game.play("buy 1", "buy 2", "end", "buy 3", "end", "trash 2", "trash 2", "end", "trash 1", "end")
    assert game.result is None


def test_ten_rounds_without_a_lost_cube_end_the_game_with_a_rounds_warning():
    game = slingers(bo=seat(hp=9))
    assert "restless" in game.play(*["end"] * 18)[-1]
    game.play("end")
    assert game.result is None
    game.play("end")
    assert (game.result.ending, game.result.winners, game.state.round) == ("quiet rounds", (ANN,), 10)


def test_a_lost_cube_starts_the_ten_rounds_again():
    game = slingers(potion(), bo=seat(hp=1))
    game.play(*["end"] * 8, *FINISH, *["end"] * 20)
    assert (game.result, game.state.round) == (None, 15)


def test_wrapping_up_finishes_the_round_and_counts_cubes_in_capture():
    game = Game(seat(captured=1), seat(captured=2, hp=1), mode="capture")
    game.play(WRAP_UP, "end")
    assert game.result is None
    game.play("end")
    assert (game.result.winners, game.result.scores) == ((BO,), (1, 2))
