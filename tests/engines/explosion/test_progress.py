import random

from potion_games import new_match
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.preview import can_end_game, is_last_turn, skill_goals, why_feats_go_unpaid
from tests.engines.explosion.table import ANN, BO, CY, explosion

WISDOM = "wisdom 4"  # two red below two yellow
COMPLETE_WISDOM = ("place R 1 1", "place R 1 1", "place Y 1 2", "place Y 1 2")


def seen(game):
    return game.match.sight(None)


def test_goals_count_the_shelf_and_the_burners_with_the_nearest_first():
    game = explosion(tiles=["love 7", WISDOM], shelf="wisdom sands", drunk="wisdom")
    assert skill_goals(seen(game), ANN) == [
        ("3 of Wisdom", 2, 3, 1),
        ("3 of Sands", 1, 3, 0),
        ("3 of Love", 0, 3, 1),
        ("5 different kinds", 2, 5, 1),
    ]


def test_a_feat_that_has_been_paid_is_no_longer_a_goal():
    game = explosion(players=5, tiles=[WISDOM, WISDOM], shelf="love love love").pass_turn()
    assert [goal.feat for goal in skill_goals(seen(game), ANN)] == ["3 of Wisdom", "5 different kinds", "10 potions"]


def test_a_player_can_end_the_game_if_their_tiles_would_win_every_token_left():
    table = {"tiles": [WISDOM, "love 7"], "shelf": "wisdom wisdom love love"}
    assert can_end_game(seen(explosion(**table, skill_tokens=3))) == ()
    assert can_end_game(seen(explosion(**table, skill_tokens=2))) == (ANN,)
    assert can_end_game(seen(explosion(**table, skill_tokens=2).play("wrap-up"))) == ()


def test_anyone_can_end_the_game_when_two_tiles_are_left():
    game = explosion(players=3)
    stack = game.match.state.stacks[0]
    game.match.state.stacks = [stack[:3], (), (), (), ()]
    assert can_end_game(seen(game)) == ()
    game.match.state.stacks[0] = stack[:2]
    assert can_end_game(seen(game)) == (ANN, BO, CY)


def test_the_turn_that_wins_the_last_token_is_known_to_be_the_last_before_the_draw():
    game = explosion(tiles=[WISDOM], hand="RRYY", shelf="wisdom wisdom", picked=True, skill_tokens=1)
    assert not is_last_turn(seen(game))
    game.play(*COMPLETE_WISDOM, "end")
    assert (game.view.prompt.ask, game.view.last_round) == (Ask.DRAW, False)
    assert is_last_turn(seen(game))


def test_nobody_plays_again_after_what_was_called_their_last_turn():
    for seed, tokens in ((1, 2), (2, 3), (3, 99)):
        match, rng = new_match("explosion", 4, seed, {"skill_tokens": tokens}), random.Random(seed)
        called = set()
        while moves := match.moves():
            if is_last_turn(match.sight(None)):
                called.add(match.state.round)
            match.play(rng.choice([move for move in moves if move.verb == "place"] or moves))
        assert called == {match.state.round}


def test_the_screen_can_say_that_feats_no_longer_pay():
    table = {"shelf": "love love love", "skill_tokens": 1}
    assert why_feats_go_unpaid(seen(explosion(**table))) == ""
    assert "late_skill_tokens" in why_feats_go_unpaid(seen(explosion(**table).pass_turn()))
    assert why_feats_go_unpaid(seen(explosion(**table, late_skill_tokens=True).pass_turn())) == ""
