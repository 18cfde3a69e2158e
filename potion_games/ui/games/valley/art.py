"""Bottles, cauldrons and sprigs in plain glyphs, for a terminal that isn't painted."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import Rect

# A shape for each level. Each ~ is a cell that the liquid can reach.
_SMALL_BOTTLES = (
    ("  ┐ ┌  ", "  │~│  ", "  ╰─╯  "),
    (" ╭┘ └╮ ", " │~~~│ ", " ╰───╯ "),
    ("╭─┘ └─╮", "│~~~~~│", "╰─────╯"),
)
_TALL_BOTTLES = (
    ("  ┌─┐  ", "  │~│  ", "  │~│  ", "  │~│  ", "  ╰─╯  "),
    ("  ┌─┐  ", "  │ │  ", " ╱~~~╲ ", "│~~~~~│", "╰─────╯"),
    ("  ┌─┐  ", "╭─╯ ╰─╮", "│~~~~~│", "│~~~~~│", "╰─────╯"),
)
_LEVELS = " ▁▂▃▄▅▆▇█"
_BUBBLES = ("  ° o ∙  ", "  o ∙ °  ", "  ∙ ° o  ")
SPRIGS = (
    (" ╲✶╱ ", "╲ │ ╱", " ╲│╱ "),
    ("╭───╮", "╰┬─┬╯", " ╰─╯ "),
    (" ♣ ♣ ", "♣╲│╱♣", "  │  "),
    ("● ● ●", " ╲│╱ ", "  │  "),
)
STARS = ("· ✦ ·", "✦   ✦", "  ·  ")
GEAR = (" ┬─┬ ", "┤ ◎ ├", " ┴─┴ ")


def draw_bottle(canvas: Canvas, rect: Rect, level: int, fullness: float, ink: str) -> None:
    """A bottle that is as full as the hand could make it."""
    shapes = _TALL_BOTTLES if rect.height >= len(_TALL_BOTTLES[0]) else _SMALL_BOTTLES
    shape = shapes[min(level, len(shapes)) - 1]
    top = rect.y + (rect.height - len(shape)) // 2
    wet = [row for row, line in enumerate(shape) if "~" in line]
    canvas.art(rect.x, top, shape, "dim")
    for depth, row in enumerate(reversed(wet)):
        liquid = _LEVELS[round(min(1, max(0, fullness * len(wet) - depth)) * (len(_LEVELS) - 1))]
        canvas.put(rect.x + shape[row].index("~"), top + row, liquid * shape[row].count("~"), ink)


def draw_cauldron(canvas: Canvas, rect: Rect, ink: str | None, heat: int) -> None:
    """Empty without an ink. With `heat` it has a fire, and bubbles that differ for each value."""
    x, y = rect.x, rect.y + (rect.height - 4) // 2
    canvas.art(x, y + 1, ("╤═══════╤", "│       │", "╰─┬───┬─╯"), "dim")
    if ink:
        canvas.put(x + 1, y + 2, "≈" * 7 if heat else "▄" * 7, f"bold {ink}")
    if heat:
        canvas.put(x, y, _BUBBLES[heat % len(_BUBBLES)], ink or "")
        canvas.put(x + 3, y + 3, [("▲", "orange"), ("▲", "yellow"), ("▲", "orange")])
