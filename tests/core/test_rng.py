from collections import Counter

from potion_games.core.rng import Rng


def test_the_sequence_is_that_of_knuths_generator():
    """Saves hold the generator's state and replays its seed, so neither may ever change."""
    rng = Rng(0)
    assert rng.below(1 << 32) == 1442695040888963407 >> 32
    assert rng.state == 1442695040888963407
    assert Rng.seeded(7).state == 16667848380713045890


def test_every_order_of_a_shuffle_is_about_as_likely():
    rng = Rng.seeded("shuffle")
    orders = Counter(tuple(rng.sample("abc", 3)) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_neighbouring_seeds_are_unrelated():
    heads = sum(Rng.seeded(seed).below(2) for seed in range(1000))
    assert 450 < heads < 550
