"""How many keys a pick takes in Potion Explosion, on the real screen.

    python -m tests.benchmarks.explosion_keys [--games N]

Ann makes the moves of `normal` by keys, against two bots. Then, at each size, every marble within reach is picked
from each kind of spot that the cursor can be on, and from the corners of the dispenser.
"""

import argparse
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from potion_games.engines.explosion.marbles import REACH
from tests.ui.explosion.by_keys import make_by_keys, walk_to
from tests.ui.sitter import Sitter

SIZES = [(80, 24), (120, 36)]


def keys_in_a_game(sitter):
    """For each of Ann's picks, the keys that it took."""
    while not sitter.match.result:
        move, before = sitter.match.choose(0, "normal"), len(sitter.presses)
        make_by_keys(sitter, move)
        if move.verb == "pick":
            yield len(sitter.presses) - before


def keys_from_anywhere(sitter):
    """For each start and each marble, the keys from one to the other, and the Enter that the footer says would pick."""
    spots = list(sitter.canvas.spots)
    marbles = [key for key in spots if key[0] == "marble" and key[2] <= REACH]
    for start in [*{key[0]: key for key in spots}.values(), ("marble", 1, 1), ("marble", 1, 8), ("marble", 5, 1)]:
        for marble in marbles:
            sitter.do(lambda start=start: (sitter.game.point_at(start), sitter.game.redraw()))
            before = len(sitter.presses)
            assert "Enter Pick" in walk_to(sitter, marble).text
            yield len(sitter.presses) - before + 1


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=5)
    games = parser.parse_args().games
    print("| keys to reach a marble and pick it | picks | median | most |\n|---|---|---|---|")
    for size in SIZES:
        played = []
        with TemporaryDirectory() as folder:
            for seed in range(games):
                sitter = Sitter(Path(folder), size).start("explosion", "Ann,bot,bot", seed=seed)
                played += keys_in_a_game(sitter)
                sitter.close()
            sitter = Sitter(Path(folder), size).start("explosion", "Ann,bot,bot").follow_hints(2)
            anywhere = list(keys_from_anywhere(sitter))
            sitter.close()
        for label, counts in (("the picks of `normal`", played), ("any marble, from anywhere", anywhere)):
            print(f"| {label}, {size[0]}×{size[1]} | {len(counts):,} | {median(counts):g} | {max(counts)} |")


if __name__ == "__main__":
    main()
