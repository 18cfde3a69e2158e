"""The words in which a card file says what an Item does."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from potion_games.core.cards.model import CardModel, Copies, Id, Keyword, Name, OneOrMore, Text
from potion_games.core.words import listed

Count = Annotated[int, Field(ge=1, le=20)]
Change = Annotated[int, Field(ge=-20, le=20)]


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


class EquipPlace(Keyword):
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

    to: EquipPlace = Field(description="What it attaches to.")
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
