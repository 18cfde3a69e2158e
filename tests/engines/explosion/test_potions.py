import pytest

from tests.engines.explosion.table import ANN, BO, CY, explosion

WISDOM = "wisdom 4"  # two red below two yellow, for 5 points


def test_wisdom_takes_any_one_marble_and_explodes_nothing():
    game = explosion("YBRBK", shelf="wisdom").play("drink wisdom")
    assert len(game.moves()) == 40
    assert game.play("take 1 3").holds("R")
    assert game.view.tracks[0].startswith("YBBK")


def test_magnetical_takes_two_touching_marbles_of_different_colours():
    game = explosion("YBBRY", shelf="magnetical").play("drink magnetical")
    for wrong in ("take 1 2 1 3", "take 1 1 1 4", "take 1 1 2 1", "take 1 1"):
        game.refuses(wrong, "2 touching marbles of different colours")
    game.refuses("take 1 8 1 9", "lowest 8")
    assert game.play("take 1 3 1 4").holds("BR")


def test_abyssal_takes_up_to_one_of_each_colour_from_the_bottom_row():
    game = explosion("RY", "R", "B", "K", "Y", shelf="abyssal").play("drink abyssal")
    game.refuses("take 1 1 2 1", "1 marble of each colour")
    game.refuses("take 1 2", "bottom row")
    assert "take 3 1" in game.moves()
    assert game.play("take 2 1 3 1 4 1 5 1").holds("RBKY")


def test_for_abyssal_a_wild_is_one_of_the_colours_in_play():
    every = "take 1 1 2 1 3 1 4 1 5 1"
    moves = explosion("R", "W", "B", "K", "Y", shelf="abyssal").play("drink abyssal").moves()
    assert "take 1 1 2 1 3 1 4 1" in moves
    assert every not in moves
    assert (
        every in explosion("R", "W", "B", "K", "Y", shelf="abyssal", sixth_student=True).play("drink abyssal").moves()
    )


def test_love_steals_one_whole_flask():
    game = explosion(players=3, shelf="love", flasks=["", "RRB", "K"]).play("drink love", "steal 2")
    assert game.holds("RRB")
    assert (game.player(BO).flask, game.player(CY).flask) == ("", "K")


def test_prismatic_places_up_to_three_marbles_in_holes_of_any_colour():
    game = explosion(tiles=[WISDOM], hand="KKB", flasks=["BY"], shelf="prismatic").play("drink prismatic")
    game.play("place K 1 1", "place B 1 1", "place K 1 2").refuses("place B 1 2", "takes yellow")
    game.play("place Y 1 2")
    assert len(game.player().shelf) == 2
    assert (game.loose("K"), game.loose("R")) == (20, 20)


def test_prismatic_may_stop_early_and_commits_no_layer():
    game = explosion(tiles=[WISDOM], hand="MR", shelf="prismatic", sixth_student=True).play("drink prismatic")
    assert "pass" not in game.moves()
    assert game.play("place M 1 1", "pass", "place R 1 1").player().burners[0].placed == ("MR", "")


def test_sands_repeats_a_drunk_potion_but_not_itself():
    game = explosion("YBRBK", shelf="sands balm", drunk="sands wisdom abyssal").play("drink sands")
    assert game.moves() == ["repeat wisdom", "repeat abyssal"]
    assert game.play("repeat wisdom", "take 1 3").holds("R")


def test_balm_takes_two_or_more_touching_marbles_of_one_colour():
    game = explosion("KRRRWYB", shelf="balm").play("drink balm")
    for wrong in ("take 1 2", "take 1 2 1 4", "take 1 1 1 2", "take 1 4 1 5 1 6"):
        game.refuses(wrong, "2 or more touching")
    assert {"take 1 2 1 3", "take 1 5 1 6"} <= set(game.moves())
    assert game.play("take 1 2 1 3 1 4 1 5").holds("RRRW")


def test_lavamancing_discards_up_to_five_of_one_colour_from_one_track():
    game = explosion("RBRRBRRR", "R", shelf="lavamancing").play("drink lavamancing")
    for wrong in ("take 1 1 1 3 1 4 1 6 1 7 1 8", "take 1 1 1 2", "take 1 1 2 1"):
        game.refuses(wrong, "up to 5 marbles of one colour")
    assert game.play("take 1 1 1 3 1 4 1 6 1 7").holds("")
    assert game.view.tracks[0].startswith("BBR")
    assert game.loose("R") == 20


def test_serum_discards_two_marbles_of_one_track():
    game = explosion("BRBYKK", shelf="serum").play("drink serum")
    game.refuses("take 1 2", "any 2 marbles")
    game.refuses("take 1 2 2 2", "one track")
    assert game.play("take 1 2 1 4").holds("")
    assert game.view.tracks[0].startswith("BBKK")


