"""Sound play by rules of thumb. It reads a state, but only the parts of it that the turn's player may know."""

from potion_games.bots.valley.outlook import Outlook, board_bonus
from potion_games.bots.valley.tactics import answer, best_use
from potion_games.core.moves import Move, move
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND, Box
from potion_games.engines.valley.hands import can_draw, room
from potion_games.engines.valley.legal import BUILD, END, KEEP, return_bar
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
    outlook = Outlook(box, state)
    if state.tasks:
        return answer(outlook)
    if state.phase == "destroy":
        worst = outlook.objectives[-1]
        return move("destroy", worst.place + 1) if worst.missing or len(outlook.objectives) > 2 else KEEP
    if given_up(state):
        return _finish(outlook) or END
    return (
        best_use(outlook, specials=True)
        or _finish(outlook)
        or _start(outlook)
        or best_use(outlook, specials=False)
        or _reserve(outlook)
        or _tidy(outlook)
        or make_room(outlook)
        or END
    )


def given_up(state: ValleyState) -> bool:
    if state.round <= PATIENCE:
        return False
    latest = max((player.inventory[-1].round for player in state.players if player.inventory), default=0)
    return state.round - latest > PATIENCE


def _finish(outlook: Outlook) -> Move | None:
    """Fill a claimed potion only once all of it is in hand: until then the cards may find a better use."""
    ready = [prospect for prospect in outlook.filling if not prospect.missing]
    return outlook.add(max(ready)) if ready else None


def _start(outlook: Outlook) -> Move | None:
    """Brew the best objective that the hand can fill, clearing or building a board for it if that pays."""
    ready = outlook.ready
    if ready is None:
        return None
    if outlook.empty:
        return outlook.claim(ready)
    if outlook.to_go > 0 and ready.worth >= EXPAND and len(outlook.spare) >= BOARD_PRICE:
        return BUILD
    worst = min(outlook.filling, default=None)
    if worst and ready.worth > worst.worth + SWITCH * (worst.missing == 1):
        return move("abandon", worst.place + 1)
    return None


def _reserve(outlook: Outlook) -> Move | None:
    """Claim a potion that is nearly in hand before a rival destroys it, giving up a hopeless one if need be."""
    best = outlook.objectives[0] if outlook.objectives else None
    if best is None or best.worth < RESERVE or best.missing == len(best.needs):
        return None
    if outlook.empty:
        return outlook.claim(best)
    worst = min(outlook.filling, default=None)
    if worst and worst.missing > 1 and best.worth > worst.worth + SWITCH:
        return move("abandon", worst.place + 1)
    return None


def _tidy(outlook: Outlook) -> Move | None:
    """Keep one board, and trade any other that stands idle for cards."""
    box, state, boards = outlook.box, outlook.state, outlook.player.boards
    if not boards:
        return BUILD if len(outlook.player.hand) >= BOARD_PRICE else None
    if len(boards) > 1 and room(box, state, state.turn) >= BOARD_REFUND and can_draw(state):
        for place in reversed(outlook.empty):
            if not return_bar(state, boards[place]) and board_bonus(box, boards[place]) <= 0:
                return move("return", place + 1)
    return None


def make_room(outlook: Outlook) -> Move | None:
    """A full hand draws nothing, so spend some of it."""
    if room(outlook.box, outlook.state, outlook.state.turn) > 0:
        return None
    for prospect in sorted(outlook.filling, reverse=True):
        if added := outlook.add(prospect):
            return added
    return BUILD
