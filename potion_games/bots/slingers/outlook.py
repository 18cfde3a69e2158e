"""One seat's reading of the table: whom to hit, how long the game will last, and what each card is worth to it."""

from potion_games.bots.slingers.appraisal import lasting_worth, potion_worth, stock_of, vessel_worth
from potion_games.bots.slingers.worth import Rating, rate
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import LANE_SIZE, VESSEL_NEEDS, Held, Load
from potion_games.engines.slingers.shots import Stance
from potion_games.engines.slingers.view import Table
from potion_games.engines.slingers.vocabulary import POTION, VESSEL

_HP_A_TURN = 9.5  # how fast a game is reckoned to go; it errs on the short side, which favours damage now
_FAR_OFF = 6.0  # the most turns that a bot counts on
_VESSEL_FAITH = 0.45  # a vessel is slow, and much of its damage can be lost past 0
_VESSEL_UNREADY = 0.1  # taken off that for each potion that it lacks
_FOR_A_VESSEL = 0.4  # the share of what a potion adds to a vessel that is credited to the potion
_DWINDLING = 10  # the potion deck is running low below this many for each rival
_FRESH_STOCK = 0.5  # any purchase turns up a new card, and can be sold
_LIFELINE = 14.0  # a card that keeps its owner in the game, or that can take such a card away


class Outlook:
    def __init__(self, box: Box, table: Table, seat: int) -> None:
        self.box, self.table, self.seat = box, table, seat
        self.me = me = table.players[seat]
        self.kit = box.kit(me)
        self.rivals = [other for other, player in enumerate(table.players) if other != seat and not player.out]
        self.crowd = len(self.rivals)
        self.stance = Stance(me.hp, min(table.tally.thrown, 9), table.tally.named)
        self.stock = stock_of(box, me.holster, me.deck)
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
        return min(_FAR_OFF, max(0.5, min(theirs, self.me.total_hp + 5) / _HP_A_TURN + 0.4 * self.crowd - 0.9))

    def may(self, trick: str) -> bool:
        return self.kit.tricks.get(trick, 0) > self.table.tally.used.count(trick)

    def slingable(self) -> int:
        """The damage that the seat's pips could still buy this turn."""
        return max(0, min(self.table.pips, self.kit.sling_most - self.table.tally.slung)) // self.kit.sling_price

    def armour(self, seat: int) -> int:
        return sum([part.amount for part in self.box.kit(self.table.players[seat]).armour])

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
            worth = potion_worth(box, kit, self.crowd, card, stock.artifacts)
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
        return vessel_worth(self.box, self.kit, self.crowd, vessel, potions)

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
        worth = lasting_worth(box, self.kit, self.crowd, pairing, card, tuple(others)) * self.turns_left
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
