"""A guest's terminal: its colours, its size, what it sends, and how to put it back as it was."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from potion_games.core.terminals import TITLE_OFF, TITLE_ON, has_true_colour
from potion_games.ssh.limits import Limits

_SIXTEEN_COLOURS = re.compile(r"(ansi|cons25|dumb|linux|vt\d+)(-.*)?|.*-(16|8)?color")

_MOUSE_REPORT = re.compile(rb"\x1b\[<[0-9;]{,20}[Mm]")
_SPECIAL_KEY = re.compile(rb"\x1b[\[O][0-9;:]{,20}[@-~]")
_MOUSE_REPORTS_A_PRESS = 4
_LONGEST_SEQUENCE = 64
_SIZE_REPORT = re.compile(rb"\x1b\[48(?:;[^\x1b;]{,32}?){4,16}?t")

_ENTER, _LEAVE = b"\x1b[?1049h", b"\x1b[?1049l"
_TITLE_ON, _TITLE_OFF = TITLE_ON.encode(), TITLE_OFF.encode()
_MODES_OFF = b"".join(b"\x1b[?%dl" % mode for mode in (2026, 1000, 1002, 1003, 1004, 1006, 1015, 1016, 2004, 2048))
_PLAIN = _MODES_OFF + b"\x1b[?7h\x1b[?25h\x1b[0m"
_POP_KEYBOARD = b"\x1b[<u"


class Size(NamedTuple):
    columns: int
    rows: int

    def within(self, limits: Limits) -> "Size":
        """A client that doesn't know its size sends 0."""
        return Size(min(self.columns or 80, limits.max_columns), min(self.rows or 24, limits.max_rows))

    def exceeds(self, limits: Limits) -> bool:
        return self.columns > limits.max_columns or self.rows > limits.max_rows


def colour_variables(term: str, sent: Mapping[bytes, bytes]) -> dict[str, str]:
    """What the app is told of the terminal. A guest's words only choose among ours, and are never passed on."""
    term = term.lower()
    if sent.get(b"COLORTERM") in (b"truecolor", b"24bit") or has_true_colour(term):
        variables = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    else:
        variables = {"TERM": "xterm" if _SIXTEEN_COLOURS.fullmatch(term) else "xterm-256color"}
    return variables | ({"NO_COLOR": "1"} if sent.get(b"NO_COLOR") else {})


def presses(data: bytes) -> float:
    """Roughly how many keys this input is. A moving mouse reports far faster than anyone types, so it counts less."""
    keys, reports = _MOUSE_REPORT.subn(b"", data)
    return len(_SPECIAL_KEY.sub(b".", keys)) + reports / _MOUSE_REPORTS_A_PRESS


class InputFilter:
    """Takes size reports out of a guest's input. Textual would believe them, whatever the limit on size."""

    def __init__(self) -> None:
        self._tail = b""

    def filter(self, data: bytes) -> bytes:
        seen, passed = self._tail + data, len(self._tail)
        while report := _SIZE_REPORT.search(seen):
            seen = seen[: max(report.start(), passed)] + seen[max(report.end(), passed + 1) :]
        self._tail = seen[-_LONGEST_SEQUENCE:]
        return seen[passed:]


class ScreenTracker:
    """Follows what a guest has been sent, so as to tidy up after an app that couldn't."""

    def __init__(self) -> None:
        self._alternate = self._titled = False
        self._tail = b""

    def follow(self, data: bytes) -> None:
        seen = self._tail + data
        entered, left = seen.rfind(_ENTER), seen.rfind(_LEAVE)
        if entered != left:
            self._alternate = entered > left
        if (titled := seen.rfind(_TITLE_ON)) != (untitled := seen.rfind(_TITLE_OFF)):
            self._titled = titled > untitled
        self._tail = seen[-len(_TITLE_ON) :]

    def reset(self) -> bytes:
        """Leaving the alternate screen a second time would move the cursor, so that is done only if need be."""
        return _TITLE_OFF * self._titled + (_POP_KEYBOARD + _LEAVE) * self._alternate + _PLAIN
