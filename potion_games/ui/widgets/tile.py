"""Something on a form that can be pointed at and chosen."""

from collections.abc import Callable

from textual import events
from textual.message import Message
from textual.widget import Widget

from potion_games.ui.canvas import Canvas
from potion_games.ui.widgets.canvas_view import CanvasView


class Tile(Widget, can_focus=True):
    """The stylesheet frames it, and its face is a canvas. Without a frame, pointers show that it has the focus."""

    class Chosen(Message):
        pass

    def __init__(self, draw: Callable[[Canvas], object], *, id: str, classes: str | None = None) -> None:
        self._draw = draw
        self._face = CanvasView(self._draw_face)
        super().__init__(self._face, id=id, classes=classes)

    def _draw_face(self, canvas: Canvas) -> None:
        self._draw(canvas)
        if self.screen.focused is self and not self.has_class("framed"):
            canvas.tint(canvas.rect, "on raised")
            canvas.put(0, 0, "►", "bold cursor")
            canvas.put(canvas.width - 1, 0, "◄", "bold cursor")

    def on_mouse_move(self) -> None:
        self.focus()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1:
            self.post_message(self.Chosen())
