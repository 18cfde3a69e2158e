"""Events alone must be enough to follow a game."""

import random

import pytest
from msgspec import json

from potion_games import new_match
from potion_games.core.events import TurnBegan
from potion_games.engines.valley.events import Delayed, Drew, DrewCards, MissedCards, Stole, StoleCards
from tests.engines.valley.position import ANN, BO, Position, board, brewing, equip, special

EVERYTHING = {"variation": "alchemist", "ignore_isolated": True, "split_deck": True, "objectives_cap": 0}


@pytest.mark.parametrize(("players", "options"), [(2, {"variation": "alchemist"}), (4, EVERYTHING)], ids=str)
def test_each_move_is_told_to_the_table_in_events_that_survive_json(players, options):
    match, rng = new_match("valley", players, 1, options), random.Random(1)
    while match.actor is not None and len(match.record) < 600:
        events = match.play(rng.choice(match.moves()))
        assert any(event.seen_by is None for event in events)
        for event in events:
            assert event.seen_by is None or event.reveals
            assert json.decode(json.encode(event), type=type(event)) == event


def test_a_turn_is_announced_before_its_draw():
    began, drew, _ = Position().play("end")
    assert began == TurnBegan(BO, round=1)
    assert drew == Drew(BO, target=BO, reveals=True, count=1)


def test_a_gift_is_the_givers_doing_and_the_rivals_secret():
    table = Position(special("Alms", {"share": 2}), hand=["Alms"], rival=["Max"] * 14, top=["Sun"])
    _, missed, drew, cards = table.play("use Alms")
    assert [type(each) for each in (missed, drew, cards)] == [MissedCards, Drew, DrewCards]
    assert {(each.seat, each.target) for each in (missed, drew, cards)} == {(ANN, BO)}
    assert (missed.count, drew.count, table.names(cards.cards), cards.seen_by) == (1, 1, ["Sun"], (BO,))


def test_the_table_learns_how_many_cards_were_stolen_and_only_the_two_learn_which():
    table = Position(special("Thief", {"steal": 2}), hand=["Thief"], rival=["Max"], players=3)
    *_, public, secret = table.play("use Thief", "target 2")
    assert public == Stole(ANN, public.text, target=BO, reveals=True, source=public.source, count=1)
    assert isinstance(secret, StoleCards)
    assert (secret.target, secret.seen_by, table.names(secret.cards)) == (BO, (ANN, BO), ["Max"])


def test_a_delay_names_its_victim_and_the_brew():
    table = Position(special("Damp", {"delay": 2}), hand=["Damp"], rival_boards=[brewing()])
    *_, delayed = table.play("use Damp")
    assert (type(delayed), delayed.target, table.names([delayed.source])) == (Delayed, BO, ["Damp"])
    assert (delayed.potion, delayed.board, delayed.counters, delayed.left) == (table.board(BO).potion, 0, 2, 4)


POPPY = special("Poppy", {"delay": 1, "each": True}, {"draw": 1})
GOOSE = equip("Goose", "own_board", protect=True)


@pytest.mark.parametrize(
    ("boards", "why"),
    [
        ([brewing(equips=["Goose"])], "Poppy can't reach Bo's Venom 2: Goose protects it."),
        ([brewing(), brewing(equips=["Goose"])], "Poppy can't reach Bo's Venom 2: Goose protects it."),
        ([board("Relic 3", "Max", counters=1)], "Poppy can't reach Bo's Relic 3: it is [Isolated]."),
        ([board()], "Poppy found nothing to delay: no rival has a brewing potion that it can reach."),
    ],
)
def test_an_effect_that_did_nothing_says_why(boards, why):
    table = Position(POPPY, GOOSE, hand=["Poppy"], rival_boards=boards)
    table.play("use Poppy")
    assert why in table.told(None)


def test_a_refusal_names_the_guard():
    table = Position(special("Damp", {"delay": 2}), GOOSE, hand=["Damp"], rival_boards=[brewing(equips=["Goose"])])
    assert table.refusal("use Damp").endswith("Damp can't reach Bo's Venom 2: Goose protects it.")
