"""The curtain between players. It is drawn instead of the table, from public events alone."""

from collections.abc import Callable
from functools import partial

from potion_games.table.match import Match
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.hosts.host import Host
from potion_games.ui.text import Line, Span, joined, wrap
from potion_games.ui.widgets.lettering import lettering
from potion_games.ui.widgets.log import log_line, log_rows

_FOLDS = "▓▒░▒"


def draw_curtain(canvas: Canvas, host: Host, do: Callable[[Action], None]) -> None:
    match, seat = host.match, host.curtain or 0
    name, ink = match.state.names[seat], SEATS[seat]
    whole = Rect(0, 0, canvas.width, canvas.height - 1)
    stage = whole.centred(min(96, canvas.width - 12), min(34, whole.height))
    _draw_drapes(canvas, whole, max(5, min(stage.x - 1, canvas.width // 6)), ink)
    _, ask, big, _, scores, _, recap, _, button = stage.rows(2, 1, 4, 1, 1, 1, FILL, 1, 2)
    canvas.line(ask, ["Pass the keyboard to ", (name, f"bold {ink}")], align="centre")
    for index, row in enumerate(lettering(name, big.width)):
        canvas.line(big.row(index + 1), row, ink, "centre")
    standings = match.engine.standings(match.state)
    race: list[Line] = [[(each, SEATS[other]), f" {standings[other]}"] for other, each in enumerate(match.state.names)]
    canvas.line(scores, joined([*race, [(match.engine.score_name, "dim")]], "   "), align="centre")
    news = _recap(match, seat)
    title: Line = [("Since you last acted" if news else "Lately", "dim")]
    inside = canvas.box(recap, title, note=f"Round {max(1, match.state.round)}").inset(1, 0)
    rows = [row for line in news for row in wrap(line, inside.width)] or log_rows(
        match, None, inside.width, inside.height
    )
    if (missed := len(rows) - inside.height) > 0:
        rows[: missed + 1] = [[(f"… {missed + 1} more lines, in the log (g)", "dim")]]
    canvas.paragraphs(inside, rows)
    label: list[Span] = [(f"  Space  I am {name}: show my hand  ", f"bold {ink} chip")]
    canvas.line(button, label, align="centre")
    for action in host.actions():
        if action.key == keys.SPACE:
            canvas.button(button.row(0).centred(44, 1), partial(do, action))
    if notice := host.notice():
        canvas.line(button.row(1), notice, "warn", "centre")


def _draw_drapes(canvas: Canvas, rect: Rect, width: int, ink: str) -> None:
    """Two drapes, gathered two thirds of the way down, and a valance."""
    folds, tie = _FOLDS * rect.width, rect.height * 2 // 3
    for y in range(rect.height):
        slack = ((tie - y) / tie) ** 0.6 if y < tie else (y - tie) / rect.height
        drape = folds[: max(2, round(width * (0.4 + 0.6 * slack)))]
        canvas.put(0, y, drape, ink)
        canvas.put(rect.width - len(drape), y, drape[::-1], ink)
    canvas.put(0, 0, folds[: rect.width], ink)


def _recap(match: Match, seat: int) -> list[Line]:
    last = max((index for index, played in enumerate(match.record, 1) if played.seat == seat), default=None)
    if last is None:
        return []
    return [log_line(event, match.state.names) for at, event in match.lines if at > last and event.seen_by is None]
