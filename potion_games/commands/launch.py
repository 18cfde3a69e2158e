"""What the subcommands that open the app have in common."""

import argparse
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from potion_games.core.errors import SetupError
from potion_games.core.words import harmless
from potion_games.table.home import Home
from potion_games.table.settings import Settings
from potion_games.ui.screens.menu import MenuScreen
from potion_games.ui.stage import Stage
from potion_games.ui.terminal import require_terminal, run_stage

GUEST_QUOTA = 10_000_000


def launch(args: argparse.Namespace, begin: Callable[[Stage], None] | None = None) -> int:
    """Run the app. `begin` puts its first screen over the menu, and reports a user's mistake by raising it."""
    overrides = {"ascii": True} if args.ascii else {}
    if args.no_animation:
        overrides["animation"] = False
    with _home(args.guest) as home:
        way_back = harmless(os.environ.get("POTION_GAMES_GUEST_RETURN", "")) if args.guest else ""
        stage = Stage(Settings.load(home, overrides), way_back=way_back)
        stage.push(MenuScreen(stage))
        if begin:
            begin(stage)
        require_terminal()  # last, so that a script which gets something else wrong is told of that
        return run_stage(stage)


@contextmanager
def _home(guest: bool) -> Iterator[Home]:
    """A guest never gets the host's folder: without one of their own, they get one for this visit."""
    if not guest:
        yield Home.find()
        return
    text = os.environ.get("POTION_GAMES_GUEST_QUOTA", "")
    if text and not (text.isascii() and text.isdigit()):
        raise SetupError("POTION_GAMES_GUEST_QUOTA must be a number of bytes.")
    quota = int(text) if text else GUEST_QUOTA
    if folder := os.environ.get("POTION_GAMES_GUEST_HOME"):
        yield Home.at(Path(folder), guest=True, quota=quota)
    else:
        from tempfile import TemporaryDirectory

        with TemporaryDirectory(prefix="potion-games-", ignore_cleanup_errors=True) as folder:
            yield Home.at(Path(folder), guest=True, quota=quota)
