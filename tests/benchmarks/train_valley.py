"""Train the forecast of Potion Valley's `hard` by self-play, and write `network.json`. It needs numpy.

    python -m tests.benchmarks.train_valley [--batches N] [--seed S]

Each batch plays some games with the network so far, and then fits it to how long the chosen plans took to reach the
target, by temporal-difference learning. Every seat plays on to its own finish. Last, the network that judges rivals is
fitted to the same races, from their public features alone.
"""

import argparse
import json
import random
import time
from functools import cache

import numpy as np

from potion_games import new_match
from potion_games.bots.valley.hard import Hard
from potion_games.bots.valley.network import ROUNDS, WEIGHTS
from potion_games.core.events import Log
from potion_games.core.rng import Rng
from potion_games.engines.valley.moves import END, destroy_move

TABLES = (
    [(2, "advanced")] * 10 + [(4, "advanced")] * 2 + [(2, "novice"), (2, "alchemist"), (3, "alchemist"), (6, "novice")]
)
RACES = 600
"""How many seats' races make a batch. The first ones are smaller, and are soon forgotten, since they are ill played."""
YOUNG = 10
"""For this many batches the network takes large steps, and leans little on its own forecasts."""
OWN_UNITS, RIVAL_UNITS = 48, 12
EXPLORE = 0.1
"""How often a plan is chosen at random from the next best."""
LAMBDA = 0.4
"""How far a target rests on what happened next, and not on the next forecast."""
DECAY = 3e-5
MOST_ROUNDS = 25


