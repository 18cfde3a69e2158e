"""Loads a whole card set from a file or a folder, and reports all that is wrong with it at once."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import ValidationError

from potion_games.core.cards.complaints import complaints
from potion_games.core.cards.files import builtin_folder, card_files
from potion_games.core.cards.model import CardSet, Fault, Trail
from potion_games.core.cards.reader import MOST_BYTES, MOST_VALUES, Node, read_yaml
from potion_games.core.errors import CardError
from potion_games.core.words import harmless, keyword, quoted, suggestion

C = TypeVar("C", bound=CardSet)

FORMAT = 1
MOST_CARDS = 10_000
MOST_PROBLEMS_SHOWN = 100
TEMPLATES = "templates"
"""A section that is never read as cards: a place for anchors."""


def builtin_cards(game: str, cards_type: type[C]) -> C:
    return cast(C, _builtin_cards(game, cards_type))


@cache
def _builtin_cards(game: str, cards_type: type[CardSet]) -> CardSet:
    return load_cards(builtin_folder(game), cards_type)


def load_cards(path: str | os.PathLike[str], cards_type: type[C]) -> C:
    """The set in a folder or one file. Raises `CardError`, with the file, line and cause of every problem."""
    pile = _Pile(Path(path), cards_type)
    for file in card_files(Path(path)):
        pile.add_file(file)
    data = pile.as_data()
    faults = list(_repeats(data))
    try:
        cards = cards_type.model_validate(data)
    except ValidationError as error:
        # Sections may seem missing only because their file couldn't be read.
        faults += [fault for fault in complaints(error, cards_type) if pile.whole or len(fault.trail) > 1]
    else:
        cards._places = pile.places
        if pile.whole:
            faults += [*cards.faults(), *_excess(cards)]
    if problems := pile.problems + [_describe(fault, pile.places, data) for fault in faults]:
        raise _refusal(problems)
    return cards


def refuse(cards: CardSet, faults: Iterable[Fault]) -> None:
    """Raise `CardError` if there are faults, saying where in the set's files each one lies."""
    if found := list(faults):
        data = cards.as_data()
        raise _refusal([_describe(fault, cards._places, data) for fault in found])


