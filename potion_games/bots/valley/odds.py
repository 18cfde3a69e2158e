"""What a card set makes likely. A set of potions, or of Items, is an integer with a bit for each in its deck."""

from collections.abc import Sequence
from functools import lru_cache

from potion_games.engines.valley.box import Box
from potion_games.engines.valley.recipes import Matcher

POINTS_A_SLOT = 2.0
"""What the built-in potions pay for an Ingredient. Another set's points are scaled to match."""


class Odds:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.potions = potions = [box.potions[each] for each in box.potion_deck]
        slots = sum(len(potion.recipe) for potion in potions)
        self.scale = POINTS_A_SLOT * slots / sum(potion.quality for potion in potions)
        attributes = range(len(box.words))
        self.every_card = _bits([True] * len(box.item_deck))
        self.having = [_bits([each in box.items[card].attributes for card in box.item_deck]) for each in attributes]
        """For each attribute, the Items that have it."""
        self.demand = [sum(potion.recipe.count(each) for potion in potions) / slots for each in attributes]
        """Each attribute's share of all the slots."""
        self.needing_more = [
            [_bits([potion.recipe.count(each) > held for potion in potions]) for held in range(3)]
            for each in attributes
        ]
        """For an attribute and how many of it are held, the potions that need more."""
        self.quick = _bits([potion.time == 1 for potion in potions])
        self.free_effects: dict[str, list[int]] = {}
        """For a verb, how much of it each Item gives at no cost."""
        for card, item in enumerate(box.items):
            for task in () if item.cost else item.tasks:
                self.free_effects.setdefault(task.verb, [0] * len(box.items))[card] += task.amount
        self._scoring: dict[int, int] = {}
        self._longer: dict[int, int] = {}

    def scoring(self, points: int) -> int:
        """The potions that score at least this much."""
        if points not in self._scoring:
            self._scoring[points] = _bits([potion.quality >= points for potion in self.potions])
        return self._scoring[points]

    def longer_than(self, slots: int) -> int:
        if slots not in self._longer:
            self._longer[slots] = _bits([len(potion.recipe) > slots for potion in self.potions])
        return self._longer[slots]

    def share(self, potions: int) -> float:
        return potions.bit_count() / len(self.potions)

    def draws(self, items: int) -> float:
        """The chance that a card off a whole deck is one of these."""
        return items.bit_count() / len(self.box.item_deck)

    def helpful(self, matcher: Matcher, needs: Sequence[int]) -> int:
        """The Items that would fill one more slot, or would free a card with two attributes to fill one."""
        slots = list(zip(needs, matcher.match(needs), strict=True))
        wanted, items = [attribute for attribute, card in slots if card is None], 0
        for attribute in wanted:  # it grows as it is read
            items |= self.having[attribute]
            for other, card in slots:
                if card is not None and other not in wanted and attribute in self.box.items[card].attributes:
                    wanted.append(other)
        return items

    def unseen_fit(self, recipe: Sequence[int], cards: int) -> float:
        """Roughly how likely so many unseen cards are to fill a recipe."""
        chance = 1.0
        for slot, attribute in enumerate(recipe):
            repeats = recipe[:slot].count(attribute)
            chance *= 1 - (1 - self.draws(self.having[attribute]) / (1 + repeats)) ** max(0, cards - slot)
        return chance


def _bits(flags: list[bool]) -> int:
    return sum(flag << place for place, flag in enumerate(flags))


@lru_cache(maxsize=4)
def odds_for(box: Box) -> Odds:
    return Odds(box)
