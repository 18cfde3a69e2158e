"""Every byte that reaches a guest's process is the same, whatever is hidden from that guest."""

import importlib
import random
from contextlib import suppress
from dataclasses import replace

import msgspec
import pytest

from potion_games import IllegalMove, new_match
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.rooms import requests, sitting
from tests.playing import advance_until

TABLES = {
    "explosion": ("explosion", {"fifth_ingredient": True}),
    "slingers": ("slingers", {}),
    "valley": ("valley", {"variation": "alchemist"}),
    "gemslingers": ("gemslingers", {}),
    "lightning": ("gemslingers", {"lightning": True, "private_hands": True}),
}
ANN, BO, SAGE = range(3)


def quiet_move(match):
    """One of the actor's that turns nothing up, and so is the same move whatever is hidden."""
    for move in match.moves():
        trial = match.branch(match.state)
        if not any(event.reveals for event in trial.play(move)) and trial.actor == match.actor:
            return move
    return None


def with_other_secrets(match, viewer, rng):
    other = match.branch(match.state)
    importlib.import_module(f"tests.engines.{match.game.id}.hidden").reshuffle(other.state, viewer, rng)
    other.state.rng, other.setup = Rng(rng.getrandbits(60)), replace(match.setup, seed=rng.getrandbits(40))
    other.record = [played._replace(move=Move("secret")) for played in match.record]

    def garbled(event):
        return event if event.visible_to(viewer) else msgspec.structs.replace(event, text=str(rng.random()))

    other.entries = [msgspec.structs.replace(each, events=tuple(map(garbled, each.events))) for each in match.entries]
    return other


def evening(hall, match, move, viewer):
    """All that one guest is sent, over moves, undo, refusals, drops, votes and changes of seat."""
    match.hand_over(SAGE, "normal")
    ann, bo = hall.sit(match)
    di, ed = hall.join("Di"), hall.join("Ed")
    subject = {ANN: ann, BO: bo, SAGE: di, None: ed}[viewer]
    for player in range(3):
        for text in ("take 1", "use 52", "pair ruby", "cast ruby 1 opal", "pick 1 12", "draw"):
            with suppress(IllegalMove):
                if Move.parse(text) not in match.moves(player) or player != viewer or subject is di:
                    subject.look().play(text, player)
    with suppress(IllegalMove):
        subject.seat.finished_game()
    if viewer == ANN:
        ann.look().play(move)
        ann.seat.undo()
    ann.seat.hide_hand(), ann.seat.show_hand()
    bo.ask(requests.Talk(text="good luck"))
    ann.drop()
    ann = hall.come_back("ann")
    di.seat.hand_over(SAGE, None), ann.seat.vote(True), bo.seat.vote(True)
    bo.drop()
    ann.seat.hand_over(BO, "easy"), di.seat.vote(True)
    hall.come_back("bo")
    assert (di.update.own, ann.update.made) == ((SAGE,), len(match.record))
    return [data for guest in hall.guests if guest.code == subject.code for data in guest.line.received]


def compare(halls, table, rounds=(1, 3)):
    game, options = TABLES[table]
    match, rng = new_match(game, ["Ann", "Bo", "Sage"], 2, options), random.Random(0)
    for round_ in rounds:
        advance_until(match, lambda m, r=round_: m.state.round >= r and m.actor == ANN and quiet_move(m))
        for viewer in (ANN, BO, SAGE, None):
            move, worlds = quiet_move(match), (match.branch(match.state), with_other_secrets(match, viewer, rng))
            one, other = (evening(halls(f"{round_}{viewer}{n}"), world, move, viewer) for n, world in enumerate(worlds))
            assert one == other, "a byte depends on a secret"


@pytest.mark.parametrize("table", TABLES)
def test_no_byte_depends_on_a_secret(halls, table):
    compare(halls, table)


@pytest.mark.parametrize("leak", ["a hand", "the record", "the seed"])
def test_a_planted_leak_is_caught(halls, monkeypatch, leak):
    honest = sitting.Sitting.seat

    def seat(self, attendee):
        honest(self, attendee)
        planted = {"a hand": self.match.view(BO), "the record": self.match.record, "the seed": self.match.setup.seed}
        attendee.tell(msgspec.structs.replace(attendee.told, command=repr(planted[leak])))

    monkeypatch.setattr(sitting.Sitting, "seat", seat)
    with pytest.raises(AssertionError, match="depends on a secret"):
        compare(halls, "valley", rounds=[3])
