"""Keeps a terminal's escape sequences whole, so that no part of one is ever taken for a key."""

import re
from collections.abc import Callable, Container

_WHOLE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_BEGUN = re.compile(r"\x1b\[[0-?]{,64}[ -/]?\Z")
_REPORT = re.compile(r"\x1b\[(<\d+;-?\d+;-?\d+[Mm]|[IOM[]|20[01]~|\?\d+;\d\$y|48;[\d;:]+t)")
"""The mouse, focus, pasting, modes and sizes; and the two that go on past their final byte."""
ESCAPE_DELAY = 0.1
"""After this long, Textual takes a lone ESC for the key."""
PATIENCE = 3.0
"""After this long, the rest of a sequence isn't coming."""


class Sequences:
    """Textual gives up on a sequence that a slow link cuts in two, or that it doesn't know, and types it out."""

    def __init__(self, keys: Container[str], now: Callable[[], float]) -> None:
        self._keys = keys
        self._now = now
        self._held = ""
        self._ended_in_escape = False
        self._headless = False
        """The ESC of the sequence that is held has already gone by."""
        self._last_input = 0.0

    def whole(self, text: str) -> str:
        waited, self._last_input = self._now() - self._last_input, self._now()
        if waited > PATIENCE:
            self._held, self._headless = "", False
        elif self._ended_in_escape and text.startswith("[") and (text[1:] or waited < ESCAPE_DELAY):
            self._held, self._headless = "\x1b", True
        text, self._held = self._held + text, ""
        if begun := _BEGUN.search(text):
            text, self._held = text[: begun.start()], begun[0]
        if self._headless and text:
            self._headless = False
            if first := _WHOLE.match(text):
                prompt = waited < ESCAPE_DELAY and self._ended_in_escape and self._known(first)
                return self._cleaned(text[first.end() :], first[0][1:] if prompt else "")
        return self._cleaned(text)

    def _cleaned(self, text: str, before: str = "") -> str:
        self._ended_in_escape = text.endswith("\x1b")
        return before + _WHOLE.sub(self._known, text)

    def _known(self, sequence: re.Match[str]) -> str:
        return sequence[0] if sequence[0] in self._keys or _REPORT.fullmatch(sequence[0]) else ""
