"""What each verb does, once it is known where it is aimed."""

from bisect import insort
from collections.abc import Callable
from dataclasses import replace

from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.valley.box import Box
from potion_games.engines.valley.brewing import clear_board, lay_potion, potion_on, remove_counters
from potion_games.engines.valley.hands import draw, names_of, off_the_deck, receivable, restock
from potion_games.engines.valley.objectives import destroy_objective
from potion_games.engines.valley.pieces import Board, Task, Verb
from potion_games.engines.valley.scoring import check_target
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.targets import (
    SPARE,
    own_brews,
    rival_brews,
    rivals,
)


def carry_out(box: Box, state: ValleyState, choice: Move, log: Log) -> None:
    """Carry out the first waiting task."""
    task, state.tasks = state.tasks[0], state.tasks[1:]
    _EFFECTS[task.verb](box, state, task, choice, log)


def _tell(state: ValleyState, log: Log, kind: str, deed: str, *, reveals: bool = False, **data: object) -> None:
    log.tell(kind, state.turn, f"{state.names[state.turn]} {deed}.", reveals=reveals, **data)


def _aimed_at(state: ValleyState, choice: Move) -> tuple[int, int, Board]:
    seat, place = choice.number(0) - 1, choice.number(1) - 1
    return seat, place, state.players[seat].boards[place]


def _whose(state: ValleyState, seat: int) -> str:
    return "their own" if seat == state.turn else f"{state.names[seat]}'s"


# Cards into the hand, and out of it


