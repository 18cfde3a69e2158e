"""The `hard` bot: it plays out the rest of its turn after each promising move, and weighs the table that results."""

from functools import partial

from potion_games.bots.search import Search
from potion_games.bots.slingers import choices, policy
from potion_games.bots.slingers.outlook import Outlook
from potion_games.bots.slingers.worth import flip_worth
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.slingers import prompts
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import CUBE_HP
from potion_games.engines.slingers.preview import SlingersSight, box_of
from potion_games.engines.slingers.shots import target_of
from potion_games.engines.slingers.state import SlingersState

EFFORT = 300
"""About how many moves are simulated for one decision."""
TURNS = 3
MARGIN = 0.3
_WIN = 60.0
_ASSETS = 0.7


def best_move(sight: SlingersSight, favourite: Move, rng: Rng) -> Move:
    box = box_of(sight)
    search = Search(partial(_rollout_move, box), partial(_value, box), TURNS, EFFORT, MARGIN)
    return search.best(sight, [favourite, *_candidates(sight)], rng)


def _candidates(sight: SlingersSight) -> list[Move]:
    view = sight.view
    if view.pending:
        return sight.moves[:12]
    me = view.players[view.turn]
    return [
        move
        for move in sight.moves
        if move.verb not in ("trash", "unload", "scavenge", "tint")
        and target_of(move) != view.turn
        and not (move.verb == "flip" and me.flipped)
    ]


def _rollout_move(box: Box, state: SlingersState, seat: int, rng: Rng) -> Move:
    if state.pending:
        return choices.choose(box, state, prompts.answers(box, state, state.pending[0]), rng)
    return policy.next_move(box, state)


def _value(box: Box, state: SlingersState, seat: int) -> float:
    if state.result:
        return _WIN / len(state.result.winners) if seat in state.result.winners else -_WIN
    strengths = [_strength(box, state, each) for each in range(len(state.players))]
    mine = strengths.pop(seat)
    return mine - sum(strengths) / len(strengths)


def _strength(box: Box, state: SlingersState, seat: int) -> float:
    player = state.players[seat]
    if player.out:
        return -_WIN / 2
    outlook = Outlook(box, state, seat)
    assets = sum(outlook.worth(card, True) for card in player.owned)
    if player.flipped and player.character is not None:
        assets += flip_worth(box, player.character, outlook.crowd) * outlook.turns_left
    return (CUBE_HP * player.cubes + player.hp if box.capture else player.total_hp) + _ASSETS * assets
