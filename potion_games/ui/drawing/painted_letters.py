"""Words as a picture, in the largest of three sizes that fits."""

from functools import cache, lru_cache
from itertools import groupby

from potion_games.ui.drawing.scenery import SPRITES
from potion_games.ui.painting.picture import Picture

_SHEETS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789")
_SHADES = (5, 4, 4, 3, 3, 3, 2)
"""From the top of a letter to its foot."""
_SPACE = ((False,) * len(_SHADES),) * 2

_Columns = tuple[tuple[bool, ...], ...]


@lru_cache(maxsize=32)
def painted_letters(text: str, hue: str, width: int, height: int) -> Picture | None:
    """With a shadow below, and a dark edge. None if it doesn't fit, or has letters that the font lacks."""
    if not set(text.upper()) <= _font().keys():
        return None
    small = [_font()[letter] for letter in text.upper()]
    sizes = [(small, 1)]
    if height > 2 * len(_SHADES):
        wide = [_doubled(letter) for letter in small]
        narrow = [tuple(column for x, column in enumerate(letter) if x % 4 != 2) for letter in wide]
        sizes = [(wide, 2), (narrow, 1), *sizes]
    for letters, gap in sizes:
        columns = [column for letter in letters for column in (*letter, *[()] * gap)]
        if len(columns) < width and len(columns[0]) < height:
            return _painted(columns, hue, top=height > len(columns[0]) + 1)
    return None


def _painted(columns: list[tuple[bool, ...]], hue: str, *, top: bool) -> Picture:
    """`top` is whether there is room for an edge above them, which they need on white paper."""
    height = len(columns[0])
    picture = Picture(len(columns) + 1, height + 1 + top)
    inked = [(x, y) for x, column in enumerate(columns, 1) for y, on in enumerate(column, top) if on]
    for x, y in inked:
        for across, down in ((-1, 0), (1, 0), (0, -1), (1, 1)):
            picture.dot(x + across, y + down, "night0")
    for x, y in inked:
        picture.dot(x, y + 1, f"{hue}1" if height > len(_SHADES) else "night0")
    for x, y in inked:
        picture.dot(x, y, f"{hue}{_SHADES[(y - top) * len(_SHADES) // height]}")
    return picture


@cache
def _font() -> dict[str, _Columns]:
    font: dict[str, _Columns] = {" ": _SPACE}
    for sheet in _SHEETS:
        columns = (tuple(map(bool, column)) for column in zip(*SPRITES(sheet).pixels, strict=True))
        font.update(zip(sheet, (tuple(letter) for inked, letter in groupby(columns, any) if inked), strict=True))
    return font


@cache
def _doubled(letter: _Columns) -> _Columns:
    """Twice the size, with the steps of its curves filled in."""

    def on(x: int, y: int) -> bool:
        return 0 <= x < len(letter) and 0 <= y < len(letter[0]) and letter[x][y]

    def quarter(x: int, y: int, across: int, down: int) -> bool:
        beside, above = on(x + across, y), on(x, y + down)
        in_a_step = beside and above and not (on(x - across, y) or on(x, y - down))
        return on(x, y) or (in_a_step and not (on(x + across, y - down) and on(x - across, y + down)))

    return tuple(
        tuple(quarter(x, y, across, down) for y in range(len(letter[0])) for down in (-1, 1))
        for x in range(len(letter))
        for across in (-1, 1)
    )
