from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from potion_games.core.state import Result
from potion_games.table import simulation
from potion_games.table.players import read_players
from potion_games.table.setup import set_up
from potion_games.table.simulation import Outcome, simulate
from potion_games.table.statistics import Rate, Statistics


def table():
    return set_up("gemslingers", read_players(["bot:normal", "bot:random"]), 1)


def test_the_interval_is_wilsons():
    assert Rate(50, 100).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Rate(10, 10).interval == pytest.approx((0.7225, 1.0), abs=1e-4)


def test_shares_are_of_finished_games_and_a_shared_win_is_split():
    def outcome(levels, winners, rounds):
        result = Result(winners, (0, 0), "", "won") if winners else None
        return Outcome(levels, result, 10, rounds, 0, 0.5, ({"hat": "red"}, {"hat": "blue"}), (Counter(X=2), Counter()))

    games = [
        outcome(("normal", "random"), (0,), 4),
        outcome(("random", "normal"), (0, 1), 8),
        outcome(("normal", "random"), None, 99),
    ]
    data = Statistics(table(), games).as_data()
    assert (data["games"], data["finished"], data["moves"], data["moves_per_second"]) == (3, 2, 30, 20)
    assert data["rounds"] == {"median": 6, "p95": 8}
    assert data["wins"] == {
        "by_seat": [0.75, 0.25],
        "by_level": {"normal": 0.75, "random": 0.25},
        "by_hat": {"blue": 0.25, "red": 0.75},
    }
    assert (data["cards"]["X"]["plays"], data["cards"]["X"]["share"]) == (4, 0.75)
    assert "Ruby" in data["never_played"]


def test_bots_rotate_through_the_seats_and_endless_games_are_given_up(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_MOVES", 5)
    outcomes = list(simulate(table(), 2))
    assert [each.levels for each in outcomes] == [("normal", "random"), ("random", "normal")]
    assert [(each.moves, each.result) for each in outcomes] == [(5, None), (5, None)]


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    asked = []
    monkeypatch.setattr(simulation, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(simulation, "ProcessPoolExecutor", lambda jobs, **_: asked.append(jobs) or ThreadPoolExecutor())
    monkeypatch.setattr(simulation, "_play_in_worker", lambda number: number)
    assert list(simulate(table(), 200, 100)) == list(range(200))
    assert asked == [61]
