"""The house rule that evens out the seats."""

import pytest

from potion_games import new_match
from potion_games.engines.gemslingers.engine import Gemslingers
from potion_games.engines.gemslingers.events import FairStart
from potion_games.engines.gemslingers.options import GemOptions
from tests.engines.gemslingers.table import ANN, BO, CY


def first_draws(players, **options):
    """How many gems the player holds in each of the first turns, after all have emptied their hands in the Rush."""
    match = new_match("gemslingers", players, 1, {"first": 2, **options})
    state = match.state
    state.pile, state.hands = [gem for hand in state.hands for gem in hand], [[] for _ in state.hands]
    sizes = []
    while len(sizes) < 3:
        match.play("end")
        if match.state.round:
            sizes.append(len(match.state.hands[match.actor]))
    return sizes


@pytest.mark.parametrize(
    ("players", "heavy_load", "sizes"),
    [
        (2, False, [5, 10, 10]),
        (2, True, [6, 10, 10]),
        (3, False, [7, 8, 10]),
        (3, True, [10] * 3),
        (4, False, [10] * 3),
    ],
)
def test_the_first_seats_draw_less_in_round_one_only(players, heavy_load, sizes):
    assert first_draws(players, fair_start=True, heavy_load=heavy_load) == sizes


def test_nobody_draws_less_by_default():
    assert first_draws(2) == first_draws(3) == [10, 10, 10]


@pytest.mark.parametrize(("fair_start", "leaders"), [(True, [BO, CY, ANN, BO]), (False, [BO] * 4)])
def test_in_lightning_rounds_the_lead_passes_left(fair_start, leaders):
    match = new_match("gemslingers", 3, 1, {"first": 2, "lightning": True, "fair_start": fair_start})
    found = {}
    while match.state.round <= 4:
        found.setdefault(match.state.round, match.actor)
        match.play("end")
    assert [found[number] for number in (1, 2, 3, 4)] == leaders


@pytest.mark.parametrize(
    ("players", "lightning", "needed", "words"),
    [
        (2, False, True, "Player 1 draws up to 5 gems"),
        (3, False, True, "7 gems and Player 2 draws up to 8"),
        (4, False, False, "nothing changes"),
        (4, True, True, "the lead passes left"),
    ],
)
def test_it_is_preselected_where_needed_and_the_game_says_what_it_does(players, lightning, needed, words):
    assert Gemslingers.suggested(GemOptions(lightning=lightning), players) == {"fair_start": needed}
    log = new_match("gemslingers", players, 1, {"lightning": lightning, "fair_start": True}).log
    (event,) = [each for each in log if isinstance(each, FairStart)]
    assert words in event.text
    assert event.seen_by is None
