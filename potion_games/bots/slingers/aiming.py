"""Which shot to make next, and at whom."""

from itertools import combinations

from potion_games.bots.slingers.arsenal import Arsenal, Volley
from potion_games.bots.slingers.outlook import Outlook
from potion_games.core.moves import Move, move
from potion_games.engines.slingers.market import sell_price
from potion_games.engines.slingers.pieces import HOLSTER_SIZE
from potion_games.engines.slingers.vocabulary import POTION, VESSEL

_MOST_COMPARED = 6  # volleys, when looking for the cheapest way to take a cube
_SLOT = 0.4  # what emptying a holster place is worth
_WORTH_FIRING_ANYWAY = 1.5  # a shot that does this much besides its damage is made even at an empty vial


def pick_target(outlook: Outlook, reach: int) -> int:
    """The rival to hit with about this much damage: one whose cube it would take, or else the one who leads."""
    if outlook.crowd == 1:
        return outlook.rivals[0]
    players, capture = outlook.table.players, outlook.box.capture

    def appeal(seat: int) -> tuple[float, int]:
        rival = players[seat]
        takes = rival.hp + outlook.armour(seat) <= reach
        if capture:  # a vial left low is a gift to the next player
            score = 20 * takes + rival.hp + 0.3 * rival.cubes
        else:
            score = 0.1 * rival.total_hp + (4 + 8 * (rival.essence == 1)) * takes + min(rival.hp, reach)
            score += 1.5 * outlook.box.kit(rival).undying
        return (score - outlook.armour(seat) if rival.hp else -99), (outlook.seat - seat) % len(players)

    return max(outlook.rivals, key=appeal)


def aimed(volley: Volley, target: int) -> Move:
    return move(volley.step.verb, *volley.step.args, "at", target + 1) if volley.aimed else volley.step


def finisher(outlook: Outlook, arsenal: Arsenal, target: int) -> tuple[float, Move] | None:
    """The least damage with which the target's cube can be taken, if it can, and the first move of it."""
    hp, plate = outlook.table.players[target].hp, outlook.armour(target)
    volleys = sorted([each for each in arsenal.volleys if each.rating.damage > plate], key=lambda v: -v.rating.damage)
    if not hp or sum([each.rating.damage - plate for each in volleys]) < hp:
        return None
    best, least = volleys[0], float("inf")
    for size in range(1, min(len(volleys), _MOST_COMPARED) + 1):
        for some in combinations(volleys[:_MOST_COMPARED], size):
            damage = sum([each.rating.damage for each in some])
            cost = damage - _SLOT * size - 0.3 * sum([each.rating.extra for each in some])
            if damage - plate * size >= hp and cost < least:
                best, least = some[0], cost
    return least, aimed(best, target)


def coup(outlook: Outlook, arsenal: Arsenal) -> Move | None:
    """A smash at a rival who is at 0 HP, and stands only by an undying card."""
    for rival in outlook.clinging():
        if not outlook.table.players[rival].hp:
            for volley in arsenal.volleys:
                if volley.rating.breaks:
                    return aimed(volley, rival)
    return None


def next_shot(outlook: Outlook, arsenal: Arsenal, target: int) -> Move | None:
    """The best shot that isn't wasted or, failing that, a load that makes room in the holster."""
    hp, plate, me = outlook.table.players[target].hp, outlook.armour(target), outlook.me
    crowded = len(me.deck) > HOLSTER_SIZE - len(me.holster)
    best, most = None, 0.0
    for volley in arsenal.volleys:
        damage, extra, _, _ = volley.rating
        worth = min(hp, max(0, damage - plate)) + extra
        if not hp and damage and (extra < max(_WORTH_FIRING_ANYWAY, damage) and not (crowded and damage < 2)):
            continue
        if volley.step.verb == "throw":
            card = outlook.box.cards[me.holster[volley.step.number(0) - 1].card]
            waits = any(effect.when and effect.when.thrown > outlook.stance.thrown for effect in card.effects)
            worth *= 0.1 if waits else 1
        if worth > most:
            best, most = aimed(volley, target), worth
    loads = (*arsenal.stores, *[volley.step for volley in arsenal.volleys if volley.step.verb == "load"])
    return best or next(iter(loads), None)


def dead_weight(outlook: Outlook) -> Move | None:
    """A way to make room, once the turn's shots are made, if the holster would otherwise hold up the deck."""
    me, cards = outlook.me, outlook.box.cards
    potions = [place for place, held in enumerate(me.holster, 1) if cards[held.card].kind is POTION]
    target_alive = any(outlook.table.players[rival].hp for rival in outlook.rivals)
    stuck = not any(outlook.table.players[rival].essence for rival in outlook.rivals)
    if potions and (target_alive or stuck) and (me.deck or stuck):
        place = potions[0]
        return move("sell" if sell_price(outlook.kit, cards[me.holster[place - 1].card]) else "trash", place)
    if outlook.drought and not me.deck:
        for place, held in enumerate(me.holster, 1):
            if held.loaded and cards[held.card].kind is VESSEL:
                return move("unload", place, 1)
    if len(me.holster) < HOLSTER_SIZE or potions:
        return None
    _, place = min((outlook.held_worth(held), place) for place, held in enumerate(me.holster, 1))
    held = me.holster[place - 1]
    if cards[held.card].kind is VESSEL and cards[held.card].buy and outlook.table.pips >= outlook.kit.drop_price:
        return move("drop", place) if me.deck else move("sell", place)
    return move("sell", place)
