"""Marbles leaving the dispenser, and coming back to it."""

from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.engines.explosion.box import track_length
from potion_games.engines.explosion.chain import Reaction
from potion_games.engines.explosion.marbles import SIGHT, Spot
from potion_games.engines.explosion.state import ExplosionState


def spots_of(move: Move) -> tuple[Spot, ...]:
    """The marbles that a `pick`, `help` or `take` points at."""
    return tuple((move.number(at), move.number(at + 1)) for at in range(0, len(move.args) - 1, 2))


def lift(state: ExplosionState, spots: tuple[Spot, ...], log: Log) -> str:
    """Take these marbles out together. Nothing explodes."""
    marbles = "".join([state.tracks[track - 1][row - 1] for track, row in spots])
    for track in dict.fromkeys(track for track, _ in spots):
        rows = [row for each, row in spots if each == track]
        before = after = state.tracks[track - 1]
        for row in reversed(rows):
            after = after[: row - 1] + after[row:]
        state.tracks[track - 1] = after
        _tell_roll(state, track, rows, before, after, None, log)
    return marbles


def show_reaction(state: ExplosionState, reaction: Reaction, log: Log) -> str:
    """Bring the track up to date with a reaction, and return the marbles that it has just set free."""
    state.tracks[reaction.track] = reaction.marbles
    freed = ""
    for before, low, high, explosion in reaction.bursts:
        freed += before[low:high]
        rows = list(range(low + 1, min(high, SIGHT) + 1))
        _tell_roll(state, reaction.track + 1, rows, before, before[:low] + before[high:], explosion, log)
    return freed


def _tell_roll(
    state: ExplosionState, track: int, rows: list[int], before: str, after: str, explosion: int | None, log: Log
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
    for marble in marbles:
        tracks[state.rng.choice([index for index, track in enumerate(tracks) if len(track) < length])] += marble
