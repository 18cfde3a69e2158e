"""Keeps one running game on disk."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from potion_games.core.errors import SaveError
from potion_games.table.home import Home
from potion_games.table.lock import Lock
from potion_games.table.match import Match
from potion_games.table.saves import Slot


class Autosave:
    def __init__(self, home: Home, match: Match, path: Path | None = None) -> None:
        """Save to `path`, or to a new file if there is none or another copy of the app has that one open."""
        self._match = match
        self.forked = path is not None and not self._claim(Slot(home, path))
        if path is None or self.forked:
            name = f"{match.game.id}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}.json"
            self._claim(Slot(home, home.saves / name))
        self.problem = ""
        """Why the latest move isn't saved, if it isn't."""
        self._open = True
        self._just_opened = path is not None and not self.forked
        self._turn: tuple[int, int] | None = None
        self._turn_start = ""
        self._syncer = ThreadPoolExecutor(1)  # waiting for the disk must not hold up the screen

    def store(self) -> None:
        text, state = self._match.as_json(), self._match.state
        try:
            if not self._just_opened:  # merely opening a save leaves it as it is
                self.slot.home.write(self.slot.path, text, sync=state.result is not None)
            self.problem = ""
        except SaveError as error:
            self.problem = str(error)
        self._just_opened = False
        if state.result and not self.problem:
            self._syncer.submit(self.slot.drop_companions)
        elif self._turn != (state.round, state.turn):
            self._syncer.submit(self._keep_previous, self._turn_start, text)
            self._turn, self._turn_start = (state.round, state.turn), text

    def mark_crashed(self) -> None:
        with suppress(SaveError):
            self.slot.home.write(self.slot.crash_mark, "")

    def close(self) -> None:
        if self._open and (self.problem or self._match.timer):
            self.store()
        self._open = False
        self._syncer.shutdown()
        self._lock.release()

    def _claim(self, slot: Slot) -> bool:
        self.slot, self._lock = slot, Lock(slot.lock)
        return self._lock.acquire()

    def _keep_previous(self, previous_turn: str, this_turn: str) -> None:
        # A game just opened keeps the backup that it has. A failure here shows in the save itself too.
        if previous_turn or not self.slot.previous.exists():
            with suppress(SaveError):
                self.slot.home.write(self.slot.previous, previous_turn or this_turn, sync=True)
