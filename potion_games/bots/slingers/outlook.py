"""One seat's reading of the table: whom to hit, how long the game will last, and what each card is worth to it."""

from functools import lru_cache
from typing import NamedTuple

from potion_games.bots.slingers.worth import AT_EASE, Rating, rate, worn_worth
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.kit import Kit
from potion_games.engines.slingers.pieces import LANE_SIZE, VESSEL_NEEDS, Held, Load
from potion_games.engines.slingers.shots import Stance
from potion_games.engines.slingers.view import Table
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, QUALITIES, VESSEL

DAMAGE_A_TURN = 9.5
REUSE = 0.7
"""The share of its worth that a potion keeps by coming back from a vessel."""
_CROWDING = (0.0, 0.1, 0.4, 2.2, 9.0)
"""What a turn loses to the first, second, third and fourth card that stays in the holster."""
_ARTIFACT_USES = 2.5
_FRESH_STOCK = 0.5
_DWINDLING = 10
_FAR_OFF = 6.0
_PAIRING = 1.6
_RING_FAITH = 0.85
_VESSEL_FAITH = 0.45
_VESSEL_UNREADY = 0.1
_FOR_A_VESSEL = 0.4
_LIFELINE = 14.0
"""The worth of a card that keeps its owner in the game, or that can take such a card away."""


class Stock(NamedTuple):
    """What a player owns, as far as it bears on the worth of another card."""

    potions: tuple[int, ...]
    vessels: tuple[int, ...]
    artifacts: tuple[int, ...]
    lasting: tuple[int, ...]
    """Artifacts, rings and the unique item: the cards that stay in the holster."""


@lru_cache(maxsize=1 << 14)
def _stock(box: Box, holster: tuple[Held, ...], deck: tuple[int, ...]) -> Stock:
    owned = sorted([*[card for held in holster for card in held.cards], *deck])
    potions = tuple([card for card in owned if box.cards[card].kind is POTION])
    artifacts = tuple([card for card in owned if box.cards[card].kind is ARTIFACT])
    vessels = tuple([card for card in owned if box.cards[card].kind is VESSEL])
    lasting = tuple([card for card in owned if box.cards[card].kind not in (POTION, VESSEL)])
    return Stock(potions, vessels, artifacts, lasting)


@lru_cache(maxsize=1 << 14)
def _potion_worth(box: Box, kit: Kit, rivals: int, card: int, artifacts: tuple[int, ...]) -> float:
    potion = box.cards[card]
    stance = AT_EASE._replace(named=potion.quality)
    thrown = (rate(box, kit, AT_EASE, rivals, card).total + 2 * rate(box, kit, stance, rivals, card).total) / 3
    spent = [rate(box, kit, AT_EASE, rivals, item, (Load(card, potion.quality),)).total for item in artifacts]
    return max([thrown, *spent])


@lru_cache(maxsize=1 << 14)
def _vessel_worth(box: Box, kit: Kit, rivals: int, card: int, potions: tuple[int, ...]) -> float:
    """Its throw with the two of these potions that suit it best, less what they lose by being tied up in it."""
    cards, wanted, spare, pair = box.cards, set(box.cards[card].bonuses), list(potions), []
    for _ in range(VESSEL_NEEDS):
        if not spare:
            pair.append(Load(_cheap_potions(box)[0], None))
            continue
        best = max(spare, key=lambda each: 3 * (cards[each].quality in wanted) + cards[each].damage)
        spare.remove(best)
        wanted -= {cards[best].quality}
        pair.append(Load(best, cards[best].quality))
    tied_up = sum(cards[load.card].damage for load in pair)
    return rate(box, kit, AT_EASE, rivals, card, tuple(pair)).total - (1 - REUSE) * tied_up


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


