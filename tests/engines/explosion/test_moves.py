import pytest

from potion_games.core.moves import Move
from potion_games.engines.explosion import moves
from potion_games.engines.explosion.marbles import Slot
from tests.engines.explosion.table import explosion


@pytest.mark.parametrize(
    ("text", "record"),
    [
        ("draft 3", moves.Draft(starter=2)),
        ("draw 1", moves.Draw(stack=0)),
        ("pick 2 5", moves.Pick(Slot(track=1, row=4))),
        ("explode R", moves.Explode("R")),
        ("help 2 5", moves.Help(Slot(track=1, row=4))),
        ("help love", moves.HelpRepeat("love")),
        ("repay RR", moves.Repay("RR")),
        ("place K 1 3", moves.Place("K", burner=0, layer=2)),
        ("drink love", moves.Drink("love")),
        ("repeat love", moves.Repeat("love")),
        ("take 1 1 3 2", moves.Take((Slot(0, 0), Slot(2, 1)))),
        ("give 2 Y", moves.Give(seat=1, colour="Y")),
        ("steal 2", moves.Steal(seat=1)),
        ("steal 2 Y", moves.Steal(seat=1, colour="Y")),
        ("recolour R B", moves.Recolour(old="R", new="B")),
        ("recolour R B 2", moves.Recolour(old="R", new="B", spared=2)),
        ("exchange R W", moves.Exchange(given="R", taken="W")),
        ("keep BRR", moves.Keep("BRR")),
        ("timeout 1", moves.Timeout(seat=0)),
        ("end", moves.VerbOnly("end")),
    ],
)
def test_a_move_and_its_record_give_each_other(text, record):
    assert moves.read_as(type(record), Move.parse(text)) == record
    assert str(record.move) == text


@pytest.mark.parametrize("text", ["", "dance", "pick 1", "pick a b", "take 1 1 1", "take 1 R", "place 1 1 1", "end 1"])
def test_nonsense_is_malformed(text):
    assert moves.read(Move.parse(text)) is None


def test_a_move_that_equals_a_legal_one_is_read_as_that_one():
    moves.read.cache_clear()
    assert explosion("RB", bare=True).play(Move("pick", (1.0, 2.0))).holds("B")
