"""A recap fits any panel without cutting a sentence, and counts what it leaves out."""

import random

import pytest

from potion_games.core.events import Event, TurnBegan
from potion_games.table.update import LogEntry
from potion_games.ui.report.recap import Loss, Recap, opens_turn
from potion_games.ui.report.recap_rows import recap_rows
from potion_games.ui.report.reporter import Deed
from potion_games.ui.text import plain, width_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
SHOPPING = [Deed("bought Clay Jug"), Deed("hit Di for 3", 5), Deed("sold Cold Cash", 0)]


def rows(losses, rivals, height, width=44, in_sum=""):
    recap = Recap(0, [Loss(1, text) for text in losses], rivals, [], in_sum)
    return [plain(row) for row in recap_rows(recap, NAMES, width, height)]


def test_what_was_done_to_you_comes_first_and_then_a_line_a_rival():
    assert rows(["Bo hit you for 2."], {1: SHOPPING[:1], 2: SHOPPING[1:]}, 4) == [
        "► Bo hit you for 2.",
        "Bo bought Clay Jug.",
        "Cy hit Di for 3, sold Cold Cash.",
    ]


def test_the_lightest_deeds_give_way_and_the_line_says_so():
    assert rows([], {1: SHOPPING, 2: SHOPPING[:1]}, 2) == [
        "Bo bought Clay Jug, hit Di for 3, more (g).",
        "Cy bought Clay Jug.",
    ]


def test_losses_that_do_not_fit_are_counted():
    assert rows(["Bo hit you for 2."] * 5, {}, 1) == ["► Bo hit you for 2. +4 more to you (g)"]
    assert rows(["Bo hit you for 2."] * 5, {1: SHOPPING}, 1, 30) == ["► 5 things done to you (g)"]


def test_a_sum_stands_in_for_losses_only_if_they_do_not_fit():
    hits, total = ["Bo hit you for 2."] * 3, "You lost 6 HP."
    assert rows(hits, {}, 1, in_sum=total) == ["► You lost 6 HP. 3 things done to you (g)"]
    assert total not in " ".join(rows(hits, {}, 2, in_sum=total))


def test_any_recap_fits_any_panel():
    rng = random.Random(0)
    for _ in range(300):
        rivals = {seat: rng.choices(SHOPPING, k=rng.randint(1, 6)) for seat in range(1, rng.randint(2, 5))}
        recap = Recap(0, [Loss(1, "Bo hit you for 2.")] * rng.randrange(6), rivals, [])
        width, height = rng.randint(40, 100), rng.randint(1, 8)
        drawn = recap_rows(recap, NAMES, width, height)
        assert 0 < len(drawn) <= height
        assert max(map(width_of, drawn)) <= width


@pytest.mark.parametrize(("mover", "chosen", "opening"), [(0, True, False), (0, False, True), (1, True, True)])
def test_only_a_players_own_decision_puts_their_recap_away(mover, chosen, opening):
    log = [LogEntry(1, 1, 1, (TurnBegan(0, round=1),)), LogEntry(2, 1, mover, (Event(mover, "A move."),), chosen)]
    assert opens_turn(log, 0) == opening
