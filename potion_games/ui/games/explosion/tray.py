"""The answers to a question, laid out where the potions were, so that the table stays in sight."""

from collections.abc import Sequence

from potion_games.core.moves import Move
from potion_games.engines.explosion.moves import (
    PASS,
    Exchange,
    Explode,
    Give,
    Recolour,
    Steal,
    read,
    read_as,
    spelling,
)
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.view import ExplosionView
from potion_games.engines.explosion.vocabulary import DISCARDS
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.explosion.art import in_order, marble, marbles
from potion_games.ui.games.explosion.card_list import draw_heading
from potion_games.ui.games.explosion.scene import Scene
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Line, width_of

LISTED = frozenset({Ask.CHAIN, Ask.BIG_PICK, Ask.FULL_FLASK, Ask.EXCHANGE, Ask.GIVE, Ask.ROB, Ask.STEAL, Ask.RECOLOUR})
"""The questions whose answers are simply listed."""

_WORDS = {"stop": "Stop here", "absorb": "Take wild", "leave": "Leave wild", "pass": "Pass"}


def answer_key(move: Move) -> SpotKey:
    return ("answer", *spelling(move))


def listed_answers(scene: Scene) -> list[Move]:
    """Varnish's ways of sparing marbles are left out: they are kept behind a key of their own."""
    return [each for each in scene.sight.moves if each.verb != "recolour" or not read_as(Recolour, each).spared]


def answer_at(scene: Scene, key: SpotKey) -> Move | None:
    answers = listed_answers(scene) if key[:1] == ("answer",) else []
    return next((each for each in answers if answer_key(each) == key), None)


def taking_verb(scene: Scene) -> str:
    """What the potion in use does with the marbles that it chooses."""
    return "Discard" if scene.potion and scene.potion.power in DISCARDS else "Take"


def tray_buttons(scene: Scene) -> list[tuple[SpotKey, Line]]:
    if scene.ask in LISTED:
        return [(answer_key(each), _answer_label(scene.view, each)) for each in listed_answers(scene)]
    if scene.ask is Ask.KEEP:
        return [(("confirm",), [("Keep", "bold accent chip")]), *_keep_buttons(scene.view, scene.kept)]
    if scene.chosen:
        return [(("confirm",), [(f" {taking_verb(scene)} these ", "bold accent chip")])]
    if scene.takes_all_it_can:
        return [(("singly",), f"{taking_verb(scene)} fewer marbles, one by one")]
    return (
        [(answer_key(PASS), [(" That is enough ", "bold accent chip")])]
        if scene.ask and scene.sight.allows(PASS)
        else []
    )


def _answer_label(view: ExplosionView, move: Move) -> Line:
    match read(move):
        case Explode(colour):
            return ["Explode ", *marble(colour)]
        case Exchange(old, new) | Recolour(old, new):
            return [*marble(old), "→", *marble(new)]
        case Give(colour=colour):
            return ["Give ", *marble(colour)]
        case Steal(seat, colour):
            return [*marbles(colour or view.players[seat].flask), f" {view.names[seat]}"]
    return _WORDS[move.verb]


def _keep_buttons(view: ExplosionView, kept: Sequence[int]) -> list[tuple[SpotKey, Line]]:
    return [
        (("keep", number), [*marble(letter), ("✓", "bold good") if number in kept else " "])
        for number, letter in enumerate(in_order(view.supply), 1)
    ]


def draw_tray(canvas: Canvas, rect: Rect, buttons: Sequence[tuple[SpotKey, Line]], shelf: Shelf) -> None:
    heading, rect = rect.row(0), draw_heading(canvas, rect, [("Your choice", "bold accent")])
    canvas.fill(rect, "panel")
    widest = min(rect.width, max(width_of(label) for _, label in buttons) + 2)
    across = max(1, min(len(buttons), rect.width // widest))
    keys = [key for key, _ in buttons]
    inner = rect.centred(rect.width, -(-len(buttons) // across))
    for index, place in shelf.lay_out(canvas, inner, keys, (rect.width // across, 1), mark="sides"):
        canvas.line(place.inset(1, 0), buttons[index][1], "bold", "centre")
    shelf.draw_more(canvas, heading)
