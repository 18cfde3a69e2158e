"""The host's own card sets, as guests get them."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from potion_games.core.cards.files import card_files


class GuestCards:
    """Copies, so that the host can go on editing a set, and no guest meets it half written."""

    def __init__(self, sets: Mapping[str, Path], within: Path) -> None:
        self._copies = TemporaryDirectory(prefix="cards-", dir=within, ignore_cleanup_errors=True)
        self.folder = Path(self._copies.name)
        self.variables: dict[str, str] = {}
        """Their paths are relative to `folder`, so that no message about a card shows a guest the host's paths."""
        self.sets: dict[str, Path] = {}
        for game, source in sets.items():
            copy = Path(game, Path(os.path.abspath(source)).name)  # noqa: PTH100 - a link keeps its own name
            into = self.folder / (copy if source.is_dir() else game)
            into.mkdir(parents=True)
            for file in card_files(source):
                shutil.copyfile(file, into / file.name)
            self.variables[f"POTION_GAMES_GUEST_CARDS_{game.upper()}"] = str(copy)
            self.sets[game] = self.folder / copy

    def delete(self) -> None:
        self._copies.cleanup()
