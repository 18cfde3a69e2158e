"""The `hard` bot. After each promising move it plays on to the end of its next turn, and weighs the table.

Every deck but the market's lies open, so what players can do with the cards that they own is known exactly. One
rollout of that says more than many samples of the market would, which is why this isn't the shared, sampling search.
"""

from functools import lru_cache

from potion_games.bots.slingers import choices, normal
from potion_games.bots.slingers.situation import Situation
from potion_games.bots.slingers.worth import PIP
from potion_games.core.errors import Runaway
from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.slingers import prompts, turn
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.moves import (
    END,
    HurlMove,
    LoadMove,
    SellMove,
    ThrowMove,
    begin_alike,
    read,
    target_of,
)
from potion_games.engines.slingers.pieces import CUBE_HP
from potion_games.engines.slingers.preview import SlingersSight
from potion_games.engines.slingers.state import Context, SlingersState

EFFORT = 12
"""The most moves that are tried for one decision."""
_MARGIN = 0.5
"""By how much a move must beat the rule of thumb to displace it."""
_WIN = 40.0
_LEFT_OVER = 0.8
"""The share of its worth that a card counts for if it is still unused when the rollout ends."""
_WORTH_TRYING = ("flip", "take", "hurl", "draw", "throw", "use", "load", "buy", "sling", "name", "sell", "end", "swap")


def best_move(sight: SlingersSight, favourite: Move, rng: Rng) -> Move:
    box, candidates = sight.engine.box, _candidates(sight, favourite)
    if len(candidates) == 1:
        return favourite
    state = sight.imagine(rng)
    potion, item = _typical_cards(box)
    state.decks = (potion,) * len(state.decks[0]), (item,) * len(state.decks[1])
    worths = {move: _rollout(box, state.copy(), sight.seat, move, rng) for move in candidates}
    worths[favourite] += _MARGIN
    return max(worths, key=worths.__getitem__)


@lru_cache(maxsize=16)
def _typical_cards(box: Box) -> tuple[int, int]:
    """The cards that stand for whatever the market turns up, so that no move looks good by a lucky refill."""
    potions = sorted(box.lanes[0], key=lambda card: box.cards[card].damage / box.cards[card].buy)
    return potions[len(potions) // 2], max(box.lanes[1], key=lambda card: box.cards[card].buy)


def _candidates(sight: SlingersSight, favourite: Move) -> list[Move]:
    view = sight.view
    if view.pending:
        return list(dict.fromkeys([favourite, *sight.moves]))[:EFFORT]
    me, aimed_at = view.players[view.turn], target_of(favourite)
    shopping = favourite.verb in ("buy", "end", "take", "scavenge")
    distinct: dict[object, Move] = {}
    for move in (favourite, *sight.moves):
        verb, target = move.verb, target_of(move)
        if move != favourite:
            if verb not in _WORTH_TRYING or target == view.turn or (verb == "flip" and me.flipped):
                continue
            if verb in ("buy", "end") and not shopping:
                continue
            if aimed_at is not None and target not in (None, aimed_at) and not begin_alike(move, favourite):
                continue
        args = read(move)
        if isinstance(args, ThrowMove | LoadMove | SellMove | HurlMove):  # like cards in two places are one candidate
            distinct.setdefault((verb, me.holster[args.place], args._replace(place=0)), move)
        else:
            distinct.setdefault(move, move)
    rest = sorted(list(distinct.values())[1:], key=lambda move: _WORTH_TRYING.index(move.verb))
    return [favourite, *rest][:EFFORT]


def _rollout(box: Box, state: SlingersState, seat: int, move: Move, rng: Rng) -> float:
    """In the turns after this one nobody shops: the pips that they leave unspent are counted instead."""
    now, unspent = (state.round, state.turn), [0] * len(state.players)
    while True:
        later = (state.round, state.turn) != now
        last = later and move == END and state.turn == seat
        if later and move == END:
            unspent[state.turn] += state.pips
        try:
            turn.play(Context(box, state, Log()), move)
        except Runaway:
            return float("-inf")
        if state.result:
            winners = state.result.winners
            prize = _WIN / len(winners) if seat in winners else -_WIN
            return prize * (1 if later else 2) + _lead(box, state, seat, [0] * len(unspent))
        if last or state.players[seat].out:
            return _lead(box, state, seat, unspent)
        if state.pending:
            move = choices.choose(box, state, prompts.answers(box, state, state.pending[0]), rng)
        else:
            move = normal.next_move(box, state, shops=(state.round, state.turn) == now)


def _lead(box: Box, state: SlingersState, seat: int, unspent: list[int]) -> float:
    strengths = [_strength(box, state, each) + PIP * pips for each, pips in enumerate(unspent)]
    mine = strengths.pop(seat)
    return mine - sum(strengths) / len(strengths)


def _strength(box: Box, state: SlingersState, seat: int) -> float:
    player = state.players[seat]
    if player.out:
        return -_WIN / 2
    score = CUBE_HP * player.cubes + player.hp if box.capture else player.total_hp
    if state.result:
        return score
    situation = Situation(box, state, seat)
    assets = sum(max(0, situation.worth(card, True)) for card in player.owned)
    assets += situation.flip_prize * player.flipped
    return score + _LEFT_OVER * assets
