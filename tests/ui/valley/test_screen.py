"""The screen, driven by keys and clicks."""

import pytest

from potion_games.table.players import Player
from tests.engines.valley.position import ANN, BO, Position, board, brewing, equip, special
from tests.ui.sitter import SIZES, Sitter
from tests.ui.valley import scenes


@pytest.fixture
def sit(tmp_path):
    def at(table, size=(80, 24), **settings):
        """Ann alone against bots, with the table following the game."""
        match = table.match
        match.players[1:] = [Player(player.name, "easy") for player in match.players[1:]]
        sitter = Sitter(tmp_path, size, **settings).sit(match)
        table.match = sitter.match
        return sitter

    return at


def card(table, name):
    return "card", int(table.spelt(name))


def test_objectives_are_marked_by_how_nearly_the_hand_fills_them(sit):
    sitter = sit(Position(hand=["Sun", "Aid", "Low", "Dew"], objectives=["Venom 2", "Tonic 1"]))
    for mark in ("Dew dew hex", "Sun Aid Low ✓", "Your hand fills it with Sun, Aid and Low."):
        assert mark in sitter.text
    assert "lacks 2" in sitter.resize(110, 24).text
    assert {"lacks", "ready"} <= set(sitter.resize(120, 36).text.replace("│", " ").replace("┃", " ").split())


def test_one_key_brews_and_the_turn_can_go_on_by_mouse(sit):
    table = Position(hand=["Sun", "Aid", "Low"], objectives=["Venom 2", "Tonic 1"])
    sitter = sit(table, animation=True).click("objective", 2)
    assert "5 points in 1 turn" in sitter.text
    sitter.click("End turn").click("keep")
    assert table.score() == 5


def test_the_player_can_choose_the_cards_instead(sit):
    table = Position(hand=["Sun", "SunAid", "Aid", "Low", "Max"], objectives=["Tonic 1"])
    sitter = sit(table).press("c").go_to(*card(table, "Max")).press("enter")
    assert "Point at a card in your hand that fits" in sitter.text
    sitter.go_to(*card(table, "SunAid")).press("enter").choose("as Aid").press("enter", "enter")
    assert (table.board().counters, table.hand()) == (1, ["Aid", "Max"])


def test_a_recipe_that_the_hand_cannot_fill_asks_how_much_to_commit(sit):
    table = Position(hand=["Sun", "Aid"], objectives=["Tonic 1"])
    sitter = sit(table).press("enter")
    assert "You lack Low" in sitter.text
    sitter.choose("Claim with only")
    assert len(table.hand()) == 1
    sitter.go_to("board", 1, 1).press("f")
    assert table.hand() == []


def test_refusals_are_given_in_the_engines_words(sit):
    table = Position(special("Frost", {"delay": 1}), hand=["Frost", "Sun"], boards=[brewing()])
    sitter = sit(table)
    assert "Claiming needs an empty board" in sitter.press("enter").text
    assert "A board costs 3 cards, and you have 2" in sitter.press("b").text
    assert "no rival has a brewing potion" in sitter.go_to(*card(table, "Frost")).text


def test_enter_on_a_ready_recipe_offers_the_board_that_it_needs(sit):
    table = Position(hand=["Dew", "Dew", "Hex", "Max"], boards=[brewing()], objectives=["Relic 3"])
    sitter = sit(table).press("enter")
    assert "You have no empty board. Discard 3 cards for another?" in sitter.text
    sitter.press("y", "enter", "enter", "enter", "enter")
    assert (table.hand(), table.board(ANN, 2).counters) == ([], 3)


def test_rivals_brews_that_have_no_room_are_counted(sit):
    text = sit(Position(rival_boards=[brewing()], players=6)).text
    assert (text.count("in 2 turns"), "Race +2" in text) == (3, True)


