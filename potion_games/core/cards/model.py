"""The types that each game's card models are made of."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    PrivateAttr,
)
from pydantic_core import CoreSchema, core_schema

from potion_games.core.words import has_control, keyword

Trail = tuple[str | int, ...]
"""The way to a value in a card set: `("potions", 3, "buy")`."""


def _plain(text: str) -> str:
    text = " ".join(text.split())
    if has_control(text):
        raise ValueError("control characters aren't allowed")
    return text


def _named(text: str) -> str:
    if not text:
        raise ValueError("it can't be empty")
    return text


def _as_keyword(value: object) -> object:
    return keyword(value) if isinstance(value, str) else value


@dataclass(frozen=True)
class _OneOrMore:
    """Lets a lone item stand for a list of one, in validation and in the JSON Schema alike."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(
            lambda value: value if isinstance(value, list | tuple) else [value], handler(source)
        )

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        many = handler(schema)
        return {"anyOf": [many, many["items"]]}


Text = Annotated[str, Field(max_length=400), AfterValidator(_plain)]
Name = Annotated[str, Field(max_length=60), AfterValidator(_plain), AfterValidator(_named)]
Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,29}$"), BeforeValidator(_as_keyword)]
"""A word by which moves and options name a card."""
Amount = Annotated[int, Field(ge=0, le=999)]
Copies = Annotated[int, Field(ge=1, le=200)]
OneOrMore = _OneOrMore()
"""`Annotated[tuple[X, ...], OneOrMore]` lets a file give a lone X without brackets."""


class Keyword(StrEnum):
    """A word of a card vocabulary, which a file may spell in any letter case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        word = _as_keyword(value)
        return next((member for member in cls if member.value == word), None)


class CardModel(BaseModel):
    """A card, or a part of one. Scalars arrive as text, just as they were typed, and each field converts its own."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Fault(NamedTuple):
    """Something wrong with a card set, and where."""

    trail: Trail
    cause: str


@dataclass(frozen=True, slots=True)
class Entry:
    """A card as the browser and `cards list` show it."""

    name: str
    kind: str
    copies: int
    facts: str
    """Its figures in a few words: "buy 4, sell 3"."""
    text: str
    """Its rules text, generated from its effects."""
    flavour: str = ""
    playable: bool = True
    """Whether events report it as played, so that `simulate` can tell when it never is."""


class CardSet(CardModel):
    """All the cards of one game. Each field is a section of the files, and is a tuple of cards."""

    _places: dict[Trail, str] = PrivateAttr(default_factory=dict)

    @abstractmethod
    def entries(self) -> list[Entry]:
        """Every card, described."""

    def faults(self) -> Iterable[Fault]:
        """What is wrong between cards, such as a reference to one that is missing. The loader checks names and ids."""
        return ()

    def as_data(self) -> dict[str, Any]:
        """The set as a save keeps it, which validates back to an equal set."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)
