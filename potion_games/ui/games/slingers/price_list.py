"""Cards as a shop's price list: a line each, with its kind, its name, its rule and its price."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.engines.slingers import gists
from potion_games.engines.slingers.box import Card
from potion_games.ui.canvas import Canvas
from potion_games.ui.fit import wording_for
from potion_games.ui.games.slingers import faces
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Line, width_of

_BESIDES = len("►1    costs 9◄")
"""The cursor, the key, the gaps and the price."""


class Columns(NamedTuple):
    name: int
    kind: int


def columns_for(cards: Sequence[Card]) -> Columns:
    name = max((width_of(card.name) for card in cards), default=0)
    return Columns(name, max((len(faces.family(card)) for card in cards), default=0))


def _least_width(card: Card, columns: Columns) -> int:
    """For its shortest wording."""
    return sum(columns) + width_of(gists.of_card(card)[-1]) + _BESIDES


def draw_line(
    canvas: Canvas, row: Rect, columns: Columns, card: Card, price: Line, *, key: str = "", lit: bool = True
) -> None:
    """The first and last cells are left for the cursor. A whole rule matters more than straight columns."""
    if _least_width(card, columns) > row.width:
        columns = columns_for([card])
    inside, ink = row.inset(1, 0), faces.colour(card)
    name = (f"{card.name}{' ' * (columns.name - width_of(card.name))} ", f"bold {ink}" if lit else "dim")
    kind = faces.family(card).title()
    pill = [("▐", f"{ink} fill"), (kind, f"bold {ink} chip"), (f"▌{' ' * (columns.kind - len(kind))}", f"{ink} fill")]
    end = canvas.line(inside, [(key, "bold accent"), *pill, name])
    room = inside.right - end - width_of(price) - bool(price)
    end = canvas.put(end, row.y, wording_for(gists.of_card(card), room), "" if lit else "dim")
    if price:
        canvas.put(end + 1, row.y, "·" * (inside.right - width_of(price) - end - 2), "line")
        canvas.line(inside, price, align="right")
