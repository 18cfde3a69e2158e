"""A game declares its options once. The set-up screen, `--set` and the manual all read that declaration."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self, TypeVar, cast, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from potion_games.core.errors import SetupError
from potion_games.core.words import keyword, listed, quoted, suggestion

T = TypeVar("T")

_TRUTH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


@dataclass(frozen=True, slots=True)
class Option:
    """One option, as the set-up screen and the manual show it."""

    name: str
    label: str
    help: str
    kind: Literal["switch", "choice", "number", "list", "seat"]
    default: Any
    choices: tuple[Any, ...] = ()
    low: int = 0
    high: int = 0
    house_rule: bool = False
    """A switch of our own, which departs from the printed rules."""
    unset: str = "automatic"
    """What an empty list, or a default of 0, comes to."""

    @property
    def values(self) -> str:
        """What may be given, in words."""
        match self.kind:
            case "switch":
                return "true or false"
            case "choice":
                return listed(map(str, self.choices), "or")
            case "number":
                return f"a whole number from {self.low} to {self.high}"
            case "list":
                return "ids, separated by commas"
            case "seat":
                return "a seat from 1, or random"

    def read(self, given: object) -> object:
        """The value meant by what was given, typed or as text."""
        if self.kind == "list":
            items = given.split(",") if isinstance(given, str) else given
            if isinstance(items, list | tuple) and all(isinstance(item, str) for item in items):
                return tuple(keyword(item) for item in items if item.strip())
        elif (value := self._scalar(str(given).strip())) is not None:
            return value
        raise SetupError(f"The option {self.name} can't be {quoted(given)}: it takes {self.values}.")

    def _scalar(self, text: str) -> object:
        number = int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None
        match self.kind:
            case "switch":
                return _TRUTH.get(text.casefold())
            case "choice":
                return next((choice for choice in self.choices if str(choice) == text.casefold()), None)
            case "number":
                return number if number is not None and self.low <= number <= self.high else None
        return "random" if text.casefold() == "random" else number or None


def option(
    default: T,
    label: str,
    help: str,
    *,
    low: int = 0,
    high: int = 999,
    choices: tuple[T, ...] = (),
    house_rule: bool = False,
    unset: str = "automatic",
) -> T:
    """Declare a field of `Options`: a bool, an int from `low` to `high`, one of `choices`, or a tuple of ids."""
    extra: dict[str, Any] = {"low": low, "high": high, "choices": list(choices), "house_rule": house_rule}
    return Field(default, title=label, description=help, json_schema_extra=extra | {"unset": unset})


class Options(BaseModel):
    """The options that every game has. A game's own subclass adds the rest."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    first: int | str = option(1, "First player", "Who starts: a seat, counted from 1, or a random one.")
    takebacks: str = option(
        "ask",
        "Take-backs",
        "Whether a move may be undone after it revealed something or the turn passed.",
        choices=("ask", "never"),
    )

    @classmethod
    def declared(cls) -> list[Option]:
        """The game's own options, then the common ones."""
        names = sorted(cls.model_fields, key=lambda name: name in Options.model_fields)
        return [cls._declaration(name) for name in names]

    @classmethod
    def _declaration(cls, name: str) -> Option:
        field = cls.model_fields[name]
        extra = cast(dict[str, Any], field.json_schema_extra)
        kind: Literal["switch", "choice", "number", "list", "seat"] = "number"
        if name == "first":
            kind = "seat"
        elif extra["choices"]:
            kind = "choice"
        elif field.annotation is bool:
            kind = "switch"
        elif get_origin(field.annotation) is tuple:
            kind = "list"
        label, text = field.title or name, field.description or ""
        particulars = {**extra, "choices": tuple(extra["choices"])}
        return Option(name, label, text, kind, field.default, **particulars)

    @classmethod
    def read(cls, given: Mapping[str, object]) -> Self:
        """Options from typed values or command-line text. Raises `SetupError`."""
        declared = {each.name: each for each in cls.declared()}
        values = {}
        for key, value in given.items():
            name = keyword(str(key))
            if name not in declared:
                raise SetupError(f"There is no option {quoted(key)}. {suggestion(name, declared)}")
            values[name] = declared[name].read(value)
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise SetupError(error.errors()[0]["msg"].removeprefix("Value error, ")) from None
