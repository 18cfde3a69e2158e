"""Presents bots playing by themselves, for show. Nothing of it is saved."""

from collections.abc import Sequence

from potion_games.table.catalogue import CATALOGUE
from potion_games.table.seat import Pause, Seat
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import StartDemo, TakeOver, ToMenu
from potion_games.ui.presenters.base import Presenter

SECONDS_A_GAME = 45.0
SECONDS_AT_THE_END = 4.0
LEAST_PACE = 0.4


class DemoPresenter(Presenter):
    def __init__(self, context: AppContext, seat: Seat, games: Sequence[str]) -> None:
        super().__init__(context, seat)
        self._seat = seat
        self._following = [*games[1:], games[0]]
        self._paused = False
        self._seconds_left = SECONDS_A_GAME if len(games) > 1 else float("inf")
        self._watched_since: float | None = None

    def notice(self) -> str:
        return f"Demo: {self.feed.game.title}"

    def actions(self) -> list[Action]:
        view, go = self.update.view, self.context.go
        over = "This game is over." if view.result else ""
        return [
            Action(keys.ENTER, f"Play as {view.names[view.turn]}", lambda: go(TakeOver(self.feed, view.turn)), over),
            Action(keys.SPACE, "Go on" if self._paused else "Pause", self._toggle),
            Action("n", CATALOGUE[self._following[0]].title if self._following[1:] else "New game", self._next),
            Action(keys.BACK, "Menu", lambda: go(ToMenu())),
        ]

    def carry_on(self, now: float, pause: Pause) -> float | None:
        if self._watched_since is not None:
            self._seconds_left -= now - self._watched_since
        pause = Pause.GAME if self._paused else pause
        self._watched_since = None if pause is Pause.GAME else now
        self._seat.set_pace(max(LEAST_PACE, self.pace))
        self._seat.pause(pause)
        if self.update.view.result:
            self._seconds_left = min(self._seconds_left, SECONDS_AT_THE_END)
        if pause is not Pause.NONE:
            return None
        if self._seconds_left <= 0:
            self._next()
            return None
        return now + self._seconds_left + 0.001 if self.update.view.result else None

    def _toggle(self) -> None:
        self._paused = not self._paused

    def _next(self) -> None:
        self._paused = True
        self.context.go(StartDemo(self._following))
