"""How the bots place marbles. Unlike Fill, they hold back whatever may be worth more later."""

from functools import lru_cache

from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.fitting import Batch, Fit, OpenTile, completion, open_tiles
from potion_games.engines.explosion.marbles import MANDRAGORA, heap, without
from potion_games.engines.explosion.state import ExplosionState


def placing(box: Box, state: ExplosionState, extra: str = "") -> Fit:
    """How a bot would place the player's marbles, with these extra ones."""
    return sparing_fit(open_tiles(box, state.player), heap(state.supply + extra))


@lru_cache(maxsize=1 << 13)
def sparing_fit(tiles: tuple[OpenTile, ...], marbles: str) -> Fit:
    """Complete as much as can be completed, and then add whatever costs nothing.

    So it never earns a Scolding, spends a wild only to complete a tile, and begins a layer with Mandragora only if
    there is enough for the whole layer.
    """
    for group in (tiles, tiles[:1], tiles[1:]):
        if group and (batches := completion(group, marbles)) is not None:
            break
    else:
        group, batches = (), []
    marbles = without(marbles, "".join([batch.marbles for batch in batches]))
    for tile in sorted(tiles, key=lambda tile: tile.holes):
        for need in tile.needs if tile not in group else ():
            colour = need.bound or need.colour
            if not need.bound and marbles.count(colour) < need.holes <= marbles.count(MANDRAGORA):
                colour = MANDRAGORA
            if count := min(need.holes, marbles.count(colour)):
                batches.append(Batch(tile.burner, need.layer, colour * count))
                marbles = marbles.replace(colour, "", count)
            if tile.tidy and count < need.holes:
                break
    return Fit(tuple(batches), tuple(tile.burner for tile in group), marbles)
