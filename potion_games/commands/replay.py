"""`potion-games replay`."""

import argparse
from functools import partial

from potion_games.commands.launch import launch
from potion_games.core.errors import SaveError
from potion_games.table import savefile
from potion_games.table.saves import listings
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Navigation, StartReplay
from potion_games.ui.router import Router


def run(args: argparse.Namespace) -> int:
    return launch(args, partial(_begin, args.save))


def _begin(save: str | None, context: AppContext, router: Router) -> list[Navigation]:
    sound = (listing.slot.path for listing in listings(context.home) if not listing.problem)
    path = next(sound, None) if save is None else savefile.find(save)
    if path is None:
        raise SaveError("There is no saved game to replay. `potion-games` starts one.")
    return [router.prepare(StartReplay(path))]
