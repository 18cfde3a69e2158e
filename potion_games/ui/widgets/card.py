"""Card frames and gauges, the same in every game."""

from collections.abc import Sequence

from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Line, Span, spans, width_of


def draw_card(
    canvas: Canvas,
    rect: Rect,
    title: Line,
    text: Sequence[Line] = (),
    ink: str = "line",
    *,
    foot: Line = "",
    art: Sequence[str] = (),
    selected: bool = False,
    dimmed: bool = False,
) -> Rect:
    """A card with its title in the top edge and `foot` in the bottom one. Returns the inside.

    The art goes above the text, and only if three rows or more are left for that.
    """
    canvas.fill(rect, "raised" if selected else "paper")
    inside = canvas.box(rect, spans(title, f"bold {'text' if ink == 'line' else ink}"), ink)
    body = inside.inset(1 if inside.width > 14 else 0, 0)
    if art and body.height >= len(art) + (3 if text else 0):
        canvas.art(body.x + (body.width - max(map(width_of, art))) // 2, body.y, art, ink)
        body = Rect(body.x, body.y + len(art), body.width, body.height - len(art))
    canvas.paragraphs(body, text)
    if foot:
        pad = " " if width_of(foot) + 4 <= rect.width else ""
        canvas.line(rect.row(-1).inset(1, 0), [pad, *spans(foot), pad], align="right")
    if dimmed:
        canvas.tint(rect, "faint")
    if selected:
        canvas.put(rect.x + 1, rect.bottom - 1, "✓", "bold good chip")
    return inside


def draw_empty_slot(canvas: Canvas, rect: Rect, label: str = "") -> None:
    inside = canvas.box(rect, frame="dashed")
    canvas.line(inside.centred(inside.width, 1), label, "faint", "centre")


def gauge(value: int, most: int, ink: str, width: int | None = None, glyphs: str = "█░") -> list[Span]:
    """`███░░`, or with the glyphs "●○" a row of pips. Given a width it is scaled, and only 0 shows as empty."""
    width = most if width is None else width
    filled = 0 if value <= 0 or most <= 0 else min(width, max(1, value * width // most))
    return [(glyphs[0] * filled, ink), (glyphs[1] * (width - filled), "faint")]
