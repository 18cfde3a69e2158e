"""The players in the order of the finish: with what each made, or as a score sheet."""

from typing import Any

from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.fit import rows_for
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.report.ending import Ending
from potion_games.ui.text import Line, Span, fitted, width_of

_MOST_ABREAST = 4
_LEAST_CARD = (26, 5)
"""With two rows of cards any smaller than this, each player has a line instead."""
_MOST_SUM_ROWS = 3
_LEAST_MADE_ROWS = 6
"""How a score adds up is left to the score sheet, if it would leave fewer than this for what was made."""
_NAME_CELLS = 17


def finish(ending: Ending[Any, Any]) -> list[int]:
    return sorted(range(len(ending.names)), key=ending.standing, reverse=True)


def draw_made(canvas: Canvas, rect: Rect, ending: Ending[Any, Any]) -> None:
    order = finish(ending)
    down = 1 + (len(order) > _MOST_ABREAST)
    across = -(-len(order) // down)
    if down > 1 and (rect.width // across < _LEAST_CARD[0] or rect.height // down < _LEAST_CARD[1]):
        _draw_lines(canvas, rect, ending, order)
        return
    places = [place for row in rect.rows(*[FILL] * down) for place in row.columns(*[FILL] * across)]
    room = min(place.width for place in places) - 4
    needed = max(rows_for(_sum(ending, seat, room), room) for seat in order)
    sum_rows = needed if needed <= min(_MOST_SUM_ROWS, places[0].height - 2 - _LEAST_MADE_ROWS) else 0
    for seat, place in zip(order, places, strict=False):
        won = seat in ending.result.winners
        inside = canvas.box(
            place, _name(ending, seat), SEATS[seat] if won else "line", frame="double" if won else "round"
        )
        canvas.line(place.row(-1).inset(1, 0), [" ", *_score(ending, seat), " "], align="right")
        made = inside._replace(height=inside.height - sum_rows)
        ending.draw_made(canvas, made, seat)
        parts = _sum(ending, seat, room)
        canvas.paragraphs(Rect(inside.x + 1, made.bottom, inside.width - 2, sum_rows), parts, "dim")


def draw_score_sheet(canvas: Canvas, rect: Rect, ending: Ending[Any, Any]) -> None:
    result, total = ending.result, ending.engine.score_name
    inside = canvas.box(rect, [(f"How the scores add up, in {total}", "dim")]).inset(1, 0)
    columns = [*result.breakdown, (total[:1].upper() + total[1:], result.scores)]
    widths = [max(4, width_of(label)) for label, _ in columns]
    while sum(widths) + 2 * len(widths) > inside.width - _NAME_CELLS:
        widths[widths.index(max(widths))] -= 1
    names, *places = inside.columns(FILL, *widths, gap=2)
    for place, (label, _) in zip(places, columns, strict=True):
        canvas.line(place, label, "dim", "right")
    for row, seat in enumerate(finish(ending), 1):
        canvas.line(names.row(row), _name(ending, seat))
        for place, (_, figures) in zip(places, columns, strict=True):
            canvas.line(place.row(row), str(figures[seat]), "bold" * (place is places[-1]), "right")


def _draw_lines(canvas: Canvas, rect: Rect, ending: Ending[Any, Any], order: list[int]) -> None:
    height = max(1, rect.height // len(order))
    widths = [max(width_of(part(ending, seat)) for seat in order) for part in (_name, _score)]
    rows = rect.centred(rect.width - 2, height * len(order)).rows(*[height] * len(order))
    for seat, row in zip(order, rows, strict=True):
        name, score, made = row.columns(min(widths[0], _NAME_CELLS), widths[1], FILL, gap=2)
        canvas.line(name, _name(ending, seat))
        canvas.line(score, fitted(_score(ending, seat), score.width, "right"))
        ending.draw_made(canvas, made, seat)


def _name(ending: Ending[Any, Any], seat: int) -> Line:
    """Equal standings share a place."""
    place = 1 + sum(ending.standing(other) > ending.standing(seat) for other in range(len(ending.names)))
    mark = ("★ ", "yellow") if seat in ending.result.winners else (f"{place} ", "dim")
    return [mark, (ending.names[seat], f"bold {SEATS[seat]}")]


def _score(ending: Ending[Any, Any], seat: int) -> list[Span]:
    return [(f"{ending.engine.score_name}: ", "dim"), (str(ending.result.scores[seat]), "bold")]


def _sum(ending: Ending[Any, Any], seat: int, width: int) -> list[str]:
    """How a score adds up, in rows that keep each figure beside its label."""
    rows: list[str] = []
    for part in (f"{label}: {figures[seat]}" for label, figures in ending.result.breakdown if figures[seat]):
        if rows and width_of(longer := f"{rows[-1]} · {part}") <= width:
            rows[-1] = longer
        else:
            rows.append(part)
    return rows