@lru_cache(maxsize=1 << 15)
def _lasting_worth(box: Box, kit: Kit, rivals: int, pairing: int, card: int, others: tuple[int, ...]) -> float:
    """What a card that stays in the holster adds to a turn, less the room that it takes or the card it ousts.

    `pairing` is the number of artifacts that a flip is waiting for.
    """

    def a_turn(one: int, beside: list[int]) -> float:
        face = box.cards[one]
        artifacts = tuple(each for each in beside if box.cards[each].kind is ARTIFACT)
        if face.powers:
            return _RING_FAITH * worn_worth(box, one, rivals) - (0 if artifacts else face.powers.artifact_bonus)
        free_shots = 2 * kit.tricks.get("conjure", 0) * (not artifacts)
        towards_flip = _PAIRING * (len(artifacts) < pairing and face.aimed)
        return _ARTIFACT_USES * _artifact_gain(box, kit, rivals, one, artifacts) + free_shots + towards_flip

    worth = a_turn(card, list(others)) - _CROWDING[min(4, len(others) + 1)]
    for ousted in range(len(others)):
        rest = [*others[:ousted], *others[ousted + 1 :]]
        worth = max(worth, a_turn(card, rest) - a_turn(others[ousted], rest))
    return worth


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
        self.drought = (
            not box.options.restock
            and not table.potions_left
            and not any(card is not None for card in table.market[:LANE_SIZE])
        )
        """No potion will ever be on sale again."""
        self.turns_left = _FAR_OFF if self.drought else self._turns_left()

    def _turns_left(self) -> float:
        players = self.table.players
        if self.box.capture:
            return min(_FAR_OFF, 1.5 * (self.box.goal - max([player.cubes for player in players])) - 1)
        theirs = max([players[rival].total_hp for rival in self.rivals], default=0)
        return min(_FAR_OFF, max(0.5, min(theirs, self.me.total_hp + 5) / DAMAGE_A_TURN + 0.4 * self.crowd - 0.9))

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
            if stock.vessels and not owned:
                vessel = stock.vessels[-1]
                worth += _FOR_A_VESSEL * max(
                    0, self._mixed(vessel, (*stock.potions, card)) - self._mixed(vessel, stock.potions)
                )
        elif face.kind is VESSEL:
            worth = self._vessel(card, owned)
        else:
            worth = self._lasting(card, owned)
        return max(worth, 0.9 * face.buy) if "hurl" in kit.tricks else worth

    def _mixed(self, vessel: int, potions: tuple[int, ...]) -> float:
        return _vessel_worth(self.box, self.kit, self.crowd, vessel, potions)

    def _vessel(self, card: int, owned: bool) -> float:
        stock = self.stock
        others = len(stock.vessels) - owned
        spare = len(stock.potions) - VESSEL_NEEDS * others
        readiness = _VESSEL_FAITH - _VESSEL_UNREADY * min(3, max(0, VESSEL_NEEDS - spare))
        if not self.box.options.restock and self.table.potions_left < _DWINDLING * self.crowd:
            readiness += 0.3  # a vessel gives its potions back
        if self.drought:
            readiness = 1.0 if spare >= VESSEL_NEEDS or (stock.potions[1:] and not others) else -0.1
        elif len(stock.lasting) + others >= 3:
            readiness *= 0.5
        return self._mixed(card, stock.potions) * readiness

    def _lasting(self, card: int, owned: bool) -> float:
        box, face, others = self.box, self.box.cards[card], list(self.stock.lasting)
        if owned:
            others.remove(card)
        if self.drought and not self.stock.potions and not self._self_sufficient(card):
            return -0.1
        pairing = self.flip.artifacts if self.flip else 0
        worth = _lasting_worth(box, self.kit, self.crowd, pairing, card, tuple(others)) * self.turns_left
        if face.powers and face.powers.undying and not box.capture and self.me.total_hp <= 20:
            worth = max(worth, 0) + (_LIFELINE if self.me.essence else 10 * _LIFELINE)
        return worth

    def _self_sufficient(self, card: int) -> bool:
        """Whether a lasting card does any good to a player who has no potions."""
        powers = self.box.cards[card].powers
        if powers is None:
            return "conjure" in self.kit.tricks or any(effect.gain for _, effect in self.kit.turn_start)
        return bool(powers.turn_start or powers.turn_end or powers.armour or powers.undying)

    def held_worth(self, held: Held) -> float:
        """What keeping a holster card is worth, with its loaded potions."""
        return self.worth(held.card, True) + sum([self.worth(load.card, True) for load in held.loaded])

    def wanted(self, card: int) -> float:
        """What getting a card is worth now."""
        worth, face = self.worth(card), self.box.cards[card]
        if worth > 0:
            worth += _FRESH_STOCK
        elif self.drought and not self.me.deck[1:]:
            worth = 0.1  # buying turns up the next card
        if self.flip and self.flip.own:
            worth += 0.5
        if any(effect.smash and not effect.when for effect in face.effects) and self.clinging():
            worth += _LIFELINE
        return worth
