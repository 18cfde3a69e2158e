"""The desk of the player whose turn it is: two burners, the hand and the flask."""

from potion_games.core.words import plural
from potion_games.engines.explosion.pieces import Player
from potion_games.engines.explosion.scoring import LITTLE_HELP, SKILL_TOKEN, score
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.games.explosion.art import flask, marbles
from potion_games.ui.games.explosion.bottle import BIG, draw_burners
from potion_games.ui.games.explosion.card_list import draw_note, first_that_fits
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Span, joined, width_of

_LABEL = 7
_END_TURN = " End turn "
_TALLEST_BURNERS = 13


def name_and_points(frame: Frame, seat: int) -> list[Span]:
    return [frame.name(seat), (f" {plural(score(frame.box, frame.view.players[seat]), 'pt')}", "bold")]


def tokens(player: Player) -> list[Span]:
    """What their tokens are worth."""
    worths = (
        ("Skill", player.skill_tokens * SKILL_TOKEN, "yellow"),
        ("Help", player.helps * LITTLE_HELP, "warn"),
        ("Reward", player.rewards, "good"),
        ("Scolding", -player.scoldings, "bad"),
    )
    return joined([[(f"{word} {worth:+}", ink)] for word, worth, ink in worths if worth], " ")


def draw_desk(canvas: Canvas, rect: Rect, frame: Frame) -> None:
    view, player, title = frame.view, frame.view.player, name_and_points(frame, frame.view.turn)
    inside = canvas.box(rect, title, SEATS[view.turn], tokens(player))
    room = inside.centred(inside.width, _TALLEST_BURNERS + 3)
    burners, hand, pool = room.rows(FILL, 1, 1)
    gap = burners.height > BIG[1]
    draw_burners(canvas, burners._replace(height=burners.height - gap), frame, player, own=True)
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
    progress = first_that_fits(frame.standings[view.turn].wordings(), rect.width - 4)
    canvas.spot(("score",), draw_note(canvas, rect.row(-1), progress), "desk", "sides")
