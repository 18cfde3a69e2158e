"""Each verb, costs, Equips and [Isolated]."""

import pytest

from potion_games import IllegalMove, new_match
from tests.engines.valley.position import ANN, BO, CY, Position, board, brewing, equip, special


def using(*effects, hand=(), others=(), fields=None, **position):
    """A table at which Ann holds "It", a Special with these effects."""
    return Position(special("It", *effects, **fields or {}), *others, hand=["It", *hand], **position)


def used(*effects, **position):
    table = using(*effects, **position)
    table.play("use It")
    return table


def test_draw_and_the_card_is_discarded_afterwards():
    table = used({"draw": 2}, top=["Max", "Low"])
    assert (table.hand(), table.discarded) == (["Low", "Max"], ["It"])
    assert "Max" in table.told(ANN)
    assert "Max" not in table.told(BO)


def test_a_draw_stops_at_the_hand_limit_unless_the_card_says_otherwise():
    assert len(used({"draw": 3}, hand=["Sun"] * 14).hand()) == 15
    assert len(used({"draw": 3, "beyond_limit": True}, hand=["Sun"] * 14).hand()) == 17


def test_a_card_that_could_only_overfill_the_hand_is_refused():
    assert using({"draw": 1}, hand=["Sun"] * 15).refusal("use It") == "It would do nothing: your hand is full."


def test_share_gives_each_rival_cards_but_not_past_their_limit():
    assert [len(used({"share": 2}, players=3).hand(seat)) for seat in (ANN, BO, CY)] == [0, 2, 2]
    assert len(used({"share": 2}, rival=["Sun"] * 14).hand(BO)) == 15


def test_forage_keeps_one_and_discards_the_rest_and_only_the_forager_sees_them():
    table = used({"forage": 3}, top=["Max", "Low", "Hex"])
    assert table.offers("take Max", "take Low", "take Hex")
    assert table.match.view(BO).foraged is None
    table.play("take Low")
    assert (table.hand(), table.discarded) == (["Low"], ["Hex", "It", "Max"])
    assert "Low" not in table.told(BO)


def test_seek_draws_the_first_ingredient_with_the_attribute():
    table = used({"seek": "low"}, top=["Max", "AidLow", "Low"])
    assert table.hand() == ["AidLow"]
    assert table.names(table.state.item_deck[-1:]) == ["Max"]


def test_seek_may_find_nothing():
    table = used({"seek": "max"}, destroyed=["Max"] * 20)
    assert table.hand() == []
    assert "the deck had none" in table.told(BO)


def test_discard_as_an_effect_comes_in_its_order_and_takes_what_there_is():
    table = used({"draw": 1}, {"discard": 1}, hand=["Sun"], top=["Max"])
    assert table.offers("discard Sun", "discard Max")
    assert used({"draw": 1}, {"discard": 3}).hand() == []


def test_a_cost_is_paid_with_other_cards():
    assert "costs 1 other card" in using({"draw": 1}, fields={"cost": 1}).refusal("use It")
    table = used({"draw": 1}, fields={"cost": 1}, hand=["Sun", "Dew"], top=["Max"])
    assert table.offers("discard Sun", "discard Dew")
    table.play("discard Sun")
    assert (table.hand(), table.discarded) == (["Dew", "Max"], ["It", "Sun"])


def test_steal_takes_from_the_chosen_rival_and_only_the_two_of_them_learn_what():
    table = used({"steal": 2}, rival=["Max"] * 3, players=3)
    assert table.offers("target 2", "target 3")
    table.play("target 3")
    assert [len(table.hand(seat)) for seat in (ANN, BO, CY)] == [2, 3, 1]
    assert ["Max" in table.told(seat) for seat in (ANN, BO, CY)] == [True, False, True]


def test_a_steal_past_the_limit_leaves_the_card_where_it_was():
    table = used({"steal": 2}, hand=["Sun"] * 14, rival=["Max"] * 2)
    assert (len(table.hand()), table.hand(BO)) == (15, ["Max"])


def test_peek_shows_a_hand_to_the_peeker_alone_until_the_turn_ends():
    table = used({"peek": "rival"}, rival=["Max"], players=3)
    table.play("target 2")
    assert table.names(table.match.view(ANN).players[BO].hand) == ["Max"]
    assert [table.match.view(seat).players[BO].hand for seat in (CY, None)] == [None, None]
    assert table.match.view(ANN).players[CY].hand is None
    table.pass_turns(3)
    assert table.match.view(ANN).players[BO].hand is None


