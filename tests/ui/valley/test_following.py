"""Following the game: the recap, the log, the marks, the clock, and questions that are worth asking."""

import re
from dataclasses import replace

import pytest

from potion_games.engines.valley.pieces import Brewed
from potion_games.table.secrecy import visible
from potion_games.ui.games.valley.report import ValleyReporter
from potion_games.ui.report.recap import recap_for
from tests.engines.valley.position import ANN, BO, CY, Position, board, brewing, equip, special
from tests.ui.sitter import Sitter

FLIES, GILT = equip("Flies", "rival_potion", quality=-2), equip("Gilt", "own_potion", quality=2)
GOOSE = equip("Goose", "own_board", protect=True)
BELLOWS, POPPY = special("Bellows", {"hasten": 2}), special("Poppy", {"delay": 1, "each": True}, {"draw": 1})


def reporter(table):
    return ValleyReporter(table.match.engine, table.state.names)


def recap(table, seat, viewer):
    return recap_for(reporter(table), visible(table.match.entries, viewer), seat)


def logged(table, *moves, viewer=None):
    events = [event for event in table.play(*moves) if event.visible_to(viewer)]
    return [event.text for event in reporter(table).merged(events) if event.text]


def with_score(table, seat, score):
    player = table.state.players[seat]
    player.inventory, player.score = (Brewed(table.state.potion_deck.pop(), score, 1),), score
    table.changed()
    return table


@pytest.fixture
def sit(tmp_path):
    def at(table, size=(80, 24)):
        sitter = Sitter(tmp_path, size).sit(table.match, open_hands=True)
        table.match = sitter.match
        return sitter

    return at


@pytest.mark.parametrize(
    ("card", "moves", "boards", "loss"),
    [
        (FLIES, [], [brewing(equips=["Gilt"])], "Flies took your Venom 2 from 10 to 8 points"),
        (
            special("Goat", {"destroy": "equip"}),
            ["target 2 1 Gilt"],
            [brewing(equips=["Gilt"])],
            "Goat destroyed Gilt on your board, taking your Venom 2 from 10 to 8 points",
        ),
        (equip("Damp", "rival_board", time=1), [], [board()], "Damp went on your board (+1 turn)"),
        (POPPY, [], [brewing()], "Poppy delayed your Venom 2 from 2 to 3 turns"),
        (
            special("Slip", {"destroy": "potion"}),
            [],
            [board("Tonic 1", "Sun")],
            "Slip destroyed your Tonic 1 and 1 card on it",
        ),
        (special("Moth", {"destroy": "card"}), [], [], "Moth destroyed your Max"),
        (special("Magpie", {"steal": 1}), [], [], "Magpie stole your Max"),
        (special("Spy", {"peek": "each_rival"}), [], [], "Spy looked at your hand"),
    ],
)
def test_a_loss_names_the_card_and_what_it_cost(card, moves, boards, loss):
    table = Position(card, GILT, hand=[card["name"]], rival=["Max"], rival_boards=boards)
    table.play(f"use {card['name']}", *moves, "end")
    assert [each.text for each in recap(table, BO, BO).losses] == [f"Ann's {loss}."]


def test_losses_that_are_too_many_to_list_are_added_up():
    raid = special("Raid", {"steal": 1}, {"destroy": "card"}, {"delay": 2}, {"peek": "rival"})
    table = Position(raid, FLIES, hand=["Raid", "Flies"], rival=["Max"] * 3, rival_boards=[brewing()])
    table.play("use Raid", "use Flies", "end")
    assert recap(table, BO, BO).losses_in_sum == "Ann cost you 2 cards, 2 points and 2 turns of brewing."


def test_attacks_on_a_third_player_are_counted_and_merged():
    raid = special("Raid", {"steal": 1}, {"steal": 1}, {"destroy": "card"}, {"destroy": "equip"})
    boards = [brewing(equips=["Gilt"])]
    table = Position(raid, GILT, hand=["Raid"], rival=["Max"] * 4, rival_boards=boards, players=3)
    table.play("use Raid", *["target 3"] * 3, "target 3 1 Gilt", "end")
    deeds = [deed.words for deed in recap(table, BO, BO).rivals[ANN]]
    assert deeds == ["stole 2 of Cy's cards", "destroyed Cy's Max and Gilt"]


