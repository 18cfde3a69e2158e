import pytest

from potion_games import new_match
from potion_games.engines.slingers.engine import SlingersEngine
from tests.conformance import check_game
from tests.engines.slingers.hidden import reshuffle

TABLES = [
    (2, {}),
    (2, {"mode": "capture", "achievements": True, "characters": "sweetbitter,reets", "first": 2}),
    (3, {"advanced": True, "cruel": True}),
    (4, {"mode": "capture", "goal": 3, "cruel": True, "restock": True}),
    (5, {"first": "random", "restock": True}),
    (7, {"mode": "capture", "advanced": True, "goal": 2}),
    (8, {}),
]


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_the_engine_keeps_the_contract(players, options):
    check_game("slingers", players, options, reshuffle, seed=players, most_moves=330, every=45)


def test_a_view_that_shows_the_next_market_card_is_caught(monkeypatch):
    honest = SlingersEngine.standings
    monkeypatch.setattr(SlingersEngine, "standings", lambda self, state: (*honest(self, state)[1:], state.decks[0][0]))
    assert new_match("slingers", seed=1).actor == 0
    with pytest.raises(AssertionError, match="leak"):
        check_game("slingers", 2, {}, reshuffle, seed=1, most_moves=5)
