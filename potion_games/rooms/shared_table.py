"""A table whose players each have a screen. Nobody can pause it, so whatever waits for someone has a limit."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from functools import partial

from potion_games.core.errors import IllegalMove
from potion_games.core.moves import WRAP_UP, Move
from potion_games.core.state import State
from potion_games.core.words import listed
from potion_games.rooms.lateness import why_late
from potion_games.rooms.patience import Patience
from potion_games.table.autosave import Autosave
from potion_games.table.clock import Alarm, Clock
from potion_games.table.match import Match
from potion_games.table.seat import Moves, Pause
from potion_games.table.table import Change, Table
from potion_games.table.update import Undoing, Vote

VOTE_SECONDS = 30
_POSITIONS_KEPT = 200


class SharedTable(Table):
    def __init__(self, match: Match, clock: Clock, autosave: Autosave | None = None) -> None:
        self.serial = 0
        """Counts the changes, so that a request can say which it answers."""
        self.patience = Patience(match, clock)
        self._clock = clock
        self._owned: Collection[int] = ()
        self._attended = False
        self._positions: deque[tuple[int, State, int]] = deque([(0, match.state, len(match.record))], _POSITIONS_KEPT)
        self.may_call_vote = True
        """For the guest whose request is being carried out."""
        self.vote_closes_at = 0.0
        self._vote_opened = 0
        self._silence_agrees = False
        self._vote_alarm = Alarm(clock, self._vote_ran_out)
        self._alarm = Alarm(clock, self._lose_patience)
        super().__init__(match, clock, autosave)

    @property
    def deciders(self) -> tuple[int, ...]:
        return self.match.engine.racers(self.match.state) or self.match.deciders

    @property
    def order(self) -> tuple[int, ...]:
        return self.deciders

    @property
    def all_at_once(self) -> bool:
        return bool(self.match.engine.racers(self.match.state))

    @property
    def stopped(self) -> bool:
        return self._pause is Pause.GAME

    @property
    def present(self) -> list[int]:
        return [seat for seat in self.humans if seat not in self.patience.away]

    def attend(self, owned: Collection[int], away: Collection[int], *, anyone: bool) -> None:
        """Say which seats are people's, though a bot may stand in, and who is away. Without anyone, the game waits."""
        self._owned, self._attended = owned, anyone
        self.patience.attend(away)
        if self.vote and not set(self.vote.waiting).isdisjoint(away):
            self._close_vote("Someone who had to answer has gone, so the game goes on.")
        else:
            self._lose_patience()

    def seat_again(self, player: int) -> None:
        """Take a seat from its bot. Unlike `hand_over`, it doesn't wait for a vote to end."""
        self.match.hand_over(player, None)
        self._changed(Change())

    def aim(self, players: Sequence[int], aiming: bool) -> None:
        if self.patience.aim(players, aiming):
            self._lose_patience()

    def animate(self, screen: object, animating: bool) -> None:
        self.patience.animate(screen, animating)
        self._run()

    def close(self) -> None:
        self._attended = False
        self._vote_alarm.set(None)
        self._run()
        if self.autosave:
            self.autosave.close()

    def _last_seat_left(self) -> None:
        """The room closes the table."""

    # Moves

    def check_in_time(self, seen: int, moves: Moves) -> None:
        """Refuse moves that answer a prompt which has since gone, and say what came first."""
        match = self.match
        position = next((each for each in self._positions if each[0] == seen), None)
        if position is None:
            raise IllegalMove("Too late: the game has changed since then.")
        _, state, made = position
        if state is not match.state and (reason := why_late(match, state, made, *moves[0])):
            raise IllegalMove(reason)

    def play(self, moves: Moves) -> None:
        self.patience.moved(seat for seat, _ in moves)
        super().play(moves)

    def _ordered_answer(self) -> tuple[int, Move] | None:
        return None if self.stopped else self.patience.overdue(self.asked) or super()._ordered_answer()

    @property
    def _under_orders(self) -> list[int]:
        return [seat for seat in self.asked if seat not in self.patience.aiming]

    def _lose_patience(self) -> None:
        self._run()
        if not self._follow_orders():
            self._tell(Change())

    def _time_out(self) -> None:
        """In a race there is one clock for all."""
        round_, racing = self.match.state.round, self.all_at_once
        super()._time_out()
        while racing and self.all_at_once and self.asked and self.match.state.round == round_:
            super()._time_out()

    # Undo and votes

    def undo(self, players: Sequence[int]) -> None:
        self._refuse_while_voting()
        if self.match.result:
            raise IllegalMove("The game is over.")
        undoing = self.decisions.undoing(players)
        voters = [seat for seat in self.decisions.concerned(undoing) if seat in self._owned]
        if away := [self.match.state.names[seat] for seat in voters if seat not in self.present]:
            raise IllegalMove(f"That take-back needs the consent of {listed(away)}, who can't be asked now.")
        vote = Vote("take_back", self.decisions.explain(undoing), tuple(voters))
        self._open_vote(vote, partial(self._undo, undoing))

    def _undo(self, undoing: Undoing) -> None:
        if undoing.take_back:
            self._positions.clear()
        super()._undo(undoing)

    def propose_ending(self, players: Sequence[int]) -> None:
        self._check_may_wrap_up()
        text = f"{self.match.state.names[players[0]]} would like to stop. Whoever is ahead after this round wins."
        self.propose(Vote("wrap_up", text, self._others(players)), partial(self._make, [(None, WRAP_UP)]))

    def propose_seating(
        self, players: Sequence[int], text: str, if_carried: Callable[[], None], *, unless_refused: bool = False
    ) -> None:
        """With `unless_refused`, those who say nothing are taken to have left their keyboards."""
        self.propose(Vote("seat", text, self._others(players)), if_carried)
        self._silence_agrees = unless_refused

    def propose(self, vote: Vote, if_carried: Callable[[], None]) -> None:
        self._refuse_while_voting()
        self._open_vote(vote, if_carried)

    def answer_vote(self, seen: int, players: Sequence[int], agree: bool) -> None:
        if self.vote is None or seen < self._vote_opened:
            raise IllegalMove("Too late: that vote is over.")
        if not (voters := [seat for seat in players if seat in self.vote.waiting]):
            raise IllegalMove("This vote isn't waiting for you.")
        if agree:
            self.cast_votes(voters, True)
        else:
            self._close_vote(f"{self.match.state.names[voters[0]]} said no, so the game goes on.")

    def _others(self, players: Sequence[int]) -> tuple[int, ...]:
        return tuple(seat for seat in self.present if seat not in players)

    def _open_vote(self, vote: Vote, if_carried: Callable[[], None]) -> None:
        if not vote.waiting:
            if_carried()
            return
        if not self.may_call_vote:
            raise IllegalMove("You have called many votes. Wait a minute before the next.")
        self._vote_opened, self._silence_agrees = self.serial + 1, False
        self.vote_closes_at = self._clock.now() + VOTE_SECONDS
        self._vote_alarm.set(self.vote_closes_at)
        super()._open_vote(vote, if_carried)

    def _vote_ran_out(self) -> None:
        if self.vote and self._silence_agrees:
            self.cast_votes(self.vote.waiting, True)
        else:
            self._close_vote("Not everyone answered, so the game goes on.")

    def _close_vote(self, remark: str) -> None:
        if self.vote:
            self.vote = None
            self._run()
            self._tell(Change(remark=remark))

    # After every change

    @property
    def _pause(self) -> Pause:
        if self.vote or not self._attended:
            return Pause.GAME
        return Pause.BOTS if self.patience.holding_bots else Pause.NONE

    @property
    def _timed(self) -> list[int]:
        return [self.match.state.first] if self.asked and self.all_at_once else self.asked

    @property
    def _awaited_bot(self) -> int | None:
        """In a race, bots take it in turns among themselves, and don't wait for people."""
        bots = [seat for seat in self.deciders if self.all_at_once and self.match.players[seat].bot]
        return bots[len(self.match.record) % len(bots)] if bots else super()._awaited_bot

    def _run(self) -> None:
        stopped = self.stopped
        self.patience.follow(stopped=stopped)
        super()._run()
        self._alarm.set(None if stopped else self.patience.next_due(self.asked))

    def _tell(self, change: Change) -> None:
        self.serial += 1
        self._positions.append((self.serial, self.match.state, len(self.match.record)))
        super()._tell(change)
