"""Sound play by rules of thumb. It reads a state, but only the parts of it that the turn's player may know."""

from potion_games.bots.valley.priorities import Priorities, board_bonus
from potion_games.bots.valley.tactics import answer, best_use
from potion_games.core.moves import Move
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND, Box
from potion_games.engines.valley.hands import can_draw, room
from potion_games.engines.valley.legal import why_not_return
from potion_games.engines.valley.moves import BUILD, END, KEEP, abandon_move, destroy_move, return_move
from potion_games.engines.valley.state import ValleyState

RESERVE = 2.0
"""The least worth for which an objective is claimed before the hand can fill it."""
SWITCH = 1.0
"""How much better an objective must be, to abandon a potion for it."""
EXPAND = 2.0
"""The least worth of a ready objective for which a board is built."""
PATIENCE = 30
"""After this many rounds without a finished potion the target may be out of reach, so let the game stand still."""


def decide(box: Box, state: ValleyState) -> Move:
    priorities = Priorities(box, state)
    if state.tasks:
        return answer(priorities)
    if state.phase == "destroy":
        worst = priorities.objectives[-1]
        return destroy_move(worst.place) if worst.missing or len(priorities.objectives) > 2 else KEEP
    if given_up(state):
        return _finish(priorities) or END
    return (
        best_use(priorities, specials=True)
        or _finish(priorities)
        or _start(priorities)
        or best_use(priorities, specials=False)
        or _reserve(priorities)
        or _keep_one_board(priorities)
        or make_room(priorities)
        or END
    )


def given_up(state: ValleyState) -> bool:
    if state.round <= PATIENCE:
        return False
    latest = max((player.inventory[-1].round for player in state.players if player.inventory), default=0)
    return state.round - latest > PATIENCE


def _finish(priorities: Priorities) -> Move | None:
    """Fill a claimed potion only once all of it is in hand: until then the cards may find a better use."""
    ready = [prospect for prospect in priorities.filling if not prospect.missing]
    return priorities.add(max(ready)) if ready else None


def _start(priorities: Priorities) -> Move | None:
    """Brew the best objective that the hand can fill, clearing or building a board for it if that pays."""
    ready = priorities.ready
    if ready is None:
        return None
    if priorities.empty:
        return priorities.claim(ready)
    if priorities.to_go > 0 and ready.worth >= EXPAND and len(priorities.spare) >= BOARD_PRICE:
        return BUILD
    worst = min(priorities.filling, default=None)
    if worst and ready.worth > worst.worth + SWITCH * (worst.missing == 1):
        return abandon_move(worst.place)
    return None


def _reserve(priorities: Priorities) -> Move | None:
    """Claim a potion that is nearly in hand before a rival destroys it, giving up a hopeless one if need be."""
    best = priorities.objectives[0] if priorities.objectives else None
    if best is None or best.worth < RESERVE or best.missing == len(best.needs):
        return None
    if priorities.empty:
        return priorities.claim(best)
    worst = min(priorities.filling, default=None)
    if worst and worst.missing > 1 and best.worth > worst.worth + SWITCH:
        return abandon_move(worst.place)
    return None


def _keep_one_board(priorities: Priorities) -> Move | None:
    """Keep one board, and trade any other that stands idle for cards."""
    box, state, boards = priorities.box, priorities.state, priorities.player.boards
    if not boards:
        return BUILD if len(priorities.player.hand) >= BOARD_PRICE else None
    if len(boards) > 1 and room(box, state, state.turn) >= BOARD_REFUND and can_draw(state):
        for place in reversed(priorities.empty):
            if not why_not_return(state, boards[place]) and board_bonus(box, boards[place]) <= 0:
                return return_move(place)
    return None


def make_room(priorities: Priorities) -> Move | None:
    """A full hand draws nothing, so spend some of it."""
    if room(priorities.box, priorities.state, priorities.state.turn) > 0:
        return None
    for prospect in sorted(priorities.filling, reverse=True):
        if added := priorities.add(prospect):
            return added
    return BUILD
