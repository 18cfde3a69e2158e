"""Turns pydantic's errors into sentences for someone who is typing in cards: the cause, and what to write."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum
from typing import Any, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from potion_games.core.cards.model import Fault, Trail, fields_of, models_in, types_in
from potion_games.core.words import harmless, listed, plural, quoted, spelt_our_way, suggestion

MOST_LISTED = 50_000
"""Pydantic lists all its errors or none, and more than this would fill the memory."""

_WANTED = {"int": "a whole number", "bool": "true or false", "string": "text"}
_SEPARATORS = re.compile(r"\s*(?:[,;/+&]|\band\b)\s*")

Fields = dict[str, FieldInfo]


def complaints(error: ValidationError, model: type[BaseModel], data: object) -> Iterator[Fault]:
    if error.error_count() > MOST_LISTED:
        yield Fault((), f"it has {error.error_count():,} problems, too many to list. Check a few of its cards first")
        return
    details = error.errors(include_url=False)
    # A list whose items fail is also called too short, which would only mislead.
    parents = {detail["loc"][:length] for detail in details for length in range(len(detail["loc"]))}
    for detail in details:
        if not (detail["type"] == "too_short" and detail["loc"] in parents):
            yield Fault(detail["loc"], _limit(detail) or _look_alike(detail) or _cause(detail, model, data))


def _limit(detail: ErrorDetails) -> str:
    given, limits = detail["input"], detail.get("ctx", {})
    match detail["type"]:
        case "greater_than_equal":
            return f"it must be {limits['ge']} or more, not {quoted(given)}"
        case "less_than_equal":
            return f"it must be {limits['le']} or less, not {quoted(given)}"
        case "string_too_long":
            return f"it may have {limits['max_length']} characters at most, and has {len(given):,}"
        case "too_long":
            return f"it may list {limits['max_length']} at most"
        case "too_short":
            return f"it can't be empty. List at least {plural(limits['min_length'], 'item')}"
    return ""


def _look_alike(detail: ErrorDetails) -> str:
    """An input method's wide letters and digits look right, so nothing else that could be said would make sense."""
    typed = detail["loc"][-1] if detail["type"] == "extra_forbidden" else detail["input"]
    if isinstance(typed, str) and re.search("[\uff01-\uff5e]", typed):
        return f"{quoted(typed)} has full-width characters. Write {quoted(unicodedata.normalize('NFKC', typed))}"
    return ""


def _cause(detail: ErrorDetails, model: type[BaseModel], data: object) -> str:
    kind, given, trail = detail["type"], detail["input"], detail["loc"]
    key = next((step for step in reversed(trail) if isinstance(step, str)), "")
    shown = quoted(given) if isinstance(given, str) else "this"
    # A lone value may stand for a list of one, so the trail can go a step further than the file does.
    in_list = bool(trail) and isinstance(trail[-1], int)
    alone = in_list and not isinstance(_value_at(data, trail[:-1]), list)
    several = _several(key, _value_at(data, trail[: len(trail) - alone]), alone=alone) if in_list else ""
    match kind:
        case "value_error":
            return harmless(str(detail["ctx"]["error"]))
        case "missing":
            return _missing(key, given, _fields_at(model, trail[:-1]), is_section=len(trail) == 1)
        case "extra_forbidden":
            return f"there is no such key here. {_stray_key(key, given, model, trail[:-1])}"
        case "enum" | "literal_error":
            words = re.findall(r"'([^']*)'", detail["ctx"]["expected"])
            if not given or not isinstance(given, str):
                return f"it needs one word: {listed(words, 'or')}"
            return several or f"{shown} isn't a word that fits here. {suggestion(given, words)}"
        case "string_pattern_mismatch":
            return several or _not_an_id(given)
        case "model_type" | "dict_type":
            return _keys_wanted(key, given, _fields_at(model, trail), braces=alone or not in_list)
        case "tuple_type" | "list_type":
            return "it needs a list. Put a dash before each item, even if there is only one"
    wanted = _WANTED.get(kind.split("_")[0], "another value")
    if isinstance(given, str):
        return f"it needs {wanted}" + (f", not {shown}" if given else " after the colon")
    quotes = ". If the brackets are part of it, put quotes round it" if wanted == "text" else ""
    return f"it needs {wanted}, not {'a list' if isinstance(given, list) else 'keys with values'}{quotes}"


def _several(key: str, given: object, *, alone: bool) -> str:
    """Advice for a list that was typed as one value."""
    if not isinstance(given, str) or len(words := _SEPARATORS.split(given)) < 2 or not all(words):
        return ""
    right = quoted(f"{key}: [{', '.join(words)}]", 80)
    return f"several need square brackets and commas. Write {right}" if alone else f"put commas between them: {right}"


