"""A beginner: grabs whatever fits best without looking at the points, and commits every card at once."""

from potion_games.bots.valley.normal import given_up
from potion_games.bots.valley.outlook import Outlook
from potion_games.bots.valley.tactics import MOST_USES, endless
from potion_games.core.moves import Move, move
from potion_games.core.rng import Rng
from potion_games.engines.valley.box import BOARD_PRICE, Box
from potion_games.engines.valley.hands import room
from potion_games.engines.valley.legal import BUILD, END, KEEP
from potion_games.engines.valley.state import ValleyState

DESTROYS = 0.3
"""How often it remembers that it may destroy an objective."""


def decide(box: Box, state: ValleyState, legal: list[Move], rng: Rng) -> Move:
    if state.tasks:
        return rng.choice(legal)
    if state.phase == "destroy":
        return rng.choice(legal) if rng.chance(DESTROYS) else KEEP
    if given_up(state):
        return END
    outlook = Outlook(box, state)
    usable = [each.number(0) - 1 for each in legal if each.verb == "use"]
    specials = [card for card in usable if not box.items[card].attributes and not endless(box, state, card)]
    if specials and state.uses < MOST_USES:
        return move("use", rng.choice(specials) + 1)
    for prospect in outlook.filling:
        if added := outlook.add(prospect):
            return added
    if outlook.empty and outlook.objectives:
        nearest = min(outlook.objectives, key=lambda each: (each.missing, each.place))
        if claimed := outlook.claim(nearest):
            return claimed
    if outlook.filling and outlook.ready and min(outlook.filling).missing > 1:
        return move("abandon", min(outlook.filling).place + 1)
    stuck = room(box, state, state.turn) <= 0 or not outlook.player.boards or (outlook.ready and len(outlook.spare) > 5)
    return BUILD if stuck and len(outlook.player.hand) >= BOARD_PRICE else END
