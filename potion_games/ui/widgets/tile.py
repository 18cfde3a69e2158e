"""Something on a form that can be pointed at and chosen."""

from collections.abc import Callable

from textual import events
from textual.message import Message
from textual.widget import Widget

from potion_games.ui.canvas import Canvas
from potion_games.ui.widgets.canvas_view import CanvasView


class Tile(Widget, can_focus=True):
    """The stylesheet frames it, and its face is a canvas."""

    class Chosen(Message):
        pass

    def __init__(self, draw: Callable[[Canvas], object], *, id: str, classes: str | None = None) -> None:
        super().__init__(CanvasView(draw), id=id, classes=classes)

    def on_mouse_move(self) -> None:
        self.focus()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1:
            self.post_message(self.Chosen())
