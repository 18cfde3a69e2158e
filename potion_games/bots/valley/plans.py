"""The sensible next steps of a turn, each with its first move and the position that it leads to."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Literal, NamedTuple, TypeVar

from potion_games.bots.valley.position import Option, Position, Race
from potion_games.bots.valley.priorities import board_bonus
from potion_games.core.moves import Move
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND, Box, Item
from potion_games.engines.valley.hands import can_draw, room
from potion_games.engines.valley.moves import (
    BUILD,
    END,
    Add,
    Claim,
    abandon_move,
    add_move,
    claim_move,
    discard_move,
    read,
    return_move,
)
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.recipes import Matcher, least_useful_first
from potion_games.engines.valley.state import ValleyState

T = TypeVar("T")
Pairs = list[tuple[int, int]]
"""Cards for a recipe, each with the attribute that it stands for."""

MOST_BREWS, MOST_RESERVES = 4, 3
"""How many objectives are tried: of those that the hand fills, and of the rest."""
MOST_MISSING = 3
"""An objective that lacks more than this isn't worth claiming."""
MOST_SPARE = 6
"""How many of the most easily spared cards are tried as a payment."""
KEPT = frozenset({"hasten", "hasten_each", "delay", "delay_each", "recover_ingredient", "recover_potion"})
"""The effects for which a Special is worth more than any Ingredient."""


class Plan(NamedTuple):
    move: Move
    aim: Literal["brew", "reserve", "draw", "board", "end"]
    potion: int | None
    """The potion that it brews or reserves."""
    after: Position
    paid: tuple[int, ...] = ()
    """The cards that it spends on a board."""


