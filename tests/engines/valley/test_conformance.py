import random
from dataclasses import replace

import pytest

from potion_games import new_match
from potion_games.engines.valley.engine import Valley
from tests.conformance import check_game, check_secrets
from tests.engines.valley.hidden import reshuffle

TABLES = [
    (2, {"variation": "novice"}),
    (6, {"variation": "novice", "objectives_cap": 0}),
    (2, {}),
    (2, {"fair_start": True, "target": 5, "first": 2}),
    (4, {"ignore_isolated": True, "first": "random"}),
    (5, {"target": 60, "objectives_cap": 1}),
    (2, {"variation": "alchemist", "target": 10}),
    (3, {"variation": "alchemist", "first": 3}),
    (6, {"variation": "alchemist", "ignore_isolated": True}),
    (2, {"variation": "alchemist", "split_deck": True, "target": 150}),
    (4, {"split_deck": True}),
]


@pytest.mark.parametrize(("players", "options"), TABLES, ids=str)
def test_the_engine_keeps_the_contract(players, options):
    check_game("valley", players, options, reshuffle, seed=players, most_moves=220, every=20)


def test_the_suite_catches_a_view_that_shows_a_rivals_hand(monkeypatch):
    honest = Valley.view

    def leaky(engine, state, seat):
        view = honest(engine, state, seat)
        return replace(view, players=(view.players[0], replace(view.players[1], hand=tuple(state.players[1].hand))))

    monkeypatch.setattr(Valley, "view", leaky)
    with pytest.raises(AssertionError, match="the view leaks"):
        check_secrets(new_match("valley", seed=1), 0, reshuffle, random.Random(1))
