"""Any set that validates must play, however its author combines the vocabulary."""

import random
from contextlib import suppress

import pytest

from potion_games import new_match
from potion_games.core.errors import Runaway
from tests.engines.valley.position import card_set

COUNTED = ("draw", "share", "forage", "steal", "hasten", "delay", "gain_board")
EFFECTS = [
    *({verb: count} for verb in COUNTED for count in (1, 20)),
    *({"destroy": what} for what in ("card", "equip", "potion", "objective")),
    *({"recover": what} for what in ("ingredient", "special", "destroyed", "potion")),
    *({"peek": whom} for whom in ("rival", "each_rival")),
    *({verb: 2, "each": True} for verb in ("hasten", "delay")),
    *({verb: 9, "beyond_limit": True} for verb in ("draw", "forage", "steal")),
    {"seek": "max"},
    {"mimic": True},
]
POWERS = [{"quality": -20}, {"quality": 20}, {"income": 20}, {"reward": 5}, {"hand_limit": -20}, {"protect": True}]
EQUIP_PLACES = ("own_board", "own_potion", "rival_board", "rival_potion")


def odd_special(number, rng):
    card = {"name": f"Odd {number}", "copies": 4, "isolated": rng.random() < 0.2}
    if rng.random() < 0.3:
        return card | {"equip": {"to": rng.choice(EQUIP_PLACES), **rng.choice(POWERS)}, "cost": rng.choice((None, 1))}
    effects = rng.sample([*EFFECTS, {"discard": 2}], rng.randint(2, 4))
    return card | {"effects": effects, "cost": rng.choice((None, None, 1, 3)), "one_use": rng.random() < 0.2}


@pytest.mark.parametrize("seed", range(12))
def test_a_random_set_plays(seed):
    rng = random.Random(seed)
    cards = card_set(*(odd_special(number, rng) for number in range(30)))
    match = new_match("valley", rng.randint(2, 4), seed, {"split_deck": seed % 4 == 0, "target": 99}, cards)
    for _ in range(200):
        if match.actor is None:
            break
        level = rng.choice(("random", "easy", "normal", "hard"))
        move = match.choose(match.actor, level)
        assert match.game.strategy.why(match.sight(match.actor), move)
        with suppress(Runaway):
            match.play(move)
        assert list(match.engine.audit(match.state)) == []
