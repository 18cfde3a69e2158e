"""Finding a table, who is in charge of it, talk, and the next game."""

import logging
import os
import time

import pytest

from potion_games import SetupError
from potion_games.rooms import requests
from potion_games.rooms.directory import GUESSES_AT_ONCE
from potion_games.rooms.names import game_in, new_name, read_name
from tests.playing import finished, under_way


def names(guest):
    return [each.name for each in guest.room.players]


def arrange(guest, game="valley", listed=False, **options):
    guest.ask(requests.Arrange(game=game, options=options, listed=listed))


def test_the_first_to_come_is_in_charge_and_starts_with_bots_and_friends_at_their_keyboard(hall):
    ann, bo = hall.join("Ann"), hall.join("Bo", game="explosion")
    assert (bo.room.game, bo.room.leader, bo.room.command) == ("valley", "Ann", "ssh valley+friday@host")
    for request in (requests.Start(), requests.AddPlayer(name=""), requests.RemovePlayer(name="Ann")):
        with pytest.raises(SetupError, match="Ann is in charge"):
            bo.ask(request)
    bo.ask(requests.AddPlayer(name="Cy"))
    ann.ask(requests.AddPlayer(name=""))
    ann.ask(requests.ChangePlayer(name="Sage", new_name="Sage", bot="hard"))
    arrange(ann, variation="alchemist", first=2)
    ann.ask(requests.Start())
    assert [(each.name, each.bot) for each in bo.update.players][2:] == [("Cy", None), ("Sage", "hard")]
    assert (ann.update.own, ann.update.guarded, bo.update.own, bo.update.guarded) == ((0,), False, (1, 2), True)
    assert (bo.seat.engine.options.variation, bo.update.view.turn) == ("alchemist", 1)


def test_the_house_rules_that_a_table_needs_are_on_unless_they_are_turned_off(hall):
    ann, _ = hall.join("Ann", "gemslingers"), hall.join("Bo")
    arrange(ann, "gemslingers", lightning=True)
    ann.ask(requests.Start())
    assert (ann.seat.engine.options.fair_start, ann.update.view.hands[1]) == (True, None)


def test_the_next_player_takes_charge_and_a_ghost_keeps_no_name(hall):
    ann, bo = hall.join("Ann"), hall.join("Bo")
    with pytest.raises(SetupError, match="called 'ANN' already"):
        hall.join("ANN", code="other")
    ann.drop()
    assert bo.room.leader == "Bo"
    with pytest.raises(SetupError, match="Ann is away"):
        bo.ask(requests.Start())
    hall.join("Ann", code="new")
    assert [(each.name, each.away) for each in bo.room.players] == [("Bo", False), ("Ann", False)]


def test_a_table_that_everyone_has_left_is_gone(hall):
    ann, bo = hall.join("Ann"), hall.join("Bo")
    ann.whereabouts.leave()
    assert names(bo) == ["Bo"]
    bo.whereabouts.leave()
    assert (hall.directory.rooms, list(hall.folder.iterdir())) == ({}, [])


def test_a_table_from_the_menu_is_listed_only_if_its_opener_says_so(hall):
    ann, bo = hall.guest("ann"), hall.guest("bo")
    ann.ask(requests.Open(game="slingers", name="Ann"))
    assert (ann.room.table.count("-"), bo.ask(requests.ListTables()).listing) == (2, ())
    arrange(ann, "slingers", listed=True)
    assert [each.table for each in bo.ask(requests.ListTables()).listing] == [ann.room.table]
    assert len({new_name() for _ in range(100)}) > 95


@pytest.mark.parametrize(
    "typed", ["Games Night", " games-night ", "ssh -p 2222 valley+games-night@host", "ＧＡＭＥＳ night"]
)
def test_a_name_is_found_however_it_is_typed(typed):
    assert read_name(typed) == "games-night"


@pytest.mark.parametrize("typed", ["", "../../x", "a\x1b[2J", "x" * 33])
def test_what_is_no_name_is_refused(typed):
    with pytest.raises(SetupError, match="letters, digits and hyphens"):
        read_name(typed)