def test_a_card_that_a_guard_stopped_is_in_the_recap():
    table = Position(POPPY, GOOSE, hand=["Poppy"], rival_boards=[brewing(equips=["Goose"])])
    table.play("use Poppy", "end")
    missed = recap(table, BO, BO)
    assert (missed.losses, [deed.words for deed in missed.rivals[ANN]]) == ([], ["had Poppy stopped by your Goose"])


def test_the_log_tells_a_brew_and_a_new_board_in_a_line_each():
    table = Position(hand=["Sun", "Aid", "Low", "Dew", "Hex", "Max"], objectives=["Tonic 1"])
    assert logged(table, "claim 1 1 Sun sun", "add 1 Aid aid", "add 1 Low low", "build") == [
        "Ann set Tonic 1 brewing (5 points, 1 turn) with Sun, Aid and Low.",
        "Ann discarded Dew, Hex and Max for a new board.",
    ]


@pytest.mark.parametrize(("viewer", "line"), [(BO, "Ann stole Max from Bo."), (CY, "Ann stole 1 card from Bo.")])
def test_a_theft_is_one_line_that_names_the_card_only_to_the_two(viewer, line):
    table = Position(special("Magpie", {"steal": 1}), hand=["Magpie"], rival=["Max"], players=3)
    assert logged(table, "use Magpie", "target 2", viewer=viewer) == ["Ann used Magpie: steal 1 card.", line]


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_what_a_rival_changed_is_marked_until_the_first_move(sit, size):
    cards = FLIES, special("Moth", {"destroy": "card"})
    hand, boards = ["Flies", "Moth", "Sun"], [board(), board()]
    table = Position(*cards, hand=hand, rival=["Max"], boards=boards, rival_boards=[brewing()])
    table.play("use Flies", "use Moth", "claim 1 2 Sun sun", "return 1", "end")
    sitter = sit(table, size)
    marks = sitter.game.changes(sitter.game.recap)
    assert marks == dict.fromkeys([("board", 2, 1), ("hand",), ("objective", 1), ("board", 1, 1)], ANN)
    assert sitter.text.replace("✦ marks what changed", "").count("✦") == 4
    assert "from 8 to 6 points" in sitter.text
    assert "✦" not in sitter.press("k").text


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_the_clock_warns_of_a_rival_whose_brews_reach_the_target(sit, size):
    table = with_score(Position(rival_boards=[brewing(1), brewing(2)], players=6, objectives=["Tonic 1"]), CY, 14)
    top, *rows = sit(table, size).text.splitlines()
    assert "Cy reaches 30 in 2 turns" in top
    assert [row.split()[-3:-1] for row in rows if re.search(r"\b(Cy|Bo) ", row)] == [["0", "+16"], ["14", "+16!"]]


def test_the_warning_at_the_end_of_a_turn_names_the_best_ready_potion(sit):
    sitter = sit(Position(hand=["Sun", "Aid", "Low", "Max"], objectives=["Tonic 1", "Relic 3"]))
    assert sitter.screen.cursor.key == ("objective", 2)
    assert "You could set Relic 3 brewing now, for 13 points" in sitter.press("e").text


def test_a_winning_brew_says_so_and_then_meets_no_question(sit):
    hand, boards = ["Sun", "Aid", "Low", "Max"], [board(), board()]
    table = Position(hand=hand, boards=boards, objectives=["Relic 3", "Tonic 1"], score=25)
    sitter = sit(table)
    assert "It brings you to 30 next turn: enough to win." in sitter.text
    assert "Enter Brew to win" in sitter.text
    assert sitter.press("enter", "e").dialog is None
    assert "you score 5 and win the game" in sitter.press("e").text
    sitter.press("enter")
    assert table.match.result.winners == (ANN,)


def test_a_brew_that_comes_too_late_does_not_promise_a_win(sit):
    table = with_score(Position(hand=["Max"], objectives=["Relic 3"], rival_boards=[brewing(3)], score=25), BO, 22)
    sitter = sit(table)
    assert "It brings you to 38 in 3 turns, but Bo gets there first." in sitter.text
    assert "Brew to win" not in sitter.text


def test_a_card_that_can_win_is_pointed_out_and_so_is_its_target(sit):
    table = Position(BELLOWS, hand=["Sun", "Bellows"], boards=[brewing(3), brewing(2)], score=22)
    sitter = sit(table)
    assert "Bellows can win you the game now" in sitter.press("e").text
    assert "score 8 and win the game" in sitter.press("n", "enter").text
    sitter.press("enter")
    assert table.match.result.winners == (ANN,)


