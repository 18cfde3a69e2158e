from collections import Counter

import pytest

from potion_games import CardError, SetupError, new_match
from potion_games.core.cards.loader import builtin_cards
from potion_games.core.moves import Move
from potion_games.engines.explosion.cards import ExplosionCards
from potion_games.engines.explosion.pieces import Potion
from tests.conformance import check_game
from tests.engines.explosion.hidden import reshuffle
from tests.engines.explosion.table import card_file

KINDS = builtin_cards("explosion", ExplosionCards).kinds
PUBLISHED = {
    "sands": "K2 Y2 = 3 | B2 Y2 R1 = 4 | K4 B2 = 6 | R4 Y2 B1 = 9",
    "prismatic": "R2 B1 Y1 = 3 | K3 R2 = 5 | K3 B2 R1 = 7 | Y4 B3 = 9",
    "balm": "K2 R1 B1 = 4 | Y3 K2 = 5 | Y3 R2 K1 = 7 | B4 R3 = 10",
    "love": "Y2 R1 K1 = 4 | B3 Y2 = 5 | B3 K2 Y1 = 7 | R4 K3 = 10",
    "magnetical": "B2 K2 = 4 | R2 K2 Y1 = 6 | B4 R2 = 8 | Y4 K2 R1 = 10",
    "abyssal": "R2 B2 = 4 | B2 Y2 K1 = 6 | R4 Y2 = 8 | K4 B2 Y1 = 10",
    "wisdom": "R2 Y2 = 5 | R2 K2 B1 = 6 | Y4 K2 = 8 | B4 R2 K1 = 11",
    "lavamancing": "B2 K1 Y1 = 5 | R3 B2 = 7 | R3 Y2 B1 = 9 | K4 Y3 = 11",
}


def holes(*tiles):
    return Counter("".join(layer[0] * int(layer[1]) for tile in tiles for layer in tile.recipe.split()))


def test_the_base_tiles_are_the_published_ones():
    base = {kind.id: kind for kind in KINDS if kind.expansion is None}
    assert {id_: " | ".join(f"{t.recipe} = {t.points}" for t in kind.tiles) for id_, kind in base.items()} == PUBLISHED


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.id)
def test_every_kind_follows_the_base_games_pattern(kind):
    shapes = [(holes(tile).total(), tile.copies, tile.starter) for tile in kind.tiles]
    assert shapes == [(4, 2, True), (5, 2, False), (6, 2, False), (7, 2, False)]
    assert [tile.points for tile in kind.tiles] in [[(base + k) // 2 for base in (6, 9, 13, 18)] for k in range(6)]
    assert sorted(holes(*kind.tiles).values()) == [5, 5, 6, 6]


def test_the_colours_of_our_own_tiles_are_in_balance():
    counts = holes(*(tile for kind in KINDS if kind.expansion for tile in kind.tiles)).values()
    assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize(
    ("kind", "recipe", "cause"),
    [
        ("power: take_runn, count: 2", "R1", "take_run"),
        ("power: take_run", "R1", "needs a count from 2 to 8"),
        ("power: repeat, count: 2", "R1", "no use for a count"),
        ("power: repeat", "G2", "'G2' isn't a layer"),
        ("power: repeat", "R4 B4 K1", "at most 8 holes"),
    ],
)
def test_a_wrong_card_is_refused_with_its_cause(tmp_path, kind, recipe, cause):
    with pytest.raises(CardError, match=cause):
        new_match("explosion", cards=card_file(tmp_path, kind, recipe=recipe))


def test_a_set_too_small_for_the_table_says_what_it_lacks(tmp_path):
    with pytest.raises((CardError, SetupError), match="5 players need 7 kinds"):
        new_match("explosion", 5, cards=card_file(tmp_path))
    with pytest.raises((CardError, SetupError), match="needs 1 professor"):
        new_match("explosion", options={"professors": "random"}, cards=card_file(tmp_path))


def test_two_potions_that_would_repeat_each_other_for_ever_are_refused_by_name(tmp_path):
    match = new_match("explosion", seed=1, cards=card_file(tmp_path, "power: repeat", "power: repeat"))
    for _ in range(3):
        match.play("draft 1")
    match.state.player = match.state.player._replace(shelf=(Potion(0), Potion(1, drunk=True)))
    match = match.branch(match.state)
    assert match.sight(0).why_not(Move.parse("drink k0")).startswith("K0 would do nothing")
    assert match.moves()


def test_other_numbers_in_the_powers_play(tmp_path):
    powers = ["take_any, count: 3", "take_mixed, count: 4", "take_bottom, count: 2", "exchange, count: 2"]
    path = card_file(
        tmp_path, *(f"power: {power}" for power in powers), "power: place_any, count: 8", recipe="r1 k1 b1 y1"
    )
    check_game("explosion", 2, {}, reshuffle, cards=path, most_moves=150, every=75)
