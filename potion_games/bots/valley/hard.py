"""Planning: list the sensible next steps, and take the one that is likeliest to win the race."""

from collections.abc import Callable

from potion_games.bots.valley import normal
from potion_games.bots.valley.forecast import Forecast
from potion_games.bots.valley.plans import Plan, Planner
from potion_games.bots.valley.priorities import Priorities
from potion_games.bots.valley.tactics import MOST_USES, answer, choice_worth, worthwhile_uses
from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.engines.valley import turn
from potion_games.engines.valley.box import Box, Item
from potion_games.engines.valley.legal import why_not_use
from potion_games.engines.valley.moves import KEEP, destroy_move, use_move
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.targets import mimicked, rivals, targets

PLANNED = frozenset({"hasten", "recover_ingredient", "recover_potion"})
"""The effects that turn up nothing hidden and lead to a brew. Their cards are kept until they do."""
WORTH_WAITING = frozenset({"recover_destroyed", "recover_special", "destroy_potion"})
"""The effects that often have no target at first, and are worth a card when they do."""
BOARD_AND_POTION = 8
"""A hand this large can pay for a board and still fill a good recipe."""
MOST_ANSWERS = 4
"""How many answers to a prompt are tried."""
LARGEST_HAND = 18
"""The forecast knows no larger hand. A split deck's is played by the rules of thumb until it has shrunk."""
DENIAL = 0.5
"""How much a rival's chance of an objective counts, beside its worth to the player."""
RIVALS_WIN = 16
"""What a potion that reaches the target is worth to a rival, before its time counts against it."""
FRESH = 1.5
"""An objective that is worth more than this is better than an unknown one."""


