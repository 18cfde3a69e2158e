"""The last steps to a ritual: its items loaded, and the ring and the unique item in the holster by the next turn."""

from typing import NamedTuple

from potion_games.bots.slingers.situation import Situation
from potion_games.core.moves import Move
from potion_games.engines.slingers.market import buy_price
from potion_games.engines.slingers.moves import BUYS, END, TAKE, LoadMove, write
from potion_games.engines.slingers.pieces import CUBE_HP, HOLSTER_SIZE
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, RING, UNIQUE, VESSEL, Kind

_LEAST_DRAINED = 7  # HP, for a ritual to be worth its cards


class Preparation(NamedTuple):
    items: list[int]
    """The places of the items that must stay loaded."""
    step: Move | None
    """None while the turn can go on as usual."""


def prepare_ritual(situation: Situation) -> Preparation | None:
    """How to have the ritual ready for the next turn, if that can be done and it would take enough."""
    public, me, cards = situation.public, situation.me, situation.box.cards
    if not (ritual := situation.powers.ritual):
        return None
    needed, rivals = ritual.items, [public.players[rival] for rival in situation.rivals]
    vials = [rival.hp or CUBE_HP * (rival.essence > 1) for rival in rivals]
    if (max(vials, default=0) if ritual.one_vial else sum(vials)) < _LEAST_DRAINED:
        return None
    faces = [cards[held.card] for held in me.holster]
    items = [place for place, card in enumerate(faces) if card.buy and card.kind in (VESSEL, ARTIFACT)]
    items = sorted(items, key=lambda place: not me.holster[place].loaded)[:needed]
    potions = sorted([place for place, card in enumerate(faces) if card.kind is POTION], key=lambda n: faces[n].damage)
    empty = [place for place in items if not me.holster[place].loaded]
    if len(items) < needed or len(empty) > len(potions):
        return None
    missing = [kind for kind in (RING, UNIQUE) if not any(card.kind is kind and not card.starter for card in faces)]
    drawn = [cards[card].kind if not cards[card].starter else None for card in me.deck]
    to_get = [_way_to_get(situation, kind) for kind in missing if kind not in drawn]
    draws = len(to_get) + max([drawn.index(kind) + 1 for kind in missing if kind in drawn], default=0)
    if sum([price for price, _ in to_get]) > public.pips or draws > HOLSTER_SIZE - len(faces) + len(potions):
        return None
    if empty:
        return Preparation(items, write(LoadMove(potions[0], empty[0])))
    if to_get:
        return Preparation(items, to_get[0][1])
    room = HOLSTER_SIZE - len(faces)
    return Preparation(items, END if draws and draws == room else None)  # a purchase would bury what must be drawn


def _way_to_get(situation: Situation, kind: Kind) -> tuple[float, Move]:
    """The cheapest move that brings a card of this kind, and its price, which is infinite if there is none."""
    powers, cards = situation.powers, situation.box.cards
    ways: list[tuple[float, Move]] = [
        (buy_price(powers, cards[card]), buy)
        for buy, card in zip(BUYS, situation.public.market, strict=True)
        if card is not None and cards[card].kind is kind
    ]
    if kind is UNIQUE and situation.may("take"):
        ways.append((powers.take_price, TAKE))
    return min(ways, key=lambda way: way[0], default=(float("inf"), END))