def test_a_card_says_beforehand_what_would_stop_it(sit):
    sitter = sit(Position(POPPY, GOOSE, hand=["Poppy"], rival_boards=[brewing(equips=["Goose"])]))
    assert "Poppy can't reach Bo's Venom 2: Goose protects it." in sitter.press("tab").text


def test_a_choice_between_like_boards_is_made_for_you_and_undone_with_the_card(sit):
    table = Position(GOOSE, hand=["Goose", "Goose"], boards=[board(), board()])
    sitter = sit(table).press("tab", "enter")
    assert (table.state.tasks, table.names(table.board(ANN, 2).equips)) == ((), ["Goose"])
    assert "choose where to equip it" in sitter.press("enter").text
    sitter.press("u", "u")
    assert table.hand() == ["Goose", "Goose"]


def test_an_ingredient_with_one_use_needs_no_menu(sit):
    table = Position(hand=["Hex"], boards=[board("Venom 2", "Dew")])
    sitter = sit(table).go_to("card", int(table.spelt("Hex")))
    assert "Enter Add to Venom 2 as Hex" in sitter.text
    assert (sitter.press("enter").dialog, table.hand()) == (None, [])


def test_in_the_last_round_no_brew_is_worth_a_question(sit):
    table = Position(hand=["Max"], objectives=["Relic 3"])
    table.match = table.match.branch(replace(table.state, wrapping_up=True))
    assert sit(table).press("e").dialog is None


def test_the_results_say_that_their_figures_are_points():
    table = Position(GILT, boards=[brewing(1, equips=["Gilt"])], phase="destroy", target=10)
    table.play("keep")
    assert table.match.result.breakdown == (("Level 2 points", (10, 0)),)


def deeds(table, viewer=BO):
    return [deed.words for deed in recap(table, BO, viewer).rivals[ANN]]


def test_a_rivals_deeds_come_in_the_order_in_which_they_were_done():
    table = Position(GILT, hand=["Gift", "Gilt"], boards=[brewing()])
    table.play("use Gift", "use Gilt", "end")
    assert deeds(table) == ["used Gift", "equipped Gilt (+2 points)"]
    table = Position(GILT, hand=["Gift", "Gilt"], boards=[brewing()])
    table.play("use Gilt", "use Gift", "end")
    assert deeds(table) == ["equipped Gilt (+2 points)", "used Gift"]


def test_a_gift_is_named_to_its_owner_alone():
    table = Position(special("Crop", {"share": 1}), hand=["Crop"])
    gift = next(event for event in table.play("use Crop", "end") if event.kind == "drewcards" and event.target == BO)
    assert deeds(table)[-1] == f"gave you {table.match.engine.box.items[gift.cards[0]].name}"
    assert deeds(table, viewer=None)[-1] == "gave you 1 card"


@pytest.mark.parametrize(("variation", "text"), [("alchemist", "Draw 1."), ("advanced", "")])
def test_the_log_gives_an_ingredient_its_effect_only_where_it_has_one(variation, text):
    entries = reporter(Position(variation=variation)).card_entries()
    assert next(entry.text for entry in entries if entry.name == "Herb") == text


def test_an_equip_says_when_an_isolated_potion_is_beyond_it(sit):
    still = equip("Still", "own_board", time=-1)
    table = Position(still, rival_boards=[board("Relic 3", "Max", counters=3, equips=["Still"])])
    assert "Still: no effect here" in sit(table).text


def test_equips_on_your_own_boards_that_do_not_fit_are_counted(sit):
    table = Position(GILT, GOOSE, hand=["Sun"], boards=[brewing(equips=["Gilt", "Goose"])] * 3, players=6)
    assert re.search(r"oards \+\d", sit(table).text)


def test_the_cards_that_a_recipe_needs_stay_ticked_while_its_board_is_paid_for(sit):
    table = Position(hand=["Sun", "Aid", "Low", "Dew", "Hex", "Max"], boards=[brewing()], objectives=["Tonic 1"])
    sitter = sit(table).go_to("objective", 1)
    ticks = sitter.text.count("✓")
    assert ticks >= 3
    assert sitter.press("enter", "y").text.count("✓") == ticks
    assert table.state.tasks[0].verb == "discard"
