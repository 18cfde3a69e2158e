"""What each spell is roughly worth, for "Purify all" and the bots. The unit is one affinity gem."""

from functools import lru_cache

from potion_games.engines.gemslingers.box import Box, Spell
from potion_games.engines.gemslingers.pieces import Verb

CARD = 0.2
"""An unknown gem, in the hand of a player who can purify it now."""
LEAST_WORTH = 0.1
"""The least that a pouch gem is worth, since it can always pay a cost."""

_VERB_WORTH = {
    Verb.SHATTER: 0.55,
    Verb.RUSTLE: 0.5,
    Verb.NEGATE: 0.5,
    Verb.MIRROR: 0.35,
    Verb.SALVAGE: 0.25,
    Verb.POLISH: 0.2,
    Verb.CAVE_IN: 0.25,
    Verb.HOLD_UP: 0.04,
    Verb.SPILL: 0.02,
    Verb.DRAW: CARD * 0.8,
}


@lru_cache(maxsize=16)
def spell_worths(box: Box) -> tuple[float, ...]:
    """What each gem is worth in a pouch, for its spell."""
    return tuple(max(LEAST_WORTH, _spell_worth(spell)) for spell in box.spells)


def _spell_worth(spell: Spell) -> float:
    steps = sum(_VERB_WORTH[verb] * (1 if verb is Verb.CAVE_IN else amount) for verb, amount in spell.steps)
    return steps + (_VERB_WORTH[spell.targeting] if spell.targeting else 0) - spell.cost * LEAST_WORTH * 1.5
