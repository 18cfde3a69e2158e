"""The other players, each in as much detail as there is room for."""

from collections.abc import Sequence

from potion_games.engines.explosion.pieces import Player
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.fit import first_that_fits
from potion_games.ui.games.explosion import bottle
from potion_games.ui.games.explosion.art import INKS, flask, in_order, kind_ink, marbles, strip
from potion_games.ui.games.explosion.card_list import in_columns
from potion_games.ui.games.explosion.classroom import draw_bookcase
from potion_games.ui.games.explosion.desk import draw_nameplate, name_and_points, tokens
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.games.explosion.showcase import draw_showcase
from potion_games.ui.games.explosion.stock import Stock, shelved
from potion_games.ui.games.explosion.workbench import draw_workbench
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, joined, width_of

_OWN_FRAME = 7
"""With fewer rows than this, a rival's lower edge is the next one's upper edge."""
_FLASK_ROW = 5
"""With fewer rows inside, the flask is in the upper edge."""
_BELOW_BOTTLES = 3
_ROOM_FOR_MORE_WORDS = 15
_ROOM_FOR_POINTS = 26
_ROOM_FOR_MARBLES = (26, 7)


def draw_rivals(canvas: Canvas, rect: Rect, frame: Frame, seats: Sequence[int]) -> None:
    """In outline, the last lower edge may fall just outside `rect`, where a heading is to be drawn over it."""
    across = 2 if rect.width >= 62 and len(seats) > 2 else 1
    down = -(-len(seats) // across)
    layers = max([3, *(len(brew.placed) for seat in seats for brew in frame.view.players[seat].burners if brew)])
    roomy = rect.width // across > 2 * bottle.SMALL[0] and rect.height // down > layers + 3 + _BELOW_BOTTLES
    benches = canvas.painted and roomy
    own_edges = benches or rect.height // down >= _OWN_FRAME
    bands = rect.rows(*[FILL] * down) if own_edges else _sharing_edges(rect, down)
    rows = min(band.height for band in bands) - (1 if benches else 2)
    places = [each for band in bands for each in band.columns(*[FILL] * across)]
    for seat, place in zip(seats, places, strict=False):
        _draw_rival(canvas, place, rows, frame, seat, bench=benches)
        spot = place._replace(height=place.height - (not own_edges))
        canvas.spot(("rival", seat + 1), spot, "rivals", "sides" if benches else "frame")
    for place in places[len(seats) :] if benches else ():
        draw_bookcase(canvas, place)


def _sharing_edges(rect: Rect, count: int) -> list[Rect]:
    height = rect.height // count
    bands = [Rect(rect.x, rect.y + at * height, rect.width, height + 1) for at in range(count)]
    return [*bands[:-1], bands[-1]._replace(height=max(height + 1, rect.bottom - bands[-1].y))]


def _draw_rival(canvas: Canvas, rect: Rect, rows: int, frame: Frame, seat: int, *, bench: bool) -> None:
    """It fills `rows` rows even if it has one more, so that all rivals are drawn alike."""
    roomy = rows >= _FLASK_ROW
    player, title = frame.view.players[seat], name_and_points(frame, seat)
    kept: list[Span] = [(letter, f"bold {INKS[letter]} chip") for letter in in_order(player.flask)]
    notes = (
        [[("flask ", "dim"), *kept], kept]
        if kept and not roomy
        else [[("bot", "" if bench else "dim")] * bool(frame.bots[seat])]
    )
    if seat == frame.view.turn and not frame.view.result:
        held = marbles(frame.view.hand, rect.width // 3)
        notes = [[("hand ", "dim"), *held], held] if held else [[("playing", "bold")]]
    note = first_that_fits(notes, rect.width - width_of(title) - (5 if bench else 6))
    if bench:
        inside, bottles = _draw_bench(canvas, rect, rows, frame, seat, note), True
    else:
        inside = canvas.box(rect, title, SEATS[seat], note)._replace(height=rows)
        inside, bottles = (inside, False) if canvas.painted else _draw_outline(canvas, inside, frame, player)
    lines: list[Line] = []
    if not bottles and inside.height >= _ROOM_FOR_MARBLES[1] and inside.width >= _ROOM_FOR_MARBLES[0]:
        lines += _tiles_with_marbles(frame, player)
    elif not bottles and inside.height > 1:
        lines += _tiles(frame, player, inside.width - 2) if inside.height > 2 else [_tile_names(frame, player, inside)]
    width = inside.width - 2
    lines.append(first_that_fits(frame.standings[seat].wordings(), width))
    if roomy:
        flasked: list[Span] = [("Flask ", "dim"), *flask(player.flask)]
        lines.append(first_that_fits([joined([flasked, tokens(player)], " "), flasked], width))
    lines += _potions(shelved(frame.box, frame.view, seat), width, inside.height - len(lines))
    for index, line in enumerate(lines):
        canvas.line(inside.row(index).inset(width_of(line) <= width, 0), line)
    if canvas.painted and not bottles:
        spare = Rect(inside.x, inside.y + len(lines), inside.width, inside.height - len(lines))
        draw_showcase(canvas, spare, frame.box, frame.view, seat, emptied=True)


def _draw_bench(canvas: Canvas, rect: Rect, rows: int, frame: Frame, seat: int, note: Line) -> Rect:
    """Returns the room for words."""
    draw_nameplate(canvas, rect.row(0), frame, seat, note)
    post, inside = rect.rows(1, FILL)[1].columns(1, FILL)
    canvas.fill(inside, "panel")
    canvas.fill(post, "panel", "▌", "wood2")
    bench, words = inside.rows(rows - _BELOW_BOTTLES - (rows > _ROOM_FOR_MORE_WORDS), FILL)
    draw_workbench(canvas, bench, frame, frame.view.players[seat], own=False)
    return Rect(rect.x, words.y, rect.width, words.height)


def _draw_outline(canvas: Canvas, inside: Rect, frame: Frame, player: Player) -> tuple[Rect, bool]:
    if inside.width < 2 * bottle.SMALL[0] or inside.height < bottle.SMALL[1] + _BELOW_BOTTLES:
        return inside, False
    large = inside.width >= 2 * bottle.BIG[0] and inside.height >= bottle.BIG[1] + _BELOW_BOTTLES
    burners, words = inside.rows(bottle.BIG[1] if large else bottle.SMALL[1], FILL)
    bottle.draw_burners(canvas, burners, frame, player, own=False)
    return words, True


def _tile_names(frame: Frame, player: Player, inside: Rect) -> Line:
    kinds = [frame.box.tiles[brew.tile].kind for brew in player.burners if brew]
    names = [[(kind.label, kind_ink(frame.view, kind))] for kind in kinds]
    return first_that_fits([joined(names, ", ", "dim"), joined(names, " "), *names[:1]], inside.width)


def _tiles(frame: Frame, player: Player, width: int) -> list[list[Span]]:
    """With round marbles if every rival's would fit, so that all are written alike."""
    tables = [
        _tile_rows(frame, each, round_=True) for seat, each in enumerate(frame.view.players) if seat != frame.seat
    ]
    if all(width_of(row) <= width for table in tables for row in in_columns([table], width)):
        return in_columns([_tile_rows(frame, player, round_=True)], width)
    rows = _tile_rows(frame, player, round_=False)
    return in_columns([rows] * (width >= _ROOM_FOR_POINTS) + [[row[:2] for row in rows]], width)


def _tile_rows(frame: Frame, player: Player, *, round_: bool) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for brew in player.burners:
        if brew is None:
            rows.append([[("empty burner", "faint")]])
            continue
        tile, holes = frame.box.tiles[brew.tile], strip(frame.box, brew, round_=round_)
        name: Span = (tile.kind.label, kind_ink(frame.view, tile.kind))
        if round_:
            rows.append([[name, (f" {tile.points}", "dim")], holes])
        else:
            rows.append([[name], holes, [(f"{tile.points:>2} pts", "dim")]])
    return rows


def _tiles_with_marbles(frame: Frame, player: Player) -> list[Line]:
    """Each on two rows, with its marbles and holes as they are in a bottle."""
    lines: list[Line] = []
    for brew in player.burners:
        if brew is None:
            lines += [[("empty burner", "faint")], ""]
            continue
        tile = frame.box.tiles[brew.tile]
        row = strip(frame.box, brew, round_=True)
        lines += [[(tile.kind.label, kind_ink(frame.view, tile.kind)), (f" {tile.points} pts", "dim")], row]
    return lines


def _potions(found: Sequence[Stock], width: int, height: int) -> list[Line]:
    """All of them by name, or else the full ones and a count of the rest, or else how many there are."""
    if not found or height < 1:
        return []
    labels: list[Line] = [[*stock.dots, " ", stock.name] for stock in found]
    ready = [label for label, stock in zip(labels, found, strict=True) if stock.full]
    rest = sum(stock.drunk for stock in found if not stock.full)
    choices: list[tuple[list[Line], str]] = [(labels, "  ")]
    if ready:
        counts: list[list[Line]] = [[[(text, "dim")]] * bool(rest) for text in (f"○ {rest} more", f"○{rest}")]
        choices += [(ready + counts[0], "  "), (ready + counts[1], " ")]
    for shown, gap in choices:
        rows: list[Line] = []
        for label in shown:
            if rows and width_of(together := joined([rows[-1], label], gap)) <= width:
                rows[-1] = together
            else:
                rows.append(label)
        if len(rows) <= height:
            return rows
    full, drunk = sum(stock.full for stock in found), sum(stock.drunk for stock in found)
    return [[(f"● {full} full  ○ {drunk} drunk", "dim")]]
