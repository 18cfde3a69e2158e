"""What a card set makes likely: how often an attribute is drawn, and how near a hand is to a recipe."""

from collections.abc import Sequence
from functools import lru_cache

from potion_games.engines.valley.box import Box
from potion_games.engines.valley.recipes import Matcher

POINTS_A_SLOT = 2.0
"""What the built-in potions pay for an Ingredient. Another set's points are scaled to match."""
DRAWS_AHEAD = 3
"""How many draws a potion is given to come right."""
NEXT_LACK = 0.3
"""What is left of a potion's chance for each further Ingredient that it lacks."""


class Odds:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.potions = potions = [box.potions[each] for each in box.potion_deck]
        slots = sum(len(potion.recipe) for potion in potions)
        self.scale = POINTS_A_SLOT * slots / sum(potion.quality for potion in potions)
        attributes = range(len(box.words))
        self.supply = [
            sum(each in box.items[card].attributes for card in box.item_deck) / len(box.item_deck)
            for each in attributes
        ]
        """The chance that a card has each attribute."""
        self.demand = [sum(potion.recipe.count(each) for potion in potions) / slots for each in attributes]
        """Each attribute's share of all the slots."""
        self.needing_more = [
            [_bits([potion.recipe.count(each) > held for potion in potions]) for held in range(3)]
            for each in attributes
        ]
        """For an attribute and how many of it are held, a bit for each potion that needs more."""
        self.quick = _bits([potion.time == 1 for potion in potions])
        self._scoring: dict[int, int] = {}

    def scoring(self, points: int) -> int:
        """A bit for each potion that scores at least this much."""
        if points not in self._scoring:
            self._scoring[points] = _bits([potion.quality >= points for potion in self.potions])
        return self._scoring[points]

    def share(self, potions: int) -> float:
        return potions.bit_count() / len(self.potions)

    def chance(self, matcher: Matcher, needs: Sequence[int], missing: int) -> float:
        """Roughly how likely the next few draws are to bring all that a recipe lacks."""
        if not missing:
            return 1.0
        # Cards with two attributes can change slots, so more attributes may help than are plainly absent.
        helpful = {
            attribute
            for slot, attribute in enumerate(needs)
            if missing <= 2 and matcher.shortfall((*needs[:slot], *needs[slot + 1 :])) < missing
        }
        each_draw = min(1.0, sum(self.supply[attribute] for attribute in helpful or needs[:3]))
        return (1 - (1 - each_draw) ** DRAWS_AHEAD) * NEXT_LACK ** (missing - 1)

    def unseen_fit(self, recipe: Sequence[int], cards: int) -> float:
        """Roughly how likely so many unseen cards are to fill a recipe."""
        chance = 1.0
        for slot, attribute in enumerate(recipe):
            repeats = recipe[:slot].count(attribute)
            chance *= 1 - (1 - self.supply[attribute] / (1 + repeats)) ** max(0, cards - slot)
        return chance


def _bits(flags: list[bool]) -> int:
    return sum(flag << place for place, flag in enumerate(flags))


@lru_cache(maxsize=4)
def odds_for(box: Box) -> Odds:
    return Odds(box)
