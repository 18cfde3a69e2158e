"""The real command, the real app and the real OpenSSH client, with nothing standing in."""

import asyncio
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

from potion_games import load_match, new_match
from potion_games.core.cards.files import builtin_folder
from tests.ssh.guests import HOST, children, is_running, until

pytestmark = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("ssh"), reason="needs /proc and OpenSSH")


async def play_a_round(ssh, save):
    """The hint key shows a move and then plays it. A press does nothing while the bot is to move."""
    for _ in range(1000):
        if load_match(save).view(None).round == 2:
            return
        ssh.press("\r" if "Enter Choose" in ssh.screen else "i")
        await asyncio.sleep(0.15)
    pytest.fail(f"The round never ended.\n{ssh.screen}")


async def test_a_guest_plays_a_turn_resizes_drops_and_carries_on(served):
    await served.start()
    ssh = await served.ssh("explosion")
    await ssh.sees("Start the game")
    ssh.press("\r")
    (save,) = await until(lambda: served.saves, lambda: ssh.screen)
    await play_a_round(ssh, save)
    assert b"38;5;" in ssh.received

    ssh.resize(60, 20)
    await ssh.sees("This terminal is 60x20.")
    ssh.resize(120, 36)
    await until(lambda: "Help" in ssh.screen.split("\n")[35], lambda: ssh.screen)

    (app,) = children(served.console.process.pid)
    os.kill(app, signal.SIGUSR1)  # as the server does before its idle limit
    await ssh.sees("Are you still there?")
    await ssh.kill()
    await until(lambda: not is_running(app))
    dropped = load_match(save)

    back = await served.ssh(ssh.code)
    await back.sees("Round 2")
    back.press("\x03")
    assert await back.leaves() == 0, served.console.text
    assert back.restored
    assert f"To carry on:\r\n  ssh -p {served.port} {ssh.code}@{HOST}" in back.text
    assert served.saves == [save]
    assert load_match(save).record[: len(dropped.record)] == dropped.record
    assert ssh.code not in served.console.text


async def test_a_guest_with_the_password_has_a_mouse_and_sees_no_other_games(served, tmp_path):
    for folder in (tmp_path, tmp_path / "ssh" / "guests" / ("0" * 64)):
        (folder / "saves").mkdir(parents=True)
        new_match("explosion", players=["Private", "Person"]).save(folder / "saves" / "game.json")
    await served.start("--ask-password", typed="eye of newt\n")
    ssh = await served.ssh("guest")
    await ssh.reads("password:")
    ssh.press("eye of newt\n")
    await ssh.sees("Return code")
    assert "Continue" not in ssh.screen

    y, row = next((y, row) for y, row in enumerate(ssh.screen.split("\n"), 1) if "Return code" in row)
    x = row.index("Return code") + 2
    ssh.press(f"\x1b[<35;{x};{y}M\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")
    await ssh.sees(f"{ssh.code}@{HOST}")
    assert "Private" not in ssh.text
    assert str(tmp_path) not in ssh.text
    assert "newt" not in served.console.text


async def test_guests_play_with_the_hosts_cards_as_they_were_at_the_start(served, tmp_path):
    mine = shutil.copytree(builtin_folder("gemslingers"), tmp_path / "kitchen")
    for file in mine.glob("*.yaml"):
        file.write_text(file.read_text().replace("name: Ruby", "name: Beetroot"))
    await served.start("--cards", str(mine))
    assert "kitchen for Gemslingers" in served.console.text
    shutil.rmtree(mine)
    ssh = await served.ssh("gemslingers")
    await ssh.sees("kitchen")
    ssh.press("\r")
    (save,) = await until(lambda: served.saves, lambda: ssh.screen)
    assert "Beetroot" in save.read_text()
    assert str(tmp_path) not in ssh.text
    served.console.press("\x03")
    assert await served.console.leaves() == 0
    assert sorted(path.name for path in (tmp_path / "ssh").iterdir()) == ["guests", "host_key", "tables"]


async def test_a_guest_past_the_quota_is_told_and_stores_no_more(served):
    await served.start("--quota", "1")
    ssh = await served.ssh("explosion")
    await ssh.sees("Start the game")
    (folder,) = served.home.glob("ssh/guests/*")
    (folder / "earlier games").write_bytes(bytes(1024 * 1024))
    ssh.press("\r")
    await ssh.sees("Your storage is full.")
    assert served.saves == []


async def test_ctrl_c_on_the_server_restores_every_terminal_and_leaves_no_child(served):
    await served.start()
    printed = subprocess.check_output(["ssh-keygen", "-l", "-f", served.home / "known_hosts"], text=True)
    assert printed.split()[1] in served.console.text
    assert f"ssh -p {served.port} explosion@{HOST}" in served.console.text
    at_menu, watching = await served.ssh("guest"), await served.ssh("demo")
    await at_menu.sees("Saved games")
    await watching.sees(" bot)")
    apps = children(served.console.process.pid)
    assert len(apps) == 2

    served.console.press("\x03")
    assert await served.console.leaves() == 0
    assert not any(map(is_running, apps))
    for ssh in (at_menu, watching):
        await ssh.leaves()
        assert ssh.restored
        assert "The host has stopped the server." in ssh.text
    assert not re.search("Traceback|Warning", served.console.text)


async def test_no_app_outlives_a_server_that_is_killed(served):
    await served.start()
    await (await served.ssh("guest")).sees("Saved games")
    (app,) = children(served.console.process.pid)
    await served.console.kill()
    try:
        await until(lambda: not is_running(app))
    finally:
        if is_running(app):
            os.kill(app, signal.SIGKILL)
