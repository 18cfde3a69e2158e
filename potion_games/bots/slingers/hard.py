"""The `hard` bot. After each promising move it plays on to the end of its next turn, and weighs the table.

Every deck but the market's lies open, so what players can do with the cards that they own is known exactly. One
rollout of that says more than many samples of the market would, which is why this isn't the shared, sampling search.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from msgspec import msgpack

from potion_games.bots.slingers import choices, normal, shopping
from potion_games.bots.slingers.situation import Situation
from potion_games.bots.slingers.standing import horizon, lead, prize
from potion_games.bots.slingers.worth import PIP
from potion_games.core.errors import Runaway
from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.engines.slingers import prompts, turn
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.moves import (
    END,
    FLIP,
    TAKE,
    HurlMove,
    LoadMove,
    NameMove,
    SellMove,
    ThrowMove,
    begin_alike,
    read,
    target_of,
)
from potion_games.engines.slingers.preview import SlingersSight
from potion_games.engines.slingers.state import Context, SlingersState
from potion_games.engines.slingers.vocabulary import POTION, UNIQUE, VESSEL

EFFORT = 12
"""The most moves that are tried for one decision."""
_MARGIN = 0.7
"""By how much a move must beat the rule of thumb to displace it."""
_PASSED_UP = 15.0
"""The same, if it gives up a cube that the rule of thumb takes this turn. Only a win or an escape is worth that."""
_DENIED = 0.4
"""The share of a bargain left in the market for the next player that counts against a move."""
_WORTH_TRYING = ("flip", "take", "hurl", "draw", "throw", "use", "load", "buy", "sling", "name", "sell", "end", "swap")


def best_move(sight: SlingersSight, favourite: Move) -> Move:
    box, candidates = sight.engine.box, _candidates(sight, favourite)
    if len(candidates) == 1:
        return favourite
    state = sight.engine.copy(sight.guess)
    situation = Situation(box, sight.view, sight.seat)
    (potion, item), turns = _dull_cards(situation), horizon(situation)
    state.decks = (potion,) * len(state.decks[0]), (item,) * len(state.decks[1])
    outcomes = {move: _rollout(box, state.copy(), sight.seat, move, turns) for move in candidates}
    due = outcomes[favourite].cubes
    worths = {move: outcome.worth - _PASSED_UP * (outcome.cubes < due) for move, outcome in outcomes.items()}
    worths[favourite] += _MARGIN
    return max(worths, key=worths.__getitem__)


def _dull_cards(situation: Situation) -> tuple[int, int]:
    """The cards that stand for whatever the market turns up, so that no move looks good by a lucky refill."""
    cards, (potions, items) = situation.box.cards, situation.box.lanes
    potion = sorted(potions, key=lambda card: cards[card].damage / cards[card].buy)[len(potions) // 2]
    return potion, min(items, key=lambda card: situation.worth(card) - cards[card].buy)


def _candidates(sight: SlingersSight, favourite: Move) -> list[Move]:
    view = sight.view
    if view.pending:
        return list(dict.fromkeys([favourite, *sight.moves]))[:EFFORT]
    me = view.players[view.turn]
    flip = Situation(sight.engine.box, view, sight.seat).flip
    if favourite.verb == "conjure" or (favourite == FLIP and flip and not flip.pay):
        return [favourite]  # it is free, and rules nothing out
    distinct: dict[object, Move] = {}
    for move in (favourite, *[each for each in sight.moves if _worth_trying(sight, each, favourite)]):
        verb, args = move.verb, read(move)
        if isinstance(args, ThrowMove | LoadMove | SellMove | HurlMove):  # like cards in two places are one candidate
            distinct.setdefault((verb, me.holster[args.place], args._replace(place=0)), move)
        else:
            distinct.setdefault(move, move)
    rest = sorted(list(distinct.values())[1:], key=lambda move: _WORTH_TRYING.index(move.verb))
    return [favourite, *rest][:EFFORT]


def _worth_trying(sight: SlingersSight, move: Move, favourite: Move) -> bool:
    """Whatever can as well be done after the turn's shots is tried only then."""
    box, cards, me = sight.engine.box, sight.engine.box.cards, sight.view.players[sight.seat]
    args, target, aimed_at = read(move), target_of(move), target_of(favourite)
    shooting = favourite.verb in ("throw", "use", "load", "name", "conjure", "tint", "hurl", "draw")
    if move.verb not in _WORTH_TRYING or target == sight.seat or (move == FLIP and me.flipped):
        return False
    if move == TAKE and (item := box.item(me)) is not None:
        return Situation(box, sight.view, sight.seat).worth(item) > 0
    if isinstance(args, NameMove):
        return any(cards[held.card].quality is args.quality for held in me.holster)
    if isinstance(args, SellMove):
        kind = cards[me.holster[args.place].card].kind
        return kind in (POTION, VESSEL) or (not shooting and kind is not UNIQUE)
    if move.verb in ("buy", "end"):
        return not shooting
    return aimed_at is None or target in (None, aimed_at) or begin_alike(move, favourite)


@dataclass(frozen=True)
class _Position:
    """A state that can be a key. Many orders of play end a turn alike, and what follows is worked out once."""

    encoded: bytes
    state: SlingersState = field(compare=False)


class _Outcome(NamedTuple):
    worth: float
    cubes: int
    """How many the rivals lose before the turn has passed."""


def _rollout(box: Box, state: SlingersState, seat: int, move: Move, turns: float) -> _Outcome:
    now, lost = (state.round, state.turn), _cubes_lost(state, seat)
    try:
        turn.play(Context(box, state, Log()), move)
        while not state.result and (state.round, state.turn) == now:
            turn.play(Context(box, state, Log()), _rule_of_thumb(box, state, shops=True))
        cubes = _cubes_lost(state, seat) - lost
        if state.result:
            return _Outcome(2 * prize(state, seat) + lead(box, state, seat, turns), cubes)
        state.trash = tuple(sorted(state.trash))
        return _Outcome(_next_round(box, _Position(msgpack.encode(state), state), seat, turns), cubes)
    except Runaway:
        return _Outcome(float("-inf"), 0)


def _cubes_lost(state: SlingersState, seat: int) -> int:
    return sum([player.lost for other, player in enumerate(state.players) if other != seat])


@lru_cache(maxsize=1 << 8)
def _next_round(box: Box, position: _Position, seat: int, turns: float) -> float:
    """Play on to the end of the seat's next turn. Nobody shops: the pips that they leave are counted instead."""
    state, unspent, ended = position.state, 0.0, False
    left = _bargain_left(box, state, seat)
    while not (ended or state.result or state.players[seat].out):
        move = _rule_of_thumb(box, state, shops=False)
        if move == END:
            ended = state.turn == seat
            unspent += state.pips if ended else -state.pips / (len(state.players) - 1)
        turn.play(Context(box, state, Log()), move)
    return lead(box, state, seat, turns) + (prize(state, seat) if state.result else PIP * unspent - _DENIED * left)


def _bargain_left(box: Box, state: SlingersState, seat: int) -> float:
    rivals = Situation(box, state, seat).rivals_in_order()
    return shopping.bargain(Situation(box, state, rivals[0]))[0] / len(rivals) if rivals else 0.0


def _rule_of_thumb(box: Box, state: SlingersState, *, shops: bool) -> Move:
    if state.pending:
        return choices.choose(box, state, prompts.answers(box, state, state.pending[0]), state.rng)
    return normal.next_move(box, state, shops=shops)
