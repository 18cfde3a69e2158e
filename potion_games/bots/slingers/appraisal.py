"""What one card is worth beside the others that a player owns. Bots ask this again and again, so it is all cached."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from potion_games.bots.slingers.worth import TYPICAL_THROWER, effect_worth, rate, worn_worth
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import VESSEL_NEEDS, Held, Load
from potion_games.engines.slingers.powers import PlayerPowers
from potion_games.engines.slingers.shots import figure
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, QUALITIES, VESSEL

_TIED_UP = 0.25  # the share of its damage that a potion loses by the wait to come back from a vessel
_CROWDING = (0.0, 0.1, 0.4, 2.2, 9.0)
"""What a turn loses to the first, second, third and fourth card that stays in the holster."""
_BACKLOG = 0.45  # and besides, for each card in the deck that has to wait
_ARTIFACT_USES = 1.4  # in a turn
_PAIRING = 3.0  # what an artifact adds to a turn by bringing a flip nearer
_RING_SHARE = 1.15  # above 1, since bots reckon games short to favour damage now


class Inventory(NamedTuple):
    """What a player owns, as far as it bears on the worth of another card."""

    potions: tuple[int, ...]
    vessels: tuple[int, ...]
    artifacts: tuple[int, ...]
    lasting: tuple[int, ...]
    """Artifacts, rings and the unique item: the cards that stay in the holster."""


@lru_cache(maxsize=1 << 14)
def inventory_of(box: Box, holster: tuple[Held, ...], deck: tuple[int, ...]) -> Inventory:
    owned = sorted([*[card for held in holster for card in held.cards], *deck])
    potions = tuple([card for card in owned if box.cards[card].kind is POTION])
    artifacts = tuple([card for card in owned if box.cards[card].kind is ARTIFACT])
    vessels = tuple([card for card in owned if box.cards[card].kind is VESSEL])
    lasting = tuple([card for card in owned if box.cards[card].kind not in (POTION, VESSEL)])
    return Inventory(potions, vessels, artifacts, lasting)


@lru_cache(maxsize=1 << 14)
def potion_worth(box: Box, powers: PlayerPowers, rivals: int, card: int, artifacts: tuple[int, ...]) -> float:
    potion = box.cards[card]
    thrower = TYPICAL_THROWER._replace(named=potion.quality)
    thrown = (
        rate(box, powers, TYPICAL_THROWER, rivals, card).total + 2 * rate(box, powers, thrower, rivals, card).total
    ) / 3
    spent = [
        rate(box, powers, TYPICAL_THROWER, rivals, item, (Load(card, potion.quality),)).total for item in artifacts
    ]
    return max([thrown, *spent])


@lru_cache(maxsize=1 << 10)
def mixed_worth(box: Box, rivals: int, card: int) -> float:
    """What a potion brings each time that it goes through a vessel."""
    potion = box.cards[card]
    effects = [
        figure(box, each.damage, ()) + effect_worth(box, each, TYPICAL_THROWER.hp, rivals) for each in potion.mixed
    ]
    return potion.damage + sum(effects)


def best_pair(box: Box, rivals: int, vessel: int, potions: Sequence[int]) -> list[int]:
    """The two of these potions that suit a vessel best, or as many as there are."""
    cards, wanted, spare, pair = box.cards, set(box.cards[vessel].bonuses), list(potions), list[int]()
    while spare and len(pair) < VESSEL_NEEDS:
        best = max(spare, key=lambda each: 2 * (cards[each].quality in wanted) + mixed_worth(box, rivals, each))
        spare.remove(best)
        wanted -= {cards[best].quality}
        pair.append(best)
    return pair


@lru_cache(maxsize=1 << 14)
def vessel_worth(box: Box, powers: PlayerPowers, rivals: int, card: int, potions: tuple[int, ...]) -> float:
    """Its throw with the two of these potions that suit it best, less what they lose by being tied up in it."""
    pair = [Load(potion, box.cards[potion].quality) for potion in best_pair(box, rivals, card, potions)]
    pair += [Load(_typical_potion(box), None)] * (VESSEL_NEEDS - len(pair))
    tied_up = sum(box.cards[load.card].damage for load in pair)
    return rate(box, powers, TYPICAL_THROWER, rivals, card, tuple(pair)).total - _TIED_UP * tied_up


@lru_cache(maxsize=1 << 14)
def _artifact_gain(box: Box, powers: PlayerPowers, rivals: int, card: int, others: tuple[int, ...]) -> float:
    """What it adds to a cheap potion, on average, beside the other artifacts."""
    cheap = _cheap_potions(box)
    gains = []
    for potion in cheap:
        used = rate(box, powers, TYPICAL_THROWER, rivals, card, (Load(potion, box.cards[potion].quality),)).total
        gain = max(used, 0.8 * box.cards[card].block) - potion_worth(box, powers, rivals, potion, others)
        gains.append(max(0.0, gain))
    return sum(gains) / len(cheap)


@lru_cache(maxsize=1 << 15)
def lasting_worth(
    box: Box, powers: PlayerPowers, rivals: int, pairing: int, card: int, others: tuple[int, ...], backlog: int
) -> float:
    """What a card that stays in the holster adds to a turn, less the room that it takes or the card it ousts.

    `pairing` is the number of artifacts that a flip is waiting for, and `backlog` the cards waiting for a place.
    """

    def a_turn(one: int, beside: list[int]) -> float:
        face = box.cards[one]
        artifacts = tuple(each for each in beside if box.cards[each].kind is ARTIFACT)
        if face.powers:
            return _RING_SHARE * worn_worth(box, one, rivals) - (0 if artifacts else face.powers.artifact_bonus)
        free_shots = 2 * powers.abilities.get("conjure", 0) * (not artifacts)
        towards_flip = _PAIRING / max(1, pairing - len(artifacts)) ** 2 * (len(artifacts) < pairing and face.aimed)
        return _ARTIFACT_USES * _artifact_gain(box, powers, rivals, one, artifacts) + free_shots + towards_flip

    worth = a_turn(card, list(others)) - _CROWDING[min(4, len(others) + 1)] - _BACKLOG * backlog
    for ousted in range(len(others)):
        rest = [*others[:ousted], *others[ousted + 1 :]]
        worth = max(worth, a_turn(card, rest) - a_turn(others[ousted], rest))
    return worth


@lru_cache(maxsize=16)
def _cheap_potions(box: Box) -> tuple[int, ...]:
    """The cheaper half of each quality's potions, or a sample of it."""
    ranked = sorted(set(box.lanes[0]), key=lambda card: (box.cards[card].buy, card))
    groups = ([card for card in ranked if box.cards[card].quality is quality] for quality in (*QUALITIES, None))
    return tuple(card for group in groups for card in group[: (len(group) + 1) // 2 : 2][:4])


@lru_cache(maxsize=16)
def _typical_potion(box: Box) -> int:
    return sorted(box.lanes[0], key=lambda card: (box.cards[card].damage, box.cards[card].buy))[len(box.lanes[0]) // 2]
