"""Standing orders: what a person would rather not be asked. A game's strategy gives the answers."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Orders:
    idle_last_calls: bool = True
    """Ask at a last call even when nothing is about to be stashed."""
    passing: tuple[int, int] | None = None
    """The round and the turn for the rest of which to pass, unless something concerns the player."""
