"""The three ways from hand to pouch: Affinity, Pair and Unique."""

from bisect import insort
from functools import lru_cache

from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.events import Purified
from potion_games.engines.gemslingers.moves import Purification
from potion_games.engines.gemslingers.pieces import AFFINITY, PAIR, UNIQUE
from potion_games.engines.gemslingers.state import GemState


def purifications(box: Box, state: GemState, seat: int) -> list[Move]:
    affinity = state.affinities[seat]
    kinds: list[int] = []
    moves: list[Move] = []
    last = paired = None
    for gem in state.hands[seat]:
        if gem != last:
            kinds.append(gem)
            if gem == affinity:
                moves.insert(0, box.notation.affinity[gem])
        elif gem != paired:
            moves.append(box.notation.pair[gem])
            paired = gem
        last = gem
    if len(kinds) > 2:
        moves += box.notation.uniques(tuple(kinds))
    return moves


def why_not_purify(box: Box, state: GemState, seat: int, purification: Purification) -> str:
    """Why these gems can't be purified in this way."""
    way, gem, discards = purification
    if missing := [each for each in (gem, *discards) if each not in state.hands[seat]]:
        return f"You have no {box.names[missing[0]]} in your hand."
    if way is AFFINITY:
        return f"Your affinity gem is {box.names[state.affinities[seat]]}, not {box.names[gem]}."
    if way is PAIR:
        return f"A pair needs 2 {box.several[gem]}, and you have 1."
    return "Unique needs three different kinds of gem."


def purify(box: Box, state: GemState, seat: int, purification: Purification, log: Log) -> None:
    _, gem, discards = purification
    hand = state.hands[seat]
    for each in discards:
        hand.remove(each)
    state.pile += discards
    hand.remove(gem)
    insort(state.pouches[seat], gem)
    log.add(_purified(box, state.names[seat], seat, purification))


@lru_cache(maxsize=1 << 12)
def _purified(box: Box, name: str, seat: int, purification: Purification) -> Purified:
    way, gem, discards = purification
    if way is UNIQUE:
        how = f", discarding {box.one[discards[0]]} and {box.one[discards[1]]}"
    else:
        how = " from a pair" if way is PAIR else " by affinity"
    return Purified(seat, f"{name} purified {box.one[gem]}{how}.", target=seat, gem=gem, way=way, discards=discards)
