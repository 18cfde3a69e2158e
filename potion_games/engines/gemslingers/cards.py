"""The cards as their files describe them: gems with spells, and gemslingers with affinities."""

from collections.abc import Iterable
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
    id_advice,
)
from potion_games.engines.gemslingers.pieces import Verb
from potion_games.engines.gemslingers.vocabulary import TARGETING, Effect
from potion_games.engines.gemslingers.wording import spell_text


class Colour(Keyword):
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    CYAN = "cyan"
    BLUE = "blue"
    PURPLE = "purple"
    PINK = "pink"
    WHITE = "white"
    BLACK = "black"


class Gem(CardModel):
    id: Id = Field(description="The word for this gem in moves and in other cards.")
    name: Name = Field(description="The gem's name.")
    colour: Colour = Field(Colour.WHITE, description="The colour in which it is drawn.")
    copies: Copies = Field(10, description="How many of it the Cave holds.")
    spell: Name = Field(description="The name of its spell.")
    cost: int = Field(0, ge=0, le=10, description="How many other gems the caster discards from their pouch.")
    effects: Annotated[tuple[Effect, ...], OneOrMore] = Field(description="What the spell does, in order.")
    flavour: Text = Field("", description="A line that changes no rule.")

    @property
    def defies_copying(self) -> bool:
        """Whether its spell could do nothing with this gem on top of the discard pile, where a mirror needs it."""
        return all(effect.mirror or (effect.salvage and self.id in effect.unless) for effect in self.effects)

    @model_validator(mode="after")
    def _effects_fit_together(self) -> Self:
        verbs = [effect.verb for effect in self.effects]
        if not verbs:
            raise ValueError("a spell needs at least one effect")
        if len(set(verbs)) < len(verbs):
            raise ValueError("a spell may use each verb only once")
        if Verb.MIRROR in verbs and len(verbs) > 1:
            raise ValueError("mirror must be a spell's only effect")
        if early := [verb for verb in verbs[:-1] if verb in TARGETING]:
            raise ValueError(f"{early[0]} must be a spell's last effect")
        return self


class Gemslinger(CardModel):
    name: Name = Field(description="The gemslinger's name.")
    affinity: Id = Field(description="The id of the gem that this gemslinger collects.")
    flavour: Text = Field("", description="A line that changes no rule.")


class GemCards(CardSet):
    gems: tuple[Gem, ...] = Field(description="The kinds of gem that make up the Cave.")
    gemslingers: tuple[Gemslinger, ...] = Field(description="One is dealt to each player.")

    def texts(self) -> list[str]:
        """Each gem's rules text."""
        names = {gem.id: gem.name for gem in self.gems}
        uncopied = [gem.id for gem in self.gems if gem.defies_copying]
        return [spell_text(gem.cost, gem.effects, names, uncopied) for gem in self.gems]

    def entries(self) -> list[Entry]:
        names = {gem.id: gem.name for gem in self.gems}
        return [
            *(
                Entry(gem.name, "gem", gem.copies, gem.spell, text, gem.flavour)
                for gem, text in zip(self.gems, self.texts(), strict=True)
            ),
            *(
                Entry(each.name, "gemslinger", 1, name, f"Affinity: {name}.", each.flavour, playable=False)
                for each in self.gemslingers
                for name in [names[each.affinity]]
            ),
        ]

    def faults(self) -> Iterable[Fault]:
        ids = dict.fromkeys(gem.id for gem in self.gems)
        for index, gem in enumerate(self.gems):
            for position, effect in enumerate(gem.effects):
                for missing in (each for each in effect.unless if each not in ids):
                    yield _no_such_gem(("gems", index, "effects", position, "unless"), missing, ids)
        collectors: dict[str, str] = {}
        for index, each in enumerate(self.gemslingers):
            trail = ("gemslingers", index, "affinity")
            if each.affinity not in ids:
                yield _no_such_gem(trail, each.affinity, ids)
            elif collectors.setdefault(each.affinity, each.name) != each.name:
                yield Fault(trail, f"{collectors[each.affinity]} already collects {each.affinity}")


def _no_such_gem(trail: tuple[str | int, ...], missing: str, ids: Iterable[str]) -> Fault:
    return Fault(trail, f"there is no gem with the id '{missing}'. {id_advice(missing, ids)}")
