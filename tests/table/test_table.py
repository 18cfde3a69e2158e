"""A table with no screen: a seat for each player and a watcher, whose every update passes through JSON."""

import copy
import importlib
import random
from dataclasses import replace

import msgspec
import pytest

from potion_games import GAMES, IllegalMove, new_match
from potion_games.core.moves import WRAP_UP, Move
from potion_games.core.rng import Rng
from potion_games.core.sight import Sight
from potion_games.table import secrecy, update_json
from potion_games.table.local_seat import LocalSeat
from potion_games.table.seat import Pause
from potion_games.table.table import Change, Table
from tests.clock import ManualClock
from tests.playing import advance_until, under_way

OPTIONS = {
    "explosion": {"skill_tokens": 2, "fifth_ingredient": True, "professors": "random2"},
    "slingers": {},
    "valley": {"variation": "alchemist", "target": 20},
    "gemslingers": {},
}


class Remote:
    """A program that plays by `normal`, knowing only the bytes that its seat was sent."""

    def __init__(self, table, player):
        self.player, self.log, self.sent = player, [], []
        self.seat = LocalSeat(table, () if player is None else (player,))
        self.seat.listener = self.receive
        self.receive(self.seat.update)
        self.seat.pause(Pause.NONE)

    def receive(self, update):
        self.sent.append(update_json.encode(update))
        self.update = update_json.decode(self.seat.game, self.sent[-1])
        assert self.update == update
        self.log[self.update.log_kept :] = self.update.log

    def choice(self):
        sight = Sight(self.seat.engine, self.update.view, list(self.update.moves[self.player]))
        return self.seat.game.strategy.choose("normal", sight, Rng(self.update.made))


class Evening:
    def __init__(self, match, bots=()):
        for seat in bots:
            match.hand_over(seat, "normal")
        self.match, self.clock = match, ManualClock()
        self.table = Table(match, self.clock)
        self.players = {seat: Remote(self.table, seat) for seat in self.table.humans}
        self.watcher = Remote(self.table, None)
        self.everyone = [*self.players.values(), self.watcher]

    def step(self):
        asked = [self.players[seat] for seat in self.watcher.update.deciders if seat in self.players]
        if asked:
            asked[0].seat.play([(asked[0].player, asked[0].choice())])
        else:
            self.clock.run_next()


def first_update(match, player, before):
    """The bytes that a seat would get for this state, with the whole log."""
    table = Table(match, ManualClock())
    seat = LocalSeat(table, () if player is None else (player,))
    seat.log.clear()
    table._tell(Change(before, (None,)))
    return update_json.encode(seat.update)


def with_other_secrets(match, player, rng):
    """The same match to this player, with all else changed: hidden pieces, secret events, the moves, the seed."""
    other, reshuffle = copy.copy(match), importlib.import_module(f"tests.engines.{match.game.id}.hidden").reshuffle
    other.state, other._listed = match.engine.copy(match.state), {}
    reshuffle(other.state, player, rng)
    other.state.rng = Rng(rng.getrandbits(60))
    other.setup = replace(match.setup, seed=rng.getrandbits(40))
    other.record = [played._replace(move=Move("secret")) for played in match.record]
    other.entries = [
        msgspec.structs.replace(
            entry,
            events=tuple(
                each if each.visible_to(player) else msgspec.structs.replace(each, text=str(rng.random()))
                for each in entry.events
            ),
        )
        for entry in match.entries
    ]
    return other


def play_out(game, seed=3):
    evening, rng = Evening(new_match(game, 4, seed, OPTIONS[game]), bots=[3]), random.Random(seed)
    match = evening.match
    while not evening.watcher.update.view.result:
        evening.step()
        if len(match.record) % 7 == 0:
            player = rng.choice(evening.everyone).player
            other = with_other_secrets(match, player, rng)
            same = first_update(other, player, other.state) == first_update(match, player, match.state)
            assert same, "an update depends on a secret"
    return evening


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_played_to_the_end_and_no_update_depends_on_a_secret(game):
    evening = play_out(game)
    match = evening.match
    for remote in evening.everyone:
        assert remote.update.view == match.view(remote.player)
        known = [event for entry in match.entries for event in entry.events if event.visible_to(remote.player)]
        assert [event for entry in remote.log for event in entry.events] == known
    assert {played.seat for played in match.record} == {0, 1, 2, 3}


