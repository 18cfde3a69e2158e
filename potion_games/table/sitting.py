"""People playing a match: shortcuts that undo as one, the manners of undo, and saving as they go."""

from collections.abc import Sequence
from dataclasses import dataclass

from potion_games.core.errors import IllegalMove
from potion_games.core.events import Event
from potion_games.core.moves import WRAP_UP, Move
from potion_games.table.autosave import Autosave
from potion_games.table.match import Match
from potion_games.table.setup import set_up


@dataclass(frozen=True, slots=True)
class Undoing:
    """What undo would do now."""

    seat: int
    moves: int
    take_back: bool


class Sitting:
    def __init__(self, match: Match, autosave: Autosave | None = None) -> None:
        self.match = match
        self.autosave = autosave
        self._joined: set[int] = set()
        """The places in the record of moves that undo together with the one before."""
        self.save()

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.players) if player.bot is None]

    @property
    def asked(self) -> list[int]:
        """The humans who must decide now. In a response window they answer before any bot."""
        return [seat for seat in self.match.deciders if self.match.players[seat].bot is None]

    def play(self, moves: Sequence[tuple[int | None, Move]], *, joined: bool = False) -> list[Event]:
        """Make all of these moves or none. With `joined`, they undo together with the move before them."""
        start, events = len(self.match.record), []
        try:
            for seat, move in moves:
                events += self.match.play(move, seat)
        except IllegalMove:
            while len(self.match.record) > start:
                self.match.undo()
            raise
        self._joined.update(range(start if joined else start + 1, len(self.match.record)))
        self.save()
        return events

    def undoing(self) -> Undoing:
        """The way back to the last human decision. Raises `IllegalMove` if there is none, or it is forbidden."""
        steps, state, humans = self.match.steps, self.match.state, self.humans
        skipped = len(self.match.record) - len(steps)
        for index in reversed(range(len(steps))):
            seat = steps[index].seat
            if seat is not None and seat in humans and index + skipped not in self._joined:
                break
        else:
            raise IllegalMove("There is nothing to undo.")
        free = (
            steps[index].turn == (state.round, state.turn)
            and state.result is None
            and (seat == state.turn or seat in self.match.deciders)
            and all(step.seat in (seat, None) and not step.reveals for step in steps[index:])
        )
        if not free and self.match.engine.options.takebacks == "never":
            raise IllegalMove("This table plays without take-backs: the turn has passed or something came to light.")
        return Undoing(seat, len(steps) - index, not free)

    def undo(self) -> Undoing:
        undoing, match = self.undoing(), self.match
        table_moves = [step for step in match.steps[-undoing.moves :] if step.seat is None]
        for _ in range(undoing.moves):
            match.undo()
        self._joined = {place for place in self._joined if place < len(match.record)}
        if undoing.take_back:
            match.note(f"{match.state.names[undoing.seat]} took back a move.", undoing.seat)
        for _, move, _, (round_, _) in table_moves:  # neither an agreement nor the clock is a player's to undo
            if move == WRAP_UP and max(1, match.state.round) < round_:
                match.note("That was an earlier round, so the game no longer ends with it.")
            elif move in match.engine.table_moves(match.state):
                match.play(move)
        self.save()
        return undoing

    def hand_over(self, seat: int, level: str | None) -> None:
        self.match.hand_over(seat, level)
        self.save()

    def save(self) -> None:
        if self.autosave:
            self.autosave.store()

    def close(self) -> None:
        if self.autosave:
            self.autosave.close()


def rematch(match: Match) -> Match:
    """The same table with a new deal, and the next player starts."""
    first = match.engine.options.first
    following = (match.state.first + 1 if first == "random" else first) % len(match.players) + 1
    options = {**match.engine.options.model_dump(), "first": following}
    return Match.begin(set_up(match.game.id, match.players, None, options, match.engine.cards))
