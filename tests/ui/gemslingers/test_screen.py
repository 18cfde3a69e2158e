import json

import pytest

from potion_games.engines.gemslingers.moves import DONE
from potion_games.ui.screens.results import ResultsScreen
from tests.engines.gemslingers.table import ANN, BO, CY, position, words
from tests.table.test_settings import FORMAT_1
from tests.ui.gemslingers.hands import make, seated
from tests.ui.gemslingers.scenes import largest, typical
from tests.ui.sitter import SIZES, Sitter


@pytest.fixture
def sitter(tmp_path):
    return Sitter(tmp_path)


def pouch(sitter, seat):
    return words(sitter.match.state.pouches[seat])


def hand_on_show(sitter):
    return [key[1] for key in sitter.canvas.spots if key[0] == "hand"]


@pytest.mark.parametrize("modes", [{}, {"lightning": True}], ids=["standard", "lightning"])
def test_a_whole_game_by_keys(sitter, modes):
    sitter.start("gemslingers", "Ann,bot:easy", seed=3, **modes)
    while not sitter.match.result:
        make(sitter, ANN, sitter.match.choose(ANN, "normal"))
    assert isinstance(sitter.press("enter").screen, ResultsScreen)


def test_purifying_by_hand_takes_one_key_or_three(sitter):
    seated(sitter, position(["diamond diamond ruby ruby aquamarine amethyst garnet"]), BO).go_to("hand", "diamond")
    assert pouch(sitter.press("enter"), ANN) == "diamond diamond"
    assert pouch(sitter.press("enter"), ANN) == "ruby diamond diamond"
    assert pouch(sitter.press("enter", "enter", "enter"), ANN) == "ruby aquamarine diamond diamond"


@pytest.mark.parametrize("key", ["enter", "a"])
def test_purify_all_is_previewed_takes_one_key_and_undoes_as_one(sitter, key):
    before = seated(sitter, position(["diamond diamond ruby ruby aquamarine amethyst garnet"]), BO).match.state
    assert "keep Diamond ×2, " in sitter.text
    assert "discard 3" in sitter.text
    assert pouch(sitter.press(key), ANN) == "ruby aquamarine diamond diamond"
    assert "e ends your turn and stashes 2 Diamonds: 2 of 6." in sitter.text
    assert sitter.press("u").match.state == before


def test_a_winning_end_says_so_and_meets_no_question(sitter):
    seated(sitter, position(["diamond"], ["diamond"], stashes=[5]), BO)
    assert sitter.press("e").match.result.winners == (ANN,)


@pytest.mark.parametrize("key", ["c", "tab"])
def test_one_key_reaches_your_own_pouch(sitter, key):
    seated(sitter, position(["opal opal"], ["emerald", "ruby", "ruby"], players=3))
    assert sitter.press(key).screen.cursor.key == ("pouch", ANN, "emerald")


def test_a_turn_by_mouse(sitter):
    seated(sitter, position(["diamond ruby opal topaz"], ["", "onyx topaz"], rest="last hand"), BO)
    sitter.click("hand", "diamond").click("hand", "ruby").click("hand", "opal").click("hand", "topaz")
    sitter.click("pouch", ANN, "ruby").click("pouch", BO, "onyx").click("End turn")
    assert sitter.match.state.stashes[ANN] == 1
    assert "Bo's Onyx was shattered." in [event.text for event in sitter.match.log]


def test_esc_backs_out_of_every_half_made_choice(sitter):
    game = position(["ruby opal topaz"], ["ruby sapphire opal garnet", "onyx"])
    before = seated(sitter, game, BO).match.state
    sitter.go_to("hand", "ruby").press("enter", "enter", "escape")
    sitter.go_to("pouch", ANN, "ruby").press("enter", "escape")
    sitter.go_to("pouch", ANN, "sapphire").press("enter")
    assert "pay for Prospect" in sitter.text
    assert "purify and cast" in sitter.press("escape").text
    assert sitter.match.state == before


def test_previews_and_refusals_are_on_the_screen(sitter):
    seated(sitter, position(["opal"], ["ruby sapphire", "onyx aquamarine"]), BO)
    assert "It can't be purified" in sitter.go_to("hand", "opal").text
    assert "needs 2 other gems in your pouch, and you have 1" in sitter.go_to("pouch", ANN, "sapphire").text
    sitter.go_to("pouch", ANN, "ruby").press("enter")
    assert "Bo's Onyx is discarded. Bo could Negate it." in sitter.text
    assert "Nobody can Negate it." in sitter.go_to("pouch", BO, "aquamarine").text


def test_ending_a_turn_with_an_affinity_gem_in_hand_asks_first(sitter):
    seated(sitter, position(["diamond"]), BO).press("e")
    assert "You could still purify a Diamond" in sitter.text
    assert sitter.press("enter").match.record == []