def test_peek_at_each_rival():
    view = used({"peek": "each_rival"}, rival=["Max"], players=3).match.view(ANN)
    assert view.players[BO].hand == view.players[CY].hand is not None


def test_hasten_takes_counters_off_the_chosen_potion_and_may_finish_it():
    table = used({"hasten": 2}, boards=[brewing(3), brewing(1), board("Tonic 1")])
    assert table.offers("target 1 1", "target 1 2")
    table.play("target 1 2")
    assert (table.board().counters, table.score()) == (3, 8)


def test_hasten_each_and_a_win_cuts_the_remaining_effects_short():
    table = used({"hasten": 1, "each": True}, {"draw": 1}, boards=[brewing(3), brewing(1)], score=25)
    assert (table.board().counters, table.match.result.winners, table.hand()) == (2, (ANN,), [])


def test_delay_adds_counters_to_one_rival_brew_or_to_each():
    table = used({"delay": 2}, rival_boards=[brewing(1), board("Tonic 1")], boards=[brewing(1)])
    assert (table.board(BO).counters, table.board(ANN).counters) == (3, 1)
    table = used({"delay": 1, "each": True}, rival_boards=[brewing(1)], players=3)
    assert (table.board(BO).counters, table.board(CY).counters) == (2, 2)


def test_a_card_with_no_target_is_refused_but_one_effect_of_several_may_miss():
    assert "no rival has a brewing potion" in using({"delay": 1}).refusal("use It")
    assert len(used({"delay": 1}, {"draw": 1}).hand()) == 1


def test_destroy_a_card_in_a_hand():
    table = used({"destroy": "card"}, rival=["Max"])
    assert (table.hand(BO), table.destroyed) == ([], ["Max"])


def test_destroy_an_equip():
    table = used({"destroy": "equip"}, others=[GILT], rival_boards=[brewing(equips=["Gilt"])])
    table.play("target 2 1 Gilt")
    assert (table.board(BO).equips, table.destroyed) == ((), ["Gilt"])


def test_nobody_is_made_to_destroy_their_own_equip():
    table = used({"destroy": "equip"}, {"draw": 1}, others=[GILT], boards=[brewing(equips=["Gilt"])])
    table.play("spare")
    assert (table.names(table.board().equips), len(table.hand())) == (["Gilt"], 1)


def test_protection_covers_the_equips_beside_it_but_not_itself():
    others = [GILT, equip("Goose", "own_board", protect=True)]
    table = used({"destroy": "equip"}, others=others, rival_boards=[brewing(equips=["Gilt", "Goose"])])
    assert table.offers("target 2 1 Goose", "spare")


def test_destroy_a_potion_that_is_not_yet_brewing():
    table = used({"destroy": "potion"}, rival_boards=[board("Tonic 1", "Sun"), brewing()])
    assert (table.board(BO).potion, table.discarded) == (None, ["It", "Sun"])
    assert table.potions(table.state.destroyed_potions) == ["Tonic 1"]


def test_destroy_an_objective():
    table = used({"destroy": "objective"}, objectives=["Relic 3", "Tonic 1", "Venom 2"])
    assert table.offers("destroy 2", "destroy 3")
    table.play("destroy 3")
    assert table.potions(table.state.destroyed_potions) == ["Venom 2"]


@pytest.mark.parametrize(("sort", "card"), [("ingredient", "Sun"), ("special", "Gift"), ("destroyed", "Max")])
def test_only_an_effect_that_names_destroyed_cards_recovers_them(sort, card):
    table = used({"recover": sort}, discarded=["Sun", "Gift", "Pearl"], destroyed=["Max", "Pearl"])
    assert table.hand() == [card]


def test_recover_a_potion_onto_an_empty_board():
    lost = {"destroyed_potions": ["Tonic 1", "Relic 3"]}
    assert "empty board" in using({"recover": "potion"}, boards=[brewing()], **lost).refusal("use It")
    table = used({"recover": "potion"}, boards=[brewing(), board(), board()], **lost)
    assert table.offers("revive Tonic_1 2", "revive Tonic_1 3")
    table.play("revive Tonic_1 3")
    assert table.potions([table.board(ANN, 3).potion]) == ["Tonic 1"]


