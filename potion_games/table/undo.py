"""The manners of undo: how far back it goes, and when it is a take-back."""

from collections.abc import Sequence

from potion_games.core.errors import IllegalMove
from potion_games.core.moves import WRAP_UP
from potion_games.core.words import listed
from potion_games.table.match import Match
from potion_games.table.update import Undoing


class Decisions:
    """A match's moves, grouped into the decisions that people made."""

    def __init__(self, match: Match) -> None:
        self._match = match

    def join(self, start: int) -> None:
        """The moves from this place in the record on were no decisions of their own."""
        self._match.joined.update(range(start, len(self._match.record)))

    def undoing(self, players: Sequence[int]) -> Undoing:
        """The way back to the last decision of these players. Raises `IllegalMove` if there is none to take."""
        match, steps = self._match, self._match.steps
        skipped, state = len(match.record) - len(steps), match.state
        for index in reversed(range(len(steps) if players else 0)):
            seat = steps[index].seat
            if seat is not None and seat in players and index + skipped not in match.joined:
                break
        else:
            raise IllegalMove("There is nothing to undo.")
        free = (
            steps[index].turn == (state.round, state.turn)
            and state.result is None
            and (seat == state.turn or seat in match.deciders)
            and all(step.seat in (seat, None) and not step.reveals for step in steps[index:])
        )
        if not free and match.engine.options.takebacks == "never":
            raise IllegalMove("This table plays without take-backs: the turn has passed or something came to light.")
        return Undoing(seat, len(steps) - index, not free)

    def concerned(self, undoing: Undoing) -> list[int]:
        """The others whose own choices it would undo, or whose secrets have come to light. A deck's are everyone's."""
        match = self._match
        kept, everyone = len(match.record) - undoing.moves, range(len(match.players))
        seats = set(self._deciders_since(kept))
        for event in (event for entry in match.entries if entry.at > kept for event in entry.events):
            if event.reveals:
                seats.update(everyone if event.target in (None, event.seat) else [event.target])
        return [seat for seat in everyone if seat in seats and seat != undoing.seat]

    def explain(self, undoing: Undoing) -> str:
        """What a take-back would undo, in words that all may read."""
        match = self._match
        kept, name = len(match.record) - undoing.moves, match.state.names[undoing.seat]
        undone = (event for entry in match.entries if entry.at > kept for event in entry.events)
        first = next((event.text for event in undone if event.text and event.seen_by is None), "")
        wish = f"{name} would go back to before this: {first}" if first else f"{name} would get a move back."
        others = [match.state.names[seat] for seat in self._deciders_since(kept) if seat != undoing.seat]
        return wish + f" That also undoes what {listed(others)} did since." * bool(others)

    def _deciders_since(self, kept: int) -> list[int]:
        moves = enumerate(self._match.record[kept:], kept)
        return sorted({seat for place, (seat, _) in moves if seat is not None and place not in self._match.joined})

    def undo(self, undoing: Undoing) -> None:
        match = self._match
        table_moves = [step for step in match.steps[-undoing.moves :] if step.seat is None]
        for _ in range(undoing.moves):
            match.undo()
        if undoing.take_back:
            match.note(f"{match.state.names[undoing.seat]} took back a move.", undoing.seat)
        for step in table_moves:  # neither an agreement nor the timer is a player's to undo
            if step.move == WRAP_UP and max(1, match.state.round) < step.turn[0]:
                match.note("That was an earlier round, so the game no longer ends with it.")
            elif step.move in match.engine.table_moves(match.state):
                match.play(step.move)
