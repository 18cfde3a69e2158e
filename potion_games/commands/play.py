"""`potion-games play`."""

import argparse
from functools import partial

from potion_games.commands.arguments import read_cards, read_settings
from potion_games.commands.launch import launch
from potion_games.table.catalogue import find_game
from potion_games.table.draft import Draft
from potion_games.table.players import check_distinct, read_players
from potion_games.table.setup import set_up, with_house_rules
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Navigation, Say, SetUp, Start
from potion_games.ui.router import Router
from potion_games.ui.terminal import require_terminal


def run(args: argparse.Namespace) -> int:
    game = find_game(args.game)
    if args.players is None:
        return launch(args, partial(_set_up, args))
    players = read_players(args.players.split(","))
    options = with_house_rules(game, len(players), read_settings(args.set))
    setup = set_up(game.id, players, args.seed, options, read_cards(args.cards, game.id))
    check_distinct(players)
    require_terminal()  # before the game is saved
    news = [Say(notice)] if (notice := setup.engine.cards.origin.notice) else []
    return launch(args, lambda _, router: [router.prepare(Start(setup, args.open_hands)), *news])


def _set_up(args: argparse.Namespace, context: AppContext, _: Router) -> list[Navigation]:
    draft = Draft(find_game(args.game), context.settings.players)
    draft.take_arguments(args.seed, read_settings(args.set), read_cards(args.cards, args.game), args.open_hands)
    return [SetUp(args.game, draft)]
