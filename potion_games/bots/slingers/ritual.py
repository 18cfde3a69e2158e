"""The last steps to a ritual: two items loaded, and a ring on its way from the deck."""

from potion_games.bots.slingers.situation import Situation
from potion_games.core.moves import Move
from potion_games.engines.slingers.market import buy_price
from potion_games.engines.slingers.moves import BUYS, END, LoadMove, write
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, RING, VESSEL


def prepare_ritual(situation: Situation) -> Move | None:
    """The next move, if the ritual can be made ready for the next turn and would take enough."""
    box, public, me = situation.box, situation.public, situation.me
    cards, holster = box.cards, list(enumerate(me.holster))
    items = [(n, held) for n, held in holster if cards[held.card].buy and cards[held.card].kind in (VESSEL, ARTIFACT)]
    if len(items) != 2 or all(held.card != box.item(me) for held in me.holster):
        return None
    if sum(public.players[rival].hp for rival in situation.rivals) < 8:
        return None
    empty = [place for place, held in items if not held.loaded]
    potions = [place for place, held in holster if cards[held.card].kind is POTION]
    if len(empty) > len(potions) or len(holster) - len(potions) > 3:
        return None
    rings = [
        buy
        for buy, card in zip(BUYS, public.market, strict=True)
        if card is not None and cards[card].kind is RING and buy_price(situation.powers, cards[card]) <= public.pips
    ]
    on_top = bool(me.deck) and cards[me.deck[0]].kind is RING and not cards[me.deck[0]].starter
    if not (rings or on_top):
        return None
    if empty:
        return write(LoadMove(potions[0], empty[0]))
    if potions:
        return None
    return END if on_top else rings[0]
