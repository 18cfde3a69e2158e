"""What a throw or a use would do. Play, previews and bots all ask here."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from potion_games.engines.slingers.box import Box, Card
from potion_games.engines.slingers.moves import HurlMove, ShotMove, SlingMove, UseMove
from potion_games.engines.slingers.pieces import Load, Player, Tally
from potion_games.engines.slingers.powers import Part, PlayerPowers, Sourced
from potion_games.engines.slingers.vocabulary import POTION, VESSEL, Condition, Effect, Quality, Total

_AMOUNT = attrgetter("amount")


class Thrower(NamedTuple):
    """All about the thrower, besides their powers, that can change a shot."""

    hp: int
    thrown: int
    named: Quality | None


class Shot(NamedTuple):
    source: str
    parts: list[Part]
    """The base damage and the attacker's bonuses."""
    effects: list[Sourced]
    """The effects whose conditions hold. Their `damage` is already among the parts."""
    potions: tuple[Load, ...] = ()
    """The loaded potions that work."""

    @property
    def damage(self) -> int:
        return sum(map(_AMOUNT, self.parts))


def is_dud(box: Box, item: Card, load: Load) -> bool:
    return box.advanced and item.opposes(load.quality)


def figure(box: Box, amount: int | Total, potions: Iterable[Load]) -> int:
    if isinstance(amount, int):
        return amount
    cards = [box.cards[load.card] for load in potions]
    return sum([card.damage if amount is Total.LOADED else card.buy for card in cards])


def holds(when: Condition | None, thrower: Thrower, potions: tuple[Load, ...] = ()) -> bool:
    if when is None:
        return True
    if when.loaded and not {load.quality for load in potions}.issuperset(when.loaded):
        return False
    return len(potions) >= when.potions and thrower.thrown >= when.thrown and (when.hp is None or thrower.hp <= when.hp)


def _add(box: Box, shot: Shot, name: str, effects: tuple[Effect, ...], thrower: Thrower) -> None:
    for effect in effects:
        when = effect.when
        if when is None or holds(when, thrower, shot.potions):
            shot.effects.append(Sourced(name, effect))
            if isinstance(effect.damage, Total):
                shot.parts.extend(
                    [Part(box.cards[load.card].name, figure(box, effect.damage, (load,))) for load in shot.potions]
                )
            elif effect.damage:
                label = " + ".join(when.loaded).title() if when and when.loaded else name
                shot.parts.append(Part(label, effect.damage))


def potion_shot(box: Box, powers: PlayerPowers, thrower: Thrower, potion: Card) -> Shot:
    shot = Shot(potion.name, [Part(potion.name, potion.damage)], [])
    if potion.effects:
        _add(box, shot, potion.name, potion.effects, thrower)
    shot.parts.extend(powers.potion_bonus)
    if not thrower.thrown:
        shot.parts.extend(powers.first_potion_bonus)
    if thrower.named and thrower.named is potion.quality:
        shot.parts.extend(powers.named_bonus)
    return shot


def item_shot(box: Box, powers: PlayerPowers, thrower: Thrower, item: Card, loaded: tuple[Load, ...]) -> Shot:
    """A vessel thrown with these potions, or an artifact used with this one."""
    potions = tuple([load for load in loaded if not is_dud(box, item, load)]) if box.advanced else loaded
    shot = Shot(item.name, [], [], potions)
    if item.kind is VESSEL:
        _add(box, shot, item.name, item.effects, thrower)
        for load in potions:
            potion = box.cards[load.card]
            if potion.mixed:
                _add(box, shot, potion.name, potion.mixed, thrower)
    elif potions:
        _add(box, shot, item.name, item.effects, thrower)
    if shot.parts:
        shot.parts.extend(powers.vessel_bonus if item.kind is VESSEL else powers.artifact_bonus)
    return shot


def shot_of(box: Box, player: Player, tally: Tally, args: ShotMove) -> Shot:
    """The shot that a legal throw, use, hurl or sling makes."""
    powers = box.powers(player)
    if isinstance(args, SlingMove):
        return Shot("pips", [Part("pips", args.pips // powers.sling_price)], [])
    held = player.holster[args.place]
    card = box.cards[held.card]
    if isinstance(args, HurlMove):
        return Shot(card.name, [Part(card.name, card.buy)], [])
    thrower = Thrower(player.hp, tally.thrown, tally.named)
    if card.kind is POTION:
        return potion_shot(box, powers, thrower, card)
    loaded = (held.loaded[args.position],) if isinstance(args, UseMove) else held.loaded
    return item_shot(box, powers, thrower, card, loaded)


def after_armour(box: Box, defender: Player, damage: int) -> int:
    for part in box.powers(defender).armour:
        damage -= part.amount
    return max(0, damage)


def can_block(box: Box, defender: Player) -> bool:
    for held in defender.holster:
        if held.loaded and box.cards[held.card].block:
            return defender.hp > 0
    return False
