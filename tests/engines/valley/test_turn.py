"""Setting up, the order of a turn, the hand limit, the decks, and how a game ends."""

import pytest

from potion_games import CardError, new_match
from potion_games.engines.valley.engine import Valley
from potion_games.engines.valley.options import ValleyOptions
from tests.engines.valley.position import ANN, BO, Position, board, brewing, card_set, special


@pytest.mark.parametrize(("players", "cap", "objectives"), [(2, 9, 6), (3, 9, 9), (6, 9, 9), (6, 0, 18), (2, 4, 4)])
def test_three_objectives_a_player_are_laid_out_up_to_the_cap(players, cap, objectives):
    assert len(new_match("valley", players, 1, {"objectives_cap": cap}).view().objectives) == objectives


def test_everyone_starts_with_a_board_and_ten_cards_and_the_first_player_has_drawn():
    view = new_match("valley", 3, 1, {"first": 2}).view()
    assert [(len(player.boards), player.hand_size) for player in view.players] == [(1, 10), (1, 11), (1, 10)]


def test_a_set_too_small_for_the_table_is_refused():
    cards = card_set().model_copy(update={"potions": card_set().potions[2:]})
    with pytest.raises(CardError, match="2 players need 6 potions"):
        new_match("valley", 2, cards=cards)


def test_a_turn_is_draw_then_destroy_then_counters_then_actions():
    table = Position(rival_boards=[brewing(2)], top=["Max"])
    table.play("end")
    assert table.hand(BO) == ["Max"]
    assert table.board(BO).counters == 2
    assert table.refusal("end") == "First destroy an objective, or keep them all."
    table.play("keep")
    assert table.board(BO).counters == 1
    assert "only at the start" in table.refusal("destroy 1")


def test_one_objective_may_be_destroyed_and_is_replaced_in_its_place():
    table = Position(phase="destroy", objectives=["Tonic 1", "Venom 2"])
    table.play("destroy 1")
    assert table.potions(table.state.objectives) == ["Relic 3", "Venom 2"]
    assert table.potions(table.state.destroyed_potions) == ["Tonic 1"]
    assert table.refusal("destroy 2")


def test_the_turns_own_destroying_reaches_an_isolated_objective():
    assert not Position(phase="destroy", objectives=["Relic 3"]).refusal("destroy 1")


def test_counters_come_off_only_on_their_owners_turn():
    table = Position(boards=[brewing(3), brewing(2)])
    table.pass_turns(1)
    assert [each.counters for each in table.state.players[ANN].boards] == [3, 2]
    table.pass_turns(1)
    assert [each.counters for each in table.state.players[ANN].boards] == [2, 1]


def test_nobody_else_has_a_move():
    assert Position().match.moves(BO) == []


def test_at_fifteen_cards_the_draw_is_skipped_and_the_way_out_is_named():
    table = Position(rival=["Sun"] * 15, top=["Max"])
    table.play("end")
    assert table.hand(BO) == ["Sun"] * 15
    assert table.names(table.state.item_deck[-1:]) == ["Max"]
    assert "Bo's hand is full" in table.told(None)
    assert "board" in table.told(None)


def test_an_empty_item_deck_is_remade_from_the_discards_but_not_the_destroyed():
    table = Position(discarded=["Max", "Max"])
    table.empty_deck()
    destroyed = table.destroyed
    table.play("end")
    assert table.hand(BO) == table.names(table.state.item_deck) == ["Max"]
    assert (table.discarded, table.destroyed) == ([], destroyed)


def test_with_nothing_left_the_draw_is_skipped():
    table = Position()
    table.empty_deck()
    table.play("end")
    assert table.hand(BO) == []


def test_an_empty_potion_deck_is_remade_from_destroyed_and_abandoned_potions():
    table = Position(phase="destroy")
    state = table.state
    state.abandoned_potions, state.potion_deck = tuple(state.potion_deck), []
    spare = len(state.abandoned_potions)
    table.changed()
    table.play("destroy 1")
    assert (len(table.state.objectives), len(table.state.potion_deck)) == (6, spare)
    assert table.state.destroyed_potions == table.state.abandoned_potions == ()


def test_the_row_closes_up_when_potions_run_out_and_fills_again_when_one_comes_free():
    cards = card_set().model_copy(update={"potions": card_set().potions[2:]})
    table = Position(cards=cards, objectives_cap=4, objectives=["Relic 3"] * 4, hand=["Max"])
    table.play("claim 1 1 Max max")
    assert len(table.state.objectives) == 3
    table.play("abandon 1", "end")
    assert len(table.state.objectives) == 4


def test_reaching_the_target_wins_at_once():
    table = Position(score=22, boards=[brewing(1)], phase="destroy")
    table.play("keep")
    result = table.match.result
    assert (result.winners, result.scores, result.ending) == ((ANN,), (30, 0), "target")


def test_one_point_short_is_not_a_win_and_the_target_can_be_sixty():
    for score, target in ((21, 30), (22, 60)):
        table = Position(score=score, target=target, boards=[brewing(1)], phase="destroy")
        table.play("keep")
        assert table.match.result is None


def test_three_rounds_of_standstill_end_the_game_after_a_warning():
    table = Position(score=5)
    table.empty_deck()
    table.pass_turns(2 * 3 - 1)
    assert "One more round" not in table.told(None)
    table.pass_turns(1)
    assert "One more round" in table.told(None)
    table.play("end", "destroy 1", "end")
    assert (table.match.result.winners, table.match.result.ending) == ((ANN,), "standstill")


def test_an_action_puts_off_the_standstill():
    table = Position(boards=[board("Tonic 1")])
    table.empty_deck()
    table.pass_turns(2 * 3)
    table.play("abandon 1")
    table.pass_turns(2 * 3)
    assert table.match.result is None


def test_a_tie_is_shared_when_the_table_stops_at_the_end_of_the_round():
    table = Position()
    table.play("wrap-up", "end", "keep")
    assert table.match.result is None
    table.play("end")
    assert table.match.result.winners == (ANN, BO)


def test_a_novice_game_has_no_specials_and_no_effects():
    table = Position(variation="novice", hand=["Herb"])
    assert all(item.attributes for item in table.box.items)
    assert table.refusal("use Herb") == "Ingredients have effects only in the Alchemist game."


def test_an_advanced_game_has_specials_but_no_ingredient_effects():
    table = Position(variation="advanced", hand=["Herb", "Gift"])
    assert table.refusal("use Herb")
    assert not table.refusal("use Gift")


def test_an_alchemist_uses_an_ingredient_for_its_effect_instead_of_a_recipe():
    table = Position(variation="alchemist", hand=["Herb"], top=["Max"])
    table.play("use Herb")
    assert (table.hand(), table.discarded) == (["Max"], ["Herb"])


@pytest.mark.parametrize(("players", "hand", "left"), [(2, 65, 0), (4, 32, 2)])
def test_a_split_deck_is_dealt_evenly_and_the_leftovers_stay(players, hand, left):
    view = new_match("valley", players, 1, {"split_deck": True}).view()
    assert [player.hand_size for player in view.players[1:]] == [hand] * (players - 1)
    assert view.item_deck + view.players[0].hand_size == left + hand


def test_a_split_deck_has_no_hand_limit_and_suggests_a_higher_target():
    table = Position(special("Three", {"draw": 3}), split_deck=True, hand=["Three", *["Sun"] * 15])
    table.play("use Three")
    assert len(table.hand()) == 18
    assert Valley.suggested(ValleyOptions(split_deck=True), 6)["target"] > 30
    assert "target" not in Valley.suggested(ValleyOptions(), 6)
