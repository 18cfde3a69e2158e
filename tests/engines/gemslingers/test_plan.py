"""The plan behind "Purify all"."""

import random
from collections import Counter
from functools import cache
from itertools import permutations

import pytest

from potion_games.engines.gemslingers.preview import Preview
from potion_games.engines.gemslingers.worth import spell_worths
from tests.engines.gemslingers.table import ANN, BO, IDS, position, words


def plan_for(game):
    return Preview(game.sight(ANN)).purify_all(ANN)


@cache
def outcomes(hand):
    """Every (kept, left) that Pairs and Uniques can reach from this hand, in any order and stopping anywhere."""
    found = {((), hand)}
    pairs = [(gem, gem) for gem in set(hand) if hand.count(gem) > 1]
    for used in [*pairs, *(three for three in permutations(set(hand), 3) if three[1] < three[2])]:
        rest = tuple(sorted((Counter(hand) - Counter(used)).elements()))
        found |= {(tuple(sorted((used[0], *kept))), left) for kept, left in outcomes(rest)}
    return found


def test_no_way_of_purifying_by_hand_is_better():
    rng = random.Random(1)
    for _ in range(150):
        kinds = rng.sample(IDS, rng.randint(1, 7))
        game = position([" ".join(rng.choices(kinds, k=rng.randint(0, 10)))])
        hand, own, worths = game.state.hands[ANN], game.state.affinities[ANN], spell_worths(game.engine.box)
        free, plan = hand.count(own), plan_for(game)
        merits = {
            (kept, left): (len(kept), -len(left), round(sum(worths[gem] for gem in kept), 6))
            for kept, left in outcomes(tuple(gem for gem in hand if gem != own))
        }
        assert plan.kept[:free] == (own,) * free
        assert merits[tuple(sorted(plan.kept[free:])), plan.left] == max(merits.values())
        game.play(*plan.moves)
        state = game.state
        assert (sorted(plan.kept), list(plan.left)) == (state.pouches[ANN], state.hands[ANN])
        assert list(plan.discarded) == state.pile


@pytest.mark.parametrize(
    ("hand", "kept", "left"),
    [
        ("diamond ruby opal", "diamond", "ruby opal"),
        ("ruby ruby aquamarine aquamarine opal garnet", "ruby ruby", ""),
        ("ruby aquamarine opal sapphire", "ruby", "aquamarine"),
    ],
)
def test_what_is_kept_and_what_stays_in_hand(hand, kept, left):
    plan = plan_for(position([hand]))
    assert (words(plan.kept), words(plan.left)) == (kept, left)


def test_a_rivals_gem_is_not_left_on_top_of_the_pile():
    assert words(plan_for(position(["ruby opal onyx"])).discarded) == "onyx opal"


def test_a_hand_of_sixty_gems_is_planned():
    assert len(plan_for(position([" ".join(IDS * 6)])).kept) == 6 + 9 * 3


def test_a_hidden_hand_has_no_plan():
    assert Preview(position(["", "ruby ruby"]).sight(ANN)).purify_all(BO).moves == ()
