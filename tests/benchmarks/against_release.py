"""Today's `hard`, or another level, against that of a released commit, on that commit's cards.

    python -m tests.benchmarks.against_release GAME [--level L] [--games N] [--seed S] [--set OPTION=VALUE]

The old bot runs in a process of its own, which follows the game move by move.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from potion_games import IllegalMove, new_match
from potion_games.table.statistics import Rate

RELEASE = "243707d"
OPPONENT = """
import json, sys
from potion_games import IllegalMove, new_match
for line in sys.stdin:
    request, *arguments = json.loads(line)
    try:
        if request == "start":
            match = new_match(*arguments)
        elif request == "play":
            match.play(*arguments)
        print(json.dumps(str(match.choose(*arguments)) if request == "choose" else "done"), flush=True)
    except IllegalMove:
        print("null", flush=True)
"""


def play(ask, game, seed, options, cards, new_seat, level):
    """The new bot's share of the win and its seconds a turn; None if a rule that was mended since parted the two."""
    match, seconds = new_match(game, 2, seed, options, cards), 0.0
    ask("start", game, 2, seed, options)
    while (seat := match.actor) is not None:
        started = time.process_time()
        move = str(match.choose(seat, level)) if seat == new_seat else ask("choose", seat, level)
        seconds += time.process_time() - started
        try:
            match.play(move, seat)
        except IllegalMove:
            return None
        if not ask("play", move, seat):
            return None
    winners = match.result.winners
    return (new_seat in winners) / max(1, len(winners)), seconds / match.state.round


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--level", default="hard")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--set", action="append", default=[])
    args = parser.parse_args()
    options = dict(each.split("=") for each in args.set)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-xC", folder], input=subprocess.check_output(["git", "archive", RELEASE]), check=True)
        command, pipe = [sys.executable, "-c", OPPONENT], subprocess.PIPE
        with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True) as old:

            def ask(*request):
                print(json.dumps(request), file=old.stdin, flush=True)
                return json.loads(old.stdout.readline())

            cards = Path(folder, "cards", args.game)
            deals = [(args.seed * 100_000 + number // 2, number % 2) for number in range(args.games)]
            played = [play(ask, args.game, seed, options, cards, seat, args.level) for seed, seat in deals]
    games = [each for each in played if each]
    wins, seconds = map(sum, zip(*games, strict=True))
    low, high = Rate(wins, len(games)).interval
    print(f"{args.game}: won {wins / len(games):.1%} ({low:.0%} to {high:.0%}) of {len(games)} games,", end=" ")
    print(f"at {seconds / len(games):.2f} s a turn; {args.games - len(games)} more were parted by a mended rule")


if __name__ == "__main__":
    main()
