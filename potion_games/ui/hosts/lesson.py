"""Hosts a guided game: one thing to read or to do at a time, on the game's real screen."""

from collections.abc import Sequence
from functools import partial

from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.table.lesson import Step, load_lesson
from potion_games.table.sitting import Sitting
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import SpotKey
from potion_games.ui.hosts.host import Moves
from potion_games.ui.hosts.live import LiveHost
from potion_games.ui.stage import Stage
from potion_games.ui.text import Line


class LessonHost(LiveHost):
    """When the steps run out, it is an ordinary game."""

    def __init__(self, stage: Stage, game: str) -> None:
        match, self.steps = load_lesson(game)
        super().__init__(stage, Sitting(match))
        self.done = 0
        self.wanted = [Move.parse(text) for text in self.steps[0].play]
        """The moves of this step that are still to be made."""
        self._replies: list[Move] = []
        self._taught = False

    @property
    def step(self) -> Step | None:
        """The step on show. There is none while the others reply."""
        return self.steps[self.done] if self.done < len(self.steps) and not self._replying else None

    @property
    def _replying(self) -> bool:
        return bool(self._replies) and not self.asked

    def notice(self) -> str:
        if self._taught:
            return super().notice()
        return f"Lesson: step {min(self.done + 1, len(self.steps))} of {len(self.steps)}"

    def advice(self) -> list[Line]:
        return [[(self.step.say, "bold hint")]] if self.step else super().advice()

    def pointed_at(self) -> Sequence[SpotKey]:
        if self.step is None:
            return super().pointed_at()
        return [(word, *rest) for word, rest in map(Move.parse, self.step.point)]

    def overriding_actions(self) -> list[Action]:
        return [Action(keys.ENTER, "Next", self._advance)] if self.step and not self.wanted else []

    def actions(self) -> list[Action]:
        if self._taught:
            return super().actions()
        show_me = partial(self.play, [(self.humans[0], move) for move in self.wanted])
        return [
            *(action for action in super().actions() if action.key in (keys.SPACE, keys.HIDE)),
            Action(
                keys.HINT, "Do it for me", show_me, "" if self.step and self.wanted else "There is no move to make."
            ),
            Action(
                keys.BACK, "Leave", self.stage.pop, confirm="Leave the lesson? It can be taken again from the menu."
            ),
        ]

    def play(self, moves: Moves, *, joined: bool = False) -> bool:
        if self._taught:
            return super().play(moves, joined=joined)
        if not moves or [move for _, move in moves] != self.wanted[: len(moves)]:
            self.screen.message = "Not yet: " + (
                "do as the lesson asks, or press i." if self.wanted else "press Enter."
            )
            return False
        if played := super().play(moves, joined=joined):
            del self.wanted[: len(moves)]
            if not self.wanted:
                self._advance()
        return played

    def carry_on(self, now: float) -> float | None:
        if self.done == len(self.steps) and not self._replying and not self._taught:
            self._finish()
            return None
        return None if self.step and not self.wanted else super().carry_on(now)

    def think(self, seat: int) -> None:
        if self._replies:
            self.decided(self.match.state, seat, self._replies[0])
        else:
            super().think(seat)

    def make_bots_move(self, seat: int, move: Move) -> list[Event]:
        del self._replies[:1]
        return super().make_bots_move(seat, move)

    def _advance(self) -> None:
        self._replies += map(Move.parse, self.steps[self.done].replies)
        self.done += 1
        self.wanted = [Move.parse(text) for step in self.steps[self.done : self.done + 1] for text in step.play]

    def _finish(self) -> None:
        self._taught, self._celebrated = True, self.match.result is not None
        self.stage.settings.remember_table(self.match.game.id)
        self.stage.drop_queued_input()
        over = "This game is over." if self.match.result else ""
        choices = [
            Action("p", "Play this game out", self._play_on, over),
            Action("n", "Set up a new game", self._set_up),
            Action(keys.MORE, "Main menu", self.stage.to_menu),
        ]
        self.screen.ask("That is the whole idea", choices, "In any game, ? has the rules and i gives a hint.")

    def _play_on(self) -> None:
        from potion_games.ui.opening import start_game  # which imports this module

        start_game(self.stage, self.match)

    def _set_up(self) -> None:
        from potion_games.ui.opening import open_setup

        open_setup(self.stage, self.match.game.id)
