"""The three ways in which a game ends: a full stash, a stall, and the table calling time."""

from collections.abc import Sequence

from potion_games.core.events import Log
from potion_games.core.state import Result
from potion_games.core.words import listed
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.events import StallWarned, Won
from potion_games.engines.gemslingers.pieces import STALL_ROUNDS
from potion_games.engines.gemslingers.state import GemState


def check_objective(box: Box, state: GemState, log: Log) -> None:
    """End the game if a stash is full. Only in Lightning Rounds can there be several."""
    full = [seat for seat, gem in enumerate(state.affinities) if state.stashes[seat] >= box.goals[gem]]
    if full:
        winners = _biggest(state, full)
        stashed = (
            f"{state.names[seat]} stashed {box.count(state.affinities[seat], state.stashes[seat])}" for seat in full
        )
        tiebreak = " The bigger stash wins." if len(winners) < len(full) else ""
        _finish(state, winners, f"{listed(stashed)}.{tiebreak}", "full stash", log)


def close_round(state: GemState, log: Log) -> None:
    """End the game if time is up, or warn that it soon will be."""
    quiet = state.round - state.last_stash
    if state.wrapping_up:
        _biggest_wins(state, "The table called time", "time called", log)
    elif quiet >= STALL_ROUNDS:
        _biggest_wins(state, f"No stash grew for {STALL_ROUNDS} rounds", "stall", log)
    elif quiet == STALL_ROUNDS - 1:
        log.add(StallWarned(None, "The mine is running dry: unless a stash grows this round, the biggest wins."))


def _biggest(state: GemState, seats: Sequence[int]) -> tuple[int, ...]:
    most = max(state.stashes[seat] for seat in seats)
    return tuple(seat for seat in seats if state.stashes[seat] == most)


def _biggest_wins(state: GemState, cause: str, ending: str, log: Log) -> None:
    _finish(state, _biggest(state, range(len(state.names))), f"{cause}, so the biggest stash wins.", ending, log)


def _finish(state: GemState, winners: tuple[int, ...], reason: str, ending: str, log: Log) -> None:
    state.result = Result(winners, tuple(state.stashes), reason, ending)
    state.asked = ()
    names = listed(state.names[seat] for seat in winners)
    log.add(Won(None, f"{names} {'won' if len(winners) == 1 else 'shared the win'}!", winners=winners))
