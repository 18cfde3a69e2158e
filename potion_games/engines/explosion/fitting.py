"""The best way to pour a heap of marbles into a player's tiles. The screen's one-key fill and the bots share it."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from potion_games.core.moves import Move, move
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.marbles import MANDRAGORA, WILD, without
from potion_games.engines.explosion.pieces import Need, Player
from potion_games.engines.explosion.vocabulary import Rule


class Bottle(NamedTuple):
    burner: int
    points: int
    holes: int
    """How many are still empty."""
    needs: tuple[Need, ...]
    tidy: bool
    """Whether skipping a layer would earn a Scolding."""


class Pour(NamedTuple):
    burner: int
    layer: int
    marbles: str


class Fit(NamedTuple):
    pours: tuple[Pour, ...]
    completes: tuple[int, ...]
    """The burners whose tiles it finishes."""
    spare: str

    @property
    def moves(self) -> list[Move]:
        return [move("place", each, burner + 1, layer + 1) for burner, layer, marbles in self.pours for each in marbles]


def bottles(box: Box, player: Player) -> tuple[Bottle, ...]:
    """The player's tiles, the most valuable first."""
    watched = box.professor(player, Rule.SCOLD_UNTIDY) is not None
    found = []
    for burner, brew in enumerate(player.burners):
        if brew:
            needs, points = box.needs(brew), box.tiles[brew.tile].points
            found.append(
                Bottle(burner, points, sum(need.holes for need in needs), needs, watched and not brew.scoldings)
            )
    return tuple(sorted(found, key=lambda bottle: -bottle.points))


@lru_cache(maxsize=1 << 13)
def fit(bottles: tuple[Bottle, ...], marbles: str) -> Fit:
    """Complete as much as can be completed, and then add whatever costs nothing.

    So it never earns a Scolding, spends a wild only to complete a tile, and begins a layer with Mandragora only if
    there is enough for the whole layer.
    """
    for group in (bottles, bottles[:1], bottles[1:]):
        if group and (pours := _complete(group, marbles)) is not None:
            break
    else:
        group, pours = (), []
    marbles = without(marbles, "".join([pour.marbles for pour in pours]))
    for bottle in sorted(bottles, key=lambda bottle: bottle.holes):
        for need in bottle.needs if bottle not in group else ():
            colour = need.bound or need.colour
            if not need.bound and marbles.count(colour) < need.holes <= marbles.count(MANDRAGORA):
                colour = MANDRAGORA
            if count := min(need.holes, marbles.count(colour)):
                pours.append(Pour(bottle.burner, need.layer, colour * count))
                marbles = marbles.replace(colour, "", count)
            if bottle.tidy and count < need.holes:
                break
    return Fit(tuple(pours), tuple(bottle.burner for bottle in group), marbles)


def _complete(group: tuple[Bottle, ...], marbles: str) -> list[Pour] | None:
    """The way to fill every hole of these tiles that takes the fewest wilds, if there is one."""
    if sum([bottle.holes for bottle in group]) > len(marbles):
        return None
    layers = [(bottle.burner, need) for bottle in group for need in bottle.needs]
    other = MANDRAGORA if MANDRAGORA in marbles else ""
    best, most_wilds = None, marbles.count(WILD)
    for colours in product(*[need.bound or other + need.colour for _, need in layers]):
        left, pours, wilds = marbles, [], 0
        for (burner, need), colour in zip(layers, colours, strict=True):
            count = min(need.holes, left.count(colour))
            wilds += need.holes - count
            if wilds > most_wilds:
                break
            left = left.replace(colour, "", count)
            pours.append(Pour(burner, need.layer, colour * count + WILD * (need.holes - count)))
        else:
            if not wilds:
                return pours
            best, most_wilds = pours, wilds - 1
    return best
