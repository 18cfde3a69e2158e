"""Which gems to purify. A hand refills to ten, so the aim is to keep the best gems and be left with nothing."""

from collections import Counter
from functools import lru_cache
from itertools import combinations

from potion_games.bots.gemslingers.appraisal import Appraisal
from potion_games.core.moves import Move
from potion_games.engines.gemslingers.worth import CARD

SHORTLIST = 3
"""How many of the best kinds are tried as the gem to keep, and of the worst as the gems to discard."""


@lru_cache(maxsize=1 << 12)
def fewest_left(counts: tuple[int, ...]) -> int:
    """How few gems can be left of a hand with these numbers of each kind. A big hand always works out."""
    if sum(counts) > 12:
        return 0
    picks = [*((each, each) for each in range(len(counts))), *combinations(range(len(counts)), 3)]
    rests = {tuple(sorted(count - pick.count(each) for each, count in enumerate(counts))) for pick in picks}
    return min((fewest_left(tuple(filter(None, rest))) for rest in rests if rest[0] >= 0), default=sum(counts))


def ranked_purifications(appraisal: Appraisal, shortlist: int = SHORTLIST) -> list[tuple[float, Move]]:
    """Pairs and Uniques with a score for each, the best first. Affinity gems and hoarded gems are left alone."""
    box, state, seat = appraisal.box, appraisal.state, appraisal.seat
    counts = Counter(state.hands[seat])
    del counts[state.affinities[seat]]
    for gem in state.affinities:
        if gem in counts and appraisal.hoarded(seat, gem):
            counts[gem] -= 1
    worths = appraisal.spell_worths
    kinds = sorted([gem for gem, count in counts.items() if count], key=worths.__getitem__)
    shape = [counts[gem] for gem in kinds]
    scored = []
    for place, gem in enumerate(kinds):
        if shape[place] > 1:
            rest = shape[:]
            rest[place] -= 2
            scored.append((_score(worths[gem], worths[gem], 2, rest), box.notation.pair[gem]))
    for kept in range(max(2, len(kinds) - shortlist), len(kinds)):
        for low, high in combinations(range(min(kept, shortlist)), 2):
            rest = shape[:]
            for place in (kept, low, high):
                rest[place] -= 1
            gem, top, under = kinds[kept], kinds[low], kinds[high]
            if top in state.affinities:  # don't leave it for a rival to salvage
                top, under = under, top
            score = _score(worths[gem], worths[top] + worths[under], 3, rest)
            scored.append((score, box.notation.unique(gem, under, top)))
    return sorted(scored, key=lambda each: -each[0])


def _score(kept: float, discarded: float, used: int, rest: list[int]) -> float:
    """What is kept, less what the gems used up might have made, less the draws that leftover gems would cost."""
    return kept - discarded * 0.3 - used * 0.04 - CARD * fewest_left(tuple(sorted(filter(None, rest))))
