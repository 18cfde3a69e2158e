from collections import Counter

import pytest

from potion_games import SetupError, new_match
from tests.engines.explosion.table import EVERYTHING

BASE = {"wisdom", "magnetical", "abyssal", "love", "prismatic", "sands", "balm", "lavamancing"}


def dealt(players=2, seed=1, **options):
    return new_match("explosion", players, seed, options)


def kinds(match):
    return {match.engine.box.kinds[index].id for index in match.state.kinds}


def kinds_ever(**options):
    return set().union(*(kinds(dealt(seed=seed, **options)) for seed in range(25)))


def professors(match):
    return [[match.engine.box.professors[index].id for index in player.professors] for player in match.state.players]


@pytest.mark.parametrize(
    ("players", "options", "each", "mandragora", "track", "kind_count", "stacks"),
    [
        (2, {}, 20, 0, 16, 6, 5),
        (4, {}, 20, 0, 16, 6, 5),
        (4, {"sixth_student": True}, 15, 20, 16, 6, 5),
        (5, {}, 20, 30, 22, 7, 6),
        (6, {}, 20, 30, 22, 8, 6),
    ],
)
def test_the_table_is_set_for_its_players(players, options, each, mandragora, track, kind_count, stacks):
    match = dealt(players, **options)
    state = match.state
    assert Counter("".join(state.tracks)) == Counter(R=each, B=each, K=each, Y=each, M=mandragora)
    assert [len(marbles) for marbles in state.tracks] == [track] * 5
    assert (len(state.kinds), len(state.stacks), state.countdown) == (kind_count, stacks, players + 2)
    assert [match.engine.box.tiles[tile].holes for tile in state.offer] == [4] * 2 * players
    assert sum(map(len, state.stacks)) == 8 * kind_count - 2 * players


def test_nine_marbles_of_each_track_are_seen():
    match = dealt()
    assert match.view(0).tracks == tuple(track[:9] for track in match.state.tracks)


@pytest.mark.parametrize(("first", "order"), [(1, [0, 1, 2, 2, 1]), (3, [2, 0, 1, 1, 0])])
def test_starters_are_taken_in_a_snake_and_the_last_takes_itself(first, order):
    match, seats = dealt(3, first=first), []
    while match.view(None).round == 0:
        seats.append(match.actor)
        match.play("draft 1")
    assert seats == order
    assert match.actor == first - 1
    assert all(all(player.burners) for player in match.view(None).players)


def test_kinds_come_from_the_sets_that_are_on():
    assert kinds_ever() == BASE
    assert kinds_ever(simple=True) == BASE - {"balm", "lavamancing"}
    assert kinds_ever(fifth_ingredient=True) - BASE == {"feather", "varnish", "concoction", "poltergeist"}
    assert kinds_ever(players=5) - BASE == {"selfishness", "generosity"}
    assert len(kinds_ever(**EVERYTHING)) == 15


def test_naming_a_kind_brings_it_in_and_the_rest_are_topped_up():
    chosen = kinds(dealt(kinds="serum,varnish"))
    assert len(chosen) == 6
    assert chosen - BASE == {"serum", "varnish"}


@pytest.mark.parametrize(
    ("options", "wilds"),
    [
        ({}, 0),
        ({"kinds": "feather,varnish"}, 0),
        ({"kinds": "concoction"}, 12),
        ({"kinds": "poltergeist"}, 12),
        ({"professors": "thriftymind"}, 12),
        ({"professors": "explosiwa"}, 12),
        ({"professors": "shuimo,tidygall"}, 0),
    ],
)
def test_the_cauldron_is_in_play_when_something_uses_it(options, wilds):
    assert dealt(**options).view(None).cauldron == "W" * wilds


def test_professors_are_for_the_table_or_one_each():
    assert professors(dealt(professors="shuimo")) == [["shuimo"]] * 2
    ann, bo = professors(dealt(professors="random2"))
    assert ann == bo
    assert len(set(ann)) == 2
    own = {name for (name,) in professors(dealt(6, professors="each"))}
    assert own == {"humblescore", "prissymann", "thriftymind", "explosiwa", "tidygall", "shuimo"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kinds": "wisdon"}, "Did you mean 'wisdom'"),
        ({"kinds": "balm", "simple": True}, "simple game leaves out balm"),
        ({"kinds": ",".join(sorted(BASE))}, "2 players use 6 kinds"),
        ({"kinds": "love,love"}, "'love' twice"),
        ({"professors": "shuimo,tidygall,explosiwa"}, "at most two"),
        ({"professors": "each,shuimo"}, "must stand alone"),
        ({"professors": "snape"}, "no professor 'snape'"),
        ({"turn_seconds": 30}, "90, 60 or 45"),
    ],
)
def test_wrong_options_are_refused_by_name(options, message):
    with pytest.raises(SetupError, match=message):
        dealt(**options)


@pytest.mark.parametrize("players", range(2, 7))
def test_each_preset_sets_any_table(players):
    for preset in dealt().engine.presets.values():
        assert dealt(players, **preset).moves()