def test_what_hurts_is_confirmed(sit):
    table = Position(hand=["Max"], objectives=["Relic 3"])
    sitter = sit(table)
    assert "You could set Relic 3 brewing" in sitter.press("e").text
    assert "It is your last board" in sitter.press("n").go_to("board", 1, 1).press("r").text
    sitter.press("escape").go_to("objective", 1).press("enter").go_to("board", 1, 1).press("a")
    assert table.board().counters
    sitter.press("y")
    assert table.board().potion is None


def test_an_effect_is_aimed_by_pointing_and_escape_backs_out(sit):
    table = Position(special("Frost", {"delay": 1}), hand=["Frost"], rival_boards=[brewing()], players=6)
    sitter = sit(table).go_to(*card(table, "Frost")).press("enter")
    assert "Frost: choose a potion to delay" in sitter.text
    sitter.press("escape")
    assert table.hand() == ["Frost"]
    sitter.go_to(*card(table, "Frost")).press("enter").go_to("board", 4, 1).press("enter")
    assert [table.board(seat).counters for seat in range(1, 6)] == [2, 2, 3, 2, 2]


def test_a_board_with_no_room_on_the_screen_can_still_be_aimed_at(sit):
    boards = [*[board()] * 8, brewing(), brewing()]
    table = Position(special("Frost", {"delay": 1}), hand=["Frost"], rival_boards=boards, players=4)
    sit(table).go_to(*card(table, "Frost")).press("enter").go_to("board", 2, 10).press("enter")
    assert table.board(BO, 10).counters == 3


def test_cards_and_potions_from_the_piles_are_laid_out_to_choose_from(sit):
    table = Position(
        special("Dig", {"recover": "ingredient"}, {"recover": "potion"}),
        hand=["Dig"],
        discarded=["Sun", "Max"],
        destroyed_potions=["Tonic 1", "Venom 2"],
    )
    sitter = sit(table).go_to(*card(table, "Dig")).press("enter")
    assert "From the discard pile" in sitter.text
    sitter.press("right", "enter", "down", "enter")
    assert (table.hand(), table.potions([table.board().potion])) == (["Max"], ["Venom 2"])


def test_an_equip_can_be_spared(sit):
    cards = special("Goat", {"destroy": "equip"}), equip("Gilt", "own_potion", quality=2)
    table = Position(*cards, hand=["Goat"], boards=[brewing(equips=["Gilt"])])
    sitter = sit(table).go_to(*card(table, "Goat")).press("enter")
    assert "Now it would destroy Gilt on your Venom 2 and take it from 10 to 8 points." in sitter.text
    sitter.press("s")
    assert (table.state.tasks, table.names(table.board().equips)) == ((), ["Gilt"])


def test_a_special_says_what_it_would_do_and_a_doubled_enter_spends_only_one(sit):
    cards = special("Bellows", {"hasten": 2}), special("Echo", {"mimic": True}, isolated=True)
    table = Position(*cards, hand=["Gift", "Echo"], discarded=["Bellows"], boards=[brewing()])
    sitter = sit(table).go_to(*card(table, "Echo"))
    assert "Now it would copy Bellows (hasten 2 turns), hasten your Venom 2 and score 8." in sitter.text
    sitter.press("enter").hit("enter")
    assert (table.score(), table.hand()) == (8, ["Gift"])


def test_a_new_board_is_paid_for_with_ingredients_before_specials(sit):
    table = Position(hand=["Gift", "Sun", "Dew", "Max"], boards=[brewing()])
    sit(table).press("b", "enter", "enter", "enter")
    assert table.hand() == ["Gift"]


def test_a_turn_of_waiting_takes_one_key(sit):
    table = Position(phase="destroy")
    sit(table).press("e")
    assert table.state.round == 2


def test_a_peek_puts_the_hand_on_show(sit):
    table = Position(special("Spy", {"peek": "rival"}), hand=["Spy"], rival=["SunAid", "Gift"])
    assert "You see: Sun Aid, Gift" in sit(table).go_to(*card(table, "Spy")).press("enter").text


