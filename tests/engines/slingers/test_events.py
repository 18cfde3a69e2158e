import random

import pytest
from msgspec import json

from potion_games import new_match
from potion_games.core.events import TurnBegan
from potion_games.engines.slingers import events
from tests.engines.slingers.table import ANN, BO, CY, artifact, hot, ring, seat, slingers


def only(kind, game, *moves):
    (found,) = [event for move in moves for event in game.match.play(move) if isinstance(event, kind)]
    return found


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {}),
        (3, {"mode": "capture", "achievements": True, "advanced": True, "cruel": True, "restock": True}),
        (8, {}),
    ],
)
def test_every_move_reports_events_that_survive_json(players, options):
    match, rng = new_match("slingers", players, seed=players, options=options), random.Random(players)
    while match.actor is not None and len(match.record) < 500:
        move = rng.choice(match.moves()) if rng.random() < 0.3 else match.choose(match.actor, "normal")
        reported = match.play(move)
        assert reported, move
        for event in reported:
            assert isinstance(event, TurnBegan) or type(event).__module__ == events.__name__
            assert json.decode(json.encode(event), type=type(event)) == event


def test_a_purchase_names_its_card_stall_and_price():
    game = slingers(market={2: hot(name="Ember", buy=5)})
    bought = only(events.Bought, game, "buy 2")
    assert (bought.seat, game.names([bought.card]), bought.stall, bought.price) == (ANN, ["Ember"], 1, 5)


def test_a_load_names_the_place_to_which_its_item_has_shifted():
    assert only(events.Loaded, slingers(hot(), artifact()), "load 1 into 2").place == 0


def test_a_discard_is_the_throwers_doing():
    game = slingers(hot(name="Acid", thrown={"discard": 1}), bo=seat(hot(), hot(name="Kept")))
    lost = only(events.Discarded, game, "throw 1 at 2", "discard 1")
    assert (lost.seat, lost.target, lost.place, lost.source) == (ANN, BO, 0, "Acid")


def test_a_block_is_the_blockers_doing_and_the_rest_is_the_attackers():
    game = slingers(hot(5, name="Ember"), bo=seat(artifact(block=2, loaded=[hot()])))
    game.play("throw 1 at 2")
    blocked, hit = game.match.play("block 1 1")
    assert (blocked.seat, blocked.attacker, blocked.amount) == (BO, ANN, 2)
    assert (hit.seat, hit.target, hit.source, hit.amount, hit.before, hit.after) == (ANN, BO, "Ember", 3, 10, 7)


@pytest.mark.parametrize("kind", [events.LostCube, events.Eliminated, events.Looted, events.Stripped])
def test_a_defeat_is_the_victors_doing(kind):
    game = slingers(hot(3), bo=seat(hot(), hot(), essence=1, hp=3), players=3, cruel=True)
    found = only(kind, game, "throw 1 at 2", "end", "loot 1 deck")
    assert (found.seat, found.target) == (ANN, BO)


def test_a_cube_lost_to_punishment_is_the_punishers_doing():
    game = slingers(hot(thrown={"pips": 1}), bo=seat(ring(punish=10)), players=3)
    lost = only(events.LostCube, game, f"throw 1 at {CY + 1}", "end")
    assert (lost.seat, lost.target, lost.captured) == (BO, ANN, False)