def test_wrong_guesses_run_out_and_then_a_right_one_tells_nothing(hall):
    hall.join("Ann").drop()
    stranger = hall.guest("x", origin="afar")
    for guess in range(GUESSES_AT_ONCE):
        with pytest.raises(SetupError, match="no table called"):
            stranger.ask(requests.Join(table=f"guess-{guess}"))
    for table, game in (("friday", ""), ("monday", ""), ("monday", "valley")):
        with pytest.raises(SetupError, match="Too many unknown tables"):
            stranger.ask(requests.Join(table=table, game=game, name="X"))
    hall.guest("ann", origin="afar").ask(requests.Join(table="friday"))
    hall.clock.run(60)
    assert stranger.ask(requests.Join(table="friday")).wants_name


def test_the_limits_on_tables_and_watchers(halls):
    hall = halls(tables=2, watchers=1)
    for guest in hall.sit(under_way("valley")):
        guest.drop()
    hall.join("Cy")
    with pytest.raises(SetupError, match="no room for another watcher"):
        hall.join("Di")
    assert hall.come_back("bo").update.own == (1,)
    ed = hall.join("Ed", table="second")
    with pytest.raises(SetupError, match="no room for another table"):
        hall.join("Flo", table="third")
    ed.drop()
    hall.join("Flo", table="third")
    assert set(hall.directory.rooms) == {"friday", "third"}


def test_talk_is_plain_short_and_not_too_fast(hall):
    ann, bo = hall.join("Ann"), hall.join("Bo")
    for text in ("\x1b[2J", "x" * 65, " "):
        with pytest.raises(SetupError, match="one line of plain text"):
            ann.ask(requests.Talk(text=text))
    for number in range(5):
        ann.ask(requests.Talk(text=f"[/] {number}"))
    with pytest.raises(SetupError, match="Wait a few seconds"):
        ann.ask(requests.Talk(text="more"))
    assert (bo.room.talk[-1].name, bo.room.talk[-1].text) == ("Ann", "[/] 4")
    for _ in range(30):
        hall.clock.run(5)
        ann.ask(requests.Talk(text="more"))
    assert len(bo.room.talk) == 20


def test_a_rematch_keeps_everyone_together_seats_a_watcher_and_can_change_the_game(hall, caplog):
    caplog.set_level(logging.INFO)
    ann, bo = hall.sit(under_way("gemslingers"))
    cy = hall.join("Cy")
    hall.play_until(lambda: ann.update.view.result)
    winner = ann.update.view.names[ann.update.view.result.winners[0]]
    assert (bo.room.playing, bo.room.options, names(bo)) == (False, {"first": 2}, ["Ann", "Bo", "Cy"])
    arrange(ann, "explosion", first=2)
    ann.ask(requests.Start())
    assert [(each.seat.game.id, each.update.own) for each in (ann, bo, cy)] == [("explosion", (n,)) for n in range(3)]
    for line in ("Ann came, to play", "Cy came, to watch", f"{winner} won Gemslingers, 6 to", "Potion Explosion began"):
        assert f"table friday: {line}" in caplog.text


def test_tables_expire_as_saves_do(halls):
    hall = halls()
    for guest in hall.sit(under_way("valley")) + hall.sit(under_way("valley", players=("Cy", "Di")), "recent"):
        guest.drop()
    hall.join("Ed", table="busy")
    for name, days in (("friday", 31), ("recent", 29), ("busy", 31)):
        os.utime(hall.directory.rooms[name].folder, (time.time() - days * 86400,) * 2)
    hall.directory.expire()
    assert set(hall.directory.rooms) == set(halls().directory.rooms) == {"recent", "busy"}


def test_a_game_that_ended_as_the_server_stopped_becomes_a_waiting_room(halls):
    hall = halls()
    hall.sit(under_way("gemslingers"))
    finished().save(hall.room.sitting.autosave.slot.path)
    room = halls().come_back("ann").room
    assert (room.playing, any("won Gemslingers" in each.text for each in room.talk)) == (False, True)


@pytest.mark.parametrize(
    ("user", "game"),
    [("valley+friday", "valley"), ("Gemslinger+friday", "gemslingers"), ("slinger+friday", "slingers")]
    + [("PotionSlingers+a", "slingers"), ("potion-explosion+a", "explosion"), ("valey+a", "valley")]
    + [(other, "") for other in ("valley", "ann+work", "sally+work", "+friday")],
)
def test_a_slip_in_the_name_of_the_game_still_leads_to_the_table(user, game):
    assert game_in(user) == game
