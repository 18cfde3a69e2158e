"""Bots play many games. Each game depends only on its number and the seed, so not on how the work is shared out."""

import signal
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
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


def play_out(table: Setup, number: int) -> Outcome:
    """Play the table's game of this number. The bots move round one seat each game."""
    shift = number % len(table.players)
    players = table.players[shift:] + table.players[:shift]
    setup = replace(table, players=players, seed=Rng.seeded(table.seed, "game", number).state)
    engine, strategy, levels = setup.engine, setup.game.strategy, tuple(player.bot or "" for player in players)
    played = tuple(Counter[str]() for _ in players)
    started = time.process_time()
    state, _ = setup.start()
    dice, made = Rng.seeded(setup.seed, "bots"), 0
    while made < MOST_MOVES and (seat := engine.actor(state)) is not None:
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


def simulate(table: Setup, games: int, jobs: int = 1) -> Iterator[Outcome]:
    """The outcome of each game, in order."""
    if min(jobs, games) == 1:
        yield from (play_out(table, number) for number in range(games))
        return
    engine = table.engine
    plan = (table.game.id, table.players, table.seed, engine.options.model_dump(), engine.cards.as_data())
    pool = ProcessPoolExecutor(min(jobs, games), initializer=_seat_worker, initargs=plan)
    try:
        yield from pool.map(_play_in_worker, range(games), chunksize=max(1, min(8, games // (jobs * 50))))
    finally:
        pool.shutdown(cancel_futures=True)


_worker_table: list[Setup] = []


def _seat_worker(game_id: str, players: Sequence[Player], seed: int, options: Any, cards: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # ctrl+c is the parent's to handle
    game = find_game(game_id)
    engine = game.engine(game.engine.cards_type.model_validate(cards), game.engine.options_type.read(options))
    _worker_table.append(Setup(game, tuple(players), seed, engine))


def _play_in_worker(number: int) -> Outcome:
    return play_out(_worker_table[0], number)
