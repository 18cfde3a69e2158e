"""The desk of the player whose turn it is: two burners, the hand, the flask and the shelf."""

from typing import NamedTuple

from potion_games.core.words import plural
from potion_games.engines.explosion.box import Box, Kind
from potion_games.engines.explosion.pieces import Player
from potion_games.engines.explosion.scoring import LITTLE_HELP, SKILL_TOKEN, score
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.explosion import bottle
from potion_games.ui.games.explosion.art import flask, kind_ink, marbles
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Span, joined, width_of

_LABEL = 7
_END_TURN = " End turn "
_VIAL = (15, 3)


class Stock(NamedTuple):
    """A player's potions of one kind."""

    kind: Kind
    full: int
    drunk: int
    ink: str

    def label(self, width: int = 99) -> list[Span]:
        count = self.full + self.drunk
        dots = ["●" * self.full, "○" * self.drunk] if count <= 4 else [f"{self.full}●", f"{self.drunk}○"]
        room = width - len("".join(dots))
        name = f" {self.kind.label}" if len(self.kind.label) < room else self.kind.label[: max(1, room)]
        return [(dots[0], self.ink), (dots[1], "dim"), (name, f"bold {self.ink}" if self.full else "dim")]


def stocks(box: Box, view: ExplosionView, seat: int) -> list[Stock]:
    """Those that can be drunk come first."""
    potions = [(box.tiles[tile].kind, drunk) for tile, drunk in view.players[seat].shelf]
    found = [
        Stock(kind, potions.count((kind, False)), potions.count((kind, True)), kind_ink(view, kind))
        for kind in dict.fromkeys(kind for kind, _ in potions)
    ]
    return sorted(found, key=lambda stock: not stock.full)


def tokens(player: Player, width: int) -> list[Span]:
    """What their tokens are worth, in words if there is room, or else how many they hold of each."""
    held = [
        each
        for each in (
            ("Skill", "★", player.skill_tokens, SKILL_TOKEN, "yellow"),
            ("Help", "H", player.helps, LITTLE_HELP, "warn"),
            ("Reward", "✚", player.rewards, 1, "good"),
            ("Scold", "✗", player.scoldings, -1, "bad"),
        )
        if each[2]
    ]
    words = joined([[(f"{word} {count * worth:+}", ink)] for word, _, count, worth, ink in held], " ")
    signs = joined([[(f"{sign}{count}", ink)] for _, sign, count, _, ink in held], " ")
    return words if width_of(words) <= width else signs


def draw_desk(canvas: Canvas, rect: Rect, frame: Frame) -> Rect:
    """Returns the room that is left for the shelf, or for the answers to a question."""
    view, player = frame.view, frame.view.player
    points = (f" {plural(score(frame.box, player), 'pt')}", "bold")
    inside = canvas.box(rect, [frame.name(view.turn), points], SEATS[view.turn])
    if held := tokens(player, rect.width - 4):
        place = Rect(rect.right - width_of(held) - 3, rect.bottom - 1, width_of(held) + 2, 1)
        canvas.line(place, [" ", *held, " "])
    least = bottle.BIG[1] if frame.big else bottle.SMALL[1]
    burners, hand, pool, rest = inside.rows(least + (inside.height >= least + 8), 1, 1, FILL)
    if rest.height > 3:
        hand, pool, rest = hand._replace(y=hand.y + 1), pool._replace(y=pool.y + 1), rest.rows(1, FILL)[1]
    for burner, half in enumerate(burners.columns(FILL, FILL)):
        bottle.draw_bottle(canvas, half, player.burners[burner], frame, burner)
    canvas.put(hand.x + 1, hand.y, "Hand", "dim")
    in_hand = marbles(view.hand, hand.width - _LABEL - 1) or [("empty", "faint")]
    canvas.put(max(hand.x + _LABEL - 2, min(hand.x + _LABEL, hand.right - 1 - width_of(in_hand))), hand.y, in_hand)
    canvas.spot(("hand",), hand, "desk", "sides")
    canvas.put(pool.x + 1, pool.y, [("Flask ", "dim"), *flask(player.flask)])
    canvas.spot(("flask",), pool._replace(width=_LABEL + 10), "desk", "sides")
    if not view.result and not view.tied:
        button = Rect(pool.right - len(_END_TURN) - 2, pool.y, len(_END_TURN) + 2, 1)
        ready = view.picked and not view.prompt and not frame.bots[view.turn]
        canvas.put(button.x + 1, button.y, _END_TURN, "bold accent chip" if ready else "faint")
        canvas.spot(("end",), button, "desk", "sides")
    if held:
        canvas.spot(("score",), place, "desk", "sides")
    return rest


def draw_shelf(canvas: Canvas, rect: Rect, frame: Frame, shelf: Shelf) -> None:
    found = stocks(frame.box, frame.view, frame.view.turn)
    if not found:
        canvas.line(rect.row(rect.height // 2), "finished potions go here", "faint", "centre")
    keys = [("potion", stock.kind.id) for stock in found]
    across = rect.width // _VIAL[0]
    if frame.big and len(found) <= across * (rect.height // _VIAL[1]):
        for index, place in shelf.lay_out(canvas, rect, keys, (rect.width // across, _VIAL[1]), mark="sides"):
            _draw_vial(canvas, place.inset(1, 0), found[index])
        return
    width = rect.width // (2 if len(found) <= 2 * rect.height else rect.width // 15)
    for index, place in shelf.lay_out(canvas, rect, keys, (width, 1), mark="sides"):
        canvas.line(place.inset(1, 0), found[index].label(width - 2))
    shelf.draw_more(canvas, Rect(rect.x, rect.bottom, 11, 1))


def _draw_vial(canvas: Canvas, rect: Rect, stock: Stock) -> None:
    """Corked and brimming while one of its kind is left to drink."""
    glass = stock.ink if stock.full else "faint"
    top: list[Span] = [(" ╭", glass), ("▆", "brown"), ("╮", glass)] if stock.full else [(" ╷ ╷", glass)]
    canvas.put(rect.x, rect.y, top)
    canvas.put(rect.x, rect.y + 1, ["(", ("▓▓▓" if stock.full else "▁▁▁", glass), ") ", *stock.label()[:2]], glass)
    canvas.line(rect.row(2), stock.kind.label, f"bold {stock.ink}" if stock.full else "dim")
