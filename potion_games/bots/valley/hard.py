"""Looking ahead: try each sensible line in many imagined deals, and take the one that reaches the target soonest."""

from functools import partial

from potion_games.bots.search import Search
from potion_games.bots.valley import normal
from potion_games.bots.valley.priorities import Priorities
from potion_games.bots.valley.tactics import MOST_USES
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.valley.box import BOARD_PRICE, Box
from potion_games.engines.valley.engine import ValleySight
from potion_games.engines.valley.moves import BUILD, END, KEEP, abandon_move, destroy_move, return_move, use_move
from potion_games.engines.valley.state import ValleyState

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


def decide(sight: ValleySight, rng: Rng) -> Move:
    box, state = sight.engine.box, sight.guess
    usual = normal.decide(box, state)
    if state.tasks or state.phase == "destroy" or usual.verb in ("add", "use") or normal.given_up(state):
        return usual
    candidates = [usual, *(each for each in _alternatives(Priorities(box, state)) if each and sight.allows(each))]
    search = Search(
        partial(_policy, box, state.turn), partial(_value, box), HORIZON * len(state.players), EFFORT, MARGIN
    )
    return search.best(sight, candidates, rng)


def _alternatives(priorities: Priorities) -> list[Move | None]:
    """The other moves that are worth a look. Any that isn't legal is dropped afterwards."""
    player = priorities.player
    if priorities.to_go <= 0:
        return []
    near = [each for each in priorities.objectives[:3] if each.missing <= 2]
    found: list[Move | None] = [END]
    if priorities.empty:
        found += [priorities.claim(each) for each in near]
        if len(player.boards) > 1:
            found.append(return_move(priorities.empty[-1]))
    elif near and near[0].missing <= 1:
        if len(priorities.spare) >= BOARD_PRICE:
            found.append(BUILD)
        if priorities.filling:
            found.append(abandon_move(min(priorities.filling).place))
    if priorities.state.uses < MOST_USES:
        items = priorities.box.items
        held = [card for card in player.hand if any(task.verb == "hasten" for task in items[card].tasks)]
        found += [use_move(card) for card in held[:1]]
    return found


def _policy(box: Box, searcher: int, state: ValleyState, seat: int, rng: Rng) -> Move:
    """Rivals only churn the objectives. Their own luck would add noise and cost, and seldom changes the best line."""
    if seat == searcher:
        return normal.decide(box, state)
    if state.phase == "destroy":
        return destroy_move(rng.below(len(state.objectives))) if state.objectives else KEEP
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
