"""The bottom line: the keys that work now."""

from collections.abc import Callable, Sequence
from functools import partial

from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import Rect
from potion_games.ui.text import width_of

_ALWAYS = (keys.HELP, keys.MORE, keys.HIDE)


def draw_footer(canvas: Canvas, actions: Sequence[Action], do: Callable[[Action], None]) -> None:
    """Help, More and the key that hides a hand are never dropped. Of the rest, what is refused goes first."""
    shown = [action for action in actions if action.key and action.in_footer]
    shown.sort(key=lambda action: (action.key != keys.HELP, action.key == keys.MORE))
    droppable = [action for action in shown if action.key not in _ALWAYS]
    droppable.sort(key=lambda action: bool(action.why_not) and action.key != keys.ENTER)
    while droppable and sum(map(_width, shown)) > canvas.width:
        shown.remove(droppable.pop())
    x, y = 0, canvas.height - 1
    canvas.fill(canvas.rect.row(-1), "panel")
    for action in shown:
        inks = ("faint", "faint") if action.why_not else ("bold accent", "text")
        canvas.put(x + 1, y, [(keys.name(action.key), inks[0]), (f" {action.label}", inks[1])])
        canvas.button(Rect(x, y, _width(action), 1), partial(do, action))
        x += _width(action)


def _width(action: Action) -> int:
    return width_of(keys.name(action.key)) + width_of(action.label) + 3
