"""Reads a card file as people really type it, into text, lists and mappings that remember their lines.

It builds on the parser's events rather than PyYAML's loader, which would let a duplicate key win, read `No` as
false, and expand aliases without limit.
"""

import re
import unicodedata

import yaml
from msgspec import Struct

from potion_games.core.words import keyword, quoted, spelt_our_way

MOST_DEPTH = 24
MOST_VALUES = 300_000

_CHARACTERS_A_VALUE = 50
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = "control characters aren't allowed, and this line hides one. Type it again"
_TOO_DEEP = f"this is nested deeper than the limit of {MOST_DEPTH}"
_UNREADABLE = (
    (re.compile(r"^ *\t\s*[^\s#]"), "this line is indented with a tab. Use spaces"),
    (re.compile(r"^ *[\u2000-\u200b\u3000]"), "this line is indented with a special space. Use plain ones"),
    (re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]"), _CONTROL),
)
_CUT_SHORT = re.compile(r"\s+#[^\s#]")


class Node(Struct):
    line: int
    value: "str | list[Node] | dict[str, Node]"
    size: int = 1
    """How many values it holds once its aliases are expanded. Long text counts as several."""
    depth: int = 1


class Reading(Struct):
    documents: list[Node] = []
    problems: list[tuple[int, str]] = []
    """The line and the cause of each."""
    whole: bool = True
    """False if a problem stopped the reading."""
    run_ons: list[tuple[str, Node, str]] = []
    """Each value without quotes that goes on to another line: its key, itself and its last line."""


class OverLimit(Exception):
    def __init__(self, line: int, cause: str) -> None:
        self.line, self.cause = line, cause


class _Unreadable(Exception):
    def __init__(self, line: int, cause: str) -> None:
        self.problem = (line, cause)


def read_yaml(text: str) -> Reading:
    """Raises `OverLimit`. Any other problem is noted in the reading."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    text = text.replace("\ufeff", "").replace("\xa0", " ")  # from joining files, and pasting from the web
    reading, lines = Reading(), unicodedata.normalize("NFC", text).split("\n")
    try:
        reading.problems = [
            (number, cause)
            for number, line in enumerate(lines, 1)
            if not line.isprintable()
            for pattern, cause in _UNREADABLE
            if pattern.search(line)
        ]
        if reading.problems:
            reading.whole = False
        else:
            _Composer([line.rstrip().replace("\t", " ") for line in lines], reading).compose()
    except _Unreadable as stop:
        # What the parser made of the words just before a mistake would only be reported as a second one.
        reading.documents = [each for each in reading.documents if isinstance(each.value, dict)]
        reading.run_ons.clear()
        reading.problems.append(stop.problem)
        reading.whole = False
    return reading


def _key(typed: str) -> str:
    return spelt_our_way(keyword(typed))


class _Composer:
    def __init__(self, lines: list[str], reading: Reading) -> None:
        self._lines = lines
        self._reading = reading
        self._events = yaml.parse("\n".join(lines) + "\n", Loader=_PARSER)
        self._anchors: dict[str, Node] = {}
        self._last_line = ""
        """Of the latest value, if it has no quotes and began on an earlier line."""
        self._unused: dict[str, int] = {}
        """The lines of anchors on plain text that nothing refers to: probably text that starts with '&'."""

    def compose(self) -> None:
        try:
            for event in self._events:
                if isinstance(event, yaml.NodeEvent) and (document := self._node(event, 1)).value != "":
                    self._reading.documents.append(document)
            cause = "text that starts with '&' needs quotes round it"
            self._reading.problems += [(line, cause) for line in self._unused.values()]
        except yaml.MarkedYAMLError as error:
            from potion_games.core.cards.syntax import explain  # only a mistake pays for the import

            if "nesting" in (error.problem or ""):
                raise OverLimit(error.problem_mark.line + 1 if error.problem_mark else 1, _TOO_DEEP) from None
            raise _Unreadable(*explain(error, self._lines)) from None
        except (yaml.YAMLError, UnicodeError):
            raise _Unreadable(1, "this isn't plain text. Save it as UTF-8") from None

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                cause = f"no anchor {quoted(event.anchor)} comes before this alias"
                raise _Unreadable(line, f"{cause}. If it is text that starts with '*', put quotes round it")
            node = self._anchors[event.anchor or ""]
            self._unused.pop(event.anchor or "", None)
        elif depth > MOST_DEPTH:
            node = Node(line, "", depth=depth)
        else:
            if getattr(event, "tag", None):
                self._reading.problems.append((line, "text that starts with '!' needs quotes round it"))
            node = self._scalar(event, line) if isinstance(event, yaml.ScalarEvent) else self._nest(event, line, depth)
            if event.anchor:
                self._anchors[event.anchor] = node
                if isinstance(event, yaml.ScalarEvent) and not event.style and not event.value.isdigit():
                    self._unused[event.anchor] = line
        if node.depth > MOST_DEPTH:
            raise OverLimit(line, _TOO_DEEP)
        return node

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> Node:
        end = event.end_mark
        if not event.style and end and _CUT_SHORT.match("".join(self._lines[end.line : end.line + 1]), end.column):
            cause = "'#' would cut this text short. Put quotes round the text, or a space after '#' for a comment"
            self._reading.problems.append((end.line + 1, cause))
        if not event.style and end and event.value and end.line >= line:
            self._last_line = self._lines[end.line].strip()
        return Node(line, event.value.strip(), 1 + len(event.value) // _CHARACTERS_A_VALUE)

    def _nest(self, opening: yaml.NodeEvent, line: int, depth: int) -> Node:
        children: list[Node] = []
        size, is_mapping = 1, isinstance(opening, yaml.MappingStartEvent)
        while isinstance(event := next(self._events), yaml.NodeEvent):
            children.append(self._node(event, depth + 1))
            if self._last_line and is_mapping and len(children) % 2 == 0 and not getattr(opening, "flow_style", False):
                self._reading.run_ons.append((_key(str(children[-2].value)), children[-1], self._last_line))
            self._last_line = ""
            size += children[-1].size
            if size > MOST_VALUES:
                raise OverLimit(line, f"this holds more than the limit of {MOST_VALUES:,} values, aliases included")
        value = self._mapping(children) if is_mapping else children
        return Node(line, value, size, 1 + max((child.depth for child in children), default=0))

    def _mapping(self, children: list[Node]) -> dict[str, Node]:
        own: dict[str, Node] = {}
        for key, node in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                self._reading.problems.append((key.line, "a key must be a plain word, with no brackets round it"))
            elif (name := _key(key.value)) in own:
                cause = f"the key {quoted(name)} is given twice, first on line {own[name].line}"
                if name == next(iter(own)) and name in ("name", "id") and key.line > own[name].line:
                    start = quoted(f"- {name}: {node.value if isinstance(node.value, str) else '...'}")
                    self._reading.problems.append((key.line, f"{cause}. A new card needs a dash: {start}"))
                    self._reading.whole = False
                    break  # the rest would be repeats too
                advice = "Join the two lists" if isinstance(node.value, list) else "Keep one"
                self._reading.problems.append((key.line, f"{cause}. {advice}"))
            else:
                own[name] = Node(key.line, node.value, node.size, node.depth)
        if (merge := own.pop("<<", None)) is None:
            return own
        merged: dict[str, Node] = {}
        for source in reversed(merge.value if isinstance(merge.value, list) else [merge]):
            if isinstance(source.value, dict):
                merged |= source.value
            else:
                self._reading.problems.append((merge.line, "'<<' needs the alias of a card, such as *jug"))
        return merged | own
