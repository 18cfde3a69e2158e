"""The priorities of the turn's player: which potions are worth going for, and which cards can be spared.

Worth is in points. All of it comes from that player's own hand and from what lies open on the table.
"""

from functools import cached_property
from typing import NamedTuple

from potion_games.core.moves import Move
from potion_games.engines.valley.box import Box
from potion_games.engines.valley.moves import add_move, claim_move
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.recipes import Matcher, least_useful_first
from potion_games.engines.valley.state import ValleyState

CARD = 1.25
"""What an Ingredient would earn elsewhere."""
TURN = 1.2
"""What a board would earn elsewhere in a turn."""
WINNING = 4.0
"""The extra worth of a potion that reaches the target."""
WORTH_LEFT = (1.0, 0.4, 0.15, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001)
"""How much of a potion's worth is left, by how many Ingredients the hand lacks."""

_BARE = Board()


class Prospect(NamedTuple):
    """A potion that might be brewed: an objective, or one being filled."""

    worth: float
    missing: int
    place: int
    """Among the objectives, or among the player's boards."""
    potion: int
    needs: tuple[int, ...]


class Priorities:
    def __init__(self, box: Box, state: ValleyState) -> None:
        self.box, self.state = box, state
        self.player = player = state.players[state.turn]
        self.matcher = Matcher(box, player.hand)
        self.to_go = box.target - player.score
        """The points still to be found, once all that is brewing has finished."""
        self.empty: list[int] = []
        """The empty boards, the best equipped first."""
        for place, board in enumerate(player.boards):
            if board.potion is None:
                self.empty.append(place)
            elif board.counters:
                self.to_go -= box.points(board.potion, board)
        if len(self.empty) > 1:
            self.empty.sort(key=lambda place: -board_bonus(box, player.boards[place]))
        self.filling = [
            self.prospect(place, board.potion, tuple(box.needs(board)), board)
            for place, board in enumerate(player.boards)
            if board.potion is not None and not board.counters
        ]

    def prospect(self, place: int, potion: int, needs: tuple[int, ...], board: Board = _BARE) -> Prospect:
        missing, points = self.matcher.shortfall(needs), self.box.points(potion, board)
        gain = self.to_go + WINNING if 0 < self.to_go <= points else points
        worth = max(gain - CARD * len(needs) - TURN * self.box.time(potion, board), (points + 1) / 10)
        return Prospect(worth * WORTH_LEFT[missing], missing, place, potion, needs)

    @cached_property
    def objectives(self) -> list[Prospect]:
        """The objectives, best first."""
        potions = self.box.potions
        found = [self.prospect(place, each, potions[each].recipe) for place, each in enumerate(self.state.objectives)]
        return sorted(found, reverse=True)

    @cached_property
    def ready(self) -> Prospect | None:
        """The best objective that the hand can fill at once."""
        return next((each for each in self.objectives if not each.missing), None)

    @cached_property
    def by_usefulness(self) -> list[int]:
        """The hand, least useful first."""
        best = [each.potion for each in self.objectives[:3]]
        return least_useful_first(self.box, self.player.hand, best, self.player.boards)

    @cached_property
    def spare(self) -> list[int]:
        """The cards that neither the potions being filled nor the best objective call for, least useful first."""
        cards = self.by_usefulness[:]
        wish = self.ready or (self.objectives[0] if self.objectives else None)
        for prospect in (*self.filling, wish):
            if prospect and prospect.missing <= 2:
                for card in Matcher(self.box, cards[:]).match(prospect.needs):
                    if card is not None:
                        cards.remove(card)
        return cards

    @cached_property
    def wanted(self) -> dict[int, float]:
        """What one more Ingredient of an attribute would add, for the attributes where it adds anything."""
        gains: dict[int, float] = {}
        for prospect in (*self.filling, *self.objectives[:3]):
            if prospect.missing:
                gain = prospect.worth * (WORTH_LEFT[prospect.missing - 1] / WORTH_LEFT[prospect.missing] - 1)
                for attribute, card in zip(prospect.needs, self.matcher.match(prospect.needs), strict=True):
                    if card is None and gain > gains.get(attribute, 0):
                        gains[attribute] = gain
        return gains

    def add(self, prospect: Prospect) -> Move | None:
        """Put the most easily spared of the fitting Ingredients in a potion being filled."""
        filler = self._filler(prospect)
        return add_move(prospect.place, *filler) if filler else None

    def claim(self, prospect: Prospect) -> Move | None:
        filler = self._filler(prospect)
        return claim_move(prospect.place, self.empty[0], *filler) if filler else None

    def _filler(self, prospect: Prospect) -> tuple[int, str] | None:
        cards = self.by_usefulness
        pairs = zip(Matcher(self.box, cards).match(prospect.needs), prospect.needs, strict=True)
        fitting = [(cards.index(card), card, attribute) for card, attribute in pairs if card is not None]
        if not fitting:
            return None
        _, card, attribute = min(fitting)
        return card, self.box.words[attribute]


def board_bonus(box: Box, board: Board) -> float:
    """How much better than a bare board its Equips make this one."""
    return sum(
        equip.quality - equip.time + (equip.reward or 0) + 3 * (equip.income or 0) + equip.protect / 2
        for equip in box.equips(board)
    )
