"""The types that each game's card models are made of."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, NamedTuple, Self, get_args

from msgspec import Struct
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
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, core_schema

from potion_games.core.words import has_control, keyword, plural, spelt_our_way, suggestion

Trail = tuple[str | int, ...]
"""The way to a value in a card set: `("potions", 3, "buy")`."""


def _plain(text: str) -> str:
    text = " ".join(text.split())
    if has_control(text):
        raise ValueError("control characters aren't allowed. Between double quotes, write a backslash twice")
    return text


def _named(text: str) -> str:
    if not text:
        raise ValueError("it can't be empty. Write it after the colon")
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
    """A word of a card vocabulary, which a file may spell in any letter case, and in either English."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        word = spelt_our_way(keyword(value)) if isinstance(value, str) else value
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


class Changes(Struct):
    """What a set that extends the built-in one does to it, by the cards' names."""

    built_in: "CardSet"
    added: list[str] = []
    replaced: list[str] = []
    removed: list[str] = []


class Origin(Struct):
    """What is known of a set from its files. A save keeps none of it."""

    places: dict[Trail, str] = {}
    """The file and line of each value."""
    warnings: tuple[str, ...] = ()
    """What may not have been read as its designer meant."""
    changes: Changes | None = None
    could_extend: bool = False
    """Whether it is a user's set without `extends`."""

    @property
    def notice(self) -> str:
        """The warnings in one short line, for a screen."""
        count = len(self.warnings)
        return f"These cards have {plural(count, 'warning')}. Run 'potion-games cards check' on them." if count else ""


class CardSet(CardModel):
    """All the cards of one game. Each field is a section of the files, and is a tuple of cards."""

    _origin: Origin = PrivateAttr(default_factory=Origin)

    @property
    def origin(self) -> Origin:
        return self._origin

    @abstractmethod
    def entries(self) -> list[Entry]:
        """Every card, described."""

    def house_entries(self) -> set[Entry]:
        """Those in which a set that extends the built-in one differs from it."""
        changes = self.origin.changes
        return set(self.entries()) - set(changes.built_in.entries()) if changes else set()

    def faults(self) -> Iterable[Fault]:
        """What is wrong between cards, such as a reference to one that is missing. The loader checks names and ids."""
        return ()

    def as_data(self) -> dict[str, Any]:
        """The set as a save keeps it, which validates back to an equal set."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def card_marks(card: object) -> list[tuple[str, str]]:
    """What tells a card, as its file gives it, from the others of its section: its name and its id."""
    words = [(key, card.get(key)) for key in ("name", "id")] if isinstance(card, dict) else []
    return [
        (key, keyword(word) if key == "id" else " ".join(word.casefold().split()))
        for key, word in words
        if isinstance(word, str)
    ]


def card_label(card: object) -> str:
    """What a message calls a card, as its file gives it."""
    label = card.get("name") or card.get("id") if isinstance(card, dict) else ""
    return " ".join(label.split()) if isinstance(label, str) else ""


def id_advice(unknown: str, ids: Iterable[str]) -> str:
    """What to write for an id that no card has. Spaces join words into one id, so it may be a list without commas."""
    known, words = list(ids), unknown.split("_")
    if len(words) > 1 and set(words) <= set(known):
        return f"For several, write [{', '.join(words)}]."
    return suggestion(unknown, known)


def fields_of(model: type[BaseModel]) -> dict[str, FieldInfo]:
    """A model's fields, by their keys in a file."""
    return {info.alias or name: info for name, info in model.model_fields.items()}


@cache
def every_key(model: type[BaseModel]) -> frozenset[str]:
    """The keys of a model and of all its parts."""
    fields = fields_of(model)
    return frozenset(fields).union(
        *(every_key(part) for info in fields.values() for part in models_in(info.annotation))
    )


def models_in(annotation: Any) -> list[type[BaseModel]]:
    return [each for each in types_in(annotation) if issubclass(each, BaseModel)]


def types_in(annotation: Any) -> Iterator[type]:
    if isinstance(annotation, type):
        yield annotation
    for inner in get_args(annotation):
        yield from types_in(inner)
