"""The least that a terminal must be sent to turn one frame into the next.

Textual repaints a changed row from its widget's left edge, and spells out every style in full. Over SSH that is
several times the bytes, and it waits for its next frame besides.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import Look, style
from potion_games.ui.glyphs import in_ascii

_ATTRIBUTES = {"bold": "1", "dim": "2", "italic": "3", "underline": "4", "reverse": "7", "strike": "9"}
_LEAP = 5
"""Fewer unchanged cells than this are cheaper to send again than to move the cursor over."""


class _Pen(NamedTuple):
    attributes: tuple[str, ...] = ()
    fore: str = "39"
    back: str = "49"

    @property
    def on_a_space(self) -> object:
        """As much of it as shows where there is no glyph."""
        return self if {"4", "7", "9"}.intersection(self.attributes) else self.back


def changes(old: Canvas, new: Canvas, look: Look) -> str:
    """Escape sequences and text, for two frames of one size."""
    sent, pen = [], _Pen()
    for y, start, end in _runs(old, new):
        sent.append(f"\x1b[{y + 1};{start + 1}H")
        row = zip(new.characters[y][start:end], new.inks[y][start:end], new.grounds[y][start:end], strict=True)
        for character, ink, ground in row:
            wanted = _pen(look, ink, ground)
            if wanted != pen and (character != " " or wanted.on_a_space != pen.on_a_space):
                sent.append(_switch(pen, wanted))
                pen = wanted
            sent.append(in_ascii(character) if look.ascii else character)
    return "".join([*sent, "\x1b[0m"]) if sent else ""


def _runs(old: Canvas, new: Canvas) -> Iterator[tuple[int, int, int]]:
    for y in range(new.height):
        before, after = ((each.characters[y], each.inks[y], each.grounds[y]) for each in (old, new))
        if before == after:
            continue
        cells = zip(zip(*before, strict=True), zip(*after, strict=True), strict=True)
        changed = [x for x, (was, now) in enumerate(cells) if was != now]
        start = changed[0]
        for x, following in zip(changed, [*changed[1:], new.width + _LEAP], strict=True):
            if following - x > _LEAP:
                yield y, start - (not after[0][start]), x + 1  # a wide character is sent from its first cell
                start = following


@lru_cache(maxsize=8192)
def _pen(look: Look, ink: str, ground: str) -> _Pen:
    drawn = style(look, ink, ground)
    return _Pen(
        tuple(code for name, code in _ATTRIBUTES.items() if getattr(drawn, name)),
        ";".join(drawn.color.get_ansi_codes()) if drawn.color else "39",
        ";".join(drawn.bgcolor.get_ansi_codes(foreground=False)) if drawn.bgcolor else "49",
    )


@lru_cache(maxsize=8192)
def _switch(pen: _Pen, wanted: _Pen) -> str:
    codes = []
    if not set(pen.attributes) <= set(wanted.attributes):
        codes, pen = ["0"], _Pen()
    codes += [code for code in wanted.attributes if code not in pen.attributes]
    codes += [colour for colour, present in ((wanted.fore, pen.fore), (wanted.back, pen.back)) if colour != present]
    return f"\x1b[{';'.join(codes)}m"
