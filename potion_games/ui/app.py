"""The Textual app. It takes input and navigation strictly in turn, so that no key reaches the wrong screen."""

import asyncio
import unicodedata
from collections import deque
from collections.abc import Callable, Sequence

from textual import events
from textual.filter import LineFilter
from textual.message import Message
from textual.screen import Screen

from potion_games.table.clock import Clock
from potion_games.table.settings import Settings
from potion_games.ui import keys
from potion_games.ui import navigation as to
from potion_games.ui.app_clock import AppClock
from potion_games.ui.context import AppContext
from potion_games.ui.router import Router
from potion_games.ui.screens.too_small import LEAST, TooSmallScreen
from potion_games.ui.textual_private import QuietlyCrashingApp
from potion_games.ui.themes import AsciiFilter, textual_theme
from potion_games.ui.window import Window

_MOST_HOPS = 200
"""How long to let widgets work on an input before taking the next, in turns of the event loop."""


class Proceed(Message, bubble=False):
    """There is input or navigation waiting."""


class PotionGames(QuietlyCrashingApp):
    TITLE = "Potion Games"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, settings: Settings, *, way_back: str = "", clock: Clock | None = None) -> None:
        super().__init__(ansi_color=True)
        colours = 0 if self.no_color else 16 if self.console.color_system in ("standard", "windows") else 256
        self.context = AppContext(settings, clock or AppClock(self), self._wake, Window(self), colours, way_back)
        self.context.true_colour = self.console.color_system == "truecolor"
        self.router = Router(self, self.context)
        self.animation_level = "none"
        self._input: deque[events.Event] = deque()
        self._proceeding = False
        self._ascii = AsciiFilter()
        self._click_dropped = False
        self.stop_job: Callable[[], None] | None = None
        """What ctrl+z does, where it can."""
        theme = textual_theme(self.context.look().theme)
        self.register_theme(theme)
        self.set_reactive(PotionGames.theme, theme.name)  # with no watcher, which would parse the stylesheet twice
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> Screen[None]:
        return Screen(id="base")

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([self._ascii] if self.context.settings["ascii"] else [])]

    def _use_theme(self) -> None:
        theme = textual_theme(self.context.look().theme)
        self.register_theme(theme)
        self.theme = theme.name

    @property
    def settled(self) -> bool:
        return not self._proceeding

    def on_mount(self) -> None:
        self.context.go(to.Restyle())

    def on_resize(self) -> None:
        self.context.go(to.Restyle())

    async def on_event(self, event: events.Event) -> None:
        if (
            isinstance(event, events.InputEvent | events.Paste | events.AppFocus | events.AppBlur)
            and not event.is_forwarded
        ):
            self._input.append(event)
            if not self._proceeding:
                await self.on_proceed()
        else:
            await super().on_event(event)

    def _wake(self) -> None:
        if self.is_running and not self._proceeding:
            self._proceeding = self.post_message(Proceed())

    async def on_proceed(self) -> None:
        """One input at most, and then back to the queue, where whatever the widgets made of it is waiting."""
        self._proceeding = True
        took_input = bool(self._input) and not self.context.navigating
        if took_input:
            await self._take(self._input.popleft())
            for screen in self.router.screens:
                screen.catch_up()
        if self.context.navigating:
            await self._navigate()
        self._proceeding = False
        if took_input or self._input:
            self._wake()

    async def _navigate(self) -> None:
        requests, router = self.context.requests, self.router
        with self.batch_update():
            while requests:
                while requests:
                    match request := requests.popleft():
                        case to.Quit():
                            router.before_quitting()
                            self.exit()
                            return
                        case to.Suspend():
                            self._suspend_with(request.stop)
                        case to.Repaint():
                            self.refresh(layout=True)
                        case _:
                            await router.follow(request)
                await router.ensure_menu()
                await self._mind_the_size()
                self._use_theme()
                for screen in router.screens:
                    screen.redraw()

    def _suspend_with(self, stop: Callable[[], None] | None) -> None:
        """Games stand still meanwhile, and come back with the hand hidden."""
        if stop is None:
            self.context.go(to.Say("This game can't be suspended. It is saved, and q quits."))
            return
        self._hide_hand()
        self.context.suspended = True
        for screen in self.router.screens:
            screen.redraw()
        with self.suspend():
            stop()
        self.context.suspended = False
        self.context.go(to.Repaint())

    async def _mind_the_size(self) -> None:
        too_small = self.size.width < LEAST[0] or self.size.height < LEAST[1]
        if too_small and not isinstance(self.screen, TooSmallScreen):
            await self.push_screen(TooSmallScreen(self.context))
        elif not too_small and isinstance(self.screen, TooSmallScreen):
            await self.pop_screen()

    async def _take(self, event: events.Event) -> None:
        guard = self.context.guard
        match event:
            case events.AppBlur():  # Textual would take the focus from its widget, and with it the keys' meaning
                guard.focus_lost()
                return
            case events.AppFocus():
                guard.focus_gained(event.time)
            case events.Key():
                typed = event.character if event.is_printable and event.key != "space" else None
                if not guard.admits((typed or event.key).lower(), event.time) or self._press(typed or event.key):
                    return
            case events.MouseDown():
                self._click_dropped = not guard.admits(keys.CLICK, event.time)
                if self._click_dropped:
                    return
            case events.MouseUp() if self._click_dropped:
                return
        await super().on_event(event)
        busy = self.screen.walk_children(with_self=True)
        for _ in range(_MOST_HOPS):
            await asyncio.sleep(0)
            if not any(node.message_queue_size for node in busy):
                break

    def _press(self, key: str) -> bool:
        """False if the key is left for the focused widget."""
        top = self.router.screens[-1]
        everywhere = {"ctrl+c": to.Quit(), "ctrl+l": to.Repaint(), "ctrl+z": to.Suspend(self.stop_job)}
        if key in everywhere:
            self.context.go(everywhere[key])
            return True
        if key.lower() == keys.HIDE and not (top.typing or isinstance(top, TooSmallScreen)) and self._hide_hand():
            return True
        taken = top.press(key)
        if len(key) == 1 and key.isalpha() and not top.typing and "LATIN" not in unicodedata.name(key, ""):
            top.message = "The keys need a Latin keyboard layout. Switch to one, or quit with ctrl+c."
        top.redraw()
        return taken

    def _hide_hand(self) -> bool:
        """And close whatever lies over its table. False if none is on show."""
        for screen in self.router.screens:
            if hide := screen.hiding():
                hide.run()
                self.context.go(to.Uncover(screen))
                return True
        return False
