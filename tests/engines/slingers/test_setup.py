from collections import Counter

import pytest

from potion_games import SetupError, new_match
from potion_games.engines.slingers.engine import ENGINE
from potion_games.engines.slingers.options import SlingersOptions

IDS = ["pluot", "twins", "isadore", "saltimbocca", "nickles", "bolo", "reets", "sweetbitter"]


def seated(players, **options):
    return new_match("slingers", players, seed=1, options={"characters": IDS[:players], **options})


def kinds(match, cards):
    return Counter(match.engine.box.cards[card].kind for card in cards)


def test_each_player_starts_with_four_starters_holstered_and_the_ring_in_the_deck():
    match = seated(2)
    for player in match.view().players:
        assert kinds(match, (held.card for held in player.holster)) == {"potion": 2, "vessel": 1, "artifact": 1}
        assert kinds(match, player.deck) == {"ring": 1}
        assert not player.flipped
    assert (match.view().pips, match.view().round) == (6, 1)


def test_the_market_opens_with_three_of_55_potions_and_three_of_45_items():
    match = seated(2)
    view = match.view()
    assert (view.potions_left, view.items_left, view.trash) == (52, 42, ())
    assert kinds(match, view.market[:3]) == {"potion": 3}
    assert kinds(match, view.market[3:] + match.state.decks[1]) == {"artifact": 15, "vessel": 20, "ring": 10}


@pytest.mark.parametrize(("players", "cubes"), [(2, 4), (3, 3), (4, 3), (5, 2), (6, 2), (7, 1), (8, 1)])
def test_essence_depends_on_the_size_of_the_table(players, cubes):
    assert {(player.essence, player.hp) for player in seated(players).view().players} == {(cubes, 10)}


@pytest.mark.parametrize(("players", "options"), [(5, {}), (2, {"advanced": True})])
def test_a_crowd_and_the_advanced_rules_have_no_starters(players, options):
    assert not any(player.owned for player in seated(players, **options).view().players)


def pickers(match):
    order = []
    while match.view().round == 0:
        order.append(match.actor)
        match.play(match.moves()[0])
    return order


def test_picking_is_the_first_prompt_and_a_character_is_picked_once():
    match = new_match("slingers", 2, seed=1)
    assert [str(move) for move in match.moves()] == [f"pick {name}" for name in IDS]
    match.play("pick bolo")
    assert "pick bolo" not in map(str, match.moves())


def test_up_to_four_players_the_first_to_pick_goes_first():
    match = new_match("slingers", 3, seed=1, options={"first": 2})
    assert (pickers(match), match.actor) == ([1, 2, 0], 1)


def test_in_a_crowd_the_last_to_pick_goes_first():
    match = new_match("slingers", 5, seed=1)
    assert (pickers(match), match.actor) == ([1, 2, 3, 4, 0], 0)


def test_the_eighth_player_is_given_the_last_character():
    match = new_match("slingers", 8, seed=1)
    assert len(pickers(match)) == 7
    assert "Player 1 picked Sweetbitter." in [event.text for event in match.log]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"characters": "pluot,bollo"}, "Did you mean 'bolo'"),
        ({"characters": "pluot"}, "each of the 2 players"),
        ({"characters": "pluot,pluot"}, "same character"),
        ({"achievements": True}, "mode=capture"),
        ({"goal": 5}, "mode=capture"),
    ],
)
def test_options_that_make_no_table_are_refused(options, cause):
    with pytest.raises(SetupError, match=cause):
        new_match("slingers", 2, options=options)


@pytest.mark.parametrize(
    ("mode", "players", "restock"), [("elimination", 4, False), ("elimination", 5, True), ("capture", 2, True)]
)
def test_restock_is_suggested_for_capture_and_for_crowds(mode, players, restock):
    assert ENGINE.suggested(SlingersOptions.read({"mode": mode}), players)["restock"] == restock


@pytest.mark.parametrize(("players", "needed"), [(2, True), (8, False)])
def test_fair_start_is_suggested_where_it_changes_something(players, needed):
    assert ENGINE.suggested(SlingersOptions(), players)["fair_start"] == needed
