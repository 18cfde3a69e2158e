"""A search for moves that can be repeated for ever within one turn, and gain something each time round.

Bots play seeded games under many mixes of options. At positions on the way, with the hidden cards dealt afresh, short
walks follow whatever the last move made possible. A stretch that comes back to its first move is then repeated.
Finding no cycle doesn't prove that there is none.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from potion_games.core.cards.model import CardSet
from potion_games.core.engine import AnyEngine
from potion_games.core.errors import CardError, Runaway, SetupError
from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.core.sight import Sight
from potion_games.core.state import State
from potion_games.core.words import listed
from potion_games.table.catalogue import Game
from potion_games.table.players import read_players
from potion_games.table.setup import Setup, set_up

EFFORT = 24_000
"""About how many moves `find_cycles` makes. A count and not a time, so that a set always gets the same answer."""
TABLE_EFFORT = 1500
"""How many of them go on one game."""
WALKS = 3
"""How many of a verb's moves are walked from, at one position."""
FAMILIAR = 10
"""A move that has begun this many walks is skipped half the time, which leaves more of the effort for rare cards."""
ANSWERS = 8
"""How many answers to a prompt are looked into."""
LONGEST_WALK = 16
LAPS = 40
"""Moves that can be repeated this often are taken to be endless."""


@dataclass(frozen=True, slots=True)
class Cycle:
    cards: tuple[str, ...]
    moves: tuple[Move, ...]
    gains: tuple[str, ...]
    options: Mapping[str, object]
    """The options under which it was found, where they aren't the defaults."""

    def __str__(self) -> str:
        what = listed(self.cards) if self.cards else f"The moves '{', '.join(map(str, self.moves))}'"
        settings = " ".join(f"--set {name}={str(value).lower()}" for name, value in self.options.items())
        seen = f" Seen with {settings}." if settings else ""
        return f"{what} can be played again and again in one turn, each time {listed(self.gains)}.{seen}"


