"""Which moves are legal, and why the others are not."""

from functools import cache

from potion_games.core.moves import Move, move
from potion_games.core.words import listed, plural, quoted
from potion_games.engines.valley.box import BOARD_PRICE, Box
from potion_games.engines.valley.hands import room
from potion_games.engines.valley.pieces import Board, Task
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.targets import FILLS_HAND, lack, mimicked, targets

KEEP = move("keep")
BUILD = move("build")
END = move("end")

_SHAPES = {
    "claim": "claim OBJECTIVE BOARD CARD ATTRIBUTE",
    "add": "add BOARD CARD ATTRIBUTE",
    "use": "use CARD",
    "abandon": "abandon BOARD",
    "return": "return BOARD",
    "build": "build",
    "end": "end",
}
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
        return list(_openings(len(state.objectives)))
    player, items, found = state.players[state.turn], box.items, []
    offers: list[tuple[int, int, str]] = []
    for card in dict.fromkeys(player.hand):
        offers += box.offers[card]
        if items[card].tasks and not use_bar(box, state, card):
            found.append(move("use", card + 1))
    for place, board in enumerate(player.boards, 1):
        if board.potion is None:
            if offers:
                found += _claims(box, state, place, offers)
            if not return_bar(state, board):
                found.append(move("return", place))
        else:
            if offers and not board.counters:
                needs = box.needs(board)
                found += [move("add", place, card, word) for attribute, card, word in offers if attribute in needs]
            found.append(move("abandon", place))
    if len(player.hand) >= BOARD_PRICE:
        found.append(BUILD)
    found.append(END)
    return found


@cache
def _openings(objectives: int) -> tuple[Move, ...]:
    return KEEP, *(move("destroy", place) for place in range(1, objectives + 1))


def _claims(box: Box, state: ValleyState, board: int, offers: list[tuple[int, int, str]]) -> list[Move]:
    return [
        move("claim", objective, board, card, word)
        for objective, potion in enumerate(state.objectives, 1)
        for recipe in [box.potions[potion].recipe]
        for attribute, card, word in offers
        if attribute in recipe
    ]


def return_bar(state: ValleyState, board: Board) -> str:
    """Why a board can't be returned, or "" if it can."""
    if board.potion is not None:
        return "Only an empty board can be returned."
    return "A board can't be returned on the turn that you got it." if board.gained == state.round else ""


def use_bar(box: Box, state: ValleyState, card: int) -> str:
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
    if refused.verb not in _SHAPES:
        return f"There is no move {quoted(refused.verb)} now. Choose from {listed(_SHAPES, 'or')}."
    shape = _SHAPES[refused.verb].split()[1:]
    if [isinstance(arg, str) for arg in refused.args] != [part == "ATTRIBUTE" for part in shape]:
        return f"That move is written '{_SHAPES[refused.verb]}'."
    numbers = {part: arg - 1 for part, arg in zip(shape, refused.args, strict=True) if isinstance(arg, int)}
    return _missing(state, numbers) or _action_bar(box, state, refused, numbers)


def _missing(state: ValleyState, numbers: dict[str, int]) -> str:
    """Which of the things that a move names isn't there."""
    player = state.players[state.turn]
    if "OBJECTIVE" in numbers and not 0 <= numbers["OBJECTIVE"] < len(state.objectives):
        return f"There is no objective {numbers['OBJECTIVE'] + 1}."
    if "BOARD" in numbers and not 0 <= numbers["BOARD"] < len(player.boards):
        return f"You have {plural(len(player.boards), 'board')}. Another costs {BOARD_PRICE} cards."
    if "CARD" in numbers and numbers["CARD"] not in player.hand:
        return "That card isn't in your hand."
    return ""


def _action_bar(box: Box, state: ValleyState, refused: Move, numbers: dict[str, int]) -> str:
    player = state.players[state.turn]
    if refused.verb == "build":
        return f"A board costs {BOARD_PRICE} cards, and you have {len(player.hand)}."
    if refused.verb == "use":
        return use_bar(box, state, numbers["CARD"])
    board = player.boards[numbers["BOARD"]]
    if refused.verb == "return":
        return return_bar(state, board)
    if refused.verb == "claim":
        if board.potion is not None:
            return f"Claiming needs an empty board. Another costs {BOARD_PRICE} cards."
        potion = box.potions[state.objectives[numbers["OBJECTIVE"]]]
    elif board.potion is None:
        return "That board has no potion."
    else:
        potion = box.potions[board.potion]
        if board.counters:
            return f"{potion.name} is already brewing."
    item, word = box.items[numbers["CARD"]], refused.word(-1)
    if not item.attributes:
        return f"{item.name} is a Special, and only Ingredients go in a recipe."
    if box.by_word.get(word) not in item.attributes:
        return f"{item.name} counts only as {listed((box.attributes[each].name for each in item.attributes), 'or')}."
    return f"{potion.name} has no empty slot for {box.attributes[box.by_word[word]].name}."
