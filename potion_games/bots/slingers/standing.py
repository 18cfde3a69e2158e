"""How well a seat stands when a rollout ends, in points of damage."""

from potion_games.bots.slingers.situation import Situation
from potion_games.engines.slingers import flips
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import CUBE_HP
from potion_games.engines.slingers.state import SlingersState

_TURNS_A_CUBE = 1.1
_LEAST_TURNS = 0.5
_WIN = 40.0
_CUBE = 2.0
"""What a cube counts for besides its HP. Only one can fall in a turn, so a vial left at 1 costs a whole turn."""
_LASTING = 0.6
"""The share of its worth that a card which stays in the holster counts for."""
_SOON = 0.6
"""The same for a potion or a vessel that is still unused. With more, a bot hoards them."""
_LATER = 0.7
"""What is left of that share for each card that waits behind the first three."""
_NEARLY = 0.7
"""The share of a flip's worth that is counted on the brink of it. Below 1, so that making the flip is a gain."""
_EXPOSED = 10.0
"""Being one turn from defeat without the undying item that the character could have."""


def prize(state: SlingersState, seat: int) -> float:
    winners = state.result.winners if state.result else ()
    return _WIN / len(winners) if seat in winners else -_WIN


def horizon(situation: Situation) -> float:
    """The turns for which cards and flips count after a rollout.

    It is set before the move, by whole cubes. If each outcome had its own, a hit would shorten the game and so cheapen
    the hitter's cards, and a bot with good ones would hold its fire.
    """
    if situation.box.capture:
        return max(_LEAST_TURNS, situation.turns_left - 1)
    theirs = max([situation.public.players[rival].essence for rival in situation.rivals], default=0)
    cubes = min(theirs, situation.me.essence + 0.5)
    return max(_LEAST_TURNS, _TURNS_A_CUBE * (cubes - 1) + 0.4 * (situation.rival_count - 1))


def lead(box: Box, state: SlingersState, seat: int, turns: float) -> float:
    strengths = [_strength(box, state, each, turns) for each in range(len(state.players))]
    mine = strengths.pop(seat)
    return mine - sum(strengths) / len(strengths)


def _strength(box: Box, state: SlingersState, seat: int, turns: float) -> float:
    player = state.players[seat]
    if player.out:
        return -_WIN / 2
    score = (CUBE_HP + _CUBE) * player.cubes + player.hp if box.capture else player.total_hp + _CUBE * player.essence
    if state.result:
        return score
    situation = Situation(box, state, seat, turns)
    return score + _cards(situation) + _LASTING * situation.flip_prize * _flipped(situation) - _exposure(situation)


def _cards(situation: Situation) -> float:
    worth, flow = 0.0, 0
    for card in situation.me.owned:
        if card in situation.inventory.lasting:
            share = _LASTING
        else:
            share, flow = _SOON * _LATER ** max(0, flow - 2), flow + 1
        worth += share * max(0, situation.use_worth(card, True))
    return worth


def _flipped(situation: Situation) -> float:
    """1 after the flip, and before it a share that grows with the progress."""
    box, flip = situation.box, situation.flip
    if flip is None:
        return 1.0
    have, need = flips.progress(box, situation.me)
    if flip.artifacts:
        have = sum([box.cards[card].aimed for card in situation.inventory.artifacts])
    return _NEARLY * min(1.0, have / need) ** 2


def _exposure(situation: Situation) -> float:
    """Counted as a lack: if the item gained worth as HP fell, its owner would welcome hits."""
    box, me = situation.box, situation.me
    item = box.item(me)
    if box.capture or item is None or item in me.owned or not ((powers := box.cards[item].powers) and powers.undying):
        return 0.0
    return _EXPOSED * min(1.0, max(0.0, 2.5 - me.total_hp / CUBE_HP))
