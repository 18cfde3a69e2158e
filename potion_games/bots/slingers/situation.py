"""One seat's reading of the table: whom to hit, how long the game will last, and what each card is worth to it."""

from potion_games.bots.slingers.appraisal import inventory_of, lasting_worth, potion_worth, vessel_worth
from potion_games.bots.slingers.worth import Rating, rate
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import LANE_SIZE, VESSEL_NEEDS, Held, Load
from potion_games.engines.slingers.shots import Thrower
from potion_games.engines.slingers.view import PublicState
from potion_games.engines.slingers.vocabulary import POTION, VESSEL

_HP_A_TURN = 9.5  # how fast a game is reckoned to go; it errs on the short side, which favours damage now
_MOST_TURNS = 6.0  # the most turns that a bot counts on
_VESSEL_SHARE = 0.45  # a vessel is slow, and much of its damage can be lost past 0
_VESSEL_UNREADY = 0.1  # taken off that for each potion that it lacks
_FOR_A_VESSEL = 0.4  # the share of what a potion adds to a vessel that is credited to the potion
_FEW_POTIONS = 10  # the potion deck is running low below this many for each rival
_ANY_PURCHASE = 0.5  # any purchase turns up a new card, and can be sold
_SURVIVAL = 14.0  # a card that keeps its owner in the game, or that can take such a card away


class Situation:
    def __init__(self, box: Box, public: PublicState, seat: int) -> None:
        self.box, self.public, self.seat = box, public, seat
        self.me = me = public.players[seat]
        self.powers = box.powers(me)
        self.rivals = [other for other, player in enumerate(public.players) if other != seat and not player.out]
        self.rival_count = len(self.rivals)
        self.thrower = Thrower(me.hp, min(public.tally.thrown, 9), public.tally.named)
        self.inventory = inventory_of(box, me.holster, me.deck)
        assert me.character is not None
        self.flip = None if me.flipped else box.characters[me.character].flip
        """The condition that the seat has yet to meet."""
        self.no_more_potions = (
            not box.options.restock
            and not public.potions_left
            and not any(card is not None for card in public.market[:LANE_SIZE])
        )
        """No potion will ever be on sale again."""
        self.turns_left = _MOST_TURNS if self.no_more_potions else self._turns_left()

    def _turns_left(self) -> float:
        players = self.public.players
        if self.box.capture:
            return min(_MOST_TURNS, 1.5 * (self.box.goal - max([player.cubes for player in players])) - 1)
        theirs = max([players[rival].total_hp for rival in self.rivals], default=0)
        return min(_MOST_TURNS, max(0.5, min(theirs, self.me.total_hp + 5) / _HP_A_TURN + 0.4 * self.rival_count - 0.9))

    def may(self, ability: str) -> bool:
        return self.powers.abilities.get(ability, 0) > self.public.tally.used.count(ability)

    def slingable(self) -> int:
        """The damage that the seat's pips could still buy this turn."""
        return (
            max(0, min(self.public.pips, self.powers.sling_most - self.public.tally.slung)) // self.powers.sling_price
        )

    def armour(self, seat: int) -> int:
        return sum([part.amount for part in self.box.powers(self.public.players[seat]).armour])

    def rate(self, card: int, loaded: tuple[Load, ...] = ()) -> Rating:
        """A shot made now."""
        return rate(self.box, self.powers, self.thrower, self.rival_count, card, loaded)

    def undying_rivals(self) -> list[int]:
        """The rivals whom only an undying card keeps, or will soon keep, in the game."""
        if self.box.capture:
            return []
        players = self.public.players
        return [
            rival for rival in self.rivals if players[rival].essence <= 1 and self.box.powers(players[rival]).undying
        ]

    def worth(self, card: int, owned: bool = False) -> float:
        """What a card will bring over the rest of the game, if the seat gets it or, being `owned`, keeps it."""
        box, powers, face, inventory = self.box, self.powers, self.box.cards[card], self.inventory
        if face.kind is POTION:
            worth = potion_worth(box, powers, self.rival_count, card, inventory.artifacts)
            if self.flip and self.flip.qualities and face.quality and face.quality not in self.me.qualities:
                worth += 0.6
            if inventory.vessels and not owned:
                vessel = inventory.vessels[-1]
                worth += _FOR_A_VESSEL * max(
                    0, self._mixed(vessel, (*inventory.potions, card)) - self._mixed(vessel, inventory.potions)
                )
        elif face.kind is VESSEL:
            worth = self._vessel(card, owned)
        else:
            worth = self._lasting(card, owned)
        return max(worth, 0.9 * face.buy) if "hurl" in powers.abilities else worth

    def _mixed(self, vessel: int, potions: tuple[int, ...]) -> float:
        return vessel_worth(self.box, self.powers, self.rival_count, vessel, potions)

    def _vessel(self, card: int, owned: bool) -> float:
        inventory = self.inventory
        others = len(inventory.vessels) - owned
        spare = len(inventory.potions) - VESSEL_NEEDS * others
        readiness = _VESSEL_SHARE - _VESSEL_UNREADY * min(3, max(0, VESSEL_NEEDS - spare))
        if not self.box.options.restock and self.public.potions_left < _FEW_POTIONS * self.rival_count:
            readiness += 0.3  # a vessel gives its potions back
        if self.no_more_potions:
            readiness = 1.0 if spare >= VESSEL_NEEDS or (inventory.potions[1:] and not others) else -0.1
        elif len(inventory.lasting) + others >= 3:
            readiness *= 0.5
        return self._mixed(card, inventory.potions) * readiness

    def _lasting(self, card: int, owned: bool) -> float:
        box, face, others = self.box, self.box.cards[card], list(self.inventory.lasting)
        if owned:
            others.remove(card)
        if self.no_more_potions and not self.inventory.potions and not self._self_sufficient(card):
            return -0.1
        pairing = self.flip.artifacts if self.flip else 0
        worth = lasting_worth(box, self.powers, self.rival_count, pairing, card, tuple(others)) * self.turns_left
        if face.powers and face.powers.undying and not box.capture and self.me.total_hp <= 20:
            worth = max(worth, 0) + (_SURVIVAL if self.me.essence else 10 * _SURVIVAL)
        return worth

    def _self_sufficient(self, card: int) -> bool:
        """Whether a lasting card does any good to a player who has no potions."""
        powers = self.box.cards[card].powers
        if powers is None:
            return "conjure" in self.powers.abilities or any(effect.gain for _, effect in self.powers.turn_start)
        return bool(powers.turn_start or powers.turn_end or powers.armour or powers.undying)

    def held_worth(self, held: Held) -> float:
        """What keeping a holster card is worth, with its loaded potions."""
        return self.worth(held.card, True) + sum([self.worth(load.card, True) for load in held.loaded])

    def wanted(self, card: int) -> float:
        """What getting a card is worth now."""
        worth, face = self.worth(card), self.box.cards[card]
        if worth > 0:
            worth += _ANY_PURCHASE
        elif self.no_more_potions and not self.me.deck[1:]:
            worth = 0.1  # buying turns up the next card
        if self.flip and self.flip.own:
            worth += 0.5
        if any(effect.smash and not effect.when for effect in face.effects) and self.undying_rivals():
            worth += _SURVIVAL
        return worth
