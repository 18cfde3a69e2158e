"""Marbles leaving the dispenser, and coming back to it."""

from functools import lru_cache

from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.engines.explosion.box import track_length
from potion_games.engines.explosion.chain import Reaction
from potion_games.engines.explosion.marbles import SIGHT, Spot
from potion_games.engines.explosion.state import ExplosionState


@lru_cache(maxsize=1 << 12)
def spots_of(move: Move) -> tuple[Spot, ...]:
    """The marbles that a `pick`, `help` or `take` points at."""
    return tuple((move.number(at), move.number(at + 1)) for at in range(0, len(move.args) - 1, 2))


def lift(state: ExplosionState, spots: tuple[Spot, ...], log: Log) -> str:
    """Take these marbles out together. Nothing explodes."""
    marbles = ""
    for track, rows in _by_track(spots):
        before = after = state.tracks[track - 1]
        for gone, row in enumerate(rows):
            marbles += before[row - 1]
            after = after[: row - 1 - gone] + after[row - gone :]
        state.tracks[track - 1] = after
        _tell_roll(state, track, rows, before, after, None, log)
    return marbles


@lru_cache(maxsize=1 << 12)
def _by_track(spots: tuple[Spot, ...]) -> list[tuple[int, tuple[int, ...]]]:
    return [(track, tuple(row for each, row in spots if each == track)) for track in dict(spots)]


def show_reaction(state: ExplosionState, reaction: Reaction, log: Log) -> str:
    """Bring the track up to date with a reaction, and return the marbles that it has just set free."""
    state.tracks[reaction.track] = reaction.marbles
    freed = ""
    for before, low, high, explosion in reaction.bursts:
        freed += before[low:high]
        rows = tuple(range(low + 1, min(high, SIGHT) + 1))
        _tell_roll(state, reaction.track + 1, rows, before, before[:low] + before[high:], explosion, log)
    return freed


def _tell_roll(
    state: ExplosionState, track: int, rows: tuple[int, ...], before: str, after: str, explosion: int | None, log: Log
) -> None:
    # That nothing rolls out from under the lid is news too, so any track that was full to the lid reveals.
    log.tell(
        "roll",
        state.turn,
        reveals=len(before) >= SIGHT,
        track=track,
        rows=rows,
        before=before[:SIGHT],
        after=after[:SIGHT],
        explosion=explosion,
    )


def put_back(state: ExplosionState, marbles: str, log: Log) -> None:
    """Each marble lands on top of a random track that has room."""
    tracks, length = state.tracks, track_length(len(state.players))
    if marbles and min(map(len, tracks)) < SIGHT:
        log.tell("refill", state.turn, reveals=True)
    roomy = [index for index, track in enumerate(tracks) if len(track) < length]
    for marble in marbles:
        index = state.rng.choice(roomy)
        tracks[index] += marble
        if len(tracks[index]) == length:
            roomy.remove(index)
