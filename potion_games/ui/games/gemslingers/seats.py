"""Each player's place: affinity and stash along the top, lined up as a race, and the pouch below."""

from collections import Counter

from potion_games.core.words import plural
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.gemslingers.art import CACTUS
from potion_games.ui.games.gemslingers.gems import clipped, draw_cut, draw_gem
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Span, joined, width_of

MOST_PIPS = 10
PORTRAIT_WIDTH = 27


def draw_seat(canvas: Canvas, rect: Rect, scene: Scene, seat: int, shelf: Shelf) -> None:
    view = scene.preview.view
    current = seat in view.result.winners if view.result else seat == view.turn
    ink = SEATS[seat] if current else "line"
    if rect.height > 2:
        inside = canvas.box(rect, ink=ink, frame="double" if current and view.result else "round")
    else:
        canvas.fill(rect.row(0), "paper", "─", ink)
        inside = rect.row(1).inset(1, 0)
    if canvas.roomy and inside.height >= 3:
        portrait, inside = inside.columns(PORTRAIT_WIDTH, FILL)
        _draw_portrait(canvas, portrait, scene, seat)
    _draw_pouch(canvas, inside, scene, seat, shelf)
    _draw_heading(canvas, rect.row(0).inset(1, 0), scene, seat, current)
    shelf.draw_more(canvas, rect.row(-1 if rect.height > 2 else 0).inset(1, 0))


def stash_pips(scene: Scene, seat: int, gap: str = "") -> list[Span]:
    """● is stashed, ◈ waits in the pouch, and ○ is still to find."""
    view = scene.preview.view
    gem, stash, goal = view.affinities[seat], view.stashes[seat], view.goals[seat]
    if goal > MOST_PIPS:
        return []
    waiting = view.pouches[seat].count(gem)
    pips = [("●", scene.ink(gem))] * stash + [("◈", "bold warn")] * waiting
    return joined([[pip] for pip in [*pips, *[("○", "faint")] * goal][:goal]], gap)


def _draw_heading(canvas: Canvas, row: Rect, scene: Scene, seat: int, current: bool) -> None:
    view, box = scene.preview.view, scene.preview.box
    gem = view.affinities[seat]
    cramped = box.lightning and row.width < 100
    name_width = max(map(width_of, view.names)) + 2
    gem_width = min(4 if cramped else 12, max(width_of(box.names[each]) for each in view.affinities))
    name = f" {view.names[seat]} "
    canvas.put(row.x, row.y, " " * (name_width + gem_width + 4))
    canvas.put(row.x + 1, row.y, name, f"bold {SEATS[seat]}{' chip' if current else ''}")
    x = row.x + name_width + 2
    canvas.put(x, row.y, clipped(box.names[gem], gem_width), f"bold {scene.ink(gem)}")
    pips = stash_pips(scene, seat, "" if cramped else " ")
    count = "" if cramped and pips else f" {view.stashes[seat]}/{view.goals[seat]}"
    end = canvas.put(x + gem_width + 1, row.y, [*pips, (count, "bold"), " "])
    canvas.spot(("seat", seat), Rect(row.x, row.y, width_of(name) + 2, 1), "table", "sides")
    note = Rect(end, row.y, row.right - end, 1)
    canvas.line(note, [" ", *_hand_note(scene, seat, note.width - 2), " "], "dim", "right")


def _hand_note(scene: Scene, seat: int, room: int) -> list[Span]:
    """How big a hand is, or in Lightning Rounds what is in it."""
    view, box = scene.preview.view, scene.preview.box
    hand = Counter(view.hands[seat] or ()) if box.lightning else None
    if not hand:
        level = f"{scene.bots[seat]} bot · " if scene.bots[seat] else ""
        size = f"{plural(view.hand_sizes[seat], 'gem')} in hand"
        return [(level + size if len(level + size) <= room else size, "dim")]
    for letters in (12, 4, 2):
        parts = [
            [(clipped(box.names[gem], letters) + (str(copies) if copies > 1 else ""), scene.ink(gem))]
            for gem, copies in hand.items()
        ]
        note = [("hand ", "dim"), *joined(parts, " ")]
        if width_of(note) <= room:
            return note
    return note[1:]


def _draw_portrait(canvas: Canvas, rect: Rect, scene: Scene, seat: int) -> None:
    preview = scene.preview
    gem = preview.view.affinities[seat]
    card = preview.gemslinger(seat)
    top = rect.centred(rect.width, 7 if rect.height >= 6 else 3)
    picture, words = top.columns(11, FILL)
    draw_cut(canvas, picture, scene, gem)
    canvas.paragraphs(words._replace(height=3), [[(card.name, "bold")], [(f"after {preview.box.several[gem]}", "dim")]])
    canvas.paragraphs(Rect(top.x + 1, top.y + 4, top.width - 2, max(0, top.height - 4)), [card.flavour], "italic dim")


def _draw_pouch(canvas: Canvas, rect: Rect, scene: Scene, seat: int, shelf: Shelf) -> None:
    view = scene.preview.view
    pouch = Counter(sorted(view.pouches[seat], key=lambda gem: gem != view.affinities[seat]))
    if not pouch:
        _draw_empty(canvas, rect)
    share = rect.width // max(1, len(pouch))
    height = min(rect.height, 11) if rect.height >= 3 and share >= 8 else 1
    if height == 1:
        share = rect.width // max(1, -(-len(pouch) // rect.height))
    width = max(7, min(share, 24 if height == 1 else 15 if height < 6 else 16 if height < 8 else 20))
    keys = [scene.pouch_key(seat, gem) for gem in pouch]
    gems, answering = list(pouch), scene.in_window or scene.slinging
    aimed_at = {cast.target for cast in view.casts if cast.victim == seat}
    for index, place in shelf.lay_out(canvas, rect, keys, (width, height)):
        gem = gems[index]
        if scene.aiming:
            dimmed = keys[index] not in scene.aiming.targets
        else:
            castable = seat in scene.casters and gem in scene.preview.casts(seat)
            dimmed = answering and not castable and gem not in aimed_at and gem != view.affinities[seat]
        draw_gem(canvas, place, scene, gem, pouch[gem], dimmed=dimmed)
        if gem in aimed_at:
            canvas.put(place.x + 1, place.bottom - 1, "✸", "bold bad chip")


def _draw_empty(canvas: Canvas, rect: Rect) -> None:
    if rect.height >= len(CACTUS):
        canvas.art(rect.right - 12, rect.bottom - len(CACTUS), CACTUS, "faint")
    canvas.put(rect.x + 2, rect.y + (rect.height - 1) // 2, "empty pouch", "faint")
