"""Presents a saved game being stepped through."""

from functools import partial

from potion_games.table.seat import Pause, Replay
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Close, ShowLog
from potion_games.ui.presenters.base import Presenter
from potion_games.ui.report.ending import Highlight
from potion_games.ui.text import Line

LEAST_PACE = 0.25
SECONDS_BEFORE_A_HIGHLIGHT = 1.0


class ReplayPresenter(Presenter):
    def __init__(self, context: AppContext, replay: Replay, highlight: Highlight | None = None) -> None:
        """Given a highlight, it shows the table as it was before that move, and then makes the move."""
        if highlight:
            replay.go_to(max(0, highlight.at - 1))
        super().__init__(context, replay)
        self._replay = replay
        self._highlight = highlight
        self._running = highlight is not None
        self._stop_at = min(highlight.at, replay.length) if highlight else replay.length
        self._rest_until = context.clock.now() + SECONDS_BEFORE_A_HIGHLIGHT

    def advice(self) -> list[Line]:
        if (highlight := self._highlight) and self.update.made in (highlight.at - 1, highlight.at):
            return [[(f"{highlight.title}: {highlight.text}", "bold hint")]]
        return []

    @property
    def advising(self) -> bool:
        return bool(self.advice())

    def notice(self) -> str:
        place = f"Replay: move {self.update.made} of {self._replay.length}"
        return (
            place
            if self._replay.stored_log is None
            else f"{place}. The rules have changed since: s shows the stored log."
        )

    def actions(self) -> list[Action]:
        replay, made = self._replay, self.update.made
        at_start = "This is the start of the game." if made == 0 else ""
        at_end = "This is the last move." if made == replay.length else ""
        next_turn = min((start for start in replay.turn_starts if start > made), default=replay.length)
        this_turn = max((start for start in replay.turn_starts if start < made), default=0)
        actions = [
            Action("left", "Move back", partial(self._go_to, made - 1), at_start),
            Action("right", "Next move", replay.step, at_end),
            Action(keys.SPACE, "Pause" if self._running else "Play", self._toggle, at_end),
            Action(keys.BACK, "Leave", lambda: self.context.go(Close())),
            Action("]", "Next turn", partial(self._go_to, next_turn), at_end),
            Action("[", "Turn back", partial(self._go_to, this_turn), at_start),
            Action("home", "First move", partial(self._go_to, 0), at_start),
            Action("end", "Last move", partial(self._go_to, replay.length), at_end),
        ]
        return actions if replay.stored_log is None else [Action("s", "Stored log", self._show_stored_log), *actions]

    def carry_on(self, now: float, pause: Pause) -> float | None:
        self._running &= self.update.made < self._stop_at
        if not self._running or pause is not Pause.NONE:
            return None
        if now >= self._rest_until:
            self._replay.step()
            latest = [entry for entry in self.feed.log[-1:] if entry.at == self.update.made]
            told = any(event.text for entry in latest for event in entry.events)
            self._rest_until = now + told * max(LEAST_PACE, self.pace)
        return now if self.animation else self._rest_until

    def _toggle(self) -> None:
        self._running, self._rest_until = not self._running, 0.0
        self._stop_at = self._replay.length

    def _go_to(self, made: int) -> None:
        self._running = False
        self._replay.go_to(made)

    def _show_stored_log(self) -> None:
        self.context.go(ShowLog(self.feed.game.id, self.display.reporter, self._replay.stored_log or ()))
