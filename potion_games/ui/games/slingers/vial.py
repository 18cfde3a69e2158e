"""A vial on one row, with what the shot being aimed would do to it."""

from math import ceil
from typing import NamedTuple

from potion_games.engines.slingers.pieces import CUBE_HP
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.slingers import art
from potion_games.ui.text import Span


class Vial(NamedTuple):
    hp: int
    foreseen: int | None = None
    """What it would show after the shot that is being aimed."""

    def on(self, canvas: Canvas, scale: float = 1) -> list[Span]:
        if not canvas.painted:
            return self.in_glyphs(scale)
        hue, (kept, change, empty) = art.vial_hue(self.hp), self._lengths(scale)
        return [
            ("▐", "glass3"),
            ("▀" * kept, f"{hue}4 on {hue}3"),
            ("+" * change, "bold green5 on green1") if change > 0 else ("×" * -change, "bold red5 on red1"),
            ("▀" * empty, "glass2 on glass1"),
            ("▌", "wood4"),
            *self._figure(),
        ]

    def in_glyphs(self, scale: float = 1, glyphs: str = "█░") -> list[Span]:
        kept, change, empty = self._lengths(scale)
        return [
            ("(", "dim"),
            (glyphs[0] * kept, art.vial_hue(self.hp)),
            ("+" * change, "bold good") if change > 0 else ("×" * -change, "bold bad"),
            (glyphs[1] * empty, "line"),
            (")", "dim"),
            *self._figure(),
        ]

    def _lengths(self, scale: float) -> tuple[int, int, int]:
        """Of what stays full, what is gained or (below 0) lost, and what stays empty."""
        after = self.hp if self.foreseen is None else self.foreseen
        less, more = sorted((self.hp, after))
        filled, change = ceil(scale * more), ceil(scale * (more - less))
        return filled - change, change if after > self.hp else -change, ceil(scale * CUBE_HP) - filled

    def _figure(self) -> list[Span]:
        return [(f"{self.hp:>2}", f"bold {art.vial_hue(self.hp)}"), (" HP", "dim")]
