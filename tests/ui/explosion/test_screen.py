import re

import pytest

from potion_games.core.moves import Move
from potion_games.engines.explosion.events import Completed, Picked, TileTaken
from potion_games.engines.explosion.marbles import counted, heap
from potion_games.table.lesson import load_steps
from potion_games.ui.navigation import SetUp
from potion_games.ui.screens.results import ResultsScreen
from tests.engines.explosion.table import ANN, BO, EVERYTHING, explosion
from tests.ui.explosion import scenes
from tests.ui.explosion.by_keys import make_by_keys
from tests.ui.sitter import SIZES, Sitter

WISDOM = "wisdom 4"  # two red below two yellow, for 5 points
CHAIN = "KYRBRYKBY"  # the blue in row 4 sets off red, yellow and black


@pytest.fixture
def sit(tmp_path):
    def at(game, size=(80, 24), **settings):
        return Sitter(tmp_path, size, **settings).sit(getattr(game, "match", game))

    return at


@pytest.fixture(scope="module")
def largest():
    return scenes.largest()


def table(sitter):
    return sitter.match.view(None)


@pytest.mark.parametrize("options", [{}, {**EVERYTHING, "professors": "thriftymind,humblescore"}])
def test_a_whole_game_is_played_by_keys(tmp_path, options):
    sitter = Sitter(tmp_path).start("explosion", "Ann,bot:easy", seed=3, skill_tokens=2, **options)
    while not sitter.match.result:
        if sitter.dialog:
            sitter.choose("Begin")
        make_by_keys(sitter, sitter.match.choose(ANN, "normal"))
    assert isinstance(sitter.press("enter").screen, ResultsScreen)
    assert "Ann" in sitter.match.result.reason


def test_enter_alone_plays_a_turn(sit):
    sitter = sit(explosion("R", "R", CHAIN, tiles=[WISDOM])).press("enter", "enter", "enter", "enter")
    assert [type(event) for event in sitter.match.log if event.text][-3:] == [Picked, Completed, TileTaken]
    assert sitter.match.actor == BO


def test_a_turn_is_played_by_mouse(sit):
    sitter = sit(explosion(CHAIN, tiles=[WISDOM, WISDOM], flasks=["BB"]))
    sitter.click("marble", 1, 4).click("layer", 2, 1).click("layer", 2, 1).click("hand").click("potion", "wisdom")
    sitter.click("marble", 1, 1).click("end").click("keep", 3)
    promised = re.search("Keep (.*); discard", sitter.text)[1]
    ann = table(sitter.click("confirm").click("stack", 2)).players[ANN]
    assert (counted(ann.flask), ann.shelf[0].drunk, sitter.match.actor) == (promised, True, BO)


def test_the_cursor_previews_the_pick_on_the_dispenser_and_in_the_bottles(sit):
    sitter = sit(explosion(CHAIN, tiles=[WISDOM])).go_to("marble", 1, 4)
    assert "3 explosions: 2 red, 1 blue, 2 black and 2 yellow. Completes Wisdom!" in sitter.text
    assert re.findall(r"✶▐(.)▌✶", sitter.text) == list("KYRRYK")
    assert "[R][R]" in sitter.text


def test_refusals_are_given_in_the_engines_words(sit):
    sitter = sit(explosion(shelf="love"))
    assert "must make your pick" in sitter.press("e").text
    assert "lowest 8" in sitter.go_to("marble", 3, 9).press("enter").text
    assert "no rival has a marble" in sitter.go_to("potion", "love").press("enter").text
    assert sitter.match.record == []


def test_ending_a_turn_with_useful_marbles_is_confirmed(sit):
    sitter = sit(explosion(tiles=[WISDOM], hand="R", picked=True)).press("e")
    assert "You could still place 1 red." in sitter.text
    assert sitter.press("escape").match.actor == ANN
    ann = table(sitter.press("e", "enter")).players[ANN]
    assert (ann.flask, ann.burners[0].placed, sitter.match.actor) == ("", ("R", ""), BO)


def test_fill_undoes_as_one(sit):
    sitter = sit(explosion(tiles=[WISDOM], hand="RRY", picked=True)).press("f")
    assert table(sitter).hand == ""
    assert table(sitter.press("u")).hand == "RRY"


