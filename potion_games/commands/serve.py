"""`potion-games serve`. Every start of the program imports this for its flags, so the server is imported late."""

import argparse
import os
import re
import sys
import warnings
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from potion_games.commands.arguments import add_cards_argument, print_warnings, read_cards_by_game
from potion_games.core.words import quoted
from potion_games.ssh.errors import ServeError
from potion_games.ssh.limits import Limits, flag

if TYPE_CHECKING:
    from potion_games.ssh.settings import Settings

PASSWORD_VARIABLE = "POTION_GAMES_SSH_PASSWORD"
REQUIREMENT = "asyncssh>=2.24,<3"
LOOPBACK = "127.0.0.1"
LAST_PORT = 65535


def add_serve_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default=LOOPBACK, metavar="H", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=int, default=2222, metavar="P", help="0 picks a free one (default: %(default)s)")
    parser.add_argument("--public-host", metavar="H", help="the name that guests dial, if it isn't --host")
    parser.add_argument("--public-port", type=int, metavar="P", help="the port that guests dial, if it isn't --port")

    add_cards_argument(parser)

    access = parser.add_argument_group("who may come in", "Any address but loopback needs one of these.")
    access.add_argument("--authorized-keys", metavar="FILE", help="those whose public keys are in this file")
    access.add_argument("--ask-password", action="store_true", help=f"ask for a password; or set {PASSWORD_VARIABLE}")
    access.add_argument("--open", action="store_true", help="anyone at all")

    limits = parser.add_argument_group("limits")
    for limit in fields(Limits):
        summary, unit = f"{limit.metadata['summary']} (default: %(default)s)", limit.metadata["unit"]
        limits.add_argument(flag(limit.name), type=int, default=limit.default, metavar=unit, help=summary)


def run(args: argparse.Namespace) -> int:
    if os.name != "posix":
        raise ServeError("Hosting needs Linux, macOS or WSL. Guests can use any system.")
    if find_spec("asyncssh") is None:
        raise ServeError(f"Hosting needs asyncssh, from the extra 'ssh'. To add it, run:\n  {_install_command()}")
    settings = read_settings(args)
    with warnings.catch_warnings(action="ignore"):  # asyncssh's imports warn of ciphers that it only offers
        from potion_games.ssh.console import serve
    serve(settings)
    return 0


def _install_command() -> str:
    """One that works in any folder, for the environment that is running, whichever tool made it."""
    import shlex

    prefix, python = Path(sys.prefix), shlex.quote(sys.executable)
    if (prefix / "pipx_metadata.json").exists():
        return f"pipx inject {shlex.quote(prefix.name)} '{REQUIREMENT}'"
    if find_spec("pip") is None:  # uv makes its environments without pip
        return f"uv pip install --python {python} '{REQUIREMENT}'"
    return f"{python} -m pip install '{REQUIREMENT}'"


def read_settings(args: argparse.Namespace) -> "Settings":
    from potion_games.ssh.address import is_loopback
    from potion_games.ssh.settings import Settings
    from potion_games.table.home import Home
    from potion_games.table.savefile import as_path

    limits = Limits(**{limit.name: getattr(args, limit.name) for limit in fields(Limits)})
    _check_addresses(args)
    host = LOOPBACK if args.host == "localhost" else args.host
    locked = args.authorized_keys is not None or args.ask_password or PASSWORD_VARIABLE in os.environ
    if args.open and locked:
        raise ServeError(
            f"--open lets anyone in, so it can't go with --authorized-keys, --ask-password or {PASSWORD_VARIABLE}."
        )
    if not (args.open or locked or is_loopback(host)):
        raise ServeError(
            f"Other machines can reach {host}, so say who may come in:\n"
            "  --authorized-keys FILE  those whose public keys are in the file\n"
            f"  --ask-password          those who know a password (or set {PASSWORD_VARIABLE})\n"
            "  --open                  anyone at all"
        )
    keys = None if args.authorized_keys is None else as_path(args.authorized_keys or ".").absolute()
    cards = _cards(args.cards) if args.cards else {}
    password, folder = _password(args.ask_password), Home.find().data / "ssh"
    return Settings(folder, host, args.port, password, keys, args.public_host, args.public_port, limits, cards=cards)


def _cards(given: list[str]) -> dict[str, Path]:
    from potion_games.table.setup import playable_set

    cards = read_cards_by_game(given)
    for game, path in cards.items():
        print_warnings(playable_set(game, path).origin.warnings)
    return cards


def _check_addresses(args: argparse.Namespace) -> None:
    for name, least in (("port", 0), ("public_port", 1)):
        port = getattr(args, name)
        if port is not None and not least <= port <= LAST_PORT:
            raise ServeError(f"{flag(name)} must be from {least} to {LAST_PORT}, not {port}.")
    for name in ("host", "public_host"):
        host = getattr(args, name)
        if host is not None and (host.count(":") == 1 or not re.fullmatch(r"[\w:][\w.:%-]*", host)):
            raise ServeError(f"{flag(name)} must be a name or an address, without a port, not {quoted(host)}.")


def _password(ask: bool) -> str | None:
    password = os.environ.get(PASSWORD_VARIABLE)
    if ask:
        from getpass import getpass

        if not sys.stdin.isatty():
            raise ServeError(f"--ask-password needs a terminal. Set {PASSWORD_VARIABLE} instead.")
        try:
            password = getpass("Password for guests: ")
        except EOFError:
            password = ""
    if password == "":
        raise ServeError("The password can't be empty. To let anyone in, use --open.")
    return password
