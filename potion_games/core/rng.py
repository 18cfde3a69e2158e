"""Randomness that fits in a state: one number, the same sequence in every process and Python version."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

# A 64-bit linear congruential generator with Knuth's constants. Only its strong upper half is used.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_MASK = (1 << 64) - 1


@dataclass(slots=True)
class Rng:
    state: int

    @classmethod
    def seeded(cls, *parts: object) -> "Rng":
        """A source for one purpose, such as `Rng.seeded(seed, "bot", seat)`. Similar seeds give unrelated sources."""
        digest = blake2b("/".join(map(str, parts)).encode(), digest_size=8).digest()
        return cls(int.from_bytes(digest, "big"))

    def copy(self) -> "Rng":
        return Rng(self.state)

    def fork(self) -> "Rng":
        """A new source that goes its own way."""
        return Rng(self.below(1 << 32) << 32 | self.below(1 << 32))

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`."""
        self.state = state = (self.state * _MULTIPLIER + _INCREMENT) & _MASK
        return (state >> 32) * limit >> 32

    def chance(self, probability: float) -> bool:
        return self.below(1 << 32) < probability * (1 << 32)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        state = self.state
        for last in range(len(items) - 1, 0, -1):
            state = (state * _MULTIPLIER + _INCREMENT) & _MASK
            other = (state >> 32) * (last + 1) >> 32
            items[last], items[other] = items[other], items[last]
        self.state = state

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        shuffled = list(items)
        self.shuffle(shuffled)
        return shuffled[:count]
