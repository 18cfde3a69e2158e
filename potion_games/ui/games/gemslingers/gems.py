"""A gem at every size, from a one-row chip to a card with its cut and its spell."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.games.gemslingers.art import BACK, LARGE_CUTS, SMALL_CUTS
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Line, cells, width_of, wrap


def clipped(text: str, width: int) -> str:
    """The start of a name. An ellipsis would take the room of a letter that tells gems apart."""
    return "".join(cells(text)[: max(0, width)])


def shortened(name: str, width: int) -> str:
    """A name that doesn't fit is cut to "Aqua.", which reads better than most of it."""
    return name if width_of(name) <= width else clipped(name, min(4, width)) + "." * (width > 4)


def draw_chip(canvas: Canvas, rect: Rect, scene: Scene, gem: int, copies: int, *, dimmed: bool = False) -> None:
    """The spell is shown even at the cost of most of the name. The end columns stay blank, for the cursor."""
    box, inside = scene.preview.box, rect.inset(1, 0)
    name, spell = box.names[gem], f" {box.spells[gem].name}"
    count = "" if copies == 1 else f" ×{copies}" if inside.width > 10 else f"×{copies}"
    ink = "faint on panel" if dimmed else f"{scene.ink(gem)} chip"
    room = inside.width - width_of(spell + count)
    if room < 2:
        room, spell = inside.width - len(count), ""
    canvas.put(inside.x, inside.y, " " * inside.width, ink)
    canvas.line(inside, [(shortened(name, room), f"bold {ink}"), spell, (count, f"bold {ink}")], ink, "centre")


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
    box, ink = scene.preview.box, scene.ink(gem)
    spell = box.spells[gem]
    inside = canvas.box(rect, [(shortened(box.names[gem], rect.width - 2), f"bold {ink}")], ink)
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
