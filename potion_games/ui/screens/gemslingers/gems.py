"""A gem at every size, from a one-row chip to a card with its cut and its spell."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import Rect
from potion_games.ui.screens.gemslingers.art import BACK, LARGE_CUTS, SMALL_CUTS
from potion_games.ui.screens.gemslingers.scene import Scene
from potion_games.ui.text import Line, cells, width_of, wrap


def clipped(text: str, width: int) -> str:
    """The start of a name. An ellipsis would take the room of a letter that tells gems apart."""
    return "".join(cells(text)[: max(0, width)])


def draw_chip(canvas: Canvas, rect: Rect, scene: Scene, gem: int, copies: int, *, dimmed: bool = False) -> None:
    """The first and last columns stay blank, for the cursor."""
    inside, count = rect.inset(1, 0), f"×{copies}" if copies > 1 else ""
    ink = "faint on panel" if dimmed else f"bold {scene.ink(gem)} chip"
    canvas.put(inside.x, inside.y, " " * inside.width, ink)
    book = scene.outlook.book
    if count and inside.width > 8:
        count = f" {count}"
    name = clipped(book.names[gem], inside.width - len(count)) + count
    spell = f" {book.spells[gem].name}" if inside.width >= 18 else ""
    label: Line = [name, (spell, ink.removeprefix("bold "))] if width_of(name + spell) <= inside.width else name
    canvas.line(inside, label, ink, "centre")


def draw_cut(canvas: Canvas, rect: Rect, scene: Scene, gem: int) -> int:
    """The largest picture of a gem that fits, at the top. Returns how many rows it took."""
    for cuts in (LARGE_CUTS, SMALL_CUTS):
        picture = cuts[gem % len(cuts)]
        if len(picture) <= rect.height and len(picture[0]) <= rect.width:
            canvas.art(rect.x + (rect.width - len(picture[0])) // 2, rect.y, picture, scene.ink(gem))
            return len(picture)
    return 0


def draw_gem(
    canvas: Canvas, rect: Rect, scene: Scene, gem: int, copies: int = 1, note: Line = "", *, dimmed: bool = False
) -> None:
    """A card: its name, then as much as fits of its spell, its cut and its text, and a note in the last row."""
    if rect.height < 3:
        draw_chip(canvas, rect.row(0), scene, gem, copies, dimmed=dimmed)
        return
    book, ink = scene.outlook.book, scene.ink(gem)
    spell = book.spells[gem]
    inside = canvas.box(rect, [(clipped(book.names[gem], rect.width - 2), f"bold {ink}")], ink)
    if copies > 1:
        canvas.line(rect.row(-1).inset(1, 0), f" ×{copies} ", f"bold {ink} chip", "right")
    body = inside._replace(height=inside.height - bool(note))
    gist = wrap(spell.gist, body.width - (2 if body.width > 17 else 0)) if body.width >= 10 else []
    text_rows = body.height - 4 if body.height > 4 else int(body.height == 2 and len(gist) == 1)
    full = wrap(spell.text, body.width - 2)
    text = full if len(full) < text_rows else gist if len(gist) <= text_rows else []
    y = body.y + draw_cut(canvas, body._replace(height=body.height - 1), scene, gem)
    canvas.line(Rect(body.x, y, body.width, 1), clipped(spell.name, body.width), "bold", "centre")
    for index, row in enumerate(text, y + 1):
        canvas.line(Rect(body.x, index, body.width, 1), row, align="centre")
        canvas.tint(Rect(body.x, index, body.width, 1), "dim")
    if note:
        canvas.line(inside.row(-1), note, align="centre")
    if dimmed:
        canvas.tint(rect, "faint")


def draw_back(canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect)
    inside = canvas.box(rect, ink="brown")
    wall = BACK * (2 + inside.width // len(BACK))
    for index in range(inside.height):
        start = index * 7 % len(BACK)
        canvas.put(inside.x, inside.y + index, wall[start : start + inside.width], "faint")
