"""The regular pick and its chain of explosions. Play, previews and bots all run this one reaction."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from potion_games.core.moves import Move
from potion_games.engines.explosion.marbles import WILD
from potion_games.engines.explosion.moves import ABSORB, LEAVE, STOP, Explode, read_as

ChainStage = Literal["gap", "below", "above", "over"]
"""What is looked at next: the marbles that meet at the gap, or a wild at either end of the run that is exploding."""


class Chain(NamedTuple):
    """A reaction that waits for the player to decide about a wild."""

    track: int
    gap: int
    """How many marbles lie below the gap."""
    stage: ChainStage
    colour: str
    """The colour of the latest explosion."""
    haul: str
    explosions: int


class Burst(NamedTuple):
    """Marbles that left the track together."""

    before: str
    low: int
    high: int
    explosion: int
    """Which explosion of the chain they belong to. The pick itself is 0."""


class Reaction:
    """Runs on a track until it is over or a wild needs a decision."""

    __slots__ = ("bursts", "colour", "explosions", "gap", "haul", "marbles", "stage", "track")

    def __init__(self, marbles: str, chain: Chain) -> None:
        self.marbles = marbles
        self.track, self.gap, self.stage, self.colour, self.haul, self.explosions = chain
        self.bursts: list[Burst] = []

    @classmethod
    def pick(cls, marbles: str, track: int, row: int) -> "Reaction":
        """Take the marble at this index of the track, and let the rest fall."""
        reaction = cls(marbles, Chain(track, row, "gap", "", "", 0))
        reaction._burst(row, row + 1)
        reaction._run()
        return reaction

    @property
    def chain(self) -> Chain:
        return Chain(self.track, self.gap, self.stage, self.colour, self.haul, self.explosions)

    @property
    def meeting(self) -> tuple[str, str]:
        """The marbles below and above the gap, with "" where there is none."""
        return self.marbles[self.gap - 1 : self.gap], self.marbles[self.gap : self.gap + 1]

    def answers(self, colours: str) -> list[Move]:
        """The ways to go on, the greedier first."""
        if self.stage == "over":
            return []
        if self.stage != "gap":
            return [ABSORB, LEAVE]
        return [*(Explode(colour).move for colour in "".join(self.meeting).replace(WILD, "") or colours), STOP]

    def answer(self, choice: Move) -> None:
        if choice == STOP:
            self.stage = "over"
        elif choice == LEAVE:
            self.stage = "above" if self.stage == "below" else "gap"
        elif choice == ABSORB:
            wild = self.gap - 1 if self.stage == "below" else self.gap
            self._burst_run(wild, wild + 1)
        else:
            self._explode(read_as(Explode, choice).colour)
        self._run()

    def endings(self, colours: str) -> Iterator[tuple[tuple[Move, ...], "Reaction"]]:
        """Every way in which this reaction can finish, with the answers that lead there."""
        if self.stage == "over":
            yield (), self
        for choice in self.answers(colours):
            branch = Reaction(self.marbles, self.chain)
            branch.bursts += self.bursts
            branch.answer(choice)
            for rest, ending in branch.endings(colours):
                yield (choice, *rest), ending

    def _run(self) -> None:
        while self.stage != "over":
            below, above = self.meeting
            if self.stage == "below":
                if below == WILD:
                    return
                self.stage = "above"
            if self.stage == "above":
                if above == WILD:
                    return
                self.stage = "gap"
            if below and above and WILD in (below, above):
                return
            if below and below == above:
                self._explode(below)
            else:
                self.stage = "over"

    def _explode(self, colour: str) -> None:
        self.colour, self.stage = colour, "below"
        self.explosions += 1
        self._burst_run(self.gap - 1, self.gap + 1)

    def _burst_run(self, low: int, high: int) -> None:
        while low and self.marbles[low - 1] == self.colour:
            low -= 1
        while self.marbles[high : high + 1] == self.colour:
            high += 1
        self._burst(low, high)

    def _burst(self, low: int, high: int) -> None:
        before = self.marbles
        self.bursts.append(Burst(before, low, high, self.explosions))
        self.haul += before[low:high]
        self.marbles = before[:low] + before[high:]
        self.gap = low
