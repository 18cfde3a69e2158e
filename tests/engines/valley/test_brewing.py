"""Claiming, filling, brewing and abandoning potions; gaining and returning boards."""

from tests.engines.valley.position import ANN, Position, board, brewing


def test_a_claim_places_one_ingredient_and_the_objective_is_replaced_at_once():
    table = Position(hand=["Sun"], objectives=["Tonic 1"])
    events = table.play("claim 1 1 Sun sun")
    assert table.potions([table.board().potion, *table.state.objectives]) == ["Tonic 1", "Relic 3"]
    assert table.names(table.board().ingredients) == ["Sun"]
    assert any(event.reveals for event in events), "a claim can't be taken back freely"


def test_a_claim_needs_an_empty_board_and_a_fitting_ingredient():
    table = Position(hand=["Sun", "Dew", "Gift"], objectives=["Tonic 1"], boards=[brewing(), board()])
    assert "needs an empty board" in table.refusal("claim 1 1 Sun sun")
    assert table.refusal("claim 1 2 Dew dew") == "Tonic 1 has no empty slot for Dew."
    assert table.refusal("claim 1 2 Dew sun") == "Dew counts only as Dew."
    assert "only Ingredients" in table.refusal("claim 1 2 Gift sun")
    assert table.refusal("claim 1 2 Low low") == "That card isn't in your hand."


def test_an_ingredient_with_two_attributes_fills_the_one_slot_of_your_choice():
    table = Position(hand=["SunAid"], boards=[board("Tonic 1")])
    assert table.offers("add 1 SunAid sun", "add 1 SunAid aid", "abandon 1", "end")
    table.play("add 1 SunAid aid")
    assert table.box.needs(table.board()) == [table.box.by_word["sun"], table.box.by_word["low"]]


def test_a_slot_takes_one_ingredient():
    table = Position(hand=["Dew"] * 3, boards=[board("Venom 2")])
    table.play("add 1 Dew dew", "add 1 Dew dew")
    assert table.refusal("add 1 Dew dew") == "Venom 2 has no empty slot for Dew."


def test_the_last_ingredient_starts_the_brew_and_the_last_counter_scores_it():
    table = Position(hand=["Hex"], boards=[board("Venom 2", "Dew", "Dew")])
    table.play("add 1 Hex hex")
    assert table.board().counters == 2
    table.pass_turns(2)
    assert (table.board().counters, table.score()) == (1, 0)
    table.pass_turns(2)
    assert (table.board().potion, table.score()) == (None, 8)
    assert table.potions(brewed.potion for brewed in table.state.players[ANN].inventory) == ["Venom 2"]
    assert table.discarded == ["Dew", "Dew", "Hex"]


def test_there_is_no_limit_on_actions():
    table = Position(hand=["Max"] * 3, objectives=["Relic 3"] * 3, boards=[board()] * 3)
    table.play("claim 1 1 Max max", "claim 2 2 Max max", "claim 3 3 Max max")
    assert [each.counters for each in table.state.players[ANN].boards] == [3, 3, 3]


def test_an_unfinished_potion_can_be_abandoned_brewing_or_not():
    table = Position(boards=[board("Tonic 1", "Sun"), brewing()])
    table.play("abandon 1", "abandon 2")
    assert table.discarded == ["Dew", "Dew", "Hex", "Sun"]
    assert table.potions(table.state.abandoned_potions) == ["Tonic 1", "Venom 2"]
    assert table.refusal("abandon 1") == "That board has no potion."


def test_a_board_costs_three_cards_of_your_choice():
    table = Position(hand=["Sun", "Dew", "Aid", "Gift"])
    table.play("build", "discard Gift", "discard Sun")
    assert table.refusal("end") == "First discard 1 card."
    table.play("discard Aid")
    assert (table.hand(), table.discarded) == (["Dew"], ["Aid", "Gift", "Sun"])
    assert len(table.state.players[ANN].boards) == 2
    assert table.refusal("build") == "A board costs 3 cards, and you have 1."


def test_a_hand_of_three_pays_for_a_board_without_being_asked():
    table = Position(hand=["Sun", "Dew", "Aid"])
    table.play("build")
    assert (table.hand(), len(table.state.players[ANN].boards)) == ([], 2)


def test_a_returned_board_draws_two_even_if_it_is_the_last():
    table = Position(top=["Max", "Low"])
    table.play("return 1")
    assert (table.hand(), table.state.players[ANN].boards) == (["Low", "Max"], [])


def test_only_an_empty_board_can_be_returned():
    assert Position(boards=[board("Tonic 1")]).refusal("return 1") == "Only an empty board can be returned."


def test_a_new_board_cannot_be_returned_until_a_later_turn():
    table = Position(hand=["Sun"] * 3)
    table.play("build")
    assert "the turn that you got it" in table.refusal("return 2")
    assert not table.refusal("return 1")
    table.pass_turns(2)
    assert not table.refusal("return 2")


def test_a_returned_board_draws_only_up_to_the_hand_limit():
    table = Position(hand=["Sun"] * 14)
    table.play("return 1")
    assert len(table.hand()) == 15
