"""A game being played: its state, the moves that led there, and its log."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import structs

from potion_games.bots.orders import Orders
from potion_games.core.errors import IllegalMove, Runaway, SaveError, SetupError
from potion_games.core.events import Event, Log, Note
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.core.sight import AnySight, Sight
from potion_games.core.state import Result, State
from potion_games.core.words import harmless, quoted
from potion_games.table import savefile, snapshot
from potion_games.table.catalogue import find_game
from potion_games.table.history import History, Step
from potion_games.table.players import Player, check_distinct, numbered_players, read_level
from potion_games.table.setup import CardSource, Setup, set_up
from potion_games.table.update import LogEntry


class Played(NamedTuple):
    seat: int | None
    """None for a table move."""
    move: Move


_played = lru_cache(maxsize=1 << 14)(Played)
"""The same few recur, and each new one is more work for the garbage collector."""


class Match:
    """One game. Other programs may rely on `actor`, `moves`, `play`, `view`, `undo`, `choose`, `result`, `save`.

    A state is never changed once it is the match's: each move is made on a copy.
    """

    def __init__(self, setup: Setup, state: State) -> None:
        self.setup = setup
        self.game = setup.game
        self.engine = setup.engine
        self.players = list(setup.players)
        self.state = state
        self.record: list[Played] = []
        self.entries: list[LogEntry] = []
        self.race = [self.engine.standings(state)]
        """The standings at the start of each round."""
        self.timer: snapshot.TimerReading | None = None
        """The table's turn timer, kept here only so that it is saved."""
        self.orders: dict[int, Orders] = {}
        """The standing orders of those who have given any, kept here for the same reason."""
        self.joined: set[int] = set()
        """The places in the record of moves that were no decision of their own, and undo with the one before."""
        self._start: State | None = None
        """Where the record begins, if not at the deal that the seed gives."""
        self._history = History(self.engine)
        self._history_to_recover = False
        self._listed: dict[int, list[Move]] = {}

    @classmethod
    def begin(cls, setup: Setup) -> "Match":
        state, events = setup.start()
        match = cls(setup, state)
        match.entries = [LogEntry(0, 0, None, tuple(events))] if events else []
        return match

    @classmethod
    def from_position(cls, setup: Setup, state: State) -> "Match":
        match = cls(setup, state)
        match._start = state
        return match

    # The public surface

    @property
    def actor(self) -> int | None:
        """The seat that the game waits for; None once it is over."""
        return self.engine.actor(self.state)

    @property
    def result(self) -> Result | None:
        return self.state.result

    def moves(self, seat: int | None = None) -> list[Move]:
        """The legal moves of a seat, by default the actor's."""
        seat = self.engine.actor(self.state) if seat is None else self._checked(seat)
        return [] if seat is None else self._legal(seat).copy()

    def play(self, move: Move | str, seat: int | None = None) -> list[Event]:
        """Make a move, for the actor unless a seat is given. Raises `IllegalMove`, and then nothing has changed."""
        actor = self.engine.actor(self.state)
        if actor is None:
            raise IllegalMove("The game is over.")
        if not isinstance(move, Move):
            move = Move.parse(str(move))
        seat = actor if seat is None else self._checked(seat)
        state, log = self.engine.copy(self.state), Log()
        if move in self._legal(seat):
            try:
                self.engine.apply(state, seat, move, log)
            except Runaway:
                self._listed[seat] = [other for other in self._legal(seat) if other != move]
                raise
        elif move in self.engine.table_moves(self.state):
            seat = None
            self.engine.apply_table_move(state, move, log)
        else:
            raise IllegalMove(harmless(self.engine.refusal(self.state, seat, move)))
        self._advance(_played(seat, move), state, log.events)
        return log.events

    def view(self, seat: int | None = None) -> Any:
        """What a seat may know; with None, what the whole table may."""
        return self.engine.view(self.state, None if seat is None else self._checked(seat))

    def undo(self) -> None:
        """Take back exactly one move. Raises `IllegalMove` if there is none."""
        if not self.steps:
            raise IllegalMove("There is no move to undo.")
        self.state, self._listed = self._history.pop(), {}
        self.record.pop()
        self.joined.discard(len(self.record))
        del self.race[max(1, self.state.round) :]
        made, notes = len(self.record), list[Event]()
        while self.entries and self.entries[-1].at > made:
            notes[:0] = [event for event in self.entries.pop().events if isinstance(event, Note)]
        if notes:
            self.entries.append(LogEntry(made, self.state.round, None, tuple(notes)))

    def choose(self, seat: int, level: str) -> Move:
        """The move that a bot of this level would make now. Raises `SetupError` or `IllegalMove`, and plays nothing."""
        if not isinstance(level, str):
            raise SetupError(f"Give the bot's level as a word, not {quoted(level)}.")
        level, sight = read_level(level), self.sight(self._checked(seat))
        if not sight.moves:
            waiting = "The game is over." if self.actor is None else f"{self.state.names[seat]} has no move to make."
            raise IllegalMove(waiting)
        return self.game.strategy.choose(level, sight, self.dice(seat))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a file, atomically. Raises `SaveError`."""
        savefile.write(savefile.as_path(path), self.as_json())

    # For the table

    @property
    def deciders(self) -> tuple[int, ...]:
        return self.engine.deciders(self.state)

    @property
    def log(self) -> list[Event]:
        """The events that have a sentence, the secret ones too."""
        return [event for entry in self.entries for event in entry.events if event.text]

    @property
    def steps(self) -> Sequence[Step]:
        """The moves that can be undone, oldest first. A loaded game works them out when first asked."""
        self.recover_history()
        return self._history.steps

    def sight(self, seat: int | None) -> AnySight:
        return Sight(self.engine, self.view(seat), [] if seat is None else self.moves(seat))

    def dice(self, seat: int) -> Rng:
        """A bot's own randomness for this prompt. It comes from the seed, so it is the same after resuming."""
        return Rng.seeded(self.setup.seed, "bot", seat, len(self.record))

    def note(self, text: str, seat: int | None = None) -> None:
        self.entries.append(LogEntry(len(self.record), self.state.round, None, (Note(seat, text),)))

    def hand_over(self, seat: int, level: str | None) -> None:
        """Give a seat to a bot of this level, or with None to a person."""
        self.players[seat] = replace(self.players[seat], bot=level)
        name = self.state.names[seat]
        self.note(
            f"A bot ({level}) took over {name}'s seat." if level else f"The bot no longer plays for {name}.", seat
        )

    def branch(self, state: State) -> "Match":
        """A match with the same past that goes on from this state, and can't undo beyond it."""
        other = Match(self.setup, self.engine.copy(state))
        other.players, other.record, other.entries = list(self.players), list(self.record), list(self.entries)
        other.race, other._start = list(self.race), self._start
        return other

    def replayed(self, moves: int | None = None) -> "Match":
        """The game played again from its start, as far as today's rules allow its moves."""
        setup = replace(self.setup, players=tuple(self.players))
        again = Match.from_position(setup, self._start) if self._start else Match.begin(setup)
        try:
            for seat, move in self.record[:moves]:
                again.play(move, seat)
        except IllegalMove:
            pass
        return again

    def recover_history(self) -> None:
        """If a save's moves still lead to its snapshot, undo reaches back past it, and its log has whole events."""
        if not self._history_to_recover:
            return
        later, self._history_to_recover = self._history, False
        made = len(self.record) - len(later.steps)
        again = self.replayed(made)
        if len(again.record) == made and again.state == (later.state_before(0) if later.steps else self.state):
            self._history = again._history
            self._history.continue_with(later)
            kept = [entry for entry in self.entries if entry.at > made or isinstance(entry.events[0], Note)]
            whole = [structs.replace(entry, chosen=entry.at - 1 not in self.joined) for entry in again.entries]
            self.entries = sorted([*whole, *kept], key=lambda entry: entry.at)

    # Saving

    def as_json(self) -> str:
        setup = replace(self.setup, players=tuple(self.players))
        past = self.record, self.entries, self.race, self._start
        return snapshot.encode(snapshot.Saved(setup, self.state, *past, self.timer, self.orders, self.joined))

    @classmethod
    def from_document(cls, document: object) -> "Match":
        saved = snapshot.decode(document)
        match = cls(saved.setup, saved.state)
        match.record = [Played(*played) for played in saved.record]
        match.entries = list(saved.log)
        match.race, match._start, match.timer = list(saved.race), saved.start, saved.timer
        match.orders, match.joined = dict(saved.orders), set(saved.joined)
        match._history_to_recover = True
        return match

    def _legal(self, seat: int) -> list[Move]:
        if seat not in self._listed:
            self._listed[seat] = [] if self.state.result else self.engine.moves(self.state, seat)
        return self._listed[seat]

    def _checked(self, seat: int) -> int:
        if not isinstance(seat, int) or not 0 <= seat < len(self.players):
            raise IllegalMove(f"There is no seat {quoted(seat)}: the seats are 0 to {len(self.players) - 1}.")
        return seat

    def _advance(self, played: Played, state: State, events: list[Event]) -> None:
        self.record.append(played)
        reveals = False
        if events:
            self.entries.append(LogEntry(len(self.record), self.state.round, played.seat, tuple(events)))
            for event in events:
                reveals = reveals or event.reveals
        self._history.add(self.state, played.seat, played.move, reveals)
        self.state, self._listed = state, {}
        if len(self.race) < state.round:
            self.race.append(self.engine.standings(state))


def new_match(
    game: str,
    players: int | Sequence[str] = 2,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    cards: CardSource = None,
) -> Match:
    """Deal a new game for a count of players, or for their names. Raises `SetupError` or `CardError`."""
    if isinstance(players, int):
        players = [player.name for player in numbered_players(find_game(game), players)]
    if isinstance(players, str) or not isinstance(players, Sequence) or not all(isinstance(n, str) for n in players):
        raise SetupError(f"Give the players as a count or a list of names, not {quoted(players)}.")
    setup = set_up(game, [Player(name) for name in players], seed, options, cards)
    check_distinct(setup.players)
    return Match.begin(setup)


def load_match(path: str | os.PathLike[str]) -> Match:
    """Open a saved game. Raises `SaveError`, and leaves the file as it is."""
    file = savefile.find(path)
    document = savefile.read(file)
    try:
        return Match.from_document(document)
    except SaveError as error:
        raise savefile.unusable(file, str(error)) from None
