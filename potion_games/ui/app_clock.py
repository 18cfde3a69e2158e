"""The real clock. Its callbacks run in the app's own queue of messages, between keys."""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

from textual.message import Message
from textual.message_pump import MessagePump

T = TypeVar("T")


class AppClock:
    def __init__(self, app: MessagePump) -> None:
        self._app = app

    def now(self) -> float:
        """The clock by which Textual stamps keys. Which that is depends on the platform."""
        return Message().time

    def call_at(self, when: float, callback: Callable[[], None]) -> Callable[[], None]:
        def call() -> None:
            if not timer.cancelled():  # it may have been, while it waited behind a key
                callback()

        timer = asyncio.get_running_loop().call_later(when - self.now(), self._app.call_later, call)
        return timer.cancel

    def in_background(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """In a daemon thread rather than a worker, so that quitting never waits for a bot."""

        def run() -> None:
            try:
                self._app.call_later(done, work())
            except Exception as error:
                self._app.call_later(_raise, error)

        threading.Thread(target=run, daemon=True).start()


def _raise(error: Exception) -> None:
    raise error
