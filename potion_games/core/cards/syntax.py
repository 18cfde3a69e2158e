"""Says why the YAML parser stopped, and what to write. Its own words help nobody, so the lines near by are read."""

import re
from collections.abc import Iterator

import yaml

from potion_games.core.words import harmless, quoted

_KEY = r"[^\W\d][\w -]*"
_FIELD = re.compile(rf" *(?:- +)?(?P<key>{_KEY}): +(?P<value>.*)")
_ENTRY = re.compile(rf"(?P<indent> *)(?P<dash>-(?: +|$))?(?P<key>{_KEY}:(?= |$))?")
_WHOLE_QUOTE = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'""")
_OPEN_QUOTE = re.compile(r"""[:\[{,-] +(?:(")(?:[^"\\]|\\.)*|(')(?:[^']|'')*)$""")
_STRAYS = (
    (re.compile(r" *```"), "this line is a Markdown fence, not part of the cards. Delete it"),
    (re.compile(r"<{7}|={7}|>{7}"), "this line is left from a merge. Keep one version of the cards, and delete it"),
    (re.compile(r"\{\\rtf"), "the file is in Rich Text Format. Save it as plain text"),
    (re.compile(r" *(//|;|/\*)"), "a comment starts with '#'"),
    (re.compile(r" *[–—−•·*+] "), "a list's items start with a plain dash. Write '- ' here"),
    (re.compile(r" *-[^\s-]"), "a space is missing after the dash"),
    (re.compile(r" *- .*[}\]] *,$"), "no comma goes between cards that each have a dash. Delete the last one"),
)
_NO_COLON = (
    (re.compile(rf" *(?:- +)?({_KEY}?) *:(\S.*)"), "a space is missing after the colon. Write {}"),
    (re.compile(rf" *(?:- +)?({_KEY}?) *[=;：] *(.*)"), "a key takes a plain colon. Write {}"),
    (re.compile(r" *(?:- +)?([^\W\d]\w*)((?: [^:]*)?)$"), "a colon is missing. Write {}, or put '#' before a comment"),
)

Problem = tuple[int, str]


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Problem:
    """The line at fault, counted from 1, and the cause."""
    stop = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    start = min(error.context_mark.line if error.context_mark else stop, stop)
    context, problem = error.context or "", error.problem or ""
    if "quoted scalar" in context and ("escape" in problem or "hex" in problem):
        return stop + 1, "a backslash between double quotes must be written twice"
    if "simple key" in context:
        stop = start
    index, cause = next(_causes(lines, start, stop, in_brackets="flow" in context))
    return index + 1, cause


def _causes(lines: list[str], start: int, stop: int, *, in_brackets: bool) -> Iterator[Problem]:
    """The likeliest first. The parser often stops a line after the mistake, so the line above is suspected too."""
    filled = [index for index in range(stop + 1) if lines[index].strip() and not lines[index].lstrip().startswith("#")]
    suspects = filled[:-3:-1] or [stop]
    for index in suspects:
        yield from ((index, cause) for pattern, cause in _STRAYS if pattern.match(lines[index]))
    yield from _open_quote(lines, suspects[0])
    yield from ((suspects[0], cause) for cause in _unquoted_text(lines[suspects[0]]))
    if in_brackets:
        yield start, _bracket(lines[start])
    for index in suspects:
        yield from ((index, cause) for cause in _missing_colon(lines[index]))
    if len(filled) > 1:
        yield from _indentation(lines, filled)
    yield suspects[0], "this line can't be read. Write 'key: value', with quotes round any text that has punctuation"


def _open_quote(lines: list[str], stop: int) -> Iterator[Problem]:
    """A quote that is left open runs on to the next such mark in the file, or to its end."""
    for index in range(stop, -1, -1):
        found = _OPEN_QUOTE.search(lines[index][-1000:])
        if found and (mark := found[1] or found[2]) and lines[index].count(mark) % 2:
            closer = next((at for at in range(index + 1, stop + 1) if mark in lines[at]), None)
            if closer is None or re.match(rf" *(- |{_KEY}:)", lines[closer]):
                yield index, f"a quote is opened and never closed. Put another {mark} after the text"
            return


