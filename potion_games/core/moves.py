"""A move is a verb and its arguments. Its text is only a spelling of that."""

import re
from functools import lru_cache
from typing import NamedTuple

Arg = int | str
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Move(NamedTuple):
    """Numbers count from 1, as players do. Words have no spaces and never look like numbers."""

    verb: str
    args: tuple[Arg, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.args)])

    @classmethod
    def parse(cls, text: str) -> "Move":
        verb, *words = text.split() or [""]
        return cls(verb, tuple(int(word) if _NUMBER.fullmatch(word) else word for word in words))


@lru_cache(maxsize=1 << 14)
def move(verb: str, *args: Arg) -> Move:
    """`move("pick", 2, 5)`. Cached, because engines list the same moves again and again."""
    return Move(verb, args)


WRAP_UP = move("wrap-up")
"""The table move by which the players agree to finish this round and score."""
