"""How a bot answers the choices that interrupt a turn."""

from potion_games.bots.slingers.outlook import Outlook
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import TURN_PIPS, Step, Task
from potion_games.engines.slingers.prompts import PASS
from potion_games.engines.slingers.view import Table


def choose(box: Box, table: Table, answers: list[Move], rng: Rng) -> Move:
    task = table.pending[0]
    if task.step is Step.PICK:
        return rng.choice(answers)  # the characters are balanced, and variety is more fun
    outlook = Outlook(box, table, task.seat)
    return max(answers, key=lambda answer: 0.0 if answer == PASS else _gain(outlook, task, answer))


def _gain(outlook: Outlook, task: Task, answer: Move) -> float:
    box, table, me, index = outlook.box, outlook.table, outlook.me, answer.number(0) - 1
    match task.step:
        case Step.BLOCK:
            held = me.holster[index]
            saved = min(me.hp, task.amount) - min(me.hp, max(0, task.amount - box.cards[held.card].block))
            saves_cube = saved and task.amount >= me.hp
            return saved + 3 * bool(saves_cube) - 1.5 - 0.1 * box.cards[held.loaded[answer.number(1) - 1].card].buy
        case Step.DISCARD:
            return -outlook.held_worth(me.holster[index])
        case Step.SMASH:
            worth = Outlook(box, table, task.other).held_worth(table.players[task.other].holster[index])
            return -worth if task.other == task.seat else worth
        case Step.SWEEP | Step.CLAIM:
            card = table.market[index]
            assert card is not None
            if task.step is Step.CLAIM:
                return outlook.wanted(card)
            return 0.7 * box.cards[card].buy - outlook.wanted(card)
        case Step.RECOVER:
            return outlook.wanted(table.trash[index])
        case Step.BURY:
            return outlook.worth(task.cards[index])
        case Step.LOOT:
            return outlook.worth(table.players[task.other].owned[index]) + 0.1 * (answer.word(1) == "holster")
    # Only the leader is heckled. A crowd that took everybody's pips would bring the game to a standstill.
    leader = max(outlook.rivals, key=lambda rival: table.players[rival].total_hp)
    return 1.0 if index == leader and table.players[index].heckled < TURN_PIPS else -1.0
