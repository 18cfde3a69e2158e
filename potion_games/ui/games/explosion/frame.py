"""One frame of the table: a scene with the cursor on it, or a moment of an animation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.events import Rolled
from potion_games.engines.explosion.marbles import Slot
from potion_games.engines.explosion.pieces import Player
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.canvas import SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.games.explosion.focus import Focus
from potion_games.ui.games.explosion.progress import Standing
from potion_games.ui.text import Span


@dataclass(frozen=True, slots=True)
class Roll:
    """Marbles on their way out of one track."""

    event: Rolled
    progress: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Frame:
    box: Box
    view: ExplosionView
    bots: Sequence[str | None]
    standings: Sequence[Standing]
    big: bool
    """Whether there is room for large marbles."""
    seat: int
    """Whose desk is in front."""
    cursor: SpotKey = ()
    hinted: Sequence[SpotKey] = ()
    focus: Focus = field(default_factory=Focus)
    choosable: frozenset[Slot] | None = None
    """While a potion is choosing marbles, the ones that it could still take."""
    picks: Mapping[int, int] = field(default_factory=dict)
    """The rival who last picked in each track, while the recap is on show."""
    rolls: Mapping[int, Roll] = field(default_factory=dict)
    shining: int | None = None
    """The burner whose potion has just been completed."""

    @property
    def player(self) -> Player:
        return self.view.players[self.seat]

    def name(self, seat: int) -> Span:
        return self.view.names[seat], f"bold {SEATS[seat]}"
