"""The house rule that evens out the seats. Its figures come from games between bots."""

from potion_games.core.words import listed
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.events import FairStart
from potion_games.engines.gemslingers.options import GemOptions
from potion_games.engines.gemslingers.pieces import HAND_SIZE
from potion_games.engines.gemslingers.state import GemState

FIRST_DRAWS = {2: (5,), 3: (7, 8)}
"""For a number of players, what the first seats draw up to in round 1. At larger tables the seats are even."""
HEAVY_LOAD_FIRST_DRAWS: dict[int, tuple[int, ...]] = {2: (6,)}
"""A longer game needs less help."""


def first_draws(players: int, *, heavy_load: bool) -> tuple[int, ...]:
    return (HEAVY_LOAD_FIRST_DRAWS if heavy_load else FIRST_DRAWS).get(players, ())


def is_needed(options: GemOptions, players: int) -> bool:
    """In Lightning Rounds at one keyboard, the order of the goes matters at any table."""
    return options.lightning or bool(first_draws(players, heavy_load=options.heavy_load))


def hand_size(box: Box, state: GemState) -> int:
    """How many gems the Current Player draws up to."""
    if not box.fair_start or state.round > 1:
        return HAND_SIZE
    players = len(state.names)
    sizes, place = first_draws(players, heavy_load=box.heavy_load), (state.turn - state.first) % players
    return sizes[place] if place < len(sizes) else HAND_SIZE


def leader(box: Box, state: GemState) -> int:
    """Who is first in order in this Lightning Round."""
    return (state.first + state.round - 1) % len(state.names) if box.fair_start else state.first


def announcement(box: Box, names: tuple[str, ...], first: int) -> FairStart:
    if box.lightning:
        return FairStart(None, f"Fair start: {names[first]} leads round 1, and the lead passes left each round.")
    if not (sizes := first_draws(len(names), heavy_load=box.heavy_load)):
        return FairStart(None, f"Fair start: with {len(names)} players the seats are even, so nothing changes.")
    in_order = zip(names[first:] + names[:first], sizes, strict=False)
    draws = listed(f"{name} draws up to {size} gems" for name, size in in_order)
    return FairStart(None, f"Fair start: in round 1, {draws}, not {HAND_SIZE}.")
