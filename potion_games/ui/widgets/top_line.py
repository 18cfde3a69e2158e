"""The top line says who must act and what is asked; the banner says that the turn has passed."""

from collections.abc import Callable

from potion_games.core.words import listed
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.geometry import Rect
from potion_games.ui.hosts.host import Host
from potion_games.ui.text import Line, Span, joined, spans, width_of


def draw_top_line(canvas: Canvas, host: Host, asked: Line | Callable[[], Line], status: Line) -> None:
    view, row = host.sight.view, canvas.rect.row(0)
    canvas.fill(row, "panel")
    left: list[Span] = []
    if view.result:
        winners = [view.names[seat] for seat in view.result.winners]
        left = [(" Game over ", "bold accent chip"), (f" {listed(winners)} {'win' if winners[1:] else 'wins'}", "bold")]
    else:
        seats = host.asked or [view.actor]
        for seat in seats:
            left.append((f" {view.names[seat][: 5 if len(seats) > 2 else None]} ", f"bold {SEATS[seat]} chip"))
        if host.asked or not host.match.players[view.actor].bot:
            left += [(" ", ""), *spans(asked() if callable(asked) else asked, "bold")]
        else:
            left.append((f" is playing ({host.match.players[view.actor].bot} bot)", "dim"))
    end = canvas.line(row, left)
    round_: Line = [("Last round", "bold warn")] if view.wrapping_up else f"Round {view.round}" if view.round else ""
    parts = [part for part in (status, round_, [(host.match.game.title, "bold accent")]) if part]
    while parts and end + 2 + width_of(joined(parts)) >= canvas.width:
        parts.pop()
    canvas.line(row.inset(1, 0), joined(parts, ink="dim"), align="right")


def draw_banner(canvas: Canvas, table: Rect, name: str, ink: str) -> None:
    rect = table.centred(width_of(name) + 22, 3)
    for y in range(rect.y, rect.bottom):
        canvas.put(rect.x, y, " " * rect.width, f"{ink} chip")
    canvas.line(rect.row(1), f"{name}, your turn", f"bold {ink} chip", "centre")
