"""The base of screens that are one picture, with words and buttons on it."""

from textual import events
from textual.app import ComposeResult

from potion_games.ui.canvas import Canvas
from potion_games.ui.context import AppContext
from potion_games.ui.drawing.footer import draw_footer
from potion_games.ui.geometry import Rect
from potion_games.ui.screens.base import AppScreen
from potion_games.ui.screens.too_small import LEAST
from potion_games.ui.text import wrap
from potion_games.ui.widgets.canvas_view import MOST, TableView


class CanvasScreen(AppScreen):
    def __init__(self, context: AppContext, game: str = "") -> None:
        super().__init__(context, game)
        self._view = TableView()

    def draw(self, canvas: Canvas) -> None:
        """The last row is left for the footer."""
        raise NotImplementedError

    @property
    def canvas(self) -> Canvas:
        """What is on show."""
        return self._view.canvas

    def compose(self) -> ComposeResult:
        yield self._view

    def redraw(self) -> None:
        width, height = map(min, self.app.size, MOST)
        if width < LEAST[0] or height < LEAST[1]:
            return
        canvas = Canvas(width, height, painted=self.look.painted, in_ascii=self.look.ascii)
        self.draw(canvas)
        if self.message:
            rows = len(wrap(self.message, width - 2))
            canvas.fill(place := Rect(0, height - 1 - rows, width, rows))
            canvas.paragraphs(place.inset(1, 0), [self.message], "bold warn")
        draw_footer(canvas, self.offered(), self.do)
        self._view.show(canvas, self.look)

    def on_screen_suspend(self) -> None:
        self._view.covered()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1 and self.is_active and (press := self.canvas.button_at(event.screen_x, event.screen_y)):
            self.message = ""
            press()
            self.redraw()
