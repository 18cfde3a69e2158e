"""A game being run: it owns the match, the bots, the timer, undo, votes and saving, and needs no screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from msgspec import Struct, structs

from potion_games.bots.orders import Asking, Orders
from potion_games.core.errors import IllegalMove, Runaway
from potion_games.core.moves import WRAP_UP, Move
from potion_games.core.state import State
from potion_games.table.autosave import Autosave
from potion_games.table.bot_players import BotPlayers
from potion_games.table.clock import Clock
from potion_games.table.match import Match
from potion_games.table.seat import Pause
from potion_games.table.secrecy import latest_public
from potion_games.table.timer import TurnTimer
from potion_games.table.undo import Decisions
from potion_games.table.update import Undoing, Vote


class Change(Struct, frozen=True):
    """What the seats are told, each to make its own update from."""

    before: State | None = None
    movers: tuple[int | None, ...] = ()
    rewound: bool = False
    """A take-back has put the question to other people."""
    remark: str = ""


Listener = Callable[[Change], None]


class Table:
    """It trusts its callers: a seat checks who may ask for what."""

    def __init__(self, match: Match, clock: Clock, autosave: Autosave | None = None) -> None:
        self.match = match
        self.autosave = autosave
        self.decisions = Decisions(match)
        self.bots = BotPlayers(match, clock, self._play_for_bot)
        self.timer = TurnTimer(match, clock, self._time_out)
        self.vote: Vote | None = None
        self.attempt: list[str] = []
        """The moves last tried, for a crash report."""
        self._if_carried: Callable[[], None] | None = None
        self._default_asking: dict[int, Asking] = {}
        self._bots_first = True
        self._seats: dict[Listener, Pause] = {}
        match.recover_history()
        self._run()
        self._save()

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.players) if player.bot is None]

    @property
    def deciders(self) -> tuple[int, ...]:
        """Where all act at once, the bots open the round, and answer what is done to them before people go on."""
        match, goes = self.match, self.match.engine.goes(self.match.state)
        return tuple(seat for seat in goes if self._bots_first and match.players[seat].bot) or goes or match.deciders

    @property
    def order(self) -> tuple[int, ...]:
        """The order in which a keyboard goes round those who must decide, now or once the bots have gone."""
        return self.match.engine.goes(self.match.state) or self.match.deciders

    @property
    def all_at_once(self) -> bool:
        return bool(self.match.engine.goes(self.match.state))

    @property
    def asked(self) -> list[int]:
        """The people who must decide now. In a response window they answer before any bot."""
        return [seat for seat in self.deciders if self.match.players[seat].bot is None]

    # Seats

    def join(self, listener: Listener) -> None:
        self._seats[listener] = Pause.GAME
        self._run()

    def pause(self, listener: Listener, pause: Pause) -> None:
        if self._seats.get(listener, pause) != pause:
            timed = self.timer.deadline
            self._seats[listener] = pause
            self._run()
            if timed and (deadline := self.timer.deadline) and deadline.running != timed.running:
                self._tell(Change())

    def leave(self, listener: Listener) -> None:
        """With nobody left, the game stops and its file is let go."""
        self._seats.pop(listener, None)
        self._run()
        if not self._seats:
            self._last_seat_left()

    def _last_seat_left(self) -> None:
        if self.autosave:
            self.autosave.close()

    def hand_over(self, seat: int, level: str | None) -> None:
        self._refuse_while_voting()
        self.match.hand_over(seat, level)
        self._changed(Change())

    def orders_of(self, seat: int) -> Orders:
        return self.match.orders.get(seat, Orders())

    def give_orders(self, seat: int, orders: Orders) -> None:
        self.match.orders[seat] = orders
        if not self._follow_orders():
            self._save()
            self._tell(Change())

    def set_default_asking(self, players: Sequence[int], asking: Asking) -> None:
        self._default_asking |= dict.fromkeys(players, asking)
        self._follow_orders()

    def _follow_orders(self) -> bool:
        """Let new orders answer the open question. False if they don't."""
        if answered := not self.vote and self._ordered_answer() is not None:
            self._make([])
        return answered

    def set_pace(self, seconds: float) -> None:
        if seconds != self.bots.pace:
            self.bots.pace = seconds
            self._run()

    def script_bots(self, moves: Sequence[Move]) -> None:
        self.bots.script += moves
        self._changed(Change())

    def retry_save(self) -> None:
        self._save()
        self._tell(Change())

    # Moves

    def play(self, moves: Sequence[tuple[int, Move]]) -> None:
        self._refuse_while_voting()
        for _, move in moves:
            if move in self.match.engine.table_moves(self.match.state):
                raise IllegalMove(f"No player can make the move {move}.")
        self._make(moves)

    def _make(self, moves: Sequence[tuple[int | None, Move]]) -> None:
        """Make all of these moves or none, and then whatever standing orders answer."""
        match, before, start = self.match, self.match.state, len(self.match.record)
        self.attempt = [f"{seat}: {move}" for seat, move in moves]
        try:
            for seat, move in moves:
                match.play(move, seat)
        except IllegalMove:
            while len(match.record) > start:
                match.undo()
            raise
        while answer := self._ordered_answer():
            if match.play(answer[1], answer[0]):
                match.entries[-1] = structs.replace(match.entries[-1], chosen=False)
        self.decisions.join(start + bool(moves))
        news = takewhile(lambda entry: entry.at > start, reversed(match.entries))
        told = [event for entry in news for event in entry.events if event.text]
        if told:
            self.bots.rest()
        people, involved = set(self.humans), {seat for event in told for seat in (event.seat, event.target)}
        if match.state.round != before.round or involved - {None, *people}:
            self._bots_first = True
        elif any(seat in people for seat, _ in moves):
            self._bots_first = False
        self._changed(Change(before, tuple(played.seat for played in match.record[start:])))

    @property
    def _under_orders(self) -> list[int]:
        return self.asked

    def _ordered_answer(self) -> tuple[int, Move] | None:
        """Orders see only what the whole table sees, so being asked or not gives nothing away."""
        match = self.match
        for seat in self._under_orders if match.game.has_orders else ():
            latest, orders = latest_public(match.entries), self.orders_of(seat)
            orders = replace(orders, asking=orders.asking or self._default_asking.get(seat, "always"))
            if move := match.game.strategy.by_orders(match.sight(None), latest, seat, orders):
                return seat, move
        return None

    def _play_for_bot(self, seat: int, move: Move) -> None:
        try:
            self._make([(seat, move)])
        except Runaway as refusal:  # the match has struck the move off, so the bot will choose another
            self._changed(Change(remark=str(refusal)))

    def _time_out(self) -> None:
        if self.asked and (limit := self.match.engine.time_limit(self.match.state, self.asked[0])):
            self.timer.start_again()
            self._make([(None, limit[1])])

    # Undo and votes

    def undo(self, players: Sequence[int]) -> None:
        self._refuse_while_voting()
        undoing = self.decisions.undoing(players)
        if undoing.take_back and len(self.humans) > 1:
            vote = Vote("take_back", self.decisions.explain(undoing), tuple(self.humans))
            self._open_vote(vote, partial(self._undo, undoing))
        else:
            self._undo(undoing)

    def _undo(self, undoing: Undoing) -> None:
        """The prompt that it lands on is put to the player, whatever their orders."""
        asked = self.asked
        self.decisions.undo(undoing)
        self._bots_first = False
        self.match.orders = {seat: replace(orders, passing=None) for seat, orders in self.match.orders.items()}
        self._changed(Change(rewound=undoing.take_back and self.asked != asked))

    def propose_wrap_up(self) -> None:
        self._check_may_wrap_up()
        vote = Vote("wrap_up", "Whoever is ahead then wins. What is unfinished scores nothing.", tuple(self.humans))
        self._open_vote(vote, partial(self._make, [(None, WRAP_UP)]))

    def _check_may_wrap_up(self) -> None:
        self._refuse_while_voting()
        if WRAP_UP not in self.match.engine.table_moves(self.match.state):
            raise IllegalMove("The game is over." if self.match.result else "The game already ends with this round.")

    def cast_votes(self, players: Sequence[int], agree: bool) -> None:
        if self.vote is None or self._if_carried is None:
            raise IllegalMove("There is nothing to vote on.")
        waiting = tuple(seat for seat in self.vote.waiting if seat not in players)
        self.vote = structs.replace(self.vote, waiting=waiting) if agree and waiting else None
        if agree and not waiting:
            self._if_carried()
        else:
            self._run()
            self._tell(Change())

    def _open_vote(self, vote: Vote, if_carried: Callable[[], None]) -> None:
        self.vote, self._if_carried = vote, if_carried
        self._run()
        self._tell(Change())

    def _refuse_while_voting(self) -> None:
        if self.vote:
            raise IllegalMove("The table is voting.")

    # After every change

    def _changed(self, change: Change) -> None:
        self.bots.forget()
        self._run()
        self._save()
        self._tell(change)

    def _run(self) -> None:
        """Start or stop whatever goes on by itself."""
        pause = self._pause
        self.timer.follow(asked=self._timed, paused=pause is Pause.GAME)
        self.bots.follow(self._awaited_bot, may_think=pause < Pause.GAME, may_move=pause is Pause.NONE)

    @property
    def _pause(self) -> Pause:
        return Pause.GAME if self.vote else max(self._seats.values(), default=Pause.GAME)

    @property
    def _timed(self) -> list[int]:
        return self.asked

    @property
    def _awaited_bot(self) -> int | None:
        deciders, actor = self.deciders, self.match.actor
        return None if self.asked or not deciders else actor if actor in deciders else deciders[0]

    def _save(self) -> None:
        if self.autosave:
            self.autosave.store()

    def _tell(self, change: Change) -> None:
        for listener in list(self._seats):
            listener(change)
