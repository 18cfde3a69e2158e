"""The app at a shared table. Each guest has a real app, and the server's rooms run beside them."""

import pytest

from potion_games import GAMES, new_match
from potion_games.rooms import requests
from potion_games.rooms.patience import WINDOW_SECONDS
from potion_games.rooms.shared_table import VOTE_SECONDS
from potion_games.table.home import Home
from potion_games.ui import navigation as to
from potion_games.ui.report.ending import ending_of
from tests.engines.gemslingers.table import ANN, BO, position
from tests.playing import advance_until, finished, under_way
from tests.rooms.hall import Hall, MemoryLine
from tests.ui.sitter import Sitter

FOREIGN = "[@click=app.quit]x"


class Visitor(Sitter):
    def __init__(self, hall, code, size=(80, 24), **settings):
        self.line, self.bells = MemoryLine(hall.directory, code), 0
        super().__init__(None, size, home=Home.at(hall.folder.parent / code, guest=True), **settings)
        self.context.line, self.context.window.bell = self.line, self._ring
        self.go(to.ToMenu())  # which is now made with the line

    def _ring(self):
        self.bells += 1

    def hear(self):
        """Take what the server has sent, and let no more time pass than that needs."""
        return self.do(self.line.flush).wait(0)

    @property
    def said(self):
        return self.hear().text


@pytest.fixture
def hall(tmp_path):
    yield (hall := Hall(tmp_path / "tables"))
    hall.close()


def seated(hall, match, seat, **settings):
    """One of a match's players has the app, and the others are programs."""
    guests = hall.sit(match)
    visitor = Visitor(hall, guests[seat].code, **settings).go(to.JoinTable("friday"))
    return visitor, *guests[:seat], *guests[seat + 1 :]


def test_a_newcomer_types_a_name_and_whoever_is_in_charge_sets_the_table_and_starts(hall):
    ann = Visitor(hall, "ann").go(to.JoinTable("valley+Friday", "valley")).type("Ann").press("enter")
    bo = Visitor(hall, "bo").press("p", "j").type("fridya").press("enter")
    assert "no table called 'fridya'" in bo.text
    bo.press("backspace", "backspace", "a", "y", "enter").type("ann").press("enter")
    assert "called 'ann' already" in bo.text
    bo.press(*["backspace"] * 3).type(FOREIGN).press("enter", "enter")
    assert ("Waiting for Ann" in bo.text, "Ann is in charge" in bo.text) == (True, True)
    assert ("ssh valley+friday@host" in ann.said, FOREIGN in ann.text) == (True, True)
    ann.press("a", "enter").click("Game").click("Heavy Load")
    assert ("Gemslingers" in bo.said, "normal bot" in bo.text) == (True, True)
    ann.press("s")
    assert (bo.hear().shown_seat, bo.presenter.feed.engine.options.heavy_load, ann.shown_seat) == (1, True, 0)


def test_a_table_opened_from_the_menu_can_be_listed_and_left(hall):
    ann = Visitor(hall, "ann").press("p", "enter", "2").type("Ann").press("enter").click("Listed")
    (name,) = hall.directory.rooms
    bo = Visitor(hall, "bo").press("p").click(name).type("Bo").press("enter")
    assert "Play together" in ann.press("escape").text
    assert "Start the game" in bo.said


def test_quitting_gives_up_a_place_in_a_waiting_room_but_not_a_seat_in_a_game(hall):
    ann, bo = seated(hall, under_way("valley"), ANN)
    ann.press("q"), ann.line.visitor.hang_up()
    assert (bo.update.sharing.away, hall.directory.last_table_of("ann")) == ((ANN,), "friday")
    cy = hall.join("Cy", table="other")
    Visitor(hall, "di").go(to.JoinTable("other")).type("Di").press("enter", "q")
    assert [each.name for each in cy.room.players] == ["Cy"]


def test_the_menu_offers_shared_tables_only_to_a_servers_guests(tmp_path):
    assert "Play together" not in Sitter(tmp_path).text


@pytest.mark.parametrize("game", GAMES)
def test_while_another_plays_your_own_things_cursor_and_menu_stay_and_then_you_are_called(hall, game):
    match = advance_until(new_match(game, ["Ann", "Bo"], 3), lambda each: each.state.round == 2 and each.actor == ANN)
    bo, ann = seated(hall, match, BO, size=(120, 36), last_call="never")
    assert ("Waiting for  Ann" in bo.text, bo.bells, bo.context.window.calling) == (True, 0, False)
    pointed = bo.press("tab").game.cursor.key
    bo.press("m")
    ann.look().play(ann.choice())
    assert (bo.hear().game.cursor.key, bo.dialog.heading) == (pointed, "More")
    bo.press("escape")
    assert BO in {bo.game.player_at(key) for key in bo.canvas.spots}
    while match.state.turn != BO or match.actor != BO:
        assert bo.hear().shown_seat == BO
        ann.play(ann.choice()) if ann.asked else bo.do(lambda: bo.presenter.play([(BO, match.choose(BO, "normal"))]))
    assert ("What you missed" in bo.said, bo.bells > 0, bo.context.window.calling) == (True, True, True)


