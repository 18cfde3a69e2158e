"""Potion Valley's card files: attributes, Ingredients, Specials and potions."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from potion_games.core.cards.model import (
    CardModel,
    CardSet,
    Copies,
    Entry,
    Fault,
    Id,
    Keyword,
    Name,
    OneOrMore,
    Text,
    Trail,
    id_advice,
)
from potion_games.core.words import listed, plural
from potion_games.engines.valley.vocabulary import Count, Equip, ItemCard
from potion_games.engines.valley.wording import item_text, potion_text

TAG_WIDTH = 3


class Kind(Keyword):
    """The three sorts of attribute, in the order in which a board lays them out."""

    ELEMENT = "element"
    EFFECT = "effect"
    STRENGTH = "strength"


class Attribute(CardModel):
    id: Id = Field(description="The word by which cards and moves name it.")
    kind: Kind = Field(description="Which part of a recipe it belongs to.")
    tag: Name | None = Field(None, description="Up to three letters for the table. By default the id's first three.")

    @property
    def name(self) -> str:
        return self.id.replace("_", " ").title()

    @property
    def short(self) -> str:
        return self.tag or self.name[:TAG_WIDTH]

    @model_validator(mode="after")
    def _tag_fits(self) -> Self:
        if self.tag and not (len(self.tag) <= TAG_WIDTH and self.tag.isascii() and self.tag[0].isalpha()):
            raise ValueError("a tag is up to three ASCII characters, and starts with a letter")
        return self


class Ingredient(ItemCard):
    attributes: Annotated[tuple[Id, ...], OneOrMore, Field(min_length=1, max_length=2)] = Field(
        description="The one or two attributes that it can stand for."
    )

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if len(set(self.attributes)) < len(self.attributes):
            raise ValueError("its two attributes are the same; an Ingredient fills only one slot")
        if (self.cost or self.one_use) and not self.effects:
            raise ValueError("cost and one_use need effects to go with")
        return self


class Special(ItemCard):
    equip: Equip | None = Field(None, description="It attaches to a board or a potion, in place of having effects.")

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if bool(self.effects) == bool(self.equip):
            raise ValueError("a Special has either effects or an equip")
        if self.equip and self.one_use:
            raise ValueError("one_use doesn't go with an equip, which stays on the table")
        return self


class Level(CardModel):
    level: Count = Field(description="Which version of the potion this is.")
    quality: Annotated[int, Field(ge=1, le=99)] = Field(description="The points that it scores.")
    time: Annotated[int, Field(ge=1, le=9)] = Field(description="The counters that its brew starts with.")
    recipe: Annotated[tuple[Id, ...], OneOrMore, Field(min_length=1, max_length=8)] = Field(
        description="One attribute for each Ingredient that it needs."
    )
    copies: Copies = Field(1, description="How many are in the Potion Deck.")
    isolated: bool = Field(False, description="No card's effect can reach it.")


class Family(CardModel):
    name: Name = Field(description="The name that its levels share.")
    levels: Annotated[tuple[Level, ...], OneOrMore, Field(min_length=1, max_length=20)] = Field(
        description="One potion card each."
    )
    flavour: Text = Field("", description="A line that has no bearing on the rules.")

    @model_validator(mode="after")
    def _levels_differ(self) -> Self:
        if len({level.level for level in self.levels}) < len(self.levels):
            raise ValueError("two of its levels have the same number")
        return self


class ValleyCards(CardSet):
    attributes: tuple[Attribute, ...] = Field((), description="The Elements, Effects and Strengths.")
    ingredients: tuple[Ingredient, ...] = Field((), description="Item cards that fill recipes.")
    specials: tuple[Special, ...] = Field((), description="Item cards that are played for their effects.")
    potions: tuple[Family, ...] = Field((), description="The Potion Deck, family by family.")

    def entries(self) -> list[Entry]:
        names = {attribute.id: attribute.name for attribute in self.attributes}
        entries = []
        for card in self.ingredients:
            facts = listed((names[each] for each in card.attributes), "or")
            text = "In the Alchemist game: " * bool(card.effects) + item_text(card)
            entries.append(Entry(card.name, "ingredient", card.copies, facts, text, card.flavour))
        for special in self.specials:
            kind = "equip" if special.equip else "special"
            text = item_text(special, special.equip)
            entries.append(Entry(special.name, kind, special.copies, "", text, special.flavour))
        for family in self.potions:
            for level in family.levels:
                facts = f"quality {level.quality}, {plural(level.time, 'turn')}"
                text = potion_text([names[each] for each in level.recipe], level.isolated)
                entries.append(
                    Entry(f"{family.name} {level.level}", "potion", level.copies, facts, text, family.flavour)
                )
        return entries

    def faults(self) -> Iterable[Fault]:
        known = {attribute.id for attribute in self.attributes}
        supplied = {each for card in self.ingredients for each in card.attributes}
        for trail, word in self._mentions():
            if word not in known:
                yield Fault(trail, f"there is no attribute '{word}'. {id_advice(word, sorted(known))}".strip())
            elif word not in supplied:
                yield Fault(trail, f"no Ingredient has the attribute '{word}'")
        tags: dict[str, str] = {}
        for place, attribute in enumerate(self.attributes):
            if (other := tags.setdefault(attribute.short.casefold(), attribute.id)) != attribute.id:
                yield Fault(
                    ("attributes", place), f"it would show as '{attribute.short}', as {other} does: give it a tag"
                )
        taken = {card.name for card in self.ingredients}
        for place, special in enumerate(self.specials):
            if special.name in taken:
                yield Fault(("specials", place, "name"), "an Ingredient has this name too")

    def _mentions(self) -> Iterator[tuple[Trail, str]]:
        """Every place where a card names an attribute."""
        for place, card in enumerate(self.ingredients):
            for word in card.attributes:
                yield ("ingredients", place, "attributes"), word
        for section, items in (("ingredients", self.ingredients), ("specials", self.specials)):
            for place, item in enumerate(items):
                for step, effect in enumerate(item.effects):
                    if effect.seek:
                        yield (section, place, "effects", step, "seek"), effect.seek
        for place, family in enumerate(self.potions):
            for step, level in enumerate(family.levels):
                for word in dict.fromkeys(level.recipe):
                    yield ("potions", place, "levels", step, "recipe"), word
