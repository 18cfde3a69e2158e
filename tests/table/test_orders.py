"""Gemslingers' standing orders and Lightning Rounds, at a table with no screen."""

import random

import pytest

from potion_games import IllegalMove, load_match, new_match
from potion_games.bots.orders import Orders
from potion_games.core.moves import Move
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.table.local_seat import LocalSeat
from potion_games.table.players import Player
from potion_games.table.table import Table
from tests.clock import ManualClock
from tests.engines.gemslingers.hidden import reshuffle
from tests.engines.gemslingers.table import ANN, BO, CY, position
from tests.table.seats import hot_seat

ASKINGS = ("always", "stashing", "matters", "never")


def play(seat, player, *moves):
    seat.play([(player, Move.parse(move)) for move in moves])


def run(clock):
    while clock.due is not None:
        clock.run_next()


@pytest.mark.parametrize(
    ("pouch", "stash", "move", "asked_under"),
    [
        ("ruby", 0, "cast ruby 3 emerald", "always stashing matters"),
        ("ruby", 0, "cast ruby 2 opal", "always stashing"),
        ("emerald", 4, "cast emerald", "always stashing"),
        ("emerald", 5, "cast emerald", "always stashing matters"),
        ("", 5, "end", "always"),
        ("diamond", 4, "end", "always stashing"),
        ("diamond", 5, "end", "always stashing matters"),
    ],
    ids=["at me", "at another", "a Dig", "a Dig that could win", "idle last call", "a stash", "a winning stash"],
)
def test_when_each_order_asks(pouch, stash, move, asked_under):
    for asking in ASKINGS:
        table, seat = hot_seat(position([], [pouch, "opal", "aquamarine emerald"], players=3, stashes=[stash]).match)
        seat.give_orders(CY, Orders(asking))
        play(seat, ANN, move)
        assert (CY in table.asked) == (asking in asked_under.split()), asking


def test_a_negate_of_my_spell_matters_to_me_alone():
    table, seat = hot_seat(position([], ["emerald aquamarine", "aquamarine", "aquamarine"], players=3).match)
    seat.set_default_asking("matters")
    seat.give_orders(BO, Orders("always"))
    play(seat, ANN, "cast emerald")
    assert table.asked == [BO]
    play(seat, BO, "cast aquamarine")
    assert table.asked == [ANN]


def test_whoever_is_never_asked_can_still_sling():
    table, seat = hot_seat(position([], ["diamond", "ruby"]).match)
    seat.set_default_asking("never")
    play(seat, BO, "cast ruby 1 diamond")
    assert table.match.state.pouches[ANN] == []


@pytest.mark.parametrize("asking", ASKINGS)
def test_orders_depend_on_public_facts_alone(asking):
    def answers(state):
        table, seat = hot_seat(match.branch(state))
        seat.set_default_asking(asking)
        return table.match.record[len(match.record) :], table.asked

    match, rng, answered = new_match("gemslingers", 4, seed=3), random.Random(0), set()
    while match.actor is not None:
        if match.state.prompt in (Prompt.NEGATE, Prompt.LAST_CALL) and rng.random() < 0.3:
            other = match.engine.copy(match.state)
            reshuffle(other, None, rng)
            made, asked = answers(match.state)
            assert (made, asked) == answers(other)
            answered.add(bool(made))
        match.play(match.choose(match.actor, "normal"))
    assert answered == {"always": {False}, "never": {True}}.get(asking, {False, True})


def test_orders_are_saved_and_what_they_answered_undoes_with_the_move_before(tmp_path):
    match = new_match("gemslingers", 2, seed=3)
    table, seat = hot_seat(match)
    seat.give_orders(ANN, Orders("never"))
    seat.give_orders(BO, Orders("never", ask_to_stash=True))
    while not match.state.stashes[ANN]:
        before = match.state
        seat.play([(match.actor, match.choose(match.actor, "normal"))])
    match.save(tmp_path / "game.json")
    table, seat = hot_seat(load_match(tmp_path / "game.json"))
    assert seat.update.orders == {ANN: Orders("never"), BO: Orders("never", ask_to_stash=True)}
    seat.undo()
    seat.vote(True)
    assert table.match.state == before


def test_a_seat_sees_and_sets_only_its_own_orders():
    table = Table(position().match, ManualClock())
    ann, bo = LocalSeat(table, [ANN]), LocalSeat(table, [BO])
    ann.give_orders(ANN, Orders("never"))
    assert bo.update.orders == {BO: Orders()}
    with pytest.raises(IllegalMove, match="isn't your seat"):
        bo.give_orders(ANN, Orders("always"))


def lightning(hands, pouches=(), *, bots=(), **options):
    match, clock = position(hands, pouches, players=3, lightning=True, **options).match, ManualClock()
    for bot in bots:
        match.players[bot] = Player(match.state.names[bot], "normal")
    return *hot_seat(match, clock=clock), clock


def test_in_a_lightning_round_the_keyboard_stays_until_done_and_returns_only_to_whoever_is_hit():
    _, seat, _ = lightning(["opal opal topaz topaz", "opal opal topaz topaz", "ruby ruby garnet garnet"])
    holders = []
    for moves in ("pair opal", "done"), ("pair opal", "done"), ("pair ruby", "cast ruby 2 opal", "done"), ("done",):
        for move in moves:
            holders.append(seat.update.deciders[0])
            assert seat.update.view.seat == holders[-1]
            play(seat, holders[-1], move)
    assert holders == [ANN, ANN, BO, BO, CY, CY, CY, BO]
    assert seat.update.view.round == 2


def test_bots_open_a_lightning_round_and_answer_a_spell_before_its_caster_is_done():
    hands = ["ruby ruby opal opal", "onyx onyx", "garnet garnet"]
    table, seat, clock = lightning(hands, bots=[BO])
    assert seat.update.deciders == (BO,)
    run(clock)
    assert (table.match.state.pouches[BO] != [], table.asked) == (True, [ANN, CY])
    play(seat, ANN, "pair ruby")
    assert table.asked == [ANN, CY]
    play(seat, ANN, "cast ruby 2 onyx")
    assert seat.update.deciders == (BO,)
    run(clock)
    assert table.asked == [ANN, CY]


def test_the_lightning_clock_gives_each_person_their_own_time():
    table, seat, clock = lightning(["opal opal ruby ruby"] * 3, go_seconds=15)
    clock.time += 10
    play(seat, ANN, "pair opal")
    assert seat.update.deadline.seconds_left == 5
    clock.run_next()
    assert table.match.log[-1].text == "Ann ran out of time."
    assert (table.asked, seat.update.deadline.seconds_left) == ([BO, CY], 15)
