"""How a bot spends its pips, and when it sells to have more."""

from itertools import combinations
from typing import NamedTuple

from potion_games.bots.slingers.outlook import Outlook
from potion_games.bots.slingers.worth import flip_worth
from potion_games.core.moves import Move, move
from potion_games.engines.slingers.legal import BUYS
from potion_games.engines.slingers.market import buy_price, scavenge_price, sell_price
from potion_games.engines.slingers.pieces import HOLSTER_SIZE
from potion_games.engines.slingers.vocabulary import POTION, UNIQUE

_MOST_PIPS = 24  # the largest budget that is planned for
_NOW = 1.35  # a card in the holster is worth more than the same card next turn
_IDLE = 0.7  # but less, if every vial is empty and it holds up the deck
_SLUNG = 1.15  # damage from pips needs no holster place
_DELAY = 0.6  # the share of its worth that a card loses when a new one pushes it out of the next draw
_SALE_GAIN = 1.3  # the least gain for which a bot sells
_SPARE_PIP = 0.4  # the worth of a pip that comes on top of a full turn's shopping


class Offer(NamedTuple):
    worth: float
    price: int
    move: Move


def offers(outlook: Outlook, target: int) -> list[Offer]:
    """All that pips could be spent on, and is worth anything."""
    box, table, kit = outlook.box, outlook.table, outlook.kit
    room, deck = HOLSTER_SIZE - len(outlook.stock.lasting), outlook.me.deck
    toll = _DELAY * min([outlook.worth(card, True) for card in deck[:room]]) if len(deck) >= room > 0 else 0
    found = [
        Offer(outlook.wanted(card) - max(0, toll), buy_price(kit, box.cards[card]), buy)
        for buy, card in zip(BUYS, table.market, strict=True)
        if card is not None
    ]
    if kit.tricks:
        found += _trick_offers(outlook, target)
    return [offer for offer in found if offer.worth > 0]


