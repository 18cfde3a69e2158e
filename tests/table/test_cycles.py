"""The search for cycles finds planted ones, and lets runs that come to an end alone."""

import json

import pytest

from potion_games.commands.main import main
from potion_games.core.rng import Rng
from potion_games.engines.valley import targets
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.cycles import CycleFinder, find_cycles
from tests.conformance import check_no_cycle_gains
from tests.engines.valley.position import Position, brewing, card_set, special

BOTTOMLESS = """
format: 1
characters:
  - {id: cook, name: Cook, front: {armour: 1}, flip: {pay: 9}, back: {armour: 2}}
  - {id: clerk, name: Clerk, front: {armour: 1}, flip: {pay: 9}, back: {armour: 2}}
potions:
  - {name: Bottomless Flask, starter: true, copies: 2, damage: 2, thrown: {gain: 1}}
  - {name: Gravy, quality: hot, damage: 3, buy: 3, copies: 20}
vessels:
  - {name: Saucepan, buy: 4, copies: 8, thrown: {damage: loaded}}
"""


@pytest.fixture
def _recovery_unlimited(monkeypatch):
    """Potion Valley without the ruling that stops two cards from fetching each other."""
    monkeypatch.setattr(targets, "_recoverable", lambda box, state, pile: sorted(set(pile)))


def found_at(table):
    return list(CycleFinder(table.match.engine, Rng(1)).cycles(table.state))


def test_cards_check_warns_of_a_cycle_by_name_and_still_passes(tmp_path, capsys):
    (tmp_path / "set.yaml").write_text(BOTTOMLESS)
    assert main(["cards", "check", "slingers", "--cards", str(tmp_path), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["ok"]
    assert report["warnings"][0].startswith(
        "Bottomless Flask can be played again and again in one turn, each time costing a rival HP."
    )


@pytest.mark.usefixtures("_recovery_unlimited")
def test_two_cards_that_fetch_each_other_are_found_in_a_set():
    cards = card_set(special("Ebb", {"recover": "special"}, {"gain_board": 1}), special("Flow", {"recover": "special"}))
    assert ("Ebb", "Flow") in [cycle.cards for cycle in find_cycles(CATALOGUE["valley"], cards, effort=6000)]


@pytest.mark.usefixtures("_recovery_unlimited")
def test_the_conformance_suite_catches_a_cycle_that_only_harms_a_rival():
    again = special("Again", {"recover": "special"}, {"delay": 1})
    table = Position(again, hand=["Again"], discarded=["Again"], rival_boards=[brewing()])
    with pytest.raises(AssertionError, match="costing a rival time"):
        check_no_cycle_gains(table.match)


@pytest.mark.usefixtures("_recovery_unlimited")
def test_a_cycle_is_found_though_its_cost_is_paid_with_another_card_each_time():
    again = special("Again", {"recover": "special"}, {"draw": 2}, cost=1)
    table = Position(again, hand=["Again", "Sun", "Dew"], discarded=["Again"], top=["Max", "Low", "Hex", "Aid"])
    assert [cycle.gains for cycle in found_at(table)] == [("gaining cards",)]


@pytest.mark.usefixtures("_recovery_unlimited")
def test_a_cycle_that_gains_nothing_is_let_alone():
    assert found_at(Position(special("Idle", {"recover": "special"}), hand=["Idle"], discarded=["Idle"])) == []


def test_a_run_of_copies_that_comes_to_an_end_is_let_alone():
    assert found_at(Position(hand=["Gift"] * 4)) == []


def test_the_ruling_closes_those_cycles():
    again = special("Again", {"recover": "special"}, {"gain_board": 1})
    assert found_at(Position(again, hand=["Again"], discarded=["Again"])) == []