class Hard:
    """The decisions of the turn's player. It reads a state, but only the parts of it that they may know."""

    def __init__(self, box: Box, state: ValleyState) -> None:
        self.box, self.state = box, state
        self.forecast = Forecast(box, state)
        self.race = self.forecast.race
        self.planner = Planner(box, state, self.race)

    def decide(self) -> Move:
        box, state = self.box, self.state
        if len(self.planner.cards) > LARGEST_HAND:
            return normal.decide(box, state)
        if state.tasks:
            return self._answer()
        if state.phase == "destroy":
            return self._destroy()
        if normal.given_up(state):
            return normal.decide(box, state)
        if self.race.to_go(self.planner.now) <= 0:
            return self._better_win() or normal.decide(box, state)
        if special := self._use(lambda card: not box.items[card].attributes and not self._can_wait(card)):
            return special
        plan = self.best(self.plans())
        if plan.aim == "brew" and not plan.paid:
            return self.with_best_cards(plan).move
        needs_cards = plan.aim != "end" or self._has_room_to_brew()
        if use := self._use(lambda card: plan.aim != "brew" if box.items[card].attributes else needs_cards):
            return use
        return (plan.aim == "end" and normal.make_room(Priorities(box, state))) or self.with_best_cards(plan).move

    def plans(self) -> list[Plan]:
        return self.planner.completions() or [*self.planner.plans(), *self._brews_by_a_card()]

    def best(self, plans: list[Plan]) -> Plan:
        return plans[0] if len(plans) == 1 else max(plans, key=lambda plan: self.forecast.merit(plan.after))

    def with_best_cards(self, plan: Plan) -> Plan:
        """The plan, with the cards whose loss hurts least."""
        if self.state.tasks:
            return self.best(self.planner.other_payments(plan, self.state.tasks[0].amount))
        return self.best(self.planner.other_cards(plan))

    def to_go(self, seat: int) -> int:
        """The points that a seat still has to find, once all that it has brewing has finished."""
        player = self.state.players[seat]
        return self.box.target - self.race.banked(player.score, player.boards)

    def rivals_hope(self, potion: int) -> float:
        """What an objective is likely to be worth to a rival, whose hand is unseen."""
        card, odds, total = self.box.potions[potion], self.race.odds, 0.0
        for seat in rivals(self.state):
            if (to_go := self.to_go(seat)) > 0:
                wins = card.quality >= to_go
                gain = RIVALS_WIN - 2 * card.time if wins else odds.scale * card.quality - len(card.recipe)
                total += gain * odds.unseen_fit(card.recipe, len(self.state.players[seat].hand) + 2)
        return total / len(rivals(self.state))

    def _destroy(self) -> Move:
        """Be rid of what the player can't use and a rival might."""
        own = self.race.to_go(self.planner.now) > 0
        loss, place = min(
            (own * each.worth - DENIAL * self.rivals_hope(self.state.objectives[each.place]), each.place)
            for each in self.planner.objectives
        )
        return destroy_move(place) if loss < FRESH else KEEP

    def _better_win(self) -> Move | None:
        """With enough brewing already, one more potion may still win sooner, or by more."""
        plans, merit = self.planner.brews(), self.forecast.merit
        plan = max(plans, key=lambda each: merit(each.after), default=None)
        return plan.move if plan and merit(plan.after) > merit(self.planner.now) else None

    def _has_room_to_brew(self) -> bool:
        planner = self.planner
        return bool(planner.empty or planner.filling) or len(planner.cards) >= BOARD_AND_POTION

    def _can_wait(self, card: int) -> bool:
        """Whether a Special may do more later: an effect would miss now, or it picks a card that nothing needs yet."""
        box, state, tasks = self.box, self.state, self.box.items[card].tasks
        if all(task.verb == "forage" for task in tasks):
            return not self._has_room_to_brew()
        if all(task.verb == "mimic" for task in tasks) and (copied := mimicked(box, state)) is not None:
            return sum(task.amount for task in box.items[copied].tasks if task.verb in ("draw", "steal")) < 2
        return any(task.verb in WORTH_WAITING and not targets(box, state, task) for task in tasks)

    def _use(self, allowed: Callable[[int], bool]) -> Move | None:
        """The best use by the rules of thumb, of the cards not being kept. Free ones go first, or they'd pay a cost."""
        box = self.box
        threatened = any(self.to_go(seat) <= 0 for seat in rivals(self.state))
        cards = [
            card
            for card in self.planner.cards
            if (item := box.items[card]).tasks and not _planned(item) and (threatened or not spoils_a_win(item))
            if allowed(card)
        ]
        uses = worthwhile_uses(Priorities(box, self.state), cards) if cards else []
        return use_move(max((not box.items[card].cost, profit, card) for profit, card in uses)[-1]) if uses else None

    def _brews_by_a_card(self) -> list[Plan]:
        box, state, found = self.box, self.state, []
        for card in dict.fromkeys(self.planner.cards):
            if _planned(box.items[card]) and state.uses < MOST_USES and not why_not_use(box, state, card):
                used = self._after(state, use_move(card))
                ends = [self._after(used, each) for each in self._likely_answers(used)] if used.tasks else [used]
                found += [
                    plan._replace(move=use_move(card))
                    for end in ends
                    for plan in Planner(box, end, self.race).brews()
                    if self._needs_the_card(plan, card)
                ]
        return found

    def _needs_the_card(self, plan: Plan, card: int) -> bool:
        if self.box.items[card].tasks[0].verb == "hasten":
            return not self.planner.empty and plan.move.verb == "claim"
        ready = [self.state.objectives[each.place] for each in self.planner.objectives if not each.missing]
        return plan.potion not in ready

    def _answer(self) -> Move:
        box, state, planner = self.box, self.state, self.planner
        task, later = state.tasks[0], [each.verb for each in state.tasks[1:]]
        if task.verb == "discard":
            payments = planner.payments(task.amount) if later == ["gain_board"] else []
            return (self.with_best_cards(self.best(payments)) if payments else self.best(planner.discards())).move
        if later or task.verb not in (*PLANNED, "keep") or self.race.to_go(planner.now) <= 0:
            return answer(Priorities(box, state))
        plans = [
            plan._replace(move=move)
            for move in self._likely_answers(state)
            for plan in Planner(box, self._after(state, move), self.race).plans()
        ]
        return self.best(plans).move

    def _likely_answers(self, state: ValleyState) -> list[Move]:
        task, priorities = state.tasks[0], Priorities(self.box, state)
        choices = targets(self.box, state, task)
        return sorted(choices, key=lambda choice: -choice_worth(priorities, task, choice))[:MOST_ANSWERS]

    def _after(self, state: ValleyState, move: Move) -> ValleyState:
        after = state.copy()
        turn.apply(self.box, after, move, Log())
        return after


def _planned(item: Item) -> bool:
    return not item.cost and len(item.tasks) == 1 and item.tasks[0].verb in PLANNED


def spoils_a_win(item: Item) -> bool:
    """Whether a Special does most when a rival's winning potion is brewing."""
    if item.equip:
        return item.equip.to.potion and item.equip.quality < 0
    return not item.attributes and all(task.verb in ("delay", "delay_each") for task in item.tasks)
