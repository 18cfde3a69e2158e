"""Shared tables over real connections, with the real app in each guest's process."""

import asyncio
import json
import os
import re
import shutil
import signal
import sys
from contextlib import suppress

import pytest

from potion_games import load_match
from potion_games.rooms import requests
from potion_games.ssh import tables
from potion_games.ui.key_guard import DOUBLED
from tests.playing import under_way
from tests.ssh.guests import HOST, children, is_running, until

pytestmark = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("ssh"), reason="needs /proc and OpenSSH")

SHORT_GAMES = {
    "explosion": {"simple": True, "skill_tokens": 1},
    "slingers": {},
    "valley": {"target": 10},
    "gemslingers": {"lightning": False},
}


async def introduce(guest, name):
    await guest.sees("Your name")
    guest.press(name + "\r")
    await until(lambda: "Your name" not in guest.screen, lambda: guest.screen)
    return guest


async def make_a_move(guest, moved):
    """By the hint key, which shows a move and then plays it. Keys that come as the turn passes are dropped."""
    for _ in range(900):
        screen = guest.screen
        guest.press("\r" if "Enter Choose" in screen else "i")
        with suppress(AssertionError):
            await until(lambda: moved() or guest.screen != screen, patience=0.3)  # noqa: B023
        if moved():
            return
    pytest.fail(f"No move was made.\n{guest.screen}")


