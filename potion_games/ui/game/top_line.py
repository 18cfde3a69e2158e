"""The top line says who must act and what is asked; the banner says that the turn has passed."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any

from potion_games.core.words import listed
from potion_games.table.update import Update
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.geometry import Rect
from potion_games.ui.presenters.base import Presenter
from potion_games.ui.text import Line, Span, joined, spans, width_of


def draw_top_line(canvas: Canvas, presenter: Presenter, asked: Callable[[], Line], status: Line, whole: Line) -> None:
    """`whole`, if there is one, takes the place of all the rest, except while a vote counts down."""
    update, view, row = presenter.update, presenter.update.view, canvas.rect.row(0)
    canvas.fill(row, "panel")
    if whole and not (update.sharing and update.vote):
        canvas.line(row, whole)
        return
    left: list[Span] = []
    if view.result:
        winners = [view.names[seat] for seat in view.result.winners]
        left = [(" Game over ", "bold accent chip"), (f" {listed(winners)} {'win' if winners[1:] else 'wins'}", "bold")]
    elif update.sharing and not presenter.asked and (people := _people_awaited(update)):
        left = [(" Waiting for ", "dim"), *_chips(view.names, people)]
        left += [(" (away)", "warn")] * set(people).issubset(update.sharing.away)
    else:
        left = _chips(view.names, presenter.asked or [view.actor])
        if update.hidden_hand and update.hidden_hand.needed:
            left.append((" press Space to see your hand", "bold"))
        elif presenter.asked or not update.players[view.actor].bot:
            left += [(" ", ""), *spans(asked(), "bold")]
        else:
            left.append((f" is playing ({update.players[view.actor].bot} bot)", "dim"))
    if (seconds := presenter.countdown) is not None:
        left.insert(0, (f" {ceil(seconds)} s ", "bold warn chip"))
    end = canvas.line(row, left)
    round_: Line = [("Last round", "bold warn")] if view.wrapping_up else f"Round {view.round}" if view.round else ""
    parts = [part for part in (status, round_, [(presenter.feed.game.title, "bold accent")]) if part]
    while parts and end + 2 + width_of(joined(parts)) >= canvas.width:
        parts.pop()
    canvas.line(row.inset(1, 0), joined(parts, ink="dim"), align="right")


def _people_awaited(update: Update[Any]) -> list[int]:
    return [seat for seat in update.deciders if not update.players[seat].bot]


def _chips(names: Sequence[str], seats: Sequence[int]) -> list[Span]:
    return [(f" {names[seat][: 5 if len(seats) > 2 else None]} ", f"bold {SEATS[seat]} chip") for seat in seats]


def draw_banner(canvas: Canvas, table: Rect, name: str, ink: str) -> None:
    rect = table.centred(width_of(name) + 22, 3)
    for y in range(rect.y, rect.bottom):
        canvas.put(rect.x, y, " " * rect.width, f"{ink} chip")
    canvas.line(rect.row(1), f"{name}, your turn", f"bold {ink} chip", "centre")
