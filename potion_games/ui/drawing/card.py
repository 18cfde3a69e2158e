"""Empty card slots and gauges, the same in every game."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Span


def draw_empty_slot(canvas: Canvas, rect: Rect, label: str = "") -> None:
    inside = canvas.box(rect, frame="dashed")
    canvas.line(inside.centred(inside.width, 1), label, "faint", "centre")


def gauge(value: int, most: int, ink: str, width: int | None = None, glyphs: str = "█░") -> list[Span]:
    """`███░░`, or with the glyphs "●○" a row of pips. Given a width it is scaled, and only 0 shows as empty."""
    width = most if width is None else width
    filled = 0 if value <= 0 or most <= 0 else min(width, max(1, value * width // most))
    return [(glyphs[0] * filled, ink), (glyphs[1] * (width - filled), "faint")]
