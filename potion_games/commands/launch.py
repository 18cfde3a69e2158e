"""What the subcommands that open the app have in common."""

import argparse
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from potion_games.core.errors import SetupError
from potion_games.core.words import harmless
from potion_games.rooms.names import game_in
from potion_games.table.catalogue import GAMES
from potion_games.table.home import Home
from potion_games.table.savefile import as_path
from potion_games.table.settings import Settings
from potion_games.ui.app import PotionGames
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import JoinTable, Navigation, Say
from potion_games.ui.router import Router
from potion_games.ui.terminal import correct_environment, require_terminal, run_app
from potion_games.ui.together.line import SocketLine

GUEST_QUOTA = 10_000_000

Begin = Callable[[AppContext, Router], Sequence[Navigation]]


def launch(args: argparse.Namespace, begin: Begin | None = None, cards: Mapping[str, Path] | None = None) -> int:
    """Run the app. `begin` says what to open instead of the menu, and reports a user's mistake by raising it."""
    overrides = {"ascii": True} if args.ascii else {}
    if args.no_animation:
        overrides["animation"] = False
    correct_environment()
    with _home(args.guest) as home:
        way_back = harmless(os.environ.get("POTION_GAMES_GUEST_RETURN", "")) if args.guest else ""
        home = replace(home, default_cards=cards or hosts_cards(args))
        app = PotionGames(Settings.load(home, overrides), way_back=way_back)
        requests = [*(begin(app.context, app.router) if begin else []), *(_link(app.context) if args.guest else [])]
        app.context.requests += [request for request in requests if not isinstance(request, Say)]
        news = [*(request.text for request in requests if isinstance(request, Say)), app.context.settings.warning]
        if any(news):  # a screen shows one message, so none may replace another
            app.context.go(Say(" ".join(filter(None, news))))
        require_terminal()  # last, so that a script which gets something else wrong is told of that
        return run_app(app)


def _link(context: AppContext) -> list[Navigation]:
    """`serve` gives its guests a socket to the shared tables, and may name one to go to: `GAME+NAME` or `NAME`."""
    descriptor, _, table = os.environ.get("POTION_GAMES_GUEST_LINK", "").partition(" ")
    if descriptor:
        context.line = SocketLine(int(descriptor))
    return [JoinTable(table, game_in(table))] if table else []


def hosts_cards(args: argparse.Namespace) -> dict[str, Path]:
    """The sets that `serve --cards` gives this guest, by game."""
    named = {game: os.environ.get(f"POTION_GAMES_GUEST_CARDS_{game.upper()}") for game in GAMES if args.guest}
    return {game: Path(path) for game, path in named.items() if path}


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
        yield Home.at(as_path(folder), guest=True, quota=quota)
    else:
        from tempfile import TemporaryDirectory

        with TemporaryDirectory(prefix="potion-games-", ignore_cleanup_errors=True) as folder:
            yield Home.at(Path(folder), guest=True, quota=quota)
