"""The Textual app: it gives the stage a terminal, a timer and a thread to think in."""

import threading
from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import App, ComposeResult
from textual.timer import Timer

from potion_games.ui.repaint import changes
from potion_games.ui.stage import Stage
from potion_games.ui.widgets.sheet import Sheet

_SOONEST = 0.001


class PotionGames(App[None], inherit_bindings=False):
    TITLE = "Potion Games"
    CSS = "Screen { overflow: hidden; }"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(ansi_color=True)
        self.stage = stage
        self.crash: BaseException | None = None
        stage.think = self._think
        if self.no_color:
            stage.colours = 0
        elif self.console.color_system in ("standard", "windows"):
            stage.colours = 16
        self._sheet = Sheet()
        self._wake: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self._sheet

    def on_mount(self) -> None:
        self.stage.size = (self.size.width, self.size.height)
        self.redraw()

    def on_resize(self, event: events.Resize) -> None:
        self.stage.size = (event.size.width, event.size.height)
        self.redraw()

    async def on_event(self, event: events.Event) -> None:
        """Input goes straight to the stage, in order, with no widget in between."""
        match event:
            case events.Key():
                typed = event.character if event.is_printable and event.key != "space" else None
                self.stage.press(typed or event.key, event.time)
            case events.MouseDown() if event.button == 1:
                self.stage.click(event.screen_x, event.screen_y, event.time)
            case events.MouseScrollUp() | events.MouseScrollDown():
                self.stage.wheel(event.screen_x, event.screen_y, -1 if isinstance(event, events.MouseScrollUp) else 1)
            case events.MouseMove() if self.stage.hover(event.screen_x, event.screen_y):
                pass
            case events.Paste():
                self.stage.top.paste(event.text)
            case events.MouseEvent():
                return
            case _:
                await super().on_event(event)
                return
        self.redraw()

    def redraw(self) -> None:
        if self._wake:
            self._wake.stop()
            self._wake = None
        if self.stage.finished:
            self.exit()
            return
        if (due := self.stage.tick()) is not None:
            self._wake = self.set_timer(max(_SOONEST, due - self.stage.clock()), self.redraw)
        sheet, shown = self._sheet, (self._sheet.canvas, self._sheet.look)
        sheet.canvas, sheet.look = self.stage.frame(), self.stage.look
        if (shown[0].rect, shown[1]) != (sheet.canvas.rect, sheet.look):
            sheet.refresh()
        elif self._driver and self.is_running and (text := changes(shown[0], sheet.canvas, sheet.look)):
            self._driver.write(text)
            self._driver.flush()

    def leave(self) -> None:
        """Quit, and draw nothing more."""
        self.stage.quit()
        self.redraw()

    def _think(self, work: Callable[[], Any], done: Callable[[Any], None]) -> None:
        """In a daemon thread, so that quitting never waits for a bot."""

        def deliver(result: Any) -> None:
            done(result)
            self.redraw()

        def think() -> None:
            try:
                result = work()
            except Exception as error:
                self.call_later(self._handle_exception, error)
            else:
                self.call_later(deliver, result)

        threading.Thread(target=think, daemon=True).start()

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        self.stage.quit()
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Textual's crash screen prints local variables, which here are people's hands."""
        self.panic()

    def _print_error_renderables(self) -> None:
        """The caller says what happened, once the terminal is restored."""
