"""Turns pydantic's errors into sentences for someone who is typing in cards."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from potion_games.core.cards.model import Fault, Trail
from potion_games.core.words import harmless, quoted, suggestion

_WANTED = {
    "int": "a whole number",
    "bool": "true or false",
    "string": "text",
    "tuple": "a list, each item after a dash",
    "list": "a list, each item after a dash",
    "model": "keys with values, such as 'name: Clay Jug'",
    "dict": "keys with values",
}


def complaints(error: ValidationError, model: type[BaseModel]) -> list[Fault]:
    details = error.errors(include_url=False)
    # A list whose items fail is also called too short, which would only mislead.
    parents = {detail["loc"][:length] for detail in details for length in range(len(detail["loc"]))}
    return [
        Fault(detail["loc"], _cause(detail, model))
        for detail in details
        if not (detail["type"] == "too_short" and detail["loc"] in parents)
    ]


def _cause(detail: ErrorDetails, model: type[BaseModel]) -> str:
    kind, given, limits = detail["type"], detail["input"], detail.get("ctx", {})
    shown = quoted(given) if isinstance(given, str) else "this"
    match kind:
        case "missing":
            return "it is missing"
        case "extra_forbidden":
            key = str(detail["loc"][-1])
            advice = "Put a space after the colon." if ":" in key else suggestion(key, _keys(model, detail["loc"][:-1]))
            return f"there is no such key here. {advice}"
        case "enum" | "literal_error":
            words = re.findall(r"'([^']*)'", limits["expected"])
            return f"{shown} isn't a word that fits here. {suggestion(str(given), words)}"
        case "greater_than_equal":
            return f"it must be {limits['ge']} or more, not {shown}"
        case "less_than_equal":
            return f"it must be {limits['le']} or less, not {shown}"
        case "string_pattern_mismatch":
            return f"{shown} can't be an id: use up to 30 plain letters, digits and _, starting with a letter"
    if kind.endswith(("_type", "_parsing")) and (wanted := _WANTED.get(kind.split("_")[0])):
        return f"it needs {wanted}" + (f", not {shown}" if given and isinstance(given, str) else "")
    message = harmless(detail["msg"].removeprefix("Value error, "))
    return message[:1].lower() + message[1:]


def _keys(model: type[BaseModel], trail: Trail) -> list[str]:
    """The keys allowed at the end of a trail."""
    models = [model]
    for step in trail:
        fields = [info for each in models for name, info in each.model_fields.items() if (info.alias or name) == step]
        models = [inner for info in fields for inner in _models_in(info.annotation)] or models
    return list(dict.fromkeys(info.alias or name for each in models for name, info in each.model_fields.items()))


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)
