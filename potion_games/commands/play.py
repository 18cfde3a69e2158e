"""`potion-games play`."""

import argparse
from functools import partial

from potion_games.commands.arguments import read_settings
from potion_games.commands.launch import launch
from potion_games.table.catalogue import find_game
from potion_games.table.match import Match
from potion_games.table.players import read_players
from potion_games.table.setup import set_up
from potion_games.ui.opening import start_game
from potion_games.ui.stage import Stage
from potion_games.ui.terminal import require_terminal


def run(args: argparse.Namespace) -> int:
    find_game(args.game)
    if args.players is None:
        return launch(args, partial(_open_setup, args))
    players = read_players(args.players.split(","))
    match = Match.begin(set_up(args.game, players, args.seed, read_settings(args.set), args.cards))
    require_terminal()  # before the game is saved
    return launch(args, partial(start_game, match=match, open_hands=args.open_hands))


def _open_setup(args: argparse.Namespace, stage: Stage) -> None:
    from potion_games.ui.screens.setup.screen import SetupScreen

    screen = SetupScreen(stage, args.game)
    screen.draft.take_arguments(args.seed, read_settings(args.set), args.cards, args.open_hands)
    stage.push(screen)
