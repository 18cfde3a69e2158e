"""The other players, each in as much detail as there is room for."""

from collections.abc import Sequence

from potion_games.core.words import plural
from potion_games.engines.explosion.pieces import Brew
from potion_games.engines.explosion.scoring import score
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.explosion import bottle
from potion_games.ui.games.explosion.art import INKS, flask, in_order, kind_ink, strip
from potion_games.ui.games.explosion.desk import stocks, tokens
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, joined, width_of

_CARD_ROWS = 6


def draw_rivals(canvas: Canvas, rect: Rect, frame: Frame, seats: Sequence[int]) -> None:
    across = 2 if rect.width >= 62 and len(seats) > 2 else 1
    down = -(-len(seats) // across)
    if rect.height // down >= _CARD_ROWS:
        places = [place for row in rect.rows(*[FILL] * down) for place in row.columns(*[FILL] * across)]
        for seat, place in zip(seats, places, strict=False):
            _draw_card(canvas, place, frame, seat)
        return
    inside = canvas.box(rect, [("Class", "dim")])
    rows = inside.height // len(seats)
    for index, seat in enumerate(seats):
        _draw_lines(canvas, Rect(inside.x, inside.y + index * rows, inside.width, rows), frame, seat)


def _draw_card(canvas: Canvas, rect: Rect, frame: Frame, seat: int) -> None:
    player = frame.view.players[seat]
    title = [frame.name(seat), (f" {plural(score(frame.box, player), 'pt')}", "bold")]
    inside = canvas.box(rect, title, note="bot" if frame.bots[seat] else "")
    canvas.spot(("rival", seat + 1), rect, "rivals")
    width, height = bottle.SMALL
    if inside.width >= 2 * width and inside.height > height:
        large = frame.big and inside.width >= 2 * bottle.BIG[0] and inside.height >= bottle.BIG[1] + 4
        burners, rest = inside.rows(bottle.BIG[1] if large else height, FILL)
        for brew, half in zip(player.burners, burners.columns(FILL, FILL), strict=True):
            bottle.draw_bottle(canvas, half, brew, frame)
        rest = rest.inset(1, 0)
    else:
        rest = inside.inset(1, 0)
        for brew in player.burners:
            rest = _draw_tile(canvas, rest, frame, brew, tall=inside.height >= 12)
    if rest.height > 8:
        rest = rest.rows(1, FILL)[1]
    own_row = rest.height > 4
    labelled = own_row or width_of(tokens(player, 0)) + 16 <= rest.width
    end = canvas.line(rest, [("Flask " * labelled, "dim"), *flask(player.flask)])
    if own_row:
        rest = rest.rows(1, FILL)[1]
        canvas.line(rest, tokens(player, rest.width))
    else:
        beside = rest._replace(x=end + 1, width=rest.right - end - 1)
        canvas.line(beside, tokens(player, beside.width), align="right")
    if rest.height > 1:
        _draw_stocks(canvas, rest.rows(1, FILL)[1], frame, seat)
    elif found := stocks(frame.box, frame.view, seat):
        named = joined([stock.label() for stock in found], " ")
        shelf = named if width_of(named) + 4 <= rect.width else joined([stock.label()[:2] for stock in found], " ")
        canvas.line(rect.row(-1).inset(1, 0), [" ", *shelf, " "])


def _draw_tile(canvas: Canvas, rect: Rect, frame: Frame, brew: Brew | None, *, tall: bool) -> Rect:
    """Returns the room below it."""
    if brew is None:
        canvas.line(rect, "empty burner", "faint")
    else:
        tile = frame.box.tiles[brew.tile]
        points = f" {tile.points}"
        room = rect.width - len(points) - (0 if tall else tile.holes + 1)
        canvas.line(rect, [(tile.kind.label[:room], kind_ink(frame.view, tile.kind)), (points, "dim")])
        holes = [[(letter, ink)] for text, ink in strip(frame.box, brew) for letter in text]
        canvas.line(rect.row(tall), joined(holes, " " * tall), align="left" if tall else "right")
    return rect.rows(1 + tall, FILL)[1]


def _draw_stocks(canvas: Canvas, rect: Rect, frame: Frame, seat: int) -> None:
    found = stocks(frame.box, frame.view, seat)
    across = next((count for count in (1, 2, 3, 4) if count * rect.height >= len(found)), 99)
    if rect.width // across < 9:
        dots = [stock.label()[:2] for stock in found]
        canvas.line(rect, joined(dots, " "))
        return
    width = rect.width // across
    for index, stock in enumerate(found):
        column, row = divmod(index, rect.height)
        canvas.put(rect.x + column * width, rect.y + row, stock.label(width - (across > 1)))


def _draw_lines(canvas: Canvas, rect: Rect, frame: Frame, seat: int) -> None:
    """Two to five rows, without a box."""
    player, text = frame.view.players[seat], rect.inset(1, 0)
    canvas.spot(("rival", seat + 1), rect.row(0), "rivals", "sides")
    kept: list[Span] = [(letter, f"bold {INKS[letter]} chip") for letter in in_order(player.flask)]
    right: Line = [*kept, ("·" * (3 - len(kept)), "line"), (f"{score(frame.box, player):>4}", "bold")]
    canvas.line(text._replace(width=text.width - width_of(right) - 1), [frame.name(seat)])
    canvas.line(text, right, align="right")
    if rect.height >= 4:
        for row, brew in enumerate(player.burners, 1):
            _draw_tile(canvas, text.row(row), frame, brew, tall=False)
    elif rect.height >= 2:
        for brew, half in zip(player.burners, text.row(1).columns(FILL, FILL), strict=True):
            if brew:
                kind = frame.box.tiles[brew.tile].kind
                label = f"{kind.label[: half.width - 9]:<{half.width - 9}} " if half.width >= 14 else " "
                canvas.line(half, [(label, kind_ink(frame.view, kind)), *strip(frame.box, brew)])
    if rect.height >= 3:
        last, held = text.row(min(3, rect.height - 1)), tokens(player, 0)
        _draw_stocks(canvas, last._replace(width=last.width - width_of(held) - 1), frame, seat)
        canvas.line(last, held, align="right")
