"""Hosts a saved game being stepped through."""

from functools import partial

from potion_games.table.match import Match
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.hosts.host import Host
from potion_games.ui.screens.reader import log_screen
from potion_games.ui.stage import Stage

LEAST_PAUSE = 0.25


class ReplayHost(Host):
    def __init__(self, stage: Stage, saved: Match) -> None:
        again = saved.replayed()
        self._saved = saved
        self._record = list(again.record)
        self._faithful = len(again.record) == len(saved.record) and again.state == saved.state
        self._running = False
        super().__init__(stage, saved.replayed(0))

    def viewer(self) -> int | None:
        """A game that may yet go on shows no secrets."""
        if self._saved.result is None:
            return None
        return self.match.state.turn if self.match.actor is None else self.match.actor

    def notice(self) -> str:
        place = f"Replay: move {len(self.match.record)} of {len(self._record)}"
        return place if self._faithful else f"{place}. The rules have changed since: s shows the stored log."

    def actions(self) -> list[Action]:
        made, total = len(self.match.record), len(self._record)
        at_start = "This is the start of the game." if made == 0 else ""
        at_end = "This is the last move." if made == total else ""
        actions = [
            Action("left", "Move back", partial(self._go_to, made - 1), at_start),
            Action("right", "Next move", self._step, at_end),
            Action(keys.SPACE, "Pause" if self._running else "Play", self._toggle, at_end),
            self.screen.back("Leave"),
            Action("]", "Next turn", partial(self._turn, 1), at_end),
            Action("[", "Turn back", partial(self._turn, -1), at_start),
            Action("home", "First move", partial(self._go_to, 0), at_start),
            Action("end", "Last move", partial(self._go_to, total), at_end),
        ]
        return actions if self._faithful else [Action("s", "Stored log", self._show_stored_log), *actions]

    def carry_on(self, now: float) -> float | None:
        self._running &= len(self.match.record) < len(self._record)
        if self._running and now >= self._rest_until:
            self._step()
        return max(now, self._rest_until) if self._running else None

    @property
    def pause(self) -> float:
        return max(LEAST_PAUSE, super().pause)

    def _toggle(self) -> None:
        self._running, self._rest_until = not self._running, 0.0

    def _step(self) -> None:
        before, (seat, move) = self.match.state, self._record[len(self.match.record)]
        self.moved(before, self.match.play(move, seat))

    def _seek(self, made: int) -> None:
        while len(self.match.record) > made:
            self.match.undo()
        for seat, move in self._record[len(self.match.record) : made]:
            self.match.play(move, seat)

    def _go_to(self, made: int) -> None:
        self._running = False
        self._seek(made)
        self.refresh()

    def _turn(self, direction: int) -> None:
        """Go to the start of the next turn, or back to the nearest start of one."""
        self._seek(len(self.match.record) + direction)
        while 0 < (made := len(self.match.record)) < len(self._record):
            if self.match.steps[-1].turn != (self.match.state.round, self.match.state.turn):
                break
            self._seek(made + direction)
        self._go_to(made)

    def _show_stored_log(self) -> None:
        self.stage.push(log_screen(self.stage, self._saved, None))
