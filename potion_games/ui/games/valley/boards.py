"""The front player's Alchemy Boards, with a row of slots for Elements, for Effects and for Strengths."""

from potion_games.core.words import plural
from potion_games.engines.valley.box import BOARD_PRICE
from potion_games.engines.valley.cards import Kind
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.preview import Fit
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.valley import art
from potion_games.ui.games.valley.scene import BUILD_SPOT, Scene
from potion_games.ui.games.valley.tags import Slot, colour, of_kind, tags
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, joined

_NARROW, _WIDE, _TALL = 21, 32, 8


def draw_boards(canvas: Canvas, rect: Rect, scene: Scene, shelf: Shelf) -> None:
    boards = scene.player.boards
    keys: list[SpotKey] = [*(("board", scene.front + 1, place + 1) for place in range(len(boards))), BUILD_SPOT]
    across = max(2, rect.width // _WIDE, min(len(boards), rect.width // _NARROW))
    size = rect.width // across, rect.height // max(1, rect.height // _TALL)
    for index, place in shelf.lay_out(canvas, rect, keys, size, mark="frame"):
        if index < len(boards):
            _draw_board(canvas, place, scene, boards[index], scene.board_fits[index], keys[index] in scene.choices)
        else:
            inside = canvas.box(place, frame="dashed")
            lines: list[Line] = [[("+ New board", "dim")], [(f"for {BOARD_PRICE} cards", "faint")]]
            canvas.paragraphs(inside.centred(inside.width, 2), lines, align="centre")
    if not all(canvas.spots[key].visible for key in keys[:-1]):
        shelf.draw_more(canvas, rect.row(-1).inset(1, 0))


def board_slots(scene: Scene, board: Board, fit: Fit | None = None) -> list[Slot]:
    """Each slot of a board's potion: filled, fillable from the hand, or lacking."""
    if board.potion is None:
        return []
    from_hand = iter(fit.cards if fit else ())
    return [
        (attribute, "have" if card is not None else "lack" if next(from_hand, None) is None else "could")
        for attribute, card in zip(scene.box.potions[board.potion].recipe, board.slots, strict=True)
    ]


def counters(board: Board) -> Span:
    return "●" * board.counters if board.counters <= 4 else "●●●…", "bold orange"


def _draw_board(canvas: Canvas, rect: Rect, scene: Scene, board: Board, fit: Fit, choosable: bool) -> None:
    box, empty = scene.box, board.potion is None
    ink = "hint" if choosable else "line" if empty else SEATS[scene.front]
    inside = canvas.box(rect, [(scene.potion_name(board), "dim" if empty else "bold")], ink).inset(1, 0)
    if inside.height >= 6 and board.equips:
        inside, equipped = inside.rows(FILL, 1)
        canvas.line(equipped, joined([f"◈ {box.items[card].name}" for card in board.equips], " "), "teal")
    elif board.equips:
        canvas.line(rect.row(-1).inset(2, 0), f" ◈{len(board.equips)} ", "bold teal", "right")
    if inside.width >= _WIDE - 4 and inside.height >= 5:
        pot, inside = inside.columns(art.CAULDRON_WIDTH, FILL, gap=2)
        liquid = None if board.potion is None else colour(box, box.potions[board.potion].recipe[0])
        art.draw_cauldron(canvas, pot, liquid, board.counters)
    inside = inside.centred(inside.width, 5 if inside.height > 4 else 4)
    slots = board_slots(scene, board, fit)
    for row, kind in enumerate(Kind):
        canvas.line(inside.row(row), [(f"{kind.title():<9}", "faint" if empty else "dim")])
        own = of_kind(box, slots, kind)
        line = tags(box, own, " " if 4 * len(own) + 8 <= inside.width else "") or [("· · ·", "faint")]
        canvas.put(inside.x + 9, inside.y + row, line, width=inside.width - 8)
    if board.potion is not None:
        canvas.line(inside.row(-1), _progress(scene, board, fit))
        canvas.put(rect.x + 1, rect.bottom - 1, f" {box.points(board.potion, board)}★ ", "bold yellow")


def _progress(scene: Scene, board: Board, fit: Fit) -> Line:
    if board.counters:
        return [counters(board), f" {plural(board.counters, 'turn')} left"]
    if scene.hand_shown and not fit.missing:
        return [("✓ ready to fill", "bold good")]
    return [(f"{len(board.ingredients)} of {len(board.slots)} filled", "dim")]
