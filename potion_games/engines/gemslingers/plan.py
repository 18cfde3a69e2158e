"""The plan behind "Purify all": the best way to purify a whole hand."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

from potion_games.core.moves import Move
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.moves import Purification
from potion_games.engines.gemslingers.pieces import AFFINITY, PAIR, UNIQUE
from potion_games.engines.gemslingers.worth import spell_worths

MOST_PAIRS_SPLIT = 2
"""Making every pair leaves at most two odd gems over. Splitting more pairs than that for Uniques keeps fewer gems."""


@dataclass(frozen=True, slots=True)
class Plan:
    moves: tuple[Move, ...]
    kept: tuple[int, ...]
    """The gems that reach the pouch, the affinity gems first."""
    discarded: tuple[int, ...]
    """The last lands on top of the discard pile."""
    left: tuple[int, ...]
    """The gems that stay in the hand."""


def purify_all(box: Box, hand: Sequence[int], affinity: int, collected: Collection[int]) -> Plan:
    """Every affinity gem, then as many gems as can be kept, with the fewest left in hand, and of those the best spells.

    If it can, it leaves on top of the discard pile no gem that is `collected` by a rival, who might Salvage it.
    """
    worths = spell_worths(box)
    counts = Counter(sorted((gem for gem in hand if gem != affinity), key=lambda gem: (-worths[gem], gem)))

    def merit(steps: list[Purification]) -> tuple[int, int, float]:
        return len(steps), sum(len(step.discards) for step in steps), sum(worths[step.gem] for step in steps)

    def temptation(gem: int) -> tuple[bool, float]:
        return gem in collected, worths[gem]

    steps = [
        step._replace(discards=tuple(sorted(step.discards, key=temptation, reverse=True)))
        for step in max(_pairs_and_uniques(counts), key=merit)
    ]
    steps.sort(key=lambda step: temptation(step.discards[-1]), reverse=True)
    steps[:0] = [Purification(AFFINITY, affinity, ())] * hand.count(affinity)
    kept = tuple(step.gem for step in steps)
    discarded = tuple(gem for step in steps for gem in step.discards)
    left = tuple((Counter(hand) - Counter(kept + discarded)).elements())
    return Plan(tuple(map(box.notation.purification, steps)), kept, discarded, left)


def _pairs_and_uniques(counts: Counter[int]) -> Iterator[list[Purification]]:
    """The ways to use up a hand that might be the best. Its kinds come best first."""
    paired = [gem for gem, count in counts.items() if count > 1]
    for size in range(MOST_PAIRS_SPLIT + 1):
        for split in combinations_with_replacement(paired, size):
            pairs = {gem: max(0, count // 2 - split.count(gem)) for gem, count in counts.items()}
            steps = [Purification(PAIR, gem, (gem,)) for gem in paired for _ in range(pairs[gem])]
            yield steps + _uniques({gem: count - 2 * pairs[gem] for gem, count in counts.items()})


def _uniques(counts: dict[int, int]) -> list[Purification]:
    """As many Uniques as these gems make, keeping the best and discarding the worst. The kinds come best first."""
    for many in range(sum(counts.values()) // 3, 0, -1):
        # With no kind more than `many` times, dealing the gems out in order gives each Unique three kinds.
        gems = [gem for gem, count in counts.items() for _ in range(min(count, many))]
        if len(gems) >= 3 * many:
            threes = zip(gems[:many], gems[-2 * many : -many], gems[-many:], strict=True)
            return [Purification(UNIQUE, gem, (under, top)) for gem, under, top in threes]
    return []
