"""Presents a guided game: one thing to read or to do at a time, on the game's real screen."""

from collections.abc import Sequence
from functools import partial

from potion_games.bots.orders import Asking, Orders
from potion_games.core.moves import Move
from potion_games.table.lesson import Step, load_steps
from potion_games.table.seat import Moves, Pause, Seat
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import SpotKey
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Ask, PlayOn, SetUp, ToMenu
from potion_games.ui.presenters.live import LivePresenter
from potion_games.ui.text import Line


class LessonPresenter(LivePresenter):
    """When the steps run out, it is an ordinary game."""

    def __init__(self, context: AppContext, seat: Seat) -> None:
        super().__init__(context, seat)
        self.steps = load_steps(seat.game.id)
        self.done = 0
        self.wanted = [Move.parse(text) for text in self.steps[0].play]
        """The moves of this step that are still to be made."""
        self._taught = False

    @property
    def step(self) -> Step | None:
        """The step on show. There is none while the others reply."""
        return self.steps[self.done] if self.done < len(self.steps) and not self._replying else None

    @property
    def _reading(self) -> bool:
        return self.step is not None and not self.wanted

    @property
    def _replying(self) -> bool:
        return self.update.scripted > 0 and not self.asked

    def notice(self) -> str:
        if self._taught:
            return super().notice()
        return f"Lesson: step {min(self.done + 1, len(self.steps))} of {len(self.steps)}"

    def advice(self) -> list[Line]:
        return [[(self.step.say, "bold hint")]] if self.step else super().advice()

    @property
    def advising(self) -> bool:
        return self.step is not None or super().advising

    def pointed_at(self) -> Sequence[SpotKey]:
        if self.step is None:
            return super().pointed_at()
        return [(word, *rest) for word, rest in map(Move.parse, self.step.point)]

    def overriding_actions(self) -> list[Action]:
        return [Action(keys.ENTER, "Next", self._advance)] if self._reading else []

    def actions(self) -> list[Action]:
        if self._taught:
            return super().actions()
        show_me = partial(self.play, [(self.update.own[0], move) for move in self.wanted])
        do_it = Action(keys.HINT, "Do it for me", show_me, "" if self.step else "The others are playing.")
        leave = "Leave the lesson? It can be taken again from the menu."
        return [
            *(action for action in self.hand_actions() if action.key != keys.ENTER),
            Action(keys.HINT, "Next", self._advance, in_footer=False) if self._reading else do_it,
            Action(keys.BACK, "Leave", lambda: self.context.go(ToMenu()), confirm=leave),
        ]

    def play(self, moves: Moves) -> bool:
        if self._taught:
            return super().play(moves)
        if self._reading and self._next_wanted()[: len(moves)] == [move for _, move in moves]:
            self._advance()  # the learner has read ahead
        if not moves or [move for _, move in moves] != self.wanted[: len(moves)]:
            self.display.message = f"Not yet: {'do as the lesson asks, or press i' if self.wanted else 'press Enter'}."
            return False
        if played := super().play(moves):
            del self.wanted[: len(moves)]
            if not self.wanted:
                self._advance()
        return played

    @property
    def default_asking(self) -> Asking:
        """A lesson counts on when the learner is asked."""
        return super().default_asking if self._taught else "matters"

    def give_orders(self, player: int, orders: Orders) -> None:
        if self._taught:
            super().give_orders(player, orders)
        else:
            self.display.message = "Standing orders can be changed after the lesson."

    def carry_on(self, now: float, pause: Pause) -> float | None:
        if self.done == len(self.steps) and not (self._replying or self._taught) and pause is Pause.NONE:
            self._finish()
        return super().carry_on(now, max(pause, Pause.BOTS) if self._reading else pause)

    def _advance(self) -> None:
        replies = [Move.parse(text) for text in self.steps[self.done].replies]
        self.wanted = self._next_wanted()
        self.done += 1
        self.seat.script_bots(replies)

    def _next_wanted(self) -> list[Move]:
        return [Move.parse(text) for step in self.steps[self.done + 1 : self.done + 2] for text in step.play]

    def _finish(self) -> None:
        game, go = self.seat.game.id, self.context.go
        self._taught, self.results_due = True, False
        self.context.settings.remember_table(game)
        self.context.guard.drop_queued()
        over = "This game is over." if self.update.view.result else ""
        choices = [
            Action("p", "Play this game out", lambda: go(PlayOn(self.seat)), over),
            Action("n", "Set up a new game", lambda: go(SetUp(game))),
            Action(keys.MORE, "Main menu", lambda: go(ToMenu())),
        ]
        go(Ask("That is the whole idea", choices, ["In any game, ? has the rules and i gives a hint."]))
