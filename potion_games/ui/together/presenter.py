"""Presents a game at a shared table, where others move at any time and nothing can be paused."""

from datetime import UTC, datetime
from math import inf
from typing import Any, cast

from potion_games.core.words import listed
from potion_games.rooms.remote_seat import RemoteSeat
from potion_games.rooms.whereabouts import Whereabouts
from potion_games.table.players import Player
from potion_games.table.savefile import Header
from potion_games.table.seat import Pause
from potion_games.table.update import Sharing, Update
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Ask
from potion_games.ui.presenters.live import LivePresenter
from potion_games.ui.text import Line
from potion_games.ui.together.seating import seating_actions
from potion_games.ui.together.talk import talk_action, talk_line
from potion_games.ui.together.turn_alert import TurnAlert

TALK_SECONDS = 8
_LAG_SECONDS = 0.2
"""The server's countdown may end this much before the one on the screen."""


class SharedPresenter(LivePresenter):
    seat: RemoteSeat

    def __init__(self, context: AppContext, seat: RemoteSeat, whereabouts: Whereabouts) -> None:
        super().__init__(context, seat)
        self._whereabouts = whereabouts
        self._alert = TurnAlert(context)
        self._announced: object = None
        """The last turn that had its banner."""
        self._window = 0
        """The window in which this keyboard is being asked."""
        self._window_closes = inf
        self._heard = whereabouts.room.talk[-1].number if whereabouts.room else 0
        self._talk_until = 0.0
        self._counted: Header | None = None

    @property
    def sharing(self) -> Sharing:
        return cast(Sharing, self.update.sharing)

    # Following the feed

    def show(self, previous: Update[Any] | None) -> None:
        window = self.sharing.windows if self.asked and self.sharing.countdown else 0
        opened = window not in (0, self._window)
        if previous:
            no_longer_asked = not self.asked and not set(previous.deciders).isdisjoint(previous.own)
            self.question += window != self._window or no_longer_asked or self.update.made < previous.made
        else:  # or a rival's next move would raise a banner over a race that is under way
            self._announced = self.update.view.round, self.actor
        lapsed = self._window not in (0, window) and self.context.clock.now() >= self._window_closes - _LAG_SECONDS
        self._window = window
        self._count_for_the_evening(previous)
        super().show(previous)
        if opened:
            self.context.guard.drop_meant_for_before()
        if lapsed and not set(self.update.movers).isdisjoint(self.update.own):
            self.display.message = "Time ran out, so you passed."

    def _count_for_the_evening(self, previous: Update[Any] | None) -> None:
        view, games = self.update.view, self.context.shared_games
        if view.result is None and self._counted:  # the last move was taken back
            games.remove(self._counted)
            self._counted = None
        elif view.result and previous and previous.view.result is None:
            seated = zip(self.update.players, view.names, strict=True)
            players = tuple(Player(name, player.bot) for player, name in seated)
            scores, winners = view.result.scores, view.result.winners
            self._counted = Header(self.seat.game, players, datetime.now(UTC), view.round, scores, winners)
            games.append(self._counted)

    def moved_by_others(self, previous: Update[Any]) -> bool:
        update = self.update
        same_viewer = (update.view.seat, update.own) == (previous.view.seat, previous.own)
        return same_viewer and bool(update.movers) and update.movers[0] not in (None, *update.own)

    def keys_are_stale(self, previous: Update[Any]) -> bool:
        alone = len(self.update.own) == 1
        return super().keys_are_stale(previous) and not (alone and self.moved_by_others(previous))

    def turn_begins(self, previous: Update[Any]) -> bool:
        """In a race a player is asked again after each spell, and that is no new turn."""
        turn, announced = (self.update.view.round, self.actor), self._announced
        if not self.update.all_at_once:
            return super().turn_begins(previous)
        self._announced = announced if self.actor is None else turn
        return self._announced != announced

    def carry_on(self, now: float, pause: Pause) -> float | None:
        self.seat.aim(self.display.busy and bool(self.update.own))
        self._alert.follow(self.update, self._window)
        if (room := self._whereabouts.room) and room.talk[-1].number != self._heard:
            self._heard, self._talk_until = room.talk[-1].number, now + TALK_SECONDS
        due = [super().carry_on(now, pause), self._talk_until if self._talk_until > now else None]
        left = self.countdown
        self._window_closes = inf if left is None else now + left
        if left and pause is not Pause.GAME:
            due.append(now + left % 1 + 0.001)
        return min((each for each in due if each is not None), default=None)

    def hold_up(self, pause: Pause) -> None:
        self.seat.pause(Pause.BOTS if self.animation else Pause.NONE)

    # What the screen shows

    @property
    def countdown(self) -> float | None:
        return self.time_left(self.sharing.vote_closes or self.sharing.countdown)

    def table_news(self) -> Line:
        room, update = self._whereabouts.room, self.update
        if update.vote:
            return [(f"A vote waits for {self._named(update.vote.waiting)}", "bold warn")]
        if room and self._talk_until > self.context.clock.now():
            return talk_line(room, room.talk[-1])
        if aiming := tuple(seat for seat in self.sharing.aiming if seat not in update.own):
            return [(f"{self._named(aiming)} {'are' if aiming[1:] else 'is'} taking aim", "bold warn")]
        if away := self.sharing.away:
            advice = ". More (m) can seat a bot." * bool(update.own and set(away) & set(update.deciders))
            return [(f"{self._named(away)} {'are' if away[1:] else 'is'} away{advice}", "warn")]
        return "" if update.own else [("You are watching", "dim")]

    def _named(self, seats: tuple[int, ...]) -> str:
        return listed(self.update.view.names[seat] for seat in seats)

    def actions(self) -> list[Action]:
        update, room = self.update, self._whereabouts.room
        about = Action("", "This table", self._show_table, preview="Who is here, and the command that brings a friend.")
        if not update.own:
            sitting = seating_actions(self, room) if room and room.playing else self.hand_actions()
            return [*sitting, talk_action(self.context), about]
        only_bots = all(update.players[seat].bot for seat in update.deciders)
        actions = [each for each in super().actions() if each.key != keys.SKIP or only_bots]
        actions.insert(len(actions) if self.asked else 0, talk_action(self.context))
        return [*actions, about]

    def _show_table(self) -> None:
        if room := self._whereabouts.room:
            seats = zip(room.players, self.update.view.names, strict=False) if room.playing else ()
            here = [each.name + " (away)" * each.away for each in room.players if not each.bot]
            people = [f"Playing: {listed(here)}."] * bool(here)
            people += [f"{each.name} plays as {name}." for each, name in seats if each.name[:2] != name[:2]]
            people += [f"Watching: {listed(room.watchers)}."] * bool(room.watchers)
            text: list[Line] = ["A friend can watch, or ask for a seat, with:", "", [(room.command, "bold accent")]]
            self.context.go(Ask(f"Table {room.table}", [], [*text, *[""] * bool(people), *people]))
