"""What a throw or a use would do. Play, previews and bots all ask here."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from potion_games.core.moves import Move
from potion_games.engines.slingers.box import Box, Card
from potion_games.engines.slingers.kit import Kit, Part, Sourced
from potion_games.engines.slingers.pieces import Load, Player, Tally
from potion_games.engines.slingers.vocabulary import POTION, VESSEL, Condition, Effect, Quality, Total

_AMOUNT = attrgetter("amount")


class Stance(NamedTuple):
    """All about the thrower, besides their kit, that can change a shot."""

    hp: int
    thrown: int
    named: Quality | None

    @classmethod
    def of(cls, player: Player, tally: Tally) -> "Stance":
        return cls(player.hp, tally.thrown, tally.named)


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


def holds(when: Condition | None, stance: Stance, potions: tuple[Load, ...] = ()) -> bool:
    if when is None:
        return True
    if when.loaded and not {load.quality for load in potions}.issuperset(when.loaded):
        return False
    return len(potions) >= when.potions and stance.thrown >= when.thrown and (when.hp is None or stance.hp <= when.hp)


def _add(box: Box, shot: Shot, name: str, effects: tuple[Effect, ...], stance: Stance) -> None:
    for effect in effects:
        when = effect.when
        if when is None or holds(when, stance, shot.potions):
            shot.effects.append(Sourced(name, effect))
            if isinstance(effect.damage, Total):
                shot.parts.extend(
                    [Part(box.cards[load.card].name, figure(box, effect.damage, (load,))) for load in shot.potions]
                )
            elif effect.damage:
                label = " + ".join(when.loaded).title() if when and when.loaded else name
                shot.parts.append(Part(label, effect.damage))


def potion_shot(box: Box, kit: Kit, stance: Stance, potion: Card) -> Shot:
    shot = Shot(potion.name, [Part(potion.name, potion.damage)], [])
    if potion.effects:
        _add(box, shot, potion.name, potion.effects, stance)
    shot.parts.extend(kit.potion_bonus)
    if not stance.thrown:
        shot.parts.extend(kit.first_potion_bonus)
    if stance.named and stance.named is potion.quality:
        shot.parts.extend(kit.named_bonus)
    return shot


def item_shot(box: Box, kit: Kit, stance: Stance, item: Card, loaded: tuple[Load, ...]) -> Shot:
    """A vessel thrown with these potions, or an artifact used with this one."""
    potions = tuple([load for load in loaded if not is_dud(box, item, load)]) if box.advanced else loaded
    shot = Shot(item.name, [], [], potions)
    if item.kind is VESSEL:
        _add(box, shot, item.name, item.effects, stance)
        for load in potions:
            potion = box.cards[load.card]
            if potion.mixed:
                _add(box, shot, potion.name, potion.mixed, stance)
    elif potions:
        _add(box, shot, item.name, item.effects, stance)
    if shot.parts:
        shot.parts.extend(kit.vessel_bonus if item.kind is VESSEL else kit.artifact_bonus)
    return shot


def shot_of(box: Box, player: Player, tally: Tally, move: Move) -> Shot:
    """The shot that a legal throw, use, hurl or sling makes."""
    kit, stance = box.kit(player), Stance.of(player, tally)
    if move.verb == "sling":
        return Shot("pips", [Part("pips", move.number(0) // kit.sling_price)], [])
    held = player.holster[move.number(0) - 1]
    card = box.cards[held.card]
    if move.verb == "hurl":
        return Shot(card.name, [Part(card.name, card.buy)], [])
    if card.kind is POTION:
        return potion_shot(box, kit, stance, card)
    loaded = held.loaded if move.verb == "throw" else (held.loaded[move.number(1) - 1],)
    return item_shot(box, kit, stance, card, loaded)


def target_of(move: Move) -> int | None:
    """The seat, from 0, at which a move is aimed."""
    return move.number(-1) - 1 if "at" in move.args else None


def after_armour(box: Box, defender: Player, damage: int) -> int:
    for part in box.kit(defender).armour:
        damage -= part.amount
    return max(0, damage)


def can_block(box: Box, defender: Player) -> bool:
    for held in defender.holster:
        if held.loaded and box.cards[held.card].block:
            return defender.hp > 0
    return False
