"""The whole of a game of Potion Explosion at one prompt."""

from dataclasses import dataclass

from potion_games.core.state import State
from potion_games.engines.explosion.pieces import Player, Prompt


@dataclass(slots=True, kw_only=True)
class ExplosionState(State):
    kinds: tuple[int, ...]
    tracks: list[str]
    stacks: list[tuple[int, ...]]
    """Each has its top tile first."""
    offer: tuple[int, ...]
    """The starter tiles that are still to be drafted."""
    cauldron: str
    countdown: int
    players: list[Player]
    hand: str = ""
    """What has been taken this turn, in the colours that it counts as."""
    varnished: tuple[str, ...] = ()
    """Two letters for each recoloured marble in the hand: what it is, and what it counts as."""
    picked: bool = False
    helped: bool = False
    prompt: Prompt | None = None
    tied: tuple[int, ...] = ()
    """The seats in the tie-break, once it has begun."""

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.turn]

    @player.setter
    def player(self, player: Player) -> None:
        self.players[self.turn] = player

    @property
    def name(self) -> str:
        return self.names[self.turn]

    @property
    def supply(self) -> str:
        """Hand and flask swap freely during a turn, so the rules draw on them as one."""
        return self.hand + self.players[self.turn].flask

    @property
    def rivals(self) -> tuple[int, ...]:
        """The other seats, in the order of play."""
        return (*range(self.turn + 1, len(self.players)), *range(self.turn))

    @property
    def last_round(self) -> bool:
        return self.wrapping_up or not self.countdown or not any(self.stacks)

    def copy(self) -> "ExplosionState":
        twin = self.begin_copy()
        twin.tracks, twin.stacks, twin.players, twin.kinds = self.tracks[:], self.stacks[:], self.players[:], self.kinds
        twin.offer, twin.cauldron, twin.countdown = self.offer, self.cauldron, self.countdown
        twin.hand, twin.varnished, twin.picked, twin.helped = self.hand, self.varnished, self.picked, self.helped
        twin.prompt, twin.tied = self.prompt, self.tied
        return twin
