"""Looking ahead: try each sensible line in many imagined deals, and take the one that reaches the target soonest."""

from functools import partial
from typing import Any

from potion_games.bots.search import Search
from potion_games.bots.valley import normal
from potion_games.bots.valley.outlook import Outlook
from potion_games.bots.valley.tactics import MOST_USES
from potion_games.core.moves import Move, move
from potion_games.core.rng import Rng
from potion_games.core.sight import Sight
from potion_games.engines.valley.box import BOARD_PRICE, Box
from potion_games.engines.valley.legal import BUILD, END, KEEP
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.view import ValleyView

EFFORT = 9000
"""How many moves are simulated for one decision."""
HORIZON = 8
"""How many rounds a rollout looks ahead."""
PACE = 3.0
"""The points that a sound player makes in a round."""
CARD_POINTS = 1.2
"""What a card in hand comes to, in the end."""
WORKING_CARDS = 7
"""The cards that are still in hand, or tied up in boards, when a game ends."""
LAST_BREW = 2
"""The rounds that the winning potion takes."""
MARGIN = 0.1
"""By how many rounds a line must beat the rule of thumb."""


def decide(box: Box, sight: Sight[Any, ValleyState, ValleyView], rng: Rng) -> Move:
    state = sight.guess
    usual = normal.decide(box, state)
    if state.tasks or state.phase == "destroy" or usual.verb in ("add", "use") or normal.given_up(state):
        return usual
    candidates = [usual, *(each for each in _alternatives(Outlook(box, state)) if each and sight.allows(each))]
    search = Search(
        partial(_policy, box, state.turn), partial(_value, box), HORIZON * len(state.players), EFFORT, MARGIN
    )
    return search.best(sight, candidates, rng)


def _alternatives(outlook: Outlook) -> list[Move | None]:
    """The other moves that are worth a look. Any that isn't legal is dropped afterwards."""
    player = outlook.player
    if outlook.to_go <= 0:
        return []
    near = [each for each in outlook.objectives[:3] if each.missing <= 2]
    found: list[Move | None] = [END]
    if outlook.empty:
        found += [outlook.claim(each) for each in near]
        if len(player.boards) > 1:
            found.append(move("return", outlook.empty[-1] + 1))
    elif near and near[0].missing <= 1:
        if len(outlook.spare) >= BOARD_PRICE:
            found.append(BUILD)
        if outlook.filling:
            found.append(move("abandon", min(outlook.filling).place + 1))
    if outlook.state.uses < MOST_USES:
        items = outlook.box.items
        held = [card for card in player.hand if any(task.verb == "hasten" for task in items[card].tasks)]
        found += [move("use", card + 1) for card in held[:1]]
    return found


def _policy(box: Box, searcher: int, state: ValleyState, seat: int, rng: Rng) -> Move:
    """Rivals only churn the objectives. Their own luck would add noise and cost, and seldom changes the best line."""
    if seat == searcher:
        return normal.decide(box, state)
    if state.phase == "destroy":
        return move("destroy", 1 + rng.below(len(state.objectives))) if state.objectives else KEEP
    return END


def _value(box: Box, state: ValleyState, seat: int) -> float:
    """Minus the round in which the seat reaches the target, or may expect to."""
    player = state.players[seat]
    if player.score >= box.target:
        return -state.round
    banked = player.score + sum(box.points(b.potion, b) for b in player.boards if b.potion is not None and b.counters)
    cards = len(player.hand) + sum(2 + len(board.ingredients) * board.filling for board in player.boards)
    wait = max((board.counters for board in player.boards), default=0) - 1
    if banked < box.target:
        short = max(0.0, box.target - banked - CARD_POINTS * (cards - WORKING_CARDS))
        return -state.round - max(wait, 0) / 2 - LAST_BREW - short / PACE
    return -state.round - wait
