"""Which shot to make next, and at whom."""

from itertools import combinations

from potion_games.bots.slingers.appraisal import best_pair
from potion_games.bots.slingers.shot_plan import PlannedShot, ShotPlan, places_of
from potion_games.bots.slingers.situation import Situation
from potion_games.core.moves import Move
from potion_games.engines.slingers.market import sell_price
from potion_games.engines.slingers.moves import DropMove, LoadMove, SellMove, ThrowMove, TrashMove, UnloadMove, write
from potion_games.engines.slingers.pieces import HOLSTER_SIZE
from potion_games.engines.slingers.vocabulary import POTION, VESSEL

_MOST_COMPARED = 6  # shots, when looking for the cheapest way to take a cube
_FREE_PLACE = 0.4  # what emptying a holster place is worth
_WORTH_FIRING_ANYWAY = 1.5  # a shot that does this much besides its damage is made even at an empty vial


def pick_target(situation: Situation, reach: int) -> int:
    """The rival to hit with about this much damage: one whose cube it would take, or else the one who leads."""
    if situation.rival_count == 1:
        return situation.rivals[0]
    players, capture = situation.public.players, situation.box.capture

    def appeal(seat: int) -> tuple[float, int]:
        rival = players[seat]
        hp = situation.hp_to_take(seat)
        takes = hp + situation.armour(seat) <= reach
        if capture:  # a vial left low is a gift to the next player
            score = 20 * takes + rival.hp + 0.3 * rival.cubes - situation.armour(seat)
        else:  # armour is no reason to spare a rival, who would then win by being left alone
            score = 0.1 * rival.total_hp + (4 + 8 * (rival.essence == 1)) * takes + min(hp, reach)
            score += situation.box.powers(rival).undying
        return (score if hp else -99), (situation.seat - seat) % len(players)

    return max(situation.rivals, key=appeal)


def aimed(shot: PlannedShot, target: int) -> Move:
    step = shot.step
    return write(step._replace(target=target) if shot.aimed and not isinstance(step, LoadMove) else step)


def finisher(situation: Situation, plan: ShotPlan, target: int) -> tuple[float, Move] | None:
    """The least damage with which the target's cube can be taken, if it can, and the first move of it."""
    hp, armour = situation.hp_to_take(target), situation.armour(target)
    shots = sorted([each for each in plan.shots if each.rating.damage > armour], key=lambda each: -each.rating.damage)
    if not hp or sum([each.rating.damage - armour for each in shots]) < hp:
        return None
    best, least = shots[0], float("inf")
    for size in range(1, min(len(shots), _MOST_COMPARED) + 1):
        for some in combinations(shots[:_MOST_COMPARED], size):
            damage = sum([each.rating.damage for each in some])
            cost = damage - _FREE_PLACE * size - 0.3 * sum([each.rating.extra for each in some])
            if damage - armour * size >= hp and cost < least:
                best, least = some[0], cost
    return least, aimed(best, target)


def smash_undying(situation: Situation, plan: ShotPlan) -> Move | None:
    """A smash at a rival who is at 0 HP, and stands only by an undying card."""
    for rival in situation.undying_rivals():
        if not situation.public.players[rival].hp:
            for shot in plan.shots:
                if shot.rating.smashes:
                    return aimed(shot, rival)
    return None


def kept_for_a_vessel(situation: Situation) -> list[int]:
    """The places of the potions that should wait for a vessel which the next turn will draw."""
    box, me = situation.box, situation.me
    loose = {place: held.card for place, held in enumerate(me.holster) if box.cards[held.card].kind is POTION}
    room = HOLSTER_SIZE - len(me.holster) + len(loose)
    for depth, vessel in enumerate(me.deck[:room], 1):
        if box.cards[vessel].kind is VESSEL:
            coming = [card for card in me.deck[: max(depth, room - 1)] if box.cards[card].kind is POTION]
            pair = best_pair(box, situation.rival_count, vessel, [*coming, *loose.values()])
            places = []
            for place, card in loose.items():
                if pair.count(card) > coming.count(card):
                    pair.remove(card)
                    places.append(place)
            return places[: room - depth]
    return []


def next_shot(situation: Situation, plan: ShotPlan, target: int, kept: list[int]) -> Move | None:
    """The best shot that isn't wasted and needs no `kept` card or, failing that, a load that makes room."""
    hp, armour, me = situation.hp_to_take(target), situation.armour(target), situation.me
    crowded = len(me.deck) > HOLSTER_SIZE - len(me.holster)
    best, most = None, 0.0
    shots = [shot for shot in plan.shots if not kept or set(kept).isdisjoint(places_of(shot.step))]
    for shot in shots:
        damage, extra, _, _ = shot.rating
        worth = min(hp, max(0, damage - armour)) + extra
        if not hp and damage and (extra < max(_WORTH_FIRING_ANYWAY, damage) and not (crowded and damage < 2)):
            continue
        if isinstance(shot.step, ThrowMove):
            card = situation.box.cards[me.holster[shot.step.place].card]
            waits = any(effect.when and effect.when.thrown > situation.thrower.thrown for effect in card.effects)
            worth *= 0.1 if waits else 1
        if worth > most:
            best, most = shot, worth
    if best:
        return aimed(best, target)
    loads = (*plan.spare_loads, *[shot.step for shot in shots if isinstance(shot.step, LoadMove)])
    return write(loads[0]) if loads else None


def make_room(situation: Situation, kept: list[int]) -> Move | None:
    """A way to make room, once the turn's shots are made, if the holster would otherwise hold up the deck."""
    if kept:
        return None
    me, cards = situation.me, situation.box.cards
    potions = [place for place, held in enumerate(me.holster) if cards[held.card].kind is POTION]
    target_alive = any(situation.hp_to_take(rival) for rival in situation.rivals)
    stuck = not any(situation.public.players[rival].essence for rival in situation.rivals)
    if potions and (target_alive or stuck) and (me.deck or stuck):
        place = potions[0]
        return write(
            SellMove(place) if sell_price(situation.powers, cards[me.holster[place].card]) else TrashMove(place)
        )
    if situation.no_more_potions and not me.deck:
        for place, held in enumerate(me.holster):
            if held.loaded and cards[held.card].kind is VESSEL:
                return write(UnloadMove(place, 0))
    if len(me.holster) < HOLSTER_SIZE or potions:
        return None
    _, place = min((situation.held_worth(held), place) for place, held in enumerate(me.holster))
    held = me.holster[place]
    if (
        cards[held.card].kind is VESSEL
        and cards[held.card].buy
        and situation.public.pips >= situation.powers.drop_price
    ):
        return write(DropMove(place) if me.deck else SellMove(place))
    return write(SellMove(place))
