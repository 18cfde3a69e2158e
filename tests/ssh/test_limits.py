"""The limits, and guests who stall, flood or crash."""

import asyncio
import sys
from pathlib import Path

import asyncssh
import pytest

from potion_games.ssh import child, server, session
from potion_games.ssh.settings import Settings
from tests.ssh.guests import HOST, PATIENCE, connect, is_running, sit_down, until


def open_descriptors():
    return len(list(Path("/dev/fd").iterdir()))


async def undisturbed(guest):
    answers = guest.text.count("pong")
    guest.press("p")
    await until(lambda: guest.text.count("pong") > answers)


async def test_one_guest_too_many_is_asked_to_come_back(host):
    venue = await host(max_guests=1)
    first = await venue.ready()
    second = await venue.visit()
    assert await second.leaves() == 1
    assert second.text == "Sorry, every table is taken. Please try again in a while.\r\n"
    assert len(venue.guest_folders) == 1
    first.press("q")
    await first.leaves()
    await venue.ready()


@pytest.mark.parametrize(("limit", "line"), [("max_connections", "is busy"), ("max_per_address", "your address")])
async def test_connections_are_limited_even_without_a_terminal(host, limit, line):
    venue = await host(**{limit: 2})
    guest = await venue.ready()
    await venue.connect()
    with pytest.raises(asyncssh.DisconnectError, match=line):
        await venue.connect()
    await undisturbed(guest)


async def test_a_crowd_waiting_to_be_refused_is_bounded_too(host, monkeypatch):
    monkeypatch.setattr(server, "MOST_AWAITING_REFUSAL", 1)
    monkeypatch.setattr("potion_games.ssh.connection.SECONDS_TO_HEAR_REFUSAL", PATIENCE)
    venue = await host(max_connections=1)
    greetings, writers = [], []
    for _ in range(3):
        reader, writer = await asyncio.open_connection(HOST, venue.port)
        greetings.append(await reader.readline())
        writers.append(writer)
    for writer in writers:
        writer.close()
    assert greetings == [b"SSH-2.0-PotionGames\r\n"] * 2 + [b""]


async def test_a_silent_connection_is_closed_when_its_time_is_up(host):
    reader, writer = await asyncio.open_connection(HOST, (await host(login_time=1)).port)
    assert b"logging in took too long" in await asyncio.wait_for(reader.read(), PATIENCE)
    writer.close()


async def test_an_idle_guest_is_sent_home_with_their_code(host):
    guest = await (await host(idle_time=1)).visit()
    assert await guest.leaves() == 1
    assert "Nothing was pressed for 1 second" in guest.text
    assert guest.text.endswith(f"{guest.code}@127.0.0.1\r\n")


async def test_a_key_starts_the_idle_time_afresh(host, monkeypatch):
    guest = await (await host(idle_time=1000)).ready()
    loop = asyncio.get_running_loop()
    clock = loop.time
    monkeypatch.setattr(loop, "time", lambda: clock() + 600)
    await undisturbed(guest)
    monkeypatch.setattr(loop, "time", lambda: clock() + 1200)
    await undisturbed(guest)
    monkeypatch.setattr(loop, "time", lambda: clock() + 2400)
    await guest.reads("Nothing was pressed for 1000 seconds")


async def test_a_guest_is_warned_a_minute_before_the_idle_limit_and_a_key_answers_it(host, monkeypatch):
    guest = await (await host(idle_time=1000)).ready()
    loop = asyncio.get_running_loop()
    clock = loop.time
    for warnings, seconds in enumerate((945, 1890), 1):
        monkeypatch.setattr(loop, "time", lambda seconds=seconds: clock() + seconds)
        await until(lambda warnings=warnings: guest.text.count("still there?") == warnings)
        await undisturbed(guest)
    assert "Nothing was pressed" not in guest.text


async def test_a_connection_is_one_visit(host):
    guest = await (await host()).ready()
    with pytest.raises(asyncssh.ChannelOpenError, match="Each connection is one visit"):
        await sit_down(guest.connection)
    await undisturbed(guest)


