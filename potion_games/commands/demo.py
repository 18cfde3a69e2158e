"""`potion-games demo`."""

import argparse

from potion_games.commands.launch import launch
from potion_games.table.catalogue import GAMES, find_game
from potion_games.ui.navigation import StartDemo


def run(args: argparse.Namespace) -> int:
    games = GAMES if args.game is None else [find_game(args.game).id]
    return launch(args, lambda _, router: [router.prepare(StartDemo(games))])
