"""`potion-games play`."""

import argparse
from functools import partial

from potion_games.commands.arguments import read_cards, read_settings
from potion_games.commands.launch import launch
from potion_games.core.errors import SetupError
from potion_games.core.words import quoted
from potion_games.table.catalogue import Game, find_game
from potion_games.table.draft import Draft
from potion_games.table.players import (
    Player,
    check_count,
    check_distinct,
    level_meant,
    numbered_players,
    read_count,
    read_players,
)
from potion_games.table.setup import set_up, with_house_rules
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Navigation, Say, SetUp, Start
from potion_games.ui.router import Router
from potion_games.ui.terminal import require_terminal


def run(args: argparse.Namespace) -> int:
    game = find_game(args.game)
    if args.players is None:
        return launch(args, partial(_set_up, args))
    players = _players(game, args.players)
    options = with_house_rules(game, len(players), read_settings(args.set))
    setup = set_up(game.id, players, args.seed, options, read_cards(args.cards, game.id))
    check_distinct(players)
    require_terminal()  # before the game is saved
    news = [setup.engine.cards.origin.notice, *_level_notes(players)[:1]]
    return launch(args, lambda _, router: [router.prepare(Start(setup, args.open_hands)), *map(Say, news)])


def _level_notes(players: list[Player]) -> list[str]:
    meant = [(player.name, level_meant(player)) for player in players]
    return [f"{quoted(name)} is a person here. For a bot, write bot:{level}." for name, level in meant if level]


def _players(game: Game, text: str) -> list[Player]:
    if count := read_count(game, text):
        return numbered_players(game, count)
    players = read_players(text.split(","))
    try:
        check_count(game, len(players))
    except SetupError as error:
        hint = " Put commas between the names, as in Ann,Bo,bot." if len(players) == 1 else ""
        raise SetupError(f"{error}{hint}") from None
    return players


def _set_up(args: argparse.Namespace, context: AppContext, _: Router) -> list[Navigation]:
    game = find_game(args.game)
    draft = Draft(game, context.settings.players, context.home.default_cards.get(game.id))
    draft.take_arguments(args.seed, read_settings(args.set), read_cards(args.cards, args.game), args.open_hands)
    return [SetUp(args.game, draft)]
