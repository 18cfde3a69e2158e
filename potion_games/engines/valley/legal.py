"""Which moves are legal, and why the others are not."""

from functools import cache

from potion_games.core.moves import Move
from potion_games.core.words import listed, plural, quoted
from potion_games.engines.valley.box import BOARD_PRICE, Box
from potion_games.engines.valley.hands import room
from potion_games.engines.valley.moves import (
    ACTION_USAGE,
    BUILD,
    END,
    KEEP,
    Abandon,
    Action,
    Claim,
    Placing,
    Return,
    Use,
    abandon_move,
    add_move,
    claim_move,
    destroy_move,
    read,
    return_move,
    use_move,
)
from potion_games.engines.valley.obstacles import shields
from potion_games.engines.valley.pieces import Board, Task
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.targets import FILLS_HAND, lack, mimicked, targets

_ASKS = {
    "keep": "choose a card to keep",
    "steal": "choose a rival to steal from",
    "peek_rival": "choose a hand to peek at",
    "hasten": "choose a potion to hasten",
    "delay": "choose a potion to delay",
    "destroy_card": "choose a rival to lose a card",
    "destroy_equip": "choose an Equip to destroy",
    "destroy_potion": "choose a potion to destroy",
    "destroy_objective": "choose an objective to destroy",
    "recover_potion": "choose a potion to take back",
    "equip": "choose where to equip it",
}


def asked(task: Task) -> str:
    """What a waiting task asks of its player."""
    if task.verb == "discard":
        return f"discard {plural(task.amount, 'card')}"
    return _ASKS.get(task.verb, "choose a card to take back")


def moves(box: Box, state: ValleyState) -> list[Move]:
    """The moves of the turn's player. Nobody else ever has one."""
    if state.tasks:
        return targets(box, state, state.tasks[0])[:]
    if state.phase == "destroy":
        return list(_keep_or_destroy(len(state.objectives)))
    player, items, found = state.players[state.turn], box.items, []
    ways: list[tuple[int, int, str]] = []
    for card in dict.fromkeys(player.hand):
        ways += box.stands_for[card]
        if items[card].tasks and not why_not_use(box, state, card):
            found.append(use_move(card))
    for place, board in enumerate(player.boards):
        if board.potion is None:
            if ways:
                found += _claims(box, state, place, ways)
            if not why_not_return(state, board):
                found.append(return_move(place))
        else:
            if ways and not board.counters:
                needs = box.needs(board)
                found += [add_move(place, card, word) for card, attribute, word in ways if attribute in needs]
            found.append(abandon_move(place))
    if len(player.hand) >= BOARD_PRICE:
        found.append(BUILD)
    found.append(END)
    return found


@cache
def _keep_or_destroy(objectives: int) -> tuple[Move, ...]:
    return KEEP, *map(destroy_move, range(objectives))


def _claims(box: Box, state: ValleyState, board: int, ways: list[tuple[int, int, str]]) -> list[Move]:
    found = []
    for objective, potion in enumerate(state.objectives):
        recipe = box.potions[potion].recipe
        for card, attribute, word in ways:
            if attribute in recipe:
                found.append(claim_move(objective, board, card, word))
    return found


def why_not_return(state: ValleyState, board: Board) -> str:
    """Why a board can't be returned, or "" if it can."""
    if board.potion is not None:
        return "Only an empty board can be returned."
    return "A board can't be returned on the turn that you got it." if board.gained == state.round else ""


def why_not_use(box: Box, state: ValleyState, card: int) -> str:
    """Why a card in hand can't be used, or "" if it can: its cost must be paid, and some effect must be possible."""
    item = box.items[card]
    if not item.tasks:
        if box.options.variation == "alchemist":
            return f"{item.name} has no effect."
        return "Ingredients have effects only in the Alchemist game."
    others = len(state.players[state.turn].hand) - 1
    if others < item.cost:
        return f"{item.name} costs {plural(item.cost, 'other card')}, and you have {others}."
    tasks = item.tasks
    if tasks[0].verb == "mimic" and (copied := mimicked(box, state)) is not None:
        tasks = (*box.items[copied].tasks, *tasks[1:])
    reason, spent = "", 1 + item.cost
    for task in tasks:
        if task.verb == "discard":
            spent += task.amount
        elif task.verb in FILLS_HAND and not task.beyond_limit and room(box, state, state.turn) + spent <= 0:
            reason = reason or "your hand is full"
        elif targets(box, state, task):
            return ""
        else:
            reason = reason or lack(task)
    return f"{item.name} would do nothing: {reason}."


def refusal(box: Box, state: ValleyState, seat: int, refused: Move) -> str:
    if seat != state.turn:
        return f"It is {state.names[state.turn]}'s turn."
    if state.tasks:
        if refused.verb == targets(box, state, state.tasks[0])[0].verb:
            return f"That one is out of reach: {asked(state.tasks[0])}."
        return f"First {asked(state.tasks[0])}."
    if state.phase == "destroy":
        if refused.verb == "destroy":
            return f"Name one objective, from 1 to {len(state.objectives)}."
        return "First destroy an objective, or keep them all."
    if refused.verb in ("destroy", "keep"):
        return "An objective can be destroyed only at the start of your turn."
    if refused.verb not in ACTION_USAGE:
        return f"There is no move {quoted(refused.verb)} now. Choose from {listed(ACTION_USAGE, 'or')}."
    action = read(refused)
    if action is None:
        return f"That move is written '{ACTION_USAGE[refused.verb]}'."
    if not isinstance(action, Action):  # `end` is always legal here, which leaves `build`
        return f"A board costs {BOARD_PRICE} cards, and you have {len(state.players[seat].hand)}."
    return _missing(state, action) or _why_not_act(box, state, action)


def _missing(state: ValleyState, action: Action) -> str:
    """Which of the things that a move names isn't there."""
    player = state.players[state.turn]
    if isinstance(action, Claim) and not 0 <= action.objective < len(state.objectives):
        return f"There is no objective {action.objective + 1}."
    if not isinstance(action, Use) and not 0 <= action.board < len(player.boards):
        return f"You have {plural(len(player.boards), 'board')}. Another costs {BOARD_PRICE} cards."
    if isinstance(action, Placing | Use) and action.card not in player.hand:
        return "That card isn't in your hand."
    return ""


def _why_not_act(box: Box, state: ValleyState, action: Action) -> str:
    if isinstance(action, Use):
        tasks = box.items[action.card].tasks
        shielded = [shield.text for task in tasks for shield in shields(box, state, task, action.card)]
        return " ".join([why_not_use(box, state, action.card), *shielded[:1]])
    board = state.players[state.turn].boards[action.board]
    if isinstance(action, Return):
        return why_not_return(state, board)
    if isinstance(action, Claim):
        if board.potion is not None:
            return f"Claiming needs an empty board. Another costs {BOARD_PRICE} cards."
        potion = box.potions[state.objectives[action.objective]]
    elif isinstance(action, Abandon) or board.potion is None:
        return "That board has no potion."
    else:
        potion = box.potions[board.potion]
        if board.counters:
            return f"{potion.name} is already brewing."
    item, word = box.items[action.card], action.attribute
    if not item.attributes:
        return f"{item.name} is a Special, and only Ingredients go in a recipe."
    if box.by_word.get(word) not in item.attributes:
        return f"{item.name} counts only as {listed((box.attributes[each].name for each in item.attributes), 'or')}."
    return f"{potion.name} has no empty slot for {box.attributes[box.by_word[word]].name}."
