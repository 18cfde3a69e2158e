"""A position in numbers, each of them about 0 to 1, for the networks. After a change here, train them again."""

from itertools import combinations

from potion_games.bots.valley.position import HORIZON, Option, Position, Race
from potion_games.bots.valley.priorities import WORTH_LEFT
from potion_games.engines.valley.box import BOARD_PRICE, HAND_LIMIT
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.recipes import Matcher
from potion_games.engines.valley.state import ValleyState

SOONER = 0.7
"""What is left of a win's worth for each round that it takes."""
DRAWS_AHEAD = 3
"""How many draws a potion is given to come right."""
NEXT_LACK = 0.3
"""What is left of a potion's chance for each further Ingredient that it lacks."""
WIDE_CHOICE = 4
"""With this many discards, a card that recovers one will fill almost any slot."""


class Features:
    def __init__(self, race: Race, state: ValleyState) -> None:
        self.race, self.box, self.odds, self.state = race, race.box, race.odds, state

    def public(self, position: Position) -> list[float]:
        """What the whole table can see of a position."""
        box, odds, to_go = self.box, self.odds, self.race.to_go(position)
        claimed = [
            (len(box.needs(board)), box.points(board.potion, board))
            for board in position.boards
            if board.potion is not None and not board.counters
        ]
        slots, points = min(claimed) if claimed else (0, 0)
        return [
            odds.scale * to_go / HORIZON,
            *[odds.share(odds.scoring(-(-to_go // potions))) for potions in (1, 2, 3)],
            min(len(self.state.players) - 1, 5) / 3,
            box.options.variation == "alchemist",
            box.options.variation == "novice",
            min(len(position.hand) + position.unseen, HAND_LIMIT) / 8,
            min(len(claimed), 2),
            slots / 4,
            odds.scale * min(points, to_go) / 8,
            points >= to_go,
            *self._boards(position.boards),
        ]

    def own(self, position: Position) -> list[float]:
        """The public features, and then those that need the hand."""
        race, state, hand = self.race, self.state, position.hand
        to_go, matcher = race.to_go(position), Matcher(self.box, hand)
        wild = race.held(hand, "recover_ingredient") if len(state.discarded) >= WIDE_CHOICE else 0
        if race.held(hand, "recover_potion"):
            lost = {*state.destroyed_potions, *state.abandoned_potions}
            position = position._replace(objectives=[*position.objectives, *sorted(lost)])
        filling, objectives = race.options(position, matcher, wild)
        return [
            *self.public(position),
            position.ended,
            position.unseen / 2,
            position.new_objectives,
            min(wild, 2),
            *self._ingredients(position, to_go),
            *self._specials(hand),
            *self._best_potions(matcher, filling, objectives, to_go),
            *self._pairs(matcher, sorted(filling + objectives, reverse=True)[:5], to_go),
            *self._next_brew(matcher, position, filling, objectives),
        ]

    def _boards(self, boards: list[Board]) -> list[float]:
        empty = [board for board in boards if board.potion is None]
        counters = [board.counters for board in boards if board.counters]
        income = endless_income = quality = time = reward = 0
        for board in boards:
            for equip in self.box.equips(board) if board.equips else ():
                if board.counters and equip.to.potion:
                    income += (equip.income or 0) * board.counters
                else:
                    endless_income += equip.income or 0
                    quality += equip.quality
                time += equip.time
                reward += equip.reward or 0
        return [
            not boards,
            min(len(boards), 5) / 2,
            bool(empty),
            min(len([board for board in empty if board.gained < self.state.round]), 3),
            min(len(counters), 4) / 2,
            min(*counters, 5) / 3 if counters else 0,
            min(max(counters), 5) / 3 if counters else 0,
            1 in counters,
            min(income, 5) / 2,
            *[max(-2.0, min(each, 2.0)) for each in (endless_income, self.odds.scale * quality, time, reward)],
        ]

    def _ingredients(self, position: Position, to_go: int) -> list[float]:
        """How well the hand suits potions that are still to be turned up."""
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
        lacking_two |= odds.longer_than(ingredients + 1)
        lacking |= odds.longer_than(ingredients)
        finishers, high = odds.scoring(to_go), odds.scoring(round(10 / odds.scale))
        return [
            min(ingredients, HAND_LIMIT) / 10,
            min(len(hand) - ingredients, 4) / 2,
            len(hand) + position.unseen >= HAND_LIMIT,
            once,
            twice,
            1 - odds.share(lacking),
            1 - odds.share(lacking_two),
            2 * odds.share(finishers & ~lacking),
            odds.share(finishers & ~lacking_two),
            3 * odds.share(high & ~lacking),
            2 * odds.share(high & ~lacking_two),
            4 * odds.share(finishers & odds.quick & ~lacking),
            4 * odds.share(finishers & odds.quick),
        ]

    def _specials(self, hand: list[int]) -> list[float]:
        verbs = ("hasten", "recover_ingredient", "recover_potion", "forage", "draw", "mimic")
        equips = [equip for card in hand if (equip := self.box.items[card].equip) and equip.to.own]
        return [
            any(equip.income for equip in equips),
            any(equip.quality for equip in equips),
            *[min(self.race.held(hand, verb), 4) / 2 for verb in verbs],
        ]

    def _best_potions(
        self, matcher: Matcher, filling: list[Option], objectives: list[Option], to_go: int
    ) -> list[float]:
        odds = self.odds
        found = [sum(option.worth for option in objectives[2:9]) / 5]
        for options, count in ((filling, 1), (objectives, 2)):
            for option in options[:count]:
                chance = 1.0
                if option.missing:
                    each_draw = odds.draws(odds.helpful(matcher, option.needs))
                    chance = (1 - (1 - each_draw) ** DRAWS_AHEAD) * NEXT_LACK ** (option.missing - 1)
                points, finishes = odds.scale * min(option.points, to_go), option.points >= to_go
                rest = odds.share(odds.scoring(to_go - option.points))
                facts = (points / 8, len(option.needs) / 4, min(option.time, 5) / 2, float(finishes), rest)
                found += [not option.missing, chance, *[chance * each for each in facts]]
            found += [0.0] * 7 * (count - len(options[:count]))
        return found

    def _pairs(self, matcher: Matcher, best: list[Option], to_go: int) -> list[float]:
        """How far the two best potions want the same cards, and how near any two are to being enough."""
        together = matcher.shortfall([attribute for option in best[:2] for attribute in option.needs])
        fewest = 6
        for one, other in combinations(best, 2):
            if one.points + other.points >= to_go and one.missing + other.missing < fewest:
                fewest = min(fewest, matcher.shortfall(one.needs + other.needs))
        return [together / 4, (together - sum(each.missing for each in best[:2])) / 2, 0.6**fewest]

    def _next_brew(
        self, matcher: Matcher, position: Position, filling: list[Option], objectives: list[Option]
    ) -> list[float]:
        """How soon one more potion might win, and what else might be started, given the boards and cards for it."""
        boards, to_go = position.boards, self.race.to_go(position)
        cards = len(position.hand) + position.unseen + position.ended
        free = any(board.potion is None or board.counters <= position.ended for board in boards)
        brewing = max((board.counters for board in boards), default=0)
        possible = [each for each in filling if each.missing <= 2 and cards >= len(each.needs)]
        possible += [
            each for each in objectives if each.missing <= 2 and cards >= len(each.needs) + BOARD_PRICE * (not free)
        ]
        starts, wins = sorted([each.worth / 8 for each in possible], reverse=True), [0.0]
        for each in possible:
            if each.points >= to_go:
                begins = position.ended or (each.missing > 0 and not position.unseen)
                wins.append(WORTH_LEFT[each.missing] * SOONER ** (max(brewing, begins + each.time) - 1))
        wins.sort(reverse=True)
        next_card = self._next_card(matcher, [each for each in possible if each.missing <= 1], to_go)
        return [free, min(cards, 8) / 8, wins[0], sum(wins[1:4]), sum(starts[:1]), sum(starts[1:4]), *next_card]

    def _next_card(self, matcher: Matcher, near: list[Option], to_go: int) -> list[float]:
        """After one more card: the chances of a winning potion, by its time, and what the best potion is like."""
        odds, covered = self.odds, 0
        winning = [0, 0, 0, 0]
        worth = points = slots = rest = 0.0
        for each in sorted(near, key=lambda each: -each.worth_if_filled):
            cards = odds.helpful(matcher, each.needs) if each.missing else odds.every_card
            if each.points >= to_go:
                for time in range(min(each.time, len(winning)) - 1, len(winning)):
                    winning[time] |= cards
            chance, covered = odds.draws(cards & ~covered), covered | cards
            worth += chance * each.worth_if_filled / 8
            points += chance * odds.scale * min(each.points, to_go) / 8
            slots += chance * len(each.needs) / 4
            rest += chance * odds.share(odds.scoring(to_go - each.points))
        return [*[odds.draws(cards) for cards in winning], odds.draws(covered), worth, points, slots, rest]
