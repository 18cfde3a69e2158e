"""The top tile of each stack, as a card or a line, under the Skill tokens that are left."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from potion_games.core.words import plural
from potion_games.engines.explosion.box import Box, Tile
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.canvas import Canvas
from potion_games.ui.drawing.card import draw_empty_slot
from potion_games.ui.games.explosion.art import kind_ink, layers, recipe
from potion_games.ui.games.explosion.card_list import Table, draw_heading, draw_note, in_columns, wordings
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.games.explosion.tile_card import card_rows, draw_tile_card
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, joined, plain, width_of

_MOST_STARS = 8


def width_wanted(box: Box, view: ExplosionView) -> int:
    """The least width in which any of this game's tiles shows its whole rule."""
    return _width_for(box, view.kinds)


@lru_cache(maxsize=8)
def _width_for(box: Box, kinds: tuple[int, ...]) -> int:
    tiles = [tile for tile in box.tiles if tile.kind.index in kinds]
    cells = [(width_of(tile.kind.label), 2, tile.holes, width_of(tile.kind.text)) for tile in tiles]
    return max(1 + len(row) + sum(row) for row in cells)


def draw_stacks(canvas: Canvas, rect: Rect, frame: Frame) -> None:
    view = frame.view
    wanted = view.prompt is not None and view.prompt.ask is Ask.DRAW
    tops = [(frame.box.tiles[top], height) for top, height in view.stacks if top is not None]
    carded = rect.height > max(len(view.stacks) + 1, card_rows(frame.box, view, rect.width))
    notes = [f"{height} left" for _, height in tops]
    lines = [] if carded else tile_lines(frame, [tile for tile, _ in tops], rect.width - 2, notes)
    rows = draw_heading(canvas, rect, [("Stacks", "bold accent" if wanted else "bold"), _points_label(lines)])
    stars = "★" * view.countdown if view.countdown <= _MOST_STARS else f"★×{view.countdown}"
    left: Span = (stars, "bold yellow") if stars else ("gone", "bold warn")
    canvas.spot(("skill",), draw_note(canvas, rect, [("Skill tokens ", "dim"), left]), "stack", "sides")
    if carded:
        _draw_cards(canvas, rows, frame)
        return
    for index, (top, _) in enumerate(view.stacks):
        canvas.line(rows.row(index).inset(1, 0), [("no tiles left", "faint")] if top is None else lines.pop(0))
        canvas.spot(("stack", index + 1), rows.row(index), mark="sides")


def _draw_cards(canvas: Canvas, rect: Rect, frame: Frame) -> None:
    stacks = frame.view.stacks
    for number, ((top, height), place) in enumerate(zip(stacks, rect.columns(*[FILL] * len(stacks)), strict=True), 1):
        if top is None:
            draw_empty_slot(canvas, place, "no tiles left")
        else:
            tile = frame.box.tiles[top]
            draw_tile_card(canvas, place, frame.view, tile, tile.kind.text, f"{height} left")
        canvas.spot(("stack", number), place)


def _points_label(lines: Sequence[Line]) -> Span:
    """The heading names the number where the lines have no room to."""
    return ("" if all(" point" in plain(line) for line in lines) else " and points"), "dim"


def tile_lines(frame: Frame, tiles: Sequence[Tile], width: int, notes: Sequence[str] = ()) -> list[list[Span]]:
    return in_columns(_tables(frame, tiles, notes), width)


def _tables(frame: Frame, tiles: Sequence[Tile], notes: Sequence[str]) -> Iterator[Table]:
    """Words come before marbles, and the note at the end comes last."""
    names = [[(tile.kind.label, f"bold {kind_ink(frame.view, tile.kind)}")] for tile in tiles]
    points = [[(f"{tile.points:>2}", "bold")] for tile in tiles]
    labelled = [
        [*each, (plural(tile.points, "point").lstrip("0123456789"), "dim")]
        for each, tile in zip(points, tiles, strict=True)
    ]
    marbles, letters = ([recipe(tile, round_=each) for tile in tiles] for each in (True, False))
    layered = [layers(tile) for tile in tiles]
    dimmed = [[[(note, "faint")] for note in notes]] if notes else []
    for texts in zip(*(wordings(tile.kind) for tile in tiles), strict=True):
        words = [[(text, "faint" if text in texts[:at] else "dim")] for at, text in enumerate(texts)]
        choices: list[list[Sequence[Line]]] = [
            [names, labelled, marbles, words, *dimmed],
            [names, labelled, marbles, words],
            [names, points, marbles, words],
            [names, labelled, layered, words],
            [names, labelled, letters, words],
            [names, points, letters, words],
        ]
        for columns in choices:
            yield list(zip(*columns, strict=True))
        # A whole rule matters more than straight columns.
        heads = [joined(each, " ") for each in zip(names, points, letters, strict=True)]
        yield list(zip(heads, words, strict=True))
        yield [[joined(each, " ")] for each in zip(heads, words, strict=True)]
