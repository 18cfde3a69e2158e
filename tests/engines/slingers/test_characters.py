"""Both sides of each shipped character. The figures come from the card, so that balancing can change them."""

import pytest

from potion_games.core.cards.loader import builtin_cards
from potion_games.engines.slingers.cards import SlingersCards
from tests.engines.slingers.table import (
    ANN,
    BO,
    CY,
    Game,
    artifact,
    character,
    cold,
    dry,
    hot,
    potion,
    ring,
    seat,
    vessel,
    wet,
)

SHIPPED = builtin_cards("slingers", SlingersCards)
PLUOT, TWINS, ISADORE, SALTIMBOCCA, NICKLES, BOLO, REETS, SWEETBITTER = SHIPPED.characters


def playing(who, *holster, deck=(), others=(), figures=None, **table):
    fields = who.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return Game(seat(*holster, deck=deck, who=fields, **figures or {}), *others, **table)


def flipped(who, *holster, figures=None, **table):
    return playing(who, *holster, figures={"flipped": True, **(figures or {})}, **table)


def test_playstyles_and_stars_are_the_rulebooks():
    assert [(who.name, who.playstyle, who.stars, who.proficiency.lower()) for who in SHIPPED.characters] == [
        ("Pluot", "Aggressive", 1, "potions"),
        ("The Twins", "Flexible", 1, "self healing"),
        ("Isadore", "Aggressive", 2, "artifacts"),
        ("Saltimbocca", "Strategic", 2, "thrifting"),
        ("Nickles", "Flexible", 2, "pips"),
        ("Bolo", "Strategic", 3, "selling"),
        ("Reets", "Technical", 3, "holster"),
        ("Sweetbitter", "Technical", 4, "resilience"),
    ]


def test_a_character_flips_once_a_turn_and_back_for_nothing():
    game = Game(seat(who=character(flip={"pay": 3})))
    game.play("flip")
    assert game.refusal("flip") == "You may flip only once a turn."
    game.play("end", "end", "flip")
    assert (game.player(ANN).flipped, game.pips) == (False, 6)


def test_pluot_boosts_the_one_quality_that_she_names_for_the_turn():
    game = playing(PLUOT, hot(1), wet(1), hot(1))
    game.play("name hot", "throw 1 at 2", "throw 1 at 2")
    assert not game.allows("name wet")
    game.play("end", "end", "throw 1 at 2")
    assert game.hp(BO) == 10 - 3 - PLUOT.front.named_bonus


def test_pluot_flips_by_throwing_different_qualities_over_the_game():
    need = PLUOT.flip.qualities
    last, *others = (quality(0) for quality in (dry, hot, cold, wet)[:need])
    game = playing(PLUOT, hot(0), *others, deck=[last])
    game.play(*["throw 1 at 2"] * need)
    assert game.refusal("flip") == f"Not yet ({need - 1} of {need}). Throw potions of {need} different qualities."
    assert not game.allows("take")
    game.play("end", "end", "throw 1 at 2", "flip")
    assert game.allows("take")


def test_pluots_item_saves_one_thrown_market_potion_a_turn():
    game = flipped(PLUOT, "Starter Potion", hot(name="A"), hot(name="B"))
    game.play("take", "name hot", *["throw 1 at 2"] * 3)
    assert (game.deck(ANN), game.trash) == (["A"], ["B"])


def test_a_unique_item_is_taken_once_a_turn():
    game = flipped(PLUOT)
    game.play("take", "trash 1")
    assert game.refusal("take") == "You have used that power up for this turn."


def test_the_twins_heal_by_throwing_potions_but_not_yet_vessels():
    game = playing(TWINS, potion(), potion(), vessel(loaded=[potion(), potion()]), figures={"hp": 1})
    game.play(*["throw 1 at 2"] * 3)
    assert game.hp(ANN) == 1 + 2


def test_the_twins_flip_by_healing():
    game = playing(TWINS, potion(), figures={"hp": 1, "healed": TWINS.flip.heal - 1})
    assert not game.allows("flip")
    game.play("throw 1 at 2", "flip")


def test_the_flipped_twins_heal_by_vessels_too():
    game = flipped(TWINS, potion(), vessel(loaded=[potion(), potion()]), figures={"hp": 1})
    game.play("throw 1 at 2", "throw 1 at 2")
    assert game.hp(ANN) == 1 + 1 + TWINS.back.vessel_thrown[0].heal


def test_isadores_artifacts_hit_harder():
    game = playing(ISADORE, artifact(loaded=[potion()]))
    game.play("use 1 1 at 2")
    assert game.hp(BO) == 10 - 2 - ISADORE.front.artifact_bonus


def test_isadore_flips_by_dealing_damage_with_two_different_artifacts_in_a_turn():
    game = playing(ISADORE, *(artifact(loaded=[potion(), potion(), potion()]) for _ in range(2)))
    game.play("use 1 1 at 2", "use 1 1 at 2", "end", "end", "use 2 1 at 2")
    assert not game.allows("flip")
    game.play("use 1 1 at 2")
    assert game.allows("flip")


