"""`potion-games resume`."""

import argparse
from functools import partial
from pathlib import Path

from potion_games.commands.launch import launch
from potion_games.core.errors import SaveError
from potion_games.table.saves import Slot, listings
from potion_games.ui.opening import resume
from potion_games.ui.stage import Stage


def run(args: argparse.Namespace) -> int:
    return launch(args, partial(_begin, args.save))


def _begin(save: str | None, stage: Stage) -> None:
    if save is not None:
        resume(stage, Slot(stage.home, Path(save)))
        return
    problem = ""
    for listing in listings(stage.home):
        if listing.unfinished:
            try:
                resume(stage, listing.slot)
            except SaveError as error:
                problem = problem or str(error)
            else:
                stage.top.message = f"{problem} This is the game before it." if problem else stage.top.message
                return
        problem = problem or listing.problem
    if not stage.home.guest:  # a guest who comes back to no game gets the menu
        raise SaveError(problem or "There is no unfinished game to resume. `potion-games` starts one.")
