"""Hosts bots playing by themselves, for show. Nothing of it is saved."""

from collections.abc import Sequence
from functools import partial

from potion_games.table.catalogue import CATALOGUE
from potion_games.table.match import Match
from potion_games.table.players import read_players
from potion_games.table.setup import set_up
from potion_games.table.sitting import Sitting
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.game_screen import game_screen
from potion_games.ui.hosts.host import Host
from potion_games.ui.hosts.live import LiveHost
from potion_games.ui.stage import Stage

SEATS = 3
OPENING_ROUND = 3
SECONDS_A_GAME = 45.0
SECONDS_AT_THE_END = 4.0
LEAST_PAUSE = 0.4


def midgame(game: str) -> Match:
    """A bots' game that is under way."""
    while True:
        match = Match.begin(set_up(game, read_players(["bot"] * SEATS)))
        while (seat := match.actor) is not None and match.state.round < OPENING_ROUND:
            match.play(match.choose(seat, "normal"))
        if match.actor is not None:
            return match


class DemoHost(Host):
    def __init__(self, stage: Stage, games: Sequence[str]) -> None:
        super().__init__(stage, midgame(games[0]))
        self._games = games
        self._paused = False
        self._until = SECONDS_A_GAME if len(games) > 1 else float("inf")

    def viewer(self) -> int | None:
        return self.match.state.turn

    def notice(self) -> str:
        return f"Demo: {self.match.game.title}"

    @property
    def pause(self) -> float:
        return max(LEAST_PAUSE, super().pause)

    def actions(self) -> list[Action]:
        seat, following = self.match.state.turn, CATALOGUE[[*self._games, self._games[0]][1]]
        over = "This game is over." if self.match.result else ""
        return [
            Action(keys.ENTER, f"Play as {self.match.state.names[seat]}", partial(self._take_over, seat), over),
            Action(keys.SPACE, "Go on" if self._paused else "Pause", self._toggle),
            Action("n", following.title if len(self._games) > 1 else "New game", self._next),
            self.screen.back("Menu"),
        ]

    def carry_on(self, now: float) -> float | None:
        if self._paused:
            return None
        if self.match.result:
            self._until = min(self._until, self.screen.age + SECONDS_AT_THE_END)
        if self.screen.age >= self._until:
            self._next()
            return None
        return now + self._until - self.screen.age if self.match.result else super().carry_on(now)

    def _toggle(self) -> None:
        self._paused = not self._paused

    def _next(self) -> None:
        self.stage.pop()
        self.stage.push(game_screen(DemoHost(self.stage, [*self._games[1:], self._games[0]])))

    def _take_over(self, seat: int) -> None:
        match = self.match.branch(self.match.state)
        match.hand_over(seat, None)
        self.stage.pop()
        self.stage.drop_queued_input()
        self.stage.push(game_screen(LiveHost(self.stage, Sitting(match))))
