"""Marbles leaving the dispenser, and coming back to it."""

from functools import lru_cache

from potion_games.core.events import Log
from potion_games.engines.explosion.box import track_length
from potion_games.engines.explosion.chain import Reaction
from potion_games.engines.explosion.events import Refilled, Rolled
from potion_games.engines.explosion.marbles import VISIBLE, Slot
from potion_games.engines.explosion.state import ExplosionState

_VISIBLE_ROWS = tuple(range(VISIBLE))


def take_out(state: ExplosionState, slots: tuple[Slot, ...], log: Log) -> str:
    """Take these marbles out together. Nothing explodes."""
    marbles = ""
    for track, rows in _by_track(slots):
        before = after = state.tracks[track]
        for gone, row in enumerate(rows):
            marbles += before[row]
            after = after[: row - gone] + after[row - gone + 1 :]
        state.tracks[track] = after
        log.add(_rolled(state.turn, track, rows, before, after, None))
    return marbles


@lru_cache(maxsize=1 << 12)
def _by_track(slots: tuple[Slot, ...]) -> list[tuple[int, tuple[int, ...]]]:
    return [(track, tuple(row for each, row in slots if each == track)) for track in tracks_of(slots)]


def tracks_of(slots: tuple[Slot, ...]) -> tuple[int, ...]:
    return tuple(dict(slots))


def apply_reaction(state: ExplosionState, reaction: Reaction, log: Log) -> str:
    """Bring the track up to date with a reaction, and return the marbles that it has just set free."""
    state.tracks[reaction.track] = reaction.marbles
    freed = ""
    for before, low, high, explosion in reaction.bursts:
        freed += before[low:high]
        rows = _VISIBLE_ROWS[low:high]
        log.add(_rolled(state.turn, reaction.track, rows, before, before[:low] + before[high:], explosion))
    return freed


def _rolled(seat: int, track: int, rows: tuple[int, ...], before: str, after: str, explosion: int | None) -> Rolled:
    # That nothing rolls out from under the lid is news too, so any track that was full to the lid reveals.
    return Rolled(
        seat,
        reveals=len(before) >= VISIBLE,
        track=track,
        rows=rows,
        before=before[:VISIBLE],
        after=after[:VISIBLE],
        explosion=explosion,
    )


def put_back(state: ExplosionState, marbles: str, log: Log) -> None:
    """Each marble lands on top of a random track that has room."""
    tracks, length = state.tracks, track_length(len(state.players))
    if marbles and min(map(len, tracks)) < VISIBLE:
        log.add(Refilled(state.turn, reveals=True))
    roomy = [index for index, track in enumerate(tracks) if len(track) < length]
    for marble in marbles:
        index = state.rng.choice(roomy)
        tracks[index] += marble
        if len(tracks[index]) == length:
            roomy.remove(index)
