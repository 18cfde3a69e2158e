"""The cards as their files give them."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from potion_games.core.cards.model import Amount, CardModel, CardSet, Copies, Entry, Fault, Id, Name, Text, Trail
from potion_games.engines.slingers import wording
from potion_games.engines.slingers.vocabulary import (
    Effect,
    Feat,
    Flip,
    OnMix,
    OnThrow,
    OnUse,
    Powers,
    Price,
    Quality,
    Side,
    given,
)


class Titled(CardModel):
    name: Name = Field(description="The card's name, which no other card may share.")
    flavour: Text = Field(default="", description="A line that has no effect on play.")


class Ware(Titled):
    """A card that can be bought or sold."""

    buy: Amount = Field(default=0, description="Its price in the market.")
    sell: Amount = Field(default=0, description="The pips that selling it brings.")
    copies: Copies = Field(default=1, description="How many are in the market deck or, of a starter, each player gets.")
    starter: bool = Field(default=False, description="Players begin with it, and it is never in the market.")

    @model_validator(mode="after")
    def _is_priced(self) -> Self:
        if self.starter and self.buy:
            raise ValueError("a starter is never in the market, so it has no 'buy' price")
        if not self.starter and not self.buy:
            raise ValueError("a market card needs a 'buy' price of at least 1")
        return self


class Potion(Ware):
    quality: Quality | None = Field(default=None, description="Hot, cold, wet or dry. It may have none.")
    damage: Amount = Field(default=0, description="Its damage, thrown or mixed.")
    thrown: OnThrow = Field(default=(), description="Effects when it is thrown by itself.")
    mixed: OnMix = Field(default=(), description="Effects when it is in a vessel that is thrown.")

    @property
    def text(self) -> str:
        return wording.potion(self.damage, self.thrown, self.mixed)


class Vessel(Ware):
    thrown: OnMix = Field(min_length=1, description="Effects when it is thrown.")

    @property
    def text(self) -> str:
        return wording.effects(self.thrown)


class Artifact(Ware):
    used: OnUse = Field(default=(), description="Effects when it is used.")
    block: Amount = Field(default=0, description="Damage that you may prevent from a hit by spending a loaded potion.")

    @property
    def text(self) -> str:
        return wording.artifact(self.used, self.block)

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.used or self.block):
            raise ValueError("an artifact needs 'used' or 'block'")
        return self


class Worn(Powers):
    """A card that works by being in the holster."""

    @property
    def text(self) -> str:
        return wording.powers(self)

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not given(self, Powers):
            raise ValueError("it needs a power, such as 'potion_bonus' or 'turn_start'")
        return self


class Ring(Worn, Ware):
    pass


class Unique(Worn, Titled):
    pass


class Character(Titled):
    id: Id = Field(description="The word by which moves and options name the character.")
    title: Text = Field(default="", description="A few words under the name.")
    playstyle: Text = Field(default="", description="A word for how the character plays.")
    proficiency: Text = Field(default="", description="What the character is good with.")
    stars: Annotated[int, Field(ge=1, le=5)] = Field(default=1, description="How hard the character is to play.")
    front: Side = Field(description="The powers that the character starts with.")
    flip: Flip = Field(description="What the character must do to flip.")
    back: Side = Field(description="The powers that flipping adds. Each replaces the front's of the same name.")
    item: Unique | None = Field(default=None, description="The character's unique item.")

    @property
    def flipped(self) -> Side:
        """All the powers of the flipped character."""
        return self.front.model_copy(update={name: getattr(self.back, name) for name in given(self.back)})

    @property
    def front_text(self) -> str:
        return wording.side(self.front, self.item.name if self.item else "")

    @property
    def flip_text(self) -> str:
        return wording.flip(self.flip)

    @property
    def back_text(self) -> str:
        """What the back adds to the front."""
        return wording.side(self.back, self.item.name if self.item else "")

    @property
    def flipped_text(self) -> str:
        return wording.side(self.flipped, self.item.name if self.item else "")

    @model_validator(mode="after")
    def _item_fits(self) -> Self:
        if self.item and not self.flipped.take:
            raise ValueError("neither side has 'take', so the item could never come into play")
        if not self.item and (self.flipped.take or self.flipped.ritual):
            raise ValueError("'take' and 'ritual' need the character to have an 'item'")
        return self


class Achievement(Titled):
    feat: Feat = Field(description="What is counted in a turn.")
    count: Price = Field(default=1, description="How many of it earn the cube.")
    every_time: bool = Field(default=False, description="It pays again and again, not once for each player.")

    @property
    def text(self) -> str:
        return wording.achievement(self.feat, self.count, self.every_time)

    @model_validator(mode="after")
    def _can_be_counted(self) -> Self:
        if self.count != 1 and self.feat in (Feat.FLIP, Feat.RECORD, Feat.HIT_ALL, Feat.SURVIVE, Feat.THRIFT):
            raise ValueError(f"'{self.feat}' is done or not done, so it takes no 'count'")
        return self


class SlingersCards(CardSet):
    characters: tuple[Character, ...] = Field(default=(), description="The characters that players pick from.")
    potions: tuple[Potion, ...] = Field(default=(), description="The potion deck, and the starter potion.")
    vessels: tuple[Vessel, ...] = Field(default=(), description="The item deck's vessels, and the starter vessel.")
    artifacts: tuple[Artifact, ...] = Field(
        default=(), description="The item deck's artifacts, and the starter artifact."
    )
    rings: tuple[Ring, ...] = Field(default=(), description="The item deck's rings, and the starter ring.")
    achievements: tuple[Achievement, ...] = Field(default=(), description="The achievements of Capture mode.")

    @property
    def wares(self) -> tuple[Potion | Vessel | Artifact | Ring, ...]:
        return *self.potions, *self.vessels, *self.artifacts, *self.rings

    def entries(self) -> list[Entry]:
        entries = []
        for who in self.characters:
            facts = ", ".join(filter(None, (who.playstyle, who.proficiency, f"difficulty {who.stars}")))
            text = f"{who.front_text} Flip: {who.flip_text} Back: {who.back_text}"
            entries.append(Entry(who.name, "character", 1, facts, text, who.flavour, playable=False))
            if item := who.item:
                entries.append(Entry(item.name, "unique item", 1, f"for {who.name}", item.text, item.flavour))
        for ware in self.wares:
            quality = f"{ware.quality}, " if isinstance(ware, Potion) and ware.quality else ""
            facts = f"{quality}{'starter' if ware.starter else f'buy {ware.buy}'}, sell {ware.sell}"
            entries.append(Entry(ware.name, type(ware).__name__.lower(), ware.copies, facts, ware.text, ware.flavour))
        for each in self.achievements:
            entries.append(Entry(each.name, "achievement", 1, "1 cube", each.text, each.flavour, playable=False))
        return entries

    def faults(self) -> Iterable[Fault]:
        has_starter = any(potion.starter for potion in self.potions)
        sections: dict[str, Trail] = {}
        for trail, card in self._placed():
            if isinstance(card, Titled):
                other = sections.setdefault(card.name.casefold(), trail)
                if other != trail and (other[0] != trail[0] or "item" in (*other, *trail)):
                    yield Fault((*trail, "name"), f"a card in {other[0]} has the same name")
            if not has_starter and _makes_starters(card):
                yield Fault(trail, "'gain' and 'conjure' need a potion with 'starter: true' in the set")

    def _placed(self) -> Iterator[tuple[Trail, CardModel]]:
        for section in SlingersCards.model_fields:
            for position, card in enumerate(getattr(self, section)):
                yield (section, position), card
        for position, who in enumerate(self.characters):
            for part in ("front", "back", "item"):
                if card := getattr(who, part):
                    yield ("characters", position, part), card


def _makes_starters(card: CardModel) -> bool:
    lists = (value for _, value in card if isinstance(value, tuple))
    gains = any(isinstance(effect, Effect) and effect.gain for effects in lists for effect in effects)
    return gains or (isinstance(card, Powers) and card.conjure > 0)