def test_one_key_passes_a_spell_and_one_the_last_call_for_the_whole_table(tmp_path):
    sitter = seated(
        Sitter(tmp_path, last_call="always"),
        position(["opal"], ["emerald diamond", "aquamarine ruby", "aquamarine ruby"], players=3, cave="opal opal"),
    )
    sitter.go_to("pouch", ANN, "emerald").press("enter")
    assert "2 Bo Negates" in sitter.text
    assert "3 Cy Negates" in sitter.text
    assert len(sitter.press("enter").match.state.hands[ANN]) == 3
    assert hand_on_show(sitter) == []
    sitter.press("space", "e")
    assert "Ann is about to stash a Diamond, for 1 of 6." in sitter.text
    assert sitter.press("enter").match.state.stashes[ANN] == 1


def test_the_first_human_to_answer_negates_and_can_be_negated(tmp_path):
    sitter = Sitter(tmp_path, last_call="always")
    seated(sitter, position(pouches=["emerald aquamarine", "aquamarine", "aquamarine"], players=3), BO)
    sitter.go_to("pouch", ANN, "emerald").press("enter", "3")
    assert [cast.seat for cast in sitter.match.state.casts] == [ANN, CY]
    assert "Ann's Dig does nothing" in sitter.text
    assert len(sitter.press("n").match.record) > 2
    assert pouch(sitter, ANN) == ""


def test_sling_hides_the_hand_and_lets_another_player_cast(sitter):
    seated(sitter, position(["opal"], ["diamond", "ruby"]))
    assert "press s for Sling!" in sitter.go_to("pouch", BO, "ruby").press("enter").text
    assert hand_on_show(sitter.press("s")) == []
    assert pouch(sitter.press("enter"), ANN) == ""
    assert hand_on_show(sitter) == []
    assert hand_on_show(sitter.press("space")) == ["opal"]


def test_polish_out_of_turn_goes_through_the_curtain(sitter):
    seated(sitter, position(["opal", "ruby topaz"], ["", "diamond"])).press("s", "enter")
    assert "Pass the keyboard to Bo" in sitter.text
    assert hand_on_show(sitter.press("space")) == ["ruby", "topaz"]
    assert "Pass the keyboard to Ann" in sitter.press("enter").text


def test_sling_pauses_a_bots_turn(tmp_path):
    sitter = Sitter(tmp_path, bot_speed="slow")
    seated(sitter, position(pouches=["ruby", "topaz"], cave="onyx onyx onyx"), BO)
    sitter.hit("e").wait(0.7).hit("s")
    made = len(sitter.match.record)
    assert len(sitter.wait(30).match.record) == made
    assert len(sitter.hit("escape").wait(30).match.record) > made


def test_one_key_passes_all_turn_but_for_a_spell_aimed_at_you(tmp_path):
    sitter = Sitter(tmp_path, last_call="always")
    game = position(pouches=["aquamarine diamond", "ruby ruby", "ruby"], players=3, stashes=[4])
    game.play("cast ruby 3 ruby", seat=BO)
    seated(sitter, game, BO, CY).press("r", "e")
    assert "Negate the Shatter?" in sitter.text
    assert sitter.match.state.casts[0].victim == ANN


def test_passing_all_turn_skips_the_quarrels_of_others(tmp_path):
    sitter = Sitter(tmp_path, last_call="always")
    game = position(pouches=["aquamarine emerald", "ruby ruby", "emerald emerald"], players=3, stashes=[0, 0, 4])
    assert "Negate the Shatter?" in seated(sitter, game, BO, CY).press("e").text
    sitter.press("r")
    assert [str(move) for seat, move in sitter.match.record if seat == BO][:2] == ["cast ruby 3 emerald"] * 2
    assert [str(move) for seat, move in sitter.match.record if seat == ANN][:5] == ["end", "pass", "end", "pass", "end"]


@pytest.mark.parametrize(("mine", "turn"), [("", BO), ("emerald", ANN)])
def test_a_reopened_turn_ends_itself_only_if_nothing_can_be_done(tmp_path, mine, turn):
    sitter = Sitter(tmp_path, last_call="always")
    seated(sitter, position(pouches=[mine, "emerald"])).press("e", "s", "enter")
    assert sitter.match.state.turn == turn
    assert sitter.press("e").match.state.turn == BO


def test_some_gems_can_be_kept_back_from_the_stash(sitter):
    seated(sitter, position(pouches=["diamond diamond diamond"], rest="last hand"), BO)
    sitter.press("t", "k", "e", "right", "enter")
    assert sitter.match.state.stashes[ANN] == 2


def test_the_largest_table_fits_the_smallest_screen(sitter):
    sitter.sit(largest())
    assert len(hand_on_show(sitter)) == 10
    assert all(
        spot.visible and spot.rect.right <= 80 and spot.rect.bottom <= 18 for spot in sitter.canvas.spots.values()
    )
    assert {key[1] for key in sitter.canvas.spots if key[0] == "pouch"} == set(range(5))