def _draw(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    draw(box, state, state.turn, task.amount, log, beyond_limit=task.beyond_limit)


def _share(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    seats = len(state.players)
    for step in range(1, seats):
        draw(box, state, (state.turn + step) % seats, task.amount, log)


def _forage(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    state.foraged = tuple(sorted(off_the_deck(state, task.amount, log)))
    state.tasks = (Task("keep"), *state.tasks)
    log.tell("forage", state.turn, reveals=True)


def _keep(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    card, rest = choice.number(0) - 1, list(state.foraged)
    rest.remove(card)
    state.foraged = ()
    state.discarded += rest
    insort(state.players[state.turn].hand, card)
    log.tell("keep", state.turn, reveals=True)
    log.whisper("got", state.turn, f"{state.names[state.turn]} kept {box.items[card].name}.", cards=[card])


def _seek(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    restock(state, log)
    deck, wanted = state.item_deck, box.attributes[task.subject].name
    for place in reversed(range(len(deck))):
        if task.subject in box.items[deck[place]].attributes and not box.items[deck[place]].isolated:
            card = deck.pop(place)
            insort(state.players[state.turn].hand, card)
            _tell(state, log, "got", f"sought {wanted} and found {box.items[card].name}", reveals=True, cards=[card])
            return
    _tell(state, log, "seek", f"sought {wanted}, but the deck had none", reveals=True)


def _discard(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    card, hand = choice.number(0) - 1, state.players[state.turn].hand
    hand.remove(card)
    state.discarded.append(card)
    if task.amount > 1 and hand:
        state.tasks = (Task("discard", task.amount - 1), *state.tasks)
    log.tell("discard", state.turn)


def _recover(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    card = choice.number(0) - 1
    if task.verb == "recover_destroyed":
        state.destroyed = _without(state.destroyed, card)
    else:
        state.discarded.remove(card)
    insort(state.players[state.turn].hand, card)
    _tell(state, log, "got", f"took {box.items[card].name} from the discard pile", cards=[card])


def _without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


# Rivals' hands


def _pluck(box: Box, state: ValleyState, seat: int, count: int) -> list[int]:
    """Up to `count` random cards out of a hand, passing over the [Isolated] ones."""
    hand = state.players[seat].hand
    cards = state.rng.sample([card for card in hand if not box.items[card].isolated], count)
    for card in cards:
        hand.remove(card)
    return cards


def _steal(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    seat, victim = state.turn, choice.number(0) - 1
    cards = _pluck(box, state, victim, receivable(box, state, seat, task.amount, log, task.beyond_limit))
    for card in cards:
        insort(state.players[seat].hand, card)
    deed = f"stole {plural(len(cards), 'card')} from" if cards else "found nothing to steal from"
    _tell(state, log, "steal", f"{deed} {state.names[victim]}", reveals=True, victim=victim)
    if cards:
        log.whisper("got", seat, f"{state.names[seat]} got {names_of(box, cards)}.", to=(seat, victim), cards=cards)


def _destroy_card(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    victim = choice.number(0) - 1
    cards = _pluck(box, state, victim, 1)
    state.destroyed += tuple(cards)
    deed = f"destroyed {names_of(box, cards)}" if cards else "found nothing to destroy"
    _tell(state, log, "destroy_card", f"{deed} in {state.names[victim]}'s hand", reveals=True, victim=victim)


def _peek(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    seats = [choice.number(0) - 1] if choice.args else rivals(state)
    state.peeked = tuple(sorted({*state.peeked, *seats}))
    whose = f"{state.names[seats[0]]}'s" if len(seats) == 1 else "every"
    _tell(state, log, "peek", f"peeked at {whose} hand", reveals=True, seats=seats)


# Boards and potions


def _hasten(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    for aim in [choice] if choice.args else own_brews(box, state, task):
        _, place, board = _aimed_at(state, aim)
        counters = plural(min(task.amount, board.counters), "counter")
        _tell(state, log, "hasten", f"took {counters} off {box.potions[potion_on(board)].name}", board=place)
        remove_counters(box, state, place, task.amount, log)
    check_target(box, state, log)


def _delay(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    for aim in [choice] if choice.args else rival_brews(box, state, task):
        seat, place, board = _aimed_at(state, aim)
        state.players[seat].boards[place] = replace(board, counters=board.counters + task.amount)
        potion = f"{_whose(state, seat)} {box.potions[potion_on(board)].name}"
        _tell(state, log, "delay", f"added {plural(task.amount, 'counter')} to {potion}", victim=seat, board=place)


def _equip(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    seat, place, board = _aimed_at(state, choice)
    item = box.items[task.subject]
    state.players[seat].boards[place] = replace(board, equips=(*board.equips, task.subject))
    state.in_use = None
    host = box.potions[potion_on(board)].name if item.equip and item.equip.to.potion else "board"
    _tell(state, log, "equip", f"put {item.name} on {_whose(state, seat)} {host}", victim=seat, board=place)


def _destroy_equip(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    if choice == SPARE:
        return
    seat, place, board = _aimed_at(state, choice)
    card = choice.number(2) - 1
    state.players[seat].boards[place] = replace(board, equips=_without(board.equips, card))
    state.destroyed += (card,)
    deed = f"destroyed {box.items[card].name} on {_whose(state, seat)} board"
    _tell(state, log, "destroy_equip", deed, victim=seat, board=place)


def _destroy_potion(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    seat, place, board = _aimed_at(state, choice)
    potion = potion_on(board)
    state.destroyed_potions += (potion,)
    state.discarded += clear_board(box, state, seat, place)
    deed = f"destroyed {_whose(state, seat)} {box.potions[potion].name}"
    _tell(state, log, "destroy_potion", deed, victim=seat, board=place)


def _destroy_objective(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    destroy_objective(box, state, choice.number(0) - 1, log)


def _recover_potion(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    potion = choice.number(0) - 1
    if potion in state.destroyed_potions:
        state.destroyed_potions = _without(state.destroyed_potions, potion)
    else:
        state.abandoned_potions = _without(state.abandoned_potions, potion)
    place = choice.number(1) - 1
    lay_potion(box, state, place, potion)
    _tell(state, log, "claim", f"took {box.potions[potion].name} from the discard pile", board=place)


def _gain_board(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    boards = state.players[state.turn].boards
    boards += [Board(gained=state.round)] * task.amount
    gained = "an Alchemy Board" if task.amount == 1 else f"{task.amount} Alchemy Boards"
    _tell(state, log, "board", f"gained {gained}", board=len(boards) - 1)


_EFFECTS: dict[Verb, Callable[[Box, ValleyState, Task, Move, Log], None]] = {
    "draw": _draw,
    "share": _share,
    "forage": _forage,
    "keep": _keep,
    "seek": _seek,
    "discard": _discard,
    "steal": _steal,
    "peek_rival": _peek,
    "peek_each_rival": _peek,
    "hasten": _hasten,
    "hasten_each": _hasten,
    "delay": _delay,
    "delay_each": _delay,
    "destroy_card": _destroy_card,
    "destroy_equip": _destroy_equip,
    "destroy_potion": _destroy_potion,
    "destroy_objective": _destroy_objective,
    "recover_ingredient": _recover,
    "recover_special": _recover,
    "recover_destroyed": _recover,
    "recover_potion": _recover_potion,
    "gain_board": _gain_board,
    "equip": _equip,
}
