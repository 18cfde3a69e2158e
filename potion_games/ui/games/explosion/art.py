"""How marbles, holes and recipes look. Each shows its letter, so that colour is never the only signal."""

from functools import lru_cache
from itertools import cycle

from potion_games.engines.explosion.box import Box, Kind, Tile
from potion_games.engines.explosion.marbles import FLASK, LETTERS, MANDRAGORA, distinct
from potion_games.engines.explosion.pieces import Brew
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.text import Span

INKS = {"R": "red", "B": "blue", "K": "black", "Y": "yellow", "M": "green", "W": "white"}
_KIND_INKS = ("cyan", "white", "teal", "pink", "purple", "brown", "green", "orange")


def kind_ink(view: ExplosionView, kind: Kind) -> str:
    return _kind_inks(view.kinds)[kind.index]


@lru_cache(maxsize=16)
def _kind_inks(kinds: tuple[int, ...]) -> dict[int, str]:
    """The first eight kinds of a set always wear the same colours. The others take what the table leaves free."""
    inks = {kind: _KIND_INKS[kind] for kind in kinds if kind < len(_KIND_INKS)}
    free = cycle([ink for ink in _KIND_INKS if ink not in inks.values()] or _KIND_INKS)
    return {kind: inks.get(kind) or next(free) for kind in kinds}


def in_order(marbles: str) -> list[str]:
    return sorted(marbles, key=LETTERS.index)


def marble(letter: str, count: int = 1) -> list[Span]:
    """A small marble, three cells wide, or several that have run together."""
    ink = INKS[letter]
    return [("▐", f"{ink} fill"), (letter * count, f"bold {ink} chip"), ("▌", f"{ink} fill")]


def marbles(letters: str, width: int = 99) -> list[Span]:
    """A row of them, or one of each colour with a count if they would take more than `width` cells."""
    if 3 * len(letters) <= width:
        return [span for letter in in_order(letters) for span in marble(letter)]
    gap = " " if 5 * len(distinct(letters)) <= width else ""
    return [span for each in distinct(letters) for span in (*marble(each), (f"{letters.count(each)}{gap}", "bold"))]


def recipe(tile: Tile, *, round_: bool) -> list[Span]:
    """What a fresh tile needs, bottom layer first: as small marbles, or a cell each."""
    if round_:
        return [span for colour, holes in tile.layers for span in marble(colour) * holes]
    return [(colour * holes, f"bold {INKS[colour]} chip") for colour, holes in tile.layers]


def layers(tile: Tile) -> list[Span]:
    """The same, with round ends that part each layer from the next."""
    return [span for colour, holes in tile.layers for span in marble(colour, holes)]


def flask(letters: str) -> list[Span]:
    return [*marbles(letters), ("( )" * (FLASK - len(letters)), "line")]


def wanted(colour: str, bound: str) -> str:
    """The colour that a layer's empty holes show."""
    return MANDRAGORA if bound == MANDRAGORA else colour


def strip(box: Box, brew: Brew, *, round_: bool = False) -> list[Span]:
    """A tile in a few cells, bottom layer first: a lit capital for each marble, and a small letter for each hole."""
    found: list[Span] = []
    for (colour, holes), placed, bound in zip(box.tiles[brew.tile].layers, brew.placed, brew.bound, strict=True):
        letter = wanted(colour, bound)
        found += marbles(placed) if round_ else [(each, f"bold {INKS[each]} chip") for each in placed]
        hole = f"({letter.lower()})" if round_ else letter.lower()
        found.append((hole * (holes - len(placed)), f"bold {INKS[letter]}"))
    return found
