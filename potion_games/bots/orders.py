"""Standing orders: what a person would rather not be asked. A game's strategy gives the answers."""

from dataclasses import dataclass
from typing import Literal

Asking = Literal["matters", "stashing", "always", "never"]
"""When a player is asked for a spell out of turn. "stashing" is always, but for last calls with nothing at stake."""


@dataclass(frozen=True, slots=True)
class Orders:
    """One player's."""

    asking: Asking | None = None
    """None if they haven't chosen, so that their seat's default holds."""
    ask_to_stash: bool = False
    """Otherwise everything is stashed."""
    passing: tuple[int, int] | None = None
    """The round and the turn for the rest of which to pass, unless something concerns the player."""
