"""Sound play by rules of thumb. It reads only what lies open, so it serves on a view and in rollouts alike."""

from collections import Counter
from operator import itemgetter

from potion_games.bots.slingers import aiming, shopping
from potion_games.bots.slingers.arsenal import Arsenal
from potion_games.bots.slingers.outlook import Outlook
from potion_games.bots.slingers.ritual import prepare_ritual
from potion_games.bots.slingers.worth import flip_worth
from potion_games.core.moves import Move, move
from potion_games.engines.slingers import flips
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.legal import END, FLIP
from potion_games.engines.slingers.pieces import Load
from potion_games.engines.slingers.tricks import clashes
from potion_games.engines.slingers.view import Table
from potion_games.engines.slingers.vocabulary import ARTIFACT, VESSEL

MOST_TURN_MOVES = 60
"""A home-made card may allow a turn without end, and a bot must not take it."""
_OVERKILL = 3
"""Losing this much damage past 0 makes a bot look for a smaller shot."""


def next_move(box: Box, table: Table, *, shops: bool = True) -> Move:
    """The move for the player whose turn it is, when no choice is pending."""
    if table.tally.moves >= MOST_TURN_MOVES:
        return END
    outlook = Outlook(box, table, table.turn)
    if step := _flip(outlook) or (_free_trick(outlook) if outlook.kit.tricks else None):
        return step
    arsenal = Arsenal(outlook)
    target = aiming.pick_target(outlook, sum([volley.rating.damage for volley in arsenal.volleys]))
    if step := aiming.coup(outlook, arsenal) or _finish_cube(outlook, arsenal, target):
        return step
    if outlook.kit.ritual and (step := prepare_ritual(outlook)):
        return step
    if not shops:
        return aiming.next_shot(outlook, arsenal, target) or END
    offers = shopping.offers(outlook, target)
    return (
        shopping.hoard(outlook, offers)
        or shopping.sale(outlook, offers)
        or aiming.next_shot(outlook, arsenal, target)
        or aiming.dead_weight(outlook)
        or shopping.purchase(outlook, offers, target)
        or END
    )


def _flip(outlook: Outlook) -> Move | None:
    table, flip, character = outlook.table, outlook.flip, outlook.me.character
    if flip is None or character is None or "flip" in table.tally.used:
        return None
    have, need = flips.progress(outlook.box, outlook.me, table.tally, table.pips)
    if have < need:
        return None
    return FLIP if flip_worth(outlook.box, character, outlook.crowd) * outlook.turns_left >= 0.6 * flip.pay else None


def _finish_cube(outlook: Outlook, arsenal: Arsenal, target: int) -> Move | None:
    """A move towards taking the target's cube this turn, with as little damage wasted as may be."""
    rival, tricks = outlook.table.players[target], outlook.kit.tricks
    plan = aiming.finisher(outlook, arsenal, target)
    if plan and plan[0] >= rival.hp + _OVERKILL:
        plan = min(plan, aiming.finisher(outlook, Arsenal(outlook, mixing=False), target) or plan, key=itemgetter(0))
    elif not plan and (arsenal.stores or "sling" in tricks or ("hurl" in tricks and rival.essence == 1)):
        plan = aiming.finisher(outlook, Arsenal(outlook, all_out=True), target)
    return plan[1] if plan else None


def _free_trick(outlook: Outlook) -> Move | None:
    """The tricks that cost nothing, and so come first."""
    for verb, find in (("swap", shopping.trade), ("name", _name), ("conjure", _conjure), ("tint", _tint)):
        if outlook.may(verb) and (step := find(outlook)):
            return step
    return None


def _name(outlook: Outlook) -> Move | None:
    cards = outlook.box.cards
    counts = Counter(quality for held in outlook.me.holster if (quality := cards[held.card].quality))
    return move("name", counts.most_common(1)[0][0].value) if counts else None


def _conjure(outlook: Outlook) -> Move | None:
    box = outlook.box
    fresh = Load(box.starter_potion, box.cards[box.starter_potion].quality)
    artifacts = [
        (outlook.rate(held.card, (fresh,)).total + box.cards[held.card].block * (not held.loaded), place)
        for place, held in enumerate(outlook.me.holster, 1)
        if box.cards[held.card].kind is ARTIFACT and not clashes(box, fresh.quality, held.loaded)
    ]
    return move("conjure", max(artifacts)[1]) if artifacts else None


def _tint(outlook: Outlook) -> Move | None:
    box, best, most = outlook.box, None, 0.0
    for place, held in enumerate(outlook.me.holster, 1):
        item = box.cards[held.card]
        for position, load in enumerate(held.loaded, 1):
            others = held.loaded[: position - 1] + held.loaded[position:]
            beside = others if item.kind is VESSEL else ()
            now = outlook.rate(held.card, (*beside, load)).total
            for quality in sorted(item.bonuses):
                gain = outlook.rate(held.card, (*beside, Load(load.card, quality))).total - now
                if gain > most and not clashes(box, quality, others):
                    best, most = move("tint", place, position, quality.value), gain
    return best
