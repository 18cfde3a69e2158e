"""Consent, changing seats, coming back, and what may go wrong without disturbing anyone else."""

import json
import logging
import shutil
from pathlib import Path

import pytest

from potion_games import GAMES, IllegalMove, SetupError, load_match, new_match
from potion_games.rooms import news, requests
from potion_games.rooms.shared_table import VOTE_SECONDS
from tests.engines.gemslingers.table import position
from tests.playing import under_way

THREE = ("Ann", "Bo", "Cy")


def with_bot(game="valley", moves=20):
    match = under_way(game, moves, ("Ann", "Bo", "Sage"))
    match.hand_over(2, "normal")
    return match


# Take-backs and votes


@pytest.mark.parametrize(
    ("pouch", "moves", "voters"),
    [
        ("ruby", [(0, "cast ruby 2 opal")], ()),
        ("ruby", [(0, "cast ruby 2 opal"), (2, "cast ruby 2 garnet")], (2,)),
        ("onyx", [(0, "cast onyx 2")], (1,)),
        ("emerald", [(0, "cast emerald")], (1, 2)),
    ],
    ids=["nobody's move", "Cy's move", "Bo's hand", "the Cave"],
)
def test_a_take_back_asks_those_whose_moves_it_undoes_or_whose_secrets_it_has_seen(hall, pouch, moves, voters):
    guests = hall.sit(position(["", "topaz topaz"], [pouch, "opal garnet", "ruby"], players=3).match)
    before = guests[0].update.view
    for seat, move in moves:
        guests[seat].look().play(move)
    guests[0].seat.undo()
    for place, voter in enumerate(voters):
        assert guests[0].update.vote.waiting == voters[place:]
        with pytest.raises(IllegalMove, match="isn't waiting for you"):
            guests[0].seat.vote(True)
        guests[voter].seat.vote(True)
    assert (guests[0].update.vote, guests[0].update.view) == (None, before)


def test_a_take_back_cannot_be_had_by_waiting_for_someone_to_drop(hall):
    ann, bo = hall.sit(position(pouches=["emerald"]).match)
    ann.play("cast emerald")
    ann.seat.undo()
    bo.drop()
    with pytest.raises(IllegalMove, match="needs the consent of Bo"):
        ann.seat.undo()
    ann.seat.hand_over(1, "normal")
    with pytest.raises(IllegalMove, match="needs the consent of Bo"):
        ann.seat.undo()
    assert (ann.update.vote, ann.update.made) == (None, 1)


def test_a_vote_fails_on_a_no_or_on_silence_and_an_answer_counts_only_for_its_own_vote(hall):
    ann, bo, cy = hall.sit(under_way("valley", players=THREE))
    ann.seat.propose_wrap_up()
    cy.look(), bo.seat.vote(False)
    assert "Bo said no" in ann.update.remark
    ann.seat.propose_wrap_up()
    with pytest.raises(IllegalMove, match="that vote is over"):
        cy.whereabouts.seat.vote(True)
    bo.seat.vote(True)
    hall.clock.run(VOTE_SECONDS)
    assert (ann.update.vote, ann.update.view.wrapping_up) == (None, False)
    ann.seat.propose_wrap_up(), bo.seat.vote(True), cy.seat.vote(True)
    assert ann.update.view.wrapping_up


def test_nobody_can_stop_the_game_with_vote_after_vote(hall):
    ann, bo = hall.sit(under_way("valley"))
    with pytest.raises(IllegalMove, match="many votes"):
        for _ in range(5):
            ann.seat.propose_wrap_up(), bo.seat.vote(False)


# Seats


def test_a_latecomer_watches_and_gets_a_bots_seat_if_the_table_agrees(hall):
    ann, bo = hall.sit(with_bot())
    di = hall.join("Di")
    assert di.update.view == hall.match.view(None)
    with pytest.raises(IllegalMove, match="Bo is here"):
        di.seat.hand_over(1, None)
    di.seat.hand_over(2, None)
    ann.seat.vote(True)
    assert di.update.own == ()
    bo.seat.vote(True)
    assert (di.update.view, di.update.players[2].bot) == (hall.match.view(2), None)
    assert "Di now plays as Sage." in [event.text for entry in ann.seat.log for event in entry.events]


