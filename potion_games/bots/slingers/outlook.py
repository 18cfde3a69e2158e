"""One seat's reading of the table: whom to hit, how long the game will last, and what each card is worth to it."""

from functools import lru_cache
from typing import NamedTuple

from potion_games.bots.slingers.worth import AT_EASE, PIP, Rating, rate, worn_worth
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.kit import Kit
from potion_games.engines.slingers.market import sell_price
from potion_games.engines.slingers.pieces import VESSEL_NEEDS, Held, Load
from potion_games.engines.slingers.shots import Stance
from potion_games.engines.slingers.view import Table
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, QUALITIES, UNIQUE, VESSEL

DAMAGE_A_TURN = 6.5
REUSE = 0.6
"""The share of its worth that a potion keeps by coming back from a vessel."""
_CROWDING = (0.0, 0.1, 0.4, 1.8, 9.0)
"""What a turn loses to the first, second, third and fourth card that stays in the holster."""
_ARTIFACT_USES = 2.0
_RING_FAITH = 1.0
_VESSEL_FAITH = 1.0
_VESSEL_UNREADY = 0.2
_FOR_A_VESSEL = 0.8
_RESALE = 0.45
_LIFELINE = 14.0
"""The worth of a card that keeps its owner in the game, or that can take such a card away."""


class Stock(NamedTuple):
    """What a player owns, as far as it bears on the worth of another card."""

    potions: tuple[int, ...]
    vessels: int
    artifacts: tuple[int, ...]
    lasting: int
    """Artifacts, rings and the unique item: the cards that stay in the holster."""


@lru_cache(maxsize=1 << 14)
def _stock(box: Box, holster: tuple[Held, ...], deck: tuple[int, ...]) -> Stock:
    owned = sorted([*[card for held in holster for card in held.cards], *deck])
    potions = tuple([card for card in owned if box.cards[card].kind is POTION])
    artifacts = tuple([card for card in owned if box.cards[card].kind is ARTIFACT])
    vessels = sum([box.cards[card].kind is VESSEL for card in owned])
    return Stock(potions, vessels, artifacts, len(owned) - len(potions) - vessels)


@lru_cache(maxsize=1 << 14)
def _potion_worth(box: Box, kit: Kit, rivals: int, card: int, artifacts: tuple[int, ...]) -> float:
    potion = box.cards[card]
    stance = AT_EASE._replace(named=potion.quality)
    thrown = (rate(box, kit, AT_EASE, rivals, card).total + 2 * rate(box, kit, stance, rivals, card).total) / 3
    spent = [rate(box, kit, AT_EASE, rivals, item, (Load(card, potion.quality),)).total for item in artifacts]
    return max([thrown, *spent]) + 0.5 * len(potion.mixed) + 0.1 * potion.damage


@lru_cache(maxsize=1 << 14)
def _vessel_worth(box: Box, kit: Kit, rivals: int, card: int, potions: tuple[int, ...]) -> float:
    """Its throw with the two of these potions that suit it best, less what they lose by being tied up in it."""
    cards, wanted, spare, pair = box.cards, set(box.cards[card].bonuses), list(potions), []
    for _ in range(VESSEL_NEEDS):
        best = max(spare, key=lambda each: 3 * (cards[each].quality in wanted) + cards[each].damage)
        spare.remove(best)
        wanted -= {cards[best].quality}
        pair.append(Load(best, cards[best].quality))
    tied_up = sum(cards[load.card].damage for load in pair)
    return rate(box, kit, AT_EASE, rivals, card, tuple(sorted(pair))).total - (1 - REUSE) * tied_up


@lru_cache(maxsize=1 << 14)
def _artifact_gain(box: Box, kit: Kit, rivals: int, card: int, others: tuple[int, ...]) -> float:
    """What it adds to a cheap potion, on average, beside the other artifacts."""
    fuel = _cheap_potions(box)
    gains = []
    for potion in fuel:
        used = rate(box, kit, AT_EASE, rivals, card, (Load(potion, box.cards[potion].quality),)).total
        gain = max(used, 0.8 * box.cards[card].block) - _potion_worth(box, kit, rivals, potion, others)
        gains.append(max(0.0, gain))
    return sum(gains) / len(fuel)


