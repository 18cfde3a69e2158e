"""Who is playing: telling a guest from the name they gave, admitting them, and ending the visit that they left."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from potion_games.core.words import harmless, plural
from potion_games.rooms.names import game_in
from potion_games.ssh.codes import new_code, read_code
from potion_games.ssh.errors import Refusal
from potion_games.ssh.limits import Limits
from potion_games.ssh.storage import Storage
from potion_games.table.catalogue import GAMES

_OPENINGS = {"demo": ("demo",), **{game: ("play", game) for game in GAMES}}
_CARRY_ON = ("resume",)
_LONGEST_NAME = 100


@dataclass(frozen=True, slots=True)
class Guest:
    folder: Path
    code: str = field(repr=False)
    """Empty for a guest who is known by their key."""
    opening: tuple[str, ...]
    """The app's subcommand."""
    table: str = ""
    """The `GAME+NAME` that they asked for."""

    @property
    def carries_on(self) -> bool:
        return self.opening == _CARRY_ON


@dataclass(eq=False, slots=True)
class _Visit:
    folder: Path
    end: Callable[[str], None]
    left: asyncio.Event = field(default_factory=asyncio.Event)


class Visits:
    def __init__(self, storage: Storage, limits: Limits) -> None:
        self._storage = storage
        self._limits = limits
        self._current: set[_Visit] = set()

    def recognise(self, name: str, key: bytes | None) -> Guest:
        """Who logged in under this user name, and with this public key if any."""
        name = name.lower()
        table = harmless(name)[:_LONGEST_NAME] if game_in(name) else ""
        if not table and (code := read_code(name)) is not None:
            folder = self._storage.folder_for_code(code)
            if not folder.is_dir():
                days = plural(self._limits.keep_days, "day")
                raise Refusal(f"That code isn't known here. Please check it: a code lasts {days} from its last use.")
            return Guest(folder, code, _CARRY_ON)
        if key:
            return Guest(self._storage.folder_for_key(key), "", () if table else _OPENINGS.get(name, _CARRY_ON), table)
        code = new_code()
        return Guest(self._storage.folder_for_code(code), code, _OPENINGS.get(name, ()), table)

    @asynccontextmanager
    async def admit(self, guest: Guest, end: Callable[[str], None]) -> AsyncIterator[None]:
        """Hold one of the places. `end` is called, with the reason, if the guest carries on from somewhere else."""
        lingering = [old for old in self._current if old.folder == guest.folder and guest.carries_on]
        if not lingering and len(self._current) >= self._limits.max_guests:
            raise Refusal("Sorry, every table is taken. Please try again in a while.")
        self._storage.open(guest.folder, self._folders_in_use())
        visit = _Visit(guest.folder, end)
        self._current.add(visit)
        try:
            for old in lingering:
                old.end("You have carried on from another connection.")
            for old in lingering:
                await old.left.wait()
            yield
        finally:
            self._current.remove(visit)
            visit.left.set()
            self._storage.note_visit(guest.folder)

    def expire_saves(self) -> None:
        self._storage.expire(self._folders_in_use())

    def _folders_in_use(self) -> set[Path]:
        return {visit.folder for visit in self._current}