class Planner:
    """Plans for the turn's player, at their actions or while they pay for a board."""

    def __init__(self, box: Box, state: ValleyState, race: Race) -> None:
        self.box, self.state = box, state
        player = state.players[state.turn]
        self.now = now = Position(player.hand, player.boards, state.objectives, player.score)
        self.filling, self.objectives = race.options(now, Matcher(box, now.hand))
        self.empty = [place for place, board in enumerate(now.boards) if board.potion is None]
        self.empty.sort(key=lambda place: -board_bonus(box, now.boards[place]))
        best = [now.objectives[option.place] for option in self.objectives[:3]]
        self.cards = least_useful_first(box, now.hand, best, now.boards)
        """The hand, in the order in which it is best spent."""
        self.cards.sort(key=lambda card: _rank(box.items[card]))

    def plans(self) -> list[Plan]:
        """A claimed potion that the hand can complete is completed, and no board is left idle that could brew."""
        if completions := self.completions():
            return completions
        idle = self.empty and any(not option.missing for option in self.objectives)
        return [*self._claims(reserves=True), *self._boards(), *([] if idle else [self._end()])]

    def brews(self) -> list[Plan]:
        return self.completions() or list(self._claims(reserves=False))

    def completions(self) -> list[Plan]:
        ready = [option for option in self.filling if not option.missing]
        return [self._completion(option, self._pairs(option, self._others(option)[:1])) for option in ready]

    def other_cards(self, plan: Plan) -> list[Plan]:
        """A plan, and the ways to put other cards in the same recipe."""
        match read(plan.move):
            case Add(board=place):
                option = next(each for each in self.filling if each.place == place)
                plans = [self._completion(option, pairs) for pairs in self._fillings(option)]
            case Claim(objective=place, board=board):
                option = next(each for each in self.objectives if each.place == place)
                ways = [[pair] for pair in self._pairs(option, [])] if option.missing else self._fillings(option)
                plans = [self._claim(self.now, option, board, pairs) for pairs in ways]
            case _:
                plans = []
        return list({tuple(each.after.hand): each for each in (*plans, plan)}.values())

    def other_payments(self, plan: Plan, owed: int) -> list[Plan]:
        """A plan from `payments`, with each choice of the cards that it leaves free."""
        cards = [*plan.paid, *plan.after.hand]
        return [
            plan._replace(
                move=discard_move(cards[places[0]]),
                after=plan.after._replace(hand=[card for place, card in enumerate(cards) if place not in places]),
            )
            for places in combinations(range(min(len(cards), MOST_SPARE)), owed)
        ]

    def discards(self) -> list[Plan]:
        """The likely cards to discard for an effect, which is taken to bring as much as a returned board."""
        hand = self.spare(self.now.hand)
        return [
            Plan(discard_move(card), "draw", None, self.now._replace(hand=_without(hand, place), unseen=BOARD_REFUND))
            for place, card in enumerate(hand[:MOST_SPARE])
        ]

    def payments(self, owed: int) -> list[Plan]:
        """The plans for a board that is being built, each with the next card to discard for it."""
        found = [self._built(self._end(), owed, None)]
        found += [
            self._built(self._on_new_board(option), owed, option) for option in self._worth_claiming(reserves=True)
        ]
        return [plan._replace(move=discard_move(plan.paid[0])) for plan in found if len(plan.paid) == owed]

    def spare(self, hand: list[int], besides: Option | None = None) -> list[int]:
        """These cards in the order in which to part with them. Those for the next two potions come last."""
        cards = [card for card in dict.fromkeys(self.cards) for _ in range(hand.count(card))]
        wanted = [option for option in self._others(besides)[:2] if option.missing <= 2]
        if besides and besides.missing:
            wanted.insert(0, besides)
        matched = Matcher(self.box, cards[:]).match([attribute for option in wanted for attribute in option.needs])
        for card in reversed(matched):
            if card is not None:
                cards.remove(card)
                cards.append(card)
        return cards

    def _end(self) -> Plan:
        return Plan(END, "end", None, self.now._replace(ended=True))

    def _worth_claiming(self, *, reserves: bool) -> list[Option]:
        ready = [option for option in self.objectives if not option.missing]
        near = [each for each in self.objectives if 0 < each.missing <= min(MOST_MISSING, len(each.needs) - 1)]
        return ready[:MOST_BREWS] + near[: MOST_RESERVES * reserves]

    def _claims(self, *, reserves: bool) -> Iterator[Plan]:
        for option in self._worth_claiming(reserves=reserves):
            if self.empty:
                yield self._claim(self.now, option, self.empty[0])
                continue
            plan = self._built(self._on_new_board(option), BOARD_PRICE, option)
            if len(plan.paid) == BOARD_PRICE:
                yield plan
            if self.filling:
                place = self.filling[-1].place
                yield self._claim(self.now, option, place)._replace(move=abandon_move(place))

    def _boards(self) -> Iterator[Plan]:
        now, state = self.now, self.state
        idle = [*reversed(self.empty), *(option.place for option in self.filling[-1:])]
        place = next((place for place in idle if now.boards[place].gained != state.round), None)
        if place is not None and can_draw(state) and room(self.box, state, state.turn) >= BOARD_REFUND:
            after = now._replace(boards=_without(now.boards, place), unseen=BOARD_REFUND)
            yield Plan(return_move(place) if place in self.empty else abandon_move(place), "draw", None, after)
        if len(now.hand) >= BOARD_PRICE and (not self.empty or room(self.box, state, state.turn) < BOARD_REFUND):
            yield self._built(self._end(), BOARD_PRICE, None)

    def _on_new_board(self, option: Option) -> Plan:
        boards = self.now.boards
        return self._claim(self.now._replace(boards=[*boards, Board(gained=self.state.round)]), option, len(boards))

    def _built(self, plan: Plan, owed: int, option: Option | None) -> Plan:
        """The plan once its board is paid for. With no `option` the board stays empty."""
        after, cards = plan.after, self.spare(plan.after.hand, option)
        if option is None:
            after = after._replace(boards=[*after.boards, Board(gained=self.state.round)])
        aim = plan.aim if option else "board"
        return Plan(BUILD, aim, plan.potion, after._replace(hand=cards[owed:]), tuple(cards[:owed]))

    def _completion(self, option: Option, pairs: Pairs) -> Plan:
        after = self._filled(self.now, option.place, pairs)
        move = add_move(option.place, pairs[0][0], self.box.words[pairs[0][1]])
        return Plan(move, "brew", after.boards[option.place].potion, after)

    def _claim(self, start: Position, option: Option, place: int, pairs: Pairs | None = None) -> Plan:
        """Brew an objective or, if the hand falls short, reserve it with one card and keep the rest free."""
        potion, boards = start.objectives[option.place], start.boards[:]
        boards[place] = replace(boards[place], potion=potion, slots=(None,) * len(option.needs))
        laid = start._replace(boards=boards, objectives=_without(start.objectives, option.place), new_objectives=1)
        pairs = pairs or self._pairs(option, self._others(option)[:1])
        move = claim_move(option.place, place, pairs[0][0], self.box.words[pairs[0][1]])
        if option.missing:
            return Plan(move, "reserve", potion, self._filled(laid, place, pairs[:1]))
        return Plan(move, "brew", potion, self._filled(laid, place, pairs))

    def _others(self, option: Option | None) -> list[Option]:
        """The other potions, the most promising first. One that is claimed can't be taken away, so it counts double."""
        ranked = [(2 * each.worth, each) for each in self.filling] + [(each.worth, each) for each in self.objectives]
        return [each for _, each in sorted(ranked, key=lambda pair: -pair[0]) if each is not option]

    def _fillings(self, option: Option) -> list[Pairs]:
        """Ways to fill a whole recipe: sparing each of the next best potions, and sparing each card."""
        found = [self._pairs(option, [other]) for other in self._others(option)[:3]]
        found.append(usual := self._pairs(option, []))
        found += [self._pairs(option, [], _without(self.cards, self.cards.index(card))) for card, _ in usual]
        return [pairs for pairs in found if len(pairs) == len(option.needs)]

    def _pairs(self, option: Option, spared: list[Option], cards: list[int] | None = None) -> Pairs:
        """A card for each slot that can be filled, leaving what `spared` needs where it can."""
        needs = [*option.needs, *(attribute for other in spared for attribute in other.needs)]
        matched = zip(
            Matcher(self.box, self.cards if cards is None else cards).match(needs), option.needs, strict=False
        )
        pairs = [(card, attribute) for card, attribute in matched if card is not None]
        return sorted(pairs, key=lambda pair: self.cards.index(pair[0]))

    def _filled(self, start: Position, place: int, pairs: Pairs) -> Position:
        """The position with these cards on a board, and with the Equips that were waiting for its potion."""
        board, hand, boards = start.boards[place], start.hand[:], start.boards[:]
        assert board.potion is not None
        recipe, slots = self.box.potions[board.potion].recipe, list(board.slots)
        for card, attribute in pairs:
            hand.remove(card)
            slots[slots.index(None, recipe.index(attribute))] = card
        counters = 0 if None in slots else self.box.time(board.potion, board)
        equips = board.equips
        for card in () if self.box.potions[board.potion].isolated else hand[:]:
            if _goes_on_own_potion(self.box.items[card], brewing=bool(counters)):
                hand.remove(card)
                equips += (card,)
        boards[place] = Board(board.potion, tuple(slots), counters, equips, board.gained)
        return start._replace(hand=hand, boards=boards)


def _goes_on_own_potion(item: Item, *, brewing: bool) -> bool:
    equip = item.equip
    if equip is None or item.cost or not (equip.to.own and equip.to.potion):
        return False
    return equip.quality >= 0 and bool(equip.income or (brewing and equip.quality))


def _rank(item: Item) -> int:
    """Specials that have found no use go first, then Ingredients, and last the Specials that are being kept."""
    if item.equip:
        return 2 * item.equip.to.own
    return 1 if item.attributes else 2 * any(task.verb in KEPT for task in item.tasks)


def _without(things: list[T], place: int) -> list[T]:
    return things[:place] + things[place + 1 :]
