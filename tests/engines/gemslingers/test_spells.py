"""Each spell, Discard Priority, and casting out of turn. Piles are written from the bottom to the top."""

import pytest

from potion_games import IllegalMove
from potion_games.engines.gemslingers.pieces import Prompt
from tests.engines.gemslingers.table import ANN, BO, CY, card_set, position


def test_shatter_discards_its_target_last():
    game = position(pouches=["ruby", "onyx opal"]).play("cast ruby 2 onyx")
    assert (game.pouch(ANN), game.pouch(BO), game.pile) == ("", "opal", "ruby onyx")


def test_shatter_reaches_any_pouch_but_not_itself_or_a_stash():
    game = position(pouches=["ruby topaz", "opal"], stashes=[1, 3])
    assert game.options() == ["cast ruby 2 opal", "cast ruby 1 topaz", "end"]


def test_prospect_pays_two_gems_draws_three_and_is_discarded_last():
    game = position(pouches=["sapphire ruby opal garnet"], cave="topaz topaz onyx").play("cast sapphire")
    assert game.options() == ["discard ruby", "discard opal", "discard garnet"]
    game.play("discard garnet", "discard ruby")
    assert (game.hand(ANN), game.pouch(ANN), game.pile) == ("topaz topaz onyx", "opal", "garnet ruby sapphire")


def test_prospect_can_draw_back_its_own_cost_when_nothing_else_is_left():
    assert position(pouches=["sapphire ruby opal"], rest="last hand").play("cast sapphire").hand(ANN) == "ruby opal"


def test_a_gem_cannot_be_both_the_target_and_the_cost():
    with pytest.raises(IllegalMove, match="That Opal is needed to pay the cost"):
        position(pouches=["ruby opal"], cards=card_set(ruby={"cost": 1})).play("cast ruby 1 opal")


def test_a_cost_that_cannot_be_paid_is_refused():
    with pytest.raises(IllegalMove, match="Prospect needs 2 other gems in your pouch, and you have 1"):
        position(pouches=["sapphire ruby"]).play("cast sapphire")


def test_rustle_moves_a_gem_and_a_cost_with_one_answer_is_paid_unasked():
    game = position(pouches=["topaz opal opal", "diamond"]).play("cast topaz 2 diamond")
    assert (game.pouch(ANN), game.pouch(BO), game.pile) == ("diamond", "", "opal opal topaz")
    assert "Ann paid 2 Opals." in [event.text for event in game.log]


def test_dig_draws_two_and_tells_only_the_caster_which():
    game = position(pouches=["emerald"], cave="ruby opal").play("cast emerald")
    assert (game.hand(ANN), game.pile) == ("ruby opal", "emerald")
    assert [event.seen_by for event in game.log if "a Ruby" in event.text] == [(ANN,)]


def test_salvage_takes_the_gem_that_was_on_top():
    game = position(pouches=["amethyst"], pile="ruby diamond").play("cast amethyst")
    assert (game.hand(ANN), game.pile) == ("diamond", "ruby amethyst")


def test_salvage_still_takes_it_from_under_two_negates():
    game = position(pouches=["amethyst aquamarine", "aquamarine"], pile="diamond")
    game.play("cast amethyst", "cast aquamarine", "cast aquamarine")
    assert (game.hand(ANN), game.pile) == ("diamond", "aquamarine aquamarine amethyst")


def test_polish_pouches_any_gem_from_the_hand():
    game = position(["ruby opal"], ["diamond"]).play("cast diamond", "polish opal")
    assert (game.hand(ANN), game.pouch(ANN), game.pile) == ("ruby", "opal", "diamond")


def test_polish_does_not_betray_a_hand_of_one_kind_by_choosing_for_it():
    assert position(["ruby ruby"], ["diamond"]).play("cast diamond").state.prompt is Prompt.POLISH


def test_hold_up_takes_gems_and_only_the_two_players_learn_which():
    game = position(["", "ruby ruby ruby"], ["onyx"], players=3).play("cast onyx 2")
    assert (game.hand(ANN), game.hand(BO), game.pile) == ("ruby ruby", "ruby", "onyx")
    assert [event.seen_by for event in game.log if "2 Rubies" in event.text] == [(ANN, BO)]


def test_mirror_casts_the_spell_on_top_of_the_pile():
    game = position(pouches=["opal", "onyx"], pile="ruby").play("cast opal 2 onyx")
    assert (game.pouch(BO), game.pile) == ("", "ruby opal onyx")


def test_mirror_pays_the_cost_of_the_spell_it_copies():
    game = position(pouches=["opal ruby ruby"], pile="sapphire").play("cast opal")
    assert (len(game.state.hands[ANN]), game.pile) == (3, "sapphire ruby ruby opal")


