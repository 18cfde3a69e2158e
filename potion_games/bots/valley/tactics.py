"""What using a card is worth, and where to aim it."""

from collections.abc import Iterable
from math import sqrt

from potion_games.bots.valley.priorities import Priorities, board_bonus
from potion_games.core.moves import Move
from potion_games.engines.valley.box import Box
from potion_games.engines.valley.brewing import potion_on
from potion_games.engines.valley.hands import room
from potion_games.engines.valley.legal import why_not_use
from potion_games.engines.valley.moves import (
    DestroyObjective,
    Revive,
    Take,
    TargetBoard,
    TargetEquip,
    TargetHand,
    discard_move,
    read,
    use_move,
)
from potion_games.engines.valley.pieces import Board, Task
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.targets import FILLS_HAND, mimicked, own_brews, rival_brews, targets

MOST_USES = 12
"""A card file may hold cards that fetch each other for ever. No bot uses more than this in a turn."""

DRAWN = 1.0
"""A card off the deck."""
UNPLANNED = 0.95
"""A card in hand that no plan calls for."""
PLANNED = 2.5
"""One that a plan does call for."""
SPECIAL = 0.3
"""What a Special must do, to be used now and not kept for a better moment."""


def best_use(priorities: Priorities, *, specials: bool) -> Move | None:
    """The Special, or the Ingredient, whose effects are worth most beyond the cards that they cost."""
    items = priorities.box.items
    uses = worthwhile_uses(priorities, [c for c in priorities.player.hand if specials != bool(items[c].attributes)])
    return use_move(max(uses)[1]) if uses else None


def worthwhile_uses(priorities: Priorities, cards: Iterable[int]) -> list[tuple[float, int]]:
    """Those of the cards that are worth more than they cost, each after its profit."""
    box, state = priorities.box, priorities.state
    if state.uses >= MOST_USES:
        return []
    found = []
    for card in dict.fromkeys(cards):
        item = box.items[card]
        if item.tasks and not why_not_use(box, state, card):
            if endless(box, state, card):
                continue
            price = (UNPLANNED if card in priorities.spare else PLANNED) if item.attributes else SPECIAL
            price += _price(priorities, card, item.cost)
            if (profit := _tasks_worth(priorities, item.tasks, 1 + item.cost) - price) > 0:
                found.append((profit, card))
    return found


def endless(box: Box, state: ValleyState, card: int) -> bool:
    """Whether a card would copy one that copies in its turn, which the rules refuse."""

    def copies(card: int | None) -> bool:
        return card is not None and any(task.verb == "mimic" for task in box.items[card].tasks)

    return copies(card) and copies(mimicked(box, state))


def _price(priorities: Priorities, card: int, cost: int) -> float:
    if not cost:
        return 0.0
    spare = min(cost, len(priorities.spare) - (card in priorities.spare))
    return UNPLANNED * spare + PLANNED * (cost - spare)


def _tasks_worth(priorities: Priorities, tasks: Iterable[Task], spent: int) -> float:
    box, state = priorities.box, priorities.state
    total, space = 0.0, room(box, state, state.turn) + spent
    for task in tasks:
        if task.verb == "mimic":
            if (copied := mimicked(box, state)) is not None:
                total += _tasks_worth(priorities, box.items[copied].tasks, spent)
        elif task.verb == "discard":
            total -= UNPLANNED * 0.8 * task.amount  # chosen after the draw, so the worst of a bigger hand
        elif task.verb in FILLS_HAND and not task.beyond_limit and space <= 0:
            continue
        elif choices := targets(box, state, task):
            share = min(1.0, space / task.amount) if task.verb in ("draw", "steal") and not task.beyond_limit else 1.0
            total += share * max(choice_worth(priorities, task, choice) for choice in choices)
    return total


def answer(priorities: Priorities) -> Move:
    """The best answer to the waiting task."""
    task = priorities.state.tasks[0]
    if task.verb == "discard":
        return discard_move((priorities.spare or priorities.by_usefulness)[0])
    return max(
        targets(priorities.box, priorities.state, task), key=lambda choice: choice_worth(priorities, task, choice)
    )


