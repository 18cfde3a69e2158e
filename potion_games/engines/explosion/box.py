"""The card set as the rules use it: plain tables, made once, which states refer to by index."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from potion_games.engines.explosion.cards import ExplosionCards
from potion_games.engines.explosion.marbles import COLOURS, MANDRAGORA
from potion_games.engines.explosion.options import ExplosionOptions
from potion_games.engines.explosion.pieces import Brew, Layers, Need, Player, Potion, needs
from potion_games.engines.explosion.vocabulary import Power, Rule

BIG_CLASS = 5
"""From this many players on, the Sixth Student's rules for large tables apply."""


@dataclass(frozen=True, slots=True)
class Kind:
    index: int
    id: str
    name: str
    label: str
    power: Power
    count: int
    text: str
    flavour: str


class Tile(NamedTuple):
    kind: Kind
    layers: Layers
    holes: int
    points: int
    copies: int
    starter: bool


@dataclass(frozen=True, slots=True)
class Professor:
    index: int
    id: str
    name: str
    label: str
    rule: Rule
    count: int
    text: str
    flavour: str


class Shelved(NamedTuple):
    """What the rules ask about a player's shelf."""

    full: list[Kind]
    """The kinds of which it has a full potion, in order."""
    drunk: list[Kind]
    points: int
    labels: tuple[str, ...]
    """The kind of each potion on it."""


@lru_cache(maxsize=1 << 10)
def _shape(recipe: str) -> tuple[Layers, int]:
    layers = tuple((layer[0], int(layer[1])) for layer in recipe.split())
    return layers, sum(holes for _, holes in layers)


class Box:
    def __init__(self, cards: ExplosionCards, options: ExplosionOptions) -> None:
        self.cards = cards
        self.options = options
        self.kinds: list[Kind] = []
        self.tiles: list[Tile] = []
        for index, card in enumerate(cards.kinds):
            label = card.id.replace("_", " ").title()
            kind = Kind(index, card.id, card.name, label, card.power, card.count or 0, card.text, card.flavour)
            self.kinds.append(kind)
            self.tiles += [
                Tile(kind, *_shape(tile.recipe), tile.points, tile.copies, tile.starter) for tile in card.tiles
            ]
        self.kind_named = {kind.id: kind for kind in self.kinds}
        self.professors = [
            Professor(
                index, card.id, card.name, card.name.split()[-1], card.rule, card.count or 0, card.text, card.flavour
            )
            for index, card in enumerate(cards.professors)
        ]
        self.on_shelf = lru_cache(maxsize=256)(self._on_shelf)

    def _on_shelf(self, shelf: tuple[Potion, ...]) -> Shelved:
        full: set[int] = set()
        used: set[int] = set()
        points, labels = 0, []
        for index, drunk in shelf:
            tile = self.tiles[index]
            (used if drunk else full).add(tile.kind.index)
            points += tile.points
            labels.append(tile.kind.label)
        kinds = self.kinds
        return Shelved([kinds[at] for at in sorted(full)], [kinds[at] for at in sorted(used)], points, tuple(labels))

    def has_mandragora(self, players: int) -> bool:
        return self.options.sixth_student or players >= BIG_CLASS

    def colours(self, players: int) -> str:
        """The colours that a wild may pass for."""
        return COLOURS + MANDRAGORA if self.has_mandragora(players) else COLOURS

    def marbles(self, players: int) -> str:
        """All that the dispenser holds at the start."""
        if players >= BIG_CLASS:
            return COLOURS * 20 + MANDRAGORA * 30
        return COLOURS * 15 + MANDRAGORA * 20 if self.options.sixth_student else COLOURS * 20

    def tiles_of(self, kinds: tuple[int, ...]) -> list[int]:
        """Every copy of every tile of these kinds."""
        return [index for index, tile in enumerate(self.tiles) if tile.kind.index in kinds for _ in range(tile.copies)]

    def needs(self, brew: Brew) -> tuple[Need, ...]:
        return needs(self.tiles[brew.tile].layers, brew)

    def professor(self, player: Player, rule: Rule) -> Professor | None:
        """The professor, if any, who holds this player to the rule."""
        for index in player.professors:
            if self.professors[index].rule is rule:
                return self.professors[index]
        return None


def track_length(players: int) -> int:
    return 22 if players >= BIG_CLASS else 16


def kinds_wanted(players: int) -> int:
    return max(6, players + 2)


def stacks_wanted(players: int) -> int:
    return 6 if players >= BIG_CLASS else 5