def _not_an_id(given: str) -> str:
    plain = re.sub(r"^[^a-z]+|[^a-z0-9_]", "", unicodedata.normalize("NFKD", given))[:30]
    example = f", such as '{plain}'" if plain else ""
    return f"{quoted(given)} can't be an id: use up to 30 plain letters, digits and _, starting with a letter{example}"


def _missing(key: str, card: object, fields: Fields, *, is_section: bool) -> str:
    if is_section:
        return f"it is missing. Add the section '{key}:', with its cards"
    if isinstance(card, dict) and len(card) == 1 and key == "name" and "id" not in card:
        return f"it is missing. If {quoted(next(iter(card)))} belongs to the card above, delete the dash before it"
    return f"it is missing. Add it, as in '{key}: {_sample(fields[key])}'"


def _stray_key(key: str, given: object, model: type[BaseModel], trail: Trail) -> str:
    fields = _fields_at(model, trail)
    if given == "":
        if ":" in key:
            return "Put a space after the colon"
        if (pair := _as_pair(key, fields)) and not key.startswith(tuple(f"{each}_" for each in ("name", "flavour"))):
            return f"Write '{pair}'"
        return "Between braces a comma ends a value: put quotes round text that has one, and [ ] round a list"
    if key == "remove":
        return "To take out a built-in card, write 'remove: [its name]' at the top of the file"
    if inner := [name for name, field in fields.items() if key in _fields_under(field)]:
        return f"It goes under {listed(map(quoted, inner), 'or')}"
    if len(trail) > 2 and key in _fields_at(model, trail[:2]):
        return "It belongs to the card itself: line it up with the card's other keys"
    if key in fields_of(model):
        return "It is a section: start it at the left margin"
    return suggestion(key, fields)


def _keys_wanted(key: str, given: object, fields: Fields, *, braces: bool) -> str:
    pair = _as_pair(given, fields) if isinstance(given, str) else ""
    first = next((name for name, field in fields.items() if field.is_required()), None)
    first = first or next(name for name, field in fields.items() if not _fields_under(field))
    example = pair or f"{first}: {_sample(fields[first])}"
    example = f"{key}: {{{example}}}" if braces else example
    if pair:
        return f"{quoted(given)} needs to be a key with a value. Write '{example}'"
    if isinstance(given, list):
        return f"it needs keys with values, not a list. Leave out the dashes or square brackets, as in '{example}'"
    return f"it needs keys with values, as in '{example}'" + (f", not {quoted(given)}" if given else "")


def _as_pair(text: str, fields: Fields) -> str:
    """The key and value that these words seem to mean: "Draw 2 cards" is `draw: 2`."""
    words = [spelt_our_way(word) for word in re.findall(r"-?\d+|[^\W\d_]+", text[:200].casefold())]
    for start in range(len(words)):
        for end in range(min(start + 3, len(words)), start, -1):
            if field := fields.get(key := "_".join(words[start:end])):
                return f"{key}: {_value_among(words[end:] + words[:start], field)}"
    return ""


def _value_among(words: list[str], field: FieldInfo) -> str:
    types = list(types_in(field.annotation))
    allowed = [str(member.value) for each in types if issubclass(each, Enum) for member in each]
    fitting = [word for word in ("_".join(words), *words) if word in allowed]
    fitting += [word for word in words if word.lstrip("-").isdigit() and int in types]
    return harmless(next(iter(fitting), "_".join(words) if str in types and len(words) == 1 else _sample(field)))


def _sample(field: FieldInfo) -> str:
    kind = next(types_in(field.annotation), str)
    if issubclass(kind, BaseModel):
        return "[{...}]" if get_origin(field.annotation) is tuple else "{...}"
    if issubclass(kind, Enum):
        return str(next(iter(kind)).value)
    return "true" if kind is bool else "1" if kind is int else "..."


def _value_at(data: Any, trail: Trail) -> object:
    for step in trail:
        if isinstance(data, dict) == isinstance(step, str) and isinstance(data, dict | list):
            data = data.get(step) if isinstance(data, dict) else data[int(step)]
    return data


def _fields_at(model: type[BaseModel], trail: Trail) -> Fields:
    """The keys allowed at the end of a trail."""
    fields = fields_of(model)
    for step in trail:
        if isinstance(step, str) and step in fields:
            fields = _fields_under(fields[step]) or fields
    return fields


def _fields_under(field: FieldInfo) -> Fields:
    return {key: inner for model in models_in(field.annotation) for key, inner in fields_of(model).items()}
