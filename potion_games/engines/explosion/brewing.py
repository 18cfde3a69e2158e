"""Tiles: setting them on the burners, filling their holes and shelving them as potions."""

from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.dispenser import put_back
from potion_games.engines.explosion.marbles import WILD
from potion_games.engines.explosion.pieces import Brew, Player, Potion
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.supply import spend
from potion_games.engines.explosion.vocabulary import Rule


def take_tile(box: Box, state: ExplosionState, index: int, log: Log, *, reveals: bool = False) -> None:
    tile, burner = box.tiles[index], state.player.burners.index(None)
    brew = Brew.fresh(index, tile.layers)
    state.player = state.player.with_burner(burner, brew)
    text = f"{state.name} started on {tile.kind.label}, worth {tile.points} when done."
    log.tell("tile", state.turn, text, reveals=reveals, burner=burner, brew=brew)


def untidiness(box: Box, player: Player, brew: Brew, layer: int) -> int:
    """The Scoldings that a marble in this layer would put on the tile."""
    professor = box.professor(player, Rule.SCOLD_UNTIDY)
    return professor.count if professor and not brew.scoldings and layer > box.needs(brew)[0].layer else 0


def place(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    """Fill a hole. A wild commits its layer to nothing, and nor does a marble that a potion lets pass for one."""
    colour, burner, layer = move.word(0), move.number(1) - 1, move.number(2) - 1
    marble = spend(state, colour)
    player = state.player
    brew = player.burners[burner]
    assert brew is not None
    placed, bound = list(brew.placed), list(brew.bound)
    placed[layer] += marble
    if colour != WILD and state.prompt is None:
        bound[layer] = colour
    log.tell("place", state.turn, burner=burner, layer=layer, marble=marble)
    scoldings = untidiness(box, player, brew, layer) if player.professors else 0
    if scoldings and (professor := box.professor(player, Rule.SCOLD_UNTIDY)):
        label = box.tiles[brew.tile].kind.label
        text = f"{state.name} skipped a layer: {professor.label} put {plural(scoldings, 'Scolding')} on {label}."
        log.tell("scold", state.turn, text, played=(professor.name,))
    brew = Brew(brew.tile, tuple(placed), tuple(bound), brew.scoldings + scoldings)
    if sum(map(len, placed)) < box.tiles[brew.tile].holes:
        state.player = player.with_burner(burner, brew)
    else:
        _complete(box, state, burner, brew, log)


def _complete(box: Box, state: ExplosionState, burner: int, brew: Brew, log: Log) -> None:
    player, tile = state.player, box.tiles[brew.tile]
    state.player = player.with_burner(burner, None)._replace(
        shelf=(*player.shelf, Potion(brew.tile)), scoldings=player.scoldings + brew.scoldings
    )
    scolded = f", with {plural(brew.scoldings, 'Scolding')} (-{brew.scoldings})" if brew.scoldings else ""
    text = f"{state.name} completed {tile.kind.label} (+{tile.points}){scolded}."
    log.tell("complete", state.turn, text, burner=burner, points=tile.points)
    put_back(state, "".join(brew.placed), log)
