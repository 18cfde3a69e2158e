"""`potion-games replay`."""

import argparse
from functools import partial
from pathlib import Path

from potion_games.commands.launch import launch
from potion_games.core.errors import SaveError
from potion_games.table.match import load_match
from potion_games.table.saves import listings
from potion_games.ui.opening import replay
from potion_games.ui.stage import Stage


def run(args: argparse.Namespace) -> int:
    return launch(args, partial(_begin, args.save))


def _begin(save: str | None, stage: Stage) -> None:
    sound = (listing.slot.path for listing in listings(stage.home) if not listing.problem)
    path = next(sound, None) if save is None else Path(save)
    if path is None:
        raise SaveError("There is no saved game to replay. `potion-games` starts one.")
    try:
        replay(stage, load_match(path))
    except SaveError as error:
        raise SaveError(stage.home.tell(error, path)) from None