class Network:
    def __init__(self, inputs, units, dice):
        self.dice, self.trained = dice, False
        shapes = (units, inputs + 1), (ROUNDS, units + 1)
        self.weights = [dice.normal(0, 0.15, shape).astype(np.float32) for shape in shapes]
        self.moments = [[np.zeros_like(each), np.full_like(each, 1e-2)] for each in self.weights]

    def __call__(self, rows):
        return self.layers(rows)[-1]

    def layers(self, rows):
        hidden, output = self.weights
        units = np.maximum(rows @ hidden[:, :-1].T + hidden[:, -1], 0)
        return units, (1 + np.tanh((units @ output[:, :-1].T + output[:, -1]) / 2)) / 2

    def fit(self, rows, targets, rate):
        """One pass of Adam, on the cross-entropy."""
        for chosen in np.array_split(self.dice.permutation(len(rows)), max(1, len(rows) // 256)):
            inputs = rows[chosen]
            units, guesses = self.layers(inputs)
            outer = (guesses - targets[chosen]) / len(chosen)
            inner = outer @ self.weights[1][:, :-1] * (units > 0)
            slopes = [np.column_stack([each.T @ fed, each.sum(0)]) for each, fed in ((inner, inputs), (outer, units))]
            for weights, slope, (mean, square) in zip(self.weights, slopes, self.moments, strict=True):
                mean += 0.1 * (slope + DECAY * weights - mean)
                square += 0.01 * (slope**2 + 1e-10 - square)
                weights -= rate * mean / np.sqrt(square)
        self.trained = True

    def as_json(self):
        layers = [",\n".join(map(json.dumps, each.astype(float).round(3).tolist())) for each in self.weights]
        return "[[\n" + "\n], [\n".join(layers) + "\n]]"


def surely_in(rounds):
    return (np.arange(ROUNDS) >= np.asarray(rounds)[:, None]).astype(np.float32)


def rough_rounds(race, position):
    """Takes the network's place in the first batch."""
    slots = sum(2.1 + 1.2 * len(board.ingredients) * board.filling - 0.3 * board.counters for board in position.boards)
    return (race.to_go(position) - 1.1 * (len(position.hand) + position.unseen) - slots - 0.1 * position.ended) / 3 + 6


class Learner(Hard):
    """`hard` racing against the clock alone, trying other plans now and then, and noting each choice in `steps`."""

    def __init__(self, box, state, network, steps, rng):
        super().__init__(box, state)
        self.network, self.steps, self.rng = network, steps, rng

    def with_best_cards(self, plan):
        return plan  # the search would double the cost of a race

    def best(self, plans):
        race, state = self.race, self.state
        if plans[0].move.verb == "add" and self.steps and self.steps[-1][-1] == plans[0].potion:
            return plans[0]  # the same choice, a card further on
        waits = np.array([race.wait(plan.after) if race.to_go(plan.after) <= 0 else np.nan for plan in plans])
        rows = np.array([self.forecast.features.own(plan.after) for plan in plans], np.float32)
        if self.network.trained:
            rounds = ROUNDS - self.network(rows).sum(1)
        else:
            rounds = [rough_rounds(race, plan.after) for plan in plans]
        order = np.argsort(np.where(np.isnan(waits), rounds, waits))
        best = order[0]
        if state.tasks:
            return plans[best]
        chosen = self.rng.choice(order[1:5]) if len(plans) > 1 and self.rng.random() < EXPLORE else best
        step = rows[chosen], waits[chosen], rows[best], waits[best], chosen == best, plans[chosen].after.ended
        self.steps.append((state.round, *step, plans[chosen].potion))
        return plans[chosen]


@cache
def engine(variation, target):
    return new_match("valley", 2, 0, {"variation": variation, "target": target}).engine


def play(network, rng):
    """The races of one game, and the round in which each would have been won."""
    players, variation = rng.choice(TABLES)
    box, endless = engine(variation, 30).box, engine(variation, 999)
    state = endless.start(tuple("ABCDEF"[:players]), 0, Rng(rng.getrandbits(48)), Log())
    races, finishes = [[] for _ in range(players)], {}
    while len(finishes) < players and state.round <= MOST_ROUNDS and not state.result:
        seat = state.turn
        bot = Learner(box, state, network, races[seat], rng)
        if seat not in finishes and bot.race.to_go(bot.planner.now) <= 0:
            finishes[seat] = state.round + bot.race.wait(bot.planner.now) - (state.phase == "destroy")
        idle = seat in finishes and not state.tasks
        move = (destroy_move(0) if state.phase == "destroy" else END) if idle else bot.decide()
        endless.apply(state, seat, move, Log())
    return [(race, finishes.get(seat, MOST_ROUNDS + 5)) for seat, race in enumerate(races) if race]


def as_columns(races):
    """One row a choice: the columns of `Learner.steps`, and the finish if it is the race's last."""
    steps = [(*step[:-1], finish if step is race[-1] else np.nan) for race, finish in races for step in race]
    return [np.array(column) for column in zip(*steps, strict=True)]


def examples(network, columns, trust):
    """The positions that were chosen, each one's chances of the target by round, and whether it ended a turn."""
    rounds, rows, waits, best_rows, best_waits, greedy, ended, finishes = columns
    expected = np.where(np.isnan(best_waits)[:, None], network(best_rows), surely_in(best_waits))
    known = np.where(np.isnan(waits), finishes - rounds, waits)
    open_ended, settled = np.isnan(known)[:, None], surely_in(known)
    trust = (trust * greedy if network.trained else np.ones(len(rounds))).astype(np.float32)[:, None]
    sooner = np.arange(ROUNDS) - np.maximum(np.roll(rounds, -1) - rounds, 0)[:, None]
    targets = expected
    for _ in range(int(3 / (1.03 - trust.max()))):
        following = np.roll(trust * targets + (1 - trust) * expected, -1, 0)
        targets = np.where(open_ended, np.take_along_axis(following, sooner, 1) * (sooner >= 0), settled)
    return rows[np.isnan(waits)], targets[np.isnan(waits)], ended[np.isnan(waits)]


def train(network, batches, rates, trust=LAMBDA):
    for rate in rates:
        columns = zip(*(examples(network, each, trust) for each in batches), strict=True)
        rows, targets, ended = map(np.concatenate, columns)
        for _ in range(max(1, 12 // len(batches))):
            network.fit(rows, targets, rate)
    return rows[ended], targets[ended]


def finish(own, batches, public):
    """Settle the weights with ever smaller steps, fit the rivals' network, and write both."""
    rows, targets = train(own, batches, np.geomspace(0.002, 0.0001, 12).tolist())
    rival = Network(public, RIVAL_UNITS, own.dice)
    for rate in np.geomspace(0.02, 0.0003, 20).tolist():
        rival.fit(rows[:, :public], targets, rate)
    WEIGHTS.write_text(f'{{"own": {own.as_json()},\n"rival": {rival.as_json()}}}\n')


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=21)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng, sample = random.Random(args.seed), new_match("valley", 2, 0)
    bot = Hard(sample.engine.box, sample.state)
    features, now = bot.forecast.features, bot.planner.now
    own, batches = Network(len(features.own(now)), OWN_UNITS, np.random.default_rng(args.seed)), []
    for batch in range(args.batches):
        races = []
        while len(races) < min(RACES, 100 + 30 * batch):
            races += play(own, rng)
        batches = [*batches, as_columns(races)][-(2 + batch * 2 // 3) :]
        if batch < YOUNG:
            train(own, batches, (0.01, 0.005, 0.002), trust=0.8)
        else:
            train(own, batches, (0.003, 0.0007))
        mean = sum(finish for _, finish in races) / len(races)
        print(f"batch {batch + 1}: a race takes {mean:.2f} rounds; {time.process_time():.0f} s so far", flush=True)
    finish(own, batches, len(features.public(now)))


if __name__ == "__main__":
    main()