@pytest.mark.parametrize(("hp", "answer", "ready"), [(10, "pass", True), (10, "block 1 1", False), (1, "pass", False)])
def test_isadores_artifacts_count_only_if_they_take_hp(hp, answer, ready):
    shield = artifact(block=9, loaded=[potion(), potion()])
    game = playing(ISADORE, artifact(loaded=[potion()]), artifact(loaded=[potion()]), others=[seat(shield, hp=hp)])
    game.play("use 1 1 at 2", answer, "use 2 1 at 2", *[answer] * (hp > 1))
    assert game.allows("flip") == ready


def test_flipped_isadore_conjures_one_starter_potion_a_turn_into_an_artifact():
    game = flipped(ISADORE, artifact(), vessel())
    assert not game.allows("conjure 2")
    game.play("conjure 1", "use 1 1 at 2")
    assert (game.hp(BO), game.allows("conjure 1")) == (10 - 2 - ISADORE.front.artifact_bonus, False)


def test_isadores_badge_punishes_only_a_thrown_potion_with_an_effect():
    game = flipped(ISADORE, others=[seat(potion(), potion(mixed={"heal": 1}), potion(thrown={"pips": 1}))])
    game.play("take")
    assert game.pips == 6 - ISADORE.back.take.price
    game.play("end", "throw 1 at 1", "throw 1 at 1")
    assert game.hp(BO) == 10
    game.play("throw 1 at 1")
    assert game.hp(BO) == 10 - ISADORE.item.punish


def test_saltimbocca_buys_for_less_but_never_for_nothing():
    game = playing(SALTIMBOCCA, market={1: potion(buy=1), 4: vessel(buy=6)})
    game.play("buy 4", "buy 1")
    assert game.pips == 6 - (6 - SALTIMBOCCA.front.discount.pips) - 1


def test_saltimbocca_flips_by_trashing_market_items_and_starters_and_potions_do_not_count():
    holster = artifact(), "Starter Vessel", potion(), vessel(loaded=[potion(), potion()])
    game = playing(SALTIMBOCCA, *holster, figures={"trashed_items": SALTIMBOCCA.flip.trash_items - 2})
    game.play("sell 1", "trash 1", "trash 1")
    assert not game.allows("flip")
    game.play("throw 1 at 2", "flip")


def test_a_flip_by_trashing_cards_counts_potions_but_not_starters():
    game = Game(seat(potion(), "Starter Potion", potion(), who=character(flip={"trash": 2})))
    game.play("sell 1", "trash 1")
    assert not game.allows("flip")
    game.play("throw 1 at 2", "flip")


def test_flipped_saltimbocca_hurls_any_card_for_its_buy_price():
    band = ring(name="Band", buy=7, armour=1)
    assert not playing(SALTIMBOCCA, band).allows("hurl 1 at 2")
    game = flipped(SALTIMBOCCA, band)
    game.play("hurl 1 at 2")
    assert (game.hp(BO), game.trash) == (3, ["Band"])