def test_a_card_is_marked_as_new_only_in_the_turn_that_brought_it(sit):
    table = Position(special("Dig", {"recover": "ingredient"}), hand=["Dig", "Low"], discarded=["Max"], top=["Sun"] * 3)
    sitter = sit(table).go_to(*card(table, "Dig")).press("enter")

    def marked():
        rows = sitter.text.splitlines()
        rects = {key[1] - 1: spot.rect for key, spot in sitter.canvas.spots.items() if key[0] == "card"}
        return table.names(each for each, rect in rects.items() if "new" in rows[rect.bottom - 1][rect.x : rect.right])

    assert marked() == ["Max"]
    sitter.press("e", "y")
    assert (table.state.round, marked()) == (2, ["Sun"])


def test_a_full_hand_says_so_and_names_the_way_out(sit):
    sitter = sit(Position(hand=["Max"] * 15))
    assert "full" in sitter.text
    assert "spend 3 on a board" in sitter.go_to("hand").text


def test_the_piles_and_the_players_can_be_looked_through(sit):
    sitter = sit(Position(discarded=["SunAid"], destroyed=["Pearl"], rival_boards=[brewing()]))
    page = sitter.go_to("pile", "discards").press("enter").text
    assert page.index("SunAid") < page.index("Destroyed") < page.index("Pearl")
    assert "Venom 2: 8 points, 2 turns left" in sitter.press("escape").go_to("seat", 2).press("enter").text


def test_nine_objectives_six_players_and_fifteen_cards_all_show_at_the_smallest_size(tmp_path):
    match = scenes.with_more(scenes.played_to(1, "Ann,bot,bot,bot,bot,bot", 1, {}), cards=4, boards=0)
    sitter = Sitter(tmp_path).sit(match)
    shown = [key[0] for key, spot in sitter.canvas.spots.items() if spot.visible]
    assert [shown.count(word) for word in ("objective", "seat", "card")] == [9, 6, len(set(match.view(ANN).hand))]
    assert all(match.engine.box.potions[potion].name in sitter.text for potion in match.state.objectives)


def test_every_card_of_a_split_deck_can_be_reached(tmp_path):
    sitter = Sitter(tmp_path).start("valley", "Ann,bot", split_deck=True)
    assert len(sitter.match.view(ANN).hand) == 65
    keys = [key for key in sitter.canvas.spots if key[0] == "card"]
    assert not all(sitter.canvas.spots[key].visible for key in keys)
    for key in sorted(keys, key=lambda key: sitter.canvas.spots[key].rect):
        assert sitter.go_to(*key).canvas.spots[key].visible


@pytest.mark.parametrize("scene", [scenes.typical, scenes.largest])
def test_all_that_shows_lies_on_the_table_and_is_explained_at_every_size(tmp_path, scene):
    sitter = Sitter(tmp_path).sit(scene(), open_hands=True)
    for width, height in (*SIZES[:-1], (240, 60)):
        spots = sitter.resize(width, height).canvas.spots.values()
        rects = [spot.rect for spot in spots if spot.visible]
        assert all(rect.x >= 0 and rect.right <= width and rect.y >= 1 and rect.bottom <= height - 6 for rect in rects)
        assert all(sitter.game.explain(spot.key) for spot in spots)


def test_the_guided_game_is_played_by_the_keys_that_it_names(tmp_path):
    sitter = Sitter(tmp_path, animation=True).learn("valley").press("enter", "enter")
    sitter.go_to("objective", 1).press("enter", "enter", "b", "enter", "enter", "enter", "enter", "e", "enter")
    bellows = next(number for number, item in enumerate(sitter.match.engine.box.items, 1) if item.name == "Bellows")
    sitter.go_to("card", bellows).press("enter").go_to("board", 1, 2).press("r", "enter")
    assert "That is the whole idea" in sitter.text
    assert sitter.match.state.players[ANN].score == 13
