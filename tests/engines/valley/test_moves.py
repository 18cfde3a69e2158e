"""A move's text counts from 1, and its record from 0."""

import pytest

from potion_games.core.moves import Move
from potion_games.engines.valley import moves


@pytest.mark.parametrize(
    ("text", "build", "record"),
    [
        ("claim 1 2 3 sun", moves.claim_move, moves.Claim(objective=0, board=1, card=2, attribute="sun")),
        ("add 1 2 sun", moves.add_move, moves.Add(board=0, card=1, attribute="sun")),
        ("use 4", moves.use_move, moves.Use(card=3)),
        ("abandon 1", moves.abandon_move, moves.Abandon(board=0)),
        ("return 2", moves.return_move, moves.Return(board=1)),
        ("destroy 3", moves.destroy_move, moves.DestroyObjective(objective=2)),
        ("discard 4", moves.discard_move, moves.Discard(card=3)),
        ("take 4", moves.take_move, moves.Take(card=3)),
        ("revive 5 1", moves.revive_move, moves.Revive(potion=4, board=0)),
        ("target 2", moves.target_hand_move, moves.TargetHand(seat=1)),
        ("target 2 1", moves.target_board_move, moves.TargetBoard(seat=1, board=0)),
        ("target 2 1 9", moves.target_equip_move, moves.TargetEquip(seat=1, board=0, card=8)),
    ],
)
def test_a_move_is_read_and_built_by_the_same_names(text, build, record):
    assert moves.read_as(type(record), Move.parse(text)) == record
    assert str(build(**record._asdict())) == text


@pytest.mark.parametrize("text", ["", "dance", "end 1", "use", "use sun", "add 1 2 3", "target 1 2 3 4"])
def test_nonsense_is_malformed(text):
    assert moves.read(Move.parse(text)) is None
