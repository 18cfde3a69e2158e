"""The panel below the table."""

import pytest

from potion_games import new_match
from potion_games.core.events import Event
from potion_games.table.update import LogEntry
from potion_games.ui.canvas import Canvas
from potion_games.ui.drawing.panel import News, draw_panel
from potion_games.ui.games.valley.screen import SCREEN
from potion_games.ui.report.log import LogTail
from potion_games.ui.text import plain
from tests.playing import advance_until
from tests.ui.sitter import Sitter


def test_a_sentence_that_is_too_long_for_the_logs_rows_is_cut_after_a_word_and_marked():
    reporter = SCREEN.reporter_type(new_match("valley").engine, ["Ann", "Bo"])
    tail = LogTail(reporter, [LogEntry(1, 1, 0, (Event(0, "Ann did a great many things at once."),))])
    assert [plain(row) for row in tail.rows(20, 1)] == ["Ann did a great …"]
    assert [plain(row) for row in tail.rows(20, 2)] == ["Ann did a great many", "things at once."]


def test_a_recap_keeps_a_row_from_the_explanation_but_not_from_a_lessons_step():
    def panel(step_rows):
        canvas, news = Canvas(80, 5), News(lambda _, height: [[("recap", "")]][:height], "Missed", keeps_a_row=True)
        draw_panel(canvas, canvas.rect, ["step " * 15 * step_rows, "card " * 30], news, "")
        return [row.split()[0] for row in str(canvas).splitlines()[1:]]

    assert panel(2) == ["recap", "step", "step", "card"]
    assert panel(4) == ["step"] * 4


def test_a_refusal_that_the_explanation_already_gives_is_said_once(tmp_path):
    sitter = Sitter(tmp_path)
    sitter.start("gemslingers", "Ann,bot", seed=3).follow_hints(1).go_to("pouch", 0, "ruby").press("enter")
    assert sitter.text.count("In the Rush Round you may only purify") == 1


@pytest.mark.parametrize(("least", "expected"), [(2, "recap recap preview preview"), (3, "recap recap recap recap")])
def test_an_opening_recap_makes_way_for_the_preview_only_down_to_its_least_rows(least, expected):
    news = News(lambda _, height: [[("recap", "")]] * min(4, height), "Missed", first=True, least_rows=lambda _: least)
    canvas = Canvas(80, 5)
    draw_panel(canvas, canvas.rect, ["preview " * 15, "flavour"], news, "")
    assert " ".join(row.split()[0] for row in str(canvas).splitlines()[1:]) == expected


@pytest.mark.parametrize("game", ["explosion", "valley"])
def test_a_turn_opens_with_a_line_for_each_rival_and_what_enter_would_do(tmp_path, game):
    match = advance_until(new_match(game, 3, 23), lambda each: each.state.round == 4)
    sitter = Sitter(tmp_path).sit(match, open_hands=True)
    panel = " ".join(" ".join(sitter.text.splitlines()[-6:]).split())
    assert all(f"{name} " in panel for name in match.state.names[1:])
    assert plain(sitter.game.explain(sitter.game.cursor.key)[0]) in panel


@pytest.mark.parametrize(("least", "boxes"), [(5, 2), (6, 1)])
def test_on_a_large_screen_the_explanation_keeps_its_box_unless_the_recaps_least_rows_need_the_width(least, boxes):
    news = News(lambda _, height: [[("recap", "")]] * min(8, height), "Missed", first=True, least_rows=lambda _: least)
    canvas = Canvas(120, 36)
    draw_panel(canvas, canvas.rect._replace(height=7), ["preview"], news, "")
    assert str(canvas).count("╭") == boxes
