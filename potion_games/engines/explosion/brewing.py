"""Tiles: setting them on the burners, filling their holes and shelving them as potions."""

from potion_games.core.events import Log
from potion_games.core.words import plural
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.dispenser import put_back
from potion_games.engines.explosion.events import Completed, Placed, Scolded, TileTaken
from potion_games.engines.explosion.marbles import NAMES, WILD
from potion_games.engines.explosion.moves import Place
from potion_games.engines.explosion.pieces import Brew, Player, Potion
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.supply import spend
from potion_games.engines.explosion.vocabulary import Rule


def take_tile(box: Box, state: ExplosionState, index: int, stack: int | None, log: Log) -> None:
    """Set a tile on a free burner. It has already left its stack, or with None the offer of starters."""
    seat, tile, burner = state.turn, box.tiles[index], state.player.burners.index(None)
    state.player = state.player.with_burner(burner, Brew.fresh(index, tile.layers))
    text = f"{state.name} started on {tile.kind.label}, worth {tile.points} when done."
    uncovers = stack is not None and bool(state.stacks[stack])
    log.add(TileTaken(seat, text, target=seat, reveals=uncovers, tile=index, burner=burner, stack=stack))


def untidiness(box: Box, player: Player, brew: Brew, layer: int) -> int:
    """The Scoldings that a marble in this layer would put on the tile."""
    professor = box.professor(player, Rule.SCOLD_UNTIDY)
    return professor.count if professor and not brew.scoldings and layer > box.needs(brew)[0].layer else 0


def place(box: Box, state: ExplosionState, placing: Place, log: Log) -> None:
    """Fill a hole. A wild commits its layer to nothing, and nor does a marble that a potion lets pass for one."""
    colour, burner, layer = placing
    marble = spend(state, colour)
    seat, player = state.turn, state.player
    brew = player.burners[burner]
    assert brew is not None
    tile = box.tiles[brew.tile]
    placed, bound = list(brew.placed), list(brew.bound)
    placed[layer] += marble
    if colour != WILD and state.prompt is None:
        bound[layer] = colour
    hole = tile.layers[layer][0]
    text = f"{state.name} put a {NAMES[colour]} in a {NAMES[hole]} hole." if state.prompt and colour != hole else ""
    log.add(Placed(seat, text, tile=brew.tile, burner=burner, layer=layer, marble=marble, colour=colour))
    scoldings = untidiness(box, player, brew, layer) if player.professors else 0
    if scoldings and (professor := box.professor(player, Rule.SCOLD_UNTIDY)):
        label = tile.kind.label
        text = f"{state.name} skipped a layer: {professor.label} put {plural(scoldings, 'Scolding')} on {label}."
        log.add(
            Scolded(
                seat,
                text,
                target=seat,
                played=(professor.name,),
                professor=professor.index,
                rule=professor.rule,
                count=scoldings,
                burner=burner,
            )
        )
    brew = Brew(brew.tile, tuple(placed), tuple(bound), brew.scoldings + scoldings)
    if sum(map(len, placed)) < tile.holes:
        state.players[seat] = player.with_burner(burner, brew)
    else:
        _complete(box, state, burner, brew, log)


def _complete(box: Box, state: ExplosionState, burner: int, brew: Brew, log: Log) -> None:
    seat, player, tile = state.turn, state.player, box.tiles[brew.tile]
    state.player = player.with_burner(burner, None)._replace(
        shelf=(*player.shelf, Potion(brew.tile)), scoldings=player.scoldings + brew.scoldings
    )
    scolded = f", with {plural(brew.scoldings, 'Scolding')} (-{brew.scoldings})" if brew.scoldings else ""
    text = f"{state.name} completed {tile.kind.label} (+{tile.points}){scolded}."
    log.add(
        Completed(seat, text, target=seat, tile=brew.tile, burner=burner, points=tile.points, scoldings=brew.scoldings)
    )
    put_back(state, "".join(brew.placed), log)
