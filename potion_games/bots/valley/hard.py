"""Planning: list the sensible next steps, and take the one after which the target is fewest rounds away."""

from potion_games.bots.valley import normal
from potion_games.bots.valley.forecast import Forecast, Position
from potion_games.bots.valley.plans import Plan, Planner
from potion_games.bots.valley.priorities import Priorities
from potion_games.bots.valley.tactics import MOST_USES, answer, choice_worth, worthwhile_uses
from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.engines.valley import turn
from potion_games.engines.valley.box import Box, Item
from potion_games.engines.valley.legal import why_not_use
from potion_games.engines.valley.moves import KEEP, destroy_move, discard_move, use_move
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.targets import rivals, targets

PLANNED = frozenset({"hasten", "recover_ingredient", "recover_potion"})
"""The effects that turn up nothing hidden and lead to a brew. Their cards are kept until they do."""
MOST_ANSWERS = 4
"""How many answers to a prompt are tried."""
LARGEST_HAND = 18
"""The forecast knows no larger hand. A split deck's is played by the rules of thumb until it has shrunk."""
DENIAL = 0.5
"""How much a rival's chance of an objective counts, beside its worth to the player."""
FRESH = 1.5
"""An objective that is worth more than this is better than an unknown one."""


class Hard:
    """The decisions of the turn's player. It reads a state, but only the parts of it that they may know."""

    def __init__(self, box: Box, state: ValleyState) -> None:
        self.box, self.state = box, state
        self.forecast = Forecast(box, state)
        self.planner = Planner(box, state, self.forecast)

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
        if self.forecast.to_go(self.planner.now) <= 0:
            return self._sooner_win() or normal.decide(box, state)
        if special := self._use(specials=True):
            return special
        plans = self.plans()
        plan = self.best(plans)
        if self.too_late(plan):
            plan = next((each for each in plans if each.aim == "draw"), plan)
        if plan.aim == "brew":
            return plan.move
        return self._use(specials=False) or (plan.aim == "end" and self._make_room()) or plan.move

    def best(self, plans: list[Plan]) -> Plan:
        return plans[0] if len(plans) == 1 else min(plans, key=lambda plan: self.forecast.rounds(plan.after))

    def plans(self) -> list[Plan]:
        return self.planner.completions() or [*self.planner.plans(), *self._brews_by_a_card()]

    def too_late(self, plan: Plan) -> bool:
        """Whether a rival's brews would win before this plan could, though a quicker potion might still be in time."""
        state, forecast = self.state, self.forecast
        tables = [Position([], state.players[seat].boards, [], state.players[seat].score) for seat in rivals(state)]
        waits = [forecast.wait(each) for each in tables if forecast.banked(each.score, each.boards) >= self.box.target]
        if not waits or forecast.goal < self.box.target:
            return False
        turns_left = min(waits) - 1 + (self.box.finishes_round(len(state.players)) and state.turn != state.first)
        if forecast.to_go(plan.after) <= 0:
            return 0 < turns_left < forecast.wait(plan.after)
        return turns_left == 1 and plan.aim in ("end", "reserve")

    def rivals_hope(self, potion: int) -> float:
        """What an objective is likely to be worth to the rivals, whose hands are unseen."""
        card, odds, total = self.box.potions[potion], self.forecast.odds, 0.0
        for seat in rivals(self.state):
            rival = self.state.players[seat]
            to_go = self.box.target - self.forecast.banked(rival.score, rival.boards)
            if to_go > 0:
                gain = 16 - 2 * card.time if card.quality >= to_go else odds.scale * card.quality - len(card.recipe)
                total += gain * odds.unseen_fit(card.recipe, len(rival.hand) + 2)
        return total / self.forecast.rivals

    def _destroy(self) -> Move:
        """Be rid of what the player can't use and a rival might."""
        own = self.forecast.to_go(self.planner.now) > 0
        loss, place = min(
            (own * each.worth - DENIAL * self.rivals_hope(self.state.objectives[each.place]), each.place)
            for each in self.planner.objectives
        )
        return destroy_move(place) if loss < FRESH else KEEP

    def _sooner_win(self) -> Move | None:
        """With enough brewing already, a quicker potion may still win sooner."""
        plans, wait = self.planner.brews(), self.forecast.wait
        plan = min(plans, key=lambda each: wait(each.after), default=None)
        return plan.move if plan and wait(plan.after) < wait(self.planner.now) else None

    def _use(self, *, specials: bool) -> Move | None:
        """The best use by the rules of thumb, of the cards not being kept. Free ones go first, or they'd pay a cost."""
        box, players = self.box, self.state.players
        if not any(
            box.items[card].tasks and specials != bool(box.items[card].attributes) for card in self.planner.cards
        ):
            return None
        banked = max(self.forecast.banked(players[seat].score, players[seat].boards) for seat in rivals(self.state))
        uses = [
            (not box.items[card].cost, profit, card)
            for profit, card in worthwhile_uses(Priorities(box, self.state), specials=specials)
            if not _planned(box.items[card]) and (banked >= box.target or not _spoils_a_win(box.items[card]))
        ]
        return use_move(max(uses)[-1]) if uses else None

    def _make_room(self) -> Move | None:
        return normal.make_room(Priorities(self.box, self.state))

    def _brews_by_a_card(self) -> list[Plan]:
        box, state, found = self.box, self.state, []
        for card in dict.fromkeys(self.planner.cards):
            if _planned(box.items[card]) and state.uses < MOST_USES and not why_not_use(box, state, card):
                used = self._after(state, use_move(card))
                ends = [self._after(used, each) for each in self._likely_answers(used)] if used.tasks else [used]
                found += [
                    plan._replace(move=use_move(card))
                    for end in ends
                    for plan in Planner(box, end, self.forecast).brews()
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
            return self.best(payments).move if payments else discard_move(planner.spare(planner.now.hand)[0])
        if later or task.verb not in (*PLANNED, "keep") or self.forecast.to_go(planner.now) <= 0:
            return answer(Priorities(box, state))
        plans = [
            plan._replace(move=move)
            for move in self._likely_answers(state)
            for plan in Planner(box, self._after(state, move), self.forecast).plans()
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


def _spoils_a_win(item: Item) -> bool:
    """Whether a Special does most when a rival's winning potion is brewing."""
    if item.equip:
        return item.equip.to.potion and item.equip.quality < 0
    return not item.attributes and all(task.verb in ("delay", "delay_each") for task in item.tasks)
