"""Runs the app in a real terminal or a browser, and hands the terminal back in good order however the app ends."""

import asyncio
import codecs
import os
import shlex
import signal
import sys
from functools import partial

from potion_games.core.errors import SetupError
from potion_games.core.terminals import has_true_colour
from potion_games.core.words import harmless
from potion_games.ui.action import Action, nothing
from potion_games.ui.app import PotionGames
from potion_games.ui.navigation import Ask, Quit, Repaint, Suspend
from potion_games.ui.textual_private import sturdy_posix_driver

CRASHED = 1


def _has_own_driver() -> bool:
    """textual-serve names its web driver here, and talks to it through pipes."""
    return bool(os.environ.get("TEXTUAL_DRIVER"))


def require_terminal() -> None:
    """Textual draws on standard error, so that must be the terminal too."""
    streams = (sys.stdin, sys.stdout, sys.__stderr__)
    in_terminal = all(stream and stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"
    if not (in_terminal or _has_own_driver()):
        raise SetupError("Potion Games needs a terminal. Run it in one, or over SSH with `ssh -t`.")


def correct_environment() -> None:
    """Textual believes these variables, and reads some of them as the app is made."""
    if not _has_own_driver():
        for stale in ("COLUMNS", "LINES"):
            os.environ.pop(stale, None)
        if has_true_colour(os.environ.get("TERM", "")):
            os.environ["COLORTERM"] = "truecolor"


def run_app(app: PotionGames) -> int:
    """Run until the user leaves, and return the exit status."""
    if not _has_own_driver():
        _adapt_to_terminal(app)
    try:
        app.run()
        if app.crash or app.return_code:
            from potion_games.ui.crash import report_crash

            print(report_crash(app), file=sys.stderr)
            return CRASHED
    finally:
        farewell = _close_games(app)
    if farewell and sys.stdout.isatty():  # it is none once it has hung up
        print(farewell)
    return 0


def _close_games(app: PotionGames) -> str:
    """Returns what to say of the game that was left."""
    if not app.router.has_tables or (left := app.router.tables.close_all()) is None:
        return ""
    if left.problem:
        return f"The latest moves are not saved. {left.problem}"
    if app.context.home.guest:
        return "Your game is saved."
    path = f" {shlex.quote(harmless(str(left.slot.path)))}" if left.slot.outside else ""
    return f"Your game is saved. To carry on: potion-games resume{path}"


def _adapt_to_terminal(app: PotionGames) -> None:
    if not codecs.lookup(sys.stdout.encoding).name.startswith("utf"):
        app.context.settings.overrides["ascii"] = True
    if sys.platform != "win32":
        app.driver_class = sturdy_posix_driver()
        app.stop_job = None if app.context.home.guest else partial(_stop_job, app)
        app.call_later(_follow_signals, app)


def _follow_signals(app: PotionGames) -> None:
    handle, go = asyncio.get_running_loop().add_signal_handler, app.context.go
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        handle(number, go, Quit())
    handle(signal.SIGTSTP, go, Suspend(partial(os.kill, os.getpid(), signal.SIGSTOP) if app.stop_job else None))
    handle(signal.SIGCONT, go, Repaint())
    if app.context.home.guest:
        handle(signal.SIGUSR1, _warn_of_idleness, app)


def _warn_of_idleness(app: PotionGames) -> None:
    """The server signals this shortly before its idle limit."""
    text = "Nothing has been pressed for a while, so the connection will close within a minute. Your saves are kept."
    app.bell()
    app.context.go(Ask("Are you still there?", [Action("", "Stay", nothing)], [text]))


def _stop_job(app: PotionGames) -> None:
    """As the terminal would for ctrl+z. Where there is no shell to return to, the system ignores it."""
    signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    os.killpg(0, signal.SIGTSTP)
    _follow_signals(app)
