"""The starter tiles of the draft: cards if their words fit on cards, and otherwise a list."""

from collections.abc import Sequence

from potion_games.core.words import plural
from potion_games.engines.explosion.box import Tile
from potion_games.ui.canvas import Canvas
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.explosion.art import kind_ink, recipe
from potion_games.ui.games.explosion.card_list import draw_heading, draw_note, wordings
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.games.explosion.stacks import tile_lines
from potion_games.ui.geometry import Rect
from potion_games.ui.text import width_of, wrap

_TALLEST = 7


def draw_starters(canvas: Canvas, rect: Rect, frame: Frame, shelf: Shelf) -> None:
    tiles = [frame.box.tiles[index] for index in frame.view.offer]
    keys = [("starter", number) for number in range(1, len(tiles) + 1)]
    # Two rows of cards, sized for the whole deal, so that they don't change as the draft goes on.
    size = rect.width // len(frame.view.names), min(_TALLEST, rect.height // 2)
    for wording in (0, 1):
        words = [wordings(tile.kind)[wording] for tile in tiles]
        if _fit(tiles, words, Rect(0, 0, *size).inset()):
            for index, place in shelf.lay_out(canvas, rect.centred(rect.width, 2 * size[1]), keys, size):
                _draw_card(canvas, place, frame, tiles[index], words[index])
            return
    rows, lines = draw_heading(canvas, rect, "Starter tiles"), tile_lines(frame, tiles, rect.width - 2)
    for index, place in shelf.lay_out(canvas, rows, keys, (rect.width, 1), mark="sides"):
        canvas.line(place.inset(1, 0), lines[index])
    shelf.draw_more(canvas, rect.row(0).inset(1, 0))


def _fit(tiles: Sequence[Tile], words: Sequence[str], inside: Rect) -> bool:
    widest = max(max(width_of(tile.kind.label), 3 * tile.holes) for tile in tiles)
    return widest <= inside.width and all(len(wrap(each, inside.width)) < inside.height for each in words)


def _draw_card(canvas: Canvas, rect: Rect, frame: Frame, tile: Tile, words: str) -> None:
    ink = kind_ink(frame.view, tile.kind)
    inside = canvas.box(rect, [(tile.kind.label, f"bold {ink}")], ink)
    if _fit([tile], [words], inside.inset(1, 0)):
        inside = inside.inset(1, 0)
    inside = inside.centred(inside.width, max(3, 2 + len(wrap(words, inside.width))))
    canvas.line(inside, recipe(tile, round_=True), align="centre")
    gap = 1 + (inside.height > 1 + len(wrap(words, inside.width)))
    canvas.paragraphs(Rect(inside.x, inside.y + gap, inside.width, inside.height - gap), [words], align="centre")
    draw_note(canvas, rect.row(-1), [(plural(tile.points, "point"), "bold")])
