"""The real app with no terminal, for tests that aren't async. It stands still between their calls."""

import asyncio
import contextvars
from unittest.mock import patch

from textual import events
from textual.screen import Screen
from textual.strip import Strip

from potion_games.ui.game.screen import GameScreen


def _skip_painting(screen):
    """Painting is most of a test's time, so it is left until the test reads the screen."""
    screen._dirty_widgets.clear()


class Headless:
    running = []  # noqa: RUF012 - closed after each test

    def __init__(self, app, size):
        self.app = app
        self._runner = asyncio.Runner()
        self._context = None
        self._runner.run(self._start(size))
        self.running.append(self)
        self.call(lambda: None)

    async def _start(self, size):
        started, self._stop = asyncio.Event(), asyncio.Event()

        async def live():
            try:
                async with self.app.run_test(size=size):
                    self._context = contextvars.copy_context()
                    started.set()
                    await self._stop.wait()
            finally:
                started.set()

        self._life = asyncio.create_task(live())
        await started.wait()

    def close(self):
        async def stop():
            self._stop.set()
            await self._life

        if self in self.running:
            self.running.remove(self)
            with self._runner:
                self._runner.run(stop())
            if self.app.router.has_tables:
                self.app.router.tables.close_all()

    def call(self, function):
        """Call something within the app, and let all that comes of it happen."""

        async def run():
            with patch.object(Screen, "_compositor_refresh", _skip_painting):
                result = function()
                await self._settle()
            return result

        result = self._runner.get_loop().run_until_complete(
            self._runner.get_loop().create_task(run(), context=self._context)
        )
        if self.app.crash:
            raise self.app.crash
        return result

    def post(self, *messages):
        self.call(lambda: [self.app.post_message(message) for message in messages])

    def resize(self, size):
        self.app._driver._size = size
        self.post(events.Resize(size, size))

    @property
    def finished(self):
        return self.app._exit

    async def _settle(self):
        """Textual lays screens out and paints them on a timer, which this doesn't wait for."""
        app, calm = self.app, 0
        for _ in range(100_000):
            await asyncio.sleep(0)
            if app._exit or app.crash:
                return
            if app._resize_event is not None:
                app._check_resize()
            if app.animator._animations:
                app.animator()
            screen = app.screen
            nodes = [app, *(node for each in app.screen_stack[-2:] for node in each.walk_children(with_self=True))]
            if not app.settled or app.context.navigating or any(node.message_queue_size for node in nodes):
                calm = 0
            elif screen._layout_required or screen._dirty_widgets or screen._callbacks or screen._scroll_required:
                screen._on_timer_update()
                calm = 0
            elif (calm := calm + 1) > (1 if isinstance(screen, GameScreen) else 3):
                return
        raise AssertionError("the app never settled")

    def rows(self):
        """What Textual would paint, through its filters."""

        def paint():
            screen = self.app.screen
            if self.app._background_screens:
                screen._set_dirty()
            update = screen._compositor.render_update(full=True, screen_stack=self.app._background_screens)
            return [Strip.join(row) for row in update.strips]

        return self.call(paint)