def test_a_one_use_card_is_destroyed():
    table = used({"draw": 1}, fields={"one_use": True})
    assert (table.discarded, table.destroyed) == ([], ["It"])


def test_a_gained_board_is_new_too():
    table = used({"gain_board": 2})
    assert len(table.state.players[ANN].boards) == 3
    assert table.refusal("return 3")


def test_mimic_copies_the_latest_special_that_is_neither_isolated_nor_an_equip():
    others = [special("Three", {"draw": 3}), special("Sealed", {"draw": 5}, isolated=True), GILT]
    assert len(used({"mimic": True}, others=others, discarded=["Three", "Gift", "Sealed", "Gilt", "Sun"]).hand()) == 2
    assert "no Special to copy" in using({"mimic": True}).refusal("use It")


@pytest.mark.parametrize("fields", [{}, {"cost": 1}])
def test_a_card_that_copies_itself_for_ever_is_refused_by_name_and_the_game_goes_on(fields):
    table = using({"mimic": True}, fields=fields, hand=["Sun", "Dew"], discarded=["It"])
    with pytest.raises(IllegalMove, match="The effects of It never come to an end"):
        table.play("use It")
    table.play("end")
    assert table.hand() == ["Dew", "It", "Sun"]


GILT = equip("Gilt", "own_potion", quality=2)
UNSEALED = {"objectives": ["Relic 3"], "ignore_isolated": True}


def test_an_equip_on_a_potion_changes_its_points_and_leaves_with_it():
    table = Position(GILT, hand=["Gilt"], boards=[brewing(1)])
    table.play("use Gilt")
    assert (table.names(table.board().equips), table.discarded) == (["Gilt"], [])
    table.pass_turns(2)
    assert (table.score(), table.board().equips) == (8 + 2, ())
    assert "Gilt" in table.discarded


def test_abandoning_discards_the_potions_equips_and_returning_discards_the_boards():
    table = Position(GILT, equip("Still", "own_board", time=-1), boards=[brewing(equips=["Gilt", "Still"])])
    table.play("abandon 1")
    assert table.names(table.board().equips) == ["Still"]
    table.play("return 1")
    assert {"Gilt", "Still"} <= set(table.discarded)


def test_a_curse_on_a_rivals_potion_takes_it_no_lower_than_nothing():
    table = Position(equip("Flies", "rival_potion", quality=-9), hand=["Flies"], rival_boards=[brewing(1)])
    table.play("use Flies", "end", "keep")
    assert (table.score(BO), len(table.state.players[BO].inventory)) == (0, 1)


@pytest.mark.parametrize(("change", "counters"), [(1, 4), (-1, 2), (-5, 1)])
def test_time_on_a_board_changes_the_counters_of_its_brews(change, counters):
    table = Position(equip("Still", "own_board", time=change), hand=["Still", "Max"], **UNSEALED)
    table.play("use Still", "claim 1 1 Max max")
    assert table.board().counters == counters


def test_income_and_reward_draw_for_the_boards_owner():
    table = Position(equip("Box", "rival_board", income=2, reward=3), hand=["Box"], rival_boards=[brewing(1)])
    table.play("use Box", "end")
    assert len(table.hand(BO)) == 1 + 2
    table.play("keep")
    assert len(table.hand(BO)) == 1 + 2 + 3


def test_an_equip_can_raise_the_hand_limit():
    table = Position(equip("Matcher", "own_board", hand_limit=1), hand=["Matcher", "Gift", *["Sun"] * 15])
    table.play("use Matcher", "use Gift")
    assert len(table.hand()) == 16


HOSTILE = [
    special("It", {"delay": 1}),
    special("It", {"delay": 1, "each": True}),
    special("It", {"destroy": "potion"}),
    equip("It", "rival_potion", quality=-1),
]


@pytest.mark.parametrize("card", [*HOSTILE, equip("It", "rival_board", time=1)], ids=str)
def test_protection_keeps_rivals_cards_off(card):
    boards = [brewing(equips=["Goose"]), board("Tonic 1", equips=["Goose"])]
    table = Position(card, equip("Goose", "own_board", protect=True), hand=["It"], rival_boards=boards)
    assert "would do nothing" in table.refusal("use It")


