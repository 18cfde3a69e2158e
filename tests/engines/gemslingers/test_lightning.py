"""Lightning Rounds, alone and with the other modes."""

from potion_games import new_match
from potion_games.engines.gemslingers.pieces import Prompt
from tests.engines.gemslingers.table import ANN, BO, CY, position


def test_hands_are_face_up():
    match = new_match("gemslingers", 3, 1, {"lightning": True})
    assert not match.engine.secret_hands
    assert [len(hand) for hand in match.view(None).hands] == [10, 10, 10]


def test_all_draw_together_a_card_each_in_turn():
    game = position(players=3, cave="ruby opal topaz onyx garnet", rest="last hand", lightning=True).play("end")
    game.play("end")
    assert (game.hand(ANN), game.hand(BO)) == ("ruby topaz garnet", "onyx opal")


def test_play_goes_round_one_action_at_a_time_with_no_slinging():
    game = position(["ruby ruby opal opal", "topaz topaz"], ["", "emerald"], lightning=True)
    assert game.options(BO) == []
    assert game.play("pair ruby").actor == BO
    assert game.play("cast emerald").actor == ANN


def test_a_player_who_passed_may_act_again_and_one_with_nothing_to_do_is_passed_for():
    game = position(["ruby ruby", "", "topaz topaz"], players=3, lightning=True)
    assert game.play("end").actor == CY
    assert game.play("pair topaz").actor == ANN


def test_a_spell_can_still_be_negated():
    game = position(pouches=["ruby", "aquamarine onyx"], lightning=True).play("cast ruby 2 onyx", "cast aquamarine")
    assert game.pouch(BO) == "onyx"


def test_when_all_have_passed_all_stash_and_the_bigger_full_stash_wins():
    game = position(pouches=["diamond", "onyx onyx"], stashes=[5, 5], lightning=True).play("end", "stash 1")
    assert game.result is None
    assert game.play("stash 2").result.winners == (BO,)


def test_equal_full_stashes_share_the_win():
    game = position(pouches=["diamond", "onyx"], stashes=[5, 5], lightning=True).play("end", "stash 1", "stash 1")
    assert game.result.winners == (ANN, BO)


def test_with_heavy_load_only_gems_from_the_round_before_are_stashed():
    game = position(pouches=["diamond"], cave="diamond", lightning=True, heavy_load=True).play("end")
    assert (game.state.round, game.state.stashes) == (2, [0, 0])
    game.play("affinity diamond", "end", "end")
    assert (game.state.prompt, game.options()) == (Prompt.STASH, ["stash 1", "stash 0"])


def test_with_heavy_load_a_shatter_takes_the_gem_that_has_lasted():
    game = position(pouches=["diamond", "ruby"], cave="diamond", lightning=True, heavy_load=True).play("end", "end")
    game.play("affinity diamond", "cast ruby 1 diamond")
    assert (game.pouch(ANN), game.view(None).at_stake) == ("diamond", (0, 0))
