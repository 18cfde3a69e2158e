"""The user's saved games, as the menu sees them: by their headers, without loading an engine."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec import Struct, field

from potion_games.core.errors import SaveError
from potion_games.table.home import Home
from potion_games.table.lock import Lock
from potion_games.table.players import name_key
from potion_games.table.savefile import Header, read_header


class Slot(Struct, frozen=True):
    """A save file, and the files that go with it. Backups stay in the user's own folder, wherever the save is."""

    home: Home
    path: Path

    @property
    def previous(self) -> Path:
        """The game at the start of the previous turn."""
        return self._backup(".json")

    @property
    def crash_mark(self) -> Path:
        """Exists if the app failed while this game was open."""
        return self._backup(".crashed")

    @property
    def lock(self) -> Path:
        """This one is beside the save, where other users who can open it will find it too."""
        real = Path(os.path.realpath(self.path))
        return real.with_name(f".{real.name}.lock")

    @property
    def outside(self) -> bool:
        """Whether the save is somewhere other than the user's saves folder."""
        return Path(os.path.realpath(self.path)).parent != Path(os.path.realpath(self.home.saves))

    def delete(self) -> None:
        lock = Lock(self.lock)
        if not lock.acquire():
            raise SaveError("This game is open elsewhere. Leave it there first.")
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise SaveError(f"The save can't be deleted: {(error.strerror or 'it failed').lower()}.") from None
        finally:
            lock.release()
        self.drop_companions()

    def drop_companions(self) -> None:
        for path in (self.previous, self.crash_mark):
            with suppress(OSError):
                path.unlink()

    def _backup(self, suffix: str) -> Path:
        real = Path(os.path.realpath(self.path))
        stem = sha256(os.fsencode(real)).hexdigest()[:16] if self.outside else real.stem
        return self.home.data / "backups" / (stem + suffix)


class Listing(Struct, frozen=True):
    slot: Slot
    header: Header | None
    """For a damaged save, the header of its backup, if it has one."""
    problem: str = ""

    @property
    def unfinished(self) -> bool:
        return self.header is not None and self.header.winners is None


def listings(home: Home) -> Iterator[Listing]:
    """The saves, latest first, read one at a time."""
    dated = []
    with suppress(OSError):
        for path in home.saves.glob("*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(dated, reverse=True):
        yield _listing(Slot(home, path))


def _listing(slot: Slot) -> Listing:
    try:
        return Listing(slot, read_header(slot.path))
    except SaveError as error:
        problem = slot.home.tell(error, slot.path)
    try:
        return Listing(slot, read_header(slot.previous), problem)
    except SaveError:
        return Listing(slot, None, problem)


def latest_unfinished(home: Home) -> Listing | None:
    return next((listing for listing in listings(home) if listing.unfinished), None)


class Tally(Struct):
    """One player's finished games, by game id."""

    played: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)


def scoreboard(saves: Iterable[Listing]) -> dict[str, Tally]:
    """Who has won what, most wins first. Bots are counted by level, and a shared win counts for each winner."""
    tallies: dict[str, Tally] = defaultdict(Tally)
    spellings: dict[str, str] = {}
    for header in (listing.header for listing in saves):
        if header and header.winners is not None:
            names = [f"Bots ({player.bot})" if player.bot else player.name for player in header.players]
            names = [spellings.setdefault(name_key(name), name) for name in names]
            for name in set(names):
                tallies[name].played[header.game.id] += 1
            for name in {names[seat] for seat in header.winners}:
                tallies[name].won[header.game.id] += 1
    return dict(sorted(tallies.items(), key=lambda item: (-item[1].won.total(), item[1].played.total(), item[0])))
