"""The events that nearly every turn has. They are frozen, so each is built once and then shared, which is quicker."""

from functools import lru_cache

from potion_games.engines.slingers import events
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import Held

_shared = lru_cache(maxsize=1 << 11)


@_shared
def turn_began(seat: int, round_number: int) -> events.TurnBegan:
    return events.TurnBegan(seat, round=round_number)


@_shared
def turn_ended(seat: int) -> events.TurnEnded:
    return events.TurnEnded(seat)


@_shared
def stall_refilled(card: int, stall: int) -> events.StallRefilled:
    return events.StallRefilled(None, reveals=True, card=card, stall=stall)


@_shared
def bought(box: Box, seat: int, name: str, card: int, stall: int, price: int) -> events.Bought:
    text = f"{name} bought {box.cards[card].name} for {price}."
    return events.Bought(seat, text, target=seat, card=card, stall=stall, price=price)


@_shared
def sold(box: Box, seat: int, name: str, held: Held, place: int, price: int) -> events.Sold:
    text = f"{name} sold {box.name_of(held)} for {price}."
    return events.Sold(seat, text, target=seat, card=held.card, potions=held.potions, place=place, price=price)


@_shared
def trashed(box: Box, seat: int, name: str, held: Held, place: int) -> events.Trashed:
    text = f"{name} trashed {box.name_of(held)}."
    return events.Trashed(seat, text, target=seat, card=held.card, potions=held.potions, place=place)


@_shared
def dropped(box: Box, seat: int, name: str, held: Held, place: int, price: int, aside: bool) -> events.Dropped:
    text = f"{name} set {box.name_of(held)} aside." if aside else f"{name} dropped {box.name_of(held)}."
    return events.Dropped(
        seat, text, target=seat, card=held.card, potions=held.potions, place=place, price=price, aside=aside
    )


@_shared
def threw(box: Box, seat: int, held: Held, place: int, target: int | None) -> events.Threw:
    played = tuple(box.cards[card].name for card in held.cards)
    return events.Threw(seat, target=target, played=played, card=held.card, potions=held.potions, place=place)
