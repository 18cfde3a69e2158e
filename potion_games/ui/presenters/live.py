"""Presents a game that people are playing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from potion_games.bots.orders import Asking, Orders
from potion_games.core.errors import IllegalMove
from potion_games.core.words import listed, plural
from potion_games.table.seat import Moves, Pause, Seat
from potion_games.table.update import Update
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import SpotKey
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Ask, ShowResults
from potion_games.ui.presenters.base import Presenter
from potion_games.ui.presenters.hints import Hint
from potion_games.ui.presenters.table_menu import is_voting, put_to_the_vote, table_actions
from potion_games.ui.report.recap import opens_turn
from potion_games.ui.text import Line

BANNER_SECONDS = 0.45


class LivePresenter(Presenter):
    def __init__(self, context: AppContext, seat: Seat) -> None:
        super().__init__(context, seat)
        self.seat = seat
        self.hint: Hint | None = None
        self._asking: Asking | None = None
        self._banner_until: float | None = None
        self._voting = False

    def show(self, previous: Update[Any] | None) -> None:
        self.hint, view = None, self.update.view
        if previous:
            if self.keys_are_stale(previous):
                self.context.guard.drop_queued()
            if self.turn_begins(previous):  # a banner marks a person's turn, unless the curtain does
                go = _whose_go(self.update)
                announce = go == self.actor and not self.update.guarded and self.context.settings["animation"]
                self.banner, self._banner_until = go if announce else None, None
                timed_out = self.update.movers[:1] == (None,) and _whose_go(previous) in previous.own
                self.question += timed_out  # what was asked of one player may tell the next about their hand
            self._follow_the_end(previous)
        super().show(previous)
        self.skipping &= not (self.asked and opens_turn(self.feed.log, self.asked[0]))
        self.skipping &= self.update.made >= (previous.made if previous else 0) and view.turn not in self.asked

    def _follow_the_end(self, previous: Update[Any]) -> None:
        """Neither a key typed ahead nor skipping the bots may pass over the winning move."""
        if self.update.view.result is None:
            self.results_due = False
        elif previous.view.result is None:
            self.results_due, self.skipping, self.banner = True, False, None
            self.context.guard.drop_queued()

    def keys_are_stale(self, previous: Update[Any]) -> bool:
        return self.asked != [seat for seat in previous.deciders if seat in previous.own]

    def turn_begins(self, previous: Update[Any]) -> bool:
        new_round = self.update.all_at_once and self.update.view.round != previous.view.round
        return new_round or _whose_go(self.update) != _whose_go(previous)

    def carry_on(self, now: float, pause: Pause) -> float | None:
        self._follow_settings()
        due = []
        if self.banner is not None and not self.animation:
            self._banner_until = self._banner_until or now + BANNER_SECONDS
            self.banner = self.banner if now < self._banner_until else None
            due += [self._banner_until] if self.banner is not None else []
        voting = is_voting(self.seat) and (self._voting or not self.display.typing_above)  # or a letter would answer
        if voting and not self._voting:
            guard = self.context.guard
            (guard.drop_meant_for_before if self.update.sharing else guard.drop_repeat)()
            put_to_the_vote(self.seat, self.context.go, self.request)
        self._voting = voting
        self.hold_up(pause)
        if (left := self.seconds_left) is not None and pause is not Pause.GAME:
            due.append(now + left % 1 + 0.001)
        return min(due, default=None)

    def hold_up(self, pause: Pause) -> None:
        self.seat.pause(max(pause, Pause.BOTS) if self.update.looking else pause)

    def _follow_settings(self) -> None:
        self.seat.set_pace(self.pace)
        if self._asking != self.default_asking:
            self._asking = self.default_asking
            self.seat.set_default_asking(self._asking)

    # Asking the table

    def give_orders(self, player: int, orders: Orders) -> None:
        self.request(partial(self.seat.give_orders, player, orders))

    def play(self, moves: Moves) -> bool:
        return self.request(partial(self.seat.play, moves))

    def request(self, request: Callable[[], None]) -> bool:
        try:
            request()
        except IllegalMove as refusal:
            self.display.message = str(refusal)
            return False
        return True

    def conceal(self) -> None:
        if self.update.guarded:
            self.seat.hide_hand()

    # What the screen shows

    def notice(self) -> str:
        if self.update.save_problem:
            return f"Not saved. {self.update.save_problem}"
        return f"{self.update.view.names[self.update.own[0]]} is looking" if self.update.looking else ""

    def advice(self) -> list[Line]:
        return [self.hint.line] if self.hint else self._house_rules()

    def _house_rules(self) -> list[Line]:
        """They are named until someone at this keyboard has moved."""
        options = self.seat.engine.options
        if self.update.view.round > 1 or any(entry.mover in self.update.own for entry in self.feed.log):
            return []
        names = [each.label for each in options.declared() if each.house_rule and getattr(options, each.name)]
        return [
            [(f"{plural(len(names), 'house rule')}: {listed(names)}. The log (g) and help say more.", "hint")]
        ] * bool(names)

    @property
    def advising(self) -> bool:
        return self.hint is not None

    def pointed_at(self) -> Sequence[SpotKey]:
        return self.display.spots_of(self.hint.move) if self.hint and self.hint.move else ()

    def overriding_actions(self) -> list[Action]:
        """Enter gives the results that the screen has promised, whatever the cursor was left on."""
        return [Action(keys.ENTER, "Results", self._show_results)] * self.results_due

    def actions(self) -> list[Action]:
        if self.update.looking:
            return self.hand_actions()
        actions = [*self.hand_actions(), Action(keys.UNDO, "Undo", partial(self.request, self.seat.undo))]
        if not (self.asked or self.update.view.result or self.skipping):
            actions.insert(0, Action(keys.SKIP, "Skip ahead", self._skip_bots, preview="Straight to your recap."))
        if self.hint and self.hint.move and self.actor is not None:
            actions.insert(0, Action(keys.HINT, "Play the hint", partial(self.play, [(self.actor, self.hint.move)])))
        elif self.curtain is None:
            actions.append(Action(keys.HINT, "Hint", self._ask_for_hint, self._why_no_hint()))
        return actions + table_actions(self.seat, self.context.go, self.request)

    def hand_actions(self) -> list[Action]:
        """A hand is shown only by a key that names its owner, and never while someone else is at the keys."""
        view, hidden = self.update.view, self.update.hidden_hand
        if view.result:
            return [Action(keys.ENTER, "Results", self._show_results)]
        actions = []
        if hidden and not self.display.busy:
            actions.append(Action(keys.SPACE, f"I am {view.names[hidden.owner]}: show my hand", self.seat.show_hand))
        if self.seat.engine.secret_hands and view.seat is not None:
            actions.append(Action(keys.HIDE, "Give it back" if self.update.looking else "Hide", self.seat.hide_hand))
        elif self.update.guarded and not self.update.looking:
            actions.append(Action(keys.HIDE, "Look", self._ask_who_looks, preview="See your own hand out of turn."))
        if self.update.looking:
            actions.append(Action(keys.BACK, "Give it back", self.seat.hide_hand, in_footer=view.seat is None))
        return actions

    def _ask_who_looks(self) -> None:
        names, hidden = self.update.view.names, self.update.hidden_hand
        lookers = [seat for seat in self.update.own if not hidden or seat != hidden.owner]
        answers = [Action(str(seat + 1), names[seat], partial(self.seat.look, seat)) for seat in lookers]
        asked = next((index for index, seat in enumerate(lookers) if seat in self.asked), None)
        self.context.go(Ask("Whose hand?", answers, ["Anyone may look at their own."], default=asked))

    def _skip_bots(self) -> None:
        self.skipping = True

    def leaving(self, action: Action) -> Action:
        return replace(action, run=partial(self._leave, action.run))

    def _leave(self, go: Callable[[], object]) -> None:
        """Try a failed save once more, and ask before losing moves."""
        if self.update.save_problem:
            self.seat.retry_save()
        if self.update.save_problem:
            answers = [Action("n", "Stay", nothing), Action("y", "Leave anyway", go)]
            self.context.go(Ask("The latest moves aren't saved", answers, [self.update.save_problem]))
        else:
            go()

    def _show_results(self) -> None:
        self.results_due = False
        self.context.guard.drop_queued()
        self.context.go(ShowResults(self.seat))

    # Hints

    def dismiss_hint(self) -> None:
        self.hint = None

    def _why_no_hint(self) -> str:
        if self.actor is None:
            return "A hint needs it to be your move, with your hand on show."
        return "" if self.update.view.seat == self.actor else "Hints wait until only your own hand is on show."

    def _ask_for_hint(self) -> None:
        if self.hint is None:
            self.hint = Hint(self.context.clock, self.seat.game.strategy, self.sight, self.update.made, self._hinted)

    def _hinted(self) -> None:
        for key in self.pointed_at()[:1]:
            self.display.point_at(key)
        self.display.redraw_soon()


def _whose_go(update: Update[Any]) -> int | None:
    """Whose turn it is, or where all play at once, who has this keyboard."""
    if update.all_at_once:
        return next((seat for seat in update.deciders if seat in update.own), None)
    return int(update.view.turn)
