"""The front player's Alchemy Boards: with a cauldron and rows of slots where there is room, and otherwise as lines."""

from math import ceil

from potion_games.core.words import plural
from potion_games.engines.valley.cards import Kind
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.games.valley import art
from potion_games.ui.games.valley.board_lines import (
    Entry,
    board_entries,
    board_slots,
    board_states,
    draw_entries,
    equip_lines,
)
from potion_games.ui.games.valley.scene import BUILD_SPOT, Scene
from potion_games.ui.games.valley.scroller import Scroller
from potion_games.ui.games.valley.tags import colour, of_kind, tags_within
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, width_of, wrap

_NARROW, _WITH_CAULDRON, _WIDEST = 23, 34, 48
_BUILD_LABEL = " + New board "


def own_entries(scene: Scene, width: int, *, whole: bool) -> list[Entry]:
    places = range(len(scene.player.boards))
    return [entry for place in places for entry in board_entries(scene, scene.front, place, width, whole=whole)]


def card_places(scene: Scene, width: int) -> list[Rect]:
    """Where the boards would lie as cards, all of a size, with every Equip's rule."""
    boards = scene.player.boards
    if not boards:
        return []
    across = ceil(len(boards) / ceil(len(boards) / (width // _NARROW)))
    wide = min(_WIDEST, width // across)
    rules = [equip_lines(scene, scene.front, board, whole=True) for board in boards]
    equips = max(sum(len(wrap(line, wide - 4)) for line in lines) for lines in rules)
    tall = 2 + (5 if wide >= _WITH_CAULDRON else 4) + equips
    return [Rect(place % across * wide, place // across * tall, wide, tall) for place in range(len(boards))]


def draw_boards(
    canvas: Canvas, rect: Rect, scene: Scene, cards: list[Rect], entries: list[Entry], scroller: Scroller
) -> None:
    """As `cards` if there are any, and otherwise as `entries`."""
    heading, body = rect.rows(1, FILL)
    if cards:
        places = {("board", scene.front + 1, place): card for place, card in enumerate(cards, 1)}
        for key, card in scroller.lay_out(canvas, body, places, "frame").items():
            _draw_card(canvas, card, scene, key[2] - 1, choosable=key in scene.choices)
    else:
        draw_entries(canvas, body, entries, scroller)
    button = Rect(heading.right - len(_BUILD_LABEL), heading.y, len(_BUILD_LABEL), 1)
    title = "Your boards" if scene.hand_shown else f"{scene.view.names[scene.front]}'s boards"
    if width_of(title) + 2 + scroller.more_width > button.x - heading.x:
        title = "Boards"
    canvas.fill(heading, "paper", "─", "line")
    canvas.put(heading.x, heading.y, f" {title} ", f"bold {SEATS[scene.front]}")
    canvas.line(button, _BUILD_LABEL, "dim")
    canvas.spot(BUILD_SPOT, button, "boards")
    scroller.draw_more(canvas, heading._replace(width=button.x - heading.x))


def _draw_card(canvas: Canvas, rect: Rect, scene: Scene, place: int, *, choosable: bool) -> None:
    box, board, fit = scene.box, scene.player.boards[place], scene.board_fits[place]
    empty, pictured = board.potion is None, rect.width >= _WITH_CAULDRON
    ink = "hint" if choosable else "line" if empty else SEATS[scene.front]
    inside = canvas.box(rect, [(scene.potion_name(board), "dim" if empty else "bold")], ink).inset(1, 0)
    inside, equipped = inside.rows(5 if pictured else 4, FILL)
    canvas.paragraphs(equipped, equip_lines(scene, scene.front, board, whole=True))
    if pictured:
        pot, inside = inside.columns(art.CAULDRON_WIDTH, FILL, gap=2)
        liquid = None if board.potion is None else colour(box, box.potions[board.potion].recipe[0])
        art.draw_cauldron(canvas, pot, liquid, board.counters)
    slots = board_slots(scene, board, fit)
    for row, kind in enumerate(Kind):
        filled = tags_within(box, of_kind(box, slots, kind), inside.width - 9) or [("· · ·", "faint")]
        canvas.line(inside.row(row), [(f"{kind.title():<9}", "faint" if empty else "dim"), *filled])
    if board.potion is not None:
        counters = "●" * board.counters + " " if board.counters <= 6 else ""
        brewing: Line = [(counters, "bold orange"), f"{plural(board.counters, 'turn')} left"]
        canvas.line(inside.row(-1), brewing if board.counters else board_states(scene, board, fit)[-1])
        points = f" {plural(box.points(board.potion, board), 'point')} "
        canvas.line(rect.row(-1).inset(1, 0), points, "bold yellow", "right")