@lru_cache(maxsize=16)
def _cheap_potions(box: Box) -> tuple[int, ...]:
    """The cheaper half of each quality's potions, or a sample of it."""
    ranked = sorted(set(box.lanes[0]), key=lambda card: (box.cards[card].buy, card))
    groups = ([card for card in ranked if box.cards[card].quality is quality] for quality in (*QUALITIES, None))
    return tuple(card for group in groups for card in group[: (len(group) + 1) // 2 : 2][:4])


class Outlook:
    def __init__(self, box: Box, table: Table, seat: int) -> None:
        self.box, self.table, self.seat = box, table, seat
        self.me = me = table.players[seat]
        self.kit = box.kit(me)
        self.rivals = [other for other, player in enumerate(table.players) if other != seat and not player.out]
        self.crowd = len(self.rivals)
        self.stance = Stance(me.hp, min(table.tally.thrown, 9), table.tally.named)
        self.stock = _stock(box, me.holster, me.deck)
        assert me.character is not None
        self.flip = None if me.flipped else box.characters[me.character].flip
        """The condition that the seat has yet to meet."""
        self.turns_left = self._turns_left()

    def _turns_left(self) -> float:
        players = self.table.players
        if self.box.capture:
            return min(6.0, 1.5 * (self.box.goal - max([player.cubes for player in players])) - 1)
        theirs = max([players[rival].total_hp for rival in self.rivals], default=0)
        return min(6.0, max(1.0, min(theirs, self.me.total_hp + 5) / DAMAGE_A_TURN + 0.4 * self.crowd - 0.9))

    def rate(self, card: int, loaded: tuple[Load, ...] = ()) -> Rating:
        """A shot made now."""
        return rate(self.box, self.kit, self.stance, self.crowd, card, loaded)

    def clinging(self) -> list[int]:
        """The rivals whom only an undying card keeps, or will soon keep, in the game."""
        if self.box.capture:
            return []
        players = self.table.players
        return [rival for rival in self.rivals if players[rival].essence <= 1 and self.box.kit(players[rival]).undying]

    def worth(self, card: int, owned: bool = False) -> float:
        """What a card will bring over the rest of the game, if the seat gets it or, being `owned`, keeps it."""
        box, kit, face, stock = self.box, self.kit, self.box.cards[card], self.stock
        if face.kind is POTION:
            worth = _potion_worth(box, kit, self.crowd, card, stock.artifacts)
            if self.flip and self.flip.qualities and face.quality and face.quality not in self.me.qualities:
                worth += 0.6
            if len(stock.potions) - owned < 2 * stock.vessels:
                worth += _FOR_A_VESSEL
        elif face.kind is VESSEL:
            worth = self._vessel(card, owned)
        else:
            worth = self._lasting(card, owned)
        return max(worth, 0.9 * face.buy) if "hurl" in kit.tricks else worth

    def _vessel(self, card: int, owned: bool) -> float:
        stock = self.stock
        others = stock.vessels - owned
        spare = len(stock.potions) - 2 * others
        potions = stock.potions if len(stock.potions) > 1 else (*stock.potions, *_cheap_potions(self.box)[:1] * 2)
        worth = _vessel_worth(self.box, self.kit, self.crowd, card, potions)
        readiness = _VESSEL_FAITH - _VESSEL_UNREADY * min(3, max(0, VESSEL_NEEDS - spare))
        if stock.lasting + others >= 3 or (others and stock.lasting >= 2):
            readiness *= 0.5
        return worth * readiness

    def _lasting(self, card: int, owned: bool) -> float:
        box, face, stock = self.box, self.box.cards[card], self.stock
        if face.kind is ARTIFACT:
            others = list(stock.artifacts)
            if owned:
                others.remove(card)
            a_turn = _ARTIFACT_USES * _artifact_gain(box, self.kit, self.crowd, card, tuple(others))
            if not others and "conjure" in self.kit.tricks:
                a_turn += 2
            if self.flip and len(others) < self.flip.artifacts and face.aimed:
                a_turn += 1.3
        else:
            a_turn = _RING_FAITH * worn_worth(box, card, self.crowd)
            if face.powers and face.powers.artifact_bonus and not stock.artifacts:
                a_turn -= face.powers.artifact_bonus
        worth = (a_turn - _CROWDING[min(4, stock.lasting + (not owned))]) * self.turns_left
        if face.powers and face.powers.undying and not box.capture and self.me.total_hp <= 20:
            worth = max(worth, 0) + (_LIFELINE if self.me.essence else 10 * _LIFELINE)
        if face.kind is not UNIQUE and self.turns_left > 2:
            worth += _RESALE * sell_price(self.kit, face)
        return worth

    def held_worth(self, held: Held) -> float:
        """What keeping a holster card is worth, with its loaded potions."""
        return self.worth(held.card, True) + sum([self.worth(load.card, True) for load in held.loaded])

    def wanted(self, card: int) -> float:
        """What getting a card is worth now."""
        worth, face = self.worth(card), self.box.cards[card]
        if self.kit.item_sale_bonus:
            worth = max(worth, 0.9 * PIP * sell_price(self.kit, face))  # a card keeps pips for the next turn
        if self.flip and self.flip.own:
            worth += 0.5
        if any(effect.smash and not effect.when for effect in face.effects) and self.clinging():
            worth += _LIFELINE
        return worth
