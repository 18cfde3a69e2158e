"""Text with inks. It is never parsed, so no name or card can be mistaken for markup."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from rich.cells import cell_len, chop_cells, set_cell_size

from potion_games.core.words import harmless

Span = tuple[str, str]
"""Some text and its ink."""
Line = str | Sequence[str | Span]
"""`"plain"`, or `["Ann has ", ("3 red", "bold red")]`. Bare strings take the ink of the call that draws them."""
Align = Literal["left", "centre", "right"]

_WORDS = re.compile(r"[^ ]+| +")


def spans(line: Line, ink: str = "") -> list[Span]:
    if isinstance(line, str):
        return [(line, ink)]
    return [(part, ink) if isinstance(part, str) else part for part in line]


def plain(line: Line) -> str:
    return "".join(text for text, _ in spans(line))


def width_of(line: Line) -> int:
    if isinstance(line, str):
        return len(cells(line))
    width = 0
    for part in line:
        width += len(cells(part if isinstance(part, str) else part[0]))
    return width


@lru_cache(maxsize=8192)
def cells(text: str) -> tuple[str, ...]:
    """What each cell of the text holds. A wide character is followed by an empty string."""
    if text.isascii() and text.isprintable():
        return tuple(text)
    found: list[str] = []
    for character in harmless(text):
        width = cell_len(character)
        if width:
            found += [character, ""][:width]
        elif found and character not in "\u200d\ufe0f":  # those two change the width of emoji, terminal by terminal
            found[-1 if found[-1] else -2] += character
    return tuple(found)


def wrap(line: Line, width: int, ink: str = "") -> list[list[Span]]:
    """The line broken at spaces into rows of at most `width` cells."""
    return [list(row) for row in _wrap(tuple(spans(line, ink)), max(2, width))]


@lru_cache(maxsize=2048)
def _wrap(line: tuple[Span, ...], width: int) -> tuple[tuple[Span, ...], ...]:
    rows: list[list[Span]] = [[]]
    used = 0
    for word in _words(line, width):
        size = width_of(word)
        if used + size > width:
            if not plain(word).strip():
                used = width
                continue
            if rows[-1] and not rows[-1][-1][0].strip():
                rows[-1].pop()
            rows.append([])
            used = 0
        rows[-1] += word
        used += size
    return tuple(_merged(row) for row in rows)


def _words(line: tuple[Span, ...], width: int) -> list[list[Span]]:
    """Words and the gaps between them. A word may change ink, as a name does before its comma."""
    words: list[list[Span]] = []
    for text, ink in line:
        for token in [text] if "chip" in ink else _WORDS.findall(text):
            for piece in chop_cells(token, width) if width_of(token) > width else [token]:
                joins = words and piece.strip() and words[-1][-1][0].strip()
                if joins and width_of(words[-1]) + width_of(piece) <= width:
                    words[-1].append((piece, ink))
                else:
                    words.append([(piece, ink)])
    return words


def _merged(row: list[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for text, ink in row:
        if merged and merged[-1][1] == ink:
            text = merged.pop()[0] + text
        merged.append((text, ink))
    return tuple(merged)


def joined(parts: Sequence[Line], between: str = "  ", ink: str = "") -> list[Span]:
    """Several lines as one."""
    return [span for index, part in enumerate(parts) for span in [(between, ink)][:index] + spans(part, ink)]


def fitted(line: Line, width: int, align: Align = "left") -> list[Span]:
    """The line at exactly this width: padded, or cut with an ellipsis."""
    if (spare := width - width_of(line)) >= 0:
        before = {"left": 0, "centre": spare // 2, "right": spare}[align]
        return [(" " * before, ""), *spans(line), (" " * (spare - before), "")]
    kept: list[Span] = []
    for text, ink in spans(line):
        room = width - 1 - width_of(kept)
        if width_of(text) > room:
            return [*kept, (set_cell_size("".join(cells(text)), room) + "…", ink)] if width > 0 else []
        kept.append((text, ink))
    return kept
