"""Runs the app in a real terminal, and hands the terminal back in good order however the app ends."""

import codecs
import os
import signal
import sys
from functools import partial

from potion_games.core.errors import SetupError
from potion_games.ui.app import PotionGames
from potion_games.ui.stage import Stage

CRASHED = 1


def require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        raise SetupError("Potion Games needs a terminal. Run it in one, or over SSH with `ssh -t`.")


def run_stage(stage: Stage) -> int:
    """Run until the user leaves, and return the exit status."""
    _forgive_bad_bytes()
    if not codecs.lookup(sys.stdout.encoding).name.startswith("utf"):
        stage.settings.overrides["ascii"] = True
    app = PotionGames(stage)
    app.call_later(_leave_on_signals, app)
    try:
        app.run()
        if app.crash or app.return_code:
            from potion_games.ui.crash import report_crash

            print(report_crash(stage, app.crash), file=sys.stderr)
            return CRASHED
        screens = stage.screens[::-1]
    finally:
        stage.close()
    if farewell := next((screen.farewell for screen in screens if screen.farewell), ""):
        print(farewell)
    return 0


def _forgive_bad_bytes() -> None:
    """One byte that isn't UTF-8, as some mice send, would otherwise end Textual's input thread."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: lenient


def _leave_on_signals(app: PotionGames) -> None:
    if sys.platform != "win32":
        import asyncio

        loop = asyncio.get_running_loop()
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, app.leave)
        loop.add_signal_handler(signal.SIGHUP, _hang_up, app)


def _hang_up(app: PotionGames) -> None:
    """With the terminal gone, Textual would wait for ever to write to it. Every move is already saved."""
    if os.isatty(sys.stdout.fileno()):
        app.leave()
    else:
        app.stage.close()
        raise SystemExit(0)