def test_a_potions_marbles_are_selected_in_any_order_and_escape_backs_out_step_by_step(sit):
    sitter = sit(explosion("KRRRY", shelf="balm")).press("d", "enter").go_to("marble", 1, 4).press("space")
    assert "don't go together" in sitter.go_to("marble", 1, 5).press("space").text
    assert sitter.press("escape").controls.scene.chosen == ()
    assert not table(sitter.press("escape")).players[ANN].shelf[0].drunk
    sitter.press("d", "enter").click("singly").go_to("marble", 1, 4).press("enter").resize(120, 36)
    assert table(sitter.go_to("marble", 1, 3).press("enter", "enter")).hand == "RR"


def test_a_potion_can_be_put_back_only_until_it_has_done_something(sit):
    sitter = sit(explosion(tiles=[WISDOM, WISDOM], hand="KKK", shelf="prismatic")).press("d", "enter")
    assert "Put it back" in sitter.text
    assert "Put it back" not in sitter.press("enter").text
    assert table(sitter).prompt
    assert "Put it back" in sitter.press("u").text


def test_the_cursor_comes_back_to_the_dispenser_where_it_left(sit):
    sitter = sit(explosion(CHAIN, tiles=[WISDOM])).go_to("marble", 1, 4).press("enter", "h")
    assert sitter.controls.cursor.key == ("marble", 1, 4)


def test_a_layer_is_not_mistaken_for_the_marble_with_its_numbers(sit):
    sitter = sit(explosion("RRR", shelf="balm")).press("d", "enter").go_to("layer", 1, 1)
    assert "Takes" not in sitter.text


def test_a_tie_break_is_played_on_the_dispenser(sit):
    sitter = sit(explosion(CHAIN, "YBRBK").play("wrap-up").pass_turn().pass_turn())
    assert "make your tie-break pick" in sitter.text
    sitter.go_to("marble", 1, 4).press("enter").go_to("marble", 2, 3).press("enter")
    assert sitter.match.result.winners == (ANN,)


def test_each_choice_about_a_wild_is_previewed_and_one_key_takes_the_most(sit):
    sitter = sit(explosion("YYBKWBWBR", bare=True)).go_to("marble", 1, 4).press("enter")
    assert re.findall(r"✶▐(.)▌✶", sitter.text) == list("WBWBYY")
    assert "?▐W▌?" in sitter.go_to("answer", "stop").text
    assert table(sitter.press("b")).hand == heap("KBBYYWW")


def test_varnish_starts_on_the_change_that_helps_and_can_spare_marbles(sit):
    sitter = sit(explosion(tiles=[WISDOM, WISDOM], hand="KKKRR", shelf="varnish")).press("d", "enter")
    assert "Turn 3 black marbles yellow for this turn. Completes Wisdom!" in sitter.text
    assert table(sitter.press("s", "1")).hand == "KRRYY"


def test_a_marble_that_would_earn_a_scolding_is_confirmed_and_never_filled_in(sit):
    sitter = sit(explosion(tiles=[WISDOM, WISDOM], hand="Y", professors="tidygall"))
    assert "would earn a Scolding" in sitter.press("f").text
    assert "earns 1 Scolding" in sitter.go_to("layer", 1, 2).press("enter").text


def test_the_timer_runs_on_screen_pauses_behind_help_and_outlasts_undo(sit):
    sitter = sit(explosion("KRRRY", shelf="balm", professors="oclockitt", turn_seconds=45))
    assert "0:35" in sitter.wait(10.5).text
    sitter.hit("?").wait(300).hit("escape")
    assert "0:35" in sitter.text
    sitter.press("d", "enter").go_to("marble", 1, 2).press("space").wait(35)
    assert table(sitter).players[ANN].scoldings == 1
    assert "Take these" in sitter.text
    assert table(sitter.press("u")).players[ANN].scoldings == 1
    assert not table(sitter).players[ANN].shelf[0].drunk


def test_a_menu_stays_open_when_the_timer_runs_out(sit):
    sitter = sit(explosion("KRRRY", shelf="balm", professors="oclockitt", turn_seconds=45)).press("d").wait(46)
    assert table(sitter).players[ANN].scoldings == 1
    assert table(sitter.choose("Balm")).prompt


def test_professors_and_mandragora_are_explained_before_the_draft(tmp_path):
    sitter = Sitter(tmp_path).start("explosion", professors="shuimo,oclockitt", sixth_student=True)
    assert all(words in sitter.text for words in ("Shuimo: A Little Help may", "O'Clockitt: Each", "Mandragora (M)"))
    assert sitter.press("enter").match.record == []
    assert "1:30 left" in sitter.press("enter", "enter", "enter").text


