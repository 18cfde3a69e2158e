"""Lightning Rounds, alone and with the other modes."""

import random
from pathlib import Path

import pytest

from potion_games import IllegalMove, load_match, new_match
from potion_games.engines.gemslingers.events import Reopened
from potion_games.engines.gemslingers.moves import DONE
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


def test_the_actor_goes_round_one_action_at_a_time():
    game = position(["ruby ruby opal opal", "topaz topaz"], ["", "emerald"], lightning=True)
    assert game.play("pair ruby").actor == BO
    assert game.play("cast emerald").actor == ANN


def test_a_player_who_passed_may_act_again_and_one_with_nothing_to_do_is_passed_for():
    game = position(["ruby ruby", "", "topaz topaz"], players=3, lightning=True)
    assert game.play("end").actor == CY
    assert game.play("pair topaz").actor == ANN


def test_three_players_who_cast_nothing_have_one_go_each():
    game = position(["ruby ruby opal opal", "topaz topaz ruby ruby", "diamond diamond"], players=3, lightning=True)
    assert game.play("pair ruby", "pair opal", "done", seat=ANN).deciders == (BO, CY)
    assert game.play("pair topaz", "pair ruby", "done", seat=BO).deciders == (CY,)
    assert game.view(None).done == (ANN, BO)
    assert game.play("done", seat=CY).deciders == (ANN, BO, CY)
    assert (game.state.round, game.view(None).done) == (2, ())


def two_are_done(*pouches):
    game = position(["ruby ruby"] * 3, pouches, players=3, lightning=True)
    return game.play("done").play("done")


def test_a_spell_gives_another_go_only_to_the_player_it_hits():
    game = two_are_done("opal", "opal", "ruby emerald")
    assert game.play("cast emerald").deciders == (CY,)
    event = game.match.play("cast ruby 2 opal")[-1]
    assert (type(event), event.seat, event.target) == (Reopened, CY, BO)
    view = game.view(None)
    assert (view.to_act, view.done, view.reopened) == ((BO, CY), (ANN,), (BO,))
    assert game.play("done").view(None).reopened == ()


def test_a_player_who_is_done_can_negate_and_stays_done():
    game = two_are_done("aquamarine opal", "", "ruby").play("cast ruby 1 opal")
    assert game.deciders == (ANN,)
    assert (game.play("cast aquamarine").deciders, game.pouch(ANN)) == ((CY,), "opal")


def test_a_player_who_is_done_may_still_act_and_must_then_say_so_again():
    game = two_are_done("emerald")
    with pytest.raises(IllegalMove, match="already done"):
        game.play("done", seat=ANN)
    assert game.play("cast emerald", seat=ANN).deciders == (CY, ANN)


def test_a_pass_out_of_order_lasts_until_the_next_action():
    game = position(["ruby ruby opal opal"] * 3, players=3, lightning=True)
    assert game.play("end", seat=CY).deciders == (ANN, BO)
    assert game.play("pair ruby").deciders == (BO, CY, ANN)


def test_nobody_acts_while_a_spell_is_in_the_air():
    game = position(["", "", "ruby ruby"], ["emerald", "aquamarine"], players=3, lightning=True).play("cast emerald")
    assert game.options(CY) == game.options(ANN) == []


@pytest.mark.parametrize("players", [2, 3, 5])
def test_played_by_the_actor_alone_a_round_goes_left_until_all_have_passed_in_a_row(players):
    match, rng = new_match("gemslingers", players, players, {"lightning": True}), random.Random(players)
    while match.state.round == 0:
        match.play("end")
    expected, passes = ANN, 0
    while match.actor is not None and match.state.round < 5:
        number, move = match.state.round, rng.choice([each for each in match.moves() if each != DONE])
        if match.state.prompt is Prompt.PLAY:
            assert match.actor == expected
            expected, passes = (expected + 1) % players, 0 if move.verb != "end" else passes
        for event in match.play(move):
            if event.kind == "passed":
                expected, passes = (event.seat + 1) % players, passes + 1
        over = match.state.round > number or match.state.prompt is Prompt.STASH
        assert over == (passes == players)
        if match.state.round > number:
            expected, passes = ANN, 0


@pytest.mark.parametrize("seed", range(4))
def test_bots_finish_a_round_whichever_of_them_is_quickest(seed):
    match, rng = new_match("gemslingers", 2 + seed, seed, {"lightning": True}), random.Random(seed)
    for _ in range(600):
        seat = rng.choice(match.deciders)
        match.play(match.choose(seat, "easy" if seat % 2 else "normal"), seat)
        assert list(match.engine.audit(match.state)) == []
        if match.state.round == 3 or match.result:
            return
    pytest.fail("two rounds never ended")


@pytest.mark.parametrize(
    ("prompt", "passes", "passed", "done"),
    [("play", 2, [2, 0], []), ("negate", 2, [], []), ("stash", 3, [], []), ("rush", 0, [], [2, 0])],
)
def test_a_released_save_keeps_who_has_passed_or_ended(prompt, passes, passed, done):
    common = {"names": ["Ann", "Bo", "Cy"], "first": CY, "turn": BO, "prompt": prompt}
    migrated = new_match("gemslingers").engine.migrate({**common, "passes": passes}, 1)
    assert migrated == {**common, "passed": passed, "done": done}


def test_a_saved_round_keeps_who_is_done():
    match = load_match(Path(__file__).parents[2] / "fixtures" / "gemslingers" / "v2-lightning.json")
    assert (match.view(None).done, match.view(None).passed, match.deciders) == ((ANN,), (BO,), (CY,))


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
