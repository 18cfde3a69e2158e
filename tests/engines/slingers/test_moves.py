"""The spellings are those of the manual's list of moves."""

import pytest

from potion_games.core.moves import Move
from potion_games.engines.slingers import moves
from potion_games.engines.slingers.vocabulary import HOT, WET
from tests.engines.slingers.table import artifact, hot, slingers

SPELLINGS = {
    "end": moves.BareMove("end"),
    "buy 6": moves.BuyMove(stall=5),
    "sell 1": moves.SellMove(place=0),
    "trash 1": moves.TrashMove(place=0),
    "load 1 into 3": moves.LoadMove(place=0, into=2),
    "drop 2": moves.DropMove(place=1),
    "drop 2 aside": moves.DropMove(place=1, aside=True),
    "unload 2 1": moves.UnloadMove(place=1, position=0),
    "throw 2 at 1": moves.ThrowMove(place=1, target=0),
    "use 3 2 at 1": moves.UseMove(place=2, position=1, target=0),
    "use 3 2": moves.UseMove(place=2, position=1),
    "name hot": moves.NameMove(HOT),
    "conjure 1": moves.ConjureMove(place=0),
    "tint 2 1 wet": moves.TintMove(place=1, position=0, quality=WET),
    "hurl 2 at 1": moves.HurlMove(place=1, target=0),
    "sling 4 at 2": moves.SlingMove(pips=4, target=1),
    "swap 1 for 4": moves.SwapMove(place=0, stall=3),
    "scavenge 1": moves.ScavengeMove(position=0),
    "pick bolo": moves.PickMove("bolo"),
    "block 2 1": moves.BlockMove(place=1, position=0),
    "discard 1": moves.DiscardMove(place=0),
    "smash 1": moves.SmashMove(place=0),
    "sweep 1": moves.SweepMove(stall=0),
    "claim 1": moves.ClaimMove(stall=0),
    "recover 1": moves.RecoverMove(position=0),
    "bury 1": moves.BuryMove(position=0),
    "loot 2 holster": moves.LootMove(position=1, to_holster=True),
    "loot 2 deck": moves.LootMove(position=1, to_holster=False),
    "heckle 1": moves.HeckleMove(seat=0),
}


@pytest.mark.parametrize(("text", "args"), SPELLINGS.items())
def test_a_move_is_read_and_written_counting_from_0(text, args):
    found = moves.read(Move.parse(text))
    assert (type(found), found) == (type(args), args)
    assert str(moves.write(args)) == text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("buy x", "That move is written like 'buy 1'."),
        ("throw 1", "That move is written like 'throw 1 at 2'."),
        ("throw 1 at Bo", "There is no seat 'Bo'."),
        ("throw 1 at 0", "There is no seat '0'."),
        ("sell 9 now", "Your holster has no card there."),
        ("sell 0", "Your holster has no card there."),
        ("use 1", "Only artifacts can be used."),
        ("use 2 2 now", "Bellows holds 1 potion."),
        ("sell 2 1", "A loaded potion can't be sold, only dropped."),
    ],
)
def test_a_malformed_move_is_refused_by_what_can_be_made_out(text, reason):
    assert slingers(hot(), artifact(name="Bellows", loaded=[hot()])).refusal(text) == reason
