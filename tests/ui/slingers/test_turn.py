"""An ordinary turn: its keys, previews and refusals."""

import pytest

from tests.engines.slingers.table import (
    ANN,
    BO,
    Game,
    artifact,
    bonus,
    character,
    cold,
    hot,
    ring,
    seat,
    slingers,
    vessel,
    wet,
)
from tests.ui.slingers.reading import made, under, words


def jug(*loaded):
    return vessel(bonus("hot", damage=3), name="Jug", loaded=loaded)


def shopping():
    return slingers(hot(2), wet(1), artifact(), jug(), market={1: hot(buy=2), 5: artifact(buy=4)}, players=3)


def test_an_ordinary_turn_takes_under_fifteen_keys(sit):
    sitter = sit(shopping())
    sitter.press("1", "enter", "5", "enter")
    sitter.go_to("held", 4).press("l", "t", "enter", "e")
    assert made(sitter) == ["buy 1", "buy 5", "load 1 into 4", "load 1 into 3", "throw 2 at 2", "end"]
    assert len(sitter.presses) < 15
    assert sitter.match.state.players[BO].hp == 10 - (2 + 1 + 3)


def test_a_turn_by_mouse(sit):
    sitter = sit(shopping())
    sitter.click("market", 1).click("held", 1).click("Load  ").click("held", 3)
    sitter.click("held", 2).click("Use  ").click("player", 3).click("End turn").click("Yes")
    assert made(sitter) == ["buy 1", "load 1 into 3", "use 2 1 at 3", "end"]


def test_aiming_shows_how_the_damage_adds_up_for_each_target(sit):
    ann = seat(jug(hot(2, name="Ember"), wet(1, name="Brine")))
    sitter = sit(Game(ann, seat(hp=7), seat(ring(name="Shell", armour=1))))
    sitter.press("t")
    assert "At Bo: 6 damage, 7 → 1, from 2 (Ember) + 1 (Brine) + 3 (Hot)." in words(sitter)
    assert "▐▀××××××▀▀▀▌ 7" in under(sitter, "player", 2)
    sitter.press("right")
    assert "5 damage, 10 → 5, from 2 (Ember) + 1 (Brine) + 3 (Hot) − 1 (Shell)." in words(sitter)
    assert "×" not in under(sitter, "player", 2)
    assert "Ember Brine Hot Shell damage" in words(sitter)


def test_aiming_shows_splashes_and_heals_in_the_other_vials(sit):
    sitter = sit(Game(seat(hot(thrown={"splash": 2, "heal": 3}), hp=5), players=3)).press("t")
    assert "▐▀▀▀▀▀+++▀▀▌" in under(sitter, "player", 1)
    assert "▐▀▀▀▀▀▀▀▀××▌" in under(sitter, "player", 3)
    assert "Your vial: 5 → 8." in words(sitter)


def test_a_blast_that_catches_the_target_is_part_of_the_sum(sit):
    sitter = sit(slingers(hot(2, thrown={"blast": 3}), bo=seat(ring(name="Shell", armour=1))))
    assert "3 damage, 10 → 7, from 2 − 1 (Shell) + 2 (blast)." in words(sitter)
    assert sitter.press("t").match.state.players[BO].hp == 7


def test_esc_gives_up_aiming_and_a_resize_does_not(sit):
    sitter = sit(slingers(wet(), hot(), players=3)).press("right", "t").resize(120, 36)
    assert "aim at a player" in sitter.text
    sitter.press("escape")
    assert (made(sitter), sitter.screen.cursor.key) == ([], ("held", 2))


def test_a_digit_picks_the_target_and_the_next_shot_starts_there(sit):
    sitter = sit(Game(seat(hot(), hot()), seat(hp=3), players=4)).press("t", "4", "enter", "t", "enter")
    assert made(sitter) == ["throw 1 at 4"] * 2


def test_throwing_at_yourself_is_questioned(sit):
    sitter = sit(slingers(hot(), players=3)).press("t", "1", "enter")
    assert "You are aiming at yourself." in sitter.text
    assert made(sitter.press("enter")) == []
    assert made(sitter.press("enter", "y")) == ["throw 1 at 1"]


def test_the_only_rival_is_chosen_for_you_and_their_vial_shows_what_would_come(sit):
    sitter = sit(Game(seat(hot(3)), seat(out=True, essence=0, hp=0), players=3))
    assert "▐▀▀▀▀▀▀▀×××▌" in under(sitter, "player", 3)
    assert made(sitter.press("t")) == ["throw 1 at 3"]


def test_in_a_duel_you_can_still_aim_at_yourself(sit):
    sitter = sit(slingers(hot(), who=character({"sling": {"most": 1}})))
    sitter.press("enter").choose("Throw at yourself").press("y", "a").choose("Sling at yourself").press("y")
    assert made(sitter) == ["throw 1 at 1", "sling 1 at 1"]


@pytest.mark.parametrize(("rival", "options"), [({"essence": 1}, {}), ({}, {"mode": "capture", "goal": 1})])
def test_a_winning_blow_says_so_and_meets_no_question(sit, rival, options):
    sitter = sit(slingers(hot(2), hot(3), bo=seat(hp=3, **rival), **options))
    assert "This wins" not in sitter.text
    assert "This wins the game!" in sitter.press("right").text
    assert "press e to end your turn and win!" in sitter.press("t").text
    assert "This wins" not in sitter.text
    assert sitter.press("e").match.result.winners == (ANN,)


