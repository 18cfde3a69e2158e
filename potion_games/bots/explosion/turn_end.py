"""The small decisions at the edges of a turn: spare marbles, the flask, and new tiles."""

from typing import NamedTuple

from potion_games.bots.explosion.evaluation import FULL_POTION, Evaluator, skill_progress
from potion_games.bots.explosion.placing import sparing_fit
from potion_games.core.moves import Move
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.brewing import untidiness
from potion_games.engines.explosion.fitting import open_tiles
from potion_games.engines.explosion.marbles import FLASK, WILD
from potion_games.engines.explosion.moves import END, PASS, Draft, Draw, Exchange, Keep, Place, read, read_as
from potion_games.engines.explosion.pieces import Brew, Player
from potion_games.engines.explosion.scoring import SKILL_TOKEN, feats
from potion_games.engines.explosion.state import ExplosionState

HOLE_TO_FILL = 1.2
"""What it costs, in points, to find the marble for one hole."""
SAME_COLOUR_TWICE = 0.15
"""What each hole costs on top where the other tile wants the same colour."""
HARD_DISPENSER_WEIGHT = 0.4
"""How far `hard` trusts the dispenser to be the same on its next turn, when it chooses a tile."""


def place_spare_or_end(box: Box, state: ExplosionState, moves: list[Move]) -> Move:
    """End the turn, unless a marble that would be spilt can still go somewhere at a fair price."""
    overflow, choices = len(state.supply) - FLASK, []
    for move in moves:
        if isinstance(placing := read(move), Place) and (brew := state.player.burners[placing.burner]):
            colour, layer = placing.colour, placing.layer
            holes = next(need.holes for need in box.needs(brew) if need.layer == layer)
            saved = min(overflow, holes, state.supply.count(colour)) if colour != WILD else min(overflow, 1) / 2
            choices.append((saved - untidiness(box, state.player, brew, layer) - holes / 100, move))
    gain, best = max(choices, key=lambda choice: choice[0], default=(0, END))
    return best if gain > 0 else END


def keep(box: Box, state: ExplosionState, moves: list[Move]) -> Move:
    """Keep wilds, then what suits a tile that could be drawn, then a mix."""
    desks = [state.player]
    if None in state.player.burners:
        desks += [_with_tile(box, state.player, stack[0]) for stack in state.stacks if stack]

    def merit(move: Move) -> tuple[int, int, int]:
        kept = read_as(Keep, move).marbles
        useless = min(len(sparing_fit(open_tiles(box, desk), kept).spare) for desk in desks)
        return kept.count(WILD), -useless, len(set(kept))

    return max(moves, key=merit)


def exchange_from_flask(state: ExplosionState, moves: list[Move]) -> Move:
    """The Reward is always worth having. Give what there is most of, and never a wild if it can be helped."""
    given = {move: read_as(Exchange, move).given for move in moves if move != PASS}
    return max(given, key=lambda move: (given[move] != WILD, state.supply.count(given[move])))


def _with_tile(box: Box, player: Player, tile: int) -> Player:
    return player.with_burner(player.burners.index(None), Brew.fresh(tile, box.tiles[tile].layers))


def tile_of(state: ExplosionState, move: Move) -> int:
    if move.verb == "draft":
        return state.offer[read_as(Draft, move).starter]
    return state.stacks[read_as(Draw, move).stack][0]


class TileMerit(NamedTuple):
    """What a new tile will bring, less the work that it takes. Its merit is the sum."""

    points_for_holes: float
    skill_tokens: float
    power: float
    flask: float
    other_tile: float
    dispenser: float
    """How well the dispenser, as it stands, would serve the player with it."""


def tile_merit(box: Box, state: ExplosionState, index: int, dispenser_weight: float) -> TileMerit:
    player, tile = state.player, box.tiles[index]
    others = [brew for brew in player.burners if brew]
    shelf = [*(potion.tile for potion in player.shelf), *(brew.tile for brew in others), index]
    tokens = SKILL_TOKEN * len(feats(box, shelf, len(state.players))) + skill_progress(box, shelf)
    wanted = "".join(need.colour * need.holes for brew in others for need in box.needs(brew))
    overlap = sum(min(holes, wanted.count(colour)) for colour, holes in tile.layers)
    ready = sum(min(holes, player.flask.count(colour)) for colour, holes in tile.layers)
    desk = Evaluator(box, state).desk(_with_tile(box, player, index)) if dispenser_weight else None
    return TileMerit(
        points_for_holes=tile.points - HOLE_TO_FILL * tile.holes,
        skill_tokens=tokens,
        power=FULL_POTION[tile.kind.power] / 2,
        flask=HOLE_TO_FILL * ready / 2,
        other_tile=-SAME_COLOUR_TWICE * overlap,
        dispenser=dispenser_weight * desk.worth_with_pick(player.flask, state.tracks) if desk else 0.0,
    )
