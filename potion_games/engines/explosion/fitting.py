"""The best way to fit a heap of marbles into a player's tiles. The screen's one-key fill and the bots share it."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from potion_games.core.moves import Move
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.marbles import MANDRAGORA, WILD, without
from potion_games.engines.explosion.moves import Place
from potion_games.engines.explosion.pieces import Need, Player
from potion_games.engines.explosion.vocabulary import Rule


class OpenTile(NamedTuple):
    """A tile on a burner, by what it still needs."""

    burner: int
    points: int
    holes: int
    """How many are still empty."""
    needs: tuple[Need, ...]
    tidy: bool
    """Whether skipping a layer would earn a Scolding."""


class Batch(NamedTuple):
    """The marbles that go into one layer."""

    burner: int
    layer: int
    marbles: str


class Fit(NamedTuple):
    batches: tuple[Batch, ...]
    completes: tuple[int, ...]
    """The burners whose tiles it finishes."""
    spare: str

    @property
    def moves(self) -> list[Move]:
        return [Place(each, burner, layer).move for burner, layer, marbles in self.batches for each in marbles]


def open_tiles(box: Box, player: Player) -> tuple[OpenTile, ...]:
    """The player's tiles, the most valuable first."""
    watched = box.professor(player, Rule.SCOLD_UNTIDY) is not None
    found = []
    for burner, brew in enumerate(player.burners):
        if brew:
            needs, points = box.needs(brew), box.tiles[brew.tile].points
            found.append(
                OpenTile(burner, points, sum(need.holes for need in needs), needs, watched and not brew.scoldings)
            )
    return tuple(sorted(found, key=lambda tile: -tile.points))


@lru_cache(maxsize=1 << 13)
def fit(tiles: tuple[OpenTile, ...], marbles: str) -> Fit:
    """Complete as much as can be completed, and then add whatever costs nothing.

    So it never earns a Scolding, spends a wild only to complete a tile, and begins a layer with Mandragora only if
    there is enough for the whole layer.
    """
    for group in (tiles, tiles[:1], tiles[1:]):
        if group and (batches := _complete(group, marbles)) is not None:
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


def _complete(group: tuple[OpenTile, ...], marbles: str) -> list[Batch] | None:
    """The way to fill every hole of these tiles that takes the fewest wilds, if there is one."""
    if sum([tile.holes for tile in group]) > len(marbles):
        return None
    layers = [(tile.burner, need) for tile in group for need in tile.needs]
    other = MANDRAGORA if MANDRAGORA in marbles else ""
    best, most_wilds = None, marbles.count(WILD)
    for colours in product(*[need.bound or other + need.colour for _, need in layers]):
        left, batches, wilds = marbles, [], 0
        for (burner, need), colour in zip(layers, colours, strict=True):
            count = min(need.holes, left.count(colour))
            wilds += need.holes - count
            if wilds > most_wilds:
                break
            left = left.replace(colour, "", count)
            batches.append(Batch(burner, need.layer, colour * count + WILD * (need.holes - count)))
        else:
            if not wilds:
                return batches
            best, most_wilds = batches, wilds - 1
    return best
