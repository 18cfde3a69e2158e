"""The base of forms, lists, pages and dialogs."""

from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Input, OptionList

from potion_games.ui import keys
from potion_games.ui.canvas import ROOMY, Canvas
from potion_games.ui.drawing.footer import draw_footer
from potion_games.ui.drawing.landscape import landscape
from potion_games.ui.painting.painter import paint
from potion_games.ui.screens.base import AppScreen
from potion_games.ui.text import Line
from potion_games.ui.widgets.canvas_view import CanvasView
from potion_games.ui.widgets.choices import Choices
from potion_games.ui.widgets.tile import Tile
from potion_games.ui.widgets.words import Words


class KeyBar(CanvasView):
    pass


class WidgetScreen(AppScreen):
    """A screen of Textual widgets. It composes them in `body`, and fills them from its data in `fill`."""

    CSS_PATH = Path(__file__).with_suffix(".tcss")
    scenic = False
    """Whether hills fill the room that a large terminal leaves below it."""

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def fill(self) -> None:
        """Canvases and lists fill themselves."""

    @property
    def typing(self) -> bool:
        return isinstance(self.focused, Input)

    @property
    def roomy(self) -> bool:
        return self.app.size.width >= ROOMY[0] and self.app.size.height >= ROOMY[1]

    def compose(self) -> ComposeResult:
        self.set_class(self.roomy, "roomy").set_class(self.look.painted, "painted")
        yield from self.body()
        hills = [CanvasView(self._draw_hills, id="hills")] if self.scenic else []
        yield Vertical(*hills, Words(id="message"), KeyBar(self._draw_keys), id="bottom")

    def redraw(self) -> None:
        if not self.is_mounted:
            return
        self.set_class(self.roomy, "roomy").set_class(self.look.painted, "painted")
        for choices in self.query(Choices):
            choices.show(self.look)
        self.fill()
        for view in self.query(CanvasView):
            view.show(self.look)
        self.say("#message", self.message, ink="bold warn").display = bool(self.message)

    def say(self, selector: str, *lines: Line, ink: str = "") -> Words:
        words = self.query_one(selector, Words)
        words.show(lines, self.look, ink)
        return words

    def _draw_hills(self, canvas: Canvas) -> None:
        if canvas.painted:
            paint(canvas, landscape(self.game_id, canvas.width, 2 * canvas.height), 0, 0)

    def _draw_keys(self, canvas: Canvas) -> None:
        draw_footer(canvas, self.offered(), self.click_on)

    def on_descendant_focus(self) -> None:
        self.redraw()

    def on_option_list_option_highlighted(self) -> None:
        self.redraw()

    def on_option_list_option_selected(self, _: OptionList.OptionSelected) -> None:
        self.clicked()

    def on_tile_chosen(self, _: Tile.Chosen) -> None:
        self.clicked()

    def on_resize(self) -> None:
        self.redraw()

    def clicked(self) -> None:
        """A click does what Enter would."""
        if self.is_active:
            self.press(keys.ENTER)
            self.redraw()
