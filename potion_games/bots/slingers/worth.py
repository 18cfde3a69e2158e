"""What effects and powers are worth, in points of damage. It all comes from the cards, so any set can be played.

The weights here are estimates. The main ones in the modules beside it are tuned by self-play on paired deals.
"""

from functools import lru_cache
from typing import NamedTuple

from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import CUBE_HP, Load
from potion_games.engines.slingers.powers import PlayerPowers
from potion_games.engines.slingers.shots import Thrower, figure, holds, item_shot, potion_shot
from potion_games.engines.slingers.vocabulary import POTION, VESSEL, Effect, Powers

PIP = 0.75
HEAL = 0.9
TYPICAL_THROWER = Thrower(hp=6, thrown=1, named=None)
"""The thrower for whom cards are valued for later turns."""

_RITUAL = 2.5  # in a turn
_EACH = {"recoil": -HEAL, "discard": 1.0, "smash": 2.0, "sweep": 0.05, "gain": 1.0, "recover": 2.0, "claim": 0.7}
_A_TURN = {
    "potion_bonus": 1.5,
    "first_potion_bonus": 0.45,
    "named_bonus": 1.0,
    "vessel_bonus": 0.5,
    "artifact_bonus": 1.1,
    "armour": 2.2,
    "punish": 1.2,
    "item_sale_bonus": 0.4,
    "potion_sale_bonus": 0.3,
    "free_drops": 0.1,
    "salvage": 1.6,
    "tint": 0.5,
    "conjure": 3.2,
    "scavenge": 2.0,
    "hurl": 2.6,
    "swap": 0.55,
}
_TRIGGERS_A_TURN = {
    "turn_start": 1.0,
    "turn_end": 1.0,
    "potion_thrown": 1.5,
    "vessel_thrown": 0.4,
    "artifact_used": 1.0,
    "healed": 1.0,
}


class Rating(NamedTuple):
    damage: int
    extra: float
    """The worth of all that it does besides."""
    smashes: bool
    """It smashes a card."""
    total: float


def effect_worth(box: Box, effect: Effect, hp: int, rivals: int, potions: tuple[Load, ...] = ()) -> float:
    """The worth of all of an effect but its damage to the target."""
    spread = 1 + 0.6 * (rivals - 1)
    return (
        effect.blast * spread
        + effect.splash * (spread - 1)
        + HEAL * min(figure(box, effect.heal, potions), CUBE_HP - hp)
        - CUBE_HP / 2 * (0 < hp <= effect.recoil)
        + PIP * figure(box, effect.pips, potions)
        + sum(each * int(getattr(effect, verb)) for verb, each in _EACH.items())
    )


@lru_cache(maxsize=1 << 16)
def rate(
    box: Box, powers: PlayerPowers, thrower: Thrower, rivals: int, card: int, loaded: tuple[Load, ...] = ()
) -> Rating:
    """A potion thrown, a vessel thrown with these potions, or an artifact used with this one."""
    face = box.cards[card]
    if face.kind is POTION:
        shot, reactions = potion_shot(box, powers, thrower, face), powers.potion_thrown
    else:
        shot = item_shot(box, powers, thrower, face, loaded)
        reactions = powers.vessel_thrown if face.kind is VESSEL else powers.artifact_used
    effects = [effect for _, effect in (*shot.effects, *reactions) if holds(effect.when, thrower, shot.potions)]
    extra = sum(effect_worth(box, effect, thrower.hp, rivals, shot.potions) for effect in effects)
    return Rating(shot.damage, extra, any(effect.smash for effect in effects), min(shot.damage, CUBE_HP) + extra)


def powers_worth(box: Box, powers: Powers, rivals: int) -> float:
    """What these powers bring in a turn."""
    worth = sum(each * int(getattr(powers, name) or 0) for name, each in _A_TURN.items())
    for trigger, often in _TRIGGERS_A_TURN.items():
        for effect in getattr(powers, trigger):
            worth += often * effect_worth(box, effect, TYPICAL_THROWER.hp, rivals) * (0.5 if effect.when else 1)
    if powers.discount:
        worth += 1.6 * powers.discount.pips / powers.discount.least
    if powers.sling:
        worth += 0.25 * powers.sling.most / powers.sling.price
    return worth + (min(2, powers.draw.most) / (1 + powers.draw.price) if powers.draw else 0)


@lru_cache(maxsize=1 << 12)
def worn_worth(box: Box, card: int, rivals: int) -> float:
    powers = box.cards[card].powers
    return powers_worth(box, powers, rivals) if powers else 0.0


@lru_cache(maxsize=1 << 8)
def flip_worth(box: Box, character: int, rivals: int) -> float:
    """What a flip adds to a turn."""
    who, item = box.characters[character], box.items[character]
    unlocked = worn_worth(box, item, rivals) / 2 if item is not None and not who.front.take else 0
    unlocked += _RITUAL * bool(who.back.ritual)
    return powers_worth(box, who.flipped, rivals) - powers_worth(box, who.front, rivals) + unlocked