def test_in_the_rush_round_each_screen_calls_its_own_player(hall):
    bo, _ = seated(hall, new_match("gemslingers", ["Ann", "Bo"], 1), BO)
    assert bo.text.startswith(" Bo  Rush Round")


def test_the_bell_can_be_turned_off(hall):
    ann, _ = seated(hall, new_match("gemslingers", ["Ann", "Bo"], 1), ANN, bell=False)
    assert (ann.bells, ann.context.window.calling) == (0, True)


def test_an_aim_survives_other_moves_holds_the_last_call_and_ends_when_its_target_goes(hall):
    game = position(["diamond"], ["opal onyx", "ruby ruby", "ruby"], players=3)
    bo, ann, cy = seated(hall, game.match, BO)
    bo.go_to("pouch", BO, "ruby").press("enter").go_to("pouch", ANN, "onyx")
    cy.look().play("cast ruby 1 onyx")
    assert "that aim is off" in bo.said
    bo.go_to("pouch", BO, "ruby").press("enter").go_to("pouch", ANN, "opal")
    ann.look().play("affinity diamond"), ann.play("end")
    bo.hear().press("enter")
    assert game.pouch(ANN) == "diamond"


def test_keys_typed_ahead_are_kept_in_a_race_and_dropped_when_a_window_opens(hall):
    game = position(["diamond ruby", "onyx"], ["aquamarine opal", "ruby"], lightning=True, private_hands=True)
    ann, bo = seated(hall, game.match, ANN)
    ann.wait(1), bo.look().play("affinity onyx")
    ann.hear().hit("a").wait(1)
    assert "diamond" in game.pouch(ANN)
    ann.press("m"), bo.look().play("cast ruby 1 opal")
    assert (ann.hear().dialog, f" {WINDOW_SECONDS} s " in ann.text.splitlines()[0]) == (None, True)
    ann.hit("enter").wait(3.1)
    assert (len(game.state.casts), f" {WINDOW_SECONDS - 3} s " in ann.text) == (1, True)
    ann.press("n")
    assert "opal" in game.pouch(ANN)


def test_a_vote_is_put_to_those_it_waits_for_and_goes_when_it_is_over(hall):
    bo, ann, cy = seated(hall, under_way("valley", players=("Ann", "Bo", "Cy")), BO)
    ann.seat.propose_wrap_up()
    assert "Ann would like to stop" in bo.said
    cy.seat.vote(False)
    assert (bo.hear().dialog, "Cy said no" in bo.text) == (None, True)
    ann.seat.propose_wrap_up()
    assert "A vote waits for Cy" in bo.hear().press("y").text


@pytest.mark.parametrize("match", [lambda: under_way("valley"), lambda: new_match("gemslingers", ["Ann", "Bo"], 1)])
def test_a_vote_counts_down_on_the_top_line_in_a_race_too(hall, match):
    bo, ann = seated(hall, match(), BO)
    ann.seat.propose_wrap_up()
    bo.hear().wait(10.01)
    assert f" {VOTE_SECONDS - 10} s " in bo.text.splitlines()[0]
    bo.press("n")
    assert " s " not in bo.hear().text.splitlines()[0]


def test_a_vote_waits_for_a_line_of_talk_and_enter_does_not_agree(hall):
    bo, ann = seated(hall, under_way("valley"), BO)
    bo.press("/").type("what do ")
    ann.seat.propose_wrap_up()
    bo.hear().type("you think").press("enter")
    assert (ann.room.talk[-1].text, "Ann would like to stop" in bo.said) == ("what do you think", True)
    bo.wait(1).press("enter")
    assert (ann.update.vote, ann.update.view.wrapping_up) == (None, False)


def test_a_line_of_talk_outlives_the_start_of_the_game(hall):
    ann = hall.join("Ann")
    bo = Visitor(hall, "bo").go(to.JoinTable("friday")).type("Bo").press("enter").press("/").type("wait, one ")
    ann.ask(requests.Start())
    bo.hear().wait(1).type("quick question").press("enter")
    assert (ann.room.talk[-1].text, bo.in_game) == ("wait, one quick question", True)


def test_the_only_player_here_is_asked_before_the_game_is_cut_short(hall):
    ann, bo = seated(hall, under_way("valley"), ANN)
    bo.drop()
    ann.hear().press("m").choose("Finish this round and score").press("enter")
    assert not hall.match.state.wrapping_up
    ann.press("m").choose("Finish this round and score").press("y")
    assert hall.match.state.wrapping_up


