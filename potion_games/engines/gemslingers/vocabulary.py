"""The effects that a card file may give a spell."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from potion_games.core.cards.model import CardModel, Id, Keyword, OneOrMore
from potion_games.core.words import listed
from potion_games.engines.gemslingers.pieces import Verb

Count = Annotated[int, Field(ge=1, le=10)]

TARGETING = (Verb.SHATTER, Verb.RUSTLE, Verb.NEGATE)
"""The verbs that target another gem. Discard Priority makes them the last thing that a spell does."""


class Whose(Keyword):
    ANY = "any"
    OPPONENT = "opponent"


class Share(Keyword):
    ALL = "all"
    HALF = "half"


class Effect(CardModel):
    """One thing that a spell does."""

    draw: Count | None = Field(None, description="Draw this many gems from the Cave.")
    salvage: bool = Field(False, description="Take the top gem of the discard pile into your hand.")
    polish: Count | None = Field(None, description="Put this many gems from your hand into your pouch.")
    hold_up: Count | None = Field(None, description="Take this many gems at random from an opponent's hand.")
    spill: Count | None = Field(None, description="An opponent discards this many gems at random from their hand.")
    cave_in: Share | None = Field(None, description="An opponent discards this share of their pouch, choosing which.")
    shatter: Whose | None = Field(None, description="Discard a gem from any pouch, or from an opponent's.")
    rustle: bool = Field(False, description="Move a gem from an opponent's pouch to yours.")
    negate: bool = Field(False, description="The spell just cast does nothing.")
    mirror: bool = Field(False, description="Cast the spell of the gem on top of the discard pile.")
    unless: Annotated[tuple[Id, ...], OneOrMore] = Field((), description="The gems that salvage or mirror can't use.")

    @property
    def verb(self) -> Verb:
        return next(verb for verb in Verb if getattr(self, verb))

    @property
    def amount(self) -> int:
        """How many gems it moves, or for a share the divisor: 1 for all, 2 for half."""
        return 2 if self.cave_in is Share.HALF else self.draw or self.polish or self.hold_up or self.spill or 1

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        verbs = [verb for verb in Verb if getattr(self, verb)]
        if not verbs:
            raise ValueError(f"an effect needs one of {listed(Verb, 'or')}")
        if len(verbs) > 1:
            raise ValueError(f"{listed(verbs)} must be separate effects, each after its own dash")
        if self.unless and not (self.salvage or self.mirror):
            raise ValueError("unless goes only with salvage or mirror")
        return self
