"""`potion-games simulate`: the balance lab."""

import argparse
import json
import os
import signal
import sys
from collections.abc import Iterable, Mapping

from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from potion_games.commands.arguments import print_warnings, read_cards, read_settings
from potion_games.core.errors import SetupError
from potion_games.core.words import listed, plural
from potion_games.table.catalogue import Game, find_game
from potion_games.table.players import Player, read_count, read_level, read_players
from potion_games.table.setup import set_up
from potion_games.table.simulation import MOST_MOVES, Outcome, simulate, stop_flag
from potion_games.table.statistics import Rate, Statistics

INTERRUPTED = 128 + signal.SIGINT
BAR_CELLS = 20
MOST_JOBS = 256


def run(args: argparse.Namespace) -> int:
    jobs = _cores() if args.jobs is None else args.jobs
    if args.games < 1:
        raise SetupError(f"--games must be 1 or more, not {args.games}.")
    if not 1 <= jobs <= MOST_JOBS:
        raise SetupError(f"--jobs must be from 1 to {MOST_JOBS}, not {jobs}.")
    bots = _bots(find_game(args.game), args.bots)
    table = set_up(args.game, bots, args.seed or 0, read_settings(args.set), read_cards(args.cards, args.game))
    print_warnings(table.engine.cards.origin.warnings)
    stop = stop_flag()
    outcomes: Iterable[Outcome] = simulate(table, args.games, jobs, stop)
    if sys.stderr.isatty():
        # Without its own thread, which must not be running when the workers are forked.
        outcomes = track(outcomes, "Playing", args.games, False, console=Console(stderr=True), transient=True)
    usual = signal.signal(signal.SIGINT, lambda *_: setattr(stop, "value", True))
    try:
        statistics = Statistics(table, outcomes)
    finally:
        signal.signal(signal.SIGINT, usual)
    if stopped := statistics.games < args.games:
        print(f"Stopped after {statistics.games:,} of {args.games:,} games.", file=sys.stderr)
    if args.json:
        print(json.dumps({"game": table.game.id, "seed": table.seed, **statistics.as_data()}, indent=2))
    elif statistics.games:
        _report(Console(highlight=False, markup=False, emoji=False), table.game.title, statistics)
    return INTERRUPTED if stopped else 0


def _bots(game: Game, text: str) -> list[Player]:
    """From their levels, or a count of normal ones."""
    if count := read_count(game, text):
        return read_players(["bot"] * count)
    return read_players([f"bot:{read_level(word.strip().removeprefix('bot:'))}" for word in text.split(",")])


def _cores() -> int:
    return min(MOST_JOBS, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def _report(console: Console, title: str, statistics: Statistics) -> None:
    console.print(f"{title}: {statistics.finished} of {plural(statistics.games, 'game')} finished", style="bold")
    console.print(f"{statistics.moves:,} moves, {statistics.moves_per_second:,.0f} a second of CPU time")
    if not statistics.finished:
        console.print(f"A game is given up after {MOST_MOVES:,} moves.")
        return
    length = statistics.length
    console.print(f"Rounds: median {length['median']:g}, 95th percentile {length['p95']:g}")
    seats = {f"Seat {seat}": rate for seat, rate in enumerate(statistics.by_seat, 1)}
    groups = {
        "Wins by seat": {**seats, "Whoever starts": statistics.first_player},
        "Wins by level": statistics.by_level,
        **{f"Wins by {trait}": _ranked(rates) for trait, rates in statistics.by_trait.items()},
        "How games ended": statistics.endings,
    }
    for heading, rates in groups.items():
        console.print("", _table(console, heading, rates, {}))
    if played := _ranked({card: rate for card, rate in statistics.by_card.items() if rate.tries}):
        each_game = {card: f"{statistics.plays[card] / statistics.finished:.2f}" for card in played}
        console.print("", _table(console, "Wins when played", played, each_game))
    if statistics.never_played:
        console.print(f"\nNever played: {listed(statistics.never_played)}.")


def _ranked(rates: Mapping[str, Rate]) -> dict[str, Rate]:
    return dict(sorted(rates.items(), key=lambda item: (-item[1].share, item[0])))


def _table(console: Console, heading: str, rates: Mapping[str, Rate], plays: Mapping[str, str]) -> Table:
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0), header_style="bold")
    table.add_column(heading, width=24, no_wrap=True, overflow="crop")
    table.add_column("", width=BAR_CELLS)
    for column in ("share", "95% range", "of", *(["a game"] if plays else [])):
        table.add_column(column, justify="right", no_wrap=True)
    sure, unsure, rest = "#+." if console.options.ascii_only else "█▒·"
    for name, rate in rates.items():
        low, high = rate.interval
        start, end = round(low * BAR_CELLS), round(high * BAR_CELLS)
        bar = Text.assemble((sure * start + unsure * (end - start), "cyan"), (rest * (BAR_CELLS - end), "dim"))
        cells = [f"{rate.share:6.1%}", f"{low * 100:4.1f}-{high * 100:4.1f}", str(rate.tries)]
        table.add_row(Text(name), bar, *cells, *([plays[name]] if plays else []))
    return table
