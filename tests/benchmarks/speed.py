"""Speed, each figure beside its yardstick in the same run: `python -m tests.benchmarks.speed [PART...]`."""

import gc
import importlib
import json
import os
import random
import re
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

import chess

from potion_games import GAMES, new_match
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.home import Home
from potion_games.table.saves import listings
from potion_games.table.setup import card_set
from potion_games.table.statistics import percentile
from tests.core.test_card_sets import tenfold
from tests.playing import advance
from tests.terminal import COMMAND, Terminal

BARE = (sys.executable, str(Path(__file__).with_name("bare_app.py")))
RIGHT, LEFT, UP, DOWN = "\x1b[C", "\x1b[D", "\x1b[A", "\x1b[B"
WALK = [RIGHT, RIGHT, UP, LEFT, DOWN, LEFT, "\t"]
QUIET = 0.06
WATCHED = 20
ANIMATED_SIZES = ((120, 36), (200, 50))
LONG = {
    "explosion": {"skill_tokens": 14, "fifth_ingredient": True},
    "slingers": {"mode": "capture", "restock": True},
    "valley": {"target": 60, "variation": "alchemist"},
    "gemslingers": {"all_or_nothing": True},
}


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def first_frame(command, marker):
    started = time.perf_counter()
    with Terminal(*command) as terminal:
        while marker not in terminal.output:
            assert terminal.read(30, emulate=False)
        return time.perf_counter() - started


def starts(folder):
    commands = {"bare app": (BARE, b"ready"), "menu": ((COMMAND,), b"Help")}
    commands |= {game: ((COMMAND, "play", game, "--players", "Ann,bot"), b"Help") for game in GAMES}
    rounds = [{name: first_frame(*command) for name, command in commands.items()} for _ in range(32)][1:]
    times = {name: median(each[name] for each in rounds) for name in commands}
    heading("start to first frame", "median", "beside the bare app")
    for name, seconds in times.items():
        row(name, f"{seconds * 1000:.0f} ms", f"{seconds / times['bare app']:.2f}×")


def repaint(terminal, key):
    """Seconds from a key to the last byte of its repaint, and how many bytes that was. None if nothing changed."""
    started, sent = time.perf_counter(), b""
    terminal.send(key)
    while data := terminal.read(QUIET if sent else 0.3, emulate=False):
        ended, sent = time.perf_counter(), sent + data
    terminal.show(sent)
    return (ended - started, len(sent)) if sent else None


def cursor_keys(terminal, count=120):
    samples = [sample for _, key in zip(range(count), cycle(WALK)) if (sample := repaint(terminal, key))]
    return [percentile(column, 0.95) for column in zip(*samples, strict=True)]


def bare_keys():
    with Terminal(*BARE) as terminal:
        terminal.wait_for("ready")
        terminal.settle()
        return cursor_keys(terminal)[0]


def resumed(match, folder, size):
    match.save(folder / "game.json")
    terminal = Terminal(COMMAND, "resume", str(folder / "game.json"), "--no-animation", size=size)
    terminal.wait_for("? Help")
    terminal.settle()
    return terminal


def lift_curtain(terminal):
    if "show my hand" in terminal.text:
        time.sleep(0.7)
        repaint(terminal, " ")


def cursor(folder):
    bare = bare_keys()
    heading("cursor key to repaint, largest table", "p95", "beside the bare app", "bytes, p95")
    row("bare app", f"{bare * 1000:.1f} ms", "", "")
    for game in GAMES:
        for size in ((80, 24), (120, 36), (160, 48)):
            with resumed(importlib.import_module(f"tests.ui.{game}.scenes").largest(), folder, size) as terminal:
                lift_curtain(terminal)
                seconds, sent = cursor_keys(terminal)
            row(f"{game}, {size[0]}×{size[1]}", f"{seconds * 1000:.1f} ms", f"{seconds / bare:.1f}×", f"{sent:,}")


def moves(folder):
    bare = bare_keys()
    heading("a move to its repaint, with autosave", "moves before", "p95", "beside the bare app")
    for game in GAMES:
        match, samples = advance(new_match(game, CATALOGUE[game].most, 1, LONG[game]), 20_000), []
        for _ in range(80):
            match.undo()
        with resumed(match, folder, (120, 36)) as terminal:
            while len(samples) < 40 and "Game over" not in terminal.text:
                lift_curtain(terminal)
                time.sleep(0.65)
                repaint(terminal, "i")
                terminal.wait_until(lambda: "Thinking" not in terminal.text)
                terminal.settle(QUIET)
                samples.append(repaint(terminal, "i" if "Play the hint" in terminal.text else "\r")[0])
        seconds = percentile(samples, 0.95)
        row(game, len(match.record), f"{seconds * 1000:.1f} ms", f"{seconds / bare:.1f}×")


