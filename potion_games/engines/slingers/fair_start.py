"""The house rule Fair start, which evens out the order of play with the pips of round 1."""

from potion_games.core.words import listed, plural
from potion_games.engines.slingers import events
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import TURN_PIPS
from potion_games.engines.slingers.state import Context, SlingersState

FIRST_PIPS: dict[int, tuple[int, ...]] = {2: (3, 7), 3: (4, 6, 6), 4: (4, 6, 6, 6)}
"""By the number of players, each one's pips in round 1, in the order of play. Other tables need no evening out."""


def turn_pips(box: Box, state: SlingersState, seat: int) -> int:
    if state.round > 1 or not box.options.fair_start or (count := len(state.players)) not in FIRST_PIPS:
        return TURN_PIPS
    return FIRST_PIPS[count][(seat - state.first) % count]


def announce(context: Context) -> None:
    state = context.state
    pips = tuple(turn_pips(context.box, state, seat) for seat in range(len(state.players)))
    changes = [
        f"{name} gets {plural(each, 'pip')}" for name, each in zip(state.names, pips, strict=True) if each != TURN_PIPS
    ]
    does = f"in round 1, {listed(changes)}, not {TURN_PIPS}" if changes else f"{len(pips)} players need no evening out"
    context.log.add(events.FairStart(None, f"Fair start: {does}.", pips=pips))
