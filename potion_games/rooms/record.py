"""What is kept of a room, apart from its game: `table.json` in the room's own folder."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from potion_games.rooms.lineup import Place
from potion_games.table import savefile


@dataclass(slots=True)
class Member:
    """A guest who has given their name here."""

    name: str
    left: bool = False
    """They went back to the menu, so their next connection doesn't bring them here."""


class Record(BaseModel, defer_build=True):
    """Guests go by the names of their folders, which are hashes of their codes or keys."""

    format: Literal[1] = 1
    name: str
    game: str
    options: dict[str, Any] = {}
    listed: bool = False
    members: dict[str, Member] = {}
    """In the order in which they came."""
    places: list[Place] = []
    save: str = ""
    """The name of the unfinished game's file. Without one, this is a waiting room."""
    talk: list[tuple[int, str, str]] = []

    def seats_of(self, guest: str) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.guest == guest]

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.places] + [each.name for each in self.members.values()]

    def write(self, folder: Path) -> None:
        """Raises `SaveError`."""
        savefile.write(folder / "table.json", self.model_dump_json())

    @classmethod
    def read(cls, folder: Path) -> "Record":
        """Raises `SaveError`."""
        path = folder / "table.json"
        try:
            return cls.model_validate(savefile.read(path))
        except ValidationError:
            raise savefile.unusable(path, "it is damaged, or comes from a newer version") from None


def folder_for(root: Path, name: str) -> Path:
    """A name is a guest's text, so it is never part of a path."""
    return root / sha256(name.encode()).hexdigest()
