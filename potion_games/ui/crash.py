"""What is kept of an unexpected error."""

import json
import platform
import secrets
import traceback
from contextlib import suppress
from datetime import datetime
from typing import Any

from potion_games import __version__
from potion_games.core.errors import SaveError
from potion_games.core.words import harmless
from potion_games.ui.game_screen import GameScreen
from potion_games.ui.stage import Stage


def report_crash(stage: Stage, error: BaseException | None) -> str:
    """Write a report, and return what to tell the user.

    A report is a save with one more key, so `resume` and `replay` open it at the move that failed.
    """
    report: dict[str, Any] = {}
    news = "Sorry: Potion Games stopped on an unexpected error."
    attempt = None
    for screen in stage.screens:
        if isinstance(screen, GameScreen):
            attempt = screen.host.attempt
            with suppress(Exception):  # saving may be the very thing that fails
                report = json.loads(screen.host.match.as_json())
            if (autosave := screen.host.autosave) and not autosave.problem:
                autosave.mark_crashed()
                news += " Your game is saved."
    report["crash"] = {
        "version": __version__,
        "python": platform.python_version(),
        "system": platform.system(),
        "size": stage.size,
        "last_key": stage.last_key,
        "last_moves_tried": attempt,
        "traceback": "".join(traceback.format_exception(error)).splitlines() if error else [],
    }
    path = stage.home.data / "reports" / f"crash-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.json"
    try:
        stage.home.write(path, json.dumps(report, indent=1))
    except SaveError as problem:
        return news if stage.home.guest else f"{news} No report was kept: {problem}"
    return news if stage.home.guest else f"{news}\nThe report is in {harmless(str(path))}"
