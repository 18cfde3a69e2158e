import errno
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from potion_games import SaveError, load_match
from potion_games.table.autosave import Autosave
from potion_games.table.home import Home
from tests.playing import under_way
from tests.table.seats import hot_seat, move


def sit(home, match=None, path=None):
    match = match or under_way(moves=8)
    return hot_seat(match, Autosave(home, match, path))[0]


def test_every_move_is_saved_and_so_is_the_start_of_the_previous_turn(tmp_path):
    table = sit(Home.at(tmp_path))
    match, starts = table.match, {}
    while len(starts) < 4:
        move(table)
        starts.setdefault((match.state.round, match.state.turn), match.state)
        assert load_match(table.autosave.slot.path).state == match.state
    table.autosave.close()
    assert load_match(table.autosave.slot.previous).state == list(starts.values())[-2]


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_game_resumed_through_a_link_updates_the_real_file_and_keeps_its_mode(tmp_path, mode):
    real, link = tmp_path / "synced" / "game.json", tmp_path / "link.json"
    under_way().save(real)
    real.chmod(mode)
    link.symlink_to("synced/game.json")
    table = sit(Home.at(tmp_path / "home"), load_match(link), link)
    move(table)
    assert link.is_symlink()
    assert load_match(real).state == table.match.state
    assert stat.S_IMODE(real.stat().st_mode) == mode


def test_a_backup_is_synced_and_so_are_the_folders_that_name_it(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
    autosave = sit(Home.at(tmp_path)).autosave
    autosave.close()
    backup = autosave.slot.previous
    ours = [path.stat().st_ino for path in (backup, backup.parent, tmp_path)]
    assert [each for each in synced if each in ours][-3:] == ours  # an earlier test's game may still be syncing


def test_a_game_that_is_open_elsewhere_goes_on_as_a_copy(tmp_path):
    home = Home.at(tmp_path)
    one = sit(home)
    path = one.autosave.slot.path
    other = sit(home, load_match(path), path)
    move(one)
    move(other)
    move(other)
    assert other.autosave.forked
    assert load_match(path).state == one.match.state
    assert load_match(other.autosave.slot.path).state == other.match.state
    one.autosave.close()
    assert not sit(home, load_match(path), path).autosave.forked


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_when_saving_fails_play_goes_on_and_the_last_save_stays_whole(tmp_path, monkeypatch, number):
    table = sit(Home.at(tmp_path))
    saved = table.match.state

    def fail(*_):
        raise OSError(number, os.strerror(number))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", fail)
        move(table)
    assert table.autosave.problem.startswith(os.strerror(number))
    assert load_match(table.autosave.slot.path).state == saved != table.match.state
    assert list(tmp_path.glob("saves/*.tmp")) == []
    move(table)
    assert not table.autosave.problem
    assert load_match(table.autosave.slot.path).state == table.match.state


def test_a_guest_is_held_to_the_quota_and_shown_no_path(tmp_path):
    assert "storage is full" in sit(Home.at(tmp_path, guest=True, quota=100)).autosave.problem
    (tmp_path / "file").touch()
    problem = sit(Home.at(tmp_path / "file", guest=True)).autosave.problem
    assert "can't be written" in problem
    assert str(tmp_path) not in problem


def test_200_kills_at_random_moments_leave_200_saves_that_open(tmp_path):
    subprocess.run([sys.executable, "-m", "tests.table.kills", tmp_path, "200"], check=True)
    saves = list(tmp_path.glob("*/saves/*.json"))
    assert len(saves) == 200
    for path in saves:
        made = len((path.parents[1] / "made").read_bytes())
        match = load_match(path)
        assert len(match.record) - len(match.joined) in (made, made + 1)  # standing orders make moves of their own


def test_an_open_game_is_neither_deleted_nor_overwritten_by_another_user(tmp_path):
    under_way().save(path := tmp_path / "shared.json")
    one = sit(Home.at(tmp_path / "one"), load_match(path), path)
    assert sit(Home.at(tmp_path / "other"), load_match(path), path).autosave.forked
    with pytest.raises(SaveError, match="open elsewhere"):
        one.autosave.slot.delete()
    assert path.exists()
