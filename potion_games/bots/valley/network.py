"""The two small neural networks of the forecast. `tests/benchmarks/train_valley.py` makes their weights."""

import json
from collections.abc import Sequence
from functools import cache
from math import fsum, tanh
from operator import mul
from pathlib import Path
from typing import Literal

WEIGHTS = Path(__file__).with_name("network.json")
ROUNDS = 15
"""A network gives the chance of reaching the goal within 0 rounds, within 1, and so on, for this many."""

Layer = list[list[float]]
"""A row of weights for each unit, ending with its bias."""


def chances(network: Literal["own", "rival"], features: Sequence[float]) -> list[float]:
    hidden, output = _networks()[network]
    units = [max(0.0, each) for each in _sums(hidden, features)]
    return [(1 + tanh(each / 2)) / 2 for each in _sums(output, units)]


def _sums(layer: Layer, inputs: Sequence[float]) -> list[float]:
    """By `fsum`, which unlike `sum` rounds alike in every Python, so that a seed gives the same game."""
    inputs = [*inputs, 1.0]
    return [fsum(map(mul, row, inputs)) for row in layer]


@cache
def _networks() -> dict[str, list[Layer]]:
    networks: dict[str, list[Layer]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return networks
