"""The command line's grammar. A subcommand's module is imported only when it runs."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from potion_games import __version__
from potion_games.commands.arguments import add_cards_argument
from potion_games.commands.serve import add_serve_arguments
from potion_games.core.errors import PotionGamesError, SetupError
from potion_games.core.words import harmless
from potion_games.table.catalogue import GAMES

USER_MISTAKE = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(arguments)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # looking for them reads every installed package
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"  # that protocol garbles input methods, and no key here needs it
    try:
        if args.guest:
            _check_guest(args)
        status: int = _load(args.command or "menu").run(args)
        sys.stdout.flush()
    except PotionGamesError as mistake:
        print(mistake, file=sys.stderr)
        return USER_MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.ENOSPC):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries the rest again as it exits
        if error.errno == errno.EPIPE:  # as in `potion-games rules valley | head`
            return 0
        print("The output can't be written: the disk is full.", file=sys.stderr)
        return USER_MISTAKE
    return status


def _load(command: str) -> ModuleType:
    """Imports make many objects and no garbage. Keeping the collector off them speeds the start and every key after."""
    gc.disable()
    try:
        return import_module(f"potion_games.commands.{command}")
    finally:
        gc.freeze()
        gc.set_threshold(50_000)  # Textual makes so many small objects that the usual 700 slows every frame
        gc.enable()


def _check_guest(args: argparse.Namespace) -> None:
    if args.command not in (None, "play", "resume", "replay", "demo", "rules"):
        raise SetupError(f"A guest can't run {args.command}.")
    if vars(args).get("cards") or vars(args).get("save") is not None:
        raise SetupError("A guest can't open files.")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(USER_MISTAKE, f"{self.prog}: {harmless(message)}. See {self.prog} --help.\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="potion-games",
        description="Four tabletop games in one terminal app. With no command, it opens the menu.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"potion-games {__version__}")
    _add_app_flags(parser, False)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, *, opens_app: bool = False) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if opens_app:
            _add_app_flags(added, argparse.SUPPRESS)
        return added

    play = command("play", "set up a game, or with --players go straight to it", opens_app=True)
    _add_table_flags(play)
    play.add_argument("--players", metavar="NAMES", help="such as Ann,Bo,bot:hard, or a number")
    play.add_argument("--open-hands", action="store_true", help="no curtain between players, for teaching")

    resume = command("resume", "carry on a saved game", opens_app=True)
    resume.add_argument("save", nargs="?", metavar="SAVE", help="a save file; by default the latest unfinished game")
    replay = command("replay", "step through a saved game", opens_app=True)
    replay.add_argument("save", nargs="?", metavar="SAVE", help="a save file; by default the latest game")
    demo = command("demo", "watch bots play", opens_app=True)
    _add_game(demo, nargs="?")
    add_cards_argument(demo)
    _add_game(command("rules", "print a game's manual page and options"))

    simulate = command("simulate", "have bots play many games, and report on the balance")
    _add_table_flags(simulate)
    simulate.add_argument("--bots", default="normal,normal", metavar="LEVELS", help="one a seat, such as hard,normal")
    simulate.add_argument("--games", type=int, default=100, metavar="N", help="how many to play (default: 100)")
    simulate.add_argument("--jobs", type=int, metavar="N", help="how many processes (default: one a core)")
    simulate.add_argument("--json", action="store_true", help="print JSON instead of tables")

    _add_cards_actions(command("cards", "copy, check or list a card set"))
    add_serve_arguments(command("serve", "host the games over SSH"))
    return parser


def _add_game(parser: argparse.ArgumentParser, nargs: str | None = None) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES), nargs=nargs)


def _add_app_flags(parser: argparse.ArgumentParser, default: object) -> None:
    for flag, summary in (
        ("--ascii", "draw with nothing but ASCII"),
        ("--no-animation", "keep things still"),
        ("--guest", "lock the app down, for someone who reaches it over SSH"),
    ):
        parser.add_argument(flag, action="store_true", default=default, help=summary)


def _add_table_flags(parser: argparse.ArgumentParser) -> None:
    _add_game(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deal")
    parser.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE", help="see `rules GAME`")
    add_cards_argument(parser)


def _add_cards_actions(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    for name, summary in (
        ("check", "report all that is wrong with a set"),
        ("list", "print every card with its rules text"),
        ("schema", "print the JSON Schema of a card file, for editors"),
    ):
        action = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        _add_game(action)
        add_cards_argument(action)
        action.add_argument("--json", action="store_true", help="print JSON")
    copy = actions.add_parser("copy", help="copy the built-in set to a folder, to edit")
    _add_game(copy)
    copy.add_argument("folder", metavar="FOLDER")
