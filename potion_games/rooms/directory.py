"""All of a server's rooms: finding one by its name, the limits on them, and their expiry."""

import logging
import os
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from potion_games.core.errors import SaveError, SetupError
from potion_games.core.words import quoted
from potion_games.rooms import news, waiting
from potion_games.rooms.names import new_name
from potion_games.rooms.record import Record, folder_for
from potion_games.rooms.room import Room
from potion_games.rooms.token_bucket import TokenBucket
from potion_games.table.catalogue import find_game
from potion_games.table.clock import Clock
from potion_games.table.setup import CardSource

# Opening a table by name counts too, since it shows that the name was free.
GUESSES_AT_ONCE = 20
GUESSES_A_MINUTE = 5
DAY = 24 * 60 * 60

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class RoomLimits:
    tables: int
    watchers: int
    keep_days: int


class Directory:
    """Its methods raise `SetupError`, in words for the guest."""

    def __init__(
        self, root: Path, clock: Clock, limits: RoomLimits, cards: Mapping[str, CardSource] | None = None
    ) -> None:
        self.clock = clock
        self.rooms: dict[str, Room] = {}
        self._root = root
        self._limits = limits
        self._cards = cards or {}
        self._guesses: dict[str, TokenBucket] = {}
        for folder in self._folders():
            try:
                self._add(Record.read(folder))
            except SaveError as error:
                log.warning("%s", error)

    @property
    def in_use(self) -> bool:
        return any(room.present for room in self.rooms.values())

    def listing(self, guest: str) -> tuple[news.Listed, ...]:
        """A guest's own tables, and then the listed ones at which someone is."""
        tables = [
            news.Listed(name, record.game, tuple(each.name for each in record.places), bool(record.save), yours)
            for name, room in self.rooms.items()
            if (yours := guest in (record := room.record).members) or (record.listed and room.present)
        ]
        return tuple(sorted(tables, key=lambda each: (not each.yours, each.playing, each.table)))

    def last_table_of(self, guest: str) -> str:
        """The table from which a guest was cut off, or at which they quit."""
        members = ((name, room.record.members.get(guest)) for name, room in self.rooms.items())
        return next((name for name, member in members if member and not member.left), "")

    def knows(self, guest: str, name: str) -> bool:
        return name in self.rooms and guest in self.rooms[name].record.members

    def find(self, name: str, guest: str, origin: str, *, game: str = "") -> Room:
        """With a game, a table that isn't there is opened. With no guesses left, a right one fails too."""
        room = self.rooms.get(name)
        if room and (room.record.listed or guest in room.record.members):
            return room
        self._guesses = {known: left for known, left in self._guesses.items() if not left.full}
        guesses = self._guesses.setdefault(origin, TokenBucket(GUESSES_AT_ONCE, GUESSES_A_MINUTE / 60, self.clock.now))
        if guesses.left < 1:
            raise SetupError("Too many unknown tables have been asked for from your address. Please wait a minute.")
        if room:
            return room
        guesses.spend(1)
        if not game:
            raise SetupError(f"There is no table called {quoted(name)}. Please check the name.")
        return self.open(game, name)

    def open(self, game: str, name: str = "") -> Room:
        game = find_game(game).id
        while not name or name in self.rooms:
            name = new_name()
        if folder_for(self._root, name).exists():
            raise SetupError("That table's files can't be opened. Please choose another name, or ask your host.")
        if len(self.rooms) >= self._limits.tables:
            unused = [room for room in self.rooms.values() if not (room.present or room.record.save)]
            if not unused:
                raise SetupError("Sorry, this server has no room for another table. Join one, or try again later.")
            self._delete(min(unused, key=lambda room: _last_visit(room.folder)))
        return self._add(Record(name=name, game=game))

    def check_space(self, room: Room, guest: str) -> None:
        plays = room.record.seats_of(guest) or (guest not in room.record.members and waiting.has_room(room.record))
        if not plays and len(set(room.watchers) - {guest}) >= self._limits.watchers:
            raise SetupError("Sorry, this table has no free seat, and no room for another watcher.")

    def note_arrival(self, room: Room, guest: str) -> None:
        """A guest has only one table to come back to."""
        for other in self.rooms.values():
            if other is not room:
                other.note_gone_elsewhere(guest)

    def tidy(self, room: Room) -> None:
        if not (room.record.members or room.record.save) and self.rooms.get(room.record.name) is room:
            self._delete(room)

    def expire(self) -> None:
        """Raises `OSError`."""
        oldest = time.time() - self._limits.keep_days * DAY
        rooms = {room.folder: room for room in self.rooms.values()}
        for folder in self._folders():
            if folder in rooms and rooms[folder].present:
                os.utime(folder)
            elif _last_visit(folder) < oldest:
                self._delete(rooms[folder]) if folder in rooms else shutil.rmtree(folder)

    def _add(self, record: Record) -> Room:
        self.rooms[record.name] = Room(record, folder_for(self._root, record.name), self.clock, self._cards)
        return self.rooms[record.name]

    def _delete(self, room: Room) -> None:
        del self.rooms[room.record.name]
        shutil.rmtree(room.folder, ignore_errors=True)

    def _folders(self) -> list[Path]:
        return sorted(self._root.glob("[0-9a-f]" * 64))


def _last_visit(folder: Path) -> float:
    """Each coming and going rewrites the record, which dates its folder."""
    with suppress(OSError):
        return folder.stat().st_mtime
    return 0.0
