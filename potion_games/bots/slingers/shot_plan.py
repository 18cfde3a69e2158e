"""Which potion goes where: the shots that a bot could make from its holster."""

from typing import NamedTuple

from potion_games.bots.slingers.situation import Situation
from potion_games.bots.slingers.worth import Rating
from potion_games.engines.slingers.abilities import clashes
from potion_games.engines.slingers.moves import HurlMove, LoadMove, ShotMove, SlingMove, ThrowMove, UseMove
from potion_games.engines.slingers.pieces import CUBE_HP, VESSEL_NEEDS, Load
from potion_games.engines.slingers.shots import is_dud
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, VESSEL

REUSE = 0.7
"""The share of its worth that a potion keeps by coming back under the deck."""


class PlannedShot(NamedTuple):
    """One shot that can be made this turn, perhaps after some loading."""

    rating: Rating
    step: ShotMove | LoadMove
    """Its next move, without a target."""
    aimed: bool


class ShotPlan:
    """The shots that a holster offers this turn, and the loads that only prepare a later one.

    `all_out` keeps nothing back for later turns. Without `mixing`, loose potions stay out of vessels.
    """

    def __init__(self, situation: Situation, *, all_out: bool = False, mixing: bool = True) -> None:
        self.situation = situation
        self.shots: list[PlannedShot] = []
        self.spare_loads: list[LoadMove] = []
        cards = situation.box.cards
        self._artifacts: list[int] = []
        self._blockers: list[int] = []
        loose, vessels = {}, []
        for place, held in enumerate(situation.me.holster):
            card = cards[held.card]
            if card.kind is POTION:
                loose[place] = Load(held.card, card.quality)
            elif card.kind is VESSEL:
                vessels.append(place)
            elif card.kind is ARTIFACT:
                self._artifact(place, all_out)
        alone = {place: self._alone(place, load) for place, load in loose.items()}
        for place in sorted(vessels, key=lambda place: -len(situation.me.holster[place].loaded)):
            self._vessel(place, loose if mixing else {}, alone, all_out)
        for place, load in loose.items():
            if all_out or not self._load_blocker(place, load, alone[place].rating.total):
                self.shots.append(alone[place])
        self._abilities(all_out)

    def _artifact(self, place: int, all_out: bool) -> None:
        situation = self.situation
        held = situation.me.holster[place]
        card = situation.box.cards[held.card]
        if card.block and not held.loaded:
            self._blockers.append(place)
        if card.effects:
            self._artifacts.append(place)
            kept = 1 if card.block and not all_out else 0
            for position, load in enumerate(held.loaded[kept:], kept):
                self.shots.append(PlannedShot(situation.rate(held.card, (load,)), UseMove(place, position), card.aimed))

    def _alone(self, place: int, load: Load) -> PlannedShot:
        """The best of throwing a potion and spending it in an artifact."""
        situation, flip = self.situation, self.situation.flip
        box, me = situation.box, situation.me
        best = PlannedShot(situation.rate(load.card), ThrowMove(place), True)
        most = best.rating.total
        if flip and flip.qualities and load.quality and load.quality not in me.qualities:
            most += 1
        if situation.powers.salvage > situation.public.tally.used.count("salvage") and box.cards[load.card].buy:
            most += REUSE * most
        if best.rating.smashes and situation.undying_rivals():
            return best
        for into in self._artifacts:
            held = me.holster[into]
            rating = situation.rate(held.card, (load,))
            total = rating.total
            if flip and flip.artifacts and rating.damage and not held.fired and not held.loaded:
                total += 3 * (len(self._artifacts) >= flip.artifacts)
            if total > most and not clashes(box, load.quality, held.loaded):
                best, most = PlannedShot(rating, LoadMove(place, into), False), total
        return best

    def _vessel(self, place: int, loose: dict[int, Load], alone: dict[int, PlannedShot], all_out: bool) -> None:
        """Give the vessel the loose potions that do more in it than by themselves."""
        situation, box = self.situation, self.situation.box
        held = situation.me.holster[place]
        loaded, chosen = held.loaded, list[int]()
        enough = CUBE_HP if situation.rival_count > 1 else situation.public.players[situation.rivals[0]].hp or CUBE_HP
        rating = situation.rate(held.card, loaded)
        while len(loaded) < VESSEL_NEEDS or rating.damage < enough:
            best, most = None, 0.0
            for source, load in loose.items():
                if source in chosen or clashes(box, load.quality, loaded):
                    continue
                apart = alone[source].rating
                gain = situation.rate(held.card, (*loaded, load)).total - rating.total
                gain -= apart.total * (1 if all_out else 1 - REUSE) - (1.5 if len(loaded) < VESSEL_NEEDS else 0.01)
                if gain > most and not (apart.smashes and situation.undying_rivals()):
                    best, most = source, gain
            if best is None:
                break
            chosen.append(best)
            loaded += (loose[best],)
            rating = situation.rate(held.card, loaded)
        step = LoadMove(chosen[0], place) if chosen else ThrowMove(place)
        if len(loaded) >= VESSEL_NEEDS:
            self.shots.append(PlannedShot(rating, step, not chosen))
        elif all_out or not chosen or (situation.no_more_potions and len(situation.inventory.potions) < VESSEL_NEEDS):
            return
        else:
            self.spare_loads.append(LoadMove(chosen[0], place))
        for source in chosen:
            del loose[source]

    def _load_blocker(self, place: int, load: Load, otherwise: float) -> bool:
        situation = self.situation
        for into in self._blockers:
            blocker = situation.box.cards[situation.me.holster[into].card]
            if 0.8 * blocker.block > otherwise and not is_dud(situation.box, blocker, load):
                self._blockers.remove(into)
                self.spare_loads.append(LoadMove(place, into))
                return True
        return False

    def _abilities(self, all_out: bool) -> None:
        situation, powers = self.situation, self.situation.powers
        if situation.may("hurl"):
            cards = situation.box.cards
            gains = [
                (cards[held.card].buy - (0 if all_out else situation.held_worth(held)), place)
                for place, held in enumerate(situation.me.holster)
                if cards[held.card].buy
            ]
            left = powers.abilities["hurl"] - situation.public.tally.used.count("hurl")
            for place in [place for gain, place in sorted(gains)[-left:] if gain > 0]:
                price = cards[situation.me.holster[place].card].buy
                self.shots = [each for each in self.shots if place not in places_of(each.step)]
                self.shots.insert(0, PlannedShot(Rating(price, 0, False, price), HurlMove(place), True))
        if all_out and (damage := situation.slingable()):
            self.shots.append(
                PlannedShot(Rating(damage, 0, False, damage), SlingMove(damage * powers.sling_price), True)
            )


def places_of(step: ShotMove | LoadMove) -> tuple[int, ...]:
    if isinstance(step, SlingMove):
        return ()
    return (step.place, step.into) if isinstance(step, LoadMove) else (step.place,)
