"""The two lanes of the market, and what things cost."""

from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.kit import Kit
from potion_games.engines.slingers.pieces import LANE_SIZE
from potion_games.engines.slingers.state import Arena
from potion_games.engines.slingers.vocabulary import POTION

_LANES = ("potion", "item")


def buy_price(kit: Kit, card: Card) -> int:
    price = card.buy
    for pips, least in kit.discounts:
        price = min(price, max(least, price - pips))
    return price


def sell_price(kit: Kit, card: Card) -> int:
    return card.sell + (kit.potion_sale_bonus if card.kind is POTION else kit.item_sale_bonus)


def scavenge_price(card: Card) -> int:
    return max(1, card.sell)


def drop_price(kit: Kit, card: Card) -> int:
    return 0 if card.kind is POTION else kit.drop_price


def lift(arena: Arena, place: int) -> int:
    """Take the card at a place counted from 1, leaving a gap for `refill`."""
    market = arena.state.market
    card = market[place - 1]
    assert card is not None
    arena.state.market = (*market[: place - 1], None, *market[place:])
    return card


def refill(arena: Arena) -> None:
    """Fill each gap from its lane's deck."""
    state = arena.state
    if None not in state.market:
        return
    market, decks = list(state.market), list(state.decks)
    for place, card in enumerate(market):
        if card is None:
            lane = place // LANE_SIZE
            if deck := decks[lane] or _restock(arena, lane):
                market[place], decks[lane] = deck[0], deck[1:]
                arena.log.tell("refill", None, reveals=True, place=place + 1, card=deck[0])
                if len(deck) == 1 and not arena.box.options.restock:
                    arena.log.tell("sold_out", None, f"The {_LANES[lane]} deck has run out.")
    state.market, state.decks = tuple(market), (decks[0], decks[1])


def _restock(arena: Arena, lane: int) -> tuple[int, ...]:
    """A new deck made of this lane's cards in the trash, if the house rule is on."""
    box, state = arena.box, arena.state
    if not box.options.restock:
        return ()
    deck = [card for card in state.trash if (box.cards[card].kind is not POTION) == lane]
    if deck:
        state.trash = tuple(card for card in state.trash if (box.cards[card].kind is not POTION) != lane)
        state.rng.shuffle(deck)
    if len(deck) > LANE_SIZE:
        arena.log.tell("restock", None, f"The trash was shuffled into a new {_LANES[lane]} deck.")
    return tuple(deck)
