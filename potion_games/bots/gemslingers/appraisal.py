"""What gems and spells are worth to one seat, judged from public facts alone.

The unit is one affinity gem on its way to the stash.
"""

from potion_games.engines.gemslingers.box import Box, Spell
from potion_games.engines.gemslingers.pieces import Verb
from potion_games.engines.gemslingers.state import GemState
from potion_games.engines.gemslingers.worth import CARD, spell_worths

HOARD = 0.5
"""All or Nothing: one gem kept from a player who needs it."""
WINNING = 3.0
"""By how much a gem counts more when it would win the game."""
NEARLY_THERE = 4
"""All or Nothing: a player who lacks no more gems than this is worth hoarding against."""
SMALL_CAVE, LONG_TURN = 25, 8
"""The gems left to draw, and the spells in one turn, past which more draws only bring up the same gems."""
EASES_OFF, GIVES_UP = 3, 12
"""Rounds without any stash growing. A full table has enough spells to block every win, so its bots must relent."""

_DRAW, _SALVAGE, _POLISH, _HOLD_UP = Verb.DRAW, Verb.SALVAGE, Verb.POLISH, Verb.HOLD_UP
_SPILL, _RUSTLE = Verb.SPILL, Verb.RUSTLE


class Appraisal:
    """One seat's reading of the table at one prompt."""

    def __init__(self, box: Box, state: GemState, seat: int) -> None:
        self.box, self.state, self.seat = box, state, seat
        self.spell_worths = spell_worths(box)
        self.lacking = [
            box.goals[gem] - stash - pouch.count(gem)
            for gem, stash, pouch in zip(state.affinities, state.stashes, state.pouches, strict=True)
        ]
        """How many gems each seat still has to find."""
        dangers = [0.0 if each == seat else 0.6 ** max(0, lack) for each, lack in enumerate(self.lacking)]
        total = sum(dangers)
        self.weights = [-danger / total for danger in dangers]
        """How much this seat likes a gain for each seat: 1 for itself, and the rivals share -1, the leader most."""
        self.weights[seat] = 1.0
        quiet = state.round - state.last_stash
        self.persistence = min(1.0, max(0.0, (GIVES_UP - quiet) / (GIVES_UP - EASES_OFF)))
        """From 1 down to 0 as a deadlock drags on: how hard it still blocks, hoards and saves its spells."""

    def worth(self, owner: int, gem: int) -> float:
        """A gem in this owner's pouch."""
        if gem == self.state.affinities[owner]:
            return (WINNING if self.lacking[owner] <= 0 else 1.0) * (1.0 if owner == self.seat else self.persistence**2)
        return self.spell_worths[gem]

    def hoarded(self, owner: int, gem: int) -> bool:
        """Whether holding this gem keeps somebody else from winning."""
        affinities = self.state.affinities
        if self.box.goals[gem] < self.box.copies[gem] or gem not in affinities or gem == affinities[owner]:
            return False
        return self.lacking[affinities.index(gem)] <= NEARLY_THERE and (owner != self.seat or self.persistence > 0.5)

    def benefit(self, caster: int, spell: Spell, victim: int | None, target: int | None, top: int | None) -> float:
        """How much better off this seat is if the spell goes through. What it cost is left out."""
        gain = loss = 0.0
        if victim is None:
            victim = caster
        for verb, amount in spell.steps:
            more, less = self.step(caster, verb, amount, victim, top)
            gain, loss = gain + more, loss + less
        if target is not None:
            loss += self.worth(victim, target)
            wanted = target == self.state.affinities[caster]
            if spell.targeting is _RUSTLE:
                gain += WINNING if wanted and self.lacking[caster] == 1 else self.worth(caster, target)
            elif wanted and self.hoarded(victim, target):
                gain += HOARD
        return self.weights[caster] * gain - self.weights[victim] * loss

    def _cave_searched(self) -> bool:
        """All or Nothing: whether a turn has drawn through a small Cave, so that what is missing must be hoarded."""
        box, state = self.box, self.state
        small = len(state.cave) + len(state.pile) < SMALL_CAVE and box.goals == box.copies
        return small and not box.lightning and state.slung >= LONG_TURN

    def step(self, caster: int, verb: Verb, amount: int, victim: int, top: int | None) -> tuple[float, float]:
        """What the caster gains and the victim loses. Out of turn a card is worth nothing: a hand refills to ten."""
        state = self.state
        active = self.box.lightning or caster == state.turn
        if verb is _DRAW:
            if self._cave_searched():
                return 0.0, 0.0
            return active * CARD * min(amount, len(state.cave) + len(state.pile)), 0.0
        if verb is _SALVAGE:
            if top == state.affinities[caster]:
                return 0.9, 0.0
            return (0.0 if top is None else active * self.spell_worths[top] * 0.6), 0.0
        if verb is _POLISH:
            if caster != self.seat:
                return 0.3, 0.0
            return sum(sorted([self.worth(caster, gem) for gem in state.hands[caster]])[-amount:]) * 0.8, 0.0
        if verb is _HOLD_UP or verb is _SPILL:
            held = len(state.hands[victim])
            taken = min(amount, held)
            gain = active * CARD * taken if verb is _HOLD_UP else 0.0
            if taken and self.hoarded(victim, state.affinities[caster]):
                gain += HOARD * taken / held * (2 if verb is _HOLD_UP else 1)
            return gain, CARD * taken if self.box.lightning else 0.0
        pouch = state.pouches[victim]
        return 0.0, sum(sorted([self.worth(victim, gem) for gem in pouch])[: len(pouch) // amount])
