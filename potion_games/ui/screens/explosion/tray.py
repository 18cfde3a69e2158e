"""The answers to a question, laid out on the desk where the shelf was, so that the table stays in sight."""

from collections.abc import Sequence

from potion_games.core.moves import Move
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.moves import Exchange, Explode, Give, Recolour, Repeat, Steal, read, spelling
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.geometry import Rect
from potion_games.ui.screens.explosion.marbles import in_order, kind_ink, marble, marbles
from potion_games.ui.text import Line, width_of
from potion_games.ui.widgets.shelf import Shelf

LISTED = frozenset(
    {Ask.CHAIN, Ask.BIG_PICK, Ask.FULL_FLASK, Ask.EXCHANGE, Ask.GIVE, Ask.ROB, Ask.STEAL, Ask.RECOLOUR, Ask.REPEAT}
)
"""The questions whose answers are simply listed."""

_WORDS = {"stop": "Stop here", "absorb": "Take wild", "leave": "Leave wild", "pass": "Pass"}


def answer_key(move: Move) -> SpotKey:
    return ("answer", *spelling(move))


def answer_label(box: Box, view: ExplosionView, move: Move) -> Line:
    match read(move):
        case Explode(colour):
            return ["Explode ", *marble(colour)]
        case Exchange(old, new) | Recolour(old, new):
            return [*marble(old), "→", *marble(new)]
        case Give(colour=colour):
            return ["Give ", *marble(colour)]
        case Steal(seat, colour):
            return [*marbles(colour or view.players[seat].flask), f" {view.names[seat]}"]
        case Repeat(word):
            return [(box.kind_named[word].label, f"bold {kind_ink(view, box.kind_named[word])}")]
    return _WORDS[move.verb]


def keep_buttons(view: ExplosionView, kept: Sequence[int]) -> list[tuple[SpotKey, Line]]:
    return [
        (("keep", number), [*marble(letter), ("✓", "bold good") if number in kept else " "])
        for number, letter in enumerate(in_order(view.supply), 1)
    ]


def draw_tray(canvas: Canvas, rect: Rect, buttons: Sequence[tuple[SpotKey, Line]], shelf: Shelf) -> None:
    canvas.fill(rect, "panel")
    widest = min(rect.width, max(width_of(label) for _, label in buttons) + 2)
    across = max(1, min(len(buttons), rect.width // widest))
    keys = [key for key, _ in buttons]
    inner = rect.centred(rect.width, -(-len(buttons) // across))
    for index, place in shelf.lay_out(canvas, inner, keys, (rect.width // across, 1), mark="sides"):
        canvas.line(place.inset(1, 0), buttons[index][1], "bold", "centre")
    shelf.draw_more(canvas, Rect(rect.x, rect.bottom, 11, 1))
