"""The messages by which screens go from one to another. The app's router acts on them, in order."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from textual.screen import Screen

from potion_games.table.saves import Slot
from potion_games.ui.action import Action
from potion_games.ui.text import Line

if TYPE_CHECKING:  # the menu opens without pydantic
    from potion_games.core.cards.model import CardSet
    from potion_games.table.draft import Draft
    from potion_games.table.seat import Feed
    from potion_games.table.setup import Setup
    from potion_games.table.update import LogEntry
    from potion_games.ui.report.ending import Highlight
    from potion_games.ui.report.recap import Recap
    from potion_games.ui.report.reporter import Reporter


class Navigation(Struct, eq=False):
    """Sent with `AppContext.go`."""


class Push(Navigation):
    """Open one of the sender's own parts, such as its curtain."""

    screen: Screen[None]


class Replace(Navigation):
    """Close every screen, and open this one."""

    screen: Screen[None]


class Close(Navigation):
    """Close a screen and all above it; by default the top one."""

    screen: Screen[None] | None = None


class Uncover(Navigation):
    """Close all above a screen."""

    screen: Screen[None]


class ToMenu(Navigation):
    pass


class Restyle(Navigation):
    """The settings have changed, or something else that any screen may show."""


class Repaint(Navigation):
    """Something else has written to the terminal."""


class Suspend(Navigation):
    stop: Callable[[], None] | None
    """It returns once the process is continued. None if it may not be stopped."""


class Quit(Navigation):
    pass


class Say(Navigation):
    """Show a message on whichever screen is then on top."""

    text: str


class Ask(Navigation):
    title: str
    answers: Sequence[Action]
    text: Sequence[Line] = ()
    stops_timer: bool = False
    cancel: Action | None = None
    """What closing it without an answer does."""
    default: int | None = None
    """The answer that the cursor starts on, if not the first that is allowed."""
    lasts: Callable[[], bool] | None = None
    """It closes by itself, with no answer, once this is false."""


class ShowPage(Navigation):
    title: str
    lines: Sequence[Line]
    game: str = ""


class ShowLog(Navigation):
    game: str
    reporter: "Reporter[Any]"
    log: "Sequence[LogEntry]"
    recap: "Recap | None" = None


class ShowPlayers(Navigation):
    game: str
    names: Sequence[str]
    pages: Sequence[Sequence[Line]]
    first: int


class ShowHelp(Navigation):
    game: str
    offered: Sequence[Action]


class ShowSaves(Navigation):
    pass


class ShowSettings(Navigation):
    pass


class ShowCards(Navigation):
    game: str
    source: "CardSet | Path | None"


class ShowResults(Navigation):
    feed: "Feed"


class SetUp(Navigation):
    game: str
    draft: "Draft | None" = None


class Together(Navigation):
    """Something to do with shared tables."""


class ShowTables(Together):
    pass


class JoinTable(Together):
    table: str
    game: str = ""
    """With a game, a table that isn't there is opened."""


class ShowTalk(Together):
    begun: str = ""


class ShowGame(Navigation):
    screen: Screen[None]
    feed: "Feed"
    over: bool = False
    """Keep the screens that are open, beneath it."""


class Opening(Navigation):
    """A way into a game."""


class Start(Opening):
    setup: "Setup"
    open_hands: bool = False


class Resume(Opening):
    slot: Slot
    checked: bool = False
    """The user has been told that it stopped on an error."""


class GoBack(Opening):
    """Play on from the backup of a save's previous turn."""

    slot: Slot


class Rematch(Opening):
    feed: "Feed"


class StartReplay(Opening):
    source: "Path | Feed"
    highlight: "Highlight | None" = None
    """It opens at that move, instead of at the start."""


class StartDemo(Opening):
    games: Sequence[str]
    """The first is shown, and the others follow."""


class TakeOver(Opening):
    demo: "Feed"
    player: int


class Learn(Opening):
    game: str


class PlayOn(Opening):
    lesson: "Feed"


def card_problems(error: Exception) -> ShowPage:
    return ShowPage("These cards can't be used", [line for each in str(error).splitlines() for line in (each, "")])
