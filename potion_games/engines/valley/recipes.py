"""Matching a hand to a recipe. An Ingredient may suit two slots and fills only one, so this takes some care."""

from collections.abc import Iterable, Sequence

from potion_games.engines.valley.box import Box
from potion_games.engines.valley.pieces import Board

NEEDED = 3.0
"""How much more an empty slot on one's own board weighs than a slot of an objective."""


class Matcher:
    """Cards laid out for matching. A match always fills as many slots as can be filled, and prefers early cards."""

    __slots__ = ("_holders", "cards")

    def __init__(self, box: Box, cards: Sequence[int]) -> None:
        self.cards = cards
        self._holders = holders = [0] * len(box.words)
        """For each attribute, a bit for each card that has it."""
        items, bit = box.items, 1
        for card in cards:
            for attribute in items[card].attributes:
                holders[attribute] |= bit
            bit <<= 1

    def match(self, needs: Sequence[int]) -> list[int | None]:
        """The card for each of the needs, or None where the hand falls short."""
        return [self.cards[bit.bit_length() - 1] if bit else None for bit in self._assign(needs)]

    def shortfall(self, needs: Sequence[int]) -> int:
        return self._assign(needs).count(0)

    def _assign(self, needs: Sequence[int]) -> list[int]:
        holders, used = self._holders, 0
        given = [0] * len(needs)
        for slot, attribute in enumerate(needs):
            if free := holders[attribute] & ~used:
                given[slot] = bit = free & -free
                used |= bit
            elif holders[attribute]:
                used |= self._reassign(needs, given, slot, used, {slot})
        return given

    def _reassign(self, needs: Sequence[int], given: list[int], slot: int, used: int, tried: set[int]) -> int:
        """Fill a slot with a card that another slot can do without. Returns the card that this brings into use."""
        suitable = self._holders[needs[slot]]
        if free := suitable & ~used:
            given[slot] = free & -free
            return given[slot]
        for other, bit in enumerate(given):
            if bit & suitable and other not in tried:
                tried.add(other)
                if fresh := self._reassign(needs, given, other, used, tried):
                    given[slot] = bit
                    return fresh
        return 0


def least_useful_first(
    box: Box, hand: Sequence[int], objectives: Iterable[int], boards: Iterable[Board] = ()
) -> list[int]:
    """The hand in the order in which its cards are best spent: what recipes want and the hand has few of comes last."""
    items = box.items
    demand, supply = [1.0] * len(box.words), [0] * len(box.words)
    for potion in objectives:
        for attribute in box.potions[potion].recipe:
            demand[attribute] += 0.25
    for board in boards:
        for attribute in box.needs(board):
            demand[attribute] += NEEDED
    for card in hand:
        for attribute in items[card].attributes:
            supply[attribute] += 1

    def usefulness(card: int) -> float:
        attributes = items[card].attributes
        total = 0.0 if attributes else 2.0
        for attribute in attributes:
            total += demand[attribute] / supply[attribute]
        return total

    return sorted(hand, key=usefulness)


def sparing_match(
    box: Box, needs: Sequence[int], hand: Sequence[int], objectives: Iterable[int], boards: Iterable[Board]
) -> list[int | None]:
    """The fullest match that spares the cards that the other `objectives` and `boards` want most."""
    chosen: list[int] = []
    for card in least_useful_first(box, hand, objectives, boards):
        # Taking each card that still fits, cheapest first, gives the cheapest of all the fullest matches.
        if any(attribute in needs for attribute in box.items[card].attributes):
            chosen.append(card)
            if Matcher(box, chosen).shortfall(needs) > len(needs) - len(chosen):
                chosen.pop()
            elif len(chosen) == len(needs):
                break
    return Matcher(box, chosen).match(needs)
