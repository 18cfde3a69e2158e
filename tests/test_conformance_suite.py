"""The conformance suite is shown to catch planted faults."""

import dataclasses

import pytest

from potion_games.core.events import Event
from potion_games.table.catalogue import CATALOGUE
from tests.conformance import check_bots_are_blind, check_game
from tests.engines.gemslingers.hidden import reshuffle

ENGINE = CATALOGUE["gemslingers"].engine


def test_a_view_that_shows_the_top_of_the_cave_is_caught(monkeypatch):
    """The leak is planted in `deal` too, as an engine's author would, so only the test's own reshuffle can find it."""
    honest_view, honest_deal = ENGINE.view, ENGINE.deal

    def view(self, state, seat):
        seen = honest_view(self, state, seat)
        return dataclasses.replace(seen, names=(*seen.names, str(state.cave[-1])))

    def deal(self, seen, rng):
        while (
            str((state := honest_deal(self, dataclasses.replace(seen, names=seen.names[:-1]), rng)).cave[-1])
            != seen.names[-1]
        ):
            pass
        return state

    monkeypatch.setattr(ENGINE, "view", view)
    monkeypatch.setattr(ENGINE, "deal", deal)
    with pytest.raises(AssertionError, match="the view leaks"):
        check_game("gemslingers", 2, {}, reshuffle)


def test_a_log_that_tells_of_the_cave_is_caught(monkeypatch):
    honest = ENGINE.apply

    def apply(self, state, seat, move, log):
        log.add(Event(seat, f"The Cave starts with {state.cave[-3:]}."))
        honest(self, state, seat, move, log)

    monkeypatch.setattr(ENGINE, "apply", apply)
    with pytest.raises(AssertionError, match=r"the log of .* leaks"):
        check_game("gemslingers", 2, {}, reshuffle)


def test_a_copy_that_shares_the_cave_is_caught(monkeypatch):
    honest = ENGINE.copy
    monkeypatch.setattr(ENGINE, "copy", lambda self, state: dataclasses.replace(honest(self, state), cave=state.cave))
    with pytest.raises(AssertionError):
        check_game("gemslingers", 2, {}, reshuffle)


def test_a_bot_that_peeks_is_caught(monkeypatch):
    def choose(match, seat, level):
        return match.moves(seat)[hash(tuple(match.state.cave)) % len(match.moves(seat))]

    monkeypatch.setattr("potion_games.table.match.Match.choose", choose)
    with pytest.raises(AssertionError, match=r"random|easy|normal|hard"):
        check_bots_are_blind("gemslingers", 2, {}, reshuffle)
