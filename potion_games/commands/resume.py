"""`potion-games resume`."""

import argparse
from functools import partial

from potion_games.commands.launch import launch
from potion_games.core.errors import SaveError
from potion_games.core.words import harmless
from potion_games.table import savefile
from potion_games.table.saves import Slot, listings
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Navigation, Resume, Say
from potion_games.ui.router import Router


def run(args: argparse.Namespace) -> int:
    return launch(args, partial(_begin, args.save))


def _begin(save: str | None, context: AppContext, router: Router) -> list[Navigation]:
    if save is not None:
        return [router.prepare(Resume(Slot(context.home, savefile.find(save))))]
    problem = brief = ""
    for listing in listings(context.home):
        found = listing.problem
        if listing.unfinished:
            try:
                opened = router.prepare(Resume(listing.slot))
            except SaveError as error:
                found = str(error)
            else:
                return [opened, Say(f"{brief} This is the game before it.")] if problem else [opened]
        if found and not problem:  # on the screen, the path would push the cause out of sight
            problem, brief = found, found.replace(harmless(str(listing.slot.path)), "The latest save")
    if context.home.guest:  # a guest who comes back to no game gets the menu
        return []
    raise SaveError(problem or "There is no unfinished game to resume. `potion-games` starts one.")
