"""Forty guests at ten shared tables: `python -m tests.benchmarks.shared_tables`. Linux only, as it reads /proc.

A real `potion-games serve` listens on loopback, and each guest has the real app at 120x36, in true colour and animated.
At nine tables four guests play Gemslingers, with a move every two seconds or so. At the tenth, four guests watch `hard`
bots play it, which is the game in which they think longest. A move's time runs from its key to the first byte on the
last of the three other screens.
The guests all run in this process, on the same cores as the server. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import random
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from potion_games import new_match
from potion_games.core.terminals import TITLE_OFF, TITLE_ON
from potion_games.rooms.lineup import Place
from potion_games.rooms.record import Member, Record, folder_for
from potion_games.ssh.codes import new_code
from potion_games.ssh.limits import Limits
from potion_games.ssh.storage import Storage, make_private
from tests.benchmarks.ssh_guests import (
    MOST_MEGABYTES,
    MOST_SLOWDOWN,
    SIZE,
    TimedGuest,
    descriptors,
    left_behind,
    p95,
    peak_megabytes,
    report,
    serving,
)
from tests.playing import advance_until
from tests.ssh.guests import children, connect, until

NAMES = ("Ann", "Bo", "Cy", "Di")
PAUSE = (1.0, 2.0)
GAME, LONG_GAME = "gemslingers", {"heavy_load": True, "all_or_nothing": True}


def lay_table(home, number, *, bots):
    """Write the files of a game under way. Returns its save, and its guests' codes."""
    storage, codes = Storage(home / "ssh" / "guests", Limits()), [new_code() for _ in NAMES]
    guests = [storage.folder_for_code(code) for code in codes]
    for folder in guests:
        make_private(folder)
    match = advance_until(new_match(GAME, NAMES, number, LONG_GAME), lambda match: match.state.round == 1)
    places = [
        Place(name, None, "hard") if bots else Place(name, guest.name)
        for name, guest in zip(NAMES, guests, strict=True)
    ]
    match.players = [place.player for place in places]
    members = {guest.name: Member(name.lower() if bots else name) for name, guest in zip(NAMES, guests, strict=True)}
    record = Record(name=f"table-{number}", game=GAME, members=members, places=places, save="game.json")
    record.write(folder := folder_for(home / "ssh" / "tables", record.name))
    match.save(folder / "saves" / record.save)
    return folder / "saves" / record.save, codes


class Player(TimedGuest):
    first_byte_at = 0.0

    def data_received(self, data, datatype):
        if not self.answered.is_set():
            self.first_byte_at = time.perf_counter()
        super().data_received(data, datatype)

    @property
    def asked(self):
        return self.received.rfind(TITLE_ON.encode()) > self.received.rfind(TITLE_OFF.encode())


async def sit(port, codes):
    players = []
    for code in codes:
        session = (await connect(port, code)).create_session
        _, player = await session(Player, term_type="xterm-ghostty", term_size=SIZE, encoding=None)
        await player.reads("Help")
        players.append(player)
    return players


async def time_moves(save, players, count, seed):
    """Whoever is asked purifies, ends the turn or passes. Only the keys that make a move are timed."""
    rng, keys, times = random.Random(seed), cycle("aeype"), []
    while len(times) < count:
        await asyncio.sleep(rng.uniform(*PAUSE))
        await asyncio.gather(*(player.settle(0.3) for player in players))
        mover = await until(lambda: next((player for player in players if player.asked), None))
        for _ in range(5):
            others, saved = [player for player in players if player is not mover], save.stat().st_mtime_ns
            for player in players:
                player.answered.clear()
            sent = time.perf_counter()
            mover.press(next(keys))
            with suppress(TimeoutError):
                await asyncio.wait_for(mover.answered.wait(), 0.3)
            await asyncio.sleep(0.25)
            if save.stat().st_mtime_ns != saved:
                await asyncio.gather(*(player.answered.wait() for player in others))
                times.append(1000 * (max(player.first_byte_at for player in others) - sent))
                break
    return times


def cpu_seconds(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()[11:13])) / 100


async def measure(server, port, tables, moves):
    at_rest, (save, codes) = descriptors(server.pid), tables[0]
    first = await sit(port, codes)
    alone = await time_moves(save, first, moves, 0)
    for player in first:
        player.connection.abort()
    seated = [await sit(port, codes) for _, codes in tables[1:]]
    began = time.perf_counter()
    playing = (time_moves(tables[n][0], players, moves, n) for n, players in enumerate(seated[:-1], 1))
    together = [taken for times in await asyncio.gather(*playing) for taken in times]
    took, processes = time.perf_counter() - began, children(server.pid)
    apps = [pid for pid in processes if b"--guest" in Path(f"/proc/{pid}/cmdline").read_bytes()]
    guests, thought = 4 * len(seated), sum(cpu_seconds(pid) for pid in processes if pid not in apps)
    assert len(apps) == guests
    memory, slowdown = max(map(peak_megabytes, apps)), p95(together) / p95(alone)
    return [
        ("a move, 1 table: median, p95", f"{median(alone):.1f}, {p95(alone):.1f} ms", "", True),
        (f"a move, {guests} guests: median, p95", f"{median(together):.1f}, {p95(together):.1f} ms", "", True),
        ("p95 against one table's", f"{slowdown:.1f}×", f"at most {MOST_SLOWDOWN}×", slowdown <= MOST_SLOWDOWN),
        ("moves a second, in all", f"{len(together) / took:.1f}", "", True),
        ("the bots' share of a core", f"{thought / took:.0%}", "", True),
        ("largest guest's peak RSS", f"{memory:.0f} MB", f"at most {MOST_MEGABYTES} MB", memory <= MOST_MEGABYTES),
        ("server's peak RSS", f"{peak_megabytes(server.pid):.0f} MB", "", True),
        *await left_behind(server, [player for players in seated for player in players], at_rest),
    ]


async def benchmark(args):
    with TemporaryDirectory() as home:
        tables = [lay_table(Path(home), number, bots=number == args.tables) for number in range(args.tables + 1)]
        async with serving(home, 4 * args.tables + 4) as (server, port):
            return await measure(server, port, tables, args.moves)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, choices=range(2, 21), default=10, metavar="2-20")
    parser.add_argument("--moves", type=int, choices=range(5, 61), default=40, metavar="5-60", help="at each table")
    return report(asyncio.run(benchmark(parser.parse_args())))


if __name__ == "__main__":
    raise SystemExit(main())