@pytest.mark.parametrize(
    "key", ["c", "k", pytest.param("b", marks=pytest.mark.skipif(sys.platform != "linux", reason="no memory limit"))]
)
async def test_an_app_that_raises_is_killed_or_outgrows_its_memory_leaves_a_tidy_terminal(host, key):
    venue = await host()
    guest, neighbour = await venue.ready(), await venue.ready()
    guest.received.clear()
    guest.press(key)
    assert await guest.leaves() == 1
    assert guest.restored
    assert guest.screen.split("\n")[0].strip() == "Sorry, the game stopped unexpectedly."
    assert "Traceback" not in guest.text
    await undisturbed(neighbour)


async def test_an_app_that_cannot_start_shows_no_traceback(host):
    guest = await (await host(app="tests.ssh.missing")).visit()
    assert await guest.leaves() == 1
    assert "stopped unexpectedly" in guest.text
    assert "missing" not in guest.text


async def test_a_flood_of_input_ends_only_that_visit(host):
    venue = await host()
    guest, neighbour = await venue.ready(), await venue.ready()
    guest.press("a" * 1_000_000)
    await undisturbed(neighbour)
    await guest.reads("more input than the game can take")
    assert guest.restored
    await undisturbed(neighbour)


async def test_a_busy_mouse_and_a_paste_are_no_flood(host):
    guest = await (await host()).ready()
    guest.press("\x1b[<35;10;10M" * 3000 + "a" * 2000)
    await undisturbed(guest)


async def test_a_stalled_guest_holds_up_only_their_own_app_and_can_come_back(host, monkeypatch):
    stalls = []
    pause_writing = session.Session.pause_writing
    monkeypatch.setattr(session.Session, "pause_writing", lambda self: (stalls.append(self), pause_writing(self)))
    venue = await host()
    guest, neighbour = await venue.ready(window=32768), await venue.ready()
    guest.channel.pause_reading()
    guest.press("g")
    await until(lambda: stalls)
    waiting = stalls[0]._channel.get_write_buffer_size()
    for _ in range(5):
        await undisturbed(neighbour)
    assert stalls[0]._channel.get_write_buffer_size() == waiting < 200_000

    guest.channel.resume_reading()
    await until(lambda: len(guest.received) > 500_000)
    guest.channel.pause_reading()
    await venue.ready(guest.code)
    assert not is_running((await guest.facts())["pid"])


async def test_a_peer_that_stops_answering_is_dropped(host, monkeypatch):
    monkeypatch.setattr(server, "SECONDS_BETWEEN_KEEPALIVES", 1000)
    guest = await (await host(idle_time=1_000_000)).ready()
    pid = (await guest.facts())["pid"]
    guest.connection._transport.pause_reading()  # as when a laptop's lid is shut
    loop = asyncio.get_running_loop()
    clock = loop.time
    for missed in range(1, 6):
        monkeypatch.setattr(loop, "time", lambda missed=missed: clock() + 1001 * missed)
        await asyncio.sleep(0.001)  # the timers that are now due run before this one
    await until(lambda: not is_running(pid))


async def test_closing_sends_everyone_home_and_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(child, "SECONDS_TO_LEAVE", 0.2)
    descriptors = open_descriptors()
    async with server.Server(Settings(tmp_path, HOST, 0, app="tests.ssh.stand_in")) as running:
        guests = [await sit_down(await connect(running.port)) for _ in range(2)]
        pids = [(await guest.facts())["pid"] for guest in guests]
        loiterer = await connect(running.port)
        guests[0].press("h")
        await guests[0].reads("hung")
        leaving = asyncio.gather(*(guest.leaves() for guest in guests))
    assert not any(map(is_running, pids))
    await leaving
    await loiterer.wait_closed()
    assert all(guest.restored and "The host has stopped the server." in guest.text for guest in guests)
    await until(lambda: open_descriptors() <= descriptors)
