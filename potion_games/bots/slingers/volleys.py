"""How a bot spends its holster: which potion goes where, and at whom."""

from itertools import combinations
from typing import NamedTuple

from potion_games.bots.slingers.outlook import REUSE, Outlook
from potion_games.bots.slingers.worth import Rating
from potion_games.core.moves import Move, move
from potion_games.engines.slingers.market import sell_price
from potion_games.engines.slingers.pieces import CUBE_HP, HOLSTER_SIZE, VESSEL_NEEDS, Load
from potion_games.engines.slingers.shots import is_dud
from potion_games.engines.slingers.tricks import clashes
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, VESSEL

_MOST_COMPARED = 6
_SLOT = 0.4
_WORTH_FIRING_ANYWAY = 1.5
"""A shot that does this much besides its damage is made even at an empty vial."""


class Volley(NamedTuple):
    """One shot that can be made this turn, perhaps after some loading."""

    rating: Rating
    step: Move
    """Its next move, without a target."""
    aimed: bool


class Arsenal:
    """The shots that a holster offers this turn, and the loads that only prepare a later one."""

    def __init__(self, outlook: Outlook, *, all_out: bool = False, mixing: bool = True) -> None:
        self.outlook = outlook
        self.volleys: list[Volley] = []
        self.stores: list[Move] = []
        cards = outlook.box.cards
        self._artifacts: list[int] = []
        self._shields: list[int] = []
        loose, vessels = {}, []
        for place, held in enumerate(outlook.me.holster, 1):
            card = cards[held.card]
            if card.kind is POTION:
                loose[place] = Load(held.card, card.quality)
            elif card.kind is VESSEL:
                vessels.append(place)
            elif card.kind is ARTIFACT:
                self._artifact(place, all_out)
        alone = {place: self._alone(place, load) for place, load in loose.items()}
        for place in sorted(vessels, key=lambda place: -len(outlook.me.holster[place - 1].loaded)):
            self._vessel(place, loose if mixing else {}, alone, all_out)
        for place, load in loose.items():
            if all_out or not self._shield(place, load, alone[place].rating.total):
                self.volleys.append(alone[place])
        self._tricks(all_out)

    def _artifact(self, place: int, all_out: bool) -> None:
        outlook = self.outlook
        held = outlook.me.holster[place - 1]
        card = outlook.box.cards[held.card]
        if card.block and not held.loaded:
            self._shields.append(place)
        if card.effects:
            self._artifacts.append(place)
            kept = 1 if card.block and not all_out else 0
            for position, load in enumerate(held.loaded[kept:], kept + 1):
                self.volleys.append(Volley(outlook.rate(held.card, (load,)), move("use", place, position), card.aimed))

    def _alone(self, place: int, load: Load) -> Volley:
        """The best of throwing a potion and spending it in an artifact."""
        outlook, flip = self.outlook, self.outlook.flip
        box, me = outlook.box, outlook.me
        best = Volley(outlook.rate(load.card), move("throw", place), True)
        most = best.rating.total
        if flip and flip.qualities and load.quality and load.quality not in me.qualities:
            most += 1
        if outlook.kit.salvage > outlook.table.tally.used.count("salvage") and box.cards[load.card].buy:
            most += REUSE * most
        if best.rating.breaks and outlook.clinging():
            return best
        for into in self._artifacts:
            held = me.holster[into - 1]
            rating = outlook.rate(held.card, (load,))
            total = rating.total
            if flip and flip.artifacts and rating.damage and not held.fired and not held.loaded:
                total += 3 * (len(self._artifacts) >= flip.artifacts)
            if total > most and not clashes(box, load.quality, held.loaded):
                best, most = Volley(rating, move("load", place, "into", into), False), total
        return best

    def _vessel(self, place: int, loose: dict[int, Load], alone: dict[int, Volley], all_out: bool) -> None:
        """Give the vessel the loose potions that do more in it than by themselves."""
        outlook, box = self.outlook, self.outlook.box
        held = outlook.me.holster[place - 1]
        loaded, chosen = held.loaded, list[int]()
        enough = CUBE_HP if outlook.crowd > 1 else outlook.table.players[outlook.rivals[0]].hp or CUBE_HP
        rating = outlook.rate(held.card, loaded)
        while len(loaded) < VESSEL_NEEDS or rating.damage < enough:
            best, most = 0, 0.0
            for source, load in loose.items():
                if source in chosen or clashes(box, load.quality, loaded):
                    continue
                apart = alone[source].rating
                gain = outlook.rate(held.card, (*loaded, load)).total - rating.total
                gain -= apart.total * (1 if all_out else 1 - REUSE) - (1.5 if len(loaded) < VESSEL_NEEDS else 0.01)
                if gain > most and not (apart.breaks and outlook.clinging()):
                    best, most = source, gain
            if not best:
                break
            chosen.append(best)
            loaded += (loose[best],)
            rating = outlook.rate(held.card, loaded)
        step = move("load", chosen[0], "into", place) if chosen else move("throw", place)
        if len(loaded) >= VESSEL_NEEDS:
            self.volleys.append(Volley(rating, step, not chosen))
        elif all_out or not chosen or (outlook.drought and len(outlook.stock.potions) < VESSEL_NEEDS):
            return
        else:
            self.stores.append(step)
        for source in chosen:
            del loose[source]

    def _shield(self, place: int, load: Load, otherwise: float) -> bool:
        outlook = self.outlook
        for into in self._shields:
            shield = outlook.box.cards[outlook.me.holster[into - 1].card]
            if 0.8 * shield.block > otherwise and not is_dud(outlook.box, shield, load):
                self._shields.remove(into)
                self.stores.append(move("load", place, "into", into))
                return True
        return False

    def _tricks(self, all_out: bool) -> None:
        outlook, kit, tally = self.outlook, self.outlook.kit, self.outlook.table.tally
        if kit.tricks.get("hurl", 0) > tally.used.count("hurl"):
            cards = outlook.box.cards
            gains = [
                (cards[held.card].buy - (0 if all_out else outlook.held_worth(held)), place)
                for place, held in enumerate(outlook.me.holster, 1)
                if cards[held.card].buy
            ]
            gain, place = max(gains, default=(0, 0))
            if gain > 0:
                price = cards[outlook.me.holster[place - 1].card].buy
                self.volleys = [each for each in self.volleys if place not in _places(each.step)]
                self.volleys.insert(0, Volley(Rating(price, 0, False, price), move("hurl", place), True))
        if all_out and (damage := slingable(outlook)):
            self.volleys.append(Volley(Rating(damage, 0, False, damage), move("sling", damage * kit.sling_price), True))


