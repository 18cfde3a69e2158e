"""Runs the app in a real terminal, and hands the terminal back in good order however the app ends."""

import asyncio
import codecs
import os
import signal
import sys

from potion_games.core.errors import SetupError
from potion_games.ui.app import PotionGames
from potion_games.ui.stage import Stage

CRASHED = 1


def require_terminal() -> None:
    """Textual draws on standard error, so that must be the terminal too."""
    if (
        not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.__stderr__))
        or os.environ.get("TERM") == "dumb"
    ):
        raise SetupError("Potion Games needs a terminal. Run it in one, or over SSH with `ssh -t`.")


def run_stage(stage: Stage) -> int:
    """Run until the user leaves, and return the exit status."""
    if not codecs.lookup(sys.stdout.encoding).name.startswith("utf"):
        stage.settings.overrides["ascii"] = True
    app = PotionGames(stage)
    _adapt_to_posix(app)
    try:
        app.run()
        if app.crash or app.return_code:
            from potion_games.ui.crash import report_crash

            print(report_crash(stage, app.crash), file=sys.stderr)
            return CRASHED
        screens = stage.screens[::-1]
    finally:
        stage.close()
    farewell = next((screen.farewell for screen in screens if screen.farewell), "")
    if farewell and sys.stdout.isatty():  # it is none once it has hung up
        print(farewell)
    return 0


def _adapt_to_posix(app: PotionGames) -> None:
    if sys.platform != "win32":
        from potion_games.ui.driver import Driver

        def leave_on_signals() -> None:
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, app.leave)

        app.driver_class = Driver
        app.call_later(leave_on_signals)