@pytest.mark.parametrize("game", SHORT_GAMES)
async def test_each_game_is_played_to_the_end_from_separate_connections_with_a_watcher(host, game, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    venue = await host(app="potion_games")
    ann = await introduce(await venue.openssh(f"{game}+friday@{HOST}"), "Ann")
    await ann.sees(f"ssh -p {venue.port} {game}+friday@{HOST}")
    bo, cy = await asyncio.gather(*(venue.visit(f"{game}+Friday") for _ in range(2)))
    await introduce(bo, "Bo")
    await ann.sees("Bo")
    room = venue.server.tables.directory.rooms["friday"]
    room.record.options |= SHORT_GAMES[game]
    ann.press("\r")
    sitting = await until(lambda: room.sitting, lambda: ann.screen)
    await introduce(cy, "Cy")
    match = sitting.match
    while not match.result:
        made = len(match.record)
        await make_a_move((ann, bo)[sitting.table.asked[0]], lambda: len(match.record) > made)  # noqa: B023
    for guest in (ann, bo, cy):
        await guest.sees("Enter shows the results")
    await asyncio.sleep(DOUBLED)  # until then, an Enter may be taken for a repeat of the last move's
    for guest in (ann, bo, cy):
        guest.press("\r")
        await guest.sees("Rematch")
    assert {played.seat for played in match.record} == {0, 1}
    assert [b"Your turn - Potion Games" in guest.received for guest in (ann, bo, cy)] == [True, True, False]
    assert [b"\a" in re.sub(rb"\x1b\][^\a\x1b]*\a", b"", guest.received) for guest in (ann, bo, cy)] == [
        True,
        True,
        False,
    ]


async def test_after_the_server_is_killed_in_mid_turn_everyone_is_back_at_their_prompt(served):
    await served.start()
    ann = await introduce(await served.ssh("valley+friday"), "Ann")
    bo = await introduce(await served.ssh("valley+friday"), "Bo")
    await ann.sees("Bo")
    ann.press("a")
    await ann.sees("Add a player")
    ann.press("\r")
    await ann.sees("normal bot")
    ann.press("s")
    (save,) = await until(lambda: list(served.home.glob("ssh/tables/*/saves/*.json")), lambda: ann.screen)

    def made():
        return len(json.loads(save.read_text())["moves"])

    async def move():
        before, actor = made(), load_match(save).actor
        await (until if actor == 2 else lambda moved: make_a_move((ann, bo)[actor], moved))(lambda: made() > before)

    while (view := load_match(save).view(None)).round < 2 or view.actor != 0:
        await move()
    await move()
    left_behind, log = children(served.console.process.pid), served.console.text
    assert len(left_behind) > 2, "a bot has thought, in a worker"
    await served.console.kill()
    await until(lambda: not any(map(is_running, left_behind)))
    match, codes = load_match(save), (ann.code, bo.code)
    assert ("table friday: Bo came, to play" in log, any(code in log for code in codes)) == (True, False)

    await served.start()
    ann, bo = [await served.ssh(code) for code in codes]
    for seat, guest in enumerate((ann, bo)):
        await guest.sees(match.engine.box.items[match.view(seat).hand[0]].name)
    await (ann, bo)[1 - match.actor].sees(f"Waiting for  {match.state.names[match.actor]}")
    await move()


class Program:
    """A guest whose process is the test's own, at the far end of the socket that an app would inherit."""

    async def sit(self, venue, stack, name):
        self.ended = []
        link = venue.server.tables.link(name, f"{HOST} port 1", venue.server.address, self.ended.append)
        far_end = (await stack.enter_async_context(link)).far_end
        self.reader, self.writer = await asyncio.open_connection(sock=far_end.dup(), limit=1 << 20)
        stack.callback(self.writer.close)
        await self.ask(requests.Join(table="friday", game="gemslingers", name=name))
        return self

    async def ask(self, request):
        self.writer.write(requests.encode(request))
        while (message := json.loads(await self.reader.readline()))["type"] != "Reply":
            pass
        return message


async def test_a_guest_who_stops_reading_holds_nobody_up_and_is_let_go(host, monkeypatch, stack):
    monkeypatch.setattr(tables, "MOST_UNREAD_BYTES", 10_000)
    venue = await host()
    ann, bo = [await Program().sit(venue, stack, name) for name in ("Ann", "Bo")]
    room = venue.server.tables.directory.rooms["friday"]
    room.begin(under_way("gemslingers"))
    bo.writer.transport.pause_reading()
    for _ in range(3000):
        assert "refusal" not in await ann.ask(requests.Plain(do="retry_save"))
        if bo.ended:
            break
    assert bo.ended[0] == tables.STALLED
    await until(lambda: list(room.present) == ["Ann"])
    assert room.sitting.table.present == [0]


async def test_a_terminal_that_stops_reading_holds_nobody_up(host):
    venue = await host(app="potion_games")
    ann = await introduce(await venue.visit("gemslingers+friday"), "Ann")
    bo = await introduce(await venue.visit("gemslingers+friday", window=1024), "Bo")
    await ann.sees("Bo")
    bo.channel.pause_reading()
    ann.press("\r")
    sitting = await until(lambda: venue.server.tables.directory.rooms["friday"].sitting)
    while 0 in sitting.table.asked:
        made = len(sitting.match.record)
        await make_a_move(ann, lambda: len(sitting.match.record) > made)  # noqa: B023
    await ann.sees("Waiting for  Bo")
    bo.channel.resume_reading()
    await bo.sees("The others are done")


async def test_only_the_guest_who_is_asked_goes_idle(host):
    venue = await host(app="potion_games", idle_time=6)
    ann, bo = await asyncio.gather(*(venue.visit("valley+friday") for _ in range(2)))
    await asyncio.gather(ann.sees("Your name"), bo.sees("Your name"))
    await introduce(ann, "Ann"), await introduce(bo, "Bo")
    ann.press("\t")
    await ann.reads("Are you still there?")
    assert b"Are you still there?" not in bo.received
    await ann.leaves()
    await bo.sees("Start the game")


async def test_a_bots_worker_that_dies_is_replaced(host, stack):
    venue = await host()
    others = set(children(os.getpid()))
    ann = await Program().sit(venue, stack, "Ann")
    for request in (requests.AddPlayer(name=""),) * 2 + (requests.RemovePlayer(name="Ann"), requests.Start()):
        await ann.ask(request)
    record = venue.server.tables.directory.rooms["friday"].sitting.match.record
    await until(lambda: record)
    for worker in set(children(os.getpid())) - others:
        os.kill(worker, signal.SIGKILL)
    made = len(record)
    await until(lambda: len(record) > made + 2)
