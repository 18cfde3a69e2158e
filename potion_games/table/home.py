"""The folders in which one user's saves and settings live."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from potion_games.core.cards.files import SUFFIXES
from potion_games.core.errors import SaveError
from potion_games.core.words import harmless
from potion_games.table import savefile


@dataclass(frozen=True, slots=True)
class Home:
    data: Path
    config: Path
    guest: bool = False
    """A guest is shown no paths, and has no card sets but those in `default_cards`."""
    quota: int | None = None
    """The most bytes that may be stored."""
    default_cards: Mapping[str, Path] = field(default_factory=dict, compare=False)
    """By game, the set that new tables and demos start with instead of the built-in one."""

    @classmethod
    def find(cls) -> "Home":
        if folder := os.environ.get("POTION_GAMES_HOME"):
            return cls.at(Path(os.path.expanduser(folder)).absolute())  # noqa: PTH111 - which never raises
        import platformdirs

        return cls(
            platformdirs.user_data_path("potion-games", False), platformdirs.user_config_path("potion-games", False)
        )

    @classmethod
    def at(cls, folder: Path, *, guest: bool = False, quota: int | None = None) -> "Home":
        return cls(folder, folder, guest, quota)

    @property
    def saves(self) -> Path:
        return self.data / "saves"

    def card_sets(self, game: str) -> list[Path]:
        """The user's own sets for a game: the default one, and each folder or YAML file in `cards/GAME`."""
        default = [self.default_cards[game]] if game in self.default_cards else []
        try:
            found = [] if self.guest else sorted((self.data / "cards" / game).iterdir())
            sets = [path for path in found if path.is_dir() or path.suffix.lower() in SUFFIXES]
        except OSError:
            return default
        return default + [path for path in sets if not path.name.startswith(".") and path not in default]

    def write(self, path: Path, text: str, *, sync: bool = False) -> None:
        """Write one of the user's files, atomically and within the quota. Raises `SaveError`."""
        if self.quota is not None and self._used(but=path) + len(text.encode()) > self.quota:
            raise SaveError("Your storage is full. Delete an old game to make room.")
        try:
            savefile.write(path, text, sync=sync)
        except SaveError as error:
            raise SaveError(self.tell(error, path)) from None

    def tell(self, error: SaveError, path: Path) -> str:
        """An error about a file, as this user may see it."""
        return str(error).replace(harmless(str(path)), "The save") if self.guest else str(error)

    def _used(self, but: Path) -> int:
        used = 0
        for folder, _, names in os.walk(self.data):
            for path in (Path(folder, name) for name in names):
                try:
                    used += 0 if path == but else path.stat().st_size
                except OSError:  # replaced while we looked
                    continue
        return used
