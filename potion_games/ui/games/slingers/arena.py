"""Everyone in the square: a portrait, a vial and a placard with their cubes, character and holster at a glance."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from potion_games.core.words import plural
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.pieces import CUBE_HP, Held, Player
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.games.slingers import art, clock, faces, pieces, plain_art, scenery
from potion_games.ui.games.slingers.fit import first_that_fits, flow
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Line, Span, spans, width_of

_WORDS = (20, 24, 38)
"""A placard's width: the least beside a small portrait, the least beside more than that, and the most."""
_PLACARD_ROWS = 6
_FOOT_WIDTH = 22
_LARGE_PORTRAIT_ROWS = 9
_MOST_VIAL_HEIGHT = 18


class Vial(NamedTuple):
    hp: int
    foreseen: int | None = None
    """What it would show after the shot that is being aimed."""

    def drawn(self, scale: int = 1, glyphs: str = "█░") -> list[Span]:
        after = self.hp if self.foreseen is None else self.foreseen
        ink = art.vial_hue(self.hp)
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

    def painted(self, scale: int = 1) -> list[Span]:
        """Lying on its side, in the cells that `drawn` would take."""
        after, hue = self.hp if self.foreseen is None else self.foreseen, art.vial_hue(self.hp)
        change = ("×", "bold red5 on red1") if after < self.hp else ("+", "bold green5 on green1")
        return [
            ("▐", "glass3"),
            ("▀" * scale * min(self.hp, after), f"{hue}4 on {hue}3"),
            (change[0] * scale * abs(after - self.hp), change[1]),
            ("▀" * scale * (CUBE_HP - max(self.hp, after)), "glass2 on glass1"),
            ("▌", "wood4"),
            *self.drawn()[-2:],
        ]

    def on(self, canvas: Canvas, scale: int = 1) -> list[Span]:
        return self.painted(scale) if canvas.painted else self.drawn(scale)


class Pose(NamedTuple):
    """How a player looks just now."""

    vial: Vial
    flipped: bool
    out: bool
    struck: bool = False
    facing: float = 1.0
    """How much of the portrait's width shows, as it turns over."""


