"""A save that has been tampered with is caught on loading."""

import pytest

from potion_games import new_match
from potion_games.engines.slingers.pieces import Held, Load, Step, Task


@pytest.mark.parametrize(
    ("owner", "field", "spoil", "fault"),
    [
        (None, "trash", lambda state: (state.market[0],), "lost or doubled"),
        (None, "trash", lambda state: (-1,), "isn't in the set"),
        (None, "market", lambda state: state.market[::-1], "doesn't belong"),
        (None, "turn", lambda state: 2, "isn't at the table"),
        (None, "pips", lambda state: -1, "below zero"),
        (None, "pending", lambda state: (Task(Step.SETTLE, 0),), "nobody can make"),
        (0, "hp", lambda state: 11, "out of range"),
        (0, "character", lambda state: 8, "isn't in the set"),
        (0, "character", lambda state: None, "picking"),
        (0, "holster", lambda state: state.players[0].holster * 2, "overfull"),
        (0, "holster", lambda state: (Held(state.players[0].deck[0], (Load(0, None),)),), "can't hold"),
    ],
)
def test_the_audit_names_what_is_impossible(owner, field, spoil, fault):
    match = new_match("slingers", seed=1, options={"characters": "pluot,bolo"})
    state = match.state
    setattr(state if owner is None else state.players[owner], field, spoil(state))
    assert any(fault in each for each in match.engine.audit(state))