@pytest.mark.parametrize(("table", "sling"), [(playing, NICKLES.front.sling), (flipped, NICKLES.back.sling)])
def test_nickles_turns_pips_into_damage_up_to_his_limit(table, sling):
    game = table(NICKLES, pips=20)
    game.play(f"sling {sling.price} at 2", f"sling {sling.most - sling.price} at 2")
    assert (game.hp(BO), game.pips) == (10 - sling.most // sling.price, 20 - sling.most)
    assert not game.allows(f"sling {sling.price} at 2")


def test_nickles_flips_by_spending_in_one_turn():
    game = playing(NICKLES, vessel(), market={4: vessel(buy=NICKLES.flip.spend - 1)}, pips=20)
    game.play("buy 4")
    assert not game.allows("flip")
    game.play("drop 1", "flip")


def test_nickles_purse_pays_at_the_start_of_his_turn():
    game = flipped(NICKLES)
    game.play("take", "end", "end")
    assert game.pips == 6 + NICKLES.item.turn_start[0].pips


def test_bolo_sells_items_for_more_and_potions_too_once_flipped():
    front, back = (table(BOLO, vessel(sell=2), potion(sell=2), pips=0) for table in (playing, flipped))
    for game in (front, back):
        game.play("sell 1", "sell 1")
    assert front.pips == 4 + BOLO.front.item_sale_bonus
    assert back.pips == 4 + BOLO.flipped.item_sale_bonus + BOLO.back.potion_sale_bonus


def test_bolo_flips_by_what_his_sales_have_earned_over_the_game():
    game = playing(
        BOLO, vessel(sell=1), potion(sell=1), figures={"sales": BOLO.flip.sales - 2 - BOLO.front.item_sale_bonus}
    )
    game.play("sell 1", "end", "end")
    assert not game.allows("flip")
    game.play("sell 1", "flip")


def test_a_flip_can_have_a_price():
    payer = seat(who=character(flip={"pay": 8}))
    assert not Game(payer, pips=7).allows("flip")
    game = Game(payer, pips=9)
    game.play("flip")
    assert game.pips == 1


def test_flipped_bolo_trades_a_bauble_for_a_market_card_once_a_turn():
    market = {4: vessel(name="Jug", buy=1 + BOLO.back.swap), 5: vessel(buy=2 + BOLO.back.swap)}
    game = flipped(BOLO, potion(name="Bauble", buy=1), market=market)
    assert not game.allows("swap 1 for 5")
    game.play("swap 1 for 4")
    assert (game.holster(ANN), game.trash, game.pips, game.allows("swap 1 for 1")) == (["Jug"], ["Bauble"], 6, False)


def test_reets_draws_while_his_holster_has_room():
    game = playing(REETS, potion(), potion(), potion(), deck=[potion(name="A"), potion()])
    game.play("draw")
    assert (game.holster(ANN)[3], game.pips, game.allows("draw")) == ("A", 6 - REETS.front.draw.price, False)


def test_reets_draws_are_limited_so_that_no_turn_is_endless():
    most = REETS.flipped.draw.most
    game = flipped(REETS, deck=[potion(sell=3) for _ in range(most + 1)])
    game.play(*["draw", "sell 1"] * most)
    assert game.refusal("draw") == "You have used that power up for this turn."


def test_reets_flips_by_owning_enough_market_cards_loaded_potions_included():
    deck = [potion() for _ in range(REETS.flip.own_market - 3)]
    game = playing(REETS, vessel(loaded=[potion()]), "Starter Potion", deck=deck)
    assert not game.allows("flip")
    game.play("buy 1", "flip")


def test_a_flip_by_owning_cards_counts_starters():
    game = Game(seat(potion(), "Starter Potion", who=character(flip={"own": 3})))
    assert not game.allows("flip")
    game.play("buy 1", "flip")


def test_flipped_reets_drops_free_and_buys_once_a_turn_from_the_trash():
    game = flipped(REETS, vessel(), trash=[potion(buy=1), potion(name="Find", buy=2)])
    game.play("drop 1", "scavenge 2", "draw")
    assert (game.holster(ANN), game.pips, game.allows("scavenge 1")) == (
        ["Find"],
        6 - 2 - REETS.flipped.draw.price,
        False,
    )


def test_sweetbitter_pays_to_put_her_item_on_top_of_her_deck():
    game = playing(SWEETBITTER, deck=[potion(name="Old")])
    game.play("take")
    assert (game.deck(ANN), game.pips) == ([SWEETBITTER.item.name, "Old"], 6 - SWEETBITTER.front.take.price)


@pytest.mark.parametrize(("holster", "deck", "out"), [(["item"], [], False), ([], ["item"], True)])
def test_sweetbitters_item_saves_her_only_from_the_holster(holster, deck, out):
    game = playing(SWEETBITTER, *holster, deck=deck, figures={"essence": 1, "hp": 0})
    game.play("end")
    assert game.player(ANN).out == out


def test_sweetbitter_flips_by_buying_every_type_of_card_over_the_game():
    game = playing(SWEETBITTER, market={5: artifact(buy=1), 6: ring(buy=6, armour=1)}, pips=20)
    game.play("buy 1", "buy 2", "buy 4", "buy 5", "end", "end")
    assert game.refusal("flip") == "Not yet (3 of 4). Buy a potion, vessel, artifact and ring."
    game.play("buy 6", "flip")


@pytest.mark.parametrize(("lost", "essence", "ready"), [(3, 1, True), (2, 2, False), (0, 1, False)])
def test_a_flip_on_the_last_cube_needs_one_to_have_been_lost(lost, essence, ready):
    assert Game(seat(who=character(flip={"essence": 1}), lost=lost, essence=essence)).allows("flip") == ready


@pytest.mark.parametrize(("band", "works"), [(ring(armour=1), True), ("Starter Ring", False)])
def test_sweetbitters_ritual_empties_the_fullest_vial_and_burns_one_ring_and_one_item(band, works):
    items = vessel(loaded=[potion()]), artifact(loaded=[potion()])
    game = flipped(SWEETBITTER, "item", *items, deck=[band], others=[seat(hp=9), seat(ring(armour=3))])
    game.play("end", "end", "end")
    assert (game.hp(BO), game.hp(CY), len(game.holster(ANN))) == ((9, 0, 2) if works else (9, 10, 4))


@pytest.mark.parametrize(("loaded", "hp", "left"), [([potion()], 0, 1), ([], 10, 4)])
def test_a_plain_ritual_needs_and_burns_two_loaded_items(loaded, hp, left):
    witch = character({"take": {"price": 1}, "ritual": True}, item={"armour": 1})
    game = Game(seat("item", vessel(loaded=[potion()]), artifact(loaded=loaded), ring(armour=1), who=witch), players=3)
    game.play("end", "end", "end")
    assert (game.hp(BO), game.hp(CY), len(game.holster(ANN))) == (hp, hp, left)
