"""How a bot spends its pips, and when it sells to have more."""

from itertools import combinations
from typing import NamedTuple

from potion_games.bots.slingers.situation import Situation
from potion_games.bots.slingers.worth import PIP
from potion_games.core.moves import Move
from potion_games.engines.slingers import flips
from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.market import buy_price, scavenge_price, sell_price
from potion_games.engines.slingers.moves import BUYS, DRAW, TAKE, ScavengeMove, SellMove, SlingMove, SwapMove, write
from potion_games.engines.slingers.pieces import HOLSTER_SIZE
from potion_games.engines.slingers.vocabulary import POTION, UNIQUE, VESSEL

_MOST_PIPS = 24  # the largest budget that is planned for
_NOW = 1.35  # a card in the holster is worth more than the same card next turn
_IDLE = 0.85  # but less, if every vial is empty and it holds up the deck
_SLUNG = 1.15  # damage from pips needs no holster place
_DELAY = 0.4  # the share of its worth that a card loses when a new one pushes it out of the next draw
_SALE_GAIN = 1.6  # the least gain for which a bot sells
_SALES_SHARE = 1.0  # the share of a flip's worth that is credited to the sales that lead to it
_USUAL_BARGAIN = 2.0  # by how much the best of a few new cards is worth more than its price
_SPARE_PIP = 0.4  # the worth of a pip that comes on top of a full turn's shopping


class Offer(NamedTuple):
    worth: float
    price: int
    move: Move


def offers(situation: Situation, target: int) -> list[Offer]:
    """All that pips could be spent on, and is worth anything."""
    box, public, powers = situation.box, situation.public, situation.powers
    room, deck = HOLSTER_SIZE - len(situation.inventory.lasting), situation.me.deck
    delay_cost = _DELAY * min([situation.worth(card, True) for card in deck[:room]]) if len(deck) >= room > 0 else 0
    found = [
        Offer(situation.wanted(card) - max(0, delay_cost), buy_price(powers, box.cards[card]), buy)
        for buy, card in zip(BUYS, public.market, strict=True)
        if card is not None
    ]
    if powers.abilities:
        found += _ability_offers(situation, target)
    return [offer for offer in found if offer.worth > 0]


