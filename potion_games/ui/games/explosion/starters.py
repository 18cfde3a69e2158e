"""The starter tiles of the draft: bottles or cards if their words leave room, and otherwise a list."""

from collections.abc import Sequence

from potion_games.core.words import plural
from potion_games.engines.explosion.box import Tile
from potion_games.engines.explosion.pieces import Brew
from potion_games.ui.canvas import Canvas
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.explosion.art import kind_ink
from potion_games.ui.games.explosion.card_list import draw_heading, wordings
from potion_games.ui.games.explosion.classroom import draw_back_wall, draw_bench
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.games.explosion.glassware import blown
from potion_games.ui.games.explosion.pointers import LIT
from potion_games.ui.games.explosion.stacks import tile_lines
from potion_games.ui.games.explosion.tile_card import draw_tile_card, rows_of
from potion_games.ui.games.explosion.workbench import draw_bottle, holes_of, size_within, standing_in
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import width_of, wrap

_TALLEST = 7


def draw_starters(canvas: Canvas, rect: Rect, frame: Frame, shelf: Shelf) -> None:
    tiles = [frame.box.tiles[index] for index in frame.view.offer]
    keys = [("starter", number) for number in range(1, len(tiles) + 1)]
    # Two rows of cards, sized for the whole deal, so that they don't change as the draft goes on.
    size = rect.width // len(frame.view.names), min(_TALLEST, rect.height // 2)
    for wording in (0, 1):
        words = [wordings(tile.kind)[wording] for tile in tiles]
        if canvas.painted and _draw_bottles(canvas, rect, frame, shelf, tiles, words):
            return
        if all(rows_of(tile, each, size[0]) <= size[1] for tile, each in zip(tiles, words, strict=True)):
            for index, place in shelf.lay_out(canvas, rect.centred(rect.width, 2 * size[1]), keys, size):
                draw_tile_card(canvas, place, frame.view, tiles[index], words[index])
            return
    rows, lines = draw_heading(canvas, rect, "Starter tiles"), tile_lines(frame, tiles, rect.width - 2)
    for index, place in shelf.lay_out(canvas, rows, keys, (rect.width, 1), mark="sides"):
        canvas.line(place.inset(1, 0), lines[index])
    shelf.draw_more(canvas, rect.row(0).inset(1, 0))


def _draw_bottles(
    canvas: Canvas, rect: Rect, frame: Frame, shelf: Shelf, tiles: Sequence[Tile], words: Sequence[str]
) -> bool:
    """In one row or two, each as it will be when it is complete, over its words. False if there is no room."""
    dealt, recipes = 2 * len(frame.view.names), [holes_of(tile) for tile in tiles]
    choices = []
    for down in (2, 1):
        width, height = rect.width // (dealt // down), rect.height // down
        lines = 2 + max(len(wrap(each, width - 2)) for each in words)
        size = size_within(recipes, width, height - lines)
        if size and all(width_of(tile.kind.label) <= width - 2 for tile in tiles):
            choices.append((size, width, height, lines))
    if not choices:
        return False
    size, width, height, lines = max(choices, key=lambda each: (each[0], each[2]))
    canvas.fill(rect, "wood0")
    for top in range(rect.y, rect.bottom - height + 1, height):
        wall, bench = Rect(rect.x, top, rect.width, height).rows(FILL, lines)
        draw_back_wall(canvas, wall, 4 * size.down + 3)
        draw_bench(canvas, bench)
    keys = [("starter", number) for number in range(1, len(tiles) + 1)]
    row = rect.centred(rect.width - rect.width % width, rect.height)
    for index, place in shelf.lay_out(canvas, row, keys, (width, height), mark="sides"):
        tile, (room, label, below) = tiles[index], place.rows(FILL, 1, lines - 1)
        glass = blown(tile.kind, recipes[index], size, room.width - 2, room.height)
        made = Brew(
            frame.view.offer[index], tuple(colour * holes for colour, holes in tile.layers), ("",) * len(tile.layers)
        )
        draw_bottle(canvas, standing_in(room, glass), glass, frame, made, None)
        if frame.cursor == keys[index]:
            canvas.fill(below, LIT)
        canvas.line(label, f" {tile.kind.label} ", f"bold {kind_ink(frame.view, tile.kind)} on wood0", "centre")
        canvas.paragraphs(
            below.inset(1, 0), [[(plural(tile.points, "point"), "bold gold4")], words[index]], align="centre"
        )
    return True
