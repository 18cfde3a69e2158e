"""A game's tile on the menu: its picture above a few words."""

from functools import lru_cache

from potion_games.table.catalogue import Game
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import ACCENTS
from potion_games.ui.drawing.emblems import emblem
from potion_games.ui.drawing.plain_emblems import draw_plain_emblem
from potion_games.ui.fit import first_that_fits
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture
from potion_games.ui.text import width_of

_BLURB_WIDTHS = (24, 38)
"""From these widths of a tile, its blurb is on it: in three rows, and in two."""


def blurb_rows(width: int) -> int:
    return (0, 3, 2)[sum(width >= least for least in _BLURB_WIDTHS)]


def draw_game_tile(canvas: Canvas, rect: Rect, game: Game, *, chosen: bool, new: bool) -> Rect:
    """Returns where its Learn button is."""
    hue, rows = ACCENTS[game.id], blurb_rows(rect.width)
    art, name, words, foot = rect.inset(1, 0).rows(FILL, 1, rows + 1, 1)
    if canvas.painted:
        paint(canvas, _frame(rect.width, 2 * rect.height, 2 * art.height, hue, chosen), rect.x, rect.y)
        paint(canvas, emblem(game.id, art.width, 2 * art.height - 1), art.x, art.y, down=1)
        bright, text, dim = "bold black0" if chosen else f"bold {hue}4", "white3", "white2"
    else:
        canvas.box(rect, ink="bold cursor" if chosen else hue, frame="heavy" if chosen else "round")
        draw_plain_emblem(canvas, art._replace(y=art.y + 1, height=art.height - 1), game.id)
        bright, text, dim = f"bold {hue}", "", "dim"
    canvas.line(name, game.title, bright, "centre")
    if chosen:
        canvas.put(rect.x, name.y, "►", bright)
        canvas.put(rect.right - 1, name.y, "◄", bright)
    canvas.paragraphs(words.inset(1, 0)._replace(height=rows), [game.blurb], text, "centre")
    facts = words.row(-1)
    players = f"{game.fewest}-{game.most} players"
    canvas.line(facts, first_that_fits([f"{players} · {game.minutes} min", players], facts.width), dim, "centre")
    label = " ✦ Learn " if new else " Learn "
    canvas.line(foot, label, bright if new or chosen else dim, "centre")
    return foot.centred(width_of(label), 1)


@lru_cache(maxsize=16)
def _frame(width: int, height: int, art: int, hue: str, chosen: bool) -> Picture:
    edge = f"{hue}4" if chosen else "stone1"
    frame = Picture(width, height, edge).fill(Rect(1, art, width - 2, height - art - 2), "night1")
    return frame.fill(Rect(0, art, width, 2), edge) if chosen else frame
