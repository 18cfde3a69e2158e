"""The card files: kinds of potion with their tiles, and professors."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from potion_games.core.cards.model import Amount, CardModel, CardSet, Copies, Entry, Fault, Id, Name, Text
from potion_games.core.words import plural, quoted
from potion_games.engines.explosion import wording
from potion_games.engines.explosion.vocabulary import COUNTS, DRAWS, Expansion, Power, Rule

MOST_LAYERS = 4
MOST_IN_A_LAYER = 4
MOST_HOLES = 8
"""With more, the tiles on the table could hold every marble there is."""


def _on_one_line(recipe: object) -> object:
    if isinstance(recipe, list | dict):
        parts = [f"{key}{holes}".upper() for key, holes in recipe.items()] if isinstance(recipe, dict) else recipe
        layers = " ".join(parts) if parts and all(isinstance(part, str) for part in parts) else "R2 B1"
        raise ValueError(f"a recipe has no brackets or commas. Write {quoted(f'recipe: {layers}')}")
    return recipe


def _recipe(text: str) -> str:
    layers = text.upper().replace(",", " ").split()
    for layer in layers:
        if not re.fullmatch(f"[RBKY][1-{MOST_IN_A_LAYER}]", layer):
            raise ValueError(
                f"{quoted(layer)} isn't a layer: give R, B, K or Y and from 1 to {MOST_IN_A_LAYER} holes, as in R2"
            )
    if not 1 <= len(layers) <= MOST_LAYERS:
        raise ValueError(f"a recipe has from 1 to {MOST_LAYERS} layers")
    if sum(int(layer[1]) for layer in layers) > MOST_HOLES:
        raise ValueError(f"a recipe has at most {MOST_HOLES} holes")
    return " ".join(layers)


def _check_count(verb: Power | Rule, count: int | None) -> None:
    allowed = COUNTS.get(verb)
    if allowed is None and count is not None:
        raise ValueError(f"{verb} has no use for a count. Delete that line")
    if allowed is not None and count not in allowed:
        raise ValueError(f"{verb} needs a count from {allowed[0]} to {allowed[-1]}, as in 'count: {allowed[0]}'")


class TileCard(CardModel):
    recipe: Annotated[Text, BeforeValidator(_on_one_line), AfterValidator(_recipe)] = Field(
        description="The layers, bottom first: R2 B1 Y1."
    )
    points: Amount = Field(description="What the finished potion scores.")
    copies: Copies = Field(1, description="How many such tiles there are.")
    starter: bool = Field(False, description="Whether it may be offered in the opening draft.")


class KindCard(CardModel):
    id: Id = Field(description="The word for it in moves and options, and its label on the table.")
    name: Name = Field(description="Its full name.")
    power: Power = Field(description="What drinking it does.")
    count: Amount | None = Field(None, description="The number in its power, if that has one.")
    expansion: Expansion | None = Field(None, description="The option that brings it in. Without one it is always in.")
    advanced: bool = Field(False, description="Whether the simple game leaves it out.")
    tiles: tuple[TileCard, ...] = Field(min_length=1, max_length=100, description="Its tiles.")
    flavour: Text = Field("", description="A line that has no effect on play.")

    @model_validator(mode="after")
    def _count_fits_power(self) -> Self:
        _check_count(self.power, self.count)
        return self

    @property
    def text(self) -> str:
        return wording.power_text(self.power, self.count or 0)


class ProfessorCard(CardModel):
    id: Id = Field(description="The word for them in options.")
    name: Name = Field(description="Their full name. The table shows its last word.")
    rule: Rule = Field(description="How they change the game.")
    count: Amount | None = Field(None, description="The number in their rule, if that has one.")
    flavour: Text = Field("", description="A line that has no effect on play.")

    @model_validator(mode="after")
    def _count_fits_rule(self) -> Self:
        _check_count(self.rule, self.count)
        return self

    @property
    def text(self) -> str:
        return wording.rule_text(self.rule, self.count or 0)


class ExplosionCards(CardSet):
    kinds: tuple[KindCard, ...] = Field((), description="The kinds of potion, each with its tiles.")
    professors: tuple[ProfessorCard, ...] = Field((), description="The professors.")

    def entries(self) -> list[Entry]:
        kinds = [
            Entry(
                kind.name,
                "potion",
                sum(tile.copies for tile in kind.tiles),
                ", ".join(f"{tile.recipe} = {tile.points}" for tile in kind.tiles[:4])
                + (f" and {plural(len(kind.tiles) - 4, 'more recipe')}" if len(kind.tiles) > 4 else ""),
                kind.text,
                kind.flavour,
            )
            for kind in self.kinds
        ]
        # No bot lets the timer run out, so that professor is never seen to be played.
        professors = [
            Entry(each.name, "professor", 1, "", each.text, each.flavour, playable=each.rule is not Rule.SCOLD_SLOW)
            for each in self.professors
        ]
        return kinds + professors

    def faults(self) -> list[Fault]:
        return [
            Fault(
                ("professors", index, "id"),
                f"the professors option keeps the word '{professor.id}' for itself. Choose another",
            )
            for index, professor in enumerate(self.professors)
            if professor.id in DRAWS
        ]
