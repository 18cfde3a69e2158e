"""How PotionSlingers plays: what is bought and thrown, who flips and when, and who wins.

    python -m tests.benchmarks.slingers [--bots LEVELS] [--games N] [--seed S] [--set OPTION=VALUE]

The options are those that the set-up screen preselects. Bots and characters both move round the seats.
"""

import argparse
import time
from collections import Counter, defaultdict
from statistics import fmean, median

from potion_games.core.cards.loader import builtin_cards
from potion_games.core.events import Log
from potion_games.core.rng import Rng
from potion_games.core.sight import Sight
from potion_games.engines.slingers import events
from potion_games.engines.slingers.engine import ENGINE
from potion_games.engines.slingers.moves import PickMove, write
from potion_games.engines.slingers.pieces import LANE_SIZE
from potion_games.table.players import Player
from potion_games.table.setup import set_up
from potion_games.table.statistics import percentile


def line_ups(ids, players, seed):
    """Characters for game after game. Each run of games gives every character every seat once."""
    rng = Rng.seeded(seed, "characters")
    while True:
        order = rng.sample(ids, len(ids))
        for shift in range(len(ids)):
            yield tuple((order * 2)[shift : shift + players])


def play(setup, levels, line_up):
    """The last state, each event with its round, and the CPU seconds that each seat thought in each round.

    Characters are picked, not set as an option, so that all the games share one box and what the bots cache by it.
    """
    engine, strategy, dice = setup.engine, setup.game.strategy, Rng.seeded(setup.seed, "bots")
    state, told, seconds = setup.start()[0], [], Counter()
    while (seat := engine.actor(state)) is not None:
        log, now, started = Log(), state.round, time.process_time()
        if now:
            sight = Sight(engine, engine.view(state, seat), engine.moves(state, seat))
            move = strategy.choose(levels[seat], sight, dice)
            seconds[seat, now] += time.process_time() - started
        else:
            move = write(PickMove(line_up[seat]))
        engine.apply(state, seat, move, log)
        told += [(now, event) for event in log.events]
    return state, told, seconds


def count_cards(box, told):
    counts = Counter()
    for _, event in told:
        if isinstance(event, events.Bought | events.Threw) and not (card := box.cards[event.card]).starter:
            counts[f"{card.kind}s {'bought' if isinstance(event, events.Bought) else 'thrown'}"] += 1
        elif isinstance(event, events.StallRefilled) and event.stall >= LANE_SIZE:
            counts["new items on sale"] += 1
    return counts


def measure(levels, games, seed, given):
    players, table = len(levels), [Player(f"Bot {seat}") for seat in range(len(levels))]
    options = ENGINE.suggested(ENGINE.options_type.read(given), players) | given
    cards = builtin_cards("slingers", ENGINE.cards_type)
    characters = line_ups([who.id for who in cards.characters], players, seed)
    cards_used, rounds, endings = Counter(), [], Counter()
    wins, flips, turns, rituals = defaultdict(list), defaultdict(list), defaultdict(list), Counter()
    for number in range(games):
        shift, line_up = number % players, next(characters)
        seated = levels[shift:] + levels[:shift]
        setup = set_up("slingers", table, seed * 100_000 + number, options, cards)
        state, told, seconds = play(setup, seated, line_up)
        for (seat, _), spent in seconds.items():
            turns[seated[seat]].append(spent)
        cards_used += count_cards(setup.engine.box, told)
        rounds.append(state.round)
        endings[state.result.ending] += 1
        for seat, who in enumerate(line_up):
            for key in (who, f"seat {seat + 1}", seated[seat]):
                wins[key].append((seat in state.result.winners) / len(state.result.winners))
            own = [(at, event) for at, event in told if event.seat == seat]
            flips[who] += [at for at, event in own if isinstance(event, events.Flipped)][:1]
            rituals[who] += any(isinstance(event, events.CompletedRitual) for _, event in own)
    print(f"rounds: median {median(rounds):g}, p95 {percentile(rounds, 0.95)}; endings {dict(endings)}")
    for level, each in sorted(turns.items()):
        print(f"CPU seconds in a turn of {level}: mean {fmean(each):.3f}, longest {max(each):.2f}")
    print("a game:", ", ".join(f"{count / games:.1f} {what}" for what, count in sorted(cards_used.items())))
    print("wins:", ", ".join(f"{key} {fmean(each):.1%}" for key, each in sorted(wins.items()) if key not in flips))
    print("| character | games | wins | flips | in round 1 | median round | ritual |")
    for who in cards.characters:
        played, at = len(wins[who.id]), flips[who.id]
        shares = f"{fmean(wins[who.id]):.1%} | {len(at) / played:.0%} | {at.count(1) / played:.0%}"
        print(f"| {who.name} | {played} | {shares} | {median(at or [0]):g} | {rituals[who.id] / played:.0%} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", default="hard,hard")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--set", action="append", default=[])
    args = parser.parse_args()
    measure(args.bots.split(","), args.games, args.seed, dict(each.split("=") for each in args.set))
    print(f"{time.process_time():.0f} CPU seconds in all")


if __name__ == "__main__":
    main()
