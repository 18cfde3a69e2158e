"""What is kept of an unexpected error."""

import json
import platform
import secrets
import traceback
from datetime import datetime

from potion_games import __version__
from potion_games.core.errors import SaveError
from potion_games.core.words import harmless
from potion_games.ui.app import PotionGames


def report_crash(app: PotionGames) -> str:
    """Write a report, and return what to tell the user.

    A report is a save with one more key, so `resume` and `replay` open it at the move that failed.
    """
    home, error = app.context.home, app.crash
    report, attempt, saved = app.router.tables.after_crash()
    news = "Sorry: Potion Games stopped on an unexpected error." + " Your game is saved." * saved
    report["crash"] = {
        "version": __version__,
        "python": platform.python_version(),
        "system": platform.system(),
        "size": tuple(app.size),
        "last_key": app.context.guard.last_key,
        "last_moves_tried": attempt,
        "traceback": "".join(traceback.format_exception(error)).splitlines() if error else [],
    }
    path = home.data / "reports" / f"crash-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.json"
    try:
        home.write(path, json.dumps(report, indent=1))
    except SaveError as problem:
        return news if home.guest else f"{news} No report was kept: {problem}"
    return news if home.guest else f"{news}\nThe report is in {harmless(str(path))}"
