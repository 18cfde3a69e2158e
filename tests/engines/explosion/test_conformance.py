import dataclasses
import random
from itertools import combinations

import pytest

from potion_games import new_match
from potion_games.core.events import Log
from potion_games.engines.explosion.engine import ExplosionEngine
from potion_games.engines.explosion.pieces import Ask
from tests.conformance import check_game, check_prompt, check_secrets
from tests.engines.explosion.hidden import reshuffle
from tests.engines.explosion.table import EVERYTHING, explosion

PROFESSORS = ["humblescore", "prissymann", "thriftymind", "explosiwa", "tidygall", "shuimo", "oclockitt"]
MIXES = [
    "feather,varnish,concoction,poltergeist,selfishness,generosity",
    "serum,sands,prismatic,concoction,lavamancing,balm",
    "wisdom,magnetical,abyssal,love,sands,poltergeist",
]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"skill_tokens": 1}),
        (3, {"simple": True, "first": "random"}),
        (4, {"late_skill_tokens": True, "first": 3}),
        (5, {"professors": "each"}),
        (6, {**EVERYTHING, "professors": "random2"}),
    ],
)
def test_the_contract_holds(players, options):
    check_game("explosion", players, options, reshuffle, most_moves=200, every=60)


@pytest.mark.parametrize(("seed", "pair"), list(enumerate(combinations(PROFESSORS, 2))))
def test_the_contract_holds_for_each_pair_of_professors(seed, pair):
    options = {**EVERYTHING, "professors": pair, "kinds": MIXES[seed % 3]}
    check_game("explosion", 2, options, reshuffle, seed=seed, most_moves=60, every=60)


@pytest.mark.parametrize("kinds", MIXES)
def test_the_contract_holds_at_every_question_that_a_potion_asks(kinds):
    shelf = " ".join(kinds.split(",") * 2)
    game = explosion("YYBKWBWB", players=3, hand="RRBM", flasks=("K", "YW", "RB"), shelf=shelf, sixth_student=True)
    match, rng = game.match, random.Random(1)
    for _ in range(8):
        match.play(rng.choice([move for move in match.moves() if move.verb == "drink"]))
        while match.state.prompt:
            check_prompt(match, reshuffle, rng)
            match.play(rng.choice(match.moves()))
    assert sum(potion.drunk for potion in game.player().shelf) == 8


def test_random_play_meets_every_question_and_conserves_marbles_by_their_true_colour():
    asked = set()
    for seed in range(6):
        options = {**EVERYTHING, "kinds": MIXES[seed % 3], "professors": "explosiwa,thriftymind", "skill_tokens": 3}
        match, rng = new_match("explosion", 3, seed, options), random.Random(seed)
        engine, state = match.engine, match.state
        while state.result is None:
            moves = engine.moves(state, state.turn)
            placings = [move for move in moves if move.verb == "place"]
            engine.apply(state, state.turn, rng.choice(placings if placings and rng.random() < 0.7 else moves), Log())
            asked.add(state.prompt and state.prompt.ask)
            assert engine.audit(state) == []
    assert asked >= set(Ask) - {Ask.TIEBREAK, Ask.BIG_PICK}


def test_a_view_that_showed_a_tenth_marble_would_be_caught(monkeypatch):
    honest = ExplosionEngine.view

    def leaky(self, state, seat):
        return dataclasses.replace(honest(self, state, seat), tracks=tuple(track[:10] for track in state.tracks))

    monkeypatch.setattr(ExplosionEngine, "view", leaky)
    with pytest.raises(AssertionError, match="the view leaks"):
        check_secrets(new_match("explosion", 2, 1), 0, reshuffle, random.Random(0))


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [
        ("hand", "R", "a marble is lost, doubled or unknown"),
        ("offer", (999,), "a tile is lost, doubled or unknown"),
        ("turn", 2, "a seat is out of range"),
        ("varnished", ("RB",), "a varnished marble isn't in the hand"),
        ("prompt", None, "the draft is out of step with the round"),
    ],
)
def test_the_audit_names_what_is_impossible(field, value, fault):
    match = new_match("explosion", 2, 1)
    setattr(match.state, field, value)
    assert fault in match.engine.audit(match.state)
