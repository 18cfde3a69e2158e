"""All of a game of Gemslingers at one prompt."""

from dataclasses import dataclass

from potion_games.core.state import State
from potion_games.engines.gemslingers.pieces import Cast, Prompt


@dataclass(slots=True, kw_only=True)
class GemState(State):
    """Hands and pouches are kept sorted, so that their order tells nothing. The last gem of a pile is its top."""

    affinities: tuple[int, ...]
    hands: list[list[int]]
    pouches: list[list[int]]
    stashes: list[int]
    lasted: list[int]
    """Lightning Rounds with Heavy Load: the affinity gems in each pouch that were there when the round began."""
    cave: list[int]
    pile: list[int]
    prompt: Prompt
    asked: tuple[int, ...]
    """The seats that have yet to answer the prompt. Only a Negate window or a last call asks several."""
    casts: tuple[Cast, ...] = ()
    """The spells in the air. Each one after the first is a Negate of the one before."""
    step: int = 0
    """How many steps of the last cast have been begun."""
    owed: int = 0
    """How many more gems the seat asked must choose."""
    passes: int = 0
    """Lightning Rounds: how many players have passed in a row."""
    slung: int = 0
    """How many gems have been activated in this turn, or in this Lightning Round."""
    last_stash: int = 0
    """The last round in which a stash grew."""

    def copy(self) -> "GemState":
        return GemState(
            names=self.names,
            rng=self.rng.copy(),
            first=self.first,
            turn=self.turn,
            round=self.round,
            wrapping_up=self.wrapping_up,
            result=self.result,
            affinities=self.affinities,
            hands=list(map(list.copy, self.hands)),
            pouches=list(map(list.copy, self.pouches)),
            stashes=self.stashes[:],
            lasted=self.lasted[:],
            cave=self.cave[:],
            pile=self.pile[:],
            prompt=self.prompt,
            asked=self.asked,
            casts=self.casts,
            step=self.step,
            owed=self.owed,
            passes=self.passes,
            slung=self.slung,
            last_stash=self.last_stash,
        )

    def after(self, seat: int) -> list[int]:
        """The other seats, starting on this one's left."""
        return [*range(seat + 1, len(self.names)), *range(seat)]

    def free_gems(self, seat: int) -> list[int]:
        """The gems of a pouch that no spell is aimed at. Don't change the list: it may be the pouch itself."""
        gems = self.pouches[seat]
        for cast in self.casts:
            if cast.victim == seat and cast.target is not None:
                gems = gems[:]
                gems.remove(cast.target)
        return gems

    def give_up(self, seat: int, gem: int) -> None:
        """Take a gem out of a pouch by its owner's choice, who parts with the newest copy first."""
        self.pouches[seat].remove(gem)
        if self.lasted[seat]:
            self.lasted[seat] = min(self.lasted[seat], self.pouches[seat].count(self.affinities[seat]))
