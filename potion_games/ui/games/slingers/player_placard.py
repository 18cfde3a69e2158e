"""A player at a glance, on a placard or on one line: their name, vial, cubes, character and holster."""

from collections import Counter
from collections.abc import Sequence

from potion_games.core.words import plural
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.pieces import Held, Player
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.fit import first_that_fits, flow
from potion_games.ui.games.slingers import clock, faces
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.games.slingers.vial import Vial
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, spans, width_of

BADGE_WIDTHS, BADGE_ROWS = (13, 18), 4
_NARROW = 22
"""In a placard narrower than this, what shares a row takes one each."""


def _name(scene: Scene, seat: int) -> list[Span]:
    """The name, marked on its turn. While a player is being chosen, the key for each goes before it."""
    choice = scene.choice
    key = [(f"{seat + 1} ", "bold accent")] if choice and ("player", seat + 1) in choice.options else []
    on_turn = seat in scene.view.result.winners if scene.view.result else seat == scene.view.turn
    return [*key, *([("▸", f"bold {SEATS[seat]}")] if on_turn and not key else []), scene.name(seat)]


def _health(scene: Scene, player: Player, vial: list[Span]) -> list[Span]:
    """In Capture the cubes left are no clock, and stand beside the vial."""
    if player.out:
        return [("† out of the game", "")]
    return [*vial, *([(" ", ""), clock.essence(player)] if scene.box.capture else [])]


def _name_width(scene: Scene) -> int:
    """The longest name, with room for its mark or its key."""
    return max(map(width_of, scene.view.names)) + len("1 ")


def _padded(line: Line, width: int) -> list[Span]:
    return [*spans(line), (" " * (width - width_of(line)), "")]


def player_lines(scene: Scene, vials: Sequence[Vial], width: int) -> list[Line]:
    """A crowd, a line a player. All have the same columns: as many as there is room for."""
    seats, players = range(len(vials)), scene.view.players
    names = [_padded(_name(scene, seat), _name_width(scene)) for seat in seats]
    characters = [[(f"{scene.character(seat).name} ", "dim")] for seat in seats]
    # Full blocks would run into those of the next row.
    health = [[*_health(scene, players[seat], vials[seat].in_glyphs(glyphs="■·")), (" ", "")] for seat in seats]
    full, brief = ([clock.progress(scene, player, brief=each) for player in players] for each in (False, True))
    for columns in (names, characters, health, full), (names, health, full), (names, health, brief):
        widths = [max(map(width_of, column)) for column in columns]
        if sum(widths) <= width:
            break
    return [
        [span for column, each in zip(columns, widths, strict=True) for span in _padded(column[seat], each)]
        for seat in seats
    ]


def draw_player_placard(canvas: Canvas, rect: Rect, scene: Scene, seat: int, vial: Vial) -> None:
    player = scene.view.players[seat]
    inside = faces.draw_placard(canvas, rect, ink=SEATS[seat] if seat == scene.view.turn else "line")
    widest = max(width_of(clock.progress(scene, each)) for each in scene.view.players)
    cramped = _name_width(scene) + widest + 3 > inside.width or (scene.box.capture and inside.width < _NARROW)
    below = cramped and inside.height > 1
    apart = inside.width < _NARROW and inside.height >= 4
    _draw_edges(
        canvas, rect, scene, seat, [] if below else clock.progress(scene, player, brief=cramped), named=not apart
    )
    if apart:  # the lower edge is too short for the character's name as well as its progress
        inside, foot = inside.rows(FILL, 1)
        canvas.line(foot.inset(1, 0), scene.character(seat).name, "dim", "right")
    if inside.width > 26:
        inside = inside.inset(1, 0)
    rows: list[Line] = [_health(scene, player, vial.on(canvas, 2 if inside.width >= 32 else 1))]
    if below and not player.out:
        spare = [("  ", ""), clock.essence(player)] if scene.box.capture else []
        rows = [vial.on(canvas), [*clock.progress(scene, player), *spare]]
    if len(rows) < inside.height and not player.out:
        rows += _holster(scene, player, inside.width, inside.height - len(rows))
    for index, row in enumerate(rows):
        canvas.line(inside.row(index), row)


def draw_player_badge(canvas: Canvas, rect: Rect, scene: Scene, seat: int, vial: Vial) -> None:
    """The placard's words with no frame, which leaves room for a face. A narrow one has no row for the holster."""
    player, wide = scene.view.players[seat], rect.width >= BADGE_WIDTHS[1]
    inside = rect.columns(1, BADGE_WIDTHS[wide] - 1)[1]
    name = _name(scene, seat)
    end = canvas.line(inside, name if width_of(name) <= inside.width else name[-1:])
    both, *_, flip = _character(scene, seat)
    canvas.line(inside.row(3), first_that_fits([both, flip], inside.width))
    if player.out:
        canvas.line(inside.row(1), first_that_fits(["† out of the game", "† out"], inside.width))
        return
    canvas.line(rect.row(1), _health(scene, player, vial.on(canvas, 1 if wide else 0.5)))
    cubes = [clock.progress(scene, player, brief=each) for each in (False, True)]
    if wide:
        canvas.line(inside, first_that_fits(cubes, inside.right - end - 1), align="right")
        canvas.paragraphs(inside.row(2), _holster(scene, player, inside.width, 1))
    else:
        canvas.line(inside.row(2), first_that_fits(cubes, inside.width))


def _character(scene: Scene, seat: int, *, named: bool = True) -> list[list[Span]]:
    """Its name and how near it is to flipping, and then the one of those that matters more."""
    who, flip = (scene.character(seat).name, "dim"), preview.flip_progress(scene.sight, seat)
    assert flip is not None
    state = ("flipped", "bold accent") if flip.flipped else (f"flip {flip.have}/{flip.need}", "dim")
    return [[who, (" ", ""), state], [state] if flip.flipped else [who], [state]] if named else [[state]]


def _draw_edges(canvas: Canvas, rect: Rect, scene: Scene, seat: int, progress: list[Span], *, named: bool) -> None:
    """Above, the name and the cubes. Below, the character and how near it is to flipping."""
    top, foot = rect.row(0).inset(1, 0), rect.row(-1).inset(1, 0)
    note: Line = [" ", *progress, " "] if width_of(progress) else ""
    name, level = [(" ", ""), *_name(scene, seat), (" ", "")], scene.bots[seat]
    canvas.line(
        top, first_that_fits([[*name, (f"{level} bot " if level else "", "faint")]], top.width - width_of(note)) or name
    )
    canvas.line(top, note, align="right")
    wordings: list[Line] = [[" ", *each, " "] for each in _character(scene, seat, named=named)]
    canvas.line(foot, first_that_fits(wordings, foot.width - 1), align="right")


def _holster(scene: Scene, player: Player, width: int, height: int) -> Sequence[Line]:
    """Loaded items are named first, since they are the danger, and starters last."""
    holster = sorted(player.holster, key=lambda held: (not held.loaded, scene.box.cards[held.card].starter))
    if not holster:
        return [[("empty holster", "dim")]]
    loaded = sum(len(held.loaded) for held in holster)
    count = plural(len(holster), "card") + f", {loaded} loaded" * bool(loaded)
    return flow([_held(scene, *each) for each in Counter(holster).items()], width, height) or [[(count, "dim")]]


def _held(scene: Scene, held: Held, copies: int) -> Line:
    card = scene.box.cards[held.card]
    return [
        (card.name + f" ×{copies}" * (copies > 1), faces.colour(card)),
        (f" ({len(held.loaded)} loaded)" if held.loaded else "", "dim"),
    ]
