"""What is the same at every table: the curtain, hints, take-backs, bots, replays, demos and lessons."""

import json

import pytest

from potion_games import GAMES, load_match, new_match
from potion_games.table.home import Home
from potion_games.table.players import read_players
from potion_games.table.setup import set_up
from potion_games.ui import navigation as to
from potion_games.ui.presenters.demo import SECONDS_A_GAME
from potion_games.ui.screens.menu import MenuScreen
from tests.playing import advance_until, finished, under_way
from tests.ui.sitter import Sitter

CURTAIN = "Pass the keyboard to"


def until_the_turn_would_pass(sitter):
    """Follow hints, and stop with the last one of the turn on show."""
    while True:
        sitter.press("space") if sitter.hidden_hand is not None else sitter.press("i")
        if sitter.presenter.hint:
            trial = sitter.match.branch(sitter.match.state)
            trial.play(sitter.presenter.hint.move)
            if trial.state.turn != sitter.match.state.turn:
                return sitter
            sitter.press("i")


def test_the_curtain_falls_on_the_first_hand_between_players_and_on_resuming(tmp_path):
    sitter = Sitter(tmp_path).start("valley", "Ann,Bo")
    assert f"{CURTAIN} Ann" in sitter.text
    until_the_turn_would_pass(sitter).press("i")
    assert f"{CURTAIN} Bo" in sitter.text
    assert sitter.shown_seat is None
    assert sitter.press("space").shown_seat == 1
    sitter.close()
    assert f"{CURTAIN} Bo" in Sitter(tmp_path).press("enter").text


def test_a_take_back_is_confirmed_once_and_hides_the_hands(tmp_path):
    sitter = until_the_turn_would_pass(Sitter(tmp_path).start("valley", "Ann,Bo")).press("i", "space", "u")
    assert "Does the table agree?" in sitter.text
    assert f"{CURTAIN} Ann" in sitter.press("y").text
    assert sitter.match.log[-1].text == "Ann took back a move."


def test_alone_against_bots_there_is_no_curtain_and_no_question(tmp_path):
    def watch(sitter):
        assert CURTAIN not in sitter.text

    sitter = until_the_turn_would_pass(Sitter(tmp_path, watch=watch).start("valley", "Ann,bot"))
    before = sitter.match.state
    assert sitter.press("i", "u").match.state == before


def test_one_key_hides_your_hand(tmp_path):
    sitter = Sitter(tmp_path).start("valley", "Ann,bot").press("v")
    assert sitter.shown_seat is None
    assert "press Space to see your hand" in sitter.text
    assert sitter.press("space").shown_seat == 0


def test_keys_that_were_queued_or_held_cannot_lift_the_curtain(tmp_path):
    sitter = until_the_turn_would_pass(Sitter(tmp_path).start("valley", "Ann,Bo")).hit("i").hit("space")
    for _ in range(60):
        sitter.now += 0.03
        sitter.hit("i").hit("enter")
    assert CURTAIN in sitter.text


def test_a_doubled_or_held_enter_never_makes_a_friends_move(tmp_path):
    sitter = Sitter(tmp_path).start("explosion").hit("enter")
    assert (sitter.match.actor, len(sitter.match.record)) == (1, 1)
    for delay in (0.0, 0.15, 0.35, *[0.03] * 60):
        sitter.now += delay
        sitter.hit("enter")
    assert len(sitter.match.record) == 1
    assert len(sitter.press("enter").match.record) == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_says_why_points_at_the_table_and_can_be_played(game, tmp_path):
    sitter, pointed = Sitter(tmp_path).start(game, "Ann,bot"), 0
    for _ in range(12):
        hint = sitter.press(*["enter"] * bool(sitter.dialog), "i").presenter.hint
        move, why = hint.move, hint.reason
        assert f"Hint: {why}"[:40] in sitter.text
        for key in sitter.screen.pointed_at():
            assert any(spot[: len(key)] == key for spot in sitter.canvas.spots), f"{move} points at nothing"
            pointed += 1
        made = len(sitter.match.record)
        assert sitter.press("i").match.record[made].move == move
    assert pointed


def test_bots_move_at_a_pace_and_wait_behind_help(tmp_path):
    sitter = Sitter(tmp_path, bot_speed="slow")
    sitter.do(lambda: sitter.context.go(to.Start(set_up("valley", read_players(["bot", "bot"]), 1))))
    assert 4 <= len(sitter.wait(5).match.record) <= 12
    made = len(sitter.hit("?").match.record)
    assert len(sitter.wait(60).match.record) == made


