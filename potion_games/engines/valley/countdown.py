"""The game's clock: who will reach the target, and when, if the brews on the table run their course."""

from collections.abc import Iterable
from typing import NamedTuple

from potion_games.engines.valley.box import Box
from potion_games.engines.valley.view import ValleyView


class Brew(NamedTuple):
    turns: int
    points: int


class Arrival(NamedTuple):
    """They sort soonest first."""

    wait: int
    """How many turns, of anyone's, begin before it happens."""
    seat: int
    turns: int
    """How many counters must come off."""
    score: int


def brews(box: Box, view: ValleyView, seat: int) -> list[Brew]:
    return [
        Brew(board.counters, box.points(board.potion, board))
        for board in view.players[seat].boards
        if board.potion is not None and board.counters
    ]


def arrival(box: Box, view: ValleyView, seat: int, more: Iterable[Brew] = ()) -> Arrival | None:
    """When a player's brews, and any `more`, bring them to the target. None if the game won't last so long."""
    score, coming = view.players[seat].score, [*brews(box, view, seat), *more]
    for turns in sorted({brew.turns for brew in coming}) if score < box.target else ():
        score += sum(brew.points for brew in coming if brew.turns == turns)
        if score >= box.target:
            wait = _wait(view, seat, turns)
            return Arrival(wait, seat, turns, score) if lasts(view, seat, turns) else None
    return None


def arrivals(box: Box, view: ValleyView) -> list[Arrival]:
    return sorted(filter(None, (arrival(box, view, seat) for seat in range(len(view.players)))))


def lasts(view: ValleyView, seat: int, turns: int) -> bool:
    """Whether the game may go on until so many counters have come off a brew of this seat's."""
    turns_in_round = (view.first - view.turn - 1) % len(view.players)
    return not view.result and (not (view.last_round or view.wrapping_up) or _wait(view, seat, turns) <= turns_in_round)


def _wait(view: ValleyView, seat: int, turns: int) -> int:
    players = len(view.players)
    counted_down = seat == view.turn and view.phase == "actions"
    return (seat - view.turn) % players + (turns - 1 + counted_down) * players
