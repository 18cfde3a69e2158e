"""The race to the target, and the rivals' boards."""

from potion_games.engines.valley.pieces import Board
from potion_games.ui.canvas import Canvas, Spot
from potion_games.ui.colours import SEATS
from potion_games.ui.games.valley.boards import board_slots, counters
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.games.valley.tags import tags
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, width_of

_AREA = "rivals"
_NAME_WIDTH = 17


def draw_race(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    """Each player has a row. Where there is room each rival's boards have rows too, and otherwise they are tokens."""
    seats = len(scene.view.players)
    wanted, title = 2 * seats - 1, [(f"Race to {scene.box.target}", "bold accent")]
    if rect.height >= wanted + 2 or wanted > rect.height >= seats + 2:
        rect = canvas.box(rect, title)
    elif rect.height > (wanted if rect.height >= wanted else seats):
        heading, rect = rect.rows(1, FILL)
        canvas.fill(heading, "paper", "─", "line")
        canvas.line(heading.inset(1, 0), [" ", *title, " "])
    shares = _share_rows(scene, rect.height - seats) if rect.height >= wanted else None
    gap = int(shares is not None and rect.height - sum(shares) >= wanted)
    y = rect.y
    for seat, player in enumerate(scene.view.players):
        lane = Rect(rect.x, y, rect.width if shares else rect.width * 2 // 3 + 1, 1)
        _draw_lane(canvas, lane, scene, seat)
        rows = shares[seat] if shares else 0
        if rows:
            named = rows - (len(player.boards) > rows)
            for place in range(min(named, len(player.boards))):
                _draw_row(canvas, Rect(rect.x + 1, y + 1 + place, rect.width - 1, 1), scene, seat, place)
            _draw_tokens(canvas, Rect(rect.x + 1, y + 1 + named, rect.width - 1, 1), scene, seat, named)
        elif seat != scene.front:
            _draw_tokens(canvas, Rect(lane.right - 1, y, rect.right - lane.right + 1, 1), scene, seat, 0)
        y += 1 + rows + gap


def _share_rows(scene: Scene, rows: int) -> list[int]:
    """How many rows each seat's boards get: one for each rival, then more for those with more boards."""
    players = scene.view.players
    shares = [int(seat != scene.front) for seat in range(len(players))]
    for _ in range(rows - sum(shares)):
        if short := [seat for seat, share in enumerate(shares) if 0 < share < len(players[seat].boards)]:
            shares[min(short, key=shares.__getitem__)] += 1
    return shares


def _draw_lane(canvas: Canvas, rect: Rect, scene: Scene, seat: int) -> None:
    """The name, a bar of points scored and points brewing, the score and the size of the hand."""
    view, target, ink = scene.view, scene.box.target, SEATS[seat]
    player, key = view.players[seat], ("seat", seat + 1)
    name_width = min(max(map(width_of, view.names)), rect.width // 4)
    hand: Span = (f"{player.hand_size:>2}♣", "bold hint" if player.hand and seat != scene.front else "dim")
    figures: Line = [(f" {player.score:>{len(str(target))}}★", "bold yellow"), " ", hand]
    length = rect.width - name_width - width_of(figures) - 3
    scored = min(length, player.score * length // target)
    brewing = min(length, (player.score + scene.brewing_points(seat)) * length // target) - scored
    look = "hint chip" if key in scene.choices else f"underline {ink}" if seat == view.actor else ink
    canvas.put(rect.x + 1, rect.y, view.names[seat], f"bold {look}", name_width)
    bar: Line = [("▆" * scored, ink), ("▂" * brewing, ink), ("·" * (length - scored - brewing), "faint")]
    canvas.put(canvas.put(rect.x + name_width + 2, rect.y, bar), rect.y, figures)
    canvas.spot(key, rect, _AREA, "sides")


def _token(scene: Scene, board: Board) -> list[Span]:
    token: Span = ("○", "faint")
    if board.counters:
        token = f"●{board.counters}", "bold orange"
    elif board.potion is not None:
        token = f"{len(board.ingredients)}/{len(board.slots)}", ""
    return [token, ("◈" * bool(board.equips), "teal")]


def _draw_tokens(canvas: Canvas, rect: Rect, scene: Scene, seat: int, first: int) -> None:
    """Boards that don't fit are counted, and stay within the cursor's reach."""
    boards, x = scene.view.players[seat].boards, rect.x
    for place in range(first, len(boards)):
        key, token = ("board", seat + 1, place + 1), _token(scene, boards[place])
        spot = Rect(x, rect.y, width_of(token) + 2, 1)
        fits = spot.right + (2 if place < len(boards) - 1 else 0) <= rect.right
        if fits:
            canvas.put(x + 1, rect.y, token)
            if key in scene.choices:
                canvas.tint(spot.inset(1, 0), "bold hint chip")
        elif place == first or canvas.spots[(*key[:2], place)].visible:
            canvas.put(x + 1, rect.y, f"+{len(boards) - place}", "dim")
        canvas.spots[key] = Spot(key, spot, _AREA, "sides", fits)
        x = spot.right - 1 if fits else max(spot.right, rect.right)


def _draw_row(canvas: Canvas, rect: Rect, scene: Scene, seat: int, place: int) -> None:
    board, key = scene.view.players[seat].boards[place], ("board", seat + 1, place + 1)
    inside = rect.inset(1, 0)
    state: list[Span] = [(" ◈" * bool(board.equips), "teal")]
    if board.potion is not None:
        points: Span = (f"{scene.box.points(board.potion, board):>2}★ ", "yellow")
        recipe = tags(scene.box, board_slots(scene, board))
        progress = recipe if inside.width - width_of(recipe) >= 24 else _token(scene, board)[:1]
        state = [points, *([counters(board)] if board.counters else progress), *state]
    ink = "bold hint chip" if key in scene.choices else "faint" if board.potion is None else "dim"
    name, rest = inside.columns(max(1, min(_NAME_WIDTH, inside.width - width_of(state) - 1)), FILL, gap=1)
    canvas.line(name, scene.potion_name(board), ink)
    canvas.line(rest, state)
    canvas.spot(key, rect, _AREA, "sides")