def find_cycles(game: Game, cards: CardSet, effort: int = EFFORT) -> list[Cycle]:
    """The cycles that can be found in a card set, one for each group of cards."""
    rng, found, tried = Rng.seeded("cycles"), dict[tuple[str, ...], Cycle](), Counter[Move]()
    for seed in range(effort // TABLE_EFFORT):
        options = _some_options(game, rng) if seed % 2 else game.engine.fullest_options
        try:
            table = set_up(game.id, read_players(["bot"] * game.fewest), seed, options, cards)
        except (CardError, SetupError):
            continue  # the set lacks the cards for these options, or the options don't go together
        for cycle in _search_game(table, rng, tried):
            found.setdefault(cycle.cards, cycle)
    return list(found.values())


def _some_options(game: Game, rng: Rng) -> dict[str, object]:
    declared = game.engine.options_type.declared()
    switches = {each.name: rng.chance(0.5) for each in declared if each.kind == "switch"}
    return switches | {each.name: rng.choice(each.choices) for each in declared if each.kind == "choice"}


def _search_game(table: Setup, rng: Rng, tried: Counter[Move]) -> Iterator[Cycle]:
    engine, (state, _) = table.engine, table.start()
    finder = CycleFinder(engine, rng, tried)
    while finder.made < TABLE_EFFORT and (seat := engine.actor(state)) is not None:
        yield from finder.cycles(engine.deal(engine.view(state, None), rng))
        moves = engine.moves(state, seat)
        move = table.game.strategy.choose("normal", Sight(engine, engine.view(state, seat), moves), rng)
        try:
            finder.play(state, move)
        except Runaway:
            return


class CycleFinder:
    def __init__(self, engine: AnyEngine, rng: Rng, tried: Counter[Move] | None = None) -> None:
        self.engine, self.rng = engine, rng
        self.tried = Counter[Move]() if tried is None else tried
        """How often each move has begun a walk."""
        self.made = 0

    def cycles(self, state: State) -> Iterator[Cycle]:
        """What some walks from this position find. The state is left as it is."""
        legal = self._moves(state)
        if _is_a_prompt(legal):
            return
        for moves in _by_verb(legal).values():
            for first in sorted(moves, key=self.tried.__getitem__)[:WALKS]:
                if not self.rng.chance(FAMILIAR / (FAMILIAR + self.tried[first])):
                    continue
                self.tried[first] += 1
                if cycle := self._walk(self.engine.copy(state), legal, first):
                    yield cycle

    def play(self, state: State, move: Move) -> list[str]:
        """Make the actor's move, and give the names of the cards that it played. Raises `Runaway`."""
        seat, log = self.engine.actor(state), Log()
        assert seat is not None
        self.made += 1
        self.engine.apply(state, seat, move, log)
        return [name for event in log.events for name in event.played]

    def _moves(self, state: State) -> list[Move]:
        seat = self.engine.actor(state)
        return [] if seat is None else self.engine.moves(state, seat)

    def _walk(self, state: State, legal: list[Move], move: Move) -> Cycle | None:
        turn, known, walked = (state.round, state.turn), set(legal), list[Move]()
        try:
            while len(walked) < LONGEST_WALK:
                self.play(state, move)
                walked.append(move)
                if state.result or (state.round, state.turn) != turn:
                    return None
                legal = self._moves(state)
                again = [each for each in walked if each in legal]
                if again and (cycle := self._repeat(self.engine.copy(state), walked[walked.index(again[0]) :])):
                    return cycle
                if _is_a_prompt(legal):
                    move = self._answer(state, legal, walked, known)
                elif opened := _by_verb([each for each in legal if each not in known]):
                    known.update(legal)
                    move = self.rng.choice(opened.get(walked[0].verb) or self.rng.choice(list(opened.values())))
                else:
                    return None
        except Runaway:
            pass
        return None

    def _answer(self, state: State, answers: list[Move], walked: list[Move], known: set[Move]) -> Move:
        """If there is one, an answer that allows the walk's first move again, or else a new move of its kind."""
        best, *_ = tried = self.rng.sample(answers, ANSWERS)
        for answer in tried:
            after = self.engine.copy(state)
            self.play(after, answer)
            legal = self._moves(after)
            if walked[0] in legal or _is_a_prompt(legal):
                return answer
            if any(each.verb == walked[0].verb and each not in known for each in legal):
                best = answer
        return best

    def _repeat(self, state: State, lap: Sequence[Move]) -> Cycle | None:
        seat, before = state.turn, self._holdings(state)
        cards = self._lap(state, lap)
        if cards is None or not (gains := _gains(seat, before, self._holdings(state))):
            return None
        for laps in range(1, LAPS):
            if self._lap(state, lap) is None:
                if laps > 2 and state.result and seat in state.result.winners:
                    break
                return None
        options = self.engine.options.model_dump(exclude_defaults=True, exclude={"takebacks"})
        return Cycle(tuple(sorted(set(cards))), tuple(lap), gains, options)

    def _lap(self, state: State, lap: Sequence[Move]) -> list[str] | None:
        """Go round once, and give the cards played; None if that can't be done within the turn."""
        turn, cards = (state.round, state.turn), []
        for move in lap:
            legal = self._moves(state)
            # What a cost is paid with may differ from one lap to the next.
            if move not in legal and not (_is_a_prompt(legal) and legal[0].verb == move.verb):
                return None
            cards += self.play(state, move if move in legal else legal[0])
            if state.result or (state.round, state.turn) != turn:
                return None
        return cards

    def _holdings(self, state: State) -> list[dict[str, int]]:
        return [self.engine.holdings(state, seat) for seat in range(len(state.names))]


def _by_verb(moves: Sequence[Move]) -> dict[str, list[Move]]:
    groups: dict[str, list[Move]] = {}
    for move in moves:
        groups.setdefault(move.verb, []).append(move)
    return groups


def _is_a_prompt(legal: Sequence[Move]) -> bool:
    return len({move.verb for move in legal}) == 1


def _gains(seat: int, before: list[dict[str, int]], after: list[dict[str, int]]) -> tuple[str, ...]:
    """What a lap did for the seat, in words. Nothing, if it also used something up."""
    if any(after[seat][thing] < had for thing, had in before[seat].items()):
        return ()
    won = [f"gaining {thing}" for thing, had in before[seat].items() if after[seat][thing] > had]
    harm = {
        f"costing a rival {thing}"
        for other, held in enumerate(before)
        for thing, had in held.items()
        if after[other][thing] < had
    }
    return (*won, *sorted(harm))
