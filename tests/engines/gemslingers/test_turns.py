"""Setup, the Rush Round, purifying, the Cave, stashing, and the ends of the game."""

import pytest

from potion_games import IllegalMove, new_match
from potion_games.engines.gemslingers.events import StallWarned
from potion_games.engines.gemslingers.pieces import Prompt
from tests.engines.gemslingers.table import ANN, BO, CY, position


def test_each_player_is_dealt_ten_of_a_hundred_gems_and_an_affinity_of_their_own():
    match = new_match("gemslingers", 5, 1)
    view = match.view(None)
    assert (view.hand_sizes, view.cave, view.goals) == ((10,) * 5, 50, (6,) * 5)
    assert len(set(view.affinities)) == 5
    assert [gem.copies for gem in match.engine.cards.gems] == [10] * 10
    assert len(match.engine.cards.gemslingers) == 10


def test_a_view_shows_only_its_own_hand():
    match = new_match("gemslingers", 3, 1)
    assert [hand is not None for hand in match.view(BO).hands] == [False, True, False]
    assert match.view(None).hands == (None, None, None)


def test_in_the_rush_round_players_purify_and_end_in_any_order():
    match = new_match("gemslingers", 3, 1)
    match.play(match.moves(CY)[0], CY)
    match.play("end", BO)
    assert (match.view(None).to_act, match.view(None).done, match.moves(BO)) == ((ANN, CY), (BO,), [])
    match.play("end")
    assert match.deciders == (CY,)
    match.play("end")
    assert (match.deciders, match.state.round) == ((ANN,), 1)


def test_in_the_rush_round_everyone_purifies_and_nobody_casts_draws_or_stashes():
    match = new_match("gemslingers", 3, 1, {"first": 2})
    for seat in (BO, CY, ANN):
        assert (match.actor, match.state.round) == (seat, 0)
        while (move := match.moves()[0]).verb != "end":
            match.play(move)
        assert not any(move.verb == "cast" for each in range(3) for move in match.moves(each))
        assert match.state.pouches[seat]
        assert len(match.state.cave) == 70
        match.play("end")
    assert (match.actor, match.state.round, match.state.stashes) == (BO, 1, [0, 0, 0])
    assert len(match.state.hands[BO]) == 10


def test_an_affinity_gem_goes_straight_into_the_pouch():
    game = position(["diamond ruby"]).play("affinity diamond")
    assert (game.hand(ANN), game.pouch(ANN), game.pile) == ("ruby", "diamond", "")


def test_a_pair_pouches_one_and_discards_the_other():
    game = position(["ruby ruby ruby"]).play("pair ruby")
    assert (game.hand(ANN), game.pouch(ANN), game.pile) == ("ruby", "ruby", "ruby")


def test_unique_pouches_one_of_three_and_discards_two_in_the_order_chosen():
    game = position(["ruby topaz opal"]).play("unique topaz opal ruby")
    assert (game.hand(ANN), game.pouch(ANN), game.pile) == ("", "topaz", "opal ruby")


@pytest.mark.parametrize(
    ("move", "seat", "reason"),
    [
        ("affinity ruby", ANN, "Your affinity gem is Diamond, not Ruby."),
        ("pair opal", ANN, "A pair needs 2 Opals, and you have 1."),
        ("unique ruby ruby opal", ANN, "three different kinds"),
        ("unique ruby opal topaz", ANN, "You have no Topaz in your hand."),
        ("pair rubby", ANN, "Did you mean 'ruby'?"),
        ("unique ruby", ANN, "is written 'unique GEM DISCARD DISCARD'"),
        ("pair topaz", BO, "only in your own turn"),
        ("cast ruby 2 opal", ANN, "Your pouch holds no Ruby."),
    ],
)
def test_refusals_name_the_cause(move, seat, reason):
    with pytest.raises(IllegalMove, match=reason):
        position(["ruby ruby opal", "topaz topaz"]).play(move, seat=seat)


def test_a_turn_begins_by_drawing_up_to_ten():
    game = position(["", "ruby ruby ruby"]).play("end")
    assert (game.actor, len(game.state.hands[BO])) == (BO, 10)


def test_a_hand_of_more_than_ten_is_kept_and_draws_nothing():
    game = position(["", "ruby " * 6 + "opal " * 6]).play("end")
    assert len(game.state.hands[BO]) == 12


def test_the_discard_pile_becomes_the_cave_only_when_a_draw_finds_it_empty():
    game = position(pouches=["emerald emerald"], cave="ruby opal", rest="pile").play("cast emerald")
    assert (len(game.state.cave), len(game.state.pile)) == (0, 97)
    game.play("cast emerald")
    assert (len(game.state.cave), game.pile, len(game.state.hands[ANN])) == (95, "emerald", 4)


def test_with_the_cave_and_the_pile_empty_a_draw_takes_what_there_is():
    game = position(players=3, cave="ruby", pile="opal", rest="last hand").play("end")
    assert game.hand(BO) == "ruby opal"


def test_a_turn_ends_by_stashing_any_number_of_affinity_gems():
    game = position(pouches=["diamond diamond diamond ruby"]).play("end")
    assert game.options() == ["stash 3", "stash 2", "stash 1", "stash 0"]
    game.play("stash 2")
    assert (game.state.stashes, game.pouch(ANN), game.actor) == ([2, 0], "ruby diamond", BO)


def test_nobody_casts_while_a_player_stashes():
    game = position(pouches=["diamond", "ruby"]).play("end", "pass")
    with pytest.raises(IllegalMove, match="only in the Purify and Activate Phase"):
        game.play("cast ruby 1 diamond", seat=BO)


def test_the_sixth_gem_wins_once_it_is_stashed():
    game = position(pouches=["diamond"], stashes=[5, 5]).play("end")
    assert game.result is None
    game.play("stash 1")
    assert (game.result.winners, game.result.scores) == ((ANN,), (6, 5))


def test_all_or_nothing_needs_all_ten():
    assert position(pouches=["diamond"], stashes=[8], all_or_nothing=True).play("end", "stash 1").result is None
    assert position(pouches=["diamond"], stashes=[9], all_or_nothing=True).play("end", "stash 1").result.winners == (0,)


def test_heavy_load_stashes_at_the_start_of_the_turn_before_drawing():
    game = position(pouches=["diamond", "onyx"], heavy_load=True)
    assert game.view(None).at_stake == (0, 1)
    game.play("end")
    assert (game.state.stashes, game.actor, game.state.prompt, game.hand(BO)) == ([0, 0], BO, Prompt.STASH, "")
    game.play("stash 1")
    assert (game.state.stashes, game.actor, len(game.state.hands[BO])) == ([0, 1], BO, 10)


def test_thirty_rounds_without_a_stash_end_the_game_after_a_warning():
    game = position(players=3, stashes=[2, 1, 2]).play(*["end"] * 3 * 28)
    assert not any(isinstance(event, StallWarned) for event in game.log)
    game.play(*["end"] * 3)
    assert any(isinstance(event, StallWarned) for event in game.log)
    assert game.play("end", "end").result is None
    assert (game.play("end").result.winners, game.result.ending) == ((ANN, CY), "stall")


def test_a_stash_puts_off_the_stall():
    game = position(["diamond"]).play(*["end"] * 2 * 29, "affinity diamond", "end", "stash 1", *["end"] * 2 * 29)
    assert game.result is None


def test_calling_time_finishes_the_round_and_the_biggest_stash_wins():
    game = position(stashes=[1, 2]).play("wrap-up", "end")
    assert game.result is None
    assert game.play("end").result.winners == (BO,)
