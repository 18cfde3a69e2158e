"""Reads a card file as people really save it, into text, lists and mappings that remember their lines.

It builds on the parser's events rather than PyYAML's loader, which would let a duplicate key win, read `No` as
false, and expand aliases without limit.
"""

import codecs
import re
import unicodedata
from dataclasses import dataclass, field

import yaml

from potion_games.core.words import harmless, keyword, quoted

MOST_BYTES = 2_000_000
MOST_DEPTH = 24
MOST_VALUES = 300_000

_CHARACTERS_A_VALUE = 50
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_UNREADABLE = (
    (re.compile(r"^ *\t\s*[^\s#]"), "this line is indented with a tab. Use spaces"),
    (re.compile(r"^ *[\u2000-\u200b\u3000]"), "this line is indented with a special space. Use plain ones"),
    (re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]"), "control characters aren't allowed"),
)
_CUT_SHORT = re.compile(r"\s+#[^\s#]")


@dataclass(slots=True)
class Node:
    line: int
    value: "str | list[Node] | dict[str, Node]"
    size: int = 1
    """How many values it holds once its aliases are expanded. Long text counts as several."""
    depth: int = 1


@dataclass(slots=True)
class Reading:
    documents: list[Node] = field(default_factory=list)
    problems: list[tuple[int, str]] = field(default_factory=list)
    """The line and the cause of each."""
    whole: bool = True
    """False if a problem stopped the reading."""


class _Unreadable(Exception):
    def __init__(self, line: int, cause: str) -> None:
        self.problem = (line, cause)


def read_yaml(content: bytes) -> Reading:
    reading = Reading()
    try:
        lines = _decode(content).split("\n")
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
        reading.problems.append(stop.problem)
        reading.whole = False
    return reading


def _decode(content: bytes) -> str:
    if len(content) > MOST_BYTES:
        raise _Unreadable(1, f"the file is over the limit of {MOST_BYTES:,} bytes")
    encodings = [encoding for mark, encoding in _MARKS if content.startswith(mark)][:1]
    if not encodings and b"\0" in content[:2]:
        encodings = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError as error:
            line = content.count(b"\n", 0, error.start) + 1
            if re.search(rb"(\xc3|\xe2\x80)[\x80-\xbf]", content) and encoding == "utf-8":
                raise _Unreadable(line, "the file mixes UTF-8 with another encoding. Save it as UTF-8") from None
        else:
            text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
            text = text.replace("\ufeff", "").replace("\xa0", " ")  # from joining files, and pasting from the web
            return unicodedata.normalize("NFC", text)
    raise _Unreadable(line, "this isn't text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8")


class _Composer:
    def __init__(self, lines: list[str], reading: Reading) -> None:
        self._lines = lines
        self._reading = reading
        self._events = yaml.parse("\n".join(lines) + "\n", Loader=_PARSER)
        self._anchors: dict[str, Node] = {}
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
            raise _Unreadable(*self._explain(error)) from None
        except (yaml.YAMLError, UnicodeError) as error:
            raise _Unreadable(1, f"this isn't YAML: {harmless(str(error).splitlines()[0])}") from None

    def _explain(self, error: yaml.MarkedYAMLError) -> tuple[int, str]:
        problem, mark = error.problem or "", error.problem_mark
        if "nesting" in problem:
            cause = f"this is nested deeper than the limit of {MOST_DEPTH}"
        elif mark and "".join(self._lines[mark.line : mark.line + 1]).startswith("```"):
            cause = "this line is a Markdown fence, not part of the cards. Delete it"
        elif "mapping values" in problem:
            cause = "a colon is out of place. Check the indentation, and put quotes round any text with ': ' in it"
        elif "quoted scalar" in (error.context or "") and "escape" not in problem:
            cause, mark = "a quote is opened and never closed", error.context_mark
        elif "expected ':'" in problem:
            cause, mark = "a colon and a space are missing after the key", error.context_mark
        elif "flow" in (error.context or ""):
            cause, mark = "a bracket is opened and never closed, or a comma is missing", error.context_mark
        else:
            cause = f"{harmless(problem)}. Check the indentation and the quotes"
        return min(mark.line + 1 if mark else 1, len(self._lines)), cause

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _Unreadable(line, f"no anchor {quoted(event.anchor)} comes before this alias")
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
            raise _Unreadable(line, f"this is nested deeper than the limit of {MOST_DEPTH}")
        return node

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> Node:
        end = event.end_mark
        if not event.style and end and _CUT_SHORT.match("".join(self._lines[end.line : end.line + 1]), end.column):
            cause = "'#' would cut this text short. Put quotes round the text, or a space after '#' for a comment"
            self._reading.problems.append((end.line + 1, cause))
        return Node(line, event.value.strip(), 1 + len(event.value) // _CHARACTERS_A_VALUE)

    def _nest(self, opening: yaml.NodeEvent, line: int, depth: int) -> Node:
        children: list[Node] = []
        size = 1
        while isinstance(event := next(self._events), yaml.NodeEvent):
            children.append(self._node(event, depth + 1))
            size += children[-1].size
            if size > MOST_VALUES:
                raise _Unreadable(line, f"this holds more than the limit of {MOST_VALUES:,} values, aliases included")
        value = self._mapping(children) if isinstance(opening, yaml.MappingStartEvent) else children
        return Node(line, value, size, 1 + max((child.depth for child in children), default=0))

    def _mapping(self, children: list[Node]) -> dict[str, Node]:
        own: dict[str, Node] = {}
        for key, node in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                self._reading.problems.append((key.line, "a key must be a plain word"))
            elif (name := keyword(key.value)) in own:
                cause = f"the key {quoted(name)} is given twice, first on line {own[name].line}"
                self._reading.problems.append((key.line, cause))
            else:
                own[name] = Node(key.line, node.value, node.size, node.depth)
        if (merge := own.pop("<<", None)) is not None:
            for source in merge.value if isinstance(merge.value, list) else [merge]:
                if isinstance(source.value, dict):
                    own = source.value | own
                else:
                    self._reading.problems.append((merge.line, "'<<' needs the alias of a card, such as *jug"))
        return own