def test_a_plain_game_has_no_briefing_and_an_enter_too_many_in_the_draft_picks_nothing(tmp_path):
    sitter = Sitter(tmp_path).start("explosion")
    assert sitter.dialog is None
    assert not table(sitter.press(*["enter"] * 5)).picked
    assert table(sitter.press("3", "enter")).picked


def test_the_timer_stands_still_while_the_game_is_closed(sit):
    sitter = sit(explosion("KRRRY", professors="oclockitt", turn_seconds=45)).wait(20.5)
    assert "0:25 left" in sitter.text
    sitter.close()
    assert "0:25 left" in Sitter(sitter.context.home.data).hit("enter").text


def test_no_clock_ticks_in_the_draft_or_without_oclockitt(tmp_path, sit):
    assert Sitter(tmp_path).start("explosion", professors="oclockitt").clock.due is None
    assert sit(explosion()).clock.due is None


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_in_plain_glyphs_marbles_flash_burst_and_roll_and_a_potion_sparkles(sit, size):
    frames = []
    sitter = sit(explosion(CHAIN, tiles=[WISDOM]), size, animation=True, theme="contrast").go_to("marble", 1, 4)
    sitter.watch, started = lambda sitter: frames.append(sitter.text), sitter.now
    sitter.hit("enter").wait()
    assert sitter.now - started < 1.4
    assert [cry for cry in ("Bang!", "Boom! ×2", "Kaboom! ×3", "✸") if not any(cry in each for each in frames)] == []
    sitter.press("f")
    assert any(" +5 " in frame and "★" in frame for frame in frames)


def test_a_key_cuts_an_animation_short_and_still_counts(sit):
    sitter = sit(explosion("R", "R", CHAIN, tiles=[WISDOM]), animation=True).hit("enter")
    assert sitter.presenter.animation
    assert table(sitter.hit("enter")).players[ANN].shelf


@pytest.mark.parametrize("size", [size for size in SIZES if size[0] >= 80])
def test_the_largest_table_fits(sit, size, largest):
    sitter = sit(largest, size)
    assert all(word in sitter.text for word in (*table(sitter).names, "Skill tokens"))
    assert {"cauldron", "professor", "potion", "stack", "skill"} <= {key[0] for key in sitter.canvas.spots}
    spots = [spot for spot in sitter.canvas.spots.values() if spot.visible]
    assert all(spot.rect.right <= size[0] and 0 < spot.rect.y < size[1] - 5 for spot in spots)
    assert all(sitter.game.explain(spot.key) for spot in spots)


def test_all_twelve_starters_of_six_players_can_be_reached(tmp_path):
    sitter = Sitter(tmp_path).start("explosion", "A,B,C,D,E,F").choose("Begin")
    last = table(sitter).offer[-1]
    assert table(sitter.go_to("starter", 12).press("enter")).players[ANN].burners[0].tile == last


def test_the_guided_game_is_played_by_the_keys_that_it_names(tmp_path):
    names = {"←": "left", "→": "right", "↑": "up", "↓": "down", "Enter": "enter"}
    sitter = Sitter(tmp_path).learn("explosion")
    for number, step in enumerate(load_steps("explosion"), 1):
        assert f"step {number} of" in sitter.text
        assert len(step.say) <= 150
        assert "your rival did" not in step.say or "Sage picked" in sitter.text
        for pointer in map(Move.parse, step.point):
            assert any(key[: 1 + len(pointer.args)] == (pointer.verb, *pointer.args) for key in sitter.canvas.spots)
        told = re.findall(r"[←→↑↓]|Enter|\b[defh1-5]\b", re.split("[Pp]ress", step.say)[-1])
        sitter.press(*(names.get(key, key) for key in told))
    assert "That is the whole idea" in sitter.text
    assert sitter.match.engine.standings(sitter.match.state)[ANN] == 5 + 6 - 2


def test_the_set_up_screen_says_what_an_empty_option_comes_to(tmp_path):
    text = Sitter(tmp_path).go(SetUp("explosion")).text
    assert re.search("Potions +at random.*Professors +none.*Skill tokens .*players \\+ 2", text, re.DOTALL)
