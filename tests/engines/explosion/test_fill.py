import random
from itertools import chain

import pytest

from potion_games import new_match
from potion_games.core.events import Log
from potion_games.engines.explosion.preview import filling
from tests.engines.explosion.table import ANN, EVERYTHING, explosion

WISDOM = "wisdom 4"  # two red below two yellow, for 5 points
LOVE = "love 7"  # four red below three black, for 10 points


def fill(game):
    return game.play(*filling(game.match.sight(ANN)).moves)


def test_fill_completes_a_tile_rather_than_spread_the_marbles():
    game = fill(explosion(tiles=[LOVE, WISDOM], hand="RRRYY"))
    assert game.score() == 5
    assert game.player().burners[0].placed == ("R", "")


def test_fill_keeps_mandragora_out_of_a_layer_that_real_marbles_can_go_in():
    game = fill(explosion(tiles=[WISDOM, LOVE], hand="RMMM", sixth_student=True))
    assert game.holds("")
    assert [brew.placed for brew in game.player().burners] == [("R", ""), ("", "MMM")]


def test_fill_spends_wilds_last():
    assert fill(explosion(tiles=[WISDOM, WISDOM], hand="RRRRYYMMWW", sixth_student=True)).holds("WW")


def test_fill_favours_the_dearer_potion():
    assert fill(explosion(tiles=["abyssal 4", WISDOM], hand="RRBBYY")).score() == 5
    assert fill(explosion(tiles=["abyssal 4", WISDOM], hand="R")).player().burners[1].placed == ("R", "")


def test_what_completes_nothing_goes_to_the_tile_that_is_nearest_done():
    assert fill(explosion(tiles=[LOVE, WISDOM], hand="R")).player().burners[1].placed == ("R", "")


def test_fill_skips_no_layer_under_tidygall():
    assert fill(explosion(tiles=[WISDOM, WISDOM], hand="RY", professors="tidygall")).holds("Y")


def after(engine, state, move):
    state = engine.copy(state)
    engine.apply(state, state.turn, move, Log())
    return state


def scoldings(player):
    return player.scoldings + sum(brew.scoldings for brew in player.burners if brew)


def every_placing(engine, start):
    """All the positions that legal `place` moves lead to."""
    seen, waiting = {}, [start]
    while waiting:
        state = waiting.pop()
        # The order in which a layer's marbles went in makes no difference.
        tiles = [brew and (tuple(map(len, brew.placed)), brew.bound, brew.scoldings) for brew in state.player.burners]
        key = *tiles, state.player.scoldings, "".join(sorted(state.supply))
        if key not in seen:
            seen[key] = state
            waiting += [after(engine, state, move) for move in engine.moves(state, state.turn) if move.verb == "place"]
    return list(seen.values())


def merit(engine, state):
    """More potions, then more marbles placed, then more wilds kept, then dearer potions."""
    shelf = state.player.shelf
    return len(shelf), -len(state.supply), state.supply.count("W"), engine.box.on_shelf(shelf).points


def positions(seed, options):
    """Random play that lets marbles pile up, stopped wherever there are several to place."""
    match, rng = new_match("explosion", 3, seed, options), random.Random(seed)
    while match.state.round < 12 and (moves := match.moves()):
        state, placings = match.state, [move for move in moves if move.verb == "place"]
        if placings and not state.prompt and state.picked and 3 <= len(state.supply) <= 7 and rng.random() < 0.4:
            yield match
        match.play(rng.choice(placings if placings and state.picked and rng.random() < 0.7 else moves))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"sixth_student": True},
        {"professors": "tidygall", "sixth_student": True},
        {**EVERYTHING, "kinds": "varnish,concoction,poltergeist,prismatic", "professors": "thriftymind"},
        {**EVERYTHING, "kinds": "varnish,concoction,poltergeist,prismatic", "professors": "thriftymind,tidygall"},
    ],
    ids=["base", "mandragora", "tidy", "wilds", "tidy wilds"],
)
def test_fill_is_never_worse_than_the_best_placing_by_hand(options):
    held = []
    for match in chain.from_iterable(positions(seed, options) for seed in range(3)):
        engine, start = match.engine, match.state
        fit, filled = filling(match.sight(start.turn)), start
        for move in fit.moves:
            assert move in engine.moves(filled, start.turn)
            filled = after(engine, filled, move)
        by_hand = every_placing(engine, start)
        unscolded = [state for state in by_hand if scoldings(state.player) == scoldings(start.player)]
        assert scoldings(filled.player) == scoldings(start.player)
        assert len(filled.player.shelf) == max(len(state.player.shelf) for state in by_hand)
        assert merit(engine, filled) == max(merit(engine, state) for state in unscolded)
        assert len(fit.completes) == len(filled.player.shelf) - len(start.player.shelf)
        held.append(start.supply)
    assert len(held) >= 40
    assert ("M" in "".join(held), "W" in "".join(held)) == ("sixth_student" in options, "kinds" in options)