def _unquoted_text(line: str) -> Iterator[str]:
    if not (field := _FIELD.match(line)):
        return
    key, value = field["key"], field["value"]
    if quote := _WHOLE_QUOTE.match(value):
        if re.fullmatch(r"( +#.*|,)?", value[quote.end() :]):
            return
        inner = value[1:-1] if value[0] == value[-1] and value.count(value[0]) < 5 else value
        yield f"the text goes on after its closing quote. Write {_in_quotes(key, inner)} instead"
    elif re.match(r"[@`%,\]}]|[-?:]( |$)|[*&|>](?![\w+-]+$).|\[[^\[\]]*\] *[^\s#,\]}]", value):
        yield f"text that starts with '{value[0]}' needs quotes round it. Write {_in_quotes(key, value)} instead"
    elif value[0] not in "[{&" and re.search(r":( |$)", value.partition(" #")[0]):
        if re.fullmatch(r"[a-z_]+: +\w+", value):
            yield f"a colon is out of place. Write {key}: {{{harmless(value)}}}, or put quotes round it if it is text"
        elif re.search(r"[\s,][a-z_]+: ", value):
            yield "a colon is out of place. Give each key a line of its own, and put quotes round any text with ': '"
        else:
            yield f"put quotes round any text with ': ' in it. Write {_in_quotes(key, value)} instead"


def _in_quotes(key: str, text: str) -> str:
    text = text if len(text) <= 60 else f"{text[:40]} ... {text[-15:]}"
    mark = "'" if '"' in text or "\\" in text else '"'
    return harmless(f"{key[:30]}: {mark}{text.replace(mark, mark * 2)}{mark}")


def _bracket(line: str) -> str:
    bare = _WHOLE_QUOTE.sub("''", line[:1000])
    for opening, closing in ("{}", "[]"):
        if bare.count(opening) > bare.count(closing):
            return f"a bracket is opened and never closed, or a comma is missing. '{opening}' needs its '{closing}'"
    if found := re.search(r": +[^,{\[]*[^\s,{\[] +(\w+): ", bare):
        return f"a comma is missing before {quoted(found[1])}. If that is part of a text, put quotes round the text"
    return "between brackets, put commas between the values, and quotes round any text that has punctuation"


def _missing_colon(line: str) -> Iterator[str]:
    for pattern, cause in _NO_COLON:
        if not _FIELD.match(line) and (found := pattern.match(line[:200])):
            yield cause.format(quoted(f"{found[1]}: {found[2].strip()}".strip()))


def _indentation(lines: list[str], filled: list[int]) -> Iterator[Problem]:
    """The last of these lines doesn't fit under those above it."""
    *above, (index, this) = [(index, found) for index in filled if (found := _ENTRY.match(lines[index]))]
    line, indent = lines[index], len(this["indent"])
    for opening, closing in ("{}", "[]"):
        if line.count(closing) > line.count(opening):
            yield index, f"a '{closing}' here closes nothing. Delete it, or add its '{opening}'"
    cards = [(at, each) for at, each in above if each["dash"] and len(each["indent"]) <= indent]
    before, last = above[-1]
    if this["key"] and not this["dash"] and cards and cards[-1][0] == before and lines[before].endswith("}"):
        start = quoted(f"- {line.strip()}")
        yield index, f"a dash is missing. Start a new card with {start}, or move this inside the braces above"
    if this["dash"]:
        dashes = [(at, each) for at, each in above if each["dash"]]
        heading = max((at for at, each in above if each["key"] and not each[0].startswith((" ", "-"))), default=-1)
        first = next(((at, each) for at, each in above if at > heading), None)
        if first and not first[1]["dash"]:
            yield first[0], f"a dash is missing. Start the card with {quoted('- ' + lines[first[0]].strip())}"
        if last["key"] and indent >= last.start("key") and _FIELD.match(lines[before]):
            cause = f"this starts a list, but {quoted(last['key'][:-1])} above already has a value"
            yield index, f"{cause}. Put the list's own key on a line before it, or line the dash up with the cards"
        if dashes:
            at, near = min(reversed(dashes), key=lambda dash: abs(len(dash[1]["indent"]) - indent))
            if (spaces := len(near["indent"])) != indent:
                yield index, f"this dash doesn't line up with the one on line {at + 1}. Indent it {_by(spaces)}"
    elif this["key"]:
        if this["key"].lower() in ("name:", "id:") and cards and indent == len(cards[-1][1]["indent"]):
            yield index, f"a dash is missing. Start the card with {quoted('- ' + line.strip())}"
        if last["key"] and (spaces := last.start("key")) != indent:
            yield index, f"this key doesn't line up with the one on line {before + 1}. Indent both {_by(spaces)}"
    yield index, "this line doesn't fit under those above. Line up a card's keys, and start each card with '- '"


def _by(spaces: int) -> str:
    return f"by {spaces} space{'s' * (spaces != 1)}"
