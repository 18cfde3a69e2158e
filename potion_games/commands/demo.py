"""`potion-games demo`."""

import argparse

from potion_games.commands.arguments import read_cards, read_cards_by_game
from potion_games.commands.launch import hosts_cards, launch
from potion_games.table.catalogue import GAMES, find_game
from potion_games.table.setup import playable_set
from potion_games.ui.navigation import Say, StartDemo


def run(args: argparse.Namespace) -> int:
    """With `--cards`, only those sets' games are shown. A guest sees all, the host's own cards first."""
    if args.game is None:
        cards = read_cards_by_game(args.cards)
        games = list(cards) or list(dict.fromkeys([*hosts_cards(args), *GAMES]))
    else:
        games = [find_game(args.game).id]
        cards = {games[0]: path} if (path := read_cards(args.cards, games[0])) else {}
    news = [Say(playable_set(game, path).origin.notice) for game, path in cards.items()]
    return launch(args, lambda _, router: [router.prepare(StartDemo(games)), *news], cards)
