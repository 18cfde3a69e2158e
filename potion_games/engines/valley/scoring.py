"""The three ways in which a game ends: the target, a standstill, and the table's agreement."""

from potion_games.core.events import Log
from potion_games.core.state import Result
from potion_games.core.words import listed
from potion_games.engines.valley.box import QUIET_ROUNDS, Box
from potion_games.engines.valley.events import Ended, LastRound, StandstillNear
from potion_games.engines.valley.state import Player, ValleyState


def check_target(box: Box, state: ValleyState, log: Log) -> None:
    """After scoring: the target wins at once, unless under the fair start a rival has a turn to come, or leads."""
    seat, players = state.turn, state.players
    score = players[seat].score
    if score < box.target:
        return
    last_to_play = (seat + 1) % len(players) == state.first
    leads = all(score > other.score for other in players if other is not players[seat])
    if not box.finishes_round(len(players)) or (last_to_play and leads):
        _end_game(box, state, f"{state.names[seat]} reached the target of {box.target}.", "target", log)
    elif not state.last_round:
        state.last_round = True
        log.add(LastRound(seat, f"{state.names[seat]} reached the target. The game ends with this round."))


def check_round(box: Box, state: ValleyState, log: Log) -> None:
    """At the end of a round: stop if it was the last, or if nothing is happening any more."""
    quiet = state.round - state.last_stir
    if state.last_round:
        reason = f"The target of {box.target} was reached and the round played out, so the higher score wins."
        _end_game(box, state, reason, "target", log)
    elif state.wrapping_up:
        _end_game(box, state, "The table agreed to stop, and the highest score wins.", "wrapped up", log)
    elif quiet >= QUIET_ROUNDS:
        reason = f"Nobody drew, brewed or acted for {QUIET_ROUNDS} rounds, so the highest score wins."
        _end_game(box, state, reason, "standstill", log)
    elif quiet == QUIET_ROUNDS - 1:
        log.add(StandstillNear(None, "One more round in which nobody draws, brews or acts will end the game."))


def _end_game(box: Box, state: ValleyState, reason: str, ending: str, log: Log) -> None:
    scores = tuple(player.score for player in state.players)
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    state.recoverers = ()  # as in a finished game of the first release, so that it replays
    state.result = Result(winners, scores, reason, ending, _breakdown(box, state))
    state.peeked = ()
    who = listed(state.names[seat] for seat in winners)
    text = f"{who} {'won' if len(winners) == 1 else 'shared the win'} with {max(scores)} points."
    log.add(Ended(None, text, winners=winners, points=max(scores)))


def _breakdown(box: Box, state: ValleyState) -> tuple[tuple[str, tuple[int, ...]], ...]:
    levels = sorted({box.potions[each.potion].level for player in state.players for each in player.inventory})

    def points(player: Player, level: int) -> int:
        return sum(each.points for each in player.inventory if box.potions[each.potion].level == level)

    return tuple((f"Level {level} points", tuple(points(each, level) for each in state.players)) for level in levels)
