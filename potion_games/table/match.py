"""A game being played: its state, the moves that led there, and its log."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from potion_games.core.errors import IllegalMove, Runaway, SaveError, SetupError
from potion_games.core.events import Event, Log, Note
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.core.sight import Sight
from potion_games.core.state import Result, State
from potion_games.core.words import harmless, quoted
from potion_games.table import savefile, snapshot
from potion_games.table.catalogue import find_game
from potion_games.table.history import History, Step
from potion_games.table.players import Player, check_count
from potion_games.table.setup import CardSource, Setup, set_up

NOTE = "note"
"""The kind of a log line that the table adds, such as a take-back. Undo leaves it in place."""


class Played(NamedTuple):
    seat: int | None
    """None for a table move."""
    move: Move


class Line(NamedTuple):
    """An event in the log, and how many moves had been made by then."""

    at: int
    event: Event


class Match:
    """One game. Other programs may rely on `actor`, `moves`, `play`, `view`, `undo`, `result` and `save`.

    A state is never changed once it is the match's: each move is made on a copy.
    """

    def __init__(self, setup: Setup, state: State) -> None:
        self.setup = setup
        self.game = setup.game
        self.engine = setup.engine
        self.players = list(setup.players)
        self.state = state
        self.record: list[Played] = []
        self.lines: list[Line] = []
        self.race = [self.engine.standings(state)]
        """The standings at the start of each round."""
        self.clock: snapshot.Clock | None = None
        """The screen's turn timer, kept here only so that it is saved."""
        self._start: State | None = None
        """Where the record begins, if not at the deal that the seed gives."""
        self._history = History(self.engine)
        self._history_to_recover = False
        self._listed: dict[int, list[Move]] = {}

    @classmethod
    def begin(cls, setup: Setup) -> "Match":
        state, events = setup.start()
        match = cls(setup, state)
        match.lines = [Line(0, event) for event in events if event.text]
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
        seat = self.actor if seat is None else self._checked(seat)
        return [] if seat is None else list(self._legal(seat))

    def play(self, move: Move | str, seat: int | None = None) -> list[Event]:
        """Make a move, for the actor unless a seat is given. Raises `IllegalMove`, and then nothing has changed."""
        actor = self.actor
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
        self._advance(Played(seat, move), state, log.events)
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
        del self.race[max(1, self.state.round) :]
        made, undone = len(self.record), []
        while self.lines and self.lines[-1].at > made:
            undone.append(self.lines.pop().event)
        self.lines += [Line(made, event) for event in reversed(undone) if event.kind == NOTE]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a file, atomically. Raises `SaveError`."""
        savefile.write(Path(path), self.as_json())

    # For screens and bots

    @property
    def deciders(self) -> tuple[int, ...]:
        return self.engine.deciders(self.state)

    @property
    def log(self) -> list[Event]:
        return [line.event for line in self.lines]

    @property
    def steps(self) -> Sequence[Step]:
        """The moves that can be undone, oldest first. A loaded game works them out when first asked."""
        if self._history_to_recover:
            self._recover_history()
        return self._history.steps

    def sight(self, seat: int | None) -> Sight[Any, Any, Any]:
        return Sight(self.engine, self.view(seat), [] if seat is None else self.moves(seat))

    def dice(self, seat: int) -> Rng:
        """A bot's own randomness for this prompt. It comes from the seed, so it is the same after resuming."""
        return Rng.seeded(self.setup.seed, "bot", seat, len(self.record))

    def choose(self, seat: int, level: str) -> Move:
        """The move that a bot of this level would make."""
        return self.game.strategy.choose(level, self.sight(seat), self.dice(seat))

    def note(self, text: str, seat: int | None = None) -> None:
        self.lines.append(Line(len(self.record), Note(seat, text)))

    def hand_over(self, seat: int, level: str | None) -> None:
        """Give a seat to a bot of this level, or with None to a person."""
        self.players[seat] = replace(self.players[seat], bot=level)
        name = self.state.names[seat]
        self.note(f"A bot ({level}) took over {name}'s seat." if level else f"A person took over {name}'s seat.", seat)

    def branch(self, state: State) -> "Match":
        """A match with the same past that goes on from this state, and can't undo beyond it."""
        other = Match(self.setup, self.engine.copy(state))
        other.players, other.record, other.lines = list(self.players), list(self.record), list(self.lines)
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

    # Saving

    def as_json(self) -> str:
        setup = replace(self.setup, players=tuple(self.players))
        return snapshot.encode(
            snapshot.Saved(setup, self.state, self.record, self.lines, self.race, self._start, self.clock)
        )

    @classmethod
    def from_document(cls, document: object) -> "Match":
        saved = snapshot.decode(document)
        match = cls(saved.setup, saved.state)
        match.record = [Played(*played) for played in saved.record]
        match.lines = [Line(*line) for line in saved.lines]
        match.race, match._start, match.clock = list(saved.race), saved.start, saved.clock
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
        made, reveals = len(self.record), False
        for event in events:
            reveals = reveals or event.reveals
            if event.text:
                self.lines.append(Line(made, event))
        self._history.add(self.state, played.seat, played.move, reveals)
        self.state, self._listed = state, {}
        if len(self.race) < state.round:
            self.race.append(self.engine.standings(state))

    def _recover_history(self) -> None:
        """Undo reaches back past the snapshot only if the saved moves still lead to it."""
        later, self._history_to_recover = self._history, False
        made = len(self.record) - len(later.steps)
        again = self.replayed(made)
        if len(again.record) == made and again.state == (later.state_before(0) if later.steps else self.state):
            self._history = again._history
            self._history.continue_with(later)


def new_match(
    game: str,
    players: int | Sequence[str] = 2,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    cards: CardSource = None,
) -> Match:
    """Deal a new game for a count of players, or for their names. Raises `SetupError` or `CardError`."""
    if isinstance(players, int):
        check_count(find_game(game), players)
        players = [f"Player {seat}" for seat in range(1, players + 1)]
    if isinstance(players, str) or not isinstance(players, Sequence) or not all(isinstance(n, str) for n in players):
        raise SetupError(f"Give the players as a count or a list of names, not {quoted(players)}.")
    return Match.begin(set_up(game, [Player(name) for name in players], seed, options, cards))


def load_match(path: str | os.PathLike[str]) -> Match:
    """Open a saved game. Raises `SaveError`, and leaves the file as it is."""
    document = savefile.read(Path(path))
    try:
        return Match.from_document(document)
    except SaveError as error:
        raise savefile.unusable(Path(path), str(error)) from None
