"""What all of the app's screens share."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from potion_games.table.clock import Clock
from potion_games.table.home import Home
from potion_games.table.savefile import Header
from potion_games.table.settings import Settings
from potion_games.ui.colours import Look
from potion_games.ui.key_guard import KeyGuard
from potion_games.ui.navigation import Navigation
from potion_games.ui.window import Window


class ServerLine(Protocol):
    """The way to the server that runs this app. Both of the first two raise `OSError` once it has gone."""

    def send(self, data: bytes) -> None: ...

    def read(self) -> bytes: ...

    def watch(self, take: Callable[[bytes], None]) -> None:
        """Pass on whatever comes while nobody is reading."""


@dataclass
class AppContext:
    settings: Settings
    clock: Clock
    wake: Callable[[], None]
    """Tells the app that a request is waiting."""
    window: Window
    colours: int = 256
    """How many the terminal has: 256 or more, 16, or 0 for `NO_COLOR`."""
    way_back: str = ""
    """How a guest can return to their games."""
    line: ServerLine | None = None
    """With it, a guest can share a table."""
    true_colour: bool = False
    suspended: bool = False
    guard: KeyGuard = field(init=False)
    shared_games: list[Header] = field(default_factory=list)
    """Those that have finished at a server's tables, and so are in no save of this user's."""
    requests: deque[Navigation] = field(default_factory=deque)

    def __post_init__(self) -> None:
        self.guard = KeyGuard(self.clock.now)

    def go(self, request: Navigation) -> None:
        """Send the app a message. It is acted on before the next key, however soon that was typed."""
        self.requests.append(request)
        self.wake()

    @property
    def navigating(self) -> bool:
        return bool(self.requests)

    @property
    def home(self) -> Home:
        return self.settings.home

    def look(self, game: str = "") -> Look:
        theme = {0: "mono", 16: "terminal"}.get(self.colours, self.settings["theme"])
        return Look(theme, self.settings["ascii"], game, self.true_colour)
