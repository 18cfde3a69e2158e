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
)
from potion_games.core.words import listed, plural, suggestion
from potion_games.engines.valley.wording import item_text, potion_text

Count = Annotated[int, Field(ge=1, le=20)]
Change = Annotated[int, Field(ge=-20, le=20)]
TAG_WIDTH = 3


class Kind(Keyword):
    """The three sorts of attribute, in the order in which a board lays them out."""

    ELEMENT = "element"
    EFFECT = "effect"
    STRENGTH = "strength"


class Peek(Keyword):
    RIVAL = "rival"
    EACH_RIVAL = "each_rival"


class Destroy(Keyword):
    CARD = "card"
    EQUIP = "equip"
    POTION = "potion"
    OBJECTIVE = "objective"


class Recover(Keyword):
    INGREDIENT = "ingredient"
    SPECIAL = "special"
    DESTROYED = "destroyed"
    POTION = "potion"


class Host(Keyword):
    OWN_BOARD = "own_board"
    OWN_POTION = "own_potion"
    RIVAL_BOARD = "rival_board"
    RIVAL_POTION = "rival_potion"

    @property
    def own(self) -> bool:
        return self.startswith("own")

    @property
    def potion(self) -> bool:
        return self.endswith("potion")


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


class Effect(CardModel):
    """One verb, and the words that may qualify it."""

    draw: Count | None = Field(None, description="Draw this many cards.")
    share: Count | None = Field(None, description="Each rival draws this many cards.")
    forage: Count | None = Field(None, description="Look at this many cards of the Item Deck, and keep one.")
    seek: Id | None = Field(None, description="Show and take the Item Deck's first Ingredient with this attribute.")
    discard: Count | None = Field(None, description="Discard this many cards of your choice, or all that you have.")
    steal: Count | None = Field(None, description="Take this many cards at random from a rival's hand.")
    peek: Peek | None = Field(None, description="See a hand, or every hand, until your turn ends.")
    hasten: Count | None = Field(None, description="Take this many counters off a potion of yours.")
    delay: Count | None = Field(None, description="Put this many counters on a rival's brewing potion.")
    destroy: Destroy | None = Field(None, description="Destroy one such card.")
    recover: Recover | None = Field(None, description="Take one such card out of the discard pile.")
    gain_board: Count | None = Field(None, description="Gain this many Alchemy Boards.")
    mimic: bool = Field(False, description="Copy the effects of the latest Special in the discard pile.")
    each: bool = Field(False, description="With hasten or delay: every such potion, and not only one.")
    beyond_limit: bool = Field(False, description="With a verb that gains cards: the hand limit doesn't apply.")

    @property
    def verbs(self) -> list[str]:
        return [name for name, value in self if value and name not in ("each", "beyond_limit")]

    @model_validator(mode="after")
    def _one_verb(self) -> Self:
        verbs = self.verbs
        if not verbs:
            raise ValueError("an effect needs a verb, such as draw or hasten")
        if len(verbs) > 1:
            raise ValueError(f"an effect has one verb: give {listed(verbs)} a list item each")
        if self.each and verbs[0] not in ("hasten", "delay"):
            raise ValueError("each goes only with hasten or delay")
        gains = verbs[0] in ("draw", "forage", "seek", "steal", "recover") and self.recover != Recover.POTION
        if self.beyond_limit and not gains:
            raise ValueError("beyond_limit goes only with a verb that puts cards in your hand")
        return self


class Equip(CardModel):
    """What a Special attaches to, and what it does while it is there."""

    to: Host = Field(description="What it attaches to.")
    quality: Change = Field(0, description="Added to the points of a potion finished here.")
    time: Change = Field(0, description="Added to the counters of a brew that starts on this board.")
    income: Count | None = Field(None, description="Extra cards that the board's owner draws each turn.")
    reward: Count | None = Field(None, description="Cards that the board's owner draws when a potion finishes here.")
    hand_limit: Change = Field(0, description="Added to the hand limit of the board's owner.")
    protect: bool = Field(False, description="Rivals' cards can't delay, destroy or equip what is here.")

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not any(value for name, value in self if name != "to"):
            raise ValueError("an equip needs something to do, such as quality or protect")
        if self.time and self.to.potion:
            raise ValueError("time goes only on a board; for one potion, use hasten or delay")
        return self


class ItemCard(CardModel):
    """What Ingredients and Specials have in common."""

    name: Name = Field(description="The card's name.")
    copies: Copies = Field(1, description="How many are in the Item Deck.")
    cost: Count | None = Field(None, description="How many other cards must be discarded to use it.")
    effects: Annotated[tuple[Effect, ...], OneOrMore, Field(max_length=8)] = Field(
        (), description="What using it does, in order."
    )
    one_use: bool = Field(False, description="Once used it is Destroyed, and not merely discarded.")
    isolated: bool = Field(False, description="No other card's effect can reach it.")
    flavour: Text = Field("", description="A line that has no bearing on the rules.")

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        if self.effects and all(effect.discard for effect in self.effects):
            raise ValueError("its effects only discard, so it could never be used")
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
    levels: Annotated[tuple[Level, ...], OneOrMore, Field(min_length=1)] = Field(description="One potion card each.")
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
            entries.append(Entry(card.name, "ingredient", card.copies, facts, item_text(card), card.flavour))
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
                yield Fault(trail, f"there is no attribute '{word}'. {suggestion(word, sorted(known))}".strip())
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
