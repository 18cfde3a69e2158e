"""The prompts that take the hand's place: the Negate window, the last call, Sling! and stashing."""

from typing import NamedTuple

from potion_games.core.words import listed
from potion_games.engines.gemslingers.pieces import Cast, Prompt
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.drawing.shelf import Shelf
from potion_games.ui.games.gemslingers.arrangements import draw_chips
from potion_games.ui.games.gemslingers.cards import CARD_WIDTH, draw_as_cards
from potion_games.ui.games.gemslingers.gems import Face, paint_cut
from potion_games.ui.games.gemslingers.hand import hand_faces
from potion_games.ui.games.gemslingers.pictures import MEDIUM
from potion_games.ui.games.gemslingers.scene import PASS_BUTTON, Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, joined, spans, width_of

WIDEST = 120
"""In paint, the badlands show on either side of a prompt."""


class Button(NamedTuple):
    key: SpotKey
    label: str
    ink: str


class Showdown(NamedTuple):
    title: str
    lines: list[Line]
    buttons: list[Button]
    gem: int | None = None
    """The card to show beside it."""


def showdown_of(scene: Scene) -> Showdown | None:
    view = scene.preview.view
    if scene.slinging:
        lines: list[Line] = [
            [("Hold it right there! ", "bold"), "Others can still cast." if scene.shared else "The game is paused."],
            "Now choose its target." if scene.aiming else "Pick a lit gem from your own pouch and cast it.",
        ]
        return Showdown("Sling!", lines, [Button(PASS_BUTTON, "Never mind", "white"), *_answerers(scene)])
    if scene.in_window and view.prompt is Prompt.NEGATE:
        top = view.casts[-1]
        lines = [spell_line(scene, top), [("If you pass: ", "dim"), consequence(scene)]]
        return Showdown("Negate?", lines, [Button(PASS_BUTTON, "Pass", "white"), *_answerers(scene)], top.gem)
    if scene.in_window:
        return _last_call(scene)
    if scene.actor is not None and view.prompt is Prompt.STASH:
        return _stashing(scene, scene.actor)
    return None


def draw_showdown(canvas: Canvas, rect: Rect, scene: Scene, showdown: Showdown, shelf: Shelf, cursor: SpotKey) -> None:
    """A hand that is on show stays in sight, so that its owner knows what they stand to lose."""
    view = scene.preview.view
    unseen = not scene.hand and any(view.hand_sizes[seat] for seat in scene.asked)
    peek = "v: look at your hand first" if scene.in_window and unseen and scene.humans[1:] else ""
    if canvas.painted:
        canvas.fill(rect := rect.centred(WIDEST, rect.height))
    inside = canvas.box(rect, [(showdown.title, "bold accent")], "accent", peek, "double").inset(1, 0)
    if showdown.gem is not None and canvas.roomy:
        card, inside = inside.columns(CARD_WIDTH, FILL, gap=2)
        draw_as_cards(canvas, card, scene, [Face((), showdown.gem)], "", whole=True)
    elif (
        showdown.gem is not None
        and canvas.painted
        and max(map(width_of, showdown.lines)) < inside.width - 2 * MEDIUM[0]
    ):
        paint_cut(canvas, Rect(inside.x, inside.y, MEDIUM[0], MEDIUM[1]), scene, showdown.gem)
    if scene.hand and inside.height > 4:
        inside, hand = inside.rows(FILL, 1 + (inside.height > 7))
        whose = f"{view.names[scene.front]}'s hand" if scene.humans[1:] else "Your hand"
        label, chips = hand.columns(width_of(whose), FILL)
        canvas.line(label, whose, "dim")
        draw_chips(canvas, chips, scene, hand_faces(scene, cursor), "hand", cursor)
    elif scene.hand:
        edge = rect.row(-1).inset(1, 0)
        canvas.fill(edge)
        draw_chips(canvas, edge, scene, hand_faces(scene, cursor), "hand", cursor)
    height = 3 if inside.height >= 7 else 1
    if canvas.painted and scene.preview.view.casts[1:] and inside.height >= height + 6:
        duel, inside = inside.rows(min(4, inside.height - height - 3), FILL)
        _draw_duel(canvas, duel, scene)
    words, row = inside.centred(inside.width, height + 3 + (height > 1)).rows(FILL, height)
    canvas.paragraphs(words, showdown.lines, align="centre")
    draw_buttons(canvas, row, showdown.buttons, shelf)
    shelf.draw_more(canvas, rect.row(0).inset(1, 0))