def draw_arena(canvas: Canvas, rect: Rect, scene: Scene, poses: Sequence[Pose], *, cheering: bool) -> list[Rect]:
    """Returns where each player can be hit: the portrait, if there is one."""
    count = len(poses)
    down = 1 if count <= 4 else 2 if rect.height >= 6 else 4
    across, rows = -(-count // down), rect.height // down
    stage = rect._replace(y=rect.bottom - rows * down, height=rows * down)
    cells = [cell for row in stage.rows(*[FILL] * down) for cell in row.columns(*[FILL] * across)][:count]
    canvas.fill(rect)
    if rows == 1:
        lines = _lines(scene, [pose.vial for pose in poses], cells[0].width - 2)
        for seat, (cell, line) in enumerate(zip(cells, lines, strict=True)):
            canvas.line(cell.inset(1, 0), line)
            _mark_player(canvas, cell, cell, seat, poses[seat])
        return cells
    if canvas.painted and rows >= _PLACARD_ROWS:
        paint(canvas, scenery.square(rect.width, rect.height, cheering=cheering), rect.x, rect.y)
    elif not canvas.painted:
        for row in range(min(3, rows - _PLACARD_ROWS) if down == 1 else 0):
            canvas.line(rect.row(row), plain_art.crowd(rect.width, row, cheering))
    # Every player has the width of the narrowest, so that all are drawn alike.
    return [
        _draw_player(canvas, cell._replace(width=cells[0].width), scene, seat, poses[seat])
        for seat, cell in enumerate(cells)
    ]


def _mark_player(canvas: Canvas, rect: Rect, reach: Rect, seat: int, pose: Pose) -> None:
    if pose.out:
        canvas.tint(rect, "faint")
    canvas.spot(("player", seat + 1), rect, "arena", reach=reach)


def _widths(canvas: Canvas, cell: Rect) -> tuple[int, int, int]:
    """Of the portrait, the upright vial and the placard. The first two may be 0."""
    least, ample, most = _WORDS
    large = canvas.painted and cell.height >= _LARGE_PORTRAIT_ROWS
    size = pieces.portrait_size(cell.width - ample, cell.height) if large else None
    size = size or (pieces.portrait_size(min(cell.width - least, art.PORTRAIT_WIDTHS["small"]), cell.height))
    figure = art.PORTRAIT_WIDTHS[size] if size else 0
    figure += 2 * (size is not None and cell.width - figure - 2 >= ample)  # for its rim
    vial = art.VIAL_WIDTH + 1 if canvas.painted and cell.height > _PLACARD_ROWS else 0
    vial *= cell.width - figure - vial >= ample
    return figure, vial, min(most, cell.width - figure - vial) if figure else cell.width


def _draw_player(canvas: Canvas, cell: Rect, scene: Scene, seat: int, pose: Pose) -> Rect:
    left, glass, width = _widths(canvas, cell)
    whole = cell.centred(left + glass + width, cell.height)
    figure = whole._replace(width=left)
    rows = min(cell.height, _PLACARD_ROWS - (width >= 34) + (width < _WORDS[1]))
    placard = Rect(whole.right - width, cell.bottom - rows, width, rows)
    if left:
        if canvas.painted and cell.height < _PLACARD_ROWS:  # there is no square behind it
            paint(canvas, scenery.alcove(left, cell.height, SEATS[seat]), figure.x, figure.y)
        _draw_figure(canvas, figure, scene, seat, pose)
    if glass:
        picture = art.vial(pose.vial.hp * (not pose.out), min(_MOST_VIAL_HEIGHT, 2 * cell.height - 2))
        pieces.stand(canvas, Rect(figure.right, cell.y, glass, cell.height), picture)
    if canvas.painted and cell.height - rows >= 3:
        cube = art.sprite("cube small", "pink")
        for x in range(placard.x + 1, placard.right - cube.width, cube.width + 1)[: scene.view.players[seat].essence]:
            paint(canvas, cube, x, placard.y - cube.rows)
    _draw_placard(canvas, placard, scene, seat, pose)
    _mark_player(canvas, placard, whole, seat, pose)
    return figure.rows(FILL, min(cell.height, 9))[1] if left else placard


def _draw_figure(canvas: Canvas, rect: Rect, scene: Scene, seat: int, pose: Pose) -> None:
    who, size = scene.character(seat), pieces.portrait_size(rect.width, rect.height)
    if not canvas.painted or size is None:
        room = rect.rows(FILL, min(rect.height, _PLACARD_ROWS))[1]
        pieces.draw_portrait(canvas, room, who, SEATS[seat], faded=pose.out)
        return
    picture = art.portrait(who.id, SEATS[seat], size, flipped=pose.flipped, faded=pose.out)
    if pose.struck:
        picture = art.silhouette(picture, "white5")
    if pose.facing < 1:
        picture = art.narrowed(picture, max(1, round(picture.width * pose.facing)))
    pieces.stand_portrait(canvas, rect, picture)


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


def _lines(scene: Scene, vials: Sequence[Vial], width: int) -> list[Line]:
    """A crowd, a line a player. All have the same columns: as many as there is room for."""
    seats, players = range(len(vials)), scene.view.players
    names = [_padded(_name(scene, seat), _name_width(scene)) for seat in seats]
    characters = [[(f"{scene.character(seat).name} ", "dim")] for seat in seats]
    # Full blocks would run into those of the next row.
    health = [[*_health(scene, players[seat], vials[seat].drawn(glyphs="■·")), (" ", "")] for seat in seats]
    full, brief = ([clock.progress(scene, player, brief=each) for player in players] for each in (False, True))
    for columns in (names, characters, health, full), (names, health, full), (names, health, brief):
        widths = [max(map(width_of, column)) for column in columns]
        if sum(widths) <= width:
            break
    return [
        [span for column, each in zip(columns, widths, strict=True) for span in _padded(column[seat], each)]
        for seat in seats
    ]


def _draw_placard(canvas: Canvas, rect: Rect, scene: Scene, seat: int, pose: Pose) -> None:
    player = scene.view.players[seat]
    inside = faces.draw_placard(canvas, rect, ink=SEATS[seat] if seat == scene.view.turn else "line")
    widest = max(width_of(clock.progress(scene, each)) for each in scene.view.players)
    cramped = _name_width(scene) + widest + 3 > inside.width or (scene.box.capture and inside.width < 22)
    below = cramped and inside.height > 1
    apart = inside.width < _FOOT_WIDTH and inside.height >= 4
    _draw_edges(
        canvas, rect, scene, seat, [] if below else clock.progress(scene, player, brief=cramped), named=not apart
    )
    if apart:  # the lower edge is too short for the character's name as well as its progress
        inside, foot = inside.rows(FILL, 1)
        canvas.line(foot.inset(1, 0), scene.character(seat).name, "dim", "right")
    if inside.width > 26:
        inside = inside.inset(1, 0)
    rows: list[Line] = [_health(scene, player, pose.vial.on(canvas, 2 if inside.width >= 32 else 1))]
    if below and not player.out:
        spare = [("  ", ""), clock.essence(player)] if scene.box.capture else []
        rows = [pose.vial.on(canvas), [*clock.progress(scene, player), *spare]]
    if len(rows) < inside.height and not player.out:
        rows += _holster(scene, player, inside.width, inside.height - len(rows))
    for index, row in enumerate(rows):
        canvas.line(inside.row(index), row)


def _draw_edges(canvas: Canvas, rect: Rect, scene: Scene, seat: int, progress: list[Span], *, named: bool) -> None:
    """Above, the name and the cubes. Below, the character and how near it is to flipping."""
    top, foot = rect.row(0).inset(1, 0), rect.row(-1).inset(1, 0)
    note: Line = [" ", *progress, " "] if width_of(progress) else ""
    name, level = [(" ", ""), *_name(scene, seat), (" ", "")], scene.bots[seat]
    canvas.line(
        top, first_that_fits([[*name, (f"{level} bot " if level else "", "faint")]], top.width - width_of(note)) or name
    )
    canvas.line(top, note, align="right")
    who, flip = (f"{scene.character(seat).name} " * named, "dim"), preview.flip_progress(scene.sight, seat)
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
