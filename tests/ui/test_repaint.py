"""A terminal emulator that is sent only the changes ends up showing each frame."""

import pyte
import pytest
from rich.color import ColorSystem

from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import Look
from potion_games.ui.repaint import changes
from potion_games.ui.widgets.canvas_view import segments
from tests.ui.sitter import Sitter


def whole(canvas, look):
    """The frame as Rich would send it."""
    return "".join(
        f"\x1b[{y + 1}H" + "".join(style.render(text, color_system=ColorSystem.EIGHT_BIT) for text, style, _ in row)
        for y in range(canvas.height)
        for row in [segments(canvas, y, look)]
    )


def seen(screen):
    """What the eye can tell apart: a plain space shows only its ground."""
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [cell.bg if cell.data == " " and not (cell.reverse or cell.underscore) else cell for cell in cells]


@pytest.mark.parametrize(
    ("game", "colours", "settings"),
    [("explosion", 256, {}), ("slingers", 16, {}), ("valley", 0, {}), ("gemslingers", 256, {"ascii": True})],
)
def test_the_changes_add_up_to_the_frame(game, colours, settings, tmp_path):
    sitter = Sitter(tmp_path, **settings).start(game, "小明小明小明,x小明小明小,Zoë", open_hands=True)
    sitter.context.colours = colours
    look, patched = sitter.game.look, pyte.Screen(80, 24)
    pyte.Stream(patched).feed(whole(sitter.canvas, look))
    for key in ["i", "i", "tab", "right", "enter", "down", "escape"] * 4:
        before, fresh = sitter.canvas, pyte.Screen(80, 24)
        pyte.Stream(patched).feed(changes(before, sitter.press(key).canvas, look))
        pyte.Stream(fresh).feed(whole(sitter.canvas, look))
        assert seen(patched) == seen(fresh)


def test_only_what_changed_is_sent():
    look, old, new = Look(), Canvas(80, 24), Canvas(80, 24)
    assert changes(old, new, look) == ""
    new.put(70, 3, "R", "bold")
    assert changes(old, new, look) == "\x1b[4;71H\x1b[1;38;5;253;48;5;234mR\x1b[0m"
