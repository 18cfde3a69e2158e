"""Starts games that play and save as fast as they can, and kills each at a random moment.

It is a program of its own because it forks, which a test runner with threads must not.
"""

import os
import random
import signal
import sys
import time
from pathlib import Path

from potion_games import GAMES, new_match
from potion_games.table.autosave import Autosave
from potion_games.table.home import Home
from tests.table.seats import hot_seat, move


def play(match, folder, ready):
    table, _ = hot_seat(match, Autosave(Home.at(folder), match))
    with (folder / "made").open("wb", buffering=0) as made:
        os.write(ready, b"!")
        while match.actor is not None:
            move(table, "random")
            made.write(b".")


def main(folder, count):
    rng = random.Random(0)
    for number in range(count):
        match = new_match(GAMES[number % len(GAMES)], 3, number)
        match.as_json()
        match.choose(match.actor, "random")
        waiting, ready = os.pipe()
        if (child := os.fork()) == 0:
            try:
                play(match, folder / str(number), ready)
            finally:
                os._exit(0)
        os.close(ready)
        os.read(waiting, 1)
        time.sleep(rng.uniform(0, 0.03))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        os.close(waiting)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
