"""One guest's seat at a shared table, as the server holds it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from potion_games.core.moves import Move
from potion_games.rooms import requests
from potion_games.rooms.shared_table import SharedTable
from potion_games.table.clock import Clock
from potion_games.table.local_seat import LocalSeat
from potion_games.table.update import Deadline, Sharing, Update


class SharedSeat(LocalSeat):
    _table: SharedTable

    def __init__(self, table: SharedTable, players: Sequence[int], clock: Clock) -> None:
        self._now: Callable[[], float] = clock.now
        self.pace: float | None = None
        """How long its players would have the bots wait."""
        super().__init__(table, players)

    def carry_out(self, request: requests.Playing) -> None:
        """Raises `IllegalMove`."""
        match request:
            case requests.Play():
                moves = [(seat, Move.parse(text)) for seat, text in request.moves]
                self._check_speaks_for(*(seat for seat, _ in moves))
                self._table.check_in_time(request.seen, moves)
                self.play(moves)
            case requests.CastVote():
                self._table.answer_vote(request.seen, self._own, request.agree)
            case requests.GiveOrders():
                self.give_orders(request.player, request.orders)
            case requests.Look():
                self.look(request.player)
            case requests.Prefer() if self._own:
                self.pace = request.pace
                self._table.animate(self, request.animating)
                self._table.aim(self._own, request.aiming)
                self.set_default_asking(request.asking)
            case requests.Plain():
                by_name = {"undo": self.undo, "wrap_up": self.propose_wrap_up, "retry_save": self.retry_save}
                (by_name | {"show_hand": self.show_hand, "hide_hand": self.hide_hand})[request.do]()

    def undo(self) -> None:
        self._check_speaks_for()
        self._table.undo(self._own)

    def propose_wrap_up(self) -> None:
        self._check_speaks_for()
        self._table.propose_ending(self._own)

    def retry_save(self) -> None:
        self._check_speaks_for()
        super().retry_save()

    def leave(self) -> None:
        self._table.animate(self, False)
        super().leave()

    def receive(self, update: Update[Any]) -> None:
        table, patience = self._table, self._table.patience
        asked = [seat for seat in table.asked if seat in update.own] or table.asked
        closings = [end for seat in asked if (end := patience.closing(seat)) is not None]
        countdown = Deadline(max(0.0, max(closings) - self._now()), not table.stopped) if closings else None
        away = tuple(sorted(patience.away))
        vote_closes = Deadline(max(0.0, table.vote_closes_at - self._now()), True) if table.vote else None
        sharing = Sharing(table.serial, away, tuple(patience.aiming), patience.windows, countdown, vote_closes)
        super().receive(replace(update, sharing=sharing, undoing=None if update.view.result else update.undoing))
