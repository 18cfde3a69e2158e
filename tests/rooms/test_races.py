"""Gemslingers as printed: anyone casts at any moment, and the quickest is first."""

import pytest

from potion_games import IllegalMove, new_match
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.rooms.patience import AIM_SECONDS, GRACE_SECONDS, WINDOW_SECONDS
from tests.engines.gemslingers.table import ANN, BO, CY, Position, position


def sit(hall, **arrangement):
    guests = hall.sit(position(**{"players": 3, **arrangement}).match)
    return Position(hall.match), *guests


def test_of_two_casts_at_once_the_first_opens_a_window_and_the_second_is_told_why_it_is_late(hall):
    game, ann, bo, cy = sit(hall, pouches=["opal aquamarine", "ruby", "ruby"])
    bo.play("cast ruby 1 opal")
    with pytest.raises(IllegalMove, match=r"Too late\. This came first: Bo cast Shatter"):
        cy.play("cast ruby 1 aquamarine")
    assert (game.pouch(CY), ann.asked) == ("ruby", [ANN])


def test_two_casts_that_do_not_cross_both_count_and_two_at_one_gem_do_not(hall):
    game, _, bo, cy = sit(hall, pouches=["opal onyx garnet", "ruby ruby", "ruby ruby"])
    bo.play("cast ruby 1 opal")
    cy.play("cast ruby 1 onyx")
    bo.play("cast ruby 1 garnet")
    with pytest.raises(IllegalMove, match="Too late"):
        cy.play("cast ruby 1 garnet")
    assert (game.pouch(ANN), game.pouch(CY)) == ("", "ruby")


def test_answers_to_one_window_all_count_though_they_cross(hall):
    game, ann, bo, cy = sit(hall, pouches=["ruby", "aquamarine opal", "aquamarine"])
    ann.play("cast ruby 2 opal")
    bo.look(), cy.look()
    bo.play("pass")
    cy.play("pass")
    assert game.pouch(BO) == "aquamarine"


@pytest.mark.parametrize("answer", ["pass", "cast aquamarine"])
def test_a_late_answer_is_not_taken_for_an_answer_to_the_next_spell(hall, answer):
    game, ann, bo, _ = sit(hall, pouches=["ruby ruby", "aquamarine opal onyx"])
    ann.play("cast ruby 2 opal")
    assert bo.update.sharing.countdown.seconds_left == WINDOW_SECONDS
    hall.clock.run(WINDOW_SECONDS)
    ann.look().play("cast ruby 2 onyx")
    with pytest.raises(IllegalMove, match="Too late"):
        bo.play(answer)
    assert (game.pouch(BO), bo.asked) == ("aquamarine onyx", [BO])
    bo.play(answer)


def test_a_player_who_drops_in_a_window_has_a_grace_period_and_can_come_back_to_it(hall):
    game, ann, bo, _ = sit(hall, pouches=["ruby ruby ruby", "aquamarine opal onyx garnet"])
    ann.play("cast ruby 2 opal")
    bo.drop()
    hall.clock.run(GRACE_SECONDS - 1)
    assert (ann.update.sharing.away, game.state.prompt) == ((BO,), Prompt.NEGATE)
    bo = hall.come_back("bo")
    assert (bo.asked, bo.update.sharing.countdown.seconds_left) == ([BO], WINDOW_SECONDS)
    bo.drop()
    hall.clock.run(GRACE_SECONDS)
    ann.look().play("cast ruby 2 onyx")
    assert (game.pouch(BO), game.state.prompt) == ("aquamarine garnet", Prompt.PLAY)


def test_with_nobody_but_a_watcher_present_the_game_waits(hall):
    game, *players = sit(hall, pouches=["ruby", "aquamarine opal"])
    players[ANN].play("cast ruby 2 opal")
    hall.join("Di")
    for guest in players:
        guest.drop()
    hall.clock.run(3600)
    assert (game.state.prompt, hall.come_back("bo").asked) == (Prompt.NEGATE, [BO])


def test_a_cast_that_crosses_the_end_of_the_turn_is_in_time_for_the_last_call(hall):
    game, ann, bo, _ = sit(hall, pouches=["diamond", "ruby"])
    ann.play("end")
    bo.play("cast ruby 1 diamond")
    assert (game.pouch(ANN), game.state.stashes[ANN]) == ("", 0)


def test_aiming_holds_the_turn_for_a_few_seconds(hall):
    game, ann, bo, _ = sit(hall, pouches=["diamond", "ruby"])
    bo.seat.set_default_asking("never")
    bo.seat.aim(True)
    ann.look().play("end")
    hall.clock.run(AIM_SECONDS - 1)
    assert (ann.update.sharing.aiming, bo.asked) == ((BO,), [BO])
    bo.seat.aim(False)
    assert (game.state.turn, game.state.stashes[ANN]) == (BO, 1)


def test_the_seconds_for_aiming_run_out_however_they_are_split(hall):
    game, ann, bo, _ = sit(hall, pouches=["diamond", "ruby"])
    bo.seat.set_default_asking("never")
    bo.seat.aim(True)
    hall.clock.run(2)
    bo.seat.aim(False), bo.seat.aim(True)
    ann.look().play("end")
    hall.clock.run(AIM_SECONDS - 2)
    assert game.state.turn == BO


@pytest.mark.parametrize("round_", [0, 1])
def test_the_rush_and_lightning_rounds_are_for_all_at_once_with_private_hands(hall, round_):
    guests = hall.sit(new_match("gemslingers", ["Ann", "Bo", "Cy"], 1, {"lightning": True, "private_hands": True}))
    hall.play_until(lambda: hall.match.state.round == round_)
    for seat, guest in enumerate(guests):
        assert guest.asked == [seat]
        assert [hand is not None for hand in guest.update.view.hands] == [each == seat for each in range(3)]
    purifying = [
        next(move for move in guest.update.moves[seat] if move.verb != "cast") for seat, guest in enumerate(guests)
    ]
    for guest, move in reversed(list(zip(guests, purifying, strict=True))):
        guest.play(move)
    assert [played.seat for played in hall.match.record[-3:]] == [CY, BO, ANN]


def test_bots_race_beside_people_and_the_clock_is_one_for_all(hall):
    match = new_match("gemslingers", ["Ann", "Bo", "Sage"], 1, {"lightning": True, "go_seconds": 15})
    match.hand_over(2, "normal")
    ann, bo = hall.sit(match)
    for guest in (ann, bo):
        guest.seat.set_default_asking("never")
    hall.play_until(lambda: match.state.round == 1)
    made = len(match.record)
    hall.clock.run(14)
    assert 2 in {played.seat for played in match.record[made:]}
    assert (ann.asked, bo.asked) == ([ANN], [BO])
    hall.clock.run(1)
    assert {"Ann ran out of time.", "Bo ran out of time."} <= {event.text for event in match.log}
