"""A seat in the same process as its table. It checks what is asked of the table, and makes the updates."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from potion_games.bots.orders import Asking, Orders
from potion_games.core.errors import IllegalMove
from potion_games.core.moves import Move
from potion_games.table.keyboard import Keyboard
from potion_games.table.seat import Moves, Pause, Seat
from potion_games.table.secrecy import update_for
from potion_games.table.table import Change, Table
from potion_games.table.update import Undoing


class LocalSeat(Seat):
    def __init__(self, table: Table, players: Sequence[int] | None = None, *, open_hands: bool = False) -> None:
        """With no list of players it is the hot seat, which speaks for every person at the table."""
        super().__init__(table.match.game, table.match.engine)
        self._table = table
        self._players = players
        self._keyboard = Keyboard(table, self._own, open_hands=open_hands)
        table.join(self._changed)
        copied = table.autosave is not None and table.autosave.forked
        self._changed(Change(remark="This game is open elsewhere too, so from here it is saved as a copy." * copied))

    def play(self, moves: Moves) -> None:
        self._check_speaks_for(*(seat for seat, _ in moves))
        for seat, _ in moves:
            self._keyboard.used_by(seat)
        try:
            self._table.play(moves)
        except IllegalMove:
            self._changed(Change())  # a move that never ends is struck off the list
            raise

    def undo(self) -> None:
        self._table.undo(self._own)
        if self._table.vote and len(self._own) == 1:
            self.vote(True)

    def propose_wrap_up(self) -> None:
        self._check_speaks_for()
        self._table.propose_wrap_up()

    def vote(self, agree: bool) -> None:
        self._check_speaks_for()
        self._table.cast_votes(self._own, agree)

    def hand_over(self, player: int, level: str | None) -> None:
        if self._players is not None and player not in self._players:
            raise IllegalMove("That isn't your seat.")
        self._table.hand_over(player, level)

    def give_orders(self, player: int, orders: Orders) -> None:
        self._check_speaks_for(player)
        self._table.give_orders(player, orders)

    def set_default_asking(self, asking: Asking) -> None:
        everyone = range(len(self._table.match.players))
        self._table.set_default_asking(everyone if self._players is None else self._players, asking)

    def show_hand(self) -> None:
        self._keyboard.show()
        self._changed(Change())

    def hide_hand(self) -> None:
        self._keyboard.hide()
        self._changed(Change())

    def look(self, player: int) -> None:
        self._check_speaks_for(player)
        if not self._keyboard.guarded:
            raise IllegalMove("There are no hands to hide at this keyboard.")
        self._keyboard.lend(player)
        self._changed(Change())

    def pause(self, pause: Pause) -> None:
        self._table.pause(self._changed, pause)

    def set_pace(self, seconds: float) -> None:
        self._table.set_pace(seconds)

    def script_bots(self, moves: Sequence[Move]) -> None:
        if self._players is not None:
            raise IllegalMove("The bots at this table make their own moves.")
        self._table.script_bots(moves)

    def retry_save(self) -> None:
        self._table.retry_save()

    def leave(self) -> None:
        self._table.leave(self._changed)

    @property
    def _own(self) -> list[int]:
        return [seat for seat in self._table.humans if self._players is None or seat in self._players]

    @property
    def _viewer(self) -> int | None:
        return self._keyboard.viewer

    def _check_speaks_for(self, *seats: int) -> None:
        if self._players is not None and not self._own:
            raise IllegalMove("You are only watching.")
        if not set(seats) <= set(self._own):
            raise IllegalMove("That isn't your seat.")

    def _undoing(self) -> Undoing | None:
        with suppress(IllegalMove):
            return self._table.decisions.undoing(self._own)
        return None

    def _changed(self, change: Change) -> None:
        table, keyboard = self._table, self._keyboard
        if change.movers or change.rewound:
            keyboard.give_back()
        if change.rewound:
            keyboard.put_down()
        if table.vote:  # everyone will look at the screen
            keyboard.conceal()
        keyboard.follow(self._own)
        own = self._own if keyboard.borrower is None else [keyboard.borrower]
        only_looking = keyboard.borrower if table.all_at_once else None  # it is still someone else's go
        update = update_for(table.match, self._viewer, self.log, own=own, before=change.before, movers=change.movers)
        self.receive(
            replace(
                update,
                deciders=tuple(seat for seat in table.deciders if seat != only_looking),
                all_at_once=table.all_at_once,
                guarded=keyboard.guarded,
                looking=keyboard.borrower is not None,
                hidden_hand=keyboard.hidden_hand,
                orders={seat: table.orders_of(seat) for seat in own},
                undoing=self._undoing(),
                deadline=table.timer.deadline,
                vote=table.vote,
                scripted=len(table.bots.script),
                save_problem=table.autosave.problem if table.autosave else "",
                remark=change.remark,
            )
        )


class DemoSeat(LocalSeat):
    """It looks over the shoulder of whoever's turn it is, at a table of bots."""

    def __init__(self, table: Table) -> None:
        super().__init__(table, ())

    @property
    def _viewer(self) -> int | None:
        return self._table.match.state.turn
