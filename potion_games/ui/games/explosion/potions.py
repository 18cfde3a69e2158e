"""The potions and professors of the desk in front, each with what it does. In the draft, who took what."""

from collections.abc import Sequence

from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.marbles import WILD
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.explosion.art import kind_ink, marbles, recipe
from potion_games.ui.games.explosion.card_list import draw_heading, draw_note, in_columns, wordings
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.games.explosion.stock import stocks
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Line, joined

_ROOM_FOR_CAULDRON = 76
"""From this width it fits in the heading."""

Entries = dict[SpotKey, Sequence[Sequence[Line]]]
"""The cells of each line: in full, and then in short."""


def rows_wanted(box: Box, view: ExplosionView) -> int:
    """The most that any player needs, so that the table keeps its shape from turn to turn."""
    if view.offer:
        return len(view.names) + len(view.player.professors)
    return max(len(stocks(box, view, seat)) + len(player.professors) for seat, player in enumerate(view.players))


def draw_potions(canvas: Canvas, rect: Rect, frame: Frame, shelf: Shelf) -> None:
    view = frame.view
    title: Line = "Drafted" if view.offer else [("Potions ", "bold"), (" ● full  ○ drunk", "dim")]
    rows, heading = draw_heading(canvas, rect, title), rect.row(0)
    entries = _drafted(frame) if view.offer else _potions(frame)
    for index in frame.player.professors:
        professor = frame.box.professors[index]
        name, (whole, short) = [(professor.label, "italic accent")], wordings(professor)
        entries["professor", index] = [[name, whole] if view.offer else ["", name, whole], [name, short]]
    if view.cauldron and rect.width >= _ROOM_FOR_CAULDRON:
        place = draw_note(canvas, heading, [("Cauldron ", "dim"), *marbles(view.cauldron, 0)])
        canvas.spot(("cauldron",), place, "potions", "sides")
        heading = heading._replace(width=place.x - heading.x)
    elif view.cauldron:
        held = f"holds {view.cauldron.count(WILD) or 'no'} wild"
        entries["cauldron",] = [[[("Cauldron", "italic accent")], [(held, "dim")]]] * 2
    lines = in_columns(zip(*entries.values(), strict=True), rect.width - 2)
    for index, place in shelf.lay_out(canvas, rows, list(entries), (rect.width, 1), mark="sides"):
        canvas.line(place.inset(1, 0), lines[index])
    shelf.draw_more(canvas, heading)


def _potions(frame: Frame) -> Entries:
    return {
        ("potion", stock.kind.id): [
            [stock.dots, [stock.name], [(words, "" if stock.full else "dim")]] for words in wordings(stock.kind)
        ]
        for stock in stocks(frame.box, frame.view, frame.seat)
    }


def _drafted(frame: Frame) -> Entries:
    view, entries = frame.view, Entries()
    for seat in ((view.turn + step) % len(view.names) for step in range(len(view.names))):
        tiles = [frame.box.tiles[brew.tile] for brew in view.players[seat].burners if brew]
        names = [(tile.kind.label, kind_ink(view, tile.kind)) for tile in tiles]
        whole = [[name, (" ", ""), *recipe(tile, round_=False)] for name, tile in zip(names, tiles, strict=True)]
        nothing = [("nothing yet", "faint")]
        short = [[name] for name in names[:1]] + [["1 more"]] * len(names[1:])
        entries["rival", seat + 1] = [[[frame.name(seat)], joined(each, ", ") or nothing] for each in (whole, short)]
    return entries