def _places(step: Move) -> tuple[int | str, ...]:
    return step.args if step.verb == "load" else step.args[:1]


def slingable(outlook: Outlook) -> int:
    """The damage that the seat's pips could still buy this turn."""
    kit, table = outlook.kit, outlook.table
    return max(0, min(table.pips, kit.sling_most - table.tally.slung)) // kit.sling_price


def armour(outlook: Outlook, seat: int) -> int:
    return sum([part.amount for part in outlook.box.kit(outlook.table.players[seat]).armour])


def pick_target(outlook: Outlook, reach: int) -> int:
    """The rival to hit with about this much damage: one whose cube it would take, or else the one who leads."""
    if outlook.crowd == 1:
        return outlook.rivals[0]
    players, capture = outlook.table.players, outlook.box.capture

    def appeal(seat: int) -> tuple[float, int]:
        rival = players[seat]
        takes = rival.hp + armour(outlook, seat) <= reach
        if capture:  # a vial left low is a gift to the next player
            score = 20 * takes + rival.hp + 0.3 * rival.cubes
        else:
            score = 0.1 * rival.total_hp + (4 + 8 * (rival.essence == 1)) * takes + min(rival.hp, reach)
            score += 1.5 * outlook.box.kit(rival).undying
        return (score - armour(outlook, seat) if rival.hp else -99), (outlook.seat - seat) % len(players)

    return max(outlook.rivals, key=appeal)


def aimed(volley: Volley, target: int) -> Move:
    return move(volley.step.verb, *volley.step.args, "at", target + 1) if volley.aimed else volley.step


def finisher(outlook: Outlook, arsenal: Arsenal, target: int) -> tuple[float, Move] | None:
    """The least damage with which the target's cube can be taken, if it can, and the first move of it."""
    hp, plate = outlook.table.players[target].hp, armour(outlook, target)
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
    hp, plate, me = outlook.table.players[target].hp, armour(outlook, target), outlook.me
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
