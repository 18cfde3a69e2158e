"""Reading the arguments that several subcommands share."""

import argparse
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from potion_games.core.errors import CardError, SetupError
from potion_games.core.words import harmless, keyword, listed, quoted
from potion_games.table.catalogue import GAMES, find_game


def read_settings(pairs: Iterable[str]) -> dict[str, object]:
    """The options given as `--set OPTION=VALUE`."""
    options: dict[str, object] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise SetupError(f"--set takes OPTION=VALUE, such as first=random, not {quoted(pair)}.")
        options[keyword(name)] = value
    return options


def add_cards_argument(parser: argparse.ArgumentParser) -> None:
    summary = "a card set of your own: a file, a folder, or the name of a set in your data folder"
    parser.add_argument("--cards", action="append", default=[], metavar="SET", help=summary)


def read_cards(given: Sequence[str], game: str) -> Path | None:
    """The set that `--cards` gives for this game, if any."""
    if len(given) > 1:
        raise SetupError("Give --cards once. To play with several files, put them in a folder and give that.")
    return _find_sets(given[0], [find_game(game).id])[0] if given else None


def read_cards_by_game(given: Sequence[str]) -> dict[str, Path]:
    """For a command that names no game: `--cards` may come once a game, and each set's cards tell which it is for."""
    from potion_games.table.setup import game_of  # the menu opens without pydantic

    sets: dict[str, Path] = {}
    for path in (path for word in given for path in _find_sets(word, GAMES)):
        game = game_of(path)
        if game.id in sets:
            raise SetupError(f"--cards gives two sets for {game.title}. Put their files in a folder and give that.")
        sets[game.id] = path
    return sets


def print_warnings(warnings: Iterable[str]) -> None:
    """Tell of what may have been misread in the set that `--cards` gave, without disturbing the output."""
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def _find_sets(word: str, games: Sequence[str]) -> list[Path]:
    """The file or folder at this path, or else each game's set of this name in the data folder."""
    from potion_games.table.home import Home

    if not word:
        raise SetupError("--cards is empty. Give a file, a folder, or the name of a set in your data folder.")
    for path in (word, os.path.expanduser(word)):  # noqa: PTH111 - which never raises
        if os.path.lexists(path):
            return [Path(path)]
    stored = [Home.find().card_sets(game) for game in games]
    named = [
        [each for each in sets if each.name == word] or [each for each in sets if each.stem == word] for sets in stored
    ]
    if found := [sets[0] for sets in named if sets]:
        return found
    names = listed(dict.fromkeys(quoted(each.name) for sets in stored for each in sets))
    others = f" Your data folder has {names}." if names else ""
    raise CardError(f"There is no card file or folder at {harmless(word)}.{others}")
