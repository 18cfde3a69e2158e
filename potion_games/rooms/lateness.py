"""A move crosses others on its way. It counts if what it answered is still being asked."""

from potion_games.core.moves import Move
from potion_games.core.state import State
from potion_games.table.match import Match


def why_late(match: Match, seen: State, made: int, seat: int, move: Move) -> str:
    """For a move that was chosen at an earlier state, after `made` moves. Empty if it is still in time."""
    engine = match.engine
    if engine.occasion(seen, move) == engine.occasion(match.state, move) and move in match.moves(seat):
        return ""
    missed = (event for entry in match.entries if entry.at > made for event in entry.events)
    first = next((event.text for event in missed if event.text and event.seen_by is None), "")
    return f"Too late. This came first: {first}" if first else "Too late: the game has moved on."
