import random
from collections import Counter

import pytest

from potion_games import new_match
from potion_games.bots.explosion.evaluation import Evaluator
from potion_games.bots.explosion.planner import Planner, in_view
from potion_games.bots.explosion.strategy import STRATEGY
from potion_games.core.moves import Move
from potion_games.engines.explosion.pieces import Potion
from tests.conformance import check_bots_are_blind
from tests.engines.explosion.hidden import reshuffle
from tests.engines.explosion.table import ANN, EVERYTHING, card_file, explosion

QUIET = ("RBKYRBKYR", "KYRBKYRBK", "RBKYRBKYR", "KYRBKYRBK")
"""Tracks in which no pick explodes."""
WISDOM = "wisdom 4"  # two red below two yellow


def turn(game, level):
    made = []
    while game.match.actor == ANN:
        made.append(str(game.match.choose(ANN, level)))
        game.play(made[-1])
    return made


@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, {**EVERYTHING, "professors": "random2"})])
def test_no_level_sees_what_is_hidden(players, options):
    check_bots_are_blind("explosion", players, options, reshuffle, prompts=8, stride=9)


def test_normal_takes_the_pick_that_completes_a_tile():
    game = explosion("BYRRRYKBK", *QUIET, tiles=[WISDOM])
    assert turn(game, "normal")[0] == "pick 1 4"
    assert game.score() == 5


def test_normal_asks_for_help_to_finish_a_tile_but_not_for_less():
    assert any(move.startswith("help") for move in turn(explosion(tiles=[WISDOM], hand="RRY", picked=True), "normal"))
    assert turn(explosion(tiles=[WISDOM], picked=True), "normal") == ["end"]


def test_hard_clears_the_way_before_it_picks():
    game = explosion("RRKBRRBKK", *QUIET, tiles=["abyssal 6", "love 7"], flasks=["YY"], shelf="wisdom")
    assert turn(game, "hard")[0] in ("drink wisdom", "help 1 3", "help 1 4")
    assert len(game.player().shelf) == 2


def test_easy_never_asks_for_help():
    assert not any("help" in move for move in turn(explosion(tiles=[WISDOM], hand="RRY", picked=True), "easy"))


def test_a_bot_that_is_ahead_ends_the_game_though_it_holds_unused_potions():
    shelf = "wisdom wisdom love love sands"
    game = explosion(tiles=[WISDOM], hand="RRYY", picked=True, shelf=shelf, skill_tokens=1)
    turn(game, "normal")
    assert game.view.last_round


def test_a_card_that_asks_eight_times_over_does_not_hang_a_bot(tmp_path):
    match = new_match("explosion", seed=1, cards=card_file(tmp_path, "power: take_any, count: 8", recipe="R4 B4"))
    for _ in range(3):
        match.play("draft 1")
    match.state.player = match.state.player._replace(shelf=(Potion(0),))
    match = match.branch(match.state)
    while match.actor == ANN:
        match.play(match.choose(ANN, "normal"))
    assert match.state.players[ANN].shelf[0].drunk


def test_a_hint_names_the_move_and_what_it_is_good_for():
    sight = explosion("BYRRRYKBK", *QUIET, tiles=[WISDOM]).match.sight(ANN)
    why = STRATEGY.why(sight, Move.parse("pick 1 4"))
    assert why == "Pick the red marked in track 1: it completes Wisdom."


def hint(match):
    return STRATEGY.why(match.sight(ANN), match.choose(ANN, "hard"))


def test_a_hint_that_fills_fewer_holes_to_deny_a_rival_says_so():
    match = new_match("explosion", ["Ann", "Bo"], 11)
    for move in ("draft 1", "draft 3", "draft 2"):
        match.play(move)
    assert "fills 3 holes" in STRATEGY.why(match.sight(ANN), match.choose(ANN, "normal"))
    assert hint(match) == (
        "Pick the blue marked in track 2: it fills 1 hole, leaves 3 marbles for your flask "
        "and denies Bo a pick that completes Prismatic."
    )


def test_a_hint_that_sets_up_a_pick_tells_what_the_turn_will_bring():
    game = explosion("RRKBRRBKK", *QUIET, tiles=["abyssal 6", "love 7"], flasks=["YY"], shelf="wisdom")
    assert "it completes Abyssal" in hint(game.match)
    assert hint(game.match).endswith("to follow.")


def test_a_last_turn_that_can_complete_nothing_is_not_praised_for_its_holes():
    game = explosion("KYRRBRRKB", *QUIET, tiles=["love 7", "love 7"], players=2).play("wrap-up")
    game.match.state.first = 1  # so that nobody plays after Ann
    assert hint(game.match).endswith("it completes nothing, and this is your last turn.")
    assert game.match.choose(ANN, "hard") == game.match.choose(ANN, "normal")


def test_a_hint_says_what_makes_up_for_a_cheaper_tile():
    assert hint(new_match("explosion", 2, 11)) == "Take Prismatic: 3 points for 4 holes, and the dispenser suits it."


def test_no_plan_counts_on_marbles_that_go_back_under_the_lid():
    sight = explosion("KKKKKRBYR", shelf="lavamancing", picked=True).play("drink lavamancing").match.sight(ANN)
    state, box = in_view(sight), sight.engine.box
    [outcome] = Planner(box, Evaluator(box, state)).outcomes(state, [Move.parse("take 1 1 1 2 1 3 1 4 1 5")])
    assert outcome.state.tracks == ["RBYR", *sight.view.tracks[1:]]


def test_bots_hold_back_wilds_and_mandragora_that_complete_nothing():
    game = explosion(tiles=["love 7", "love 7"], hand="RWM", picked=True, sixth_student=True)
    turn(game, "normal")
    assert game.player().flask == "MW"


@pytest.mark.parametrize(
    ("kinds", "professors"),
    [
        ("feather,varnish,concoction,poltergeist,selfishness,generosity", "humblescore,thriftymind"),
        ("serum,sands,prismatic,love,lavamancing,balm", "shuimo,explosiwa"),
    ],
)
def test_bots_finish_a_game_with_the_expansions_and_any_move_has_a_hint(kinds, professors):
    match = new_match("explosion", 3, 2, {**EVERYTHING, "kinds": kinds, "professors": professors, "skill_tokens": 3})
    rng, hinted = random.Random(0), Counter()
    while match.actor is not None:
        assert match.state.round < 30
        move, prompt = rng.choice(match.moves()), match.state.prompt
        kind = move.verb, prompt and (prompt.ask, prompt.kind)
        hinted[kind] += 1
        if hinted[kind] <= 3:  # a hint plans the whole turn, so a few of each kind must do
            assert STRATEGY.why(match.sight(match.actor), move).endswith(".")
        match.play(match.choose(match.actor, ("normal", "easy", "normal")[match.actor]))