def _draw_duel(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    """The spells in the air, each pointing at the one that it answers. Those that would do nothing are dull."""
    width = max(map(width_of, scene.preview.view.names)) + 12
    casts = scene.preview.view.casts[-(rect.width // width) :]
    places = rect.centred(width * len(casts), rect.height).columns(*[width] * len(casts))
    for index, (cast, place) in enumerate(zip(casts, places, strict=True)):
        picture, name = place.rows(FILL, 1)
        paint_cut(canvas, picture, scene, cast.gem, dimmed=(len(casts) - index) % 2 == 0)
        canvas.line(name, [scene.name(cast.seat)], align="centre")
        canvas.put(place.x, picture.y + picture.height // 2, "←" * bool(index), "bold")


def draw_buttons(canvas: Canvas, row: Rect, buttons: list[Button], shelf: Shelf) -> None:
    longest = max(width_of(each.label) for each in buttons)
    width = max(12, longest + 2, min(row.width // len(buttons), longest + 6))
    row = row.centred(width * len(buttons), row.height)
    for index, place in shelf.lay_out(canvas, row, [each.key for each in buttons], (width, row.height)):
        _, label, ink = buttons[index]
        if row.height > 1:
            canvas.line(canvas.box(place, ink=ink), label, f"bold {ink}", "centre")
        else:
            canvas.put(place.x + 1, place.y, " " * (width - 2), f"{ink} chip")
            canvas.line(place.inset(1, 0), label, f"bold {ink} chip", "centre")


def spell_line(scene: Scene, cast: Cast) -> list[Span]:
    """ "Ann casts Shatter at Bo's Opal"."""
    view, box = scene.preview.view, scene.preview.box
    line: Line = [
        scene.name(cast.seat),
        " casts ",
        (box.spell_name(cast.gem, cast.spell), f"bold {scene.ink(cast.spell)}"),
    ]
    if cast.victim is not None:
        line = [
            *line,
            " at ",
            scene.name(cast.victim),
            *(() if cast.target is None else ("'s ", scene.gem(cast.target))),
        ]
    elif box.spells[cast.spell].negates:
        below = view.casts[-2]
        line = [*line, " at ", scene.name(below.seat), f"'s {box.spell_name(below.gem, below.spell)}"]
    return spans(line)


def consequence(scene: Scene) -> str:
    """What comes of the first spell in the air, once every Negate above it has had its say."""
    view, box = scene.preview.view, scene.preview.box
    first = view.casts[0]
    if len(view.casts) % 2:
        return scene.preview.outcome(first)
    at = "" if first.target is None else f" at {view.names[first.victim or 0]}'s {box.names[first.target]}"
    return f"{view.names[first.seat]}'s {box.spell_name(first.gem, first.spell)}{at} does nothing."


def _answerers(scene: Scene) -> list[Button]:
    view = scene.preview.view
    if len(scene.casters) == 1 and not scene.slinging:
        label = "n Negate" if view.prompt is Prompt.NEGATE else "s Sling!"
        return [Button(("answer", seat), label, SEATS[seat]) for seat in scene.casters]
    verb = "" if len(scene.casters) > 2 else " Negates" if view.prompt is Prompt.NEGATE else " casts"
    return [Button(("answer", seat), f"{seat + 1} {view.names[seat]}{verb}", SEATS[seat]) for seat in scene.casters]


def _last_call(scene: Scene) -> Showdown:
    view, box = scene.preview.view, scene.preview.box
    spells = listed(dict.fromkeys(box.spells[gem].name for gem in scene.cast_since_last_call))
    first: Line = [
        scene.name(view.turn),
        f" {f'cast {spells}, and ends the turn again' if spells else 'is ending the turn'}.",
    ]
    stake: Line = [("Nothing is about to be stashed.", "dim")]
    gem = None
    for seat, count in enumerate(view.at_stake):
        if count:
            gem, total = view.affinities[seat], view.stashes[seat] + count
            end = (
                (" and WIN!", "bold bad")
                if total >= view.goals[seat]
                else (f", for {total} of {view.goals[seat]}.", "")
            )
            stake = [scene.name(seat), " is about to stash ", (box.count(gem, count), scene.gem(gem)[1]), end]
    buttons = [Button(PASS_BUTTON, "Pass", "white"), *_answerers(scene)]
    return Showdown("Last call", [joined([first, "Any spells?"], " "), stake], buttons, gem)


def _stashing(scene: Scene, seat: int) -> Showdown:
    view, box = scene.preview.view, scene.preview.box
    gem, most = view.affinities[seat], view.at_stake[seat]
    lines: list[Line] = [
        [scene.name(seat), " can stash ", (box.count(gem, most), scene.gem(gem)[1]), "."],
        [(f"A stashed gem is safe for good. One kept back can still cast {box.spells[gem].name}.", "dim")],
    ]
    buttons = [Button(("stash", most), "Stash all" if most > 1 else "Stash it", "green")]
    buttons += [
        Button(("stash", count), f"Keep {most - count}" if count else "Stash none", "white")
        for count in reversed(range(most))
    ]
    return Showdown("Stash", lines, buttons, gem)
