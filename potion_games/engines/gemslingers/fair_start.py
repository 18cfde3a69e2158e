"""The house rule that evens out the seats. Its figures come from games between bots."""

from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.events import FairStart
from potion_games.engines.gemslingers.options import GemOptions
from potion_games.engines.gemslingers.pieces import HAND_SIZE
from potion_games.engines.gemslingers.state import GemState

FIRST_DRAW = 5
"""What the first of two players draws up to at first. At a larger table, the rivals' spells hold a leader back."""


def is_needed(options: GemOptions, players: int) -> bool:
    """In Lightning Rounds at one keyboard, the order of the goes matters at any table."""
    return players == 2 or options.lightning


def hand_size(box: Box, state: GemState) -> int:
    """How many gems the Current Player draws up to."""
    opening = state.round == 1 and state.turn == state.first
    return FIRST_DRAW if opening and box.fair_start and len(state.names) == 2 else HAND_SIZE


def leader(box: Box, state: GemState) -> int:
    """Who is first in order in this Lightning Round."""
    return (state.first + state.round - 1) % len(state.names) if box.fair_start else state.first


def announcement(box: Box, names: tuple[str, ...], first: int) -> FairStart:
    if box.lightning:
        return FairStart(None, f"Fair start: {names[first]} leads round 1, and the lead passes left each round.")
    if len(names) > 2:
        return FairStart(None, f"Fair start: with {len(names)} players the seats are even, so nothing changes.")
    text = f"Fair start: in the first turn, {names[first]} draws up to {FIRST_DRAW} gems, not {HAND_SIZE}."
    return FairStart(None, text, target=first)
