"""How many rounds a player is from the target, judged from their hand, their boards and the objectives.

`Forecast.features` describes a position in numbers, and a small neural network turns those into rounds. Its weights,
in `forecast.json`, come from self-play: `tests/benchmarks/train_valley.py` makes them again after a change here.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import fsum
from operator import mul
from pathlib import Path
from typing import NamedTuple

from potion_games.bots.valley.odds import odds_for
from potion_games.bots.valley.priorities import CARD, TURN, WINNING, WORTH_LEFT, board_bonus
from potion_games.engines.valley.box import BOARD_PRICE, HAND_LIMIT, Box
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.recipes import Matcher
from potion_games.engines.valley.state import ValleyState

WEIGHTS = Path(__file__).with_name("forecast.json")
HORIZON = 30
"""The network knows races of up to this many points. A longer one is run in stages."""
SOONER = 0.7
"""What is left of a win's worth for each round that it takes."""
BARE = Board()


class Position(NamedTuple):
    """What the turn's player has after a plan, before any card that it turns up is seen."""

    hand: list[int]
    boards: list[Board]
    objectives: list[int]
    score: int
    draws: int = 0
    """Cards that are about to be drawn."""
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


class Forecast:
    def __init__(self, box: Box, state: ValleyState) -> None:
        self.box, self.odds, self.round = box, odds_for(box), state.round
        self.rivals = len(state.players) - 1
        player = state.players[state.turn]
        self.goal = min(box.target, self.banked(player.score, player.boards) + round(HORIZON / self.odds.scale))

    def rounds(self, position: Position) -> float:
        if self.to_go(position) <= 0:
            return self.wait(position)
        features = [*self.features(position), 1.0]
        hidden, output = _network()
        units = [max(0.0, fsum(map(mul, row, features))) for row in hidden]
        return fsum(map(mul, output, [*units, 1.0]))

    def banked(self, score: int, boards: Sequence[Board]) -> int:
        """A score, with all that is brewing added."""
        return score + sum(self.box.points(b.potion, b) for b in boards if b.potion is not None and b.counters)

    def to_go(self, position: Position) -> int:
        return self.goal - self.banked(position.score, position.boards)

    def wait(self, position: Position) -> int:
        """The rounds until brews that are enough reach the goal, with the help of any hastening in hand."""
        box = self.box
        brews = [
            (box.points(board.potion, board), board.counters, box.potions[board.potion].isolated)
            for board in position.boards
            if board.potion is not None and board.counters
        ]
        rounds = 0
        while True:
            score, haste = position.score, self.held(position.hand, "hasten")
            for points, counters, isolated in sorted(brews, reverse=True):
                late = max(0, counters - rounds)
                if late <= haste * (not isolated):
                    score, haste = score + points, haste - late
            if score >= self.goal:
                return rounds
            rounds += 1

    def held(self, hand: Sequence[int], verb: str) -> int:
        """How much of an effect the cards of a hand give at no cost."""
        items = self.box.items
        return sum(
            task.amount for card in hand for task in items[card].tasks if task.verb == verb and not items[card].cost
        )

    def options(self, position: Position, matcher: Matcher, to_go: int) -> tuple[list[Option], list[Option]]:
        """The potions being filled, and the objectives, each with the most promising first."""
        box, scale = self.box, self.odds.scale

        def option(place: int, potion: int, needs: tuple[int, ...], board: Board) -> Option:
            missing, points, time = matcher.shortfall(needs), box.points(potion, board), box.time(potion, board)
            gain = scale * to_go + 2 * WINNING if points >= to_go else scale * points + WINNING
            worth = max(gain - CARD * len(needs) - TURN * time, 0.5) * WORTH_LEFT[missing]
            return Option(worth, missing, place, needs, points, time)

        filling = [
            option(place, board.potion, tuple(box.needs(board)), board)
            for place, board in enumerate(position.boards)
            if board.potion is not None and not board.counters
        ]
        equipped = [board for board in position.boards if board.equips and board.potion is None]
        free = max(equipped, key=lambda board: board_bonus(box, board), default=BARE)
        objectives = [
            option(place, potion, box.potions[potion].recipe, free) for place, potion in enumerate(position.objectives)
        ]
        return sorted(filling, reverse=True), sorted(objectives, reverse=True)

    def features(self, position: Position) -> list[float]:
        """The network's inputs, each of them about 0 to 1."""
        odds, to_go, matcher = self.odds, self.to_go(position), Matcher(self.box, position.hand)
        filling, objectives = self.options(position, matcher, to_go)
        return [
            odds.scale * to_go / HORIZON,
            *(odds.share(odds.scoring(-(-to_go // potions))) for potions in (1, 2, 3)),
            position.ended,
            position.draws / 2,
            position.new_objectives,
            min(self.rivals, 5) / 3,
            self.box.options.variation == "alchemist",
            *self._hand(position, to_go),
            *self._boards(position.boards),
            *self._best_potions(matcher, filling, objectives, to_go),
            *self._all_potions(position, filling, objectives, to_go),
        ]

    def _hand(self, position: Position, to_go: int) -> list[float]:
        odds, hand = self.odds, position.hand
        held, ingredients = [0] * len(odds.demand), 0
        for card in hand:
            attributes = self.box.items[card].attributes
            ingredients += bool(attributes)
            for attribute in attributes:
                held[attribute] += 1
        once = twice = 0.0
        lacking = lacking_two = 0
        for count, demand, needing_more in zip(held, odds.demand, odds.needing_more, strict=True):
            once += demand * (count > 0)
            twice += demand * (count > 1)
            if count < 2:
                lacking_two |= lacking & needing_more[count] | needing_more[count + 1]
                lacking |= needing_more[count]
        finishers, high = odds.scoring(to_go), odds.scoring(round(10 / odds.scale))
        return [
            min(ingredients, HAND_LIMIT) / 10,
            min(len(hand) - ingredients, 4) / 2,
            len(hand) + position.draws >= HAND_LIMIT,
            once,
            twice,
            1 - odds.share(lacking),
            1 - odds.share(lacking_two),
            2 * odds.share(finishers & ~lacking),
            odds.share(finishers & ~lacking_two),
            3 * odds.share(high & ~lacking),
            4 * odds.share(finishers & odds.quick & ~lacking),
            4 * odds.share(finishers & odds.quick),
            any(equip.to.own for card in hand if (equip := self.box.items[card].equip)),
            *(min(self.held(hand, verb), 3) / 2 for verb in ("hasten", "recover_ingredient", "recover_potion")),
        ]

    def _boards(self, boards: list[Board]) -> list[float]:
        empty = [board for board in boards if board.potion is None]
        counters = [board.counters for board in boards if board.counters]
        return [
            not boards,
            min(len(boards), 5) / 2,
            bool(empty),
            min(sum(board.gained < self.round for board in empty), 3),
            min(len(counters), 4) / 2,
            min(counters, default=0) / 3,
            max(counters, default=0) / 3,
            1 in counters,
            sum(board_bonus(self.box, board) for board in boards if board.equips) / 3,
        ]

    def _best_potions(
        self, matcher: Matcher, filling: list[Option], objectives: list[Option], to_go: int
    ) -> list[float]:
        found = [sum(option.worth for option in objectives[2:9]) / 5]
        for options in (filling, objectives):
            for option in options[:2]:
                chance = self.odds.chance(matcher, option.needs, option.missing)
                points, finishes = self.odds.scale * min(option.points, to_go), option.points >= to_go
                rest = self.odds.share(self.odds.scoring(to_go - option.points))
                found += [not option.missing, chance]
                found += [
                    chance * each for each in (points / 8, len(option.needs) / 4, option.time / 2, finishes, rest)
                ]
            found += [0.0] * 7 * (2 - len(options[:2]))
        best = sorted(filling + objectives, reverse=True)[:2]
        together = matcher.shortfall([attribute for option in best for attribute in option.needs])
        clash, enough = together - sum(each.missing for each in best), sum(each.points for each in best) >= to_go
        return [*found, together / 4, clash / 2, enough * 0.5**together]

    def _all_potions(
        self, position: Position, filling: list[Option], objectives: list[Option], to_go: int
    ) -> list[float]:
        """How soon one more potion might win, and what else might be started, given the boards and cards for it."""
        boards, cards = position.boards, len(position.hand) + position.draws + position.ended
        free = any(board.potion is None or board.counters <= position.ended for board in boards)
        brewing = max((board.counters for board in boards), default=0)
        wins, starts = [0.0, 0.0], [0.0, 0.0]
        for options, has_board in ((filling, True), (objectives, free)):
            for each in options:
                if each.missing <= 2 and cards >= len(each.needs) + BOARD_PRICE * (not has_board):
                    starts.append(each.worth / 8)
                    if each.points >= to_go:
                        begins = position.ended or (each.missing > 0 and not position.draws)
                        wins.append(WORTH_LEFT[each.missing] * SOONER ** (max(brewing, begins + each.time) - 1))
        wins.sort(reverse=True)
        starts.sort(reverse=True)
        return [free, min(cards, 8) / 8, wins[0], sum(wins[1:4]), starts[0], sum(starts[1:4])]


@cache
def _network() -> tuple[list[list[float]], list[float]]:
    """A row of weights for each hidden unit, and the output's row. Each row ends with its bias."""
    weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights["hidden"], weights["output"]
