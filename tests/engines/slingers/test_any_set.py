"""Any set that validates must play. These sets use the vocabulary at random."""

import contextlib
import random

import pytest

from potion_games import IllegalMove, new_match
from potion_games.engines.slingers.cards import SlingersCards
from potion_games.engines.slingers.vocabulary import AIMED, VERBS, Flip

QUALITIES = ["hot", "cold", "wet", "dry"]
UNAIMED = [verb for verb in VERBS if verb not in AIMED]
FIGURES = ["potion_bonus", "named_bonus", "artifact_bonus", "armour", "punish", "item_sale_bonus", "salvage", "tint"]
TRICKS = ["conjure", "scavenge", "hurl", "swap"]


def effects(rng, verbs, loaded=False):
    conditions = [{}, {}, {"if": {"hp": 5}}, *([{"if": {"loaded": rng.choice(QUALITIES)}}] * loaded)]
    return [{rng.choice(verbs): rng.randint(1, 3), **rng.choice(conditions)} for _ in range(rng.randint(1, 2))]


def powers(rng):
    every = {
        **{name: rng.randint(1, 2) for name in FIGURES + TRICKS},
        **{name: effects(rng, UNAIMED) for name in ("potion_thrown", "vessel_thrown", "artifact_used", "healed")},
        "turn_start": effects(rng, ["pips", "gain"]),
        "turn_end": effects(rng, [verb for verb in UNAIMED if verb != "pips"]),
        "undying": True,
        "free_drops": True,
        "discount": {"pips": 2},
        "draw": {"price": rng.randint(0, 2)},
        "sling": {"most": 4, "price": rng.randint(1, 3)},
    }
    return dict(rng.sample(list(every.items()), 3))


def random_set(rng):
    def wares(noun, count, more):
        return [
            {"name": f"{noun} {n}", "buy": rng.randint(1, 6), "sell": rng.randint(0, 6), **more()} for n in range(count)
        ]

    def potion():
        does = {"thrown": effects(rng, VERBS), "mixed": effects(rng, VERBS, True)}
        return {"quality": rng.choice([*QUALITIES, None]), "damage": rng.randint(0, 3), **does}

    def character(n):
        back = {**powers(rng), "take": {"price": rng.randint(0, 3), "to_deck": n % 2}, "ritual": True}
        faces = {"front": powers(rng), "flip": {rng.choice(list(Flip.model_fields)): 1}, "back": back}
        return {"id": f"c{n}", "name": f"Character {n}", **faces, "item": {"name": f"Item {n}", **powers(rng)}}

    starter = {"name": "Starter", "starter": True, "copies": rng.randint(1, 6), "quality": rng.choice(QUALITIES)}
    return SlingersCards.model_validate(
        {
            "characters": [character(n) for n in range(5)],
            "potions": [starter, *wares("Potion", rng.randint(3, 20), potion)],
            "vessels": wares("Vessel", 3, lambda: {"thrown": effects(rng, VERBS, True)}),
            "artifacts": wares("Artifact", 3, lambda: {"used": effects(rng, VERBS, True), "block": rng.randint(0, 2)}),
            "rings": wares("Ring", 3, lambda: powers(rng)),
        }
    )


@pytest.mark.parametrize("seed", range(12))
def test_a_random_set_plays(seed):
    rng = random.Random(seed)
    options = {name: rng.random() < 0.5 for name in ("advanced", "cruel", "restock")}
    options["mode"] = rng.choice(["elimination", "capture"])
    match = new_match("slingers", rng.randint(2, 5), seed, options, random_set(rng))
    assert all(entry.text for entry in match.engine.cards.entries())
    while match.actor is not None and len(match.record) < 200:
        level = rng.choices(["random", "easy", "normal", "hard"], [20, 10, 20, 1])[0]
        move = match.choose(match.actor, level)
        assert move in match.moves()
        assert match.game.strategy.why(match.sight(match.actor), move)
        with contextlib.suppress(IllegalMove):  # only a loop can refuse a listed move
            match.play(move)
        assert list(match.engine.audit(match.state)) == []
