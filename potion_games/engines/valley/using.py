"""Using a card: its cost and its effects become tasks, which are carried out until one needs a choice."""

from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.engines.valley.box import BOARD_PRICE, Box
from potion_games.engines.valley.effects import carry_out
from potion_games.engines.valley.events import BeganBuilding, Copied, HadToDiscard, Used
from potion_games.engines.valley.hands import receivable, room
from potion_games.engines.valley.moves import Discard, read_as
from potion_games.engines.valley.obstacles import skip
from potion_games.engines.valley.pieces import Task, discarding
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.targets import FILLS_HAND, mimicked, targets

_BUILD = (discarding(BOARD_PRICE), Task("gain_board"))


def build_board(box: Box, state: ValleyState, log: Log) -> None:
    log.add(BeganBuilding(state.turn))
    state.tasks = _BUILD
    _run_tasks(box, state, log)


def use(box: Box, state: ValleyState, card: int, log: Log) -> None:
    item, seat = box.items[card], state.turn
    state.players[seat].hand.remove(card)
    state.in_use = card
    state.uses += 1
    # An Equip is told as it is attached.
    text = "" if item.equip else f"{state.names[seat]} used {item.name}: {item.brief}."
    log.add(Used(seat, text, target=seat, played=(item.name,), card=card))
    tasks = _tasks_of(box, state, card, log)
    state.tasks = (discarding(item.cost), *tasks) if item.cost else tuple(tasks)
    _run_tasks(box, state, log)


def _tasks_of(box: Box, state: ValleyState, card: int, log: Log) -> list[Task]:
    """A card's tasks, with what it copies written in.

    This comes before any prompt, so that a card that copies for ever is refused while its player can still do
    something else.
    """
    tasks, waiting = [], list(reversed(box.items[card].tasks))
    while waiting:
        log.step(box.items[card].name)
        task = waiting.pop()
        if task.verb != "mimic":
            tasks.append(task)
        elif (copied := mimicked(box, state)) is not None:
            text = f"{box.items[card].name} copied {box.items[copied].name}."
            log.add(Copied(state.turn, text, card=card, copied=copied))
            waiting += reversed(box.items[copied].tasks)
        else:
            skip(box, state, task, log)
    return tasks


def answer(box: Box, state: ValleyState, choice: Move, log: Log) -> None:
    """Carry out the waiting task as its player chose, and then whatever follows."""
    carry_out(box, state, choice, log)
    _run_tasks(box, state, log)


def _run_tasks(box: Box, state: ValleyState, log: Log) -> None:
    seat = state.turn
    while state.tasks and not state.result:
        task = state.tasks[0]
        if task.verb in FILLS_HAND and not task.beyond_limit and room(box, state, seat) <= 0:
            receivable(box, state, seat, 1 if task.verb == "forage" else task.amount, log)
            state.tasks = state.tasks[1:]
            continue
        choices = targets(box, state, task)
        if not choices:
            skip(box, state, task, log)
            state.tasks = state.tasks[1:]
        elif task.verb == "discard" and (len(choices) == 1 or len(state.players[seat].hand) <= task.amount):
            card = read_as(Discard, choices[0]).card
            text = f"{state.names[seat]} had to discard {box.items[card].name}."
            # Having no choice tells the table something of the hand.
            log.add(HadToDiscard(seat, text, target=seat, reveals=True, card=card))
            carry_out(box, state, choices[0], log)
        elif len(choices) == 1:
            carry_out(box, state, choices[0], log)
        else:
            return
    state.tasks = ()
    if state.in_use is not None:
        if box.items[state.in_use].one_use:
            state.destroyed += (state.in_use,)
        else:
            state.discarded.append(state.in_use)
        state.in_use = None
