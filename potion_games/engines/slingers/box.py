"""A card set and options, worked out once into the tables that play reads."""

from dataclasses import dataclass, field
from functools import lru_cache

from msgspec import Struct

from potion_games.core.words import plural
from potion_games.engines.slingers.cards import Artifact, Potion, Ring, SlingersCards, Unique, Vessel
from potion_games.engines.slingers.options import CROWD, SlingersOptions
from potion_games.engines.slingers.pieces import Held, Load, Player
from potion_games.engines.slingers.powers import PlayerPowers
from potion_games.engines.slingers.vocabulary import (
    AIMED,
    ARTIFACT,
    OPPOSITE,
    POTION,
    RING,
    UNIQUE,
    VESSEL,
    Effect,
    Kind,
    Powers,
    Quality,
    Side,
    given,
)


class Card(Struct, frozen=True):
    """Any card that can be in a holster."""

    name: str
    kind: Kind
    text: str
    flavour: str
    buy: int = 0
    sell: int = 0
    copies: int = 1
    starter: bool = False
    quality: Quality | None = None
    damage: int = 0
    """A potion's damage."""
    effects: tuple[Effect, ...] = ()
    """What throwing or using it does."""
    mixed: tuple[Effect, ...] = ()
    block: int = 0
    powers: Powers | None = None
    bonuses: frozenset[Quality] = frozenset()
    """The qualities that a vessel or artifact rewards."""
    aimed: bool = False
    """Its effects need a target."""

    def opposes(self, quality: Quality | None) -> bool:
        """Whether a potion of this quality is a dud in this item, by the Advanced rules."""
        return quality not in self.bonuses and OPPOSITE.get(quality) in self.bonuses


def _card(printed: Potion | Vessel | Artifact | Ring | Unique) -> Card:
    words = printed.text, printed.flavour
    if isinstance(printed, Unique):
        return Card(printed.name, UNIQUE, *words, powers=printed)
    face = *words, printed.buy, printed.sell, printed.copies, printed.starter
    if isinstance(printed, Ring):
        return Card(printed.name, RING, *face, powers=printed)
    if isinstance(printed, Potion):
        return Card(
            printed.name, POTION, *face, printed.quality, printed.damage, printed.thrown, printed.mixed, aimed=True
        )
    kind, effects, block = (
        (VESSEL, printed.thrown, 0) if isinstance(printed, Vessel) else (ARTIFACT, printed.used, printed.block)
    )
    bonuses = frozenset(quality for effect in effects if effect.when for quality in effect.when.loaded)
    aimed = kind is VESSEL or any(verb in AIMED for effect in effects for verb in effect.verbs)
    return Card(printed.name, kind, *face, effects=effects, block=block, bonuses=bonuses, aimed=aimed)


class Box:
    def __init__(self, cards: SlingersCards, options: SlingersOptions) -> None:
        self.options = options
        self.capture = options.mode == "capture"
        self.advanced = options.advanced
        self.goal = options.goal or (12 if options.achievements else 7)
        self.characters = cards.characters
        self.sides = tuple((who.front, who.flipped) for who in cards.characters)
        """Each character's powers, before and after flipping."""
        self.achievements = cards.achievements if options.achievements else ()

        listing = [_card(ware) for ware in cards.wares]
        self.items: list[int | None] = []
        """Each character's unique item."""
        for character in cards.characters:
            self.items.append(len(listing) if character.item else None)
            if character.item:
                listing.append(_card(character.item))
        self.cards = tuple(listing)

        every = [(index, card) for index, card in enumerate(self.cards) for _ in range(card.copies)]
        self.starters = tuple(index for index, card in every if card.starter)
        self.starter_potion = next((index for index in self.starters if self.cards[index].kind is POTION), 0)
        self.lanes = (
            tuple(index for index, card in every if card.buy and card.kind is POTION),
            tuple(index for index, card in every if card.buy and card.kind is not POTION),
        )
        """The potion deck and the item deck, unshuffled."""
        self.flips = tuple((name, getattr(who.flip, name)) for who in cards.characters for name in given(who.flip))
        """What each character's flip counts, and the figure that it asks for."""
        self.unloaded = tuple(Held(index) for index in range(len(self.cards)))
        shapes = [
            (card.kind, card.aimed, card.kind is ARTIFACT and not card.effects, self.advanced and card.quality)
            for card in self.cards
        ]
        self._alike = tuple(self.unloaded[shapes.index(shape)] for shape in shapes)
        self._worn = frozenset(index for index, card in enumerate(self.cards) if card.powers)
        self._powers: dict[tuple[int | None, ...], PlayerPowers] = {}

    def cruel(self, players: int) -> bool:
        return self.options.cruel or players >= CROWD

    def has_starters(self, players: int) -> bool:
        return not self.advanced and players < CROWD

    def shape(self, holster: tuple[Held, ...]) -> tuple[Held, ...]:
        """Each card replaced by the set's first that allows the same moves, so that like holsters share a listing."""
        shape: tuple[Held, ...] = ()
        for held in holster:
            alike = self._alike[held.card]
            if held.loaded:
                alike = Held(
                    alike.card, tuple(Load(0, load.quality if self.advanced else None) for load in held.loaded)
                )
            shape += (alike,)
        return shape

    def name_of(self, held: Held) -> str:
        name = self.cards[held.card].name
        return f"{name} (with {plural(len(held.loaded), 'potion')})" if held.loaded else name

    def item(self, player: Player) -> int | None:
        return None if player.character is None else self.items[player.character]

    def powers(self, player: Player) -> PlayerPowers:
        """All the powers that a player has now."""
        key: tuple[int | None, ...] = player.character, player.flipped
        for held in player.holster:
            if held.card in self._worn:
                key += (held.card,)
        powers = self._powers.get(key)
        if powers is None:
            powers = self._powers[key] = self._assemble(player)
        return powers

    def _assemble(self, player: Player) -> PlayerPowers:
        name, side = "", Side()
        if player.character is not None:
            name, side = self.characters[player.character].name, self.sides[player.character][player.flipped]
        holstered = (self.cards[held.card] for held in player.holster)
        return PlayerPowers(name, side, [(card.name, card.powers) for card in holstered if card.powers])


@dataclass(frozen=True)
class _SameSet:
    """Compares card sets by identity, since comparing them card by card costs more than a game."""

    identity: int
    cards: SlingersCards = field(compare=False)


@lru_cache(maxsize=8)
def _cached_box(same: _SameSet, options: SlingersOptions) -> Box:
    return Box(same.cards, options)


def box_for(cards: SlingersCards, options: SlingersOptions) -> Box:
    """The box for these cards and options. Matches share it, and with it all that has been cached by it."""
    return _cached_box(_SameSet(id(cards), cards), options)