@pytest.mark.parametrize("leak", ["log", "moves", "view", "seed", "record"])
def test_a_planted_leak_is_caught(leak, monkeypatch):
    honest = secrecy.update_for

    def leaky(match, *more, **options):
        planted = {
            "log": {"log": tuple(match.entries), "log_kept": 0},
            "moves": {"moves": tuple(tuple(match.moves(seat)) for seat in range(4))},
            "view": {"before": match.view(0)},
            "seed": {"race": ((match.setup.seed,),)},
            "record": {"log": (), "standings": tuple(len(str(move)) for _, move in match.record[-4:])},
        }
        return replace(honest(match, *more, **options), **planted[leak])

    monkeypatch.setattr("potion_games.table.local_seat.update_for", leaky)
    with pytest.raises(AssertionError, match="depends on a secret"):
        play_out("valley")


def test_a_seat_speaks_for_its_own_player_alone():
    evening = Evening(new_match("valley", 2, 1))
    ann, bo, watcher = (each.seat for each in evening.everyone)
    move = evening.players[0].choice()
    refused = [
        lambda: bo.play([(0, move)]),
        lambda: bo.hand_over(0, "easy"),
        lambda: bo.script_bots([move]),
        lambda: ann.play([(0, WRAP_UP)]),
        lambda: watcher.play([(0, move)]),
        watcher.propose_wrap_up,
        watcher.undo,
    ]
    for request in refused:
        with pytest.raises(IllegalMove):
            request()
    assert (evening.match.record, evening.table.vote, evening.table.humans) == ([], None, [0, 1])


@pytest.mark.parametrize("agreed", [True, False])
def test_a_take_back_needs_every_other_person_to_agree(agreed):
    evening = Evening(advance_until(new_match("valley", 3, 1), lambda match: match.state.turn == 1))
    (ann, bo, cy, watcher), made = evening.everyone, len(evening.match.record)
    ann.seat.undo()
    assert watcher.update.vote.waiting == (1, 2)
    with pytest.raises(IllegalMove, match="voting"):
        bo.seat.play([(1, bo.choice())])
    bo.seat.vote(True)
    cy.seat.vote(agreed)
    assert (watcher.update.vote, watcher.update.made) == (None, made - agreed)


def test_bots_play_at_the_tables_pace_and_wait_for_any_seat_that_pauses():
    evening = Evening(new_match("valley", 2, 1), bots=[0, 1])
    seat, record = evening.watcher.seat, evening.match.record
    seat.set_pace(1)
    evening.clock.run(5)
    assert 4 <= (made := len(record)) <= 12
    other = Remote(evening.table, None)
    other.seat.pause(Pause.BOTS)
    evening.clock.run(60)
    assert len(record) == made
    other.seat.leave()
    evening.clock.run(2)
    assert len(record) > made


def test_the_table_runs_the_turns_timer_and_stops_it_for_a_pause():
    match = under_way("explosion", 0, professors="oclockitt", turn_seconds=45)
    evening = Evening(advance_until(match, lambda match: match.engine.time_limit(match.state, 0)))
    made, ann = len(match.record), evening.players[0]
    evening.clock.run(40)
    ann.seat.pause(Pause.GAME)
    evening.clock.run(600)
    assert (ann.update.deadline.seconds_left, ann.update.deadline.running, len(match.record)) == (5, False, made)
    ann.seat.pause(Pause.NONE)
    evening.clock.run(5)
    assert [played.seat for played in match.record[made:]] == [None]
