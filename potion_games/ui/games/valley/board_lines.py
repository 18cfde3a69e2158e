"""Boards as lines of words, and the choice of which lines to keep where there is no room for all."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from potion_games.core.words import plural
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.preview import Fit
from potion_games.engines.valley.wording import ISOLATED, equip_brief, equip_text
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.games.valley.scroller import Scroller
from potion_games.ui.games.valley.tags import Slot, tags_within
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Line, Span, fitted, width_of, wrap


class Need(IntEnum):
    """How much a line is needed, most first."""

    ALWAYS = 0
    WARNING = 1
    BREW = 2
    FILLING = 3
    EQUIP = 4
    EMPTY = 5
    SLOTS = 6


class Entry(NamedTuple):
    key: SpotKey
    """The spot to which it belongs. One spot's entries come together, the most needed first."""
    need: Need
    rows: Sequence[Line]
    turns: int = 0
    """Of entries that are needed alike, those whose brew ends sooner are kept first."""


def height_of(entries: Sequence[Entry], up_to: Need = Need.SLOTS) -> int:
    return sum(len(entry.rows) for entry in entries if entry.need <= up_to)


def draw_entries(canvas: Canvas, rect: Rect, entries: Sequence[Entry], scroller: Scroller) -> tuple[int, int]:
    """The least needed are left out. If the rest are still too many, they scroll.

    Returns how many potions and Equips were left out, and how many rows are blank.
    """
    room, kept = rect.height - height_of(entries, Need.ALWAYS), {}
    for index, entry in sorted(enumerate(entries), key=lambda each: (each[1].need, each[1].turns)):
        if entry.need is not Need.ALWAYS and (room := room - len(entry.rows)) < 0:
            break
        kept[index] = entry
    rows: dict[SpotKey, list[Line]] = {}
    for _, entry in sorted(kept.items()):
        rows.setdefault(entry.key, []).extend(entry.rows)
    places, y = {}, 0
    for key, lines in rows.items():
        places[key], y = Rect(0, y, rect.width, len(lines)), y + len(lines)
    for key, place in scroller.lay_out(canvas, rect, places, "sides").items():
        for index, line in enumerate(rows[key][: place.height]):
            canvas.line(place.inset(1, 0).row(index), line)
        canvas.spots[key] = replace(canvas.spots[key], rect=place.row(0))  # the cursor and marks go beside the name
    left_out = sum(entry.need <= Need.EQUIP for index, entry in enumerate(entries) if index not in kept)
    return left_out, max(0, rect.height - y)


def board_entries(scene: Scene, seat: int, place: int, width: int, *, whole: bool) -> list[Entry]:
    """A board's potion and state, its slots while it is being filled, and its Equips."""
    board, key = scene.view.players[seat].boards[place], ("board", seat + 1, place + 1)
    own, choosable = seat == scene.front, key in scene.choices
    fit = scene.board_fits[place] if own else None
    need = (
        Need.BREW if board.counters else Need.FILLING if board.filling else Need.EQUIP if board.equips else Need.EMPTY
    )
    need = Need.ALWAYS if own or choosable else need
    ink = "bold hint chip" if choosable else "faint" if board.potion is None else "bold" if own else "dim"
    name = scene.potion_name(board)
    states = [each for each in board_states(scene, board, fit) if width_of(name) + width_of(each) < width]
    state = (states or board_states(scene, board, fit)[-1:])[0]
    indent = " " * (not own and width_of(name) + width_of(state) + 2 <= width)
    entries = [Entry(key, need, [[*fitted([indent, (name, ink)], width - width_of(state)), *state]], board.counters)]
    if board.filling:
        slots = tags_within(scene.box, board_slots(scene, board, fit), width - 2)
        entries.append(Entry(key, Need.FILLING if own else Need.SLOTS, [["  ", *slots]]))
    for line in equip_lines(scene, seat, board, whole=whole):
        entries.append(Entry(key, Need.EQUIP, [["  ", *row] for row in wrap(line, width - 2)]))
    if need is Need.EQUIP:  # a rival's empty board matters only for what is on it
        entries[:2] = [Entry(key, need, [*entries[0].rows, *entries[1].rows])]
    return entries


def board_states(scene: Scene, board: Board, fit: Fit | None) -> list[list[Span]]:
    """How far on a board's potion is, in ways that are shorter and shorter."""
    if board.potion is None:
        return [[]]
    points = scene.box.points(board.potion, board)
    long, short = (plural(points, "point"), "yellow"), (str(points), "yellow")
    if board.counters:
        due = f" in {plural(board.counters, 'turn')}", "orange"
        return [[long, due], [short, due]]
    state = f"{len(board.ingredients)} of {len(board.slots)} filled", "dim"
    if fit and scene.hand_shown and not fit.missing:
        state = "✓ ready", "bold good"
    return [[long, (", ", "dim"), state], [state]]


def equip_lines(scene: Scene, seat: int, board: Board, *, whole: bool) -> list[Line]:
    lines: list[Line] = []
    sealed = board.potion is not None and scene.box.potions[board.potion].isolated
    for card in board.equips:
        item = scene.box.items[card]
        if item.equip:
            rule = equip_text(item.equip, own=seat == scene.front) + f" {ISOLATED}" * item.isolated
            brief = equip_brief(item.equip)
            if sealed and (item.equip.time or item.equip.quality):
                rule += f". Not this {ISOLATED} potion"
                brief = equip_brief(item.equip.model_copy(update={"time": 0, "quality": 0})) or "no effect here"
            lines.append([(item.name, "teal"), (f": {rule if whole else brief}", "dim")])
    return lines


def board_slots(scene: Scene, board: Board, fit: Fit | None = None) -> list[Slot]:
    """Each slot of a board's potion: filled, fillable from the hand, or lacking."""
    if board.potion is None:
        return []
    from_hand = iter(fit.cards if fit else ())
    return [
        (attribute, "have" if card is not None else "lack" if next(from_hand, None) is None else "could")
        for attribute, card in zip(scene.box.potions[board.potion].recipe, board.slots, strict=True)
    ]
