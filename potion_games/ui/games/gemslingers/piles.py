"""The Cave and the discard pile: pictures beside the players if there is room, and else a few words in a row."""

from potion_games.core.words import plural
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.gemslingers.art import CAVE
from potion_games.ui.games.gemslingers.badlands import mine
from potion_games.ui.games.gemslingers.gems import draw_cut, paint_cut, whole_words
from potion_games.ui.games.gemslingers.pictures import cut_size
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, width_of, wrap

_SHALLOW = 8
"""With no more rows than this the pile fills them, and leaves no sliver of ground."""


def draw_piles(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    view = scene.preview.view
    longest = max(len(wrap(spell.text, rect.width - 4)) for spell in scene.preview.box.spells)
    cave, pile = rect.rows(max(3, min(rect.height * 2 // 5, rect.height - longest - 3)), FILL)
    if cave.height - 2 >= len(CAVE):
        picture = canvas.box(cave, "The Cave", note=plural(view.cave, "gem")).centred(len(CAVE[0]), len(CAVE))
        canvas.art(picture.x, picture.y, CAVE, "brown" if view.cave else "faint")
    else:
        words = canvas.box(cave, "The Cave").centred(cave.width, 1)
        canvas.line(words, f"{plural(view.cave, 'gem')} to draw", "brown", "centre")
    canvas.spot(("cave",), cave, "piles")
    inside = canvas.box(pile, "Discard pile", note=plural(len(view.pile), "gem"))
    if view.pile:
        _draw_top(canvas, inside, scene, view.pile[-1])
    else:
        canvas.line(inside.centred(inside.width, 1), "empty", "faint", "centre")
    canvas.spot(("pile",), pile, "piles")


def paint_piles(canvas: Canvas, rect: Rect, sky_rows: int, scene: Scene) -> None:
    """A sign over the mouth of the Cave, and the pile below it. A long rule rises in front of the mouth."""
    view, words = scene.preview.view, f" Cave: {plural(scene.preview.view.cave, 'gem')} "
    sign = Rect(rect.x + 1, rect.y + max(0, sky_rows - 1 - mine(sky_rows).rows), rect.width, 1).centred(
        width_of(words), 1
    )
    canvas.fill(sign)
    canvas.line(sign, words, "bold")
    canvas.spot(("cave",), sign, "piles", "sides")
    title: list[Line] = []
    rule: list[Line] = [[("empty", "faint")]]
    if view.pile:
        spell = scene.preview.box.spells[view.pile[-1]]
        title = [*wrap([scene.gem(view.pile[-1]), " ", (spell.name, "bold")], rect.width - 2)]
        choices = (wrap(text, rect.width - 2) for text in (spell.text, spell.gist))
        rule = [*next((rows for rows in choices if len(title) + len(rows) + 3 <= rect.height), [])]
    words_rows = len(title) + len(rule)
    spare = rect.height - sky_rows - 2 - words_rows
    art_rows = cut_size(rect.width, spare)[1] if view.pile and spare > 1 else 0
    height = words_rows + art_rows + 2
    height = max(height, rect.height - sky_rows) if rect.height - sky_rows <= _SHALLOW else height
    pile = Rect(rect.x, min(rect.y + sky_rows, rect.bottom - height), rect.width, height)
    canvas.fill(pile)
    inside = canvas.box(pile, "Discard pile", "brown", str(len(view.pile)))
    if view.pile:
        paint_cut(canvas, inside._replace(height=art_rows), scene, view.pile[-1])
    for index, row in enumerate([*title, *rule], art_rows):
        canvas.line(inside.row(index), row, align="centre")
    canvas.spot(("pile",), pile, "piles")


def _draw_top(canvas: Canvas, rect: Rect, scene: Scene, gem: int) -> None:
    spell = scene.preview.box.spells[gem]
    title = wrap([scene.gem(gem), " ", (spell.name, "bold")], rect.width)
    choices = (title + wrap(text, rect.width - 2, "dim") for text in (spell.text, spell.gist))
    rows = next((rows for rows in choices if len(rows) <= rect.height), title[: rect.height])
    block = rect.centred(rect.width, len(rows) + 3)
    top = draw_cut(canvas, block._replace(height=block.height - len(rows)), scene, gem)
    for index, row in enumerate(rows, top):
        canvas.line(block.row(index), row, align="centre")


def draw_piles_in_a_row(canvas: Canvas, row: Rect, scene: Scene) -> Rect:
    """They end at the right of the row. Returns what is left of it."""
    view, box = scene.preview.view, scene.preview.box
    pile: Line = [(" Discard pile ", "dim"), ("empty ", "faint")]
    if view.pile:
        top = (f" {whole_words(box.names[view.pile[-1]], 12)} ", f"bold {scene.ink(view.pile[-1])} chip")
        pile = [(" Discard pile ", "dim"), f"{len(view.pile)} ", top, " "]
    cave: Line = [(" Cave ", "dim"), f"{plural(view.cave, 'gem')} "]
    x = row.right
    for key, line in (("pile", pile), ("cave", cave)):
        x -= width_of(line)
        canvas.fill(Rect(x, row.y, width_of(line), 1))
        canvas.put(x, row.y, line)
        canvas.spot((key,), Rect(x, row.y, width_of(line), 1), "piles", "sides")
    return row._replace(width=x - row.x)