def test_a_blow_that_may_be_blocked_or_that_leaves_a_rival_up_promises_nothing(sit):
    blocker = seat(artifact(block=2, loaded=[hot()]), essence=1, hp=1)
    assert "Unless it is blocked, this wins" in sit(slingers(hot(), bo=blocker)).text
    undying = seat("item", who=character({"take": {"price": 1}}, item={"undying": True}), essence=1, hp=1)
    sitter = sit(slingers(hot(), hot(thrown={"smash": 1}), bo=undying))
    assert "This wins" not in sitter.text
    assert "This wins the game!" in sitter.press("t").text
    undying["holster"] += (wet(),)
    assert "This wins" not in sit(slingers(hot(thrown={"discard": 1}), bo=undying)).text


def test_loading_all_takes_the_most_potions_that_go_together_and_then_the_strongest(sit):
    assert made(sit(slingers(vessel(), hot(5), cold(), cold(), advanced=True)).press("l")) == ["load 3 into 1"] * 2
    assert made(sit(slingers(vessel(), hot(1), cold(2), advanced=True)).press("l")) == ["load 3 into 1"]


def test_refusals_say_why(sit):
    sitter = sit(slingers(jug(hot()), market={2: hot(buy=7)}))
    assert "Needs 2 loaded potions, has 1." in sitter.text
    assert sitter.press("t").screen.message == "Needs 2 loaded potions, has 1."
    assert sitter.press("l").screen.message == "Your holster has no potion to load."
    assert sitter.press("f").screen.message.startswith("Not yet (6 of 99).")
    assert "Costs 7 pips, and you have 6." in sitter.go_to("market", 2).text
    assert "costs 7" in under(sitter, "market", 2)
    assert made(sitter.press("enter")) == []


def test_while_an_item_is_chosen_the_cursor_skips_the_other_cards(sit):
    assert made(sit(slingers(artifact(), hot(), jug())).press("right", "l", "right", "enter")) == ["load 2 into 3"]


def test_a_dud_is_warned_of_and_then_marked(sit):
    sitter = sit(slingers(cold(), jug(), advanced=True))
    assert "A dud: Cold opposes the bonus of Jug" in sitter.text
    assert made(sitter.press("l")) == []
    assert made(sitter.press("y")) == ["load 1 into 2"]
    assert "dud" in under(sitter, "tucked", 1, 1)


def test_loading_all_leaves_duds_out_and_undoes_as_one(sit):
    sitter = sit(slingers(jug(), hot(), cold(), wet(), advanced=True)).press("l")
    assert made(sitter) == ["load 2 into 1", "load 3 into 1"]
    assert made(sitter.press("u")) == []


def test_an_artifact_asks_which_potion_only_if_they_differ(sit):
    sitter = sit(slingers(artifact(bonus("wet", damage=2), loaded=[hot(), wet(name="Brine")])))
    sitter.press("t").choose("Brine (Wet)").press("t")
    assert made(sitter) == ["use 1 2 at 2", "use 1 1 at 2"]


def test_a_loaded_potion_can_be_dropped_but_not_sold(sit):
    sitter = sit(slingers(jug(hot(), wet()))).resize(120, 36).go_to("tucked", 1, 2)
    assert sitter.press("s").screen.message == "A loaded potion can't be sold, only dropped."
    assert made(sitter.press("d")) == ["unload 1 2"]


def test_away_from_the_holster_a_key_asks_which_card(sit):
    sitter = sit(slingers(hot(), wet(sell=3))).go_to("market", 5).press("s", "right")
    assert "sell which card?" in sitter.text
    assert "you gain 3 pips" in sitter.text
    sitter.press("enter")
    assert (made(sitter), sitter.screen.cursor.key) == (["sell 2"], ("market", 5))


def test_ending_a_turn_is_questioned_while_three_pips_could_be_spent(sit):
    sitter = sit(slingers(pips=5)).press("enter", "e")
    assert "You still have 3 pips" in sitter.text
    sitter.press("n", "enter", "e")
    assert made(sitter) == ["buy 1", "buy 1", "end"]


def test_a_table_without_starters_says_why(sit):
    assert "With 5 players nobody has starters" in sit(slingers(players=5)).text


def test_a_refusal_is_not_said_twice(sit):
    assert sit(slingers(pips=1)).press("enter").text.count("Costs 2 pips") == 1


def test_parting_with_what_keeps_you_up_is_questioned(sit):
    who = character({"take": {"price": 1}}, item={"undying": True})
    sitter = sit(Game(seat("item", who=who, essence=0, hp=0))).press("x")
    assert "Without it you are out." in words(sitter)
    assert made(sitter) == []


def test_flip_progress_is_shown_until_the_flip(sit):
    sitter = sit(slingers(who=character(flip={"spend": 4})))
    sitter.go_to("market", 1).press("enter")
    assert "2/4" in under(sitter, "player", 1)
    assert "f: flip!" in sitter.press("enter").text
    assert "flipped" in under(sitter.press("f"), "player", 1)
