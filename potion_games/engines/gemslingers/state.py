"""All of a game of Gemslingers at one prompt."""

from dataclasses import dataclass
from functools import cache

from potion_games.core.state import State
from potion_games.engines.gemslingers.pieces import Cast, Prompt


@cache
def _after(seat: int, players: int) -> tuple[int, ...]:
    return (*range(seat + 1, players), *range(seat))


def without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([each for each in seats if each != seat])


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
    """The seats that have yet to answer the prompt. Where all act at once, it is only the next in order."""
    casts: tuple[Cast, ...] = ()
    """The spells in the air. Each one after the first is a Negate of the one before."""
    step: int = 0
    """How many steps of the last cast have been begun."""
    owed: int = 0
    """How many more gems the seat asked must choose."""
    passed: tuple[int, ...] = ()
    """Lightning Rounds: the seats that have passed since the last action."""
    done: tuple[int, ...] = ()
    """The seats that have ended their Rush Round, or said that they are done with this Lightning Round."""
    reopened: tuple[int, ...] = ()
    """Lightning Rounds: the seats that were done until a spell touched them, and haven't said so again."""
    slung: int = 0
    """How many gems have been activated in this turn, or in this Lightning Round."""
    last_stash: int = 0
    """The last round in which a stash grew."""

    def copy(self) -> "GemState":
        twin = self.begin_copy()
        twin.affinities = self.affinities
        twin.hands = [*map(list.copy, self.hands)]
        twin.pouches = [*map(list.copy, self.pouches)]
        twin.stashes = self.stashes.copy()
        twin.lasted = self.lasted.copy()
        twin.cave = self.cave.copy()
        twin.pile = self.pile.copy()
        twin.prompt = self.prompt
        twin.asked = self.asked
        twin.casts = self.casts
        twin.step = self.step
        twin.owed = self.owed
        twin.passed = self.passed
        twin.done = self.done
        twin.reopened = self.reopened
        twin.slung = self.slung
        twin.last_stash = self.last_stash
        return twin

    def after(self, seat: int) -> tuple[int, ...]:
        """The other seats, starting on this one's left."""
        return _after(seat, len(self.names))

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Every seat, starting with this one."""
        return (seat, *self.after(seat))

    def still_to_act(self) -> tuple[int, ...]:
        """Where all act at once: the seats that have neither passed nor are done, the next in order first."""
        return tuple([seat for seat in self.round_from(self.turn) if seat not in self.passed and seat not in self.done])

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
