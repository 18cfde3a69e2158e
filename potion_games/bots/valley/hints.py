"""A sentence on why a move is good, from what `hard` plans to do with it."""

from potion_games.bots.valley.hard import Hard, spoils_a_win
from potion_games.bots.valley.plans import Plan
from potion_games.bots.valley.position import Option
from potion_games.bots.valley.priorities import Priorities, board_bonus
from potion_games.bots.valley.tactics import choice_worth
from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND
from potion_games.engines.valley.brewing import potion_on
from potion_games.engines.valley.hands import room
from potion_games.engines.valley.moves import (
    Abandon,
    Add,
    Claim,
    DestroyObjective,
    Discard,
    NoArguments,
    Return,
    Revive,
    Take,
    TargetBoard,
    TargetEquip,
    TargetHand,
    Use,
    read,
)
from potion_games.engines.valley.pieces import Task
from potion_games.engines.valley.recipes import Matcher
from potion_games.engines.valley.targets import lack, mimicked, rivals, targets

WORTH_DENYING = 1.0
"""How much the rivals must hope for from an objective, for that to be given as the reason."""

_GAINS = {
    "draw": "draw {cards}",
    "forage": "pick the best of {cards}",
    "seek": "find the {attribute} that you want",
    "steal": "take {cards} from a rival",
    "peek_rival": "see a rival's hand",
    "peek_each_rival": "see what your rivals hold",
    "hasten": "finish a brew sooner",
    "hasten_each": "finish your brews sooner",
    "delay": "hold up a rival's brew",
    "delay_each": "hold up your rivals' brews",
    "destroy_card": "cost a rival a card",
    "destroy_equip": "be rid of an Equip",
    "destroy_potion": "wreck a potion that a rival is filling",
    "destroy_objective": "turn up a new objective",
    "recover_ingredient": "pick an Ingredient from the discards",
    "recover_special": "get a Special back",
    "recover_destroyed": "get a Destroyed card back",
    "recover_potion": "pick a potion from the discards",
    "gain_board": "have another board",
}


