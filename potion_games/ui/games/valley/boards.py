"""The front player's Alchemy Boards: with a cauldron and rows of slots where there is room, and otherwise as lines."""

from math import ceil

from potion_games.engines.valley.cards import Kind
from potion_games.ui import keys
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.fit import rows_for
from potion_games.ui.games.valley import art
from potion_games.ui.games.valley.board_lines import (
    Entry,
    board_entries,
    board_slots,
    board_states,
    draw_entries,
    equip_lines,
)
from potion_games.ui.games.valley.furniture import Marked, draw_niche, draw_rule
from potion_games.ui.games.valley.pictures import CAULDRONS, cauldron, pot_of
from potion_games.ui.games.valley.scene import BUILD_SPOT, Scene
from potion_games.ui.games.valley.scroller import Scroller
from potion_games.ui.games.valley.tags import recipe_rows
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Line, width_of

_NARROW, _WITH_CAULDRON, _WITH_LARGE_CAULDRON = 23, 34, 32
LARGE = len(CAULDRONS) - 1
_BUILD_LABEL = " + New board "


def own_entries(scene: Scene, width: int, *, whole: bool) -> list[Entry]:
    places = range(len(scene.player.boards))
    return [entry for place in places for entry in board_entries(scene, scene.front, place, width, whole=whole)]


def card_places(scene: Scene, width: int, size: int, *, whole: bool) -> list[Rect]:
    """Where the boards would lie as cards, with their Equips and with cauldrons of up to this size."""
    boards = scene.player.boards
    if not boards or width < _NARROW:
        return []
    across = ceil(len(boards) / ceil(len(boards) / (width // _NARROW)))
    wide = width // across
    tall = 2 + CAULDRONS[min(size, 1)][1] + _equip_rows(scene, wide - 2, whole=whole)
    if size == LARGE and wide >= _WITH_LARGE_CAULDRON:
        tall = _large_height(scene, wide)
    return [Rect(place % across * wide, place // across * tall, wide, tall) for place in range(len(boards))]


def _large_height(scene: Scene, width: int) -> int:
    """With a large cauldron, all the words go beside it."""
    wide, tall = CAULDRONS[2]
    return max(tall + 1, 2 + len(Kind) + _equip_rows(scene, width - wide - 3, whole=True))


def _equip_rows(scene: Scene, width: int, *, whole: bool) -> int:
    rules = [equip_lines(scene, scene.front, board, whole=whole) for board in scene.player.boards]
    return max(rows_for(lines, width) for lines in rules)


def draw_boards(
    canvas: Canvas, rect: Rect, scene: Scene, form: tuple[list[Rect], list[Entry]], scroller: Scroller, marked: Marked
) -> dict[SpotKey, Rect]:
    """As the cards of `form` if it has any, and otherwise as its entries. Returns where each cauldron stands."""
    (heading, body), (cards, entries), cauldrons = rect.rows(1, FILL), form, {}
    left_out = 0
    if cards:
        places = {("board", scene.front + 1, place): card for place, card in enumerate(cards, 1)}
        for key, card in scroller.lay_out(canvas, body, places, "frame").items():
            cauldrons[key] = _draw_card(canvas, card, scene, key, framed=marked(key))
    else:
        left_out, _ = draw_entries(canvas, body, entries, scroller)
    button = Rect(heading.right - len(_BUILD_LABEL), heading.y, len(_BUILD_LABEL), 1)
    title = "Your boards" if scene.hand_shown else f"{scene.view.names[scene.front]}'s boards"
    more = f" +{left_out} ({keys.WHOLE})" * bool(left_out)
    titles = [title + more, f"Boards{more}", f"Boards +{left_out}" if left_out else "Boards"]
    title = next(
        (each for each in titles if width_of(each) + 2 + scroller.more_width <= button.x - heading.x), titles[-1]
    )
    draw_rule(canvas, heading)
    canvas.put(heading.x, heading.y, f" {title} ", f"bold {SEATS[scene.front]}")
    canvas.line(button, _BUILD_LABEL, "dim")
    canvas.spot(BUILD_SPOT, button, "boards")
    scroller.draw_more(canvas, heading._replace(width=button.x - heading.x))
    return cauldrons


def _draw_card(canvas: Canvas, rect: Rect, scene: Scene, key: SpotKey, *, framed: bool) -> Rect:
    box, board, fit = scene.box, scene.player.boards[key[2] - 1], scene.board_fits[key[2] - 1]
    empty, choosable, pot = board.potion is None, key in scene.choices, pot_of(box, scene.front, board)
    ink = "hint" if choosable else "line" if empty else SEATS[scene.front]
    large = (
        canvas.painted
        and canvas.roomy
        and rect.width >= _WITH_LARGE_CAULDRON
        and rect.height == _large_height(scene, rect.width)
    )
    roomy = rect.height - 2 - _equip_rows(scene, rect.width - 2, whole=canvas.roomy) >= CAULDRONS[1][1]
    size = LARGE if large else int(roomy)
    if large:
        draw_niche(canvas, rect, ink, framed=framed or choosable)
    else:
        canvas.box(rect, ink=ink)
    inside, (wide, tall) = rect.inset(), CAULDRONS[size]
    place = Rect(inside.x, inside.bottom - tall, wide, tall)
    if canvas.painted:
        paint(canvas, cauldron(pot, size), place.x, place.y)
    elif rect.width >= _WITH_CAULDRON and roomy:
        art.draw_cauldron(canvas, place, None if empty else pot.liquid, board.counters)
    else:
        place = place._replace(width=0)
    beside = Rect(place.right + 1, inside.y, inside.right - place.right - 1, inside.height)
    recipe, equipped = beside.rows(len(Kind), FILL) if large else (beside.rows(FILL, len(Kind))[1], inside)
    name = f" {scene.potion_name(board)} ", "bold hint chip" if choosable else "dim" if empty else "bold"
    left = min(beside.x - 1, rect.right - 1 - width_of([name])) if large else inside.x
    canvas.put(max(inside.x, left), rect.y, [name], width=inside.width)
    canvas.paragraphs(equipped, equip_lines(scene, scene.front, board, whole=canvas.roomy))
    if empty:
        canvas.paragraphs(recipe, ["Claim an objective to brew"], "faint")
        return place
    for at, row in enumerate(recipe_rows(box, board_slots(scene, board, fit), recipe.width)):
        canvas.line(recipe.row(at), row)
    states: list[Line] = [[" ", *state, " "] for state in board_states(scene, board, fit)]
    label = next((state for state in states if width_of(state) <= rect.width - 2), states[-1])
    canvas.line(rect.row(-1).inset(1, 0), label, align="centre")
    return place
