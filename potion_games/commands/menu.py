"""`potion-games` with no subcommand."""

import argparse

from potion_games.commands.launch import launch


def run(args: argparse.Namespace) -> int:
    return launch(args)