def test_the_screen_answers_while_a_bot_thinks_and_a_stale_thought_is_dropped(tmp_path):
    sitter, thoughts = Sitter(tmp_path).start("explosion", "Ann,bot"), []
    sitter.clock.in_background = lambda work, done: thoughts.append((work, done))
    assert "is playing" in sitter.press("enter").text
    sitter.press("u")
    ((work, done),) = thoughts
    sitter.do(lambda: done(work()))
    assert sitter.wait().match.record == []


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_goes_to_a_bot_and_back(game, tmp_path):
    sitter = Sitter(tmp_path).start(game, "Ann,Bo")
    sitter.press("m").choose("Hand a seat").choose("Ann").choose("normal")
    assert sitter.match.record[0].seat == 0
    assert sitter.match.actor == 1
    sitter.press("m").choose("Hand a seat").choose("Ann").choose("A person")
    assert sitter.humans == [0, 1]


@pytest.mark.parametrize("game", GAMES)
def test_the_table_can_finish_this_round_and_score(game, tmp_path):
    sitter = Sitter(tmp_path).start(game, "Ann,bot").press("m").choose("Finish this round").press("y")
    assert sitter.follow_hints().match.state.round <= 2
    assert "Rematch" in sitter.press("enter").text


def test_a_save_that_fails_is_shown_and_play_goes_on(tmp_path):
    (tmp_path / "saves").touch()
    sitter = Sitter(tmp_path).start("explosion").follow_hints(3)
    assert "Not saved" in sitter.text
    assert len(sitter.match.record) == 3


def test_a_terminal_that_is_too_small_gets_a_notice_and_keys_do_nothing(tmp_path):
    sitter = Sitter(tmp_path).start("explosion").press("right")
    before = sitter.text
    assert "needs 80x24" in sitter.resize(79, 24).press("enter").text
    assert sitter.resize(80, 24).text == before


def replaying(folder, match, **more):
    (folder / "game.json").write_text(match if isinstance(match, str) else match.as_json())
    return Sitter(folder, **more).go(to.StartReplay(folder / "game.json"))


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_steps_both_ways_and_an_unfinished_one_shows_no_secrets(game, tmp_path):
    match = under_way(game, 30)
    sitter = replaying(tmp_path, match, animation=True)
    start = sitter.text
    assert sitter.press("right", "right", "left", "left").text.splitlines()[0] == start.splitlines()[0]
    (first_turn,) = {step.turn for step in sitter.press("]").match.steps}
    assert (sitter.match.state.round, sitter.match.state.turn) != first_turn
    assert sitter.press("[").match.record == []
    sitter.watch = lambda sitter: sitter.shown_seat is None or pytest.fail("a hand is on show")
    assert sitter.press("space").match.state == match.state
    assert list(tmp_path.glob("saves/*")) == []


def test_a_finished_replay_shows_the_hands(tmp_path):
    sitter = replaying(tmp_path, finished())
    assert sitter.shown_seat == 0
    assert "Game over" in sitter.press("end").text


def test_a_replay_that_the_rules_no_longer_allow_shows_the_stored_log(tmp_path):
    match = under_way()
    saved = json.loads(match.as_json())
    saved["moves"][5][1] = "gone"
    sitter = replaying(tmp_path, json.dumps(saved))
    assert "The rules have changed" in sitter.text
    assert match.log[-1].text[:60] in sitter.press("s").text


def test_the_demo_opens_mid_game_goes_through_all_four_and_saves_nothing(tmp_path):
    sitter, shown = Sitter(tmp_path, bot_speed="slow"), []
    sitter.do(lambda: sitter.context.go(to.StartDemo(GAMES)))
    while len(shown) < 5:
        if shown[-1:] != [sitter.match.game.id]:
            assert sitter.match.state.round >= 3
            shown.append(sitter.match.game.id)
        assert sitter.now < 1000 + 6 * SECONDS_A_GAME
        sitter.wait(1)
    assert shown == [*GAMES, GAMES[0]]
    sitter.hit("n")
    seat = sitter.match.state.turn
    assert sitter.hit("enter").wait().humans == [seat]
    sitter.follow_hints(2)
    assert list(tmp_path.rglob("*.json")) == []


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
@pytest.mark.parametrize("game", GAMES)
def test_each_lesson_can_be_read_whole_and_played_through(game, size, tmp_path):
    sitter = Sitter(tmp_path, size).learn(game)
    while step := sitter.presenter.step:
        assert step.say.split()[-1] in sitter.text
        for key in sitter.screen.pointed_at():
            assert any(spot[: len(key)] == key for spot in sitter.canvas.spots), f"{step.say} points at nothing"
        done = sitter.presenter.done
        assert sitter.press("i" if step.play else "enter").presenter.done == done + 1
    assert sitter.context.settings.has_played(game)
    saved = load_match(sitter.choose("Play this game out").table.autosave.slot.path)
    assert saved.replayed().state == saved.state