def test_a_whole_invitation_can_be_pasted_to_join(hall):
    hall.join("Ann", table="electric-friendly-hedgehog")
    bo = Visitor(hall, "bo").go(to.ShowTables()).press("j").type("ssh -p 22777 valley+electric-friendly-hedgehog@host")
    assert "Table electric-friendly-hedgehog" in bo.press("enter").type("Bo").press("enter").said


def test_talk_is_shown_for_a_while_as_plain_text_and_can_be_read_again(hall):
    ann, bo = seated(hall, under_way("valley"), ANN)
    bo.ask(requests.Talk(text=FOREIGN))
    assert f"Bo: {FOREIGN}" in ann.said
    assert FOREIGN not in ann.wait(10).text
    assert FOREIGN in ann.press("/").text
    ann.type("quiet, you").press("enter")
    assert bo.room.talk[-1].text == "quiet, you"


def test_a_latecomer_watches_sees_no_hand_and_asks_for_a_seat(hall):
    match = under_way("valley", players=("Ann", "Sage"))
    match.hand_over(1, "normal")
    (ann,) = hall.sit(match)
    di = Visitor(hall, "di").go(to.JoinTable("friday")).type("Di").press("enter")
    assert (di.shown_seat, "You are watching" in di.wait(10).text) == (None, True)
    di.press("j", "2"), ann.seat.vote(True)
    assert di.hear().shown_seat == 1


def test_two_at_one_keyboard_have_the_curtain_and_a_friend_elsewhere_has_none(hall):
    ann = Visitor(hall, "ann").go(to.JoinTable("friday", "gemslingers")).type("Ann").press("enter", "a")
    ann.type("Cy").press("enter")
    bo = hall.join("Bo")
    assert "Pass the keyboard to Ann" in ann.hear().press("s").text
    assert (bo.update.view.seat, ann.press("space").shown_seat) == (2, 0)
    assert "Pass the keyboard to Cy" in ann.press("a", "e").text


def test_after_the_results_come_the_replay_and_the_waiting_room(hall):
    game = position(pouches=["diamond"], stashes=[5])
    ann, bo = seated(hall, game.match, ANN)
    assert "★  Ann wins  ★" in ann.wait(1).hit("e").hear().text
    assert "Wins tonight  Ann 1  Bo 0" in ann.press("enter").text
    assert ann.press("r").presenter.feed.length
    assert "Ann won Gemslingers" in ann.press("escape", "enter").text
    ann.press("enter")
    assert (bo.update.view.result, bo.update.view.first, ann.in_game) == (None, 1, True)


def test_a_highlight_opens_the_servers_replay_at_its_move(hall):
    match = finished("explosion")
    match.undo()
    ann, bo = seated(hall, match, 1 - match.actor)
    bo.look().play(bo.choice())
    highlight = ending_of(ann.hear().wait().presenter.feed).highlights()[0]
    assert f"Replay: move {highlight.at} of" in ann.press("enter", "1").text


def test_a_guest_who_is_dismissed_is_told_why(hall):
    ann, _ = seated(hall, under_way("valley"), ANN)
    hall.come_back("ann")
    assert ("from another connection" in ann.said, ann.in_game) == (True, False)


def negate_window(hall):
    game = position(["diamond", "onyx"], ["aquamarine opal", "ruby"])
    ann, bo = seated(hall, game.match, ANN)
    ann.press("right"), bo.look().play("cast ruby 1 opal")
    return game, ann.hear()


def test_an_enter_that_was_meant_for_your_own_move_does_not_pass_a_window(hall):
    game, ann = negate_window(hall)
    ann.wait(0.4).hit("enter")
    assert game.state.casts
    assert "Time ran out" not in ann.wait(1).hit("enter").hear().text
    assert not game.state.casts


def test_a_window_that_lapses_says_so(hall):
    game, ann = negate_window(hall)
    ann.wait(WINDOW_SECONDS)
    while game.state.casts:
        hall.clock.run_next()
    assert "Time ran out, so you passed." in ann.hear().text


def test_this_table_says_who_plays_and_the_news_hides_the_title_beneath_it(hall):
    match = advance_until(new_match("valley", ["Ann", "Bo"], 1), lambda each: each.state.round == 2)
    ann, bo = seated(hall, match, ANN)
    assert "What you missed" in ann.text
    bo.drop()
    rule = next(row for row in ann.hear().text.splitlines() if "Bo is away" in row)
    assert rule.startswith("─ Bo is away. ──────")
    assert "Playing: Ann and Bo (away)." in ann.press("m").choose("This table").said
