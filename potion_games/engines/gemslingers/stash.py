"""Moving affinity gems from the pouch to the stash, where nothing can touch them."""

from potion_games.core.events import Log
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.events import Kept, Stashed
from potion_games.engines.gemslingers.pieces import RUSH, STASH
from potion_games.engines.gemslingers.state import GemState


def stashable(box: Box, state: GemState, seat: int) -> int:
    """How many gems a seat may stash when its moment comes."""
    if box.lightning and box.heavy_load:
        return state.lasted[seat]
    return state.pouches[seat].count(state.affinities[seat])


def at_stake(box: Box, state: GemState, seat: int) -> int:
    """How many gems a seat could stash if the phase ended now."""
    if state.result or state.prompt is RUSH:
        return 0
    waits = box.heavy_load and state.prompt is not STASH
    if box.lightning or seat == (state.turn + waits) % len(state.names):
        return stashable(box, state, seat)
    return 0


def stash(box: Box, state: GemState, seat: int, count: int, log: Log) -> None:
    name, gem = state.names[seat], state.affinities[seat]
    if not count:
        kept = state.pouches[seat].count(gem)
        log.add(Kept(seat, f"{name} stashed nothing, and kept {box.count(gem, kept)}.", gem=gem, count=kept))
        return
    for _ in range(count):
        state.pouches[seat].remove(gem)
    state.lasted[seat] = 0
    state.stashes[seat] += count
    state.last_stash = state.round
    total, goal = state.stashes[seat], box.goals[gem]
    text = f"{name} stashed {box.count(gem, count)}: {total} of {goal}."
    log.add(Stashed(seat, text, target=seat, gem=gem, count=count, total=total, goal=goal))
