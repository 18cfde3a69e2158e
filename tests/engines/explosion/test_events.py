import random

from msgspec import json

from potion_games import new_match
from potion_games.core.events import Event, TurnBegan
from potion_games.engines.explosion import events
from potion_games.engines.explosion.events import Gave, Picked, Rolled, Scolded, Stole, Tied
from tests.engines.explosion.table import ANN, BO, EVERYTHING, explosion

TABLES = [
    ("feather,varnish,concoction,poltergeist,selfishness,generosity", "humblescore,tidygall"),
    ("serum,sands,prismatic,concoction,lavamancing,balm", "shuimo,prissymann"),
    ("wisdom,magnetical,abyssal,love,sands,poltergeist", "each"),
]


def of_type(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


def test_every_type_of_event_survives_json():
    happened = [Tied(None, "Ann and Bo were level.", seats=(ANN, BO))]  # random play seldom ties
    two_feats = explosion(shelf="wisdom wisdom wisdom love love love", picked=True, skill_tokens=1)
    happened += two_feats.match.play("end")
    for seed, (kinds, professors) in enumerate(TABLES):
        options = {**EVERYTHING, "kinds": kinds, "professors": professors, "skill_tokens": 2}
        match, rng = new_match("explosion", 4, seed, options), random.Random(seed)
        happened += match.log
        while moves := match.moves():
            happened += match.play(rng.choice(moves))
    for event in happened:
        assert json.decode(json.encode(event), type=type(event)) == event
    declared = {each for each in vars(events).values() if isinstance(each, type) and Event in each.__bases__}
    assert set(map(type, happened)) == {*declared, TurnBegan}


def test_a_pick_tells_where_it_was_and_what_it_won():
    happened = explosion("KRBRY", bare=True).match.play("pick 1 3")
    assert [(each.track, each.rows, each.after) for each in of_type(Rolled, happened)] == [
        (0, (2,), "KRRY"),
        (0, (1, 2), "KY"),
    ]
    assert [(each.target, each.marbles, each.explosions) for each in of_type(Picked, happened)] == [(ANN, "BRR", 1)]


def test_a_theft_names_the_thief_the_victim_and_the_potion():
    game = explosion(flasks=["", "RB"], shelf="love")
    [theft] = of_type(Stole, game.match.play("drink love"))
    assert (theft.seat, theft.target, theft.marbles, game.box.kinds[theft.potion].id) == (ANN, BO, "BR", "love")


def test_a_gift_says_whether_the_flask_had_room():
    game = explosion("RR", flasks=["", "KKK"], shelf="generosity", sixth_student=True).play("drink generosity")
    [gift] = of_type(Gave, game.match.play("take 1 1 1 2"))
    assert (gift.seat, gift.target, gift.marble, gift.kept) == (ANN, BO, "R", False)


def test_a_timeout_is_aimed_at_the_slow_player():
    [scolding] = of_type(Scolded, explosion(professors="oclockitt").match.play("timeout 2"))
    assert (scolding.target, scolding.count, scolding.burner) == (BO, 1, None)


def test_each_turn_is_announced_from_the_end_of_the_draft():
    match, happened = new_match("explosion", 2, 1), []
    while match.state.round < 2:
        happened += match.play(match.choose(match.actor, "easy"))
    assert [(each.round, each.seat) for each in of_type(TurnBegan, happened)] == [(1, ANN), (1, BO), (2, ANN)]
