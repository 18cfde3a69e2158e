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
    """The trash is not the market, so no discount applies."""
    return card.buy


def drop_price(kit: Kit, card: Card) -> int:
    return 0 if card.kind is POTION else kit.drop_price


def on_sale(arena: Arena, place: int) -> int:
    """The card at a place counted from 1."""
    card = arena.state.market[place - 1]
    assert card is not None
    return card


def refill(arena: Arena) -> None:
    """Fill the gaps that an empty deck left, if there is now a trash to restock it from."""
    if arena.box.options.restock and None in arena.state.market:
        for place, card in enumerate(arena.state.market, 1):
            if card is None:
                replace(arena, place)


def replace(arena: Arena, place: int) -> None:
    """Put the top card of the lane's deck in the place of one that has been taken."""
    state, lane = arena.state, (place - 1) // LANE_SIZE
    deck = state.decks[lane] or _restock(arena, lane)
    state.market = (*state.market[: place - 1], deck[0] if deck else None, *state.market[place:])
    if deck:
        state.decks = (state.decks[0], deck[1:]) if lane else (deck[1:], state.decks[1])
        arena.log.tell("refill", None, reveals=True, place=place, card=deck[0])
        if len(deck) == 1 and not arena.box.options.restock:
            arena.log.tell("sold_out", None, f"The {_LANES[lane]} deck has run out.")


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
