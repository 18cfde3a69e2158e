"""The three ways from hand to pouch: Affinity, Pair and Unique."""

from bisect import insort

from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.state import GemState

WAYS = {"affinity": 1, "pair": 1, "unique": 3}
"""The verbs, and how many gems a move of each names. The first gem named is the one purified."""


def purifications(box: Box, state: GemState, seat: int) -> list[Move]:
    affinity = state.affinities[seat]
    kinds: list[int] = []
    moves: list[Move] = []
    last = paired = None
    for gem in state.hands[seat]:
        if gem != last:
            kinds.append(gem)
            if gem == affinity:
                moves.insert(0, box.by_affinity[gem])
        elif gem != paired:
            moves.append(box.by_pair[gem])
            paired = gem
        last = gem
    if len(kinds) > 2:
        moves += box.by_unique(tuple(kinds))
    return moves


def impurity(box: Box, state: GemState, seat: int, way: str, gems: list[int]) -> str:
    """Why these gems can't be purified in this way."""
    hand, affinity = state.hands[seat], state.affinities[seat]
    if missing := [gem for gem in gems if gem not in hand]:
        return f"You have no {box.names[missing[0]]} in your hand."
    if way == "affinity":
        return f"Your affinity gem is {box.names[affinity]}, not {box.names[gems[0]]}."
    if way == "pair":
        return f"A pair needs 2 {box.several[gems[0]]}, and you have 1."
    return "Unique needs three different kinds of gem."


def purify(box: Box, state: GemState, seat: int, move: Move, log: Log) -> None:
    way, named = move
    hand, gem = state.hands[seat], box.by_id[named[0]]
    discards: tuple[int, ...]
    if way == "unique":
        discards = under, top = box.by_id[named[1]], box.by_id[named[2]]
        how = f", discarding {box.one[under]} and {box.one[top]}"
    elif way == "pair":
        discards, how = (gem,), " from a pair"
    else:
        discards, how = (), " by affinity"
    for each in discards:
        hand.remove(each)
    state.pile += discards
    hand.remove(gem)
    insort(state.pouches[seat], gem)
    log.tell("purify", seat, f"{state.names[seat]} purified {box.one[gem]}{how}.", gem=gem)
