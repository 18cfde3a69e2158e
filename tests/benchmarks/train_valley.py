"""Train the forecast of Potion Valley's `hard` by self-play, and write `forecast.json`. It needs numpy.

    python -m tests.benchmarks.train_valley [--batches N] [--seed S] [--resume]

Each batch plays some games with the network so far, and then fits it to how long the chosen plans took to win, by
temporal-difference learning. Every seat plays on to its own finish.
"""

import argparse
import json
import random
import time

import numpy as np

from potion_games import new_match
from potion_games.bots.valley import forecast
from potion_games.bots.valley.hard import Hard
from potion_games.core.events import Log
from potion_games.engines.valley.moves import END, destroy_move

TABLES = (
    [(2, "advanced")] * 8 + [(4, "advanced")] * 3 + [(2, "novice"), (2, "alchemist"), (3, "alchemist"), (6, "novice")]
)
RACES = 400
"""How many seats' races make a batch."""
REMEMBERED = 30
"""How many batches are fitted at once."""
HIDDEN = 24
EXPLORE = 0.1
"""How often a plan is chosen at random from the next best."""
LAMBDA = 0.4
"""How far a target rests on what happened next, and not on the next forecast."""
MOST_ROUNDS = 25


class Network:
    def __init__(self, inputs, dice, resume):
        self.trained = resume
        if resume:
            self.weights = [np.array(each) for each in json.loads(forecast.WEIGHTS.read_text()).values()]
        else:
            self.weights = [dice.normal(0, 0.15, (HIDDEN, inputs + 1)), np.append(dice.normal(0, 0.2, HIDDEN), 5)]
        self.moments = [[np.zeros_like(each), np.ones_like(each) * 1e-2] for each in self.weights]

    def __call__(self, rows):
        hidden, output = self.weights
        return np.maximum(rows @ hidden.T, 0) @ output[:-1] + output[-1]

    def fit(self, rows, targets, rate, dice):
        """One pass of Adam."""
        hidden, output = self.weights
        for chosen in np.array_split(dice.permutation(len(rows)), max(1, len(rows) // 256)):
            inputs = rows[chosen]
            units = np.maximum(inputs @ hidden.T, 0)
            slope = np.clip(units @ output[:-1] + output[-1] - targets[chosen], -4, 4) / len(chosen)
            slopes = (np.outer(slope, output[:-1]) * (units > 0)).T @ inputs, np.append(slope @ units, slope.sum())
            for weights, gradient, (mean, square) in zip(self.weights, slopes, self.moments, strict=True):
                mean += 0.1 * (gradient + 3e-4 * weights - mean)
                square += 0.01 * (gradient**2 - square)
                weights -= rate * mean / (np.sqrt(square) + 1e-6)
        self.trained = True

    def save(self):
        hidden, output = (each.round(4).tolist() for each in self.weights)
        rows = ",\n".join(map(json.dumps, hidden))
        forecast.WEIGHTS.write_text(f'{{"hidden": [\n{rows}\n],\n"output": {json.dumps(output)}}}\n')


def rough_rounds(judge, position):
    """A stand-in for the network in the first batch."""
    slots = sum(2.1 + 1.2 * len(board.ingredients) * board.filling - 0.3 * board.counters for board in position.boards)
    return (judge.to_go(position) - 1.1 * (len(position.hand) + position.draws) - slots - 0.1 * position.ended) / 3 + 6


class Learner(Hard):
    """`hard`, trying other plans now and then, and noting each choice in its race."""

    def __init__(self, box, state, network, race, rng):
        super().__init__(box, state)
        self.network, self.race, self.rng = network, race, rng

    def best(self, plans):
        judge, state = self.forecast, self.state
        if plans[0].move.verb == "add" and self.race and self.race[-1][-1] == plans[0].potion:
            return plans[0]  # the same choice, a card further on
        waits = np.array([judge.wait(plan.after) if judge.to_go(plan.after) <= 0 else np.nan for plan in plans])
        rows = np.array([[*judge.features(plan.after), 1] for plan in plans])
        guesses = self.network(rows) if self.network.trained else [rough_rounds(judge, plan.after) for plan in plans]
        order = np.argsort(np.where(np.isnan(waits), guesses, waits))
        if state.tasks:
            return plans[order[0]]
        best = order[0]
        chosen = self.rng.choice(order[1:5]) if len(plans) > 1 and self.rng.random() < EXPLORE else best
        step = rows[chosen], waits[chosen], rows[best], waits[best], chosen == best, plans[chosen].potion
        self.race.append((state.round, *step))
        return plans[chosen]


def play(network, rng):
    """The races of one game, and the round in which each would have been won."""
    players, variation = rng.choice(TABLES)
    box = new_match("valley", players, 0, {"variation": variation}).engine.box
    match = new_match("valley", players, rng.getrandbits(48), {"variation": variation, "target": 999})
    state, races, finishes = match.state, [[] for _ in range(players)], {}
    while len(finishes) < players and state.round <= MOST_ROUNDS and not state.result:
        seat = state.turn
        bot = Learner(box, state, network, races[seat], rng)
        if seat not in finishes and bot.forecast.to_go(bot.planner.now) <= 0:
            finishes[seat] = state.round + bot.forecast.wait(bot.planner.now) - (state.phase == "destroy")
        idle = seat in finishes and not state.tasks
        move = (destroy_move(0) if state.phase == "destroy" else END) if idle else bot.decide()
        match.engine.apply(state, seat, move, Log())
    return [(race, finishes.get(seat, MOST_ROUNDS + 5)) for seat, race in enumerate(races) if race]


def as_columns(races):
    """One row a choice: the columns of `Learner.race`, and the finish if it is the race's last."""
    steps = [(*step[:-1], finish if step is race[-1] else np.nan) for race, finish in races for step in race]
    return [np.array(column) for column in zip(*steps, strict=True)]


def examples(network, columns):
    """The positions that were chosen, and the rounds that each took to win."""
    rounds, rows, waits, best_rows, best_waits, greedy, finishes = columns
    expected = rounds + np.where(np.isnan(best_waits), network(best_rows), best_waits)
    settled = np.where(np.isnan(waits), finishes, rounds + waits)
    trust = LAMBDA * greedy if network.trained else np.ones(len(rounds))
    ends = expected
    for _ in range(12 if network.trained else 80):
        ends = np.where(np.isnan(settled), np.roll(trust * ends + (1 - trust) * expected, -1), settled)
    return rows[np.isnan(waits)], (ends - rounds)[np.isnan(waits)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true")
    args = parser.parse_args()
    rng, dice, sample = random.Random(args.seed), np.random.default_rng(args.seed), new_match("valley", 2, 0)
    bot = Hard(sample.engine.box, sample.state)
    network, batches = Network(len(bot.forecast.features(bot.planner.now)), dice, args.resume), []
    for batch in range(args.batches):
        races = []
        while len(races) < RACES:
            races += play(network, rng)
        batches = [*batches, as_columns(races)][-(REMEMBERED if args.resume else min(REMEMBERED, 2 + batch * 2 // 3)) :]
        columns = [np.concatenate(each) for each in zip(*batches, strict=True)]
        young = batch < 6 and not args.resume
        for rate in (0.01, 0.005, 0.002, 0.0005):
            rows, targets = examples(network, columns)
            for _ in range(max(1, 8 // len(batches)) if young else 1):
                network.fit(rows, targets, rate if young else rate / 3, dice)
        network.save()
        mean = sum(finish for _, finish in races) / len(races)
        print(f"batch {batch + 1}: a race takes {mean:.2f} rounds; {time.process_time():.0f} s so far", flush=True)


if __name__ == "__main__":
    main()