class _Pile:
    """The sections of all the files of a set, gathered."""

    def __init__(self, path: Path, cards_type: type[CardSet]) -> None:
        self.problems: list[str] = []
        self.places: dict[Trail, str] = {(): harmless(str(path))}
        self.whole = True
        self._known = [*cards_type.model_fields, "format", TEMPLATES]
        self._sections: dict[str, list[tuple[str, int, list[Node]]]] = {}
        self._values = 0

    def add_file(self, path: Path) -> None:
        name = harmless(str(path))
        try:
            with path.open("rb") as file:
                reading = read_yaml(file.read(MOST_BYTES + 1))
        except OSError as error:
            raise CardError(f"{name} can't be read: {error.strerror}.") from None
        self.whole &= reading.whole
        self._values += sum(document.size for document in reading.documents)
        if self._values > MOST_VALUES:
            raise CardError(f"{name}, line 1: with this file the set passes the limit of {MOST_VALUES:,} values.")
        problems = reading.problems + [each for document in reading.documents for each in self._add(name, document)]
        if not problems and not reading.documents:
            problems = [(1, f"the file is empty. A card file starts with 'format: {FORMAT}'")]
        self.problems += [_sentence(f"{name}, line {line}", cause) for line, cause in sorted(problems)]

    def _add(self, name: str, document: Node) -> Iterator[tuple[int, str]]:
        if not isinstance(document.value, dict):
            self.whole = False
            yield document.line, f"a card file holds 'format: {FORMAT}' and sections such as '{self._known[0]}:'"
            return
        version = document.value.get("format")
        if version is None:
            yield document.line, f"the line 'format: {FORMAT}' is missing"
        elif version.value not in (str(FORMAT), f"{FORMAT}.0"):
            self.whole = False
            given = quoted(version.value) if isinstance(version.value, str) else "this"
            yield version.line, f"this version of Potion Games reads 'format: {FORMAT}', not {given}"
            return
        for section, node in document.value.items():
            if section in ("format", TEMPLATES):
                continue
            if section not in self._known:
                self.whole = False
                yield node.line, f"there is no section {quoted(section)}. {suggestion(section, self._known)}"
            elif isinstance(node.value, list) or not node.value:
                cards = node.value if isinstance(node.value, list) else []
                self._sections.setdefault(section, []).append((name, node.line, cards))
            else:
                self.whole = False
                yield node.line, f"the section {section} needs a list of cards, each after a dash"

    def as_data(self) -> dict[str, list[Any]]:
        data: dict[str, list[Any]] = {}
        for section, parts in self._sections.items():
            # A section spread over files is put in order by what it holds, so that file names carry no meaning.
            parts.sort(key=lambda part: [repr(self._plain(node, "", None)) for node in part[2][:1]])
            self.places[section,] = f"{parts[0][0]}, line {parts[0][1]}"
            nodes = [(name, node) for name, _, cards in parts for node in cards]
            data[section] = [self._plain(node, name, (section, index)) for index, (name, node) in enumerate(nodes)]
        return data

    def _plain(self, node: Node, name: str, trail: Trail | None) -> Any:
        """The node as plain data. Given a trail, it notes where each value came from."""
        if trail:
            self.places[trail] = f"{name}, line {node.line}"
        if isinstance(node.value, dict):
            return {key: self._plain(each, name, trail and (*trail, key)) for key, each in node.value.items()}
        if isinstance(node.value, list):
            return [self._plain(each, name, trail and (*trail, index)) for index, each in enumerate(node.value)]
        return node.value


def _repeats(data: dict[str, list[Any]]) -> Iterator[Fault]:
    for section, cards in data.items():
        seen = set()
        for index, card in enumerate(cards):
            for key in ("name", "id"):
                if isinstance(card, dict) and isinstance(word := card.get(key), str):
                    if (mark := (key, keyword(word) if key == "id" else " ".join(word.casefold().split()))) in seen:
                        yield Fault((section, index, key), f"another of the {section} has this {key}")
                    seen.add(mark)


def _excess(cards: CardSet) -> Iterator[Fault]:
    total = 0
    for section in type(cards).model_fields:
        total += sum(getattr(card, "copies", 1) for card in getattr(cards, section))
        if total > MOST_CARDS:
            yield Fault((section,), f"with these the set passes the limit of {MOST_CARDS:,} cards, copies included")
            return


def _describe(fault: Fault, places: dict[Trail, str], data: dict[str, list[Any]]) -> str:
    """`file, line 9: Clay Jug, buy: it must be 0 or more`."""
    known: Trail = ()
    for step in fault.trail:
        if (*known, step) in places:
            known = (*known, step)
    # Pydantic names the branches of a union in the trail too, as `int` or `enum[Quality]`.
    keys = [step for step in fault.trail if isinstance(step, str) and "[" not in step and step not in ("int", "str")]
    if len(known) >= 2 and isinstance(card := data[str(known[0])][int(known[1])], dict) and card.get("name"):
        keys[0] = quoted(card["name"])
    subject = harmless(", ".join(key[:42] for key in keys))
    return _sentence(places.get(known, "The card set"), f"{subject}: {fault.cause}" if subject else fault.cause)


def _sentence(place: str, cause: str) -> str:
    cause = cause.strip()
    return f"{place}: {cause}" + ("" if cause.endswith((".", "?")) else ".")


def _refusal(problems: list[str]) -> CardError:
    problems = list(dict.fromkeys(problems))
    if (more := len(problems) - MOST_PROBLEMS_SHOWN) > 0:
        problems[MOST_PROBLEMS_SHOWN:] = [f"... and {more} more."]
    return CardError("\n".join(problems))
