"""The desk in front: two burners, the hand and the flask."""

from potion_games.core.words import plural
from potion_games.engines.explosion.marbles import distinct
from potion_games.engines.explosion.pieces import Player
from potion_games.engines.explosion.scoring import LITTLE_HELP, SKILL_TOKEN, score
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.fit import first_that_fits
from potion_games.ui.games.explosion.art import flask, in_order, marbles
from potion_games.ui.games.explosion.bottle import BIG, draw_burners
from potion_games.ui.games.explosion.card_list import draw_note
from potion_games.ui.games.explosion.classroom import tray
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.games.explosion.round_marbles import SMALL, SPRITES, draw_marble
from potion_games.ui.games.explosion.workbench import draw_workbench
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Line, Span, fitted, joined, width_of

_LABEL = 7
_END_TURN = " End turn "
_TALLEST_BURNERS = 13
_ROOM_FOR_ROUND = (68, 21)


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


def draw_nameplate(canvas: Canvas, row: Rect, frame: Frame, seat: int, note: Line) -> None:
    canvas.fill(row, "wood2")
    name, points = name_and_points(frame, seat)
    end = canvas.line(row.inset(1, 0), [(f" {name[0]} ", f"{name[1]} chip"), points])
    if end + width_of(note) < row.right - 1:
        canvas.line(row.inset(1, 0), note, align="right")


def draw_desk(canvas: Canvas, rect: Rect, frame: Frame) -> None:
    player, seat, foot = frame.player, frame.seat, rect.row(-1)
    deep = canvas.painted and rect.width >= _ROOM_FOR_ROUND[0] and rect.height >= _ROOM_FOR_ROUND[1]
    if canvas.painted:
        title, bench, front, _ = rect.rows(1, FILL, 2 + deep, 1)
        draw_nameplate(canvas, title, frame, seat, tokens(player))
        draw_workbench(canvas, bench, frame, player, own=True)
        canvas.fill(front._replace(height=front.height + 1), "wood1" if deep else "panel")
    else:
        inside = canvas.box(rect, name_and_points(frame, seat), SEATS[seat], tokens(player))
        burners, front = inside.centred(inside.width, _TALLEST_BURNERS + 3).rows(FILL, 2)
        gap = burners.height > BIG[1]
        draw_burners(canvas, burners._replace(height=burners.height - gap), frame, player, own=True)
    view = frame.view
    held = view.hand if seat == view.turn else ""
    (_draw_round_marbles if deep else _draw_marbles)(canvas, front, held, player.flask)
    if frame.focus.haul and not held and not deep:
        _draw_haul(canvas, front.row(0), frame.focus.haul)
    if not view.result and not view.tied:
        button = Rect(front.right - len(_END_TURN) - 2, foot.y if deep else front.y + 1, len(_END_TURN) + 2, 1)
        foot = foot._replace(width=foot.width - button.width * deep)
        ready = view.picked and not view.prompt and not frame.bots[view.turn] and seat == view.turn
        canvas.put(button.x + 1, button.y, _END_TURN, "bold accent chip" if ready else "faint")
        canvas.spot(("end",), button, "desk", "sides")
    progress = first_that_fits(frame.standings[seat].wordings(), foot.width - 4)
    canvas.spot(("score",), draw_note(canvas, foot, progress), "desk", "sides")


def _draw_marbles(canvas: Canvas, front: Rect, held: str, kept: str) -> None:
    _draw_hand(canvas, front.row(0), held)
    canvas.put(front.x + 1, front.y + 1, [("Flask ", "dim"), *flask(kept)])
    canvas.spot(("flask",), front.row(1)._replace(width=_LABEL + 10), "desk", "sides")


def _draw_hand(canvas: Canvas, hand: Rect, held: str) -> None:
    canvas.put(hand.x + 1, hand.y, "Hand", "dim")
    in_hand = marbles(held, hand.width - _LABEL - 1) or [("empty", "faint")]
    canvas.put(max(hand.x + _LABEL - 2, min(hand.x + _LABEL, hand.right - 1 - width_of(in_hand))), hand.y, in_hand)
    canvas.spot(("hand",), hand, "desk", "sides")


def _draw_haul(canvas: Canvas, hand: Rect, haul: str) -> None:
    """In an empty hand, since a recap may leave no room for the preview below the table."""
    label: Span = ("Would get ", "bold accent")
    line = [label, *marbles(haul, hand.width - 2 - len(label[0]))]
    if width_of(line) <= hand.width - 2:
        canvas.line(hand.inset(1, 0), fitted(line, hand.width - 2))


def _draw_round_marbles(canvas: Canvas, front: Rect, held: str, kept: str) -> None:
    """Side by side in three rows. A large hand is one marble of each colour, with a count."""
    step, glass = SMALL.across, SPRITES("flask")
    hand, pool = front.columns(FILL, _LABEL + glass.width + 1)
    room, y = hand.width - _LABEL, front.y + 1
    paint(canvas, tray(room - 1), hand.x + _LABEL - 1, hand.y)
    room -= 2
    singly = step * len(held) <= room
    shown = (
        [(each, "") for each in in_order(held)]
        if singly
        else [(each, f"{held.count(each)}") for each in distinct(held)]
    )
    if held and (step + 2 * (not singly)) * len(shown) <= room:
        canvas.put(hand.x + 1, y, "Hand", "dim")
        for at, (letter, count) in enumerate(shown):
            x = hand.x + _LABEL + 2 + at * (step + 2 * (not singly))
            draw_marble(canvas, x, y, letter, SMALL)
            canvas.put(x + 3, y, count, "bold")
    else:
        _draw_hand(canvas, hand.row(1), held)
    canvas.spot(("hand",), hand, "desk", "sides")
    canvas.put(pool.x + 1, y, "Flask", "dim")
    paint(canvas, glass, pool.x + _LABEL, pool.y)
    for at, letter in enumerate(in_order(kept)):
        draw_marble(canvas, pool.x + _LABEL + 3 + at * SMALL.across, y, letter, SMALL)
    canvas.spot(("flask",), pool, "desk", "sides")