def test_feather_touch_takes_neighbours_of_one_colour_along_a_row():
    game = explosion("BR", "KR", "BR", "BY", "KR", shelf="feather").play("drink feather")
    for wrong in ("take 1 1 3 1", "take 3 2 5 2", "take 1 2", "take 3 2 4 2"):
        game.refuses(wrong, "side-by-side")
    assert game.play("take 1 2 2 2 3 2").holds("RRR")


def test_varnish_recolours_what_is_held_then_and_the_marbles_return_as_they_are():
    game = explosion("K", tiles=[WISDOM], hand="KYYW", flasks=["K"], shelf="varnish").play("drink varnish")
    assert not [move for move in game.moves() if "W" in move]
    assert game.play("recolour K R", "pick 1 1").holds("RRYYWK")
    reds = game.loose("R")
    game.play("place R 1 1", "place R 1 1", "place Y 1 2", "place Y 1 2")
    assert game.loose("R") == reds
    assert (game.loose("K") + game.view.cauldron.count("K"), game.view.hand) == (19, "KW")


def test_varnish_may_spare_up_to_a_flaskful():
    game = explosion(hand="RRRR", flasks=["RR"], shelf="varnish").play("drink varnish")
    game.refuses("recolour R B 4", "isn't one of the choices")
    assert game.play("recolour R B 2").holds("BBBB")
    assert game.player().flask == "RR"


def test_marbles_named_out_of_order_get_the_right_spelling():
    explosion("RB", shelf="magnetical").play("drink magnetical").refuses("take 1 2 1 1", "in order: 'take 1 1 1 2'")
    explosion(hand="RRBK", picked=True).play("end").refuses("keep RBK", "in order: 'keep BKR'")


def test_varnish_wears_off_when_the_turn_ends():
    game = explosion(hand="KKR", shelf="varnish varnish", picked=True)
    game.play("drink varnish", "recolour K R", "drink varnish", "recolour R B")
    assert game.holds("BBB")
    assert game.play("end").player().flask == "KKR"


def test_concoction_exchanges_a_marble_for_a_wild_and_a_reward():
    game = explosion(hand="RB", shelf="concoction")
    before = game.score()
    assert game.play("drink concoction", "exchange R W").holds("BW")
    assert (game.view.cauldron, game.score()) == ("R" + "W" * 11, before + 1)


def test_with_no_wild_left_an_exchange_takes_any_marble_and_still_rewards():
    game = explosion(hand="R", shelf="concoction", cauldron="K" * 11 + "Y").play("drink concoction")
    assert game.moves() == ["exchange R K", "exchange R Y"]
    assert game.play("exchange R Y").player().rewards == 1


def test_a_varnished_marble_enters_the_cauldron_as_what_it_is():
    game = explosion(hand="K", shelf="varnish concoction").play("drink varnish", "recolour K R", "drink concoction")
    assert (game.view.hand, game.view.cauldron) == ("W", "K" + "W" * 11)


def test_poltergeist_steals_one_marble_and_exchanges_that_one():
    game = explosion(hand="Y", flasks=["", "RB"], shelf="poltergeist").play("drink poltergeist", "steal 2 B")
    assert game.holds("YW")
    assert (game.player(BO).flask, game.view.cauldron[0], game.player(ANN).rewards) == ("R", "B", 1)


def test_selfishness_steals_the_drinkers_choice_from_each_flask():
    game = explosion(players=4, flasks=["", "RB", "", "KY"], shelf="selfishness").play("drink selfishness")
    assert game.play("steal 2 B", "steal 4 K").holds("BK")
    assert [player.flask for player in game.view.players] == ["", "R", "", "Y"]


def test_generosity_takes_a_marble_a_player_from_an_outer_track_and_shares_them():
    game = explosion("RBKY", players=3, flasks=["", "", "YYY"], shelf="generosity").play("drink generosity")
    for wrong in ("take 2 1 2 2 2 3", "take 1 1 1 2", "take 1 1 1 2 5 1"):
        game.refuses(wrong, "track 1 or 5")
    assert "take 5 1 5 4 5 8" in game.moves()
    assert game.play("take 1 1 1 2 1 3", "give 2 K", "give 3 R").holds("B")
    assert (game.player(BO).flask, game.player(CY).flask, game.loose("R")) == ("K", "YYY", 20)


@pytest.mark.parametrize(
    ("kind", "reason"),
    [
        ("love", "no rival has a marble"),
        ("selfishness", "no rival has a marble"),
        ("poltergeist", "no rival has a marble"),
        ("sands", "nothing that it could repeat"),
        ("prismatic", "no marbles"),
        ("varnish", "no marbles"),
        ("concoction", "no marbles"),
        ("balm", "no such marbles"),
        ("feather", "no such marbles"),
    ],
)
def test_a_potion_that_could_do_nothing_stays_corked(kind, reason):
    explosion(*["RBKYRBKY", "KYRBKYRB"] * 2, "RBKYRBKY", shelf=kind).refuses(f"drink {kind}", reason)
