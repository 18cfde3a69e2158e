"""What is impossible about a state. Every save passes through here when it is opened."""

from collections.abc import Iterator

from potion_games.engines.valley.box import Box
from potion_games.engines.valley.pieces import Board, Task
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.targets import AT_ONCE, targets
from potion_games.engines.valley.view import items_in_sight, potions_in_sight

MOST_IN_A_TASK = 20


def audit(box: Box, state: ValleyState) -> Iterator[str]:
    seats = range(len(state.names))
    if len(state.players) != len(seats) or not all(seat in seats for seat in (state.turn, state.first, *state.peeked)):
        yield "a seat is out of range"
    elif sorted([*state.item_deck, *items_in_sight(state)]) != box.item_deck:
        yield "an Item card is lost or doubled"
    elif sorted([*state.potion_deck, *potions_in_sight(state)]) != box.potion_deck:
        yield "a potion card is lost or doubled"
    else:
        yield from list(_audit_table(box, state)) or _audit_prompt(box, state)


def _audit_table(box: Box, state: ValleyState) -> Iterator[str]:
    if not 0 <= state.last_stir <= state.round or state.round < 1 or state.uses < 0:
        yield "a count of rounds or uses is out of range"
    if len(state.objectives) > box.objectives(len(state.players)):
        yield "there are too many objectives"
    if state.last_round and not box.finishes_round(len(state.players)):
        yield "a round is being played out without the fair start"
    for name, player in zip(state.names, state.players, strict=True):
        if player.hand != sorted(player.hand):
            yield f"{name}'s hand is out of order"
        if player.score != sum(brewed.points for brewed in player.inventory):
            yield f"{name}'s score doesn't match their Inventory"
        if any(brewed.points < 0 for brewed in player.inventory):
            yield f"{name} has a potion worth less than nothing"
        if player.score >= box.target and not (state.result or state.last_round):
            yield f"{name} has reached the target, yet the game goes on"
        if not all(_sound_board(box, board) for board in player.boards):
            yield f"one of {name}'s boards doesn't match its potion"


def _sound_board(box: Box, board: Board) -> bool:
    equips = box.equips(board)
    if len(equips) != len(board.equips):
        return False
    if board.potion is None:
        return not (board.slots or board.counters or any(equip.to.potion for equip in equips))
    recipe = box.potions[board.potion].recipe
    return (
        len(board.slots) == len(recipe)
        and all(card is None or recipe[slot] in box.items[card].attributes for slot, card in enumerate(board.slots))
        and (board.counters == 0 if None in board.slots else board.counters > 0)
    )


def _audit_prompt(box: Box, state: ValleyState) -> Iterator[str]:
    verbs = [task.verb for task in state.tasks]
    if not all(_sound_task(box, state, task) for task in state.tasks) or "equip" in verbs[:-1] or "keep" in verbs[1:]:
        yield "a waiting effect makes no sense"
    elif bool(state.foraged) != (verbs[:1] == ["keep"]) or (state.in_use is not None and not verbs):
        yield "cards are set aside for no effect"
    elif verbs and (state.result or state.phase != "actions" or targets(box, state, state.tasks[0]) in ([], AT_ONCE)):
        yield "an effect is waiting for a choice that can't be made"


def _sound_task(box: Box, state: ValleyState, task: Task) -> bool:
    if task.verb == "equip":
        return task.subject == state.in_use and box.items[task.subject].equip is not None
    return task.verb != "mimic" and 1 <= task.amount <= MOST_IN_A_TASK and 0 <= task.subject < len(box.attributes)
