import dataclasses
import itertools
import random

import pytest

from potion_games import new_match
from potion_games.engines.gemslingers.cards import GemCards
from potion_games.engines.gemslingers.engine import Gemslingers
from tests.conformance import check_game, check_secrets
from tests.engines.gemslingers.hidden import reshuffle, reshuffle_face_up
from tests.engines.gemslingers.table import CARDS

MODES = ("lightning", "heavy_load", "all_or_nothing")
MIXES = [mix for size in range(4) for mix in itertools.combinations(MODES, size)]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("mix", MIXES, ids=lambda mix: "+".join(mix) or "standard")
def test_the_contract_holds(players, mix):
    hidden = reshuffle_face_up if "lightning" in mix else reshuffle
    options = {**dict.fromkeys(mix, True), "first": "random", "fair_start": players in (2, 3)}
    check_game("gemslingers", players, options, hidden, seed=MIXES.index(mix), most_moves=130, every=30)


def test_the_check_for_secrets_catches_a_view_that_shows_every_hand(monkeypatch):
    honest = Gemslingers.view
    monkeypatch.setattr(
        Gemslingers,
        "view",
        lambda self, state, seat: dataclasses.replace(honest(self, state, seat), hands=tuple(map(tuple, state.hands))),
    )
    with pytest.raises(AssertionError, match="the view leaks"):
        check_secrets(new_match("gemslingers", 3, 1), 0, reshuffle, random.Random(1))


def odd_spell(rng, ids):
    """Any effects that validate, however unwise."""
    if rng.random() < 0.15:
        return [{"mirror": True, "unless": rng.sample(ids, rng.randrange(3))}]
    steps = [{verb: rng.randint(1, 4)} for verb in ("draw", "polish", "hold_up", "spill")]
    steps += [{"salvage": True, "unless": rng.sample(ids, 1)}, {"cave_in": rng.choice(["half", "all"])}]
    strikes = [{"shatter": "any"}, {"shatter": "opponent"}, {"rustle": True}, {"negate": True}, {"negate": True}]
    last = rng.sample(strikes, rng.randrange(2))
    return rng.sample(steps, rng.randint(0 if last else 1, 3)) + last


@pytest.mark.parametrize("seed", range(8))
def test_any_set_that_validates_plays(seed):
    rng = random.Random(seed)
    ids = [f"gem{each}" for each in range(rng.randint(5, 9))]
    cards = GemCards(
        gems=[
            {"id": each, "name": each, "spell": "Odd", "copies": 8, "cost": cost, "effects": odd_spell(rng, ids)}
            for each in ids
            for cost in [rng.choice([0, 0, 1, 2])]
        ],
        gemslingers=[{"name": each, "affinity": each} for each in ids],
    )
    mix = MIXES[seed]
    hidden = reshuffle_face_up if "lightning" in mix else reshuffle
    check_game("gemslingers", 3, dict.fromkeys(mix, True), hidden, seed=seed, most_moves=200, every=50, cards=cards)


def test_a_set_ten_times_the_size_plays():
    data = CARDS.as_data()
    data["gems"] += [
        {**gem, "id": f"{gem['id']}{copy}", "name": f"{gem['name']} {copy}"}
        for gem in data["gems"]
        for copy in range(9)
    ]
    check_game("gemslingers", 2, {}, reshuffle, most_moves=40, every=40, cards=GemCards(**data))
