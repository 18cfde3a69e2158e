"""How moves are written. No other module knows the order of their arguments, or that they count seats from 1."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from potion_games.core.moves import Move, move
from potion_games.core.words import quoted, suggestion
from potion_games.engines.gemslingers.pieces import AFFINITY, PAIR, UNIQUE, Way

END = move("end")
PASS = move("pass")
DONE = move("done")

SPELLINGS = {
    "affinity": "affinity GEM",
    "pair": "pair GEM",
    "unique": "unique GEM DISCARD DISCARD",
    "cast": "cast GEM [SEAT [GEM]]",
    "discard": "discard GEM",
    "polish": "polish GEM",
    "stash": "stash NUMBER",
    "end": "end",
    "pass": "pass",
    "done": "done",
}
_LENGTHS = {"affinity": (1,), "pair": (1,), "unique": (3,), "cast": (1, 2, 3), "discard": (1,), "polish": (1,)}
"""How many arguments each move that names a gem may have."""


class Purification(NamedTuple):
    """An `affinity`, `pair` or `unique` move."""

    way: Way
    gem: int
    discards: tuple[int, ...]
    """The last lands on top of the discard pile."""


class Activation(NamedTuple):
    """A `cast` move."""

    gem: int
    victim: int | None
    target: int | None
    """The gem aimed at, in the victim's pouch."""


def timeout_move(seat: int) -> Move:
    """The table's move, when a seat's Lightning clock runs out."""
    return move("timeout", seat + 1)


def read_timeout(timeout: Move) -> int:
    return int(timeout.args[0]) - 1


def stash_move(count: int) -> Move:
    return move("stash", count)


def read_stash(stash: Move) -> int:
    """How many gems a legal `stash` move stashes."""
    return int(stash.args[0])


class Notation:
    """Writes and reads the moves that name gems, for one card set. Moves give a gem's id, and the rules its index.

    Only a move that is legal, or that `malformed` has passed, can be read.
    """

    def __init__(self, ids: tuple[str, ...]) -> None:
        self._ids = ids
        self._by_id: dict[object, int] = {word: gem for gem, word in enumerate(ids)}
        self.affinity = tuple(move("affinity", word) for word in ids)
        self.pair = tuple(move("pair", word) for word in ids)
        self.discard = tuple(move("discard", word) for word in ids)
        self.polish = tuple(move("polish", word) for word in ids)
        self.cast = tuple(move("cast", word) for word in ids)
        self.uniques = lru_cache(maxsize=1 << 10 if len(ids) <= 12 else 16)(self._uniques)
        self.casts_at_gems = lru_cache(maxsize=1 << 12)(self._casts_at_gems)
        self.read_purification = lru_cache(maxsize=1 << 12)(self._read_purification)
        self.read_activation = lru_cache(maxsize=1 << 12)(self._read_activation)

    # Writing

    def purification(self, purification: Purification) -> Move:
        way, gem, discards = purification
        if way is UNIQUE:
            return self.unique(gem, *discards)
        return self.pair[gem] if way is PAIR else self.affinity[gem]

    def unique(self, gem: int, under: int, top: int) -> Move:
        return move("unique", self._ids[gem], self._ids[under], self._ids[top])

    def _uniques(self, kinds: tuple[int, ...]) -> list[Move]:
        """Every way to keep one of these kinds and discard two. The order counts, as it decides the top of the pile."""
        return [move("unique", *three) for three in permutations([self._ids[gem] for gem in kinds], 3)]

    def cast_at_player(self, gem: int, victim: int) -> Move:
        return move("cast", self._ids[gem], victim + 1)

    def _casts_at_gems(self, gem: int, victim: int, pouch: tuple[int, ...]) -> list[Move]:
        return [move("cast", self._ids[gem], victim + 1, self._ids[target]) for target in dict.fromkeys(pouch)]

    # Reading

    def malformed(self, attempt: Move, players: int) -> str:
        """Why a move with a known verb can't be read as one that names gems, or "" if it can."""
        verb, args = attempt
        if len(args) not in _LENGTHS.get(verb, ()):
            return f"That move is written '{SPELLINGS[verb]}'."
        words, seats = (args[::2], args[1:2]) if verb == "cast" else (args, ())
        for word in words:
            if word not in self._by_id:
                return f"There is no gem {quoted(word)}. {suggestion(str(word), self._ids)}"
        if seats and seats[0] not in range(1, players + 1):
            return f"There is no seat {quoted(seats[0])}: seats run from 1 to {players}."
        return ""

    def read_choice(self, choice: Move) -> int:
        """The gem of a `discard` or `polish` move."""
        return self._by_id[choice.args[0]]

    def _read_purification(self, purification: Move) -> Purification:
        gem, *discards = (self._by_id[word] for word in purification.args)
        if purification.verb == PAIR:
            return Purification(PAIR, gem, (gem,))
        return Purification(UNIQUE if discards else AFFINITY, gem, tuple(discards))

    def _read_activation(self, cast: Move) -> Activation:
        args = cast.args
        victim = int(args[1]) - 1 if len(args) > 1 else None
        return Activation(self._by_id[args[0]], victim, self._by_id[args[2]] if len(args) > 2 else None)
