"""Twenty guests on one server: `python -m tests.benchmarks.ssh_guests`. Linux only, as it reads /proc.

A real `potion-games serve` listens on loopback. Each guest starts a game at 120x36 and presses cursor keys, pausing
0.1 to 0.4 seconds after each answer. A key's time runs from sending it to the last byte of the redraw. The guests all
run in this process, on the same cores as the server. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import os
import random
import re
import signal
import sys
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from potion_games import GAMES
from potion_games.commands.serve import PASSWORD_VARIABLE
from tests.ssh.guests import Guest, children, connect, is_running, until

SIZE = (120, 36)
PAUSE = (0.1, 0.4)
MOST_SECONDS = 600
MOST_MEGABYTES = 80
MOST_SLOWDOWN = 3
LEFT, RIGHT = "\x1b[D", "\x1b[C"


class TimedGuest(Guest):
    def __init__(self):
        super().__init__(SIZE)
        self.answered = asyncio.Event()
        self.answered_at = 0.0

    def data_received(self, data, datatype):
        super().data_received(data, datatype)
        self.answered_at = time.perf_counter()
        self.answered.set()

    async def settle(self, seconds):
        """Wait until nothing has come for this long."""
        while (left := self.answered_at + seconds - time.perf_counter()) > 0:
            await asyncio.sleep(left)

    async def time_keys(self, count, seed):
        rng, times = random.Random(seed), []
        await asyncio.sleep(rng.uniform(*PAUSE))
        for number in range(count):
            self.answered.clear()
            sent = time.perf_counter()
            self.press(LEFT if number % 2 else RIGHT)
            await self.answered.wait()
            await self.settle(rng.uniform(*PAUSE))
            times.append(1000 * (self.answered_at - sent))
        return times


async def start_game(port, game):
    connection = await connect(port, game)
    _, guest = await connection.create_session(TimedGuest, term_type="xterm-256color", term_size=SIZE, encoding=None)
    await guest.sees("Start the game")
    guest.press("\r")
    await until(lambda: "Start the game" not in guest.screen and "Help" in guest.screen, lambda: guest.screen)
    await guest.settle(2)
    return guest


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024 / 1e6


def descriptors(pid):
    return len(list(Path(f"/proc/{pid}/fd").iterdir()))


def p95(times):
    return quantiles(times, n=20)[-1]


async def left_behind(server, guests, at_rest):
    for guest in guests:
        guest.connection.abort()
    with suppress(AssertionError):
        await until(lambda: not children(server.pid) and descriptors(server.pid) <= at_rest, patience=30)
    processes, extra = sum(map(is_running, children(server.pid))), descriptors(server.pid) - at_rest
    return [
        ("processes left after all drop", str(processes), "0", not processes),
        ("descriptors left after all drop", str(extra), "0", not extra),
    ]


async def measure(server, port, args):
    """Rows of (what, measured, target, whether it is met)."""
    at_rest = descriptors(server.pid)
    guests = [await start_game(port, args.game)]
    alone = await guests[0].time_keys(args.keys, 0)
    guests += await asyncio.gather(*(start_game(port, args.game) for _ in range(args.guests - 1)))
    began = time.perf_counter()
    each = await asyncio.gather(*(guest.time_keys(args.keys, seed) for seed, guest in enumerate(guests)))
    rate = args.guests * args.keys / (time.perf_counter() - began)
    together = [taken for times in each for taken in times]
    apps = children(server.pid)
    assert len(apps) == args.guests
    memory, servers_memory = max(map(peak_megabytes, apps)), peak_megabytes(server.pid)
    slowdown = p95(together) / p95(alone)
    return [
        ("cursor key, 1 guest: median, p95", f"{median(alone):.1f}, {p95(alone):.1f} ms", "", True),
        (f"cursor key, {args.guests} guests: median, p95", f"{median(together):.1f}, {p95(together):.1f} ms", "", True),
        ("p95 against one guest's", f"{slowdown:.1f}×", f"at most {MOST_SLOWDOWN}×", slowdown <= MOST_SLOWDOWN),
        ("keys a second, in all", f"{rate:.0f}", "", True),
        ("largest guest's peak RSS", f"{memory:.0f} MB", f"at most {MOST_MEGABYTES} MB", memory <= MOST_MEGABYTES),
        ("server's peak RSS", f"{servers_memory:.0f} MB", "", True),
        *await left_behind(server, guests, at_rest),
    ]


@asynccontextmanager
async def serving(home, guests):
    limits = [f"--max-{what}={guests}" for what in ("guests", "connections", "per-address")]
    server = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "potion_games", "serve", "--port=0", *limits),
        env={name: value for name, value in os.environ.items() if name != PASSWORD_VARIABLE}
        | {"POTION_GAMES_HOME": home},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
    )
    try:
        async with asyncio.timeout(MOST_SECONDS):
            yield server, int(re.search(rb"port (\d+)", await server.stdout.readline())[1])
    finally:
        with suppress(ProcessLookupError):
            server.send_signal(signal.SIGINT)
        await server.wait()


async def benchmark(args):
    with TemporaryDirectory() as home:
        async with serving(home, args.guests) as (server, port):
            return await measure(server, port, args)


def report(rows):
    print(f"| on {len(os.sched_getaffinity(0))} cores | measured | target |\n|---|---|---|")
    for what, measured, target, met in rows:
        print(f"| {what} | {measured} | {target}{'' if met else ' (missed)'} |")
    return 0 if all(met for *_, met in rows) else 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default=GAMES[0])
    parser.add_argument("--guests", type=int, choices=range(1, 51), default=20, metavar="1-50")
    parser.add_argument("--keys", type=int, choices=range(20, 501), default=100, metavar="20-500", help="each guest")
    return report(asyncio.run(benchmark(parser.parse_args())))


if __name__ == "__main__":
    raise SystemExit(main())
