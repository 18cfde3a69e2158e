"""Everyone in the arena: their vials, cubes, characters and holsters at a glance."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from potion_games.core.words import plural
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.pieces import CUBE_HP, Held, Player
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.games.slingers import art, clock, faces
from potion_games.ui.games.slingers.fit import first_that_fits, flow
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, spans, width_of

_PORTRAIT_WIDTH = 10
_WORDS_WIDTH = 27
"""What a corner keeps for its words, before it has a portrait."""


class Vial(NamedTuple):
    hp: int
    foreseen: int | None = None
    """What it would show after the shot that is being aimed."""

    def drawn(self, scale: int = 1, glyphs: str = "█░") -> list[Span]:
        after = self.hp if self.foreseen is None else self.foreseen
        ink = "green" if self.hp > 6 else "yellow" if self.hp > 3 else "red"
        change = ("×", "bold bad") if after < self.hp else ("+", "bold good")
        return [
            ("(", "dim"),
            (glyphs[0] * scale * min(self.hp, after), ink),
            (change[0] * scale * abs(after - self.hp), change[1]),
            (glyphs[1] * scale * (CUBE_HP - max(self.hp, after)), "line"),
            (")", "dim"),
            (f"{self.hp:>2}", f"bold {ink}"),
            (" HP", "dim"),
        ]


def draw_arena(canvas: Canvas, rect: Rect, scene: Scene, vials: Sequence[Vial]) -> None:
    count = len(vials)
    down = 1 if count <= 4 else 2 if rect.height >= 6 else 4
    across = -(-count // down)
    cells = [cell for row in rect.rows(*[FILL] * down) for cell in row.columns(*[FILL] * across)]
    lines = _lines(scene, vials, cells[0].width - 2) if cells[0].height == 1 else []
    for seat, (cell, vial) in enumerate(zip(cells, vials, strict=False)):
        if lines:
            canvas.line(cell.inset(1, 0), lines[seat])
        else:
            _draw_corner(canvas, cell, scene, seat, vial, cells[0].width - 2)
        if scene.view.players[seat].out:
            canvas.tint(cell, "faint")
        canvas.spot(("player", seat + 1), cell, "arena")


def _name(scene: Scene, seat: int) -> list[Span]:
    """The name, marked on its turn. While a player is being chosen, the key for each goes before it."""
    choice = scene.choice
    key = [(f"{seat + 1} ", "bold accent")] if choice and ("player", seat + 1) in choice.options else []
    on_turn = seat in scene.view.result.winners if scene.view.result else seat == scene.view.turn
    return [*key, *([("▸", f"bold {SEATS[seat]}")] if on_turn and not key else []), scene.name(seat)]


def _health(scene: Scene, player: Player, vial: Vial, scale: int = 1, glyphs: str = "█░") -> list[Span]:
    """In Capture the cubes left are no clock, and stand beside the vial."""
    if player.out:
        return [("† out of the game", "")]
    return [*vial.drawn(scale, glyphs), *([(" ", ""), clock.essence(player)] if scene.box.capture else [])]


def _name_width(scene: Scene) -> int:
    """The longest name, with room for its mark or its key."""
    return max(map(width_of, scene.view.names)) + len("1 ")


def _padded(line: Line, width: int) -> list[Span]:
    return [*spans(line), (" " * (width - width_of(line)), "")]


def _lines(scene: Scene, vials: Sequence[Vial], width: int) -> list[Line]:
    """A crowd, a line a player. All have the same columns: as many as there is room for."""
    seats, players = range(len(vials)), scene.view.players
    names = [_padded(_name(scene, seat), _name_width(scene)) for seat in seats]
    characters = [[(f"{scene.character(seat).name} ", "dim")] for seat in seats]
    # Full blocks would run into those of the next row.
    health = [[*_health(scene, players[seat], vials[seat], glyphs="■·"), (" ", "")] for seat in seats]
    full, brief = ([clock.progress(scene, player, brief=each) for player in players] for each in (False, True))
    for columns in (names, characters, health, full), (names, health, full), (names, health, brief):
        widths = [max(map(width_of, column)) for column in columns]
        if sum(widths) <= width:
            break
    return [
        [span for column, each in zip(columns, widths, strict=True) for span in _padded(column[seat], each)]
        for seat in seats
    ]


def _draw_corner(canvas: Canvas, rect: Rect, scene: Scene, seat: int, vial: Vial, width: int) -> None:
    """Every corner uses the `width` of the narrowest, so that all are drawn alike."""
    player = scene.view.players[seat]
    inside = canvas.box(rect, ink=SEATS[seat] if seat == scene.view.turn else "line")._replace(width=width)
    widest = max(width_of(clock.progress(scene, each)) for each in scene.view.players)
    cramped = _name_width(scene) + widest + 3 > inside.width
    below = cramped and inside.height > 1
    _draw_edges(canvas, rect, scene, seat, [] if below else clock.progress(scene, player, brief=cramped))
    face = art.portrait(scene.character(seat), inside.height)
    if face and inside.width >= _PORTRAIT_WIDTH + _WORDS_WIDTH:
        place, inside = inside.columns(_PORTRAIT_WIDTH, FILL, gap=1)
        art.draw_picture(canvas, place, face, SEATS[seat])
    elif inside.width > _WORDS_WIDTH + 2:
        inside = inside.inset(1, 0)
    rows: list[Line] = [_health(scene, player, vial, 2 if inside.width >= 34 else 1)]
    if below and not player.out:
        spare = [("  ", ""), clock.essence(player)] if scene.box.capture else []
        rows = [vial.drawn(), [*clock.progress(scene, player), *spare]]
    if len(rows) < inside.height and not player.out:
        rows += _holster(scene, player, inside.width, inside.height - len(rows))
    for index, row in enumerate(rows):
        canvas.line(inside.row(index), row)


def _draw_edges(canvas: Canvas, rect: Rect, scene: Scene, seat: int, progress: list[Span]) -> None:
    """Above, the name and the cubes. Below, the character and how near it is to flipping."""
    top, foot = rect.row(0).inset(1, 0), rect.row(-1).inset(1, 0)
    note: Line = [" ", *progress, " "] if width_of(progress) else ""
    name, level = [(" ", ""), *_name(scene, seat), (" ", "")], scene.bots[seat]
    canvas.line(
        top, first_that_fits([[*name, (f"{level} bot " if level else "", "faint")]], top.width - width_of(note)) or name
    )
    canvas.line(top, note, align="right")
    who, flip = (f"{scene.character(seat).name} ", "dim"), preview.flip_progress(scene.sight, seat)
    assert flip is not None
    state = ("flipped ", "bold accent") if flip.flipped else (f"flip {flip.have}/{flip.need} ", "faint")
    canvas.line(foot, first_that_fits([[" ", who, state], [" ", who], [" ", state]], foot.width - 1), align="right")


def _holster(scene: Scene, player: Player, width: int, height: int) -> Sequence[Line]:
    """Loaded items are named first, since they are the danger, and starters last."""
    holster = sorted(player.holster, key=lambda held: (not held.loaded, scene.box.cards[held.card].starter))
    if not holster:
        return [[("empty holster", "faint")]]
    loaded = sum(len(held.loaded) for held in holster)
    count = plural(len(holster), "card") + f", {loaded} loaded" * bool(loaded)
    return flow([_held(scene, *each) for each in Counter(holster).items()], width, height) or [[(count, "dim")]]


def _held(scene: Scene, held: Held, copies: int) -> Line:
    card = scene.box.cards[held.card]
    return [
        (card.name + f" ×{copies}" * (copies > 1), faces.colour(card)),
        (f" ({len(held.loaded)} loaded)" if held.loaded else "", "dim"),
    ]
