"""Bots play many games. Each game depends only on its number and the seed, so not on how the work is shared out."""

import signal
import sys
import time
from collections import Counter, deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from ctypes import c_bool
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from multiprocessing.sharedctypes import RawValue
from typing import Any

from potion_games.core.errors import Runaway
from potion_games.core.events import Log
from potion_games.core.rng import Rng
from potion_games.core.sight import Sight
from potion_games.core.state import Result
from potion_games.table.catalogue import find_game
from potion_games.table.players import Player
from potion_games.table.setup import Setup

MOST_MOVES = 20_000
MOST_JOBS_ON_WINDOWS = 61
GAMES_QUEUED_A_JOB = 64


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one game went."""

    levels: tuple[str, ...]
    result: Result | None
    """None if it was given up."""
    moves: int
    rounds: int
    first: int
    seconds: float
    traits: tuple[dict[str, str], ...]
    played: tuple[Counter[str], ...]
    """For each seat, how often it played each card."""

    def share(self, seat: int) -> float:
        """A seat's part of the win."""
        winners = self.result.winners if self.result else ()
        return 1 / len(winners) if seat in winners else 0.0


def play_out(table: Setup, number: int, stop: c_bool | None = None) -> Outcome:
    """Play the table's game of this number. The bots move round one seat each game."""
    shift = number % len(table.players)
    players = table.players[shift:] + table.players[:shift]
    setup = replace(table, players=players, seed=Rng.seeded(table.seed, "game", number).state)
    engine, strategy, levels = setup.engine, setup.game.strategy, tuple(player.bot or "" for player in players)
    played = tuple(Counter[str]() for _ in players)
    started = time.process_time()
    state, _ = setup.start()
    dice, made = Rng.seeded(setup.seed, "bots"), 0
    while made < MOST_MOVES and not stop and (seat := engine.actor(state)) is not None:
        moves = engine.moves(state, seat)
        while moves:
            if levels[seat] == "random":
                move = dice.choice(moves)
            else:
                move = strategy.choose(levels[seat], Sight(engine, engine.view(state, seat), moves), dice)
            after, log = engine.copy(state), Log()
            try:
                engine.apply(after, seat, move, log)
            except Runaway:
                moves = [other for other in moves if other != move]
            else:
                break
        else:
            break
        state, made = after, made + 1
        for event in log.events:
            if event.played and event.seat is not None:
                played[event.seat].update(event.played)
    seconds = time.process_time() - started
    traits = tuple(engine.traits(state, seat) for seat in range(len(players)))
    return Outcome(levels, state.result, made, state.round, state.first, seconds, traits, played)


def stop_flag() -> c_bool:
    """Shared with the workers. It has no lock, so a signal handler may set it."""
    return RawValue(c_bool, False)


def simulate(table: Setup, games: int, jobs: int = 1, stop: c_bool | None = None) -> Iterator[Outcome]:
    """The outcome of each game, in order. Once a `stop_flag` is set, the games under way are dropped."""
    jobs = min(jobs, games, MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else jobs)
    alone = (play_out(table, number, stop) for number in range(games))
    with closing(alone if jobs <= 1 else _in_workers(table, games, jobs, stop)) as outcomes:
        yield from takewhile(lambda _: not stop, outcomes)


def _in_workers(table: Setup, games: int, jobs: int, stop: c_bool | None) -> Generator[Outcome, None, None]:
    engine = table.engine
    plan = (table.game.id, table.players, table.seed, engine.options.model_dump(), engine.cards.as_data(), stop)
    pool = ProcessPoolExecutor(jobs, initializer=_seat_worker, initargs=plan)
    try:
        # Not `pool.map`, which would queue a billion games at once for someone who means to stop with ctrl+c.
        waiting = (pool.submit(_play_in_worker, number) for number in range(games))
        queued = deque(islice(waiting, jobs * GAMES_QUEUED_A_JOB))
        while queued:
            yield queued.popleft().result()
            queued.extend(islice(waiting, 1))
    finally:
        pool.shutdown(cancel_futures=True)


_worker: list[tuple[Setup, c_bool | None]] = []


def _seat_worker(
    game_id: str, players: Sequence[Player], seed: int, options: Any, cards: Any, stop: c_bool | None
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # ctrl+c is the parent's to handle
    game = find_game(game_id)
    engine = game.engine(game.engine.cards_type.model_validate(cards), game.engine.options_type.read(options))
    _worker.append((Setup(game, tuple(players), seed, engine), stop))


def _play_in_worker(number: int) -> Outcome:
    table, stop = _worker[0]
    return play_out(table, number, stop)