def test_a_bot_stands_in_until_its_player_is_back(hall):
    ann, bo, cy = hall.sit(under_way("valley", players=THREE))
    bo.drop()
    ann.seat.hand_over(1, "easy"), cy.seat.vote(True)
    hall.play_until(lambda: hall.match.state.round == 4)
    bo = hall.come_back("bo")
    assert (bo.update.players[1].bot, bo.update.view, ann.update.sharing.away) == (None, hall.match.view(1), ())


@pytest.mark.parametrize("answers", [True, False])
def test_a_player_who_is_connected_keeps_their_seat_by_saying_no_and_can_take_it_back(hall, answers):
    ann, bo = hall.sit(under_way("valley"))
    ann.seat.hand_over(1, "normal")
    if answers:
        bo.seat.vote(False)
    hall.clock.run(VOTE_SECONDS)
    assert ann.update.players[1].bot == (None if answers else "normal")
    bo.seat.hand_over(1, None)
    assert (bo.update.own, bo.update.vote) == ((1,), None)


def test_two_players_who_have_left_their_keyboards_do_not_block_a_bot(hall):
    ann, _, _ = hall.sit(under_way("valley", players=THREE))
    ann.seat.hand_over(1, "normal")
    hall.clock.run(VOTE_SECONDS)
    assert ann.update.players[1].bot == "normal"


def test_a_rival_can_stop_a_bot_that_stands_in_but_never_gets_its_seat(hall):
    ann, bo = hall.sit(under_way("valley"))
    bo.drop()
    with pytest.raises(IllegalMove, match="kept for Bo"):
        ann.seat.hand_over(1, None)
    ann.seat.hand_over(1, "easy"), ann.seat.hand_over(1, None)
    assert (ann.update.own, ann.update.players[1].bot, hall.come_back("bo").update.own) == ((0,), None, (1,))


def test_only_a_code_gives_back_a_seat_and_a_lost_one_is_the_tables_to_give(hall):
    ann, bo = hall.sit(under_way("valley"))
    ann.drop(), bo.drop()
    with pytest.raises(SetupError, match="only their code gives back"):
        hall.join("Bo", code="stranger")
    di = hall.join("Di")
    with pytest.raises(IllegalMove, match="No player is here to agree"):
        di.seat.hand_over(1, None)
    ann = hall.come_back("ann")
    di.seat.hand_over(1, None), ann.seat.vote(True)
    assert (di.update.own, hall.come_back("bo").update.view.seat) == ((1,), None)


def test_a_second_connection_takes_the_seat_from_a_ghost(hall):
    ann, _ = hall.sit(under_way("valley"))
    again = hall.come_back("ann")
    ann.drop()
    assert (again.update.own, again.update.sharing.away) == ((0,), ())
    assert "another connection" in ann.look().dismissed[0]


def test_a_guest_who_left_for_the_menu_is_not_brought_back_but_keeps_their_seat(hall):
    ann, _ = hall.sit(under_way("valley"))
    ann.whereabouts.leave()
    assert hall.directory.last_table_of("ann") == ""
    (table,) = ann.ask(requests.ListTables()).listing
    ann.ask(requests.Join(table=table.table))
    assert ann.update.own == (0,)


@pytest.mark.parametrize("game", GAMES)
def test_after_every_move_the_files_alone_give_each_guest_their_seat_and_prompt(halls, game):
    hall = halls()
    hall.sit(with_bot(game, 0))
    for _ in range(5):
        for _ in range(3):
            hall.step()
        before = [guest.update for guest in hall.guests]
        hall.room.sitting.autosave._lock.release()  # as the system does for a process that is killed
        hall = halls()
        after = [hall.come_back(code).update for code in ("ann", "bo")]
        assert [(each.view, each.moves, each.own) for each in after] == [(e.view, e.moves, e.own) for e in before]


def test_a_table_stored_in_format_1_opens(halls, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "shared-table-1", tmp_path / "stored")
    bo = halls("stored").come_back("bo")
    assert (bo.update.made, bo.update.view.hands) == (81, (None, (0, 1, 1, 2, 3, 5, 5, 7, 8, 9), None))
    assert (bo.room.listed, bo.room.options, bo.room.talk[2].text) == (True, {"lightning": True}, "Good luck")


