import json

import pytest

from potion_games import new_match
from potion_games.bots.valley.hard import Hard
from potion_games.bots.valley.network import ROUNDS, WEIGHTS
from potion_games.engines.valley.moves import END
from potion_games.engines.valley.preview import unbrewed
from tests.conformance import check_bots_are_blind
from tests.engines.valley.hidden import reshuffle
from tests.engines.valley.position import ANN, Position, board, brewing, card_set, equip, special


def play_turn(table, level="normal"):
    """The verbs of the moves that a bot makes before the turn passes."""
    verbs = []
    while table.match.actor == ANN:
        move = table.match.choose(ANN, level)
        verbs.append(move.verb)
        table.match.play(move)
        assert len(verbs) < 100, "the turn never ends"
    return verbs


def play_out(match, levels):
    for _ in range(5000):
        if match.actor is None:
            break
        sight = match.sight(match.actor)
        move = match.choose(match.actor, levels[match.actor])
        assert match.game.strategy.why(sight, move).endswith(".")
        match.play(move)
    return match.result


@pytest.mark.parametrize(("players", "variation"), [(2, "advanced"), (4, "alchemist")])
def test_no_bot_sees_what_is_hidden(players, variation):
    check_bots_are_blind("valley", players, {"variation": variation}, reshuffle, prompts=20)


@pytest.mark.parametrize("variation", ["novice", "advanced", "alchemist"])
def test_every_level_plays_a_game_to_the_target_with_a_hint_for_each_move(variation):
    match = new_match("valley", 3, 4, {"variation": variation})
    assert play_out(match, ["easy", "normal", "hard"]).ending == "target"


def test_normal_brews_the_better_of_two_potions_that_it_can_fill():
    table = Position(hand=["Sun", "Aid", "Low", "Max"], objectives=["Tonic 1", "Relic 3"])
    assert str(table.match.choose(ANN, "normal")) == table.spelt("claim 2 1 Max max")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_gets_out_of_a_full_hand(level):
    table = Position(hand=["Max"] * 15)
    assert "build" in play_turn(table, level)
    assert len(table.hand()) < 15


def test_normal_abandons_a_hopeless_potion_for_one_that_it_can_fill():
    table = Position(hand=["Sun", "Aid", "Low"], boards=[board("Venom 2", "Dew")], objectives=["Tonic 1"])
    assert play_turn(table) == ["abandon", "claim", "add", "add", "end"]


def test_normal_hastens_to_win():
    table = Position(special("Bellows", {"hasten": 2}), hand=["Bellows"], boards=[brewing(2)], score=25)
    play_turn(table)
    assert table.match.result.winners == (ANN,)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_cards_that_fetch_each_other_for_ever_do_not_hang_a_bot(level):
    table = Position(special("Again", {"recover": "special"}, {"gain_board": 1}), hand=["Again"], discarded=["Again"])
    assert play_turn(table, level)[-1] == "end"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_leaves_alone_a_card_that_would_copy_itself(level):
    table = Position(special("Echo", {"draw": 3}, {"mimic": True}), hand=["Echo"], discarded=["Echo"])
    assert "use" not in play_turn(table, level)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_game_whose_target_is_out_of_reach_comes_to_a_standstill(level):
    rare = {"name": "Myth", "levels": {"level": 1, "quality": 9, "time": 1, "recipe": ["max"] * 8, "copies": 6}}
    cards = card_set(potions=[rare])
    few = [card.model_copy(update={"copies": 2}) if card.name == "Max" else card for card in cards.ingredients]
    cards = cards.model_copy(update={"potions": cards.potions[-1:], "ingredients": tuple(few)})
    assert play_out(new_match("valley", 2, 1, cards=cards), [level] * 2).ending == "standstill"


def hint(match):
    move = match.choose(match.actor, "hard")
    return match.game.strategy.why(match.sight(match.actor), move)


@pytest.mark.parametrize(("players", "seed"), [(6, 4), (2, 3), (4, 1)])
def test_hard_never_ends_a_turn_with_an_empty_board_and_a_recipe_that_it_can_fill(players, seed):
    match = new_match("valley", players, seed)
    while match.actor is not None:
        move, sight = match.choose(match.actor, "hard"), match.sight(match.actor)
        assert move != END or unbrewed(sight) is None
        match.play(move)


