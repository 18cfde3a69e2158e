from tests.engines.slingers.table import ANN, BO, Game, artifact, hot, potion, ring, seat, slingers, vessel


def test_a_turn_starts_by_filling_the_holster_from_the_top_of_the_deck():
    deck = [potion(name=name) for name in "ABC"]
    game = slingers(bo=seat(vessel(name="Jug", loaded=[hot(), hot()]), potion(name="Old"), deck=deck))
    game.play("end")
    assert game.holster(BO) == ["Jug", "Old", "A", "B"]
    assert game.deck(BO) == ["C"]


def test_pips_are_six_a_turn_and_do_not_keep():
    game = slingers(potion(sell=3))
    game.play("sell 1")
    assert game.pips == 9
    game.play("end", "end")
    assert (game.pips, game.state.round) == (6, 2)


def test_a_bought_card_goes_on_top_of_the_deck_and_its_lane_refills():
    game = slingers(deck=[potion(name="Old")], market={5: ring(name="Band", buy=5, armour=1)})
    assert game.play("buy 5") == ["Ann bought Band for 5."]
    assert (game.deck(ANN), game.pips, game.market[4]) == (["Band", "Old"], 1, "Spare Vessel")
    assert game.refusal("buy 1") == "Costs 2 pips, and you have 1."


def test_a_refill_is_a_reveal():
    assert any(event.reveals for event in slingers().match.play("buy 1"))


def test_a_sold_card_goes_to_the_trash_and_a_starter_vanishes():
    game = slingers(potion(name="Tonic", sell=2), "Starter Ring")
    game.play("sell 1", "sell 1")
    assert (game.pips, game.trash) == (6 + 2 + 1, ["Tonic"])


def test_trashing_is_free():
    game = slingers(artifact(name="Junk"), pips=0)
    game.play("trash 1")
    assert (game.pips, game.trash) == (0, ["Junk"])


def test_a_thrown_potion_deals_its_damage_and_is_trashed():
    game = slingers(potion(3, name="Tonic"))
    assert game.play("throw 1 at 2") == ["Ann threw Tonic at Bo: 3 damage, 10 -> 7."]
    assert (game.hp(BO), game.trash, game.holster(ANN)) == (7, ["Tonic"], [])


def test_a_thrown_vessel_is_trashed_and_its_potions_go_under_the_deck():
    game = slingers(vessel(name="Jug"), potion(2, name="A"), potion(1, name="B"), deck=[potion(name="Old")])
    game.play("load 3 into 1", "load 2 into 1", "throw 1 at 2")
    assert (game.hp(BO), game.trash, game.deck(ANN)) == (7, ["Jug"], ["Old", "B", "A"])


def test_an_artifact_spends_the_chosen_potion_and_stays():
    game = slingers(artifact(name="Sling", loaded=[potion(name="A"), potion(name="B")]))
    game.play("use 1 2 at 2")
    assert (game.hp(BO), game.trash, game.holster(ANN)) == (8, ["B"], ["Sling"])
    game.play("use 1 1 at 2")
    assert game.refusal("use 1 1 at 2") == "Needs 1 loaded potion, has none."
    assert game.refusal("throw 1 at 2") == "Only potions and vessels can be thrown."


def test_only_potions_are_loaded_and_only_into_vessels_and_artifacts():
    game = slingers(potion(), ring(armour=1), vessel())
    assert game.refusal("load 1 into 2") == "Only vessels and artifacts hold potions."
    assert game.refusal("load 2 into 3") == "Only potions can be loaded."


def test_dropping_a_potion_is_free_and_anything_else_costs_a_pip():
    game = slingers(potion(name="A"), vessel(name="B"), artifact(), deck=[potion(name="Old")], pips=1)
    game.play("drop 1", "drop 1")
    assert (game.deck(ANN), game.pips) == (["Old", "A", "B"], 0)
    assert game.refusal("drop 1") == "Costs 1 pip, and you have 0."


def test_a_dropped_item_and_its_potions_go_under_the_deck_in_any_order():
    game = slingers(vessel(name="Jug", loaded=[potion(name="A"), potion(name="B")]))
    game.play("drop 1", "bury 3", "bury 1")
    assert (game.deck(ANN), game.pips) == (["B", "Jug", "A"], 5)


def test_damage_past_zero_is_lost_and_the_cube_goes_only_at_the_end_of_the_turn():
    game = slingers(potion(3), potion(3), bo=seat(hp=2))
    game.play("throw 1 at 2", "throw 1 at 2")
    assert (game.hp(BO), game.player(BO).essence) == (0, 4)
    game.play("end")
    assert (game.hp(BO), game.player(BO).essence) == (10, 3)


def test_a_cube_healed_from_zero_before_the_turn_ends_is_kept():
    game = Game(seat(potion(3), potion(0, thrown={"heal": 2}), hp=1))
    game.play("throw 1 at 1", "throw 1 at 2", "end")
    assert (game.hp(ANN), game.player(ANN).essence) == (2, 4)


def test_a_market_place_stays_empty_once_its_deck_runs_out():
    game = slingers()
    game.empty_deck(0)
    game.play("buy 1")
    assert game.market[0] is None
    assert game.refusal("buy 1") == "The market has no card there."


def test_restock_makes_a_new_deck_of_that_lanes_trash():
    game = slingers(trash=[vessel(name="Jug")], restock=True)
    game.empty_deck(0)
    game.play("buy 1")
    assert (game.market[0], game.trash, len(game.state.decks[0])) == ("Spare Potion", ["Jug"], 8)
