"""Hosts a game that people are playing."""

from collections.abc import Sequence
from functools import partial

from potion_games.core.errors import IllegalMove
from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.table.sitting import Sitting
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import SpotKey
from potion_games.ui.hosts.host import Host, Moves
from potion_games.ui.hosts.keyboard import Keyboard
from potion_games.ui.hosts.table_menu import table_actions
from potion_games.ui.stage import Stage
from potion_games.ui.text import Line

BANNER_SECONDS = 0.45


class LiveHost(Host):
    hint_level = "hard"

    def __init__(self, stage: Stage, sitting: Sitting, *, open_hands: bool = False) -> None:
        super().__init__(stage, sitting.match)
        self.sitting = sitting
        self.autosave = sitting.autosave
        self.keyboard = Keyboard(sitting, open_hands=open_hands)
        self.hint: tuple[Move, str] | None = None
        self._hint_wanted = False
        self._last_asked: tuple[int, ...] | None = None
        self._announced: int | None = None
        self._banner_until: float | None = None
        self._celebrated = sitting.match.result is not None

    @property
    def asked(self) -> list[int]:
        return self.sitting.asked

    @property
    def humans(self) -> list[int]:
        return self.sitting.humans

    def viewer(self) -> int | None:
        return self.keyboard.viewer

    def refresh(self) -> None:
        self.keyboard.follow(self.screen.prompt_kind(self.match.view(None)))
        asked = self.asked
        self.actor = asked[0] if asked and self.keyboard.waiting is None else None
        self.curtain = self.keyboard.waiting if self.keyboard.passing else None
        self.hint, self._hint_wanted = None, False
        if self._last_asked is not None and tuple(asked) != self._last_asked:
            self.stage.drop_queued_input()
        self._last_asked = tuple(asked)
        self._announce()
        super().refresh()

    def _announce(self) -> None:
        """A banner marks the start of a human's turn, unless the curtain does."""
        turn = self.match.state.turn
        if self._announced not in (None, turn):
            announce = turn == self.actor and not self.keyboard.guarded and self.stage.settings["animation"]
            self.banner, self._banner_until = turn if announce else None, None
        self._announced = turn

    def carry_on(self, now: float) -> float | None:
        if self.banner is not None:
            self._banner_until = self._banner_until or now + BANNER_SECONDS
            if now < self._banner_until:
                return self._banner_until
            self.banner = None
        if self.match.result and not self._celebrated:
            self._celebrated = True
            self.show_results()
        return super().carry_on(now)

    def play(self, moves: Moves, *, joined: bool = False) -> bool:
        before, self.attempt = self.match.state, [f"{seat}: {move}" for seat, move in moves]
        try:
            events = self.sitting.play(moves, joined=joined)
        except IllegalMove as refusal:
            self.sight = self.match.sight(self.viewer())
            self.screen.message = str(refusal)
            return False
        if self.keyboard.guarded and any(seat not in (None, self.keyboard.holder) for seat, _ in moves):
            self.keyboard.hide()
        self.moved(before, events)
        return True

    def make_bots_move(self, seat: int, move: Move) -> list[Event]:
        return self.sitting.play([(seat, move)])

    def conceal(self) -> None:
        if self.keyboard.guarded:
            self._hide()

    def close(self) -> None:
        self.sitting.close()

    def headline(self) -> Line | None:
        return None if self.keyboard.waiting is None else "press Space to see your hand"

    def notice(self) -> str:
        return f"Not saved. {self.autosave.problem}" if self.autosave and self.autosave.problem else ""

    def advice(self) -> list[Line]:
        if self.hint:
            return [[("Hint: ", "bold hint"), (self.hint[1], "hint")]]
        return [[("Thinking…", "hint")]] if self._hint_wanted else []

    def pointed_at(self) -> Sequence[SpotKey]:
        return self.screen.spots_of(self.hint[0]) if self.hint else ()

    def actions(self) -> list[Action]:
        keyboard, actions = self.keyboard, []
        if self.match.result:
            actions.append(Action(keys.ENTER, "Results", self.show_results))
        elif keyboard.waiting is not None or not (keyboard.shown or keyboard.guarded):
            if keyboard.owner is not None and not self.screen.holds_bots():  # or someone else has the keyboard
                name = self.match.state.names[keyboard.owner]
                actions.append(Action(keys.SPACE, f"I am {name}: show my hand", self._reveal))
        elif self.match.engine.secret_hands and keyboard.viewer is not None:
            actions.append(Action(keys.HIDE, "Hide hand", self._hide))
        actions.append(Action(keys.UNDO, "Undo", self._undo))
        if self.hint:
            actions.insert(0, Action(keys.HINT, "Play the hint", partial(self.play, [(self.actor, self.hint[0])])))
        elif self.curtain is None:
            actions.append(Action(keys.HINT, "Hint", self._ask_for_hint, self._why_no_hint()))
        return actions + table_actions(self)

    def ask_table(self, title: str, answers: Sequence[Action], question: str) -> None:
        """Everyone will look at the screen, so the hand is hidden first."""
        self.conceal()
        self.stage.drop_repeat()
        self.screen.ask(title, answers, question, "Does the table agree?")

    def hand_over(self, seat: int, level: str | None) -> None:
        was_guarded, shown_to = self.keyboard.guarded, self.keyboard.viewer
        self.sitting.hand_over(seat, level)
        if (was_guarded or self.keyboard.guarded) and self.keyboard.owner != shown_to:
            self.keyboard.hide()
        self._thinking_about = None
        self.refresh()

    def show_results(self) -> None:
        from potion_games.ui.screens.results import ResultsScreen  # which starts games, and so hosts

        if self.match.result:
            self.stage.drop_queued_input()
            self.stage.push(ResultsScreen(self.stage, self.match, self.match.result))

    def _reveal(self) -> None:
        self.keyboard.reveal()
        self.refresh()

    def _hide(self) -> None:
        self.keyboard.hide()
        self.refresh()

    def _undo(self) -> None:
        try:
            undoing = self.sitting.undoing()
        except IllegalMove as refusal:
            self.screen.message = str(refusal)
            return
        if undoing.take_back and len(self.humans) > 1:
            kept, name = len(self.match.record) - undoing.moves, self.match.state.names[undoing.seat]
            told = [event.text for at, event in self.match.lines if at > kept and event.seen_by is None]
            question = f"{name} would go back to before this: {told[0]}" if told else f"{name} would get a move back."
            answers = [Action("y", "Take it back", self._take_back), Action("n", "Play on", nothing)]
            self.ask_table("Take back a move?", answers, question)
        else:
            self._take_back()

    def _take_back(self) -> None:
        asked = self.asked
        if self.sitting.undo().take_back and self.asked != asked:
            self.keyboard.holder = None
        self._celebrated, self._thinking_about = False, None
        self.refresh()

    def _why_no_hint(self) -> str:
        return "A hint needs it to be your move, with your hand on show." if self.actor is None else ""

    def _ask_for_hint(self) -> None:
        seat, strategy = self.actor, self.match.game.strategy
        if seat is None or self._hint_wanted:
            return
        if self.viewer() != seat:  # the reason might tell of the hand
            self.screen.message = "Hints wait until only your own hand is on show."
            return
        asked_at, sight, dice = self.sight, self.match.sight(seat), self.match.dice(seat)

        def work() -> tuple[Move, str]:
            move = strategy.choose(self.hint_level, sight, dice)
            return move, strategy.why(sight, move)

        self._hint_wanted = True
        self.stage.think(work, partial(self._show_hint, asked_at))

    def _show_hint(self, asked_at: object, hint: tuple[Move, str]) -> None:
        if asked_at is self.sight:
            self.hint, self._hint_wanted = hint, False
            self.screen.cursor.key = next(iter(self.pointed_at()), self.screen.cursor.key)