def watch(terminal, seconds):
    """When output arrived, and how many bytes each time."""
    arrivals, end = [], time.perf_counter() + seconds
    while time.perf_counter() < end:
        if data := terminal.read(0.1, emulate=False):
            arrivals.append((time.perf_counter(), len(data)))
    return arrivals


def busiest_second(arrivals):
    return max(sum(count for at, count in arrivals if start <= at < start + 1) for start, _ in arrivals)


def animations(folder):
    (folder / "settings.json").write_text(json.dumps({"bot_speed": "fast"}))
    heading(f"bots playing for {WATCHED} seconds", *(f"most bytes in a second, {w}×{h}" for w, h in ANIMATED_SIZES))
    for game in GAMES:
        figures = []
        for size in ANIMATED_SIZES:
            match = importlib.import_module(f"tests.ui.{game}.scenes").typical()
            for seat in range(len(match.players)):
                match.hand_over(seat, "normal")
            match.save(folder / "game.json")
            with Terminal(COMMAND, "resume", str(folder / "game.json"), size=size) as terminal:
                while b"Help" not in terminal.output:
                    assert terminal.read(30, emulate=False)
                watch(terminal, 2)  # Textual paints a screen whole as it opens, which is no animation
                arrivals = watch(terminal, WATCHED)
            figures.append(f"{busiest_second(arrivals):,}")
        row(game, *figures)
    (folder / "settings.json").unlink()


def random_chess(rng):
    board = chess.Board()
    while board.ply() < 300 and (legal := list(board.legal_moves)):
        board.push(rng.choice(legal))
    return board.ply()


def random_game(game, rng):
    match, made = new_match(game, 2, rng.randrange(10**6)), 0
    while made < 2000 and (legal := match.moves()):
        match.play(rng.choice(legal))
        made += 1
    return made


def engines(folder):
    players = {"python-chess": random_chess} | {game: lambda rng, game=game: random_game(game, rng) for game in GAMES}
    rng, rates = random.Random(1), {name: [] for name in players}
    gc.freeze()  # or collections would spend their time on all that the other parts have imported and made
    for _ in range(5):
        for name, play in players.items():
            made, started = 0, time.process_time()
            while (spent := time.process_time() - started) < 1:
                made += play(rng)
            rates[name].append(made / spent)
    heading("random play", "moves a second", "beside python-chess")
    for name, each in rates.items():
        row(name, f"{median(each):,.0f}", f"{median(each) / median(rates['python-chess']):.2f}×")


def finished_games(folder, game):
    return sum(save.header.game.id == game and not save.unfinished for save in listings(Home.at(folder)))


def memory(folder):
    (folder / "settings.json").write_text(json.dumps({"bot_speed": "instant", "animation": False}))
    heading("at 120×36", "bytes sent in 5 idle seconds", "memory after ten rematches")
    for game in GAMES:
        with Terminal(COMMAND, "play", game, "--players", "Ann,bot", size=(120, 36)) as terminal:
            terminal.wait_for("? Help")
            terminal.settle(1)
            idle = len(terminal.read(5))
        with Terminal(COMMAND, "play", game, "--players", "bot,bot", size=(120, 36)) as terminal:
            for rematches in range(11):
                while finished_games(folder, game) <= rematches:
                    while terminal.read(0.8, emulate=False):
                        terminal.output = b""
                terminal.send("\r")
                terminal.settle(0.8)
                terminal.send("\r" if rematches < 10 else "")
            status = Path(f"/proc/{terminal.process.pid}/status").read_text()
        row(game, idle, f"{int(re.search(r'VmRSS:.([ 0-9]+)', status)[1]) / 1000:.0f} MB")
    (folder / "settings.json").unlink()


def cards(folder):
    def load(game, source):
        started = time.process_time()
        designs = len(card_set(CATALOGUE[game], source).entries())
        return time.process_time() - started, designs

    heading("loading cards", "built in", "about ten times as many", "times the size", "times as long")
    for game in GAMES:
        (large := folder / game).mkdir()
        sources = (Path("cards", game), tenfold(game, large))
        (usual, few), (longer, many) = (min(load(game, source) for _ in range(7)) for source in sources)
        row(game, f"{usual * 1000:.1f} ms", f"{longer * 1000:.0f} ms", f"{many / few:.1f}", f"{longer / usual:.1f}")


PARTS = {part.__name__: part for part in (starts, cursor, moves, animations, engines, memory, cards)}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(POTION_GAMES_HOME=home, COLORTERM="truecolor")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy is compiled, as the yardstick's Textual is
        for name in sys.argv[1:] or PARTS:
            PARTS[name](Path(home))
