import pytest

from potion_games.core.moves import Move
from potion_games.engines.explosion.preview import biggest_haul, blast
from tests.engines.explosion.table import explosion


@pytest.mark.parametrize(
    ("track", "row", "haul", "left"),
    [
        pytest.param("RBKYRB", 3, "K", "RBYRB", id="different colours meet quietly"),
        pytest.param("YBRBK", 3, "RBB", "YK", id="a match explodes"),
        pytest.param("YBBRBBBK", 4, "RBBBBB", "YK", id="the whole run goes"),
        pytest.param("RKYBRBYKB", 5, "RBBYYKK", "RB", id="the new gap is checked in turn"),
        pytest.param("KRRRY", 3, "RRR", "KY", id="the middle of three explodes the rest"),
        pytest.param("KRRRY", 2, "R", "KRRY", id="the end of three does not"),
        pytest.param("RBBK", 1, "R", "BBK", id="the bottom row explodes nothing"),
        pytest.param("YYRBBK", 3, "R", "YYBBK", id="pairs that only bump stay"),
        pytest.param("BRBYYK", 2, "RBB", "YYK", id="a chain ends at the bottom"),
        pytest.param("RYRYRKBYBBBKY", 8, "YBBBBKK", "RYRYRY", id="hidden marbles join in"),
        pytest.param("YMRMK", 3, "RMM", "YK", id="Mandragora explodes with itself"),
        pytest.param("YMRBK", 3, "R", "YMBK", id="and with nothing else"),
    ],
)
def test_a_pick(track, row, haul, left):
    game = explosion(track, bare=True, sixth_student=True).play(f"pick 1 {row}")
    assert game.holds(haul)
    assert game.match.state.tracks[0] == left


def test_the_ninth_marble_is_seen_but_out_of_reach():
    game = explosion()
    assert len(game.moves("pick")) == len(game.moves("help")) == 40
    game.refuses("pick 1 9", "lowest 8")
    game.refuses("help 1 9", "lowest 8")


def test_there_is_one_pick_a_turn_and_it_is_compulsory():
    game = explosion()
    game.refuses("end", "must make your pick")
    game.play("pick 1 1").refuses("pick 1 1", "have made your pick")


def test_only_a_track_that_is_full_to_the_lid_reveals_anything():
    assert not any(event.reveals for event in explosion("RBKY", bare=True).match.play("pick 1 2"))
    assert any(event.reveals for event in explosion("RBKY", bare=True).match.play("pick 2 2"))


def test_the_rulebooks_example_with_the_second_wild_left_for_the_yellows():
    game = explosion("YYBKWBWB", bare=True).play("pick 1 4")
    assert game.moves() == ["explode B", "stop"]
    assert game.play("explode B").moves() == ["absorb", "leave"]
    assert game.play("leave").moves() == ["explode Y", "stop"]
    assert game.play("explode Y").holds("K" + "BB" + "YY" + "WW")
    assert game.view.tracks[0] == "B"


def test_the_rulebooks_example_with_the_second_wild_taken_as_blue():
    game = explosion("YYBKWBWB", bare=True).play("pick 1 4", "explode B", "absorb")
    assert game.holds("K" + "BBB" + "WW")
    assert game.view.tracks[0] == "YY"
    assert game.view.prompt is None


def test_a_wild_need_not_explode():
    game = explosion("YYBKWBWB", bare=True).play("pick 1 4", "stop")
    assert game.holds("K")
    assert game.view.tracks[0] == "YYBWBWB"


def test_two_wilds_explode_as_the_colour_named():
    game = explosion("KRWBWYY", bare=True).play("pick 1 4")
    assert game.moves() == ["explode R", "explode B", "explode K", "explode Y", "stop"]
    assert game.play("explode Y").holds("BWWYY")
    assert "explode M" in explosion("KRWBWYY", bare=True, sixth_student=True).play("pick 1 4").moves()


def test_a_plain_run_that_reaches_wilds_asks_about_each():
    game = explosion("KRWRBRWRY", bare=True).play("pick 1 5", "absorb")
    assert game.holds("BRRWR")
    assert game.play("leave", "stop").view.tracks[0] == "KWRY"


def test_one_key_takes_the_biggest_visible_haul():
    game = explosion("YYBKWBWB", bare=True)
    assert len(blast(game.match.sight(0), Move.parse("pick 1 4")).marbles) == 7
    game.play("pick 1 4")
    assert list(map(str, biggest_haul(game.match.sight(0)))) == ["explode B", "leave", "explode Y"]


def test_a_preview_counts_no_hidden_marble_and_says_that_there_may_be_more():
    preview = blast(explosion("RYRYRKBYBBBKY").match.sight(0), Move.parse("pick 1 8"))
    assert preview.waves == {7: 0, 6: 1, 8: 1}
    assert str(preview) == "1 explosion: 2 blue and 1 yellow, and maybe more."
