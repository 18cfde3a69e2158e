"""The players in rows, for plain or crowded screens: affinity and stash along the top, and the pouch below."""

from collections import Counter
from collections.abc import Sequence

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.fit import first_that_fits
from potion_games.ui.games.gemslingers.arrangements import draw_as_rows, draw_chips
from potion_games.ui.games.gemslingers.art import CACTUS
from potion_games.ui.games.gemslingers.cards import draw_as_cards
from potion_games.ui.games.gemslingers.gems import Face, draw_cut, whole_words
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, joined, width_of, wrap

MOST_PIPS = 10
PORTRAIT_WIDTH = 27


def pouch_faces(scene: Scene, seat: int) -> list[Face]:
    view, faces = scene.preview.view, []
    affinity, aimed_at = view.affinities[seat], {cast.target for cast in view.casts if cast.victim == seat}
    for gem, copies in Counter(sorted(view.pouches[seat], key=lambda gem: gem != affinity)).items():
        key = scene.pouch_key(seat, gem)
        if scene.aiming:
            dimmed = key not in scene.aiming.targets
        else:
            castable = seat in scene.casters and gem in scene.preview.casts(seat)
            dimmed = (scene.in_window or scene.slinging) and not castable and gem not in {affinity, *aimed_at}
        note = ("✸ target", "bold bad chip") if gem in aimed_at else None
        faces.append(Face(key, gem, copies, note, dimmed, gem in aimed_at))
    return faces


def is_current(scene: Scene, seat: int) -> bool:
    result = scene.preview.view.result
    return seat in result.winners if result else seat == scene.playing


def hand_notes(scene: Scene, seat: int) -> list[str]:
    """From the fullest to the shortest."""
    view = scene.preview.view
    size = f"{view.hand_sizes[seat]} in hand "
    state = "done" if seat in view.done else f"{scene.bots[seat]} bot" if scene.bots[seat] else ""
    if not state:
        return [f" {size}"]
    return [f" {state} · {size}", f" {state.split()[-1]} · {size}", " done " if seat in view.done else f" {size}"]


def open_hand(scene: Scene, seat: int) -> list[Span]:
    """A rival's hand in Lightning Rounds, if it is face up."""
    box = scene.preview.box
    hand = Counter(scene.preview.view.hands[seat] or ()) if box.face_up and seat != scene.front else {}
    gems = [[(box.names[gem] + f" ×{count}" * (count > 1), scene.ink(gem))] for gem, count in hand.items()]
    return joined([[("hand:", "dim")], *gems], " ") if gems else []


def draw_seat(canvas: Canvas, rect: Rect, scene: Scene, seat: int, pouch: Sequence[Face], cursor: SpotKey) -> None:
    view = scene.preview.view
    current = is_current(scene, seat)
    ink = SEATS[seat] if current else "line"
    if rect.height > 2:
        inside = canvas.box(rect, ink=ink, frame="double" if current and view.result else "round")
    else:
        canvas.fill(rect.row(0), "paper", "─", ink)
        inside = rect.row(1)
    if canvas.roomy and inside.height >= 3:
        portrait, inside = inside.columns(PORTRAIT_WIDTH, FILL)
        _draw_portrait(canvas, portrait, scene, seat)
    area = f"pouch {seat}"
    if not pouch:
        _draw_empty(canvas, inside)
    elif not (
        any(draw_as_cards(canvas, inside, scene, pouch, area, whole=whole) for whole in (True, False))
        or (inside.height > 2 and draw_as_rows(canvas, inside, scene, pouch, area))
    ):
        draw_chips(canvas, inside, scene, pouch, area, cursor)
    _draw_heading(canvas, rect.row(0).inset(1, 0), scene, seat, current)
    if rect.height > 2 and (hand := open_hand(scene, seat)):  # where it doesn't fit, pointing at its owner lists it
        edge = rect.row(-1).inset(2, 0)
        canvas.line(edge, first_that_fits([[" ", *hand, " "]], edge.width), align="right")


def stash_pips(scene: Scene, seat: int) -> list[Span]:
    """● is stashed, ◈ waits in the pouch, and ○ is still to find."""
    view = scene.preview.view
    gem, stash, goal = view.affinities[seat], view.stashes[seat], view.goals[seat]
    if goal > MOST_PIPS:
        return []
    waiting = view.pouches[seat].count(gem)
    pips = [("●", scene.ink(gem))] * stash + [("◈", "bold warn")] * waiting
    return [*joined([[pip] for pip in [*pips, *[("○", "faint")] * goal][:goal]], " " * (goal < MOST_PIPS)), (" ", "")]


def _draw_heading(canvas: Canvas, row: Rect, scene: Scene, seat: int, current: bool) -> None:
    view, box = scene.preview.view, scene.preview.box
    gem = view.affinities[seat]
    name_width = max(map(width_of, view.names)) + 2
    gem_width = min(12, max(width_of(box.names[each]) for each in view.affinities))
    name = f" {view.names[seat]} "
    canvas.put(row.x, row.y, " " * (name_width + gem_width + 4))
    canvas.put(row.x + 1, row.y, name, f"bold {SEATS[seat]}{' chip' if current else ''}")
    x = row.x + name_width + 2
    canvas.put(x, row.y, whole_words(box.names[gem], gem_width), f"bold {scene.ink(gem)}", gem_width)
    race: Line = [*stash_pips(scene, seat), (f"{view.stashes[seat]}/{view.goals[seat]} ", "bold")]
    if waiting := view.pouches[seat].count(gem):
        wins = not scene.preview.to_find(seat) and not view.result
        race = [*race, (f"◈ {waiting} in pouch ", "warn"), (" can win " * wins, "bold bad chip"), " " * wins]
    end = canvas.put(x + gem_width + 1, row.y, race)
    canvas.spot(("seat", seat), Rect(row.x, row.y, width_of(name) + 2, 1), "table", "sides")
    note = Rect(end, row.y, row.right - end, 1)
    canvas.line(note, first_that_fits(hand_notes(scene, seat), note.width), "dim", "right")


def _draw_portrait(canvas: Canvas, rect: Rect, scene: Scene, seat: int) -> None:
    preview = scene.preview
    gem, card = preview.view.affinities[seat], preview.gemslinger(seat)
    flavour = wrap(card.flavour, rect.width - 2, "italic dim")
    flavour = flavour if len(flavour) + 4 <= rect.height else []
    top = rect.centred(rect.width, 4 + len(flavour) if flavour else 3)
    picture, words = top.columns(11, FILL)
    draw_cut(canvas, picture, scene, gem)
    for index, row in enumerate(wrap(card.name, words.width, "bold")[:3]):
        canvas.line(words.row(index), row)
    for index, row in enumerate(flavour, 4):
        canvas.line(top.inset(1, 0).row(index), row)


def _draw_empty(canvas: Canvas, rect: Rect) -> None:
    if rect.height >= len(CACTUS):
        canvas.art(rect.right - 12, rect.bottom - len(CACTUS), CACTUS, "faint")
    canvas.put(rect.x + 2, rect.y + (rect.height - 1) // 2, "empty pouch", "faint")