def choice_worth(priorities: Priorities, task: Task, choice: Move) -> float:
    aim = read(choice)
    if isinstance(aim, Take):
        return _card_worth(priorities, aim.card)
    if isinstance(aim, Revive):
        recipe, board = priorities.box.potions[aim.potion].recipe, priorities.player.boards[aim.board]
        lost = priorities.prospect(0, aim.potion, recipe, board)
        return lost.worth - (priorities.objectives[0].worth if priorities.objectives else 0) - lost.missing / 2
    if isinstance(aim, DestroyObjective):
        return 0.3 - next(each.worth for each in priorities.objectives if each.place == aim.objective) / 10
    if isinstance(aim, TargetHand):
        return _hand_worth(priorities, task, aim.seat)
    if isinstance(aim, TargetBoard | TargetEquip):
        return _board_worth(priorities, task, aim)
    return _plain_worth(priorities, task)


def _card_worth(priorities: Priorities, card: int) -> float:
    item = priorities.box.items[card]
    if not item.attributes:
        return DRAWN + 0.5 * any(task.verb in FILLS_HAND for task in item.tasks)
    wanted = max(priorities.wanted.get(attribute, 0.0) for attribute in item.attributes)
    lacking = sum(priorities.matcher.shortfall((attribute,)) for attribute in item.attributes)
    return 0.1 * len(item.attributes) + 0.05 * lacking + wanted


def _plain_worth(priorities: Priorities, task: Task) -> float:
    box, state = priorities.box, priorities.state
    match task.verb:
        case "draw":
            return DRAWN * task.amount
        case "share":
            return -0.8 * DRAWN * task.amount
        case "forage":
            return DRAWN * (0.8 + 0.2 * task.amount)
        case "seek":
            return DRAWN + priorities.wanted.get(task.subject, 0.0)
        case "gain_board":
            return 2 * DRAWN * task.amount  # at worst it is returned for two cards
        case "hasten_each":
            return sum(choice_worth(priorities, task, aim) for aim in own_brews(box, state, task))
        case "delay_each":
            return sum(choice_worth(priorities, task, aim) for aim in rival_brews(box, state, task))
    return 0.0


def _threat(priorities: Priorities, seat: int) -> float:
    """How much it matters to slow this rival: more as they near the target, less at a crowded table."""
    box, players = priorities.box, priorities.state.players
    brewing = sum(box.points(potion_on(board), board) for board in players[seat].boards if board.counters)
    return (0.7 + 0.6 * min(1.0, (players[seat].score + brewing) / box.target)) / sqrt(len(players) - 1)


def _hand_worth(priorities: Priorities, task: Task, seat: int) -> float:
    threat = _threat(priorities, seat)
    if task.verb == "steal":
        return (DRAWN + threat) * min(task.amount, len(priorities.state.players[seat].hand))
    return 1.1 * threat if task.verb == "destroy_card" else 0.01 * threat


def _board_worth(priorities: Priorities, task: Task, aim: TargetBoard | TargetEquip) -> float:
    box, state, seat = priorities.box, priorities.state, aim.seat
    player = state.players[seat]
    board = player.boards[aim.board]
    stake = 1.0 if seat == state.turn else -_threat(priorities, seat)
    if task.verb == "equip":
        return stake * _equip_worth(priorities, task.subject, board)
    if isinstance(aim, TargetEquip):
        return -stake * _equip_worth(priorities, aim.card, board)
    points = box.points(potion_on(board), board)
    if task.verb == "destroy_potion":
        return -stake * (len(board.ingredients) + points / 6)
    deciding = player.score + sum(box.points(potion_on(b), b) for b in player.boards if b.counters) >= box.target
    last = board.counters == max(each.counters for each in player.boards)
    if seat != state.turn:
        return -stake * task.amount * (3.0 + last if deciding else 0.5 + points / 100)
    turns = min(task.amount, board.counters)
    if deciding:
        return turns * (3.0 + last)
    frees_board = turns == board.counters and not priorities.empty and priorities.ready is not None
    return 0.1 * turns + 1.5 * frees_board


def _equip_worth(priorities: Priorities, card: int, board: Board) -> float:
    """What an Equip on this board is worth to the board's owner."""
    equip = priorities.box.items[card].equip
    assert equip is not None
    if equip.to.potion:
        lasts = board.counters or 3
        finishes = 1.0 if board.counters else 0.1
        worth = finishes * (equip.quality + (equip.reward or 0)) + lasts * (equip.income or 0) * 0.8
        return worth + 0.4 * equip.protect + 0.15 * equip.hand_limit
    alone = 2 * board_bonus(priorities.box, Board(equips=(card,))) + 0.15 * equip.hand_limit
    return alone * (1 + 0.1 * len(board.equips) + 0.05 * (board.potion is not None))