@pytest.mark.parametrize("card", [*HOSTILE, special("It", {"hasten": 1})], ids=str)
@pytest.mark.parametrize("ignored", [False, True])
def test_no_effect_reaches_an_isolated_potion_unless_the_house_rule_is_on(card, ignored):
    relics = [board("Relic 3", "Max", counters=2), board("Relic 3")]
    table = Position(card, hand=["It"], boards=relics, rival_boards=relics, ignore_isolated=ignored)
    assert bool(table.refusal("use It")) != ignored


@pytest.mark.parametrize("effect", [{"steal": 1}, {"destroy": "card"}], ids=str)
def test_an_isolated_card_stays_in_its_hand_unless_the_house_rule_is_on(effect):
    assert used(effect, rival=["Pearl"]).hand(BO) == ["Pearl"]
    assert used(effect, rival=["Pearl"], ignore_isolated=True).hand(BO) == []


def test_an_isolated_equip_cannot_be_destroyed():
    others = [equip("Goose", "own_board", protect=True, isolated=True)]
    assert using({"destroy": "equip"}, others=others, rival_boards=[board(equips=["Goose"])]).refusal("use It")


def test_a_boards_equips_do_not_alter_an_isolated_potion():
    still = equip("Still", "own_board", time=-1, quality=2)
    table = Position(still, hand=["Max"], objectives=["Relic 3"], boards=[board(equips=["Still"])])
    table.play("claim 1 1 Max max")
    assert table.board().counters == 3
    table.pass_turns(6)
    assert table.score() == 13


def test_seek_passes_over_an_isolated_ingredient():
    assert used({"seek": "dew"}, top=["Pearl", "Dew"]).hand() == ["Dew"]


def test_the_deck_is_remade_only_once_a_turn_so_two_cards_cannot_draw_each_other_for_ever():
    table = using({"draw": 1}, discarded=["It"], split_deck=True)
    table.empty_deck()
    table.play("use It")
    assert table.refusal("use It") == "It would do nothing: there is nothing left to draw."
    table.play("end")
    assert table.hand(BO) == ["It"]


def test_phoenix_ash_and_heartsease_cannot_fetch_each_other_for_ever():
    match = new_match("valley", 2, 62, {"variation": "alchemist", "ignore_isolated": True})
    for move in ("keep", "use 59", "use 35", "use 59"):
        match.play(move)
    with pytest.raises(IllegalMove, match="isn't in your hand"):
        match.play("use 35")


@pytest.mark.parametrize(("pile", "fields"), [("special", {}), ("destroyed", {"one_use": True})])
def test_a_card_that_has_recovered_one_cannot_be_recovered_until_the_turn_ends(pile, fields):
    table = used({"recover": pile}, {"gain_board": 1}, hand=["It", "It"], fields=fields)
    table.play("use It", "use It")
    assert table.hand() == ["It"]
    table.pass_turns(2)
    table.play("use It")
    assert table.hand().count("It") == 1


def test_a_card_that_copied_a_recovery_cannot_be_recovered_either():
    fetch = special("Fetch", {"recover": "special"})
    table = used({"mimic": True}, others=[fetch], hand=["Fetch"], discarded=["Gift", "Gift", "Fetch"])
    table.play("take Gift", "use Fetch")
    assert table.offers("take Gift", "take Fetch")


def test_any_other_card_can_be_recovered_in_the_turn_of_its_use():
    table = using({"recover": "special"}, hand=["Gift"])
    table.play("use Gift", "use It")
    assert "Gift" in table.hand()


def test_foraging_may_keep_an_isolated_card_and_its_text_says_so():
    table = using({"forage": 2}, top=["Pearl", "Sun"])
    assert "even Isolated" in table.box.items[table.state.players[ANN].hand[0]].text
    table.play("use It", "take Pearl")
    assert table.hand() == ["Pearl"]


def test_cards_held_past_a_limit_that_has_dropped_are_kept_and_no_more_are_drawn():
    matcher = equip("Matcher", "own_board", hand_limit=3)
    table = used({"destroy": "equip"}, others=[matcher], rival=["Sun"] * 17, rival_boards=[board(equips=["Matcher"])])
    table.play("target 2 1 Matcher", "end")
    assert len(table.hand(BO)) == 17