def _trick_offers(outlook: Outlook, target: int) -> list[Offer]:
    box, table, kit, me = outlook.box, outlook.table, outlook.kit, outlook.me
    found, hp = [], table.players[target].hp
    if outlook.may("take") and (item := box.item(me)) is not None and item not in me.owned:
        found.append(Offer(outlook.worth(item), kit.take_price, move("take")))
    if outlook.may("sling"):
        most = min(hp, (kit.sling_most - table.tally.slung) // kit.sling_price)
        each = _SLUNG * (most - outlook.armour(target)) / max(1, most)
        found += [Offer(each, kit.sling_price, move("sling"))] * most
    if outlook.may("draw") and me.deck and len(me.holster) < HOLSTER_SIZE and hp:
        top, backlog = me.deck[0], len(me.deck) + len(outlook.stock.lasting) - HOLSTER_SIZE
        if box.cards[top].kind is POTION or len(me.holster) < HOLSTER_SIZE - 1:
            worth = min(outlook.worth(top, True), 4) * (0.95 if backlog >= 0 else 0.45)
            found.append(Offer(worth, kit.draw_price, move("draw")))
    if outlook.may("scavenge"):
        finds = [
            Offer(outlook.wanted(card), scavenge_price(box.cards[card]), move("scavenge", position))
            for position, card in enumerate(table.trash, 1)
            if scavenge_price(box.cards[card]) <= table.pips
        ]
        found += sorted(finds, key=lambda offer: 0.6 * offer.price - offer.worth)[:1]
    return found


def baskets(available: list[Offer], pips: int) -> tuple[list[float], list[int]]:
    """For each budget up to `pips`, the worth of the best basket, and a bit for each offer in it."""
    worths, contents = [0.0] * (pips + 1), [0] * (pips + 1)
    for bit, (worth, price, _) in enumerate(available):
        for budget in range(pips, price - 1, -1):
            if (total := worths[budget - price] + worth) > worths[budget]:
                worths[budget], contents[budget] = total, contents[budget - price] | 1 << bit
    return worths, contents


def best_basket(outlook: Outlook, available: list[Offer]) -> list[Offer]:
    pips = min(outlook.table.pips, _MOST_PIPS)
    contents = baskets(available, pips)[1][pips]
    return [offer for bit, offer in enumerate(available) if contents >> bit & 1]


def hoard(outlook: Outlook, available: list[Offer]) -> Move | None:
    """A purchase ahead of the turn's shots, if the cards in hand and those bought would make a flip."""
    if outlook.flip is None or not outlook.flip.own:
        return None
    cheapest = sorted((offer for offer in available if offer.move.verb == "buy"), key=lambda offer: offer.price)
    short = outlook.flip.own - len(outlook.me.owned)
    enough = 0 < short <= len(cheapest) and sum(offer.price for offer in cheapest[:short]) <= outlook.table.pips
    return cheapest[0].move if enough else None


def purchase(outlook: Outlook, available: list[Offer], target: int) -> Move | None:
    """The next thing to get from the best basket: a draw before all else, and pips slung last."""
    basket = best_basket(outlook, available)
    if goods := [offer for offer in basket if offer.move.verb != "sling"]:
        return max(goods, key=lambda offer: (offer.move.verb == "draw", offer.move.verb != "take", offer.worth)).move
    if basket:
        damage = min(outlook.slingable(), outlook.table.players[target].hp + outlook.armour(target))
        return move("sling", damage * outlook.kit.sling_price, "at", target + 1)
    return None


def sale(outlook: Outlook, available: list[Offer]) -> Move | None:
    """A sale that buys more than it gives up, or that pays for a flip."""
    table, me, cards, flip = outlook.table, outlook.me, outlook.box.cards, outlook.flip
    kept = [(outlook.held_worth(held), place, cards[held.card]) for place, held in enumerate(me.holster, 1)]
    if kept and (worst := min(kept))[0] < 0:
        return move("sell", worst[1])
    waiting = me.deck and not any(table.players[rival].hp for rival in outlook.rivals)
    wares = [
        (price, worth * (_IDLE if waiting and card.kind is POTION else _NOW), place)
        for worth, place, card in kept
        if (price := sell_price(outlook.kit, card)) and card.kind is not UNIQUE
    ]
    if not wares:
        return None
    most = min(table.pips + sum([price for price, _, _ in wares]), _MOST_PIPS)
    worths = baskets(available, most)[0]
    if flip and (flip.pay or flip.spend) and me.character is not None:
        prize = flip_worth(outlook.box, me.character, outlook.crowd) * outlook.turns_left
        need = flip.pay or flip.spend - table.tally.spent
        worths = [
            max(worth, prize + worths[pips - flip.pay]) if pips >= need else worth for pips, worth in enumerate(worths)
        ]
    best, top = 0, worths[min(table.pips, most)] + _SALE_GAIN
    for size in range(1, len(wares) + 1):
        for some in combinations(wares, size):
            pips = min(most, table.pips + sum([price for price, _, _ in some]))
            if (gain := worths[pips] - sum([worth for _, worth, _ in some])) > top:
                best, top = some[0][2], gain
    return move("sell", best) if best else None


def trade(outlook: Outlook) -> Move | None:
    """The swap that gains the most, if any gains."""
    cards, margin = outlook.box.cards, outlook.kit.swap_margin
    stalls = [
        (stall, card, outlook.worth(card)) for stall, card in enumerate(outlook.table.market, 1) if card is not None
    ]
    swaps = [
        (max(wanted, _SPARE_PIP * sell_price(outlook.kit, cards[card])) - kept, place, stall)
        for place, held in enumerate(outlook.me.holster, 1)
        for kept in [outlook.held_worth(held)]
        for stall, card, wanted in stalls
        if cards[card].buy <= cards[held.card].buy + margin
    ]
    gain, place, stall = max(swaps, default=(0, 0, 0))
    return move("swap", place, "for", stall) if gain > 0.5 else None