def test_hard_takes_the_quick_potion_that_is_enough_over_a_richer_slow_one():
    table = Position(hand=["Sun", "Aid", "Low", "Max"], objectives=["Relic 3", "Tonic 1"], score=25)
    assert hint(table.match) == "Claim Tonic 1: your hand fills it now, and its 5 points will reach the target."


def test_hard_keeps_a_recovery_until_it_completes_a_potion():
    heap = special("Heap", {"recover": "ingredient"})
    assert "use" not in play_turn(Position(heap, hand=["Heap", "Sun"], discarded=["Low", "Hex"]), "hard")
    table = Position(heap, hand=["Heap", "Sun", "Aid"], discarded=["Low", "Hex"], score=25)
    assert hint(table.match).endswith("then you can brew Tonic 1.")
    play_turn(table, "hard")
    assert table.board().counters == 1


@pytest.mark.parametrize(("target", "used"), [(30, False), (8, True)])
def test_hard_keeps_a_delay_for_a_rivals_winning_brew(target, used):
    table = Position(special("Snap", {"delay": 1}), hand=["Snap"], rival_boards=[brewing()], target=target)
    assert ("use" in play_turn(table, "hard")) == used


def test_hard_draws_for_a_quick_potion_when_its_slow_one_would_come_too_late():
    position = {"hand": ["Max", *["Sun"] * 6], "objectives": ["Relic 3", "Tonic 1"], "score": 3, "target": 8}
    assert "wouldn't beat Bo to the target" in hint(Position(rival_boards=[brewing(2)], **position).match)


def test_hard_destroys_what_would_win_for_a_rival_and_the_hint_says_so():
    table = Position(rival=["Sun"] * 8, objectives=["Venom 2", "Tonic 1"], phase="destroy", target=5)
    assert hint(table.match) == "Destroy Tonic 1: you lack 3 for it, and it would take Bo to the target."


def test_the_hint_for_phoenix_ash_with_nothing_destroyed_says_what_the_draw_is_for():
    match = new_match("valley", 2, 3)
    match.play("keep")
    assert hint(match) == "Use Phoenix Ash just to draw 1 card: Miner's Mead 3 lacks only 1."


@pytest.mark.parametrize(("destroyed", "used"), [([], False), (["Hex"], True)])
def test_hard_keeps_a_card_until_all_of_it_works_unless_it_needs_the_draw(destroyed, used):
    ash = special("Ash", {"recover": "destroyed"}, {"draw": 1})
    table = Position(ash, hand=["Ash", "Sun"], boards=[brewing()], destroyed=destroyed)
    assert ("use" in play_turn(table, "hard")) == used


def test_a_hint_gives_only_the_effects_that_can_happen():
    table = Position(special("Ash", {"recover": "destroyed"}, {"draw": 1}), hand=["Ash"])
    assert hint(table.match) == "Use Ash to draw 1 card, though there is no Destroyed Item that it can reach."


def test_a_hint_does_not_promise_to_destroy_an_equip_that_it_would_spare():
    goat, still = special("Goat", {"destroy": "equip"}, {"destroy": "card"}), equip("Still", "own_board", time=-1)
    table = Position(goat, still, hand=["Goat"], rival=["Sun"], boards=[board(equips=["Still"])])
    assert hint(table.match) == "Use Goat to cost a rival a card."


def test_hard_takes_a_sure_win_in_one_turn_over_a_draw():
    table = Position(hand=["Sun", "Aid", "Low", *["Hex"] * 4], objectives=["Tonic 1", "Venom 2"], score=26)
    assert play_turn(table, "hard") == ["claim", "add", "add", "end"]


@pytest.mark.parametrize(("boards", "used"), [([brewing()], False), ([board()], True)])
def test_hard_keeps_a_choice_of_cards_until_a_board_is_free(boards, used):
    table = Position(special("Walk", {"forage": 4}), hand=["Walk", "Sun"], boards=boards)
    assert ("use" in play_turn(table, "hard")) == used


def test_the_networks_have_a_weight_for_each_feature():
    match = new_match("valley", 2, 1)
    bot, networks = Hard(match.engine.box, match.state), json.loads(WEIGHTS.read_text())
    for name, describe in (("own", bot.forecast.features.own), ("rival", bot.forecast.features.public)):
        hidden, output = networks[name]
        assert {len(row) for row in hidden} == {len(describe(bot.planner.now)) + 1}
        assert len(output) == ROUNDS
