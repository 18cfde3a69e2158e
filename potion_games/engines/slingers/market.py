"""The two lanes of the market, and what things cost."""

from potion_games.engines.slingers import events
from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.pieces import LANE_SIZE
from potion_games.engines.slingers.powers import PlayerPowers
from potion_games.engines.slingers.state import Context
from potion_games.engines.slingers.vocabulary import POTION

_LANES = ("potion", "item")


def buy_price(powers: PlayerPowers, card: Card) -> int:
    price = card.buy
    for pips, least in powers.discounts:
        price = min(price, max(least, price - pips))
    return price


def sell_price(powers: PlayerPowers, card: Card) -> int:
    return card.sell + (powers.potion_sale_bonus if card.kind is POTION else powers.item_sale_bonus)


def scavenge_price(card: Card) -> int:
    """The trash is not the market, so no discount applies."""
    return card.buy


def drop_price(powers: PlayerPowers, card: Card) -> int:
    return 0 if card.kind is POTION else powers.drop_price


def on_sale(context: Context, stall: int) -> int:
    card = context.state.market[stall]
    assert card is not None
    return card


def refill(context: Context) -> None:
    """Fill the gaps that an empty deck left, if there is now a trash to restock it from."""
    if context.box.options.restock and None in context.state.market:
        for stall, card in enumerate(context.state.market):
            if card is None:
                refill_stall(context, stall)


def refill_stall(context: Context, stall: int) -> None:
    """Put the top card of the lane's deck in the place of one that has been taken."""
    state, lane = context.state, stall // LANE_SIZE
    deck = state.decks[lane] or _restock(context, lane)
    state.market = (*state.market[:stall], deck[0] if deck else None, *state.market[stall + 1 :])
    if deck:
        state.decks = (state.decks[0], deck[1:]) if lane else (deck[1:], state.decks[1])
        context.log.add(events.StallRefilled(None, reveals=True, card=deck[0], stall=stall))
        if len(deck) == 1 and not context.box.options.restock:
            context.log.add(events.DeckRanOut(None, f"The {_LANES[lane]} deck has run out.", lane=lane))


def _restock(context: Context, lane: int) -> tuple[int, ...]:
    """A new deck made of this lane's cards in the trash, if the house rule is on."""
    box, state = context.box, context.state
    if not box.options.restock:
        return ()
    deck = [card for card in state.trash if (box.cards[card].kind is not POTION) == lane]
    if deck:
        state.trash = tuple(card for card in state.trash if (box.cards[card].kind is not POTION) != lane)
        state.rng.shuffle(deck)
    if len(deck) > LANE_SIZE:
        context.log.add(events.Restocked(None, f"The trash was shuffled into a new {_LANES[lane]} deck.", lane=lane))
    return tuple(deck)
