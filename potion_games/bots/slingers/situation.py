"""One seat's reading of the table: whom to hit, how long the game will last, and what each card is worth to it."""

from potion_games.bots.slingers.appraisal import inventory_of, lasting_worth, mixed_worth, potion_worth, vessel_worth
from potion_games.bots.slingers.worth import Rating, flip_worth, rate
from potion_games.engines.slingers import flips
from potion_games.engines.slingers.box import Box, Card
from potion_games.engines.slingers.market import sell_price
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, LANE_SIZE, VESSEL_NEEDS, Held, Load
from potion_games.engines.slingers.shots import Thrower
from potion_games.engines.slingers.view import PublicState
from potion_games.engines.slingers.vocabulary import POTION, RING, UNIQUE, VESSEL

_HP_A_TURN = 9.0  # how fast a game is reckoned to go
_MOST_TURNS = 6.0  # the most turns that a bot counts on
_VESSEL_SHARE = 0.85  # a vessel is slow, and much of its damage can be lost past 0
_VESSEL_UNREADY = 0.12  # taken off that for each potion that it lacks
_FOR_A_VESSEL = 0.65  # the share of what a potion adds to a vessel that is credited to the potion
_SECOND_VESSEL = 0.25  # what is left of a vessel's worth for each other one that is waiting
_RECYCLED = 0.35  # the share of its work in a vessel that is credited to a potion, for each time that it will be mixed
_VESSELS_A_TURN = 0.2  # that a bot expects to buy
_RESALE = 0.3  # the worth of each pip that a card could be sold for
_SAVED = 0.8  # the same, while saving up for a flip
_FLIP_SHARE = 0.35  # the share of a flip's worth that is credited to the cards that lead to it
_RITUAL_PART = 4.0  # a card that a ritual needs
_FEW_POTIONS = 10  # the potion deck is running low below this many for each rival
_ANY_PURCHASE = 0.6  # any purchase turns up a new card, and can be sold
_SURVIVAL = 14.0  # a card that keeps its owner in the game, or that can take such a card away


class Situation:
    def __init__(self, box: Box, public: PublicState, seat: int, turns_left: float | None = None) -> None:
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
        self.turns_left = _MOST_TURNS if self.no_more_potions else turns_left or self._turns_left()
        self.flip_prize = flip_worth(box, me.character, self.rival_count) * self.turns_left
        """What the back of the character brings over the rest of the game."""

    def _turns_left(self) -> float:
        players = self.public.players
        if self.box.capture:
            return min(_MOST_TURNS, 1.5 * (self.box.goal - max([player.cubes for player in players])) - 1)
        theirs = max([players[rival].total_hp for rival in self.rivals], default=0)
        return min(_MOST_TURNS, max(0.5, min(theirs, self.me.total_hp + 5) / _HP_A_TURN + 0.4 * self.rival_count - 0.9))

    def rivals_in_order(self) -> list[int]:
        """From the one who plays next."""
        return sorted(self.rivals, key=lambda rival: (rival - self.seat) % len(self.public.players))

    def may(self, ability: str) -> bool:
        return self.powers.abilities.get(ability, 0) > self.public.tally.used.count(ability)

    def slingable(self) -> int:
        """The damage that the seat's pips could still buy this turn."""
        return (
            max(0, min(self.public.pips, self.powers.sling_most - self.public.tally.slung)) // self.powers.sling_price
        )

    def armour(self, seat: int) -> int:
        return sum([part.amount for part in self.box.powers(self.public.players[seat]).armour])

    def hp_to_take(self, rival: int) -> int:
        """The damage that would empty a rival's vial, counting on what the end of the turn deals anyway."""
        hp = self.public.players[rival].hp
        for _, effect in self.powers.turn_end:
            if effect.blast and not effect.when:
                hp -= max(0, effect.blast - self.armour(rival))
        return max(0, hp)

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
        worth, face = self.use_worth(card, owned, self.flip.artifacts if self.flip else 0), self.box.cards[card]
        if face.powers and face.powers.undying and not self.box.capture and self.me.total_hp <= 20:
            worth = max(worth, 0) + (_SURVIVAL if self.me.essence else 10 * _SURVIVAL)
        if self.powers.ritual and self.ritual_needs(face, owned):
            return max(worth, 0) + _RITUAL_PART
        return worth

    def use_worth(self, card: int, owned: bool, pairing: int = 0) -> float:
        """The same, leaving out its part in a ritual, in survival and, without `pairing`, in a flip."""
        powers, face = self.powers, self.box.cards[card]
        if face.kind is POTION:
            worth = self._potion(card, owned)
        elif face.kind is VESSEL:
            worth = self._vessel(card, owned)
        else:
            worth = self._lasting(card, owned, pairing)
        return max(worth, 0.9 * face.buy) if "hurl" in powers.abilities else worth

    def _potion(self, card: int, owned: bool) -> float:
        box, inventory = self.box, self.inventory
        throws = min(self.turns_left, len(inventory.vessels) + _VESSELS_A_TURN * self.turns_left)
        mixes = throws * VESSEL_NEEDS / max(VESSEL_NEEDS, len(inventory.potions) + (not owned))
        worth = potion_worth(box, self.powers, self.rival_count, card, inventory.artifacts)
        worth += _RECYCLED * mixes * mixed_worth(box, self.rival_count, card)
        if inventory.vessels and not owned:
            vessel = inventory.vessels[-1]
            gain = self._mixed(vessel, (*inventory.potions, card)) - self._mixed(vessel, inventory.potions)
            worth += _FOR_A_VESSEL * max(0, gain)
        return worth

    def ritual_needs(self, face: Card, owned: bool) -> bool:
        if face.starter or face.kind is POTION or not self.powers.ritual:
            return False
        cards, inventory = self.box.cards, self.inventory
        kinds = [cards[card].kind for card in inventory.lasting + inventory.vessels if cards[card].buy]
        if face.kind is UNIQUE:
            return RING in kinds
        if face.kind is RING:
            return kinds.count(RING) == owned
        return RING in kinds and len(kinds) - kinds.count(RING) - owned < self.powers.ritual.items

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
        else:
            readiness *= _SECOND_VESSEL**others
        return self._mixed(card, inventory.potions) * readiness

    def _lasting(self, card: int, owned: bool, pairing: int) -> float:
        others = list(self.inventory.lasting)
        if owned:
            others.remove(card)
        if self.no_more_potions and not self.inventory.potions and not self._self_sufficient(card):
            return -0.1
        backlog = min(3, max(0, len(self.me.deck) + len(others) + 1 - HOLSTER_SIZE))
        a_turn = lasting_worth(self.box, self.powers, self.rival_count, pairing, card, tuple(others), backlog)
        return a_turn * self.turns_left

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
        saving = self.flip and (self.flip.pay or self.flip.spend or self.flip.sales) and self.turns_left > 2
        worth = max(worth, (_SAVED if saving else _RESALE) * sell_price(self.powers, face))
        if self.leads_to_flip(face):
            have, need = flips.progress(self.box, self.me)
            worth += _FLIP_SHARE * self.flip_prize / max(1, need - have)
        if any(effect.smash and not effect.when for effect in face.effects) and self.undying_rivals():
            worth += _SURVIVAL
        return worth

    def leads_to_flip(self, face: Card) -> bool:
        flip, me = self.flip, self.me
        return flip is not None and bool(
            flip.own
            or flip.own_market
            or (flip.qualities and face.quality and face.quality not in me.qualities)
            or (flip.kinds and face.kind not in me.kinds)
            or (flip.trash_items and face.kind is not POTION)
        )
