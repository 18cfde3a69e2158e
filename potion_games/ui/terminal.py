"""Runs the app in a real terminal or a browser, and hands the terminal back in good order however the app ends."""

import asyncio
import codecs
import os
import shlex
import signal
import sys

from potion_games.core.errors import SetupError
from potion_games.core.words import harmless
from potion_games.ui.app import PotionGames
from potion_games.ui.navigation import Quit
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

        def leave_on_signals() -> None:
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, app.context.go, Quit())

        app.driver_class = sturdy_posix_driver()
        app.call_later(leave_on_signals)
