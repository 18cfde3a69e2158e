import pytest

from potion_games import new_match
from potion_games.bots.valley import hard
from tests.conformance import check_bots_are_blind
from tests.engines.valley.hidden import reshuffle
from tests.engines.valley.position import ANN, Position, board, brewing, card_set, special


@pytest.fixture(autouse=True)
def _think_briefly(monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 150)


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


@pytest.mark.parametrize("level", ["easy", "normal"])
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


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_game_whose_target_is_out_of_reach_comes_to_a_standstill(level):
    rare = {"name": "Myth", "levels": {"level": 1, "quality": 9, "time": 1, "recipe": ["max"] * 8, "copies": 6}}
    cards = card_set(potions=[rare])
    few = [card.model_copy(update={"copies": 2}) if card.name == "Max" else card for card in cards.ingredients]
    cards = cards.model_copy(update={"potions": cards.potions[-1:], "ingredients": tuple(few)})
    assert play_out(new_match("valley", 2, 1, cards=cards), [level] * 2).ending == "standstill"
