"""`potion-games rules`."""

import argparse
import sys

from rich.console import Console
from rich.markdown import Markdown

from potion_games.table import manual
from potion_games.table.catalogue import find_game

MOST_WIDTH = 100


def run(args: argparse.Namespace) -> int:
    text = manual.rules(find_game(args.game))
    if sys.stdout.isatty():
        console = Console()
        console.print(Markdown(text, hyperlinks=False), width=min(console.width, MOST_WIDTH))
    else:
        print(text, end="")
    return 0
