"""`potion-games demo`."""

import argparse
from functools import partial

from potion_games.commands.launch import launch
from potion_games.table.catalogue import GAMES, find_game
from potion_games.ui.opening import demo


def run(args: argparse.Namespace) -> int:
    return launch(args, partial(demo, games=GAMES if args.game is None else [find_game(args.game).id]))
