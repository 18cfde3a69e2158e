"""A beginner: grabs whatever fits best without looking at the points, and commits every card at once."""

from potion_games.bots.valley.normal import given_up
from potion_games.bots.valley.priorities import Priorities
from potion_games.bots.valley.tactics import MOST_USES, endless
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.valley.box import BOARD_PRICE, Box
from potion_games.engines.valley.hands import room
from potion_games.engines.valley.moves import BUILD, END, KEEP, Use, abandon_move, read_as, use_move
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
    priorities = Priorities(box, state)
    usable = [read_as(Use, each).card for each in legal if each.verb == "use"]
    specials = [card for card in usable if not box.items[card].attributes and not endless(box, state, card)]
    if specials and state.uses < MOST_USES:
        return use_move(rng.choice(specials))
    for prospect in priorities.filling:
        if added := priorities.add(prospect):
            return added
    if priorities.empty and priorities.objectives:
        nearest = min(priorities.objectives, key=lambda each: (each.missing, each.place))
        if claimed := priorities.claim(nearest):
            return claimed
    if priorities.filling and priorities.ready and min(priorities.filling).missing > 1:
        return abandon_move(min(priorities.filling).place)
    could_afford = priorities.ready and len(priorities.spare) > 5
    stuck = room(box, state, state.turn) <= 0 or not priorities.player.boards or could_afford
    return BUILD if stuck and len(priorities.player.hand) >= BOARD_PRICE else END
