"""Everyone in the arena: their vials, cubes, characters and holsters at a glance."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.engines.slingers import preview
from potion_games.engines.slingers.pieces import CUBE_HP, Held, Player
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.games.slingers import art, faces
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, joined, width_of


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
        ]


def draw_arena(canvas: Canvas, rect: Rect, scene: Scene, vials: Sequence[Vial]) -> None:
    count = len(vials)
    down = 1 if count <= 4 else 2 if rect.height >= 6 else 4
    across = -(-count // down)
    cells = [cell for row in rect.rows(*[FILL] * down) for cell in row.columns(*[FILL] * across)]
    for seat, (cell, vial) in enumerate(zip(cells, vials, strict=False)):
        if cell.height == 1:
            _draw_line(canvas, cell.inset(1, 0), scene, seat, vial)
        else:
            _draw_corner(canvas, cell, scene, seat, vial)
        if scene.view.players[seat].out:
            canvas.tint(cell, "faint")
        canvas.spot(("player", seat + 1), cell, "arena")


def _name(scene: Scene, seat: int) -> list[Span]:
    """The name, marked on its turn. While a player is being chosen, the key for each goes before it."""
    choice = scene.choice
    key = [(f"{seat + 1} ", "bold accent")] if choice and ("player", seat + 1) in choice.options else []
    on_turn = seat in scene.view.result.winners if scene.view.result else seat == scene.view.turn
    return [*key, *([("▸", f"bold {SEATS[seat]}")] if on_turn and not key else []), scene.name(seat)]


def _health(player: Player, vial: Vial, scale: int = 1, glyphs: str = "█░") -> list[Span]:
    if player.out:
        return [("† out of the game", "")]
    return [*vial.drawn(scale, glyphs), (" " + "◆" * player.essence, "pink")]


def _collection(scene: Scene, player: Player) -> list[Span]:
    return [(f"★{player.cubes}", "bold yellow")] if scene.box.capture else []


def _character(scene: Scene, seat: int, room: int) -> list[Span]:
    """The character, and how near it is to flipping: in words, if there is room."""
    index, progress = scene.view.players[seat].character, preview.flip_progress(scene.sight, seat)
    if index is None or progress is None:
        return []
    name, count = scene.box.characters[index].name, f"{progress.have}/{progress.need}"
    short, full = ("✦", "✦ flipped") if progress.flipped else (count, f"flip {count}")
    mark = full if width_of(name) + len(full) < room else short
    return [(f"{name} ", "dim"), (mark, "bold accent" if progress.flipped else "faint")]


def _held(scene: Scene, held: Held, *, width: int = 0) -> list[Span]:
    """A card's letter, small ones for the first few potions in it and, if given a width, its name."""
    cards = scene.box.cards
    loads = [(faces.family(cards[n.card], n)[0], faces.colour(cards[n.card], n)) for n in held.loaded[:3]]
    name = [(f" {faces.listed_name(cards[held.card], width - 2 - len(loads))}", "dim")] if width else []
    return [faces.letter(cards[held.card]), *loads, *name]


def _draw_line(canvas: Canvas, row: Rect, scene: Scene, seat: int, vial: Vial) -> None:
    player = scene.view.players[seat]
    who, health, rest = row.columns(FILL, 17, 4, gap=1)
    end = canvas.line(who, _name(scene, seat))
    if (room := who.right - end) > 4:
        character = _character(scene, seat, room - 3)
        canvas.put(end, row.y, [" · ", *character] if who.width > 24 else f"·{character[0][0].strip()}", "faint", room)
    canvas.line(health, _health(player, vial, glyphs="■·"))  # full blocks would run into those of the next row
    canvas.line(
        rest, _collection(scene, player) or [faces.letter(scene.box.cards[held.card]) for held in player.holster]
    )


def _draw_corner(canvas: Canvas, rect: Rect, scene: Scene, seat: int, vial: Vial) -> None:
    player, level = scene.view.players[seat], scene.bots[seat]
    inside = canvas.box(rect, ink=SEATS[seat] if seat == scene.view.turn else "line")
    collection, edge = _collection(scene, player), rect.row(0).inset(1, 0)
    note = [(" ", ""), *collection, (f"/{scene.box.goal} ", "dim")] if collection else []
    title: Line = [" ", *_name(scene, seat), (f" {level} bot " if level and rect.width >= 30 else " ", "faint")]
    canvas.put(edge.x, edge.y, title, width=edge.width - width_of(note))
    canvas.line(edge, note, align="right")
    character = _character(scene, seat, rect.width - 4)
    pad = " " * (width_of(character) + 4 <= rect.width)
    canvas.line(rect.row(-1).inset(1, 0), [pad, *character, pad], align="right")
    if inside.width >= 28 and player.character is not None:
        if face := art.portrait(scene.box.characters[player.character], inside.height):
            place, inside = inside.columns(10 if inside.width < 32 else 12, FILL)
            art.draw_picture(canvas, place, face, SEATS[seat])
        else:
            inside = inside.inset(1, 0)
    end = canvas.line(inside, _health(player, vial, 2 if inside.width >= 30 and inside.height > 1 else 1))
    if inside.height == 1:
        letters = [faces.letter(scene.box.cards[held.card]) for held in player.holster]
        canvas.line(Rect(end, inside.y, inside.right - end, 1), letters, align="right")
    elif not player.out:
        _draw_holster(canvas, inside.rows(1, FILL)[1], scene, player)


def _draw_holster(canvas: Canvas, rect: Rect, scene: Scene, player: Player) -> None:
    across = 1 if rect.height >= 4 else 2
    if player.holster and rect.height >= 2 and rect.width >= 12 * across:
        cells = [cell for row in range(rect.height) for cell in rect.row(row).columns(*[FILL] * across, gap=1)]
        for cell, held in zip(cells, player.holster, strict=False):
            canvas.line(cell, _held(scene, held, width=cell.width))
        return
    letters = joined([_held(scene, held) for held in player.holster], " ")
    end = canvas.line(rect, letters or [("empty", "faint")])
    deck = f"deck {len(player.deck)}"
    if rect.height > 1:
        canvas.line(rect.row(1), deck, "faint")
    elif end + len(deck) < rect.right:
        canvas.line(rect, deck, "faint", "right")