def test_idle_time_counts_only_for_whoever_is_asked(hall):
    ann, bo = hall.sit(new_match("valley", ["Ann", "Bo"], 1))
    began = hall.clock.now()
    hall.clock.run(600)
    assert ann.line.visitor.waited_until <= began
    assert bo.line.visitor.waited_until == began + 600
    ann.drop()
    hall.clock.run(600)
    assert bo.line.visitor.waited_until - began == 600


# What goes wrong


BAD_LINES = [
    b"",
    b"\xff\xfe",
    b"[" * 5000,
    b'{"do": "shell"}',
    b'{"do": "play", "seen": 0, "moves": []}',
    b'{"do": "play", "seen": "0", "moves": [[-1, "end"]]}',
    b'{"do": "hand_over", "player": 7, "level": "hard"}',
    b'{"do": "prefer", "pace": 1e9}',
    b'{"do": "talk", "text": "hi", "as": "Ann"}',
    b'{"do": "replay"}',
    b'{"do": "start"}',
    b'{"do": "talk", "text": "' + b"x" * 1_000_000 + b'"}',
]


def test_a_malformed_or_oversized_message_or_a_move_for_another_is_refused_and_nobody_else_hears(hall):
    ann, bo = hall.sit(new_match("valley", ["Ann", "Bo"], 1))
    others = requests.encode(requests.Play(seen=bo.update.sharing.serial, moves=((0, str(ann.choice())),)))
    orders = b'{"do": "give_orders", "player": 0, "orders": {"asking": "never"}}'
    heard = len(ann.line.received)
    for line in (*BAD_LINES, others.strip(), orders):
        for start in range(0, len(line) + 1, 4096):
            bo.line.send((line + b"\n")[start : start + 4096])
        assert news.decode(bo.line.read()).refusal, line[:80]
        assert not bo.line.unread
    assert (len(ann.line.received), hall.match.record) == (heard, [])
    ann.play(ann.choice())


@pytest.mark.parametrize("where", ["a guest's move", "a bot's thinking"])
def test_a_table_that_fails_keeps_its_save_and_takes_no_other_down(hall, monkeypatch, caplog, where):
    caplog.set_level(logging.INFO)
    ann, bo = hall.sit(with_bot())
    hall.play_until(lambda: hall.match.actor == 1 if where == "a guest's move" else hall.match.actor == 2)
    cy, di = hall.sit(new_match("gemslingers", ["Cy", "Di"], 1), "other")
    path, view, move = hall.room.sitting.autosave.slot.path, bo.update.view, bo.asked and bo.choice()

    def fail(*_):
        raise KeyError("a hand")

    with monkeypatch.context() as patch:
        patch.setattr(type(hall.match.engine), "apply", fail)
        if move:
            with pytest.raises(SetupError, match="unexpected error"):
                bo.play(move)
        hall.clock.run(5)
    assert "Its game is saved" in ann.look().dismissed[0]
    assert ("table friday stopped on KeyError" in caplog.text, "a hand" in caplog.text) == (True, False)
    assert "a hand" in json.loads((hall.room.folder / "crash.json").read_text())["traceback"][-1]
    cy.play(cy.choice())
    assert di.update.made == 1
    assert load_match(path).view(1) == hall.come_back("bo").update.view == view


def test_a_damaged_save_goes_back_to_its_backup(halls):
    hall = halls()
    guests = hall.sit(under_way("valley"))
    view = guests[0].update.view
    for guest in guests:
        guest.drop()
    (save,) = hall.room.folder.glob("saves/*.json")
    save.write_text("")
    ann = halls().come_back("ann")
    assert (ann.update.view, save.read_text()) == (view, "")
    assert "gone back a turn" in ann.room.talk[-2].text


def test_a_damaged_table_is_left_as_it_is_and_the_others_open(halls):
    hall = halls()
    for guest in hall.sit(under_way("valley")) + hall.sit(under_way("valley", players=("Cy", "Di")), "other"):
        guest.drop()
    (save,) = hall.room.folder.glob("saves/*.json")
    save.write_text("{")
    shutil.rmtree(hall.room.folder / "backups")
    (hall.directory.rooms["other"].folder / "table.json").write_text("{")
    hall = halls()
    with pytest.raises(SetupError, match="can't be opened"):
        hall.come_back("ann")
    with pytest.raises(SetupError, match="can't be opened"):
        hall.join("Cy", table="other")
    assert (save.read_text(), hall.join("Ed", table="third").room.table) == ("{", "third")
