"""Gathers the sections of all the files of a set into plain data, and notes where each value came from."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from potion_games.core.cards.documents import Documents
from potion_games.core.cards.model import CardSet, Trail, every_key
from potion_games.core.cards.reader import Node, Reading
from potion_games.core.words import harmless, keyword, quoted, sentence, suggestion

FORMAT = 1
TEMPLATES = "templates"
"""A section that is never read as cards: a place for anchors."""
EXTENDS, BUILT_IN, REMOVE = "extends", "built-in", "remove"
EXTENDS_LINE = f"'{EXTENDS}: {BUILT_IN}'"
MOST_PROBLEMS = 100
"""How many are shown. Wording one takes time, so the search for them stops there too."""

Problem = tuple[int, str]


class Sections:
    def __init__(self, documents: Documents, cards_type: type[CardSet]) -> None:
        self.problems: list[str] = []
        self.warnings: list[str] = []
        self.whole = True
        """False if some cards may have been left unread."""
        self.extends = False
        self.removals: list[tuple[str, str]] = []
        """Each name under `remove`, with its place."""
        self.places: dict[Trail, str] = {(): harmless(str(documents.path))}
        self._type = cards_type
        self._parts: dict[str, list[tuple[str, int, list[Node]]]] = {}
        self._templates: list[tuple[str, Node]] = []
        for name, reading in documents.readings.items():
            self.whole &= reading.whole
            found = islice(self._add_file(name, reading), max(1, MOST_PROBLEMS + 1 - len(self.problems)))
            self.problems += [sentence(f"{name}, line {line}: {cause}") for line, cause in sorted(found)]
            self.warnings += islice(self._run_ons(name, reading), MOST_PROBLEMS)
        if self.removals and not self.extends:
            cause = f"'{REMOVE}' takes cards out of the built-in set, so it needs the line {EXTENDS_LINE}"
            self.problems.append(f"{self.removals[0][1]}: {cause}.")
        self.whole &= len(self.problems) <= MOST_PROBLEMS
        self.data = self._as_data()
        self.warnings += islice(self._unused_templates(), MOST_PROBLEMS)

    def _add_file(self, name: str, reading: Reading) -> Iterator[Problem]:
        yield from reading.problems
        if not reading.problems and not reading.documents:
            self.whole = False
            yield 1, f"the file is empty. A card file starts with 'format: {FORMAT}'"
        for document in reading.documents:
            yield from self._add_document(name, document)

    def _add_document(self, name: str, document: Node) -> Iterator[Problem]:
        if not isinstance(document.value, dict):
            self.whole = False
            example = next(iter(self._type.model_fields))
            yield document.line, f"a card file holds 'format: {FORMAT}' and sections such as '{example}:'"
            return
        version = document.value.get("format")
        if version is None:
            yield document.line, f"the line 'format: {FORMAT}' is missing"
        elif version.value not in (str(FORMAT), f"{FORMAT}.0"):
            self.whole = False
            yield version.line, f"this version of Potion Games reads 'format: {FORMAT}', not {_shown(version)}"
            return
        for section, node in document.value.items():
            if section == TEMPLATES:
                self._templates.append((name, node))
            elif section == REMOVE:
                yield from self._add_removals(name, node)
            elif section != "format" and (cause := self._add_section(name, section, node)):
                self.whole = False
                yield node.line, cause

    def _add_section(self, name: str, section: str, node: Node) -> str:
        """What is wrong with it, if anything."""
        if section == EXTENDS:
            self.extends = True
            right = isinstance(node.value, str) and keyword(node.value) in ("built_in", "builtin")
            return "" if right else f"only the built-in set can be extended, not {_shown(node)}. Write {EXTENDS_LINE}"
        if section not in self._type.model_fields:
            if section in every_key(self._type):
                return f"{quoted(section)} belongs to a card. Indent it under one, or put '- ' before it to start one"
            known = [*self._type.model_fields, "format", EXTENDS, REMOVE, TEMPLATES]
            return f"there is no section {quoted(section)}. {suggestion(section, known)}"
        if node.value and not isinstance(node.value, list):
            return f"the section {section} needs a list of cards, each after a dash"
        self._parts.setdefault(section, []).append(
            (name, node.line, node.value if isinstance(node.value, list) else [])
        )
        return ""

    def _add_removals(self, name: str, node: Node) -> Iterator[Problem]:
        for each in node.value if isinstance(node.value, list) else [node] if node.value else []:
            if isinstance(each.value, str):
                self.removals.append((each.value, f"{name}, line {each.line}"))
            else:
                yield each.line, f"'{REMOVE}' takes the cards' names and nothing else. Write '{REMOVE}: [One, Another]'"

    def _run_ons(self, name: str, reading: Reading) -> Iterator[str]:
        """A line with no colon, indented too far, is read as more of the value above it."""
        for key, node, rest in reading.run_ons:
            words = re.fullmatch(r"(?:- )?(\w+)[ :=]+\S+", rest)
            if key != "flavour" or (words and words[1] in every_key(self._type)):
                yield (
                    f"{name}, line {node.line}: {quoted(key)} runs on to the next line, and reads"
                    f" {quoted(node.value, 80)}. If that line is a key, give it a colon and line it up with the others."
                )

    def _unused_templates(self) -> Iterator[str]:
        used = set(self.places.values()) if self._templates else ()
        for name, section in self._templates:
            held = section.value.values() if isinstance(section.value, dict) else section.value
            for card in (each.value for each in held if isinstance(each, Node) and isinstance(each.value, dict)):
                if "name" in card and not any(f"{name}, line {each.line}" in used for each in card.values()):
                    cause = f"{_shown(card['name'])} is under '{TEMPLATES}', which is never read as cards"
                    yield f"{name}, line {card['name'].line}: {cause}. Move it to a section to play with it."

    def _as_data(self) -> dict[str, list[Any]]:
        data: dict[str, list[Any]] = {}
        for section, parts in self._parts.items():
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


def _shown(node: Node) -> str:
    return quoted(node.value) if isinstance(node.value, str) else "this"
