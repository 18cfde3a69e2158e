"""The best way to fit a heap of marbles into a player's tiles. It is what the Fill shortcut does."""

from collections.abc import Iterator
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


_Layer = tuple[int, Need]
"""A burner, and what one layer of its tile needs."""


@lru_cache(maxsize=1 << 10)
def fit(tiles: tuple[OpenTile, ...], marbles: str) -> Fit:
    """Complete the most potions, and then place the most marbles, that can be without earning a Scolding."""
    tiles = tuple(sorted(tiles, key=lambda tile: tile.holes))  # what completes nothing goes to the nearest done
    fits = []
    for aims in product(*map(_aims, tiles)):
        whole = [layer for aim in aims for layer in aim.whole]
        partial = [layer for aim in aims for layer in aim.partial]
        completes = tuple(tile.burner for tile, aim in zip(tiles, aims, strict=True) if not aim.partial)
        fits += [
            Fit(tuple(batches), completes, without(marbles, "".join([batch.marbles for batch in batches])))
            for batches in _placings(whole, partial, marbles)
        ]
    return max(fits, key=lambda each: _merit(tiles, each))


def completion(tiles: tuple[OpenTile, ...], marbles: str) -> list[Batch] | None:
    """The way to fill every hole of these tiles that takes the fewest wilds, if there is one."""
    if sum([tile.holes for tile in tiles]) > len(marbles):
        return None
    ways = _placings([(tile.burner, need) for tile in tiles for need in tile.needs], [], marbles)
    return min(ways, key=lambda batches: sum([batch.marbles.count(WILD) for batch in batches]), default=None)


class _Aim(NamedTuple):
    whole: list[_Layer]
    """The layers that must be filled."""
    partial: list[_Layer]
    """Those that take what is left."""


def _aims(tile: OpenTile) -> list[_Aim]:
    """A tile is completed, or takes what it can: in any layer, or if it must be tidy in the one above those filled."""
    layers = [(tile.burner, need) for need in tile.needs]
    if tile.tidy:
        return [_Aim(layers[:filled], layers[filled : filled + 1]) for filled in range(len(layers) + 1)]
    return [_Aim(layers, []), _Aim([], layers)]


def _placings(whole: list[_Layer], partial: list[_Layer], marbles: str) -> Iterator[list[Batch]]:
    """The fullest placing for each choice of which layers take Mandragora, where that fills all of `whole`."""
    layers, other = whole + partial, MANDRAGORA if MANDRAGORA in marbles else ""
    for colours in product(*[need.bound or other + need.colour for _, need in layers]):
        left, wilds, batches = marbles, marbles.count(WILD), []
        for at, ((burner, need), colour) in enumerate(zip(layers, colours, strict=True)):
            plain = min(need.holes, left.count(colour))
            wild = min(need.holes - plain, wilds)
            if at < len(whole) and plain + wild < need.holes:
                break
            if plain or wild:
                left, wilds = left.replace(colour, "", plain), wilds - wild
                batches.append(Batch(burner, need.layer, colour * plain + WILD * wild))
        else:
            yield batches


def _merit(tiles: tuple[OpenTile, ...], way: Fit) -> tuple[int, ...]:
    """What makes one placing better than another, the weightiest first."""
    batches = {(batch.burner, batch.layer): batch.marbles for batch in way.batches}
    left_needing_mandragora = sum(
        need.holes - len(marbles)
        for tile in tiles
        for need in tile.needs
        if MANDRAGORA in (marbles := batches.get((tile.burner, need.layer), "")) + need.bound
    )
    return (
        len(way.completes),
        -len(way.spare),
        way.spare.count(WILD),
        sum(tile.points for tile in tiles if tile.burner in way.completes),
        -left_needing_mandragora,
        way.spare.count(MANDRAGORA),
        sum(len(batch.marbles) for batch in way.batches if batch.burner == tiles[0].burner),
    )
