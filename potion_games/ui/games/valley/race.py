"""The race to the target: each player's points, what they have brewing and their hand, with the rivals' boards."""

from potion_games.engines.valley.countdown import Arrival, brews
from potion_games.ui import keys
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.games.valley.board_lines import Entry, Need, board_entries, draw_entries
from potion_games.ui.games.valley.furniture import draw_rule
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.games.valley.scroller import Scroller
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Span, fitted, width_of

_LABELS = " points│brewing│cards "
_FIGURES, _SHORTEST_BAR = 17, 5


def race_entries(scene: Scene, width: int, *, whole: bool) -> list[Entry]:
    entries = []
    for seat, player in enumerate(scene.view.players):
        key = "seat", seat + 1
        entries.append(Entry(key, Need.ALWAYS, [_lane(scene, seat, width)]))
        for arrival in (each for each in scene.arrivals if each.seat == seat):
            entries.append(Entry(key, Need.WARNING, [[(f" {reaches(scene, arrival)}", arrival_ink(scene, seat))]]))
        for place in range(len(player.boards)) if seat != scene.front else ():
            entries += board_entries(scene, seat, place, width, whole=whole)
    return entries


def draw_race(canvas: Canvas, rect: Rect, scene: Scene, entries: list[Entry], scroller: Scroller) -> None:
    heading, body = rect.rows(1, FILL)
    left_out, blank = draw_entries(canvas, body, entries, scroller)
    titles = [f" Race to {scene.box.target} ", " Race ", ""]
    if left_out and blank:
        canvas.line(body.row(-1).inset(1, 0), f"{left_out} more: {keys.WHOLE} shows all", "faint", "right")
    elif left_out:
        titles[:2] = [f" Race, {left_out} more ({keys.WHOLE}) ", f" Race +{left_out} "]
    draw_rule(canvas, heading)
    room = max(0, rect.width - len(_LABELS) - scroller.more_width)
    canvas.put(heading.x, heading.y, next(each for each in titles if len(each) <= room), "bold accent")
    canvas.line(heading, _LABELS, "dim", "right")
    scroller.draw_more(canvas, heading._replace(width=heading.width - len(_LABELS)))


def when(arrival: Arrival) -> str:
    return f"in {arrival.turns} turns" if arrival.turns > 1 else "next turn" if arrival.wait else "this turn"


def reaches(scene: Scene, arrival: Arrival) -> str:
    return f"reaches {scene.box.target} {when(arrival)}"


def arrival_ink(scene: Scene, seat: int) -> str:
    return "bold good" if seat == scene.view.seat else "bold warn"


def _lane(scene: Scene, seat: int, width: int) -> list[Span]:
    """The name, a bar of points scored and points brewing if there is room, and the figures."""
    view, target, ink = scene.view, scene.box.target, SEATS[seat]
    player, brewing = view.players[seat], sum(brew.points for brew in brews(scene.box, view, seat))
    look = "hint chip" if ("seat", seat + 1) in scene.choices else f"underline {ink}" if seat == view.actor else ink
    name_width = min(max(map(width_of, view.names)), width - _FIGURES)
    length, bar = width - _FIGURES - name_width - 1, []
    if length >= _SHORTEST_BAR:
        scored = min(length, player.score * length // target)
        coming = min(length, (player.score + brewing) * length // target) - scored
        bar = [(" " + "▆" * scored + "▂" * coming, ink), ("·" * (length - scored - coming), "faint")]
    arriving = any(each.seat == seat for each in scene.arrivals)
    more = f"+{brewing}{'!' if arriving else ' '}" if brewing else ""
    return [
        *fitted([*fitted([(view.names[seat], f"bold {look}")], name_width), *bar], width - _FIGURES),
        (f"{player.score:>3}", "bold yellow"),
        (f"{more:>9}", arrival_ink(scene, seat) if arriving else "orange"),
        (f"{player.hand_size:>5}", "bold hint" if player.hand and seat != scene.front else "dim"),
    ]