def test_a_lesson_can_be_left_at_any_point(tmp_path):
    sitter = Sitter(tmp_path).learn("explosion").press("enter", "escape", "y")
    assert [type(screen) for screen in sitter.app.router.screens] == [MenuScreen]


def test_a_guest_is_shown_the_way_back_and_no_card_sets(tmp_path):
    sitter = Sitter(tmp_path, home=Home.at(tmp_path, guest=True), way_back="ssh CODE@host")
    assert "ssh CODE@host" in sitter.press("r").text
    assert "cards" not in [row.name for row in sitter.press("escape", "1", "p").screen.rows]
    assert "ssh CODE@host" in sitter.press("enter", "?").text


def test_a_key_that_skips_an_animation_cannot_also_lift_the_curtain(tmp_path):
    sitter = until_the_turn_would_pass(Sitter(tmp_path, animation=True).start("valley", "Ann,Bo"))
    sitter.screen.animates = lambda events: 0.45
    sitter.now += 1
    sitter.hit("i").now += 0.3
    assert CURTAIN not in sitter.text
    assert CURTAIN in sitter.hit("space").text


def test_the_hand_is_hidden_before_the_table_is_asked_and_from_under_any_page(tmp_path):
    sitter = until_the_turn_would_pass(Sitter(tmp_path).start("valley", "Ann,Bo")).press("i", "space")
    assert sitter.press("u").shown_seat is None
    assert sitter.press("n", "space", "m").choose("Finish this round").shown_seat is None
    for page in "gm?":
        assert sitter.press("escape", "space", page, "v").shown_seat is None


def test_the_key_that_opens_a_game_cannot_be_doubled_into_its_first_move(tmp_path):
    Sitter(tmp_path).start("explosion").close()
    assert Sitter(tmp_path).hit("enter").hit("enter").match.record == []


def test_leaving_tries_a_failed_save_again_and_asks_before_losing_moves(tmp_path):
    (tmp_path / "saves").touch()
    sitter = Sitter(tmp_path).start("explosion").follow_hints(3)
    path = sitter.table.autosave.slot.path
    assert "aren't saved" in sitter.press("q").text
    (tmp_path / "saves").unlink()
    assert sitter.press("n", "q").headless.finished
    assert len(load_match(path).record) == 3


def test_a_finished_game_that_is_reopened_and_undone_is_saved(tmp_path):
    finished("explosion").save(tmp_path / "saves" / "over.json")
    Sitter(tmp_path).press("s", "enter", "u", "y")
    assert load_match(tmp_path / "saves" / "over.json").result is None


def test_anyone_can_look_at_their_own_hand_out_of_turn_and_give_the_keyboard_back(tmp_path):
    sitter = Sitter(tmp_path).start("valley", "Ann,Bo,Cy").press("space", "v", "v").choose("Cy")
    assert f"{CURTAIN} Cy" in sitter.text
    assert (sitter.press("space").shown_seat, sitter.presenter.actor) == (2, None)
    assert "Cy is looking" in sitter.press("e", "k", "u", "i").text
    assert sitter.match.record == []
    assert f"{CURTAIN} Ann" in sitter.press("v").text
    assert sitter.press("space").shown_seat == 0


def test_the_bots_wait_for_someone_who_is_looking(tmp_path):
    sitter = Sitter(tmp_path, bot_speed="slow")
    sitter.do(lambda: sitter.context.go(to.Start(set_up("valley", read_players(["bot", "Ann", "Bo"]), 1))))
    made = len(sitter.hit("v").hit("3").wait(1).hit("space").match.record)
    assert (sitter.wait(60).shown_seat, len(sitter.match.record)) == (2, made)
    assert len(sitter.hit("escape").wait(5).match.record) > made


@pytest.mark.parametrize("game", GAMES)
def test_one_key_skips_the_bots_turns_and_only_until_your_own(game, tmp_path):
    match = advance_until(new_match(game, 4, 1), lambda match: match.state.round == 2 and match.state.turn == 1)
    for seat in (1, 2, 3):
        match.hand_over(seat, "normal")
    sitter = Sitter(tmp_path, bot_speed="slow", animation=True, last_call="never")
    sitter.sit(match, wait=False)
    assert "z Skip ahead" in sitter.text
    sitter.hit("z").wait(0)
    while sitter.presenter.asked and match.state.turn != 0:
        sitter.follow_hints(1).wait(0)
    assert "What you missed" in sitter.text
    assert not sitter.presenter.skipping


def test_in_a_lesson_the_key_that_does_a_step_also_turns_a_page(tmp_path):
    sitter = Sitter(tmp_path).learn("valley")
    sitter.press(*"i" * len(sitter.presenter.steps))
    assert "That is the whole idea" in sitter.text
