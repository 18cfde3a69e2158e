"""A damaged state is noticed, and never crashes the check."""

from dataclasses import replace

import pytest

from potion_games.engines.valley.pieces import Task
from tests.engines.valley.position import Position, brewing


def set_board(state, **changes):
    state.players[0].boards[0] = replace(state.players[0].boards[0], **changes)


DAMAGE = {
    "lost or doubled": lambda state: state.item_deck.append(999),
    "potion card": lambda state: state.objectives.pop(),
    "seat": lambda state: setattr(state, "peeked", (5,)),
    "score": lambda state: setattr(state.players[1], "score", 3),
    "boards": lambda state: set_board(state, counters=0),
    "doesn't match its potion": lambda state: set_board(state, slots=state.players[0].boards[0].slots[::-1]),
    "makes no sense": lambda state: setattr(state, "tasks", (Task("seek", subject=99),)),
    "can't be made": lambda state: setattr(state, "tasks", (Task("delay"),)),
    "set aside": lambda state: setattr(state, "in_use", state.item_deck.pop()),
}


@pytest.mark.parametrize("complaint", DAMAGE)
def test_damage_is_named(complaint):
    table = Position(boards=[brewing()])
    DAMAGE[complaint](table.state)
    assert complaint in " ".join(table.match.engine.audit(table.state))
