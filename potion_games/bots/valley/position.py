"""A player's place in the race: what is banked, how long it has to brew, and what might be brewed next."""

from collections.abc import Sequence
from typing import NamedTuple

from potion_games.bots.valley.odds import odds_for
from potion_games.bots.valley.priorities import CARD, TURN, WINNING, WORTH_LEFT, board_bonus
from potion_games.engines.valley.box import Box
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.recipes import Matcher
from potion_games.engines.valley.state import ValleyState

HORIZON = 30
"""The forecast knows races of up to this many points. A longer one is run in stages."""
BARE = Board()


class Position(NamedTuple):
    """What a player has after a plan, before any card that it turns up is seen."""

    hand: list[int]
    boards: list[Board]
    objectives: list[int]
    score: int
    unseen: int = 0
    """Cards that are about to be drawn or, for a rival, the whole hand."""
    new_objectives: int = 0
    ended: bool = False


class Option(NamedTuple):
    """A potion that might be brewed next: an objective, or one being filled."""

    worth: float
    missing: int
    place: int
    needs: tuple[int, ...]
    points: int
    time: int
    worth_if_filled: float


class Race:
    """One seat's race to the target."""

    def __init__(self, box: Box, state: ValleyState, seat: int) -> None:
        self.box, self.odds = box, odds_for(box)
        player = state.players[seat]
        self.goal = min(box.target, self.banked(player.score, player.boards) + round(HORIZON / self.odds.scale))

    def banked(self, score: int, boards: Sequence[Board]) -> int:
        """A score, with all that is brewing added."""
        return score + sum(self.box.points(b.potion, b) for b in boards if b.potion is not None and b.counters)

    def to_go(self, position: Position) -> int:
        return self.goal - self.banked(position.score, position.boards)

    def wait(self, position: Position) -> int:
        """The rounds until brews that are enough reach the goal."""
        rounds = 0
        while self.score_after(position, rounds) < self.goal:
            rounds += 1
        return rounds

    def score_after(self, position: Position, rounds: int) -> int:
        """The score in so many rounds, with the help of any hastening in hand."""
        box, score, haste = self.box, position.score, self.held(position.hand, "hasten")
        brews = [
            (box.points(board.potion, board), board.counters, box.potions[board.potion].isolated)
            for board in position.boards
            if board.potion is not None and board.counters
        ]
        for points, counters, isolated in sorted(brews, reverse=True):
            late = max(0, counters - rounds)
            if late <= haste * (not isolated):
                score, haste = score + points, haste - late
        return score

    def held(self, hand: Sequence[int], verb: str) -> int:
        """How much of an effect the cards of a hand give at no cost."""
        amounts = self.odds.free_effects.get(verb)
        return sum(amounts[card] for card in hand) if amounts else 0

    def options(self, position: Position, matcher: Matcher, wild: int = 0) -> tuple[list[Option], list[Option]]:
        """The potions being filled, and the objectives, the most promising first. `wild` cards fill any slot."""
        box, scale, to_go = self.box, self.odds.scale, self.to_go(position)

        def option(place: int, potion: int, needs: tuple[int, ...], board: Board) -> Option:
            missing = max(0, matcher.shortfall(needs) - wild)
            points, time = box.points(potion, board), box.time(potion, board)
            gain = scale * to_go + 2 * WINNING if points >= to_go else scale * points + WINNING
            worth = max(gain - CARD * len(needs) - TURN * time, 0.5)
            return Option(worth * WORTH_LEFT[missing], missing, place, needs, points, time, worth)

        filling = [
            option(place, board.potion, tuple(box.needs(board)), board)
            for place, board in enumerate(position.boards)
            if board.potion is not None and not board.counters
        ]
        equipped = [board for board in position.boards if board.equips and board.potion is None]
        free = max(equipped, key=lambda board: board_bonus(box, board)) if equipped else BARE
        objectives = [
            option(place, potion, box.potions[potion].recipe, free) for place, potion in enumerate(position.objectives)
        ]
        return sorted(filling, reverse=True), sorted(objectives, reverse=True)