class Hints:
    def __init__(self, hard: Hard) -> None:
        self.hard, self.box, self.state, self.planner = hard, hard.box, hard.state, hard.planner
        self.to_go = hard.to_go(hard.state.turn)

    def why(self, move: Move) -> str:
        match read(move):
            case NoArguments(verb="keep"):
                return "Keep the objectives: you are close to filling each of them."
            case DestroyObjective(objective=objective):
                return self._destroy(objective)
            case Claim(objective=objective):
                return self._claim(move, objective)
            case Add(board=board, card=card):
                option = next(each for each in self.planner.filling if each.place == board)
                gain = "it makes room in your hand" if option.missing else "you hold all that it needs"
                return f"Add {self.box.items[card].name} to {self._name(option)}: {gain}."
            case Use(card=card):
                return self._use(move, card)
            case Abandon(board=board):
                name = self.box.potions[potion_on(self.planner.now.boards[board])].name
                purpose = self._purpose(move) or f"you can return the board for {BOARD_REFUND} cards"
                return f"Abandon {name}: then {purpose}."
            case Return(board=board):
                return f"Return {self._board(board)} for {BOARD_REFUND} cards: {self._why_draw(board)}."
            case NoArguments(verb="build"):
                return f"Build a board with {BOARD_PRICE} spare cards: {self._why_build(move)}."
            case NoArguments(verb="end"):
                return f"End your turn: {self._why_end()}."
        return self._answer(move)

    def _name(self, option: Option) -> str:
        claimed = any(option is each for each in self.planner.filling)
        potion = potion_on(self.planner.now.boards[option.place]) if claimed else self.state.objectives[option.place]
        return self.box.potions[potion].name

    def _board(self, place: int) -> str:
        return "your only board" if len(self.planner.now.boards) == 1 else f"board {place + 1}"

    def _about_to_win(self) -> str:
        """The rivals who have enough brewing, if any."""
        return listed(self.state.names[seat] for seat in rivals(self.state) if self.hard.to_go(seat) <= 0)

    def _purpose(self, move: Move) -> str:
        """What a move clears the way for, if it is for a potion."""
        plans = [plan for plan in self.hard.plans() if plan.move == move]
        if not plans or (plan := self.hard.best(plans)).potion is None:
            return ""
        name = self.box.potions[plan.potion].name
        return f"you can brew {name}" if plan.aim == "brew" else f"you can claim {name} before it goes"

    def _why_draw(self, place: int) -> str:
        brews = [plan for plan in self.planner.brews() if plan.potion is not None and not plan.paid]
        if board_bonus(self.box, self.planner.now.boards[place]) < 0:
            return "you will be rid of the Equip that holds it back"
        if not brews and len(self.planner.now.boards) == 1:
            return f"they may complete a recipe, and {BOARD_PRICE} that it doesn't need can pay for a new board"
        if not brews or self.to_go <= 0:
            return "it stands idle, and they may complete a recipe"
        plan = self.hard.best(brews)
        assert plan.potion is not None
        name, short = self.box.potions[plan.potion].name, self.to_go - self._points(plan)
        if len(self.planner.empty) > 1:
            return f"another is free for {name}, and they may bring something better"
        if winners := self._about_to_win():
            return f"{name} wouldn't beat {winners} to the target, and a lucky draw might"
        if short <= 0:
            return f"{name} is slow, and they may bring a quicker win"
        return f"{name} would use up your cards and leave you {plural(short, 'point')} short"

    def _points(self, plan: Plan) -> int:
        return self.hard.race.to_go(self.planner.now) - self.hard.race.to_go(plan.after)

    def _destroy(self, objective: int) -> str:
        option = next(each for each in self.planner.objectives if each.place == objective)
        potion = self.state.objectives[objective]
        own = f"you lack {option.missing} for it" if option.missing else "you can do without it"
        if self.to_go <= 0:
            own = "you have enough brewing"
        elif self.hard.rivals_hope(potion) < WORTH_DENYING:
            return f"Destroy {self._name(option)}: {own}, and its replacement may suit you better."
        quality = self.box.potions[potion].quality
        closers = [self.state.names[seat] for seat in rivals(self.state) if 0 < self.hard.to_go(seat) <= quality]
        denial = f"it would take {listed(closers, 'or')} to the target" if closers else "a rival might fill it"
        return f"Destroy {self._name(option)}: {own}, and {denial}."

    def _claim(self, move: Move, objective: int) -> str:
        option = next(each for each in self.planner.objectives if each.place == objective)
        name, points = self._name(option), plural(option.points, "point")
        if option.missing:
            return f"Claim {name} with one card before it goes: it scores {points}, and you lack {option.missing}."
        if self.to_go <= 0:
            return f"Claim {name}: you have enough brewing, but {points} more may make the win sooner or safer."
        if option.points >= self.to_go:
            return f"Claim {name}: your hand fills it now, and its {points} will reach the target."
        plans = [way for plan in self.planner.brews() for way in self.planner.other_cards(plan) if way.move == move]
        if plans:
            left = Matcher(self.box, self.hard.best(plans).after.hand)
            for other in self.planner.objectives:
                if other is not option and not left.shortfall(other.needs):
                    return f"Claim {name}: your hand fills it for {points}, and can still fill {self._name(other)}."
        return f"Claim {name}: your hand fills it now, for {points} in {plural(option.time, 'turn')}."

    def _use(self, move: Move, card: int) -> str:
        box, state, item = self.box, self.state, self.box.items[card]
        winners = self._about_to_win() if spoils_a_win(item) else ""
        threat = f": {winners} would soon reach the target" if winners else ""
        if item.equip:
            return f"Use {item.name} for {item.brief}{threat}."
        if purpose := self._purpose(move):
            return f"Use {item.name} to {self._gain(item.tasks[0])}: then {purpose}."
        if self.to_go <= 0 and all(task.verb in ("hasten", "hasten_each") for task in item.tasks):
            return f"Use {item.name} to reach the target sooner."
        copied = mimicked(box, state)
        copy = () if copied is None else box.items[copied].tasks
        tasks = [each for task in item.tasks for each in (copy if task.verb == "mimic" else [task])]
        gains = [self._gain(task) for task in tasks if task.verb in _GAINS and self._does_good(task)]
        misses = [lack(task) for task in tasks if task.verb in _GAINS and not targets(box, state, task)]
        if not gains:
            return f"Use {item.name} ({item.brief})."
        gain = listed(dict.fromkeys(gains))
        if not misses:
            return f"Use {item.name} to {gain}{threat}."
        near = [each for each in (*self.planner.filling, *self.planner.objectives) if each.missing == 1]
        if near and self.to_go > 0 and any(task.verb == "draw" for task in tasks):
            return f"Use {item.name} just to {gain}: {self._name(near[0])} lacks only 1."
        return f"Use {item.name} to {gain}, though {misses[0]}."

    def _does_good(self, task: Task) -> bool:
        choices = targets(self.box, self.state, task)
        if task.verb == "destroy_equip":
            return any(choice_worth(Priorities(self.box, self.state), task, each) > 0 for each in choices)
        return bool(choices)

    def _gain(self, task: Task) -> str:
        attribute = self.box.attributes[task.subject].name
        return _GAINS[task.verb].format(cards=plural(task.amount, "card"), attribute=attribute)

    def _why_build(self, move: Move) -> str:
        if purpose := self._purpose(move):
            return f"then {purpose}"
        if room(self.box, self.state, self.state.turn) < BOARD_REFUND:
            return "a full hand draws nothing"
        if any(not each.missing for each in self.planner.objectives):
            return "you need room for another potion"
        return f"no recipe wants them, and a board can be returned for {BOARD_REFUND} new ones"

    def _why_end(self) -> str:
        if self.to_go <= 0:
            return "what you have brewing will reach the target"
        options = [*self.planner.filling, *self.planner.objectives]
        if ready := next((each for each in options if not each.missing), None):
            return f"you can fill {self._name(ready)}, but it isn't worth {BOARD_PRICE} cards for a new board"
        nearest = min(options, key=lambda each: each.missing, default=None)
        if nearest and nearest.missing <= 2:
            return f"you can fill nothing yet, and {self._name(nearest)} lacks {nearest.missing}"
        return "no recipe is within reach, so keep your cards"

    def _answer(self, move: Move) -> str:
        box, state = self.box, self.state
        match read(move):
            case Discard(card=card):
                return f"Discard {box.items[card].name}: your recipes will miss it least."
            case Take(card=card):
                return f"Take {box.items[card].name}: {self._why_take(card)}."
            case Revive(potion=potion):
                missing = Matcher(box, self.planner.now.hand).shortfall(box.potions[potion].recipe)
                fit = f"you lack only {missing} for it" if missing else "your hand fills it now"
                return f"Take {box.potions[potion].name}: {fit}."
            case TargetHand(seat=seat):
                to_go = self.hard.to_go(seat)
                standing = f"is {plural(to_go, 'point')} from" if to_go > 0 else "has enough brewing for"
                return f"Choose {state.names[seat]}, who {standing} the target."
            case TargetEquip(seat=seat, card=card) if seat == state.turn:
                return f"Choose {box.items[card].name} on your own board: it holds you back."
            case TargetBoard(seat=seat, board=place) | TargetEquip(seat=seat, board=place):
                board = state.players[seat].boards[place]
                thing = f"board {place + 1}" if board.potion is None else box.potions[board.potion].name
                if seat == state.turn:
                    return f"Choose your {thing}: it gains most from this."
                winning = self.hard.to_go(seat) <= 0
                gain = "what they have brewing would reach the target" if winning else "that sets a rival back most"
                return f"Choose {state.names[seat]}'s {thing}: {gain}."
        return "Spare the Equips: destroying any of them would do you more harm than good."

    def _why_take(self, card: int) -> str:
        item, matcher = self.box.items[card], Matcher(self.box, [*self.planner.now.hand, card])
        if not item.attributes:
            return f"it gives {item.brief}" if item.equip else f"you can use it ({item.brief})"
        options = [*self.planner.filling, *self.planner.objectives]
        helped = [each for each in options if matcher.shortfall(each.needs) < each.missing]
        if best := min(helped, key=lambda each: each.missing, default=None):
            return f"it {'completes' if best.missing == 1 else 'brings you nearer to'} {self._name(best)}"
        return "it widens your hand most"
