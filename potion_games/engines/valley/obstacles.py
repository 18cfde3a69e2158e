"""Telling the table why an effect did nothing, or less than it might have."""

from collections.abc import Iterator

from potion_games.core.events import Log
from potion_games.engines.valley.box import Box
from potion_games.engines.valley.events import Shielded, Skipped
from potion_games.engines.valley.pieces import Task
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.targets import lack
from potion_games.engines.valley.wording import ISOLATED

_AT_POTIONS = frozenset({"hasten", "hasten_each", "delay", "delay_each", "destroy_potion"})
_DEEDS = {"forage": "draw", "seek": "draw", "peek": "peek at", "recover": "take back", "mimic": "copy"}


def shields(box: Box, state: ValleyState, task: Task, card: int) -> Iterator[Shielded]:
    """The potions that a card's effect would reach, but for protection or [Isolated]."""
    if task.verb not in _AT_POTIONS:
        return
    own, brewing, name = task.verb.startswith("hasten"), task.verb != "destroy_potion", box.items[card].name
    for seat, player in enumerate(state.players):
        for board in player.boards if (seat == state.turn) == own else ():
            if board.potion is None or bool(board.counters) != brewing:
                continue
            potion, guard = box.potions[board.potion], None if own else _guard(box, board.equips)
            if guard is not None or potion.isolated:
                why = f"it is {ISOLATED}" if guard is None else f"{box.items[guard].name} protects it"
                text = f"{name} can't reach {state.names[seat]}'s {potion.name}: {why}."
                yield Shielded(state.turn, text, target=seat, source=card, potion=board.potion, guard=guard)


def _guard(box: Box, equips: tuple[int, ...]) -> int | None:
    for card in equips:
        if (equip := box.items[card].equip) and equip.protect:
            return card
    return None


def tell_shields(box: Box, state: ValleyState, task: Task, log: Log) -> bool:
    """True if there were any."""
    found = list(shields(box, state, task, state.card_in_use))
    log.events += found
    return bool(found)


def skip(box: Box, state: ValleyState, task: Task, log: Log) -> None:
    """Pass over an effect that has nothing to act on."""
    verb, card = task.verb.partition("_")[0], state.card_in_use
    text = f"{box.items[card].name} found nothing to {_DEEDS.get(verb, verb)}: {lack(task)}."
    log.add(Skipped(state.turn, "" if tell_shields(box, state, task, log) else text, source=card, effect=task.verb))
