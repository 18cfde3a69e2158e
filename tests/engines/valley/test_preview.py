"""Matching a hand to a recipe, and the shortcuts built on that."""

import random
from collections import Counter
from itertools import permutations

from potion_games import new_match
from potion_games.engines.valley import preview
from potion_games.engines.valley.recipes import Matcher, sparing_match
from tests.engines.valley.position import ANN, Position, board, brewing


def test_a_match_is_as_full_as_trying_every_order_makes_it():
    box, rng = new_match("valley", seed=1).engine.box, random.Random(5)
    for _ in range(150):
        recipe, hand = rng.choice(box.potions).recipe, rng.sample(box.item_deck, 6)
        best = max(
            sum(attribute in box.items[card].attributes for attribute, card in zip(recipe, order, strict=True))
            for order in permutations(hand, len(recipe))
        )
        assert len(recipe) - Matcher(box, hand).shortfall(recipe) == best
        assert len(recipe) - sparing_match(box, recipe, hand, [], []).count(None) == best


def test_one_shortcut_claims_and_fills_using_each_card_where_it_is_needed():
    table = Position(hand=["SunAid", "AidLow", "Sun"], objectives=["Tonic 1"])
    table.play(*map(str, preview.claim_and_fill(table.match.sight(ANN), 0, 0)))
    assert table.board().counters == 1


def test_filling_spares_the_cards_that_do_more():
    table = Position(hand=["SunAid", "Sun", "Aid", "AidLow", "Low"], boards=[board("Tonic 1")])
    table.play(*map(str, preview.fill(table.match.sight(ANN), 0)))
    assert table.hand() == ["AidLow", "SunAid"]


def test_filling_one_recipe_never_spoils_another_that_the_hand_could_fill_as_well():
    match, rng, pairs = new_match("valley", 3, 1), random.Random(2), 0
    box, state = match.engine.box, match.state
    for _ in range(400):
        hand = state.players[ANN].hand = sorted(rng.sample(box.item_deck, 12))
        state.objectives = rng.sample(box.potion_deck, 2)
        first, second = (box.potions[potion].recipe for potion in state.objectives)
        if not Matcher(box, hand).shortfall(first + second):
            pairs += 1
            spent = preview.objective_fit(match.sight(ANN), 0).cards
            assert not Matcher(box, list((Counter(hand) - Counter(spent)).elements())).shortfall(second)
    assert pairs > 20


def test_a_fit_names_what_is_missing():
    table = Position(hand=["Dew"], objectives=["Venom 2"])
    missing = preview.objective_fit(table.match.sight(ANN), 0).missing
    assert [table.box.words[each] for each in missing] == ["dew", "hex"]


def test_the_last_board_comes_with_a_warning():
    assert "last board" in preview.return_warning(Position().match.sight(ANN), 0)
    assert preview.return_warning(Position(boards=[board(), board()]).match.sight(ANN), 0) == ""


def test_a_potion_that_could_brew_now_is_noticed():
    position = {"hand": ["Max"], "objectives": ["Relic 3"]}
    assert preview.unbrewed(Position(**position).match.sight(ANN)).brew == (3, 13)
    assert preview.unbrewed(Position(boards=[brewing()], **position).match.sight(ANN)) is None