@pytest.mark.parametrize(
    ("gem", "pile", "reason"),
    [
        ("opal", "opal", "Mirror can't copy the Opal"),
        ("opal", "aquamarine", "Mirror can't copy the Aquamarine"),
        ("opal", "", "The discard pile is empty"),
        ("amethyst", "amethyst", "Salvage can't take the Amethyst"),
        ("diamond", "", "Your hand is empty"),
        ("onyx", "", "Bo's hand is empty"),
        ("ruby", "", "Shatter has nothing to aim at"),
        ("aquamarine", "", "It answers another player's spell"),
    ],
)
def test_a_spell_that_could_do_nothing_is_refused(gem, pile, reason):
    game = position(pouches=[gem], pile=pile)
    assert game.options() == ["end"]
    with pytest.raises(IllegalMove, match=reason):
        game.play(f"cast {gem}")


def test_cave_in_spills_the_hand_and_takes_half_the_pouch_as_its_owner_chooses():
    game = position(["", "topaz topaz topaz"], ["garnet", "ruby onyx onyx opal opal"]).play("cast garnet 2")
    assert game.actor == BO
    game.play("discard opal", "discard ruby")
    assert (game.hand(BO), game.pouch(BO)) == ("topaz", "onyx onyx opal")
    assert (game.pile, game.actor) == ("topaz topaz opal ruby garnet", ANN)


def test_negate_stops_a_spell_whose_gem_is_discarded_last():
    game = position(pouches=["ruby", "aquamarine onyx"]).play("cast ruby 2 onyx")
    assert game.options() == ["pass", "cast aquamarine"]
    game.play("cast aquamarine")
    assert (game.pouch(BO), game.pile, game.actor) == ("onyx", "aquamarine ruby", ANN)


def test_negate_on_negate_lets_the_spell_through():
    game = position(pouches=["ruby aquamarine", "aquamarine onyx"])
    game.play("cast ruby 2 onyx", "cast aquamarine")
    assert game.deciders == (ANN,)
    game.play("cast aquamarine")
    assert (game.pouch(BO), game.pile) == ("", "aquamarine aquamarine ruby onyx")


def test_a_third_negate_stops_it_again():
    game = position(pouches=["ruby aquamarine", "aquamarine aquamarine onyx"])
    game.play("cast ruby 2 onyx", *["cast aquamarine"] * 3)
    assert (game.pouch(BO), game.pile) == ("onyx", "aquamarine aquamarine aquamarine ruby")


def test_a_negated_spell_loses_its_cost():
    game = position(pouches=["sapphire opal opal", "aquamarine"]).play("cast sapphire", "cast aquamarine")
    assert (game.hand(ANN), game.pouch(ANN), game.pile) == ("", "", "opal opal aquamarine sapphire")


def test_a_targeted_gem_cannot_be_activated_but_its_twin_can():
    assert position(pouches=["ruby", "aquamarine"]).play("cast ruby 2 aquamarine").pouch(BO) == ""
    game = position(pouches=["ruby", "aquamarine aquamarine"]).play("cast ruby 2 aquamarine", "cast aquamarine")
    assert game.pouch(BO) == "aquamarine"


def test_a_window_asks_only_those_who_can_answer_in_any_order():
    game = position(pouches=["emerald aquamarine", "aquamarine", "ruby", "aquamarine"], players=4).play("cast emerald")
    assert game.deciders == (BO, 3)
    assert game.options(ANN) == game.options(CY) == []
    assert game.play("pass", seat=3).deciders == (BO,)
    assert len(game.play("pass").state.hands[ANN]) == 2


def test_anyone_may_cast_between_two_actions_and_the_turn_goes_on():
    game = position(["diamond"], ["", "", "ruby"], players=3).play("affinity diamond")
    assert game.deciders == (ANN,)
    game.play("cast ruby 1 diamond", seat=CY)
    assert (game.pouch(ANN), game.actor, game.state.prompt) == ("", ANN, Prompt.PLAY)


def test_the_last_call_asks_those_who_could_cast():
    game = position(pouches=["diamond", "aquamarine", "ruby"], players=3).play("end")
    assert (game.state.prompt, game.deciders) == (Prompt.LAST_CALL, (CY,))
    assert game.play("pass").state.prompt is Prompt.STASH


def test_after_a_cast_at_the_last_call_the_phase_goes_on():
    game = position(["diamond"], ["diamond", "ruby"]).play("end", "cast ruby 1 diamond")
    assert game.play("affinity diamond", "end", "stash 1").state.stashes == [1, 0]


def test_a_mirror_that_would_copy_itself_for_ever_is_refused_by_name_and_the_game_goes_on():
    cards = card_set(opal={"name": "Echo", "effects": [{"mirror": True}]})
    game = position(pouches=["opal"], pile="opal", cards=cards)
    with pytest.raises(IllegalMove, match="The effects of Echo never come to an end"):
        game.play("cast opal")
    assert game.play("end").actor == BO
