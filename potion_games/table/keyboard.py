"""Who holds a seat's keyboard, and so whose secrets may be on its screen."""

from collections.abc import Sequence

from potion_games.core.engine import Audience
from potion_games.table.table import Table
from potion_games.table.update import HiddenHand


class Keyboard:
    """Whenever it may have changed hands, the hand is hidden until its owner asks for it."""

    def __init__(self, table: Table, players: Sequence[int], *, open_hands: bool) -> None:
        self._table = table
        self._match = table.match
        self._open_hands = open_hands
        self.players = players
        self._holder: int | None = None
        """Whose hand was last on show."""
        self._shown = not self.guarded
        self.borrower: int | None = None
        """Who is looking at their hand out of turn."""

    @property
    def guarded(self) -> bool:
        """Whether there are secrets to keep from someone who is present."""
        return self._match.engine.secret_hands and len(self.players) > 1 and not self._open_hands

    @property
    def viewer(self) -> int | None:
        return self._owner if self._shown else None

    @property
    def hidden_hand(self) -> HiddenHand | None:
        owner = self._owner
        if self._shown or owner is None:
            return None
        needed = self.borrower is not None or (bool(self._asked) and self._audience is Audience.ALONE)
        if self.guarded and not needed:
            return None
        return HiddenHand(owner, needed, curtain=self.guarded and owner != self._holder)

    def follow(self, players: Sequence[int]) -> None:
        """Take note of a change in the game, or in who is playing it."""
        if players != self.players:
            self.give_back()
            viewer, self.players = self.viewer, players
            if self._owner != viewer and not self._open_hands:
                self.hide()
        onlookers = self._audience is Audience.TABLE and any(seat != self._holder for seat in self._asked)
        onlookers &= self.borrower is None
        if self.guarded and (onlookers or self._owner != self._holder):
            self._shown = False

    def used_by(self, seat: int) -> None:
        if seat != self._holder:
            self.conceal()

    def show(self) -> None:
        if self.hidden_hand:
            self._holder, self._shown = self._owner, True

    def lend(self, seat: int) -> None:
        self.borrower, self._holder, self._shown = seat, None, False

    def give_back(self) -> None:
        if self.borrower is not None:
            self.borrower, self._holder, self._shown = None, None, False

    def hide(self) -> None:
        self.give_back()
        self._shown = not self._match.engine.secret_hands

    def conceal(self) -> None:
        """Hide the hand if there is anyone to hide it from."""
        if self.guarded:
            self.hide()

    def put_down(self) -> None:
        """Nobody knows who has it now, so the next hand comes behind the curtain."""
        self._holder = None

    @property
    def _asked(self) -> list[int]:
        return [seat for seat in self._table.order if seat in self.players]

    @property
    def _audience(self) -> Audience:
        return self._match.engine.audience(self._match.state)

    @property
    def _owner(self) -> int | None:
        """Whose hand belongs on the screen now, shown or not."""
        if self.borrower is not None:
            return self.borrower
        if asked := self._asked:
            return asked[0]
        if len(self.players) == 1:
            return self.players[0]
        turn = self._match.state.turn
        return turn if turn == self._holder and turn in self.players and self._match.actor is not None else None
