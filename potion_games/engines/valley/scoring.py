"""The three ways in which a game ends: the target, a standstill, and the table's agreement."""

from potion_games.core.events import Log
from potion_games.core.state import Result
from potion_games.core.words import listed
from potion_games.engines.valley.box import QUIET_ROUNDS, Box
from potion_games.engines.valley.state import ValleyState


def check_target(box: Box, state: ValleyState, log: Log) -> None:
    if state.players[state.turn].score >= box.target:
        _finish(box, state, f"{state.names[state.turn]} reached the target of {box.target}.", "target", log)


def check_round(box: Box, state: ValleyState, log: Log) -> None:
    """At the end of a round: stop if the table has agreed to, or if nothing is happening any more."""
    quiet = state.round - state.last_stir
    if state.wrapping_up:
        _finish(box, state, "The table agreed to stop, and the highest score wins.", "wrapped up", log)
    elif quiet >= QUIET_ROUNDS:
        reason = f"Nobody drew, brewed or acted for {QUIET_ROUNDS} rounds, so the highest score wins."
        _finish(box, state, reason, "standstill", log)
    elif quiet == QUIET_ROUNDS - 1:
        log.tell("standstill", None, "One more round in which nobody draws, brews or acts will end the game.")


def _finish(box: Box, state: ValleyState, reason: str, ending: str, log: Log) -> None:
    scores = tuple(player.score for player in state.players)
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    state.result = Result(winners, scores, reason, ending, _breakdown(box, state))
    state.peeked = ()
    who = listed(state.names[seat] for seat in winners)
    log.tell("end", None, f"{who} {'won' if len(winners) == 1 else 'shared the win'} with {max(scores)} points.")


def _breakdown(box: Box, state: ValleyState) -> tuple[tuple[str, tuple[int, ...]], ...]:
    shelves = [[box.potions[brewed.potion] for brewed in player.inventory] for player in state.players]
    rows = [
        (
            f"Level {level} potions",
            tuple(sum(each.quality for each in shelf if each.level == level) for shelf in shelves),
        )
        for level in sorted({potion.level for shelf in shelves for potion in shelf})
    ]
    equips = tuple(
        player.score - sum(potion.quality for potion in shelf)
        for player, shelf in zip(state.players, shelves, strict=True)
    )
    return (*rows, ("Equips", equips)) if any(equips) else tuple(rows)
