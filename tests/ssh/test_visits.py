"""A visit: what the app is given, and how a guest leaves and comes back."""

import logging
import os
import stat
import time
from unittest.mock import ANY

import pytest

import potion_games
from tests.ssh.guests import is_running, until


@pytest.mark.parametrize(
    ("user", "opening"),
    [("ann", []), ("explosion", ["play", "explosion"]), ("Valley", ["play", "valley"]), ("demo", ["demo"])]
    + [(odd, []) for odd in ("--help", "../../x", "jean-luc", "serve", "margaret.weatherby1984")],
)
async def test_the_user_name_only_chooses_among_the_openings(host, user, opening):
    guest = await (await host()).visit(user)
    assert (await guest.facts())["arguments"] == ["--guest", *opening]


async def test_the_app_gets_nothing_of_the_hosts_environment_or_the_guests(host, monkeypatch):
    monkeypatch.setenv("HOSTS_SECRET", "hush")
    monkeypatch.setenv("POTION_GAMES_HOME", "/hosts/own")
    venue = await host(quota=3)
    sent = {"TEXTUAL_LOG": "log", "COLUMNS": "9", "POTION_GAMES_GUEST_HOME": "/", "COLORTERM": "truecolor"}
    guest = await venue.visit(env=sent, term="mine")
    environment = (await guest.facts())["environment"]
    for pythons_own in ("PYTHONPATH", "PYTHONUTF8", "PYTHONHOME", "LD_LIBRARY_PATH", "LC_CTYPE"):
        environment.pop(pythons_own, None)
    assert environment == {
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "HOME": str(*venue.guest_folders),
        "POTION_GAMES_GUEST_HOME": str(*venue.guest_folders),
        "POTION_GAMES_GUEST_LINK": ANY,
        "POTION_GAMES_GUEST_QUOTA": "3145728",
        "POTION_GAMES_GUEST_RETURN": f"ssh -p {venue.port} {guest.code}@127.0.0.1",
        "TEXTUAL_SMOOTH_SCROLL": "0",
    }


async def test_the_app_runs_the_same_code_as_the_server(host):
    facts = await (await (await host()).visit()).facts()
    assert facts["package"] == potion_games.__file__


async def test_the_size_is_followed_within_the_limits(host):
    guest = await (await host(max_columns=200, max_rows=50)).visit(size=(0, 0))
    await guest.reads("size 80x24.\r\nready")
    guest.resize(120, 36)
    await guest.reads("size 120x36.")
    guest.resize(2000, 100_000)
    await guest.reads("size 200x50.")
    guest.press("q")
    await guest.reads("This server draws at most 200 columns by 50 rows.")


async def test_control_keys_reach_the_app_as_keys(host):
    guest = await (await host()).visit()
    guest.press("\x13\x1a\x1c\x03")  # before the app is even up
    await guest.reads("ctrl+c is a key")


async def test_leaving_shows_the_way_back(host):
    guest = await (await host(public_host="games.example", public_port=22, keep_days=7)).ready()
    guest.press("q")
    assert await guest.leaves() == 0
    assert guest.text.endswith(
        f"Thanks for playing!\r\nYour games are kept for 7 days. To carry on:\r\n  ssh {guest.code}@games.example\r\n"
    )
    assert guest.restored


async def test_a_dropped_guest_carries_on_with_the_code_and_nobody_else_does(host):
    venue = await host()
    guest = await venue.ready("explosion")
    pid = (await guest.facts())["pid"]
    guest.press("mm")
    await guest.reads("saved 2.")
    guest.connection.abort()
    await until(lambda: not is_running(pid))

    back = await (await venue.visit(guest.code.upper())).facts()
    assert (back["arguments"], back["moves"]) == (["--guest", "resume"], 2)
    other = await venue.visit("explosion")
    assert (await other.facts())["moves"] == 0
    assert other.code != guest.code


async def test_a_code_ends_a_lingering_connection_first_even_on_a_full_server(host):
    venue = await host(max_guests=1)
    old = await venue.ready()
    await venue.ready(old.code)
    assert not is_running((await old.facts())["pid"])
    await old.reads("You have carried on from another connection.")
    assert old.restored


async def test_a_code_and_the_host_key_outlast_the_server(host):
    first = await host()
    guest = await first.ready()
    guest.press("mq")
    await guest.leaves()
    second = await host()
    assert second.server.host_key.get_fingerprint() == first.server.host_key.get_fingerprint()
    assert (await (await second.visit(guest.code)).facts())["moves"] == 1


async def test_a_code_may_be_typed_without_its_hyphens_or_with_others(host):
    venue = await host()
    guest = await venue.ready()
    guest.press("mq")
    await guest.leaves()
    for between in ("", " ", "–", "_"):
        facts = await (await venue.visit(guest.code.replace("-", between))).facts()
        assert facts["moves"] == 1
        assert guest.code in facts["environment"]["POTION_GAMES_GUEST_RETURN"]


@pytest.mark.parametrize(
    "code",
    ["2222-2222-2222-2222-2222", "2222-222-2222-2222", "../-../-../-..", "k7mq2xvd9hpac4tzw6n", "k7mq2xvd9hpac4tzw6no"],
)
async def test_an_unknown_code_is_told_so_and_stores_nothing(host, code):
    venue = await host()
    guest = await venue.visit(code)
    assert await guest.leaves() == 1
    assert guest.text.startswith("That code isn't known here.")
    assert venue.guest_folders == []


async def test_saves_expire_from_the_last_visit(host):
    venue = await host()
    stale, fresh = await venue.ready(), await venue.ready()
    for guest, days in ((stale, 8), (fresh, 6)):
        guest.press("mq")
        await guest.leaves()
        then = time.time() - days * 24 * 60 * 60
        os.utime((await guest.facts())["environment"]["HOME"], (then, then))

    venue = await host(keep_days=7)
    assert len(venue.guest_folders) == 1
    await (await venue.visit(stale.code)).reads("a code lasts 7 days from its last use")
    assert (await (await venue.visit(fresh.code)).facts())["moves"] == 1
    assert venue.guest_folders[0].stat().st_mtime > then + 24 * 60 * 60


async def test_full_storage_gives_up_an_empty_folder_but_never_a_game(host):
    venue = await host(max_stored=1)
    onlooker = await venue.ready()
    await (await venue.visit()).reads("no room for a new guest's games")  # the empty folder is in use
    onlooker.press("q")
    await onlooker.leaves()
    player = await venue.ready()
    player.press("mq")
    await player.leaves()
    await (await venue.visit()).reads("no room for a new guest's games")
    assert (await (await venue.visit(player.code)).facts())["moves"] == 1


async def test_files_are_private_and_no_code_is_stored_or_logged(host, tmp_path, caplog):
    caplog.set_level(logging.INFO, "potion_games.ssh")
    (tmp_path / "ssh").mkdir(mode=0o755)
    venue = await host()
    guest = await venue.ready()
    guest.press("m")
    await guest.reads("saved 1.")
    back = await venue.ready(guest.code)
    back.press("c")
    await back.leaves()

    paths = [venue.folder, *venue.folder.rglob("*")]
    assert {path.name for path in paths} >= {"host_key", "save"}
    assert all(stat.S_IMODE(path.stat().st_mode) == (0o700 if path.is_dir() else 0o600) for path in paths)
    assert "sat down: resume" in caplog.text
    assert rf"RuntimeError: secret \x1b[31m ssh -p {venue.port} CODE@" in caplog.text
    assert guest.code not in caplog.text + str(paths)