def _ability_offers(situation: Situation, target: int) -> list[Offer]:
    box, public, powers, me = situation.box, situation.public, situation.powers, situation.me
    found, hp = [], situation.hp_to_take(target)
    if situation.may("take") and (item := box.item(me)) is not None and item not in me.owned:
        found.append(Offer(situation.worth(item), powers.take_price, TAKE))
    if situation.may("sling"):
        most = min(hp, (powers.sling_most - public.tally.slung) // powers.sling_price)
        each = _SLUNG * (most - situation.armour(target)) / max(1, most)
        found += [Offer(each, powers.sling_price, write(SlingMove(powers.sling_price, target)))] * most
    if situation.may("draw") and me.deck and len(me.holster) < HOLSTER_SIZE and hp:
        top, backlog = me.deck[0], len(me.deck) + len(situation.inventory.lasting) - HOLSTER_SIZE
        if box.cards[top].kind is POTION or len(me.holster) < HOLSTER_SIZE - 1:
            worth = min(situation.worth(top, True), 4) * (0.95 if backlog >= 0 else 0.45)
            found.append(Offer(worth, powers.draw_price, DRAW))
    if situation.may("scavenge"):
        finds = [
            Offer(situation.wanted(card), scavenge_price(box.cards[card]), write(ScavengeMove(position)))
            for position, card in enumerate(public.trash)
            if scavenge_price(box.cards[card]) <= public.pips
        ]
        found += sorted(finds, key=lambda offer: 0.6 * offer.price - offer.worth)[:1]
    return found


def bargain(situation: Situation) -> tuple[float, int | None]:
    """What the best market card would gain the seat, beyond what any market offers, and that card if there is one."""
    cards, powers = situation.box.cards, situation.powers
    gains = [
        (situation.wanted(card) - PIP * buy_price(powers, cards[card]) - _USUAL_BARGAIN, card)
        for card in situation.public.market
        if card is not None
    ]
    return max([each for each in gains if each[0] > 0], default=(0.0, None))


def baskets(available: list[Offer], pips: int) -> tuple[list[float], list[int]]:
    """For each budget up to `pips`, the worth of the best basket, and a bit for each offer in it."""
    worths, contents = [0.0] * (pips + 1), [0] * (pips + 1)
    for bit, (worth, price, _) in enumerate(available):
        for budget in range(pips, price - 1, -1):
            if (total := worths[budget - price] + worth) > worths[budget]:
                worths[budget], contents[budget] = total, contents[budget - price] | 1 << bit
    return worths, contents


def best_basket(situation: Situation, available: list[Offer]) -> list[Offer]:
    pips = min(situation.public.pips, _MOST_PIPS)
    contents = baskets(available, pips)[1][pips]
    return [offer for bit, offer in enumerate(available) if contents >> bit & 1]


def buy_to_flip(situation: Situation, available: list[Offer]) -> Move | None:
    """A purchase ahead of the turn's shots, if the cards in hand and those bought would make a flip."""
    if situation.flip is None or not (situation.flip.own or situation.flip.own_market):
        return None
    cheapest = sorted((offer for offer in available if offer.move.verb == "buy"), key=lambda offer: offer.price)
    have, need = flips.progress(situation.box, situation.me)
    short = need - have
    enough = 0 < short <= len(cheapest) and sum(offer.price for offer in cheapest[:short]) <= situation.public.pips
    return cheapest[0].move if enough else None


def buy_vessel(situation: Situation, available: list[Offer]) -> Move | None:
    """A vessel that is in the best basket is bought ahead of the turn's shots, so that potions are kept for it."""
    cards = situation.box.cards
    vessels = [
        buy
        for buy, card in zip(BUYS, situation.public.market, strict=True)
        if card is not None and cards[card].kind is VESSEL
    ]
    return (
        next((each.move for each in best_basket(situation, available) if each.move in vessels), None)
        if vessels
        else None
    )


def purchase(situation: Situation, available: list[Offer], target: int) -> Move | None:
    """The next thing to get from the best basket: a draw before all else, and pips slung last."""
    basket = best_basket(situation, available)
    if goods := [offer for offer in basket if offer.move.verb != "sling"]:
        return max(goods, key=lambda offer: (offer.move.verb == "draw", offer.move.verb != "take", offer.worth)).move
    if basket:
        damage = min(situation.slingable(), situation.hp_to_take(target) + situation.armour(target))
        return write(SlingMove(damage * situation.powers.sling_price, target))
    return None


def sale(situation: Situation, available: list[Offer], *, shooting: bool) -> Move | None:
    """A sale that buys more than it gives up, or that pays for a flip. What stays waits out the `shooting`."""
    public, me, cards, flip = situation.public, situation.me, situation.box.cards, situation.flip
    kept = [(situation.held_worth(held), place, cards[held.card]) for place, held in enumerate(me.holster)]
    if kept and not shooting and (worst := min(kept))[0] < 0:
        return write(SellMove(worst[1]))
    waiting = me.deck and not any(public.players[rival].hp for rival in situation.rivals)
    wares = [
        (price, worth * (_IDLE if waiting and card.kind is POTION else _NOW) - _towards_flip(situation, card), place)
        for worth, place, card in kept
        if (price := sell_price(situation.powers, card)) and card.kind is not UNIQUE
    ]
    if not wares:
        return None
    most = min(public.pips + sum([price for price, _, _ in wares]), _MOST_PIPS)
    worths = baskets(available, most)[0]
    if flip and (flip.pay or flip.spend):
        prize, need = situation.flip_prize, flip.pay or flip.spend - public.tally.spent
        worths = [
            max(worth, prize + worths[pips - flip.pay]) if pips >= need else worth for pips, worth in enumerate(worths)
        ]
    elif flip and flip.sales:
        each = _SALES_SHARE * situation.flip_prize / flip.sales
        worths = [worth + each * pips for pips, worth in enumerate(worths)]
    best, top = list[int](), worths[min(public.pips, most)] + _SALE_GAIN
    for size in range(1, len(wares) + 1):
        for some in combinations(wares, size):
            pips = min(most, public.pips + sum([price for price, _, _ in some]))
            if (gain := worths[pips] - sum([worth for _, worth, _ in some])) > top:
                best, top = [place for _, _, place in some], gain
    places = [place for place in best if not shooting or me.holster[place].card not in situation.inventory.lasting]
    return write(SellMove(places[0])) if places else None


def _towards_flip(situation: Situation, card: Card) -> float:
    """What parting with a card is worth to a flip that counts trashed items."""
    if not (situation.flip and situation.flip.trash_items and card.buy and card.kind is not POTION):
        return 0.0
    have, need = flips.progress(situation.box, situation.me)
    return situation.flip_prize / max(1, need - have)


def trade(situation: Situation) -> Move | None:
    """The swap that gains the most, if any gains."""
    cards, margin = situation.box.cards, situation.powers.swap_margin
    stalls = [
        (stall, card, situation.worth(card)) for stall, card in enumerate(situation.public.market) if card is not None
    ]
    swaps = [
        (max(wanted, _SPARE_PIP * sell_price(situation.powers, cards[card])) - kept, place, stall)
        for place, held in enumerate(situation.me.holster)
        for kept in [situation.held_worth(held)]
        for stall, card, wanted in stalls
        if cards[card].buy <= cards[held.card].buy + margin
    ]
    gain, place, stall = max(swaps, default=(0, 0, 0))
    return write(SwapMove(place, stall)) if gain > 0.5 else None