@pytest.mark.parametrize("scene", [typical, largest])
def test_every_spot_is_explained_and_stays_on_the_table_at_every_size(sitter, scene):
    sitter.sit(scene())
    for size in SIZES[:-1]:
        spots = sitter.resize(*size).canvas.spots
        assert all(spot.rect.right <= size[0] and spot.rect.bottom < size[1] - 4 for spot in spots.values())
    assert all(sitter.game.explain(key)[0] for key in spots)


def test_the_guided_game_is_won_by_the_keys_that_it_names(sitter):
    sitter.learn("gemslingers").press("enter", "enter", "enter", "c", "enter", "enter", "e", "n", "e")
    assert "and WIN!" in sitter.text
    assert "That is the whole idea" in sitter.press("s", "enter", "enter", "enter", "enter").text
    assert sitter.choose("Play this game out").press("enter", "e").match.result.winners == (ANN,)


@pytest.mark.parametrize(
    ("stored", "asked"), [("always", [True, True]), ("stashing", [False, True]), (None, [False, False])]
)
def test_a_released_last_call_setting_keeps_its_meaning(tmp_path, stored, asked):
    settings = {name: value for name, value in (FORMAT_1 | {"last_call": stored}).items() if value is not None}
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    sitter = Sitter(tmp_path)
    for mine, expected in zip(["", "diamond"], asked, strict=True):
        seated(sitter, position(pouches=[mine, "emerald"])).press("e")
        assert ("Last call" in sitter.text) == expected


def test_each_player_changes_their_own_orders_in_play(sitter):
    seated(sitter, position(pouches=["", "emerald", "emerald"], players=3)).press("t", "3")
    assert "Ask me when it matters (now)" in sitter.text
    assert sitter.choose("Always ask me").press("e").presenter.asked == [CY]


def test_bo_looks_at_his_hand_before_he_negates_a_hold_up(sitter):
    seated(sitter, position(["opal", "ruby topaz"], ["onyx", "aquamarine"]))
    assert "v: look at your hand first" in sitter.press("c", "enter").text
    assert hand_on_show(sitter) == []
    assert hand_on_show(sitter.press("v", "2", "space")) == ["ruby", "topaz"]
    assert "Ann casts Hold-up at Bo" in sitter.text
    assert words(sitter.press("n").match.state.hands[BO]) == "ruby topaz"
    assert "Pass the keyboard to Ann" in sitter.text


def test_a_lightning_go_lasts_until_done_which_is_what_a_hint_says(sitter):
    seated(sitter, position(["diamond opal opal", "ruby ruby"], lightning=True, go_seconds=30))
    assert "Ann  your go   30 s left" in sitter.text
    assert sitter.press("enter").presenter.actor == ANN
    assert sitter.press("i").presenter.hint.move == DONE
    assert "Bo  your go" in sitter.press("i").text


def test_what_rivals_changed_is_marked_and_a_near_win_is_announced(sitter):
    game = position(["opal"], ["diamond", "onyx topaz ruby ruby"], stashes=[0, 4]).play("end", "pass", "stash 1")
    seated(sitter, game.play("end", "stash 1"), BO)
    assert sitter.game.changes(sitter.game.recap) == {("seat", BO): BO}
    assert "Bo needs 1 more" in sitter.text


def test_an_answer_to_the_bots_does_not_use_up_the_recap_of_a_lightning_go(sitter):
    game = position(["opal opal"], ["aquamarine emerald", "ruby"], lightning=True)
    game.play("done", seat=ANN).play("done", seat=BO).play("cast ruby 1 emerald", seat=BO)
    seated(sitter, game).press("enter")
    assert "Bo's Shatter broke your Emerald." in sitter.text
    assert "What you missed" not in sitter.press("enter").text


def test_a_second_winning_last_call_says_what_came_between_and_enter_does_not_concede(sitter):
    game = position(pouches=["diamond amethyst", "ruby ruby"], stashes=[5]).play("end", "cast ruby 1 diamond")
    seated(sitter, game.play("cast amethyst", "affinity diamond", "end"), ANN)
    assert "Ann cast Salvage, and ends the turn again." in sitter.text
    assert sitter.press("enter").match.result is None


def test_a_bot_that_could_negate_is_not_said_to_be_playing(tmp_path):
    sitter = seated(Sitter(tmp_path, bot_speed="slow"), position(pouches=["emerald", "aquamarine"]), BO)
    assert sitter.press("c").hit("enter").text.startswith(" Bo  may Negate")


@pytest.mark.parametrize(("spell", "target"), [("ruby", "opal"), ("topaz", "diamond")])
def test_your_affinity_gem_is_the_first_to_steal_and_the_last_to_break(sitter, spell, target):
    sitter.sit(position(pouches=[f"{spell} emerald emerald", "diamond opal"]).match, open_hands=True)
    assert sitter.go_to("pouch", ANN, spell).press("enter").screen.cursor.key == ("pouch", BO, target)
