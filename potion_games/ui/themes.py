"""The tables of colours and glyphs, in the forms that Textual's widgets take."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from potion_games.ui.colours import ACCENTS, GROUNDS, Look, style
from potion_games.ui.glyphs import in_ascii
from potion_games.ui.text import cells


def textual_theme(name: str) -> Theme:
    """`app.tcss` is written in its variables."""
    look, shaded = Look(name), name not in ("mono", "terminal")
    inks = {ink: _css_colour(look, ink) for ink in ("text", "dim", "faint", "line", "warn")}
    inks |= {f"accent-{game or 'menu'}": _css_colour(look, ink) for game, ink in ACCENTS.items()}
    grounds = {ground: _css_colour(look, "", ground) for ground in GROUNDS}
    variables = {f"ink-{ink}": colour for ink, colour in inks.items()}
    variables |= {f"ground-{ground}": colour for ground, colour in grounds.items()}
    variables |= {"chosen-style": "bold" if shaded else "bold reverse"}
    variables |= {"ansi-background": "ansi_default", "ansi-foreground": "ansi_default"}
    return Theme(
        f"potion-{name}",
        primary=inks["accent-menu"],
        foreground=inks["text"],
        background=grounds["paper"],
        dark=name != "light",
        ansi=not shaded,
        variables=variables,
    )


def _css_colour(look: Look, ink: str, ground: str = "") -> str:
    drawn = style(look, ink, ground or "paper")
    colour = drawn.bgcolor if ground else drawn.color
    return "ansi_default" if colour is None else Color.from_rich_color(colour).hex


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            each if each.text.isascii() else each._replace(text="".join(map(in_ascii, cells(each.text))))
            for each in segments
        ]
