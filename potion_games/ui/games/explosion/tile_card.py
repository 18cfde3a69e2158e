"""A tile as a card: its name, its recipe, its whole rule and its points."""

from functools import lru_cache

from potion_games.core.words import plural
from potion_games.engines.explosion.box import Box, Tile
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.canvas import Canvas
from potion_games.ui.fit import rows_for
from potion_games.ui.games.explosion.art import kind_ink, layers, recipe
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, width_of

_NO_ROOM = 1000
_USUAL_HOLES = 7
"""Marbles stand apart only if so many would fit, so that the cards of a row are alike."""


def card_rows(box: Box, view: ExplosionView, width: int) -> int:
    """The rows in which any of this game's tiles is whole, with one card for each stack in this width."""
    return _rows_for(box, view.kinds, width // len(view.stacks))


@lru_cache(maxsize=16)
def _rows_for(box: Box, kinds: tuple[int, ...], width: int) -> int:
    return max(rows_of(tile, tile.kind.text, width) for tile in box.tiles if tile.kind.index in kinds)


def rows_of(tile: Tile, words: str, width: int) -> int:
    """For a card of this width, its frame included."""
    if max(width_of(tile.kind.label), width_of(layers(tile))) > width - 2:
        return _NO_ROOM
    return 3 + rows_for([words], width - 2)


def draw_tile_card(canvas: Canvas, rect: Rect, view: ExplosionView, tile: Tile, words: str, note: str = "") -> None:
    ink = kind_ink(view, tile.kind)
    inside = canvas.box(rect, [(tile.kind.label, f"bold {ink}")], ink)
    needs, rule = inside.rows(1, FILL)
    apart = needs.width >= 3 * max(_USUAL_HOLES, tile.holes)
    canvas.line(needs, recipe(tile, round_=True) if apart else layers(tile), align="centre")
    if rows_for([words], rule.width - 2) <= rule.height:
        rule = rule.inset(1, 0)
    canvas.paragraphs(rule.centred(rule.width, rows_for([words], rule.width)), [words], "dim", "centre")
    points: Line = [(f" {plural(tile.points, 'pt')} ", "bold")]
    end = canvas.line(rect.row(-1).inset(1, 0), points)
    if note and end + len(note) + 3 <= rect.right:
        canvas.line(rect.row(-1).inset(1, 0), f" {note} ", "dim", "right")
