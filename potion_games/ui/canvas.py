"""One frame: a grid of cells, and the spots on it that the cursor can visit. Every frame starts blank."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from potion_games.ui.geometry import Rect
from potion_games.ui.glyphs import FRAMES
from potion_games.ui.text import Align, Line, cells, spans, width_of, wrap

SpotKey = tuple[Any, ...]
"""Names a thing on the table from frame to frame: `("marble", 2, 5)`. Its first item is a word."""
Mark = Literal["auto", "frame", "sides", "pointers", "heading", "row", "none"]
"""How the cursor shows: a heavier frame, pointers in the first and last column, or the whole of it lit up.
"sides" also raises the ground between its pointers, and "pointers" leaves it, for it may hold paint.
"heading" lights only the first row, behind one pointer."""

ROOMY = (116, 34)
"""From this size up, cards grow and gain art."""


@dataclass(frozen=True, slots=True)
class Spot:
    key: SpotKey
    rect: Rect
    area: str
    mark: Mark = "auto"
    visible: bool = True
    """False for something scrolled out of sight. Its rectangle is where it would be."""
    reach: Rect | None = None
    """Where the mouse and the arrows find it, if that is more than the cursor marks: a picture as well as its words."""

    @property
    def extent(self) -> Rect:
        return self.reach or self.rect


class Canvas:
    """Whatever is drawn past the edge is cut off."""

    def __init__(self, width: int, height: int, *, painted: bool = False, in_ascii: bool = False) -> None:
        self.width, self.height = width, height
        self.painted = painted
        """Whether the terminal can show pictures. If not, everything is drawn in plain glyphs."""
        self.in_ascii = in_ascii
        """Whether its glyphs will be shown by their stand-ins."""
        self.characters = [[" "] * width for _ in range(height)]
        self.inks = [[""] * width for _ in range(height)]
        self.grounds = [["paper"] * width for _ in range(height)]
        self.spots: dict[SpotKey, Spot] = {}
        self.buttons: list[tuple[Rect, Callable[[], object]]] = []
        """What can be clicked but isn't visited by the cursor."""

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def roomy(self) -> bool:
        return self.width >= ROOMY[0] and self.height >= ROOMY[1]

    def __str__(self) -> str:
        return "\n".join("".join(row).rstrip() for row in self.characters)

    def put(self, x: int, y: int, line: Line, ink: str = "", width: int | None = None) -> int:
        """Draw one line, ending it with an ellipsis if it is over `width` cells. Returns the column after it."""
        if width is not None and width_of(line) > width:
            end = x + width - 1
            for text, own in spans(line, ink):
                x = self._cells(x, y, _cut(cells(text), 0, end - x), own)
                if x >= end:
                    return self._cells(x, y, ("…",), own) if width > 0 else x
        for part in (line,) if isinstance(line, str) else line:
            text, own = (part, ink) if isinstance(part, str) else part
            x = self._cells(x, y, cells(text), own)
        return x

    def line(self, rect: Rect, line: Line, ink: str = "", align: Align = "left") -> int:
        """Draw one line in the top row of a rectangle, cut to fit."""
        spare = 0 if align == "left" else max(0, rect.width - width_of(line))
        return self.put(rect.x + (spare // 2 if align == "centre" else spare), rect.y, line, ink, rect.width)

    def paragraphs(self, rect: Rect, lines: Iterable[Line], ink: str = "", align: Align = "left") -> int:
        """Draw lines, wrapped, for as many rows as there are. Returns how many rows were used."""
        rows = [row for line in lines for row in wrap(line, rect.width, ink)]
        if len(rows) > rect.height > 0:
            rows[rect.height - 1].append((" …", ink))
        for index, row in enumerate(rows[: rect.height]):
            self.line(rect.row(index), row, ink, align)
        return min(len(rows), rect.height)

    def art(self, x: int, y: int, rows: Sequence[str], ink: str = "") -> None:
        """Draw a picture, leaving what is behind its outer spaces."""
        for index, row in enumerate(rows):
            self.put(x + len(row) - len(row.lstrip()), y + index, row.strip(), ink)

    def fill(self, rect: Rect, ground: str = "paper", character: str = " ", ink: str = "") -> None:
        for y in range(rect.y, rect.bottom):
            self._cells(rect.x, y, (character,) * rect.width, f"{ink} on {ground}")

    def box(self, rect: Rect, title: Line = "", ink: str = "line", note: Line = "", frame: str = "round") -> Rect:
        """Draw a frame with a title at its left and a note at its right. Returns the inside."""
        if rect.width < 2 or rect.height < 2:
            return rect.inset()
        first, second, third, fourth, top, side = tuple(FRAMES[frame])
        across = (top,) * (rect.width - 2)
        self._cells(rect.x, rect.y, (first, *across, second), ink)
        self._cells(rect.x, rect.bottom - 1, (third, *across, fourth), ink)
        for y in range(rect.y + 1, rect.bottom - 1):
            self._cells(rect.x, y, (side,), ink)
            self._cells(rect.right - 1, y, (side,), ink)
        end = rect.x + 1
        if title:
            pad = " " if width_of(title) + 4 <= rect.width else ""
            end = self.put(end, rect.y, [pad, *spans(title, "bold"), pad], "", rect.width - 2)
        if note and (start := rect.right - 3 - width_of(note)) >= end:
            self.put(start, rect.y, [" ", *spans(note, "dim"), " "])
        return rect.inset()

    def tint(self, rect: Rect, ink: str) -> None:
        """Recolour what is already drawn: "faint" dims it, and "on raised" changes only its ground."""
        lettering, ground = _split(ink)
        start, end = max(0, rect.x), min(self.width, rect.right)
        for y in range(max(0, rect.y), min(self.height, rect.bottom)):
            if lettering:
                self.inks[y][start:end] = [lettering] * (end - start)
            if ground:
                self.grounds[y][start:end] = [ground] * (end - start)

    def spot(self, key: SpotKey, rect: Rect, area: str = "", mark: Mark = "auto", reach: Rect | None = None) -> None:
        """Let the cursor visit this. Tab goes through the areas in the order that they are first named."""
        self.spots[key] = Spot(key, rect, area or key[0], mark, reach=reach)

    def button(self, rect: Rect, press: Callable[[], object]) -> None:
        self.buttons.append((rect, press))

    def button_at(self, x: int, y: int) -> Callable[[], object] | None:
        return next((press for rect, press in reversed(self.buttons) if rect.holds(x, y)), None)

    def spot_at(self, x: int, y: int) -> Spot | None:
        spots = [spot for spot in self.spots.values() if spot.visible and spot.extent.holds(x, y)]
        return min(spots, key=lambda spot: spot.rect.width * spot.rect.height, default=None)

    def looks_like(self, other: "Canvas") -> bool:
        return (self.characters, self.inks, self.grounds) == (other.characters, other.inks, other.grounds)

    def at(self, x: int, y: int) -> str:
        return self.characters[y][x] if 0 <= x < self.width and 0 <= y < self.height else ""

    def replace(self, x: int, y: int, characters: Sequence[str], inks: Sequence[str], grounds: Sequence[str]) -> None:
        """Cells that lie wholly on the canvas, each with its own colours."""
        row, end = self.characters[y], x + len(characters)
        if not row[x]:
            row[x - 1] = " "
        if end < self.width and not row[end]:
            row[end] = " "
        row[x:end], self.inks[y][x:end], self.grounds[y][x:end] = characters, inks, grounds

    def _cells(self, x: int, y: int, row: tuple[str, ...], ink: str) -> int:
        """Nearly all of a frame's time is spent here."""
        after = end = x + len(row)
        if x < 0 or end > self.width:
            row = _cut(row, max(0, -x), self.width - x)
            x = max(0, x)
            end = x + len(row)
        if row and 0 <= y < self.height:
            characters, (lettering, ground) = self.characters[y], _split(ink)
            if not characters[x]:  # half of a wide character may not be left, on either side
                characters[x - 1] = " "
            if end < self.width and not characters[end]:
                characters[end] = " "
            characters[x:end] = row
            self.inks[y][x:end] = (lettering,) * (end - x)
            if ground:
                self.grounds[y][x:end] = (ground,) * (end - x)
        return after


def _cut(row: tuple[str, ...], start: int, end: int) -> tuple[str, ...]:
    """Some of the cells, with a space for any wide character that is cut in half."""
    part = list(row[start : max(0, end)])
    if part and not part[0]:
        part[0] = " "
    if part and end < len(row) and not row[end]:
        part[-1] = " "
    return tuple(part)


@lru_cache(maxsize=1024)
def _split(ink: str) -> tuple[str, str]:
    lettering, _, ground = f" {ink}".partition(" on ")
    return lettering.strip(), ground.strip()
