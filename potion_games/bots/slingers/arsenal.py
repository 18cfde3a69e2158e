"""Which potion goes where: the shots that a bot could make from its holster."""

from typing import NamedTuple

from potion_games.bots.slingers.appraisal import REUSE
from potion_games.bots.slingers.outlook import Outlook
from potion_games.bots.slingers.worth import Rating
from potion_games.core.moves import Move, move
from potion_games.engines.slingers.pieces import CUBE_HP, VESSEL_NEEDS, Load
from potion_games.engines.slingers.shots import is_dud
from potion_games.engines.slingers.tricks import clashes
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, VESSEL


class Volley(NamedTuple):
    """One shot that can be made this turn, perhaps after some loading."""

    rating: Rating
    step: Move
    """Its next move, without a target."""
    aimed: bool


class Arsenal:
    """The shots that a holster offers this turn, and the loads that only prepare a later one.

    `all_out` keeps nothing back for later turns. Without `mixing`, loose potions stay out of vessels.
    """

    def __init__(self, outlook: Outlook, *, all_out: bool = False, mixing: bool = True) -> None:
        self.outlook = outlook
        self.volleys: list[Volley] = []
        self.stores: list[Move] = []
        cards = outlook.box.cards
        self._artifacts: list[int] = []
        self._shields: list[int] = []
        loose, vessels = {}, []
        for place, held in enumerate(outlook.me.holster, 1):
            card = cards[held.card]
            if card.kind is POTION:
                loose[place] = Load(held.card, card.quality)
            elif card.kind is VESSEL:
                vessels.append(place)
            elif card.kind is ARTIFACT:
                self._artifact(place, all_out)
        alone = {place: self._alone(place, load) for place, load in loose.items()}
        for place in sorted(vessels, key=lambda place: -len(outlook.me.holster[place - 1].loaded)):
            self._vessel(place, loose if mixing else {}, alone, all_out)
        for place, load in loose.items():
            if all_out or not self._shield(place, load, alone[place].rating.total):
                self.volleys.append(alone[place])
        self._tricks(all_out)

    def _artifact(self, place: int, all_out: bool) -> None:
        outlook = self.outlook
        held = outlook.me.holster[place - 1]
        card = outlook.box.cards[held.card]
        if card.block and not held.loaded:
            self._shields.append(place)
        if card.effects:
            self._artifacts.append(place)
            kept = 1 if card.block and not all_out else 0
            for position, load in enumerate(held.loaded[kept:], kept + 1):
                self.volleys.append(Volley(outlook.rate(held.card, (load,)), move("use", place, position), card.aimed))

    def _alone(self, place: int, load: Load) -> Volley:
        """The best of throwing a potion and spending it in an artifact."""
        outlook, flip = self.outlook, self.outlook.flip
        box, me = outlook.box, outlook.me
        best = Volley(outlook.rate(load.card), move("throw", place), True)
        most = best.rating.total
        if flip and flip.qualities and load.quality and load.quality not in me.qualities:
            most += 1
        if outlook.kit.salvage > outlook.table.tally.used.count("salvage") and box.cards[load.card].buy:
            most += REUSE * most
        if best.rating.breaks and outlook.clinging():
            return best
        for into in self._artifacts:
            held = me.holster[into - 1]
            rating = outlook.rate(held.card, (load,))
            total = rating.total
            if flip and flip.artifacts and rating.damage and not held.fired and not held.loaded:
                total += 3 * (len(self._artifacts) >= flip.artifacts)
            if total > most and not clashes(box, load.quality, held.loaded):
                best, most = Volley(rating, move("load", place, "into", into), False), total
        return best

    def _vessel(self, place: int, loose: dict[int, Load], alone: dict[int, Volley], all_out: bool) -> None:
        """Give the vessel the loose potions that do more in it than by themselves."""
        outlook, box = self.outlook, self.outlook.box
        held = outlook.me.holster[place - 1]
        loaded, chosen = held.loaded, list[int]()
        enough = CUBE_HP if outlook.crowd > 1 else outlook.table.players[outlook.rivals[0]].hp or CUBE_HP
        rating = outlook.rate(held.card, loaded)
        while len(loaded) < VESSEL_NEEDS or rating.damage < enough:
            best, most = 0, 0.0
            for source, load in loose.items():
                if source in chosen or clashes(box, load.quality, loaded):
                    continue
                apart = alone[source].rating
                gain = outlook.rate(held.card, (*loaded, load)).total - rating.total
                gain -= apart.total * (1 if all_out else 1 - REUSE) - (1.5 if len(loaded) < VESSEL_NEEDS else 0.01)
                if gain > most and not (apart.breaks and outlook.clinging()):
                    best, most = source, gain
            if not best:
                break
            chosen.append(best)
            loaded += (loose[best],)
            rating = outlook.rate(held.card, loaded)
        step = move("load", chosen[0], "into", place) if chosen else move("throw", place)
        if len(loaded) >= VESSEL_NEEDS:
            self.volleys.append(Volley(rating, step, not chosen))
        elif all_out or not chosen or (outlook.drought and len(outlook.stock.potions) < VESSEL_NEEDS):
            return
        else:
            self.stores.append(step)
        for source in chosen:
            del loose[source]

    def _shield(self, place: int, load: Load, otherwise: float) -> bool:
        outlook = self.outlook
        for into in self._shields:
            shield = outlook.box.cards[outlook.me.holster[into - 1].card]
            if 0.8 * shield.block > otherwise and not is_dud(outlook.box, shield, load):
                self._shields.remove(into)
                self.stores.append(move("load", place, "into", into))
                return True
        return False

    def _tricks(self, all_out: bool) -> None:
        outlook, kit = self.outlook, self.outlook.kit
        if outlook.may("hurl"):
            cards = outlook.box.cards
            gains = [
                (cards[held.card].buy - (0 if all_out else outlook.held_worth(held)), place)
                for place, held in enumerate(outlook.me.holster, 1)
                if cards[held.card].buy
            ]
            gain, place = max(gains, default=(0, 0))
            if gain > 0:
                price = cards[outlook.me.holster[place - 1].card].buy
                self.volleys = [each for each in self.volleys if place not in _places(each.step)]
                self.volleys.insert(0, Volley(Rating(price, 0, False, price), move("hurl", place), True))
        if all_out and (damage := outlook.slingable()):
            self.volleys.append(Volley(Rating(damage, 0, False, damage), move("sling", damage * kit.sling_price), True))


def _places(step: Move) -> tuple[int | str, ...]:
    return step.args if step.verb == "load" else step.args[:1]
