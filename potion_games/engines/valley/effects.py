"""What each verb does, once it is known where it is aimed."""

from bisect import insort
from collections.abc import Callable
from dataclasses import replace

from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.valley.box import Box
from potion_games.engines.valley.brewing import clear_board, lay_potion, potion_on, remove_counters
from potion_games.engines.valley.events import (
    Delayed,
    DestroyedCard,
    DestroyedEquip,
    DestroyedPotion,
    Discarded,
    Equipped,
    Foraged,
    GainedBoards,
    Hastened,
    KeptCard,
    KeptOne,
    Peeked,
    Recovered,
    Repriced,
    Revived,
    Sought,
    SparedEquips,
    Stole,
    StoleCards,
)
from potion_games.engines.valley.hands import draw, names_of, off_the_deck, receivable, restock
from potion_games.engines.valley.moves import (
    GO,
    SPARE,
    DestroyObjective,
    Discard,
    Revive,
    Take,
    TargetBoard,
    TargetEquip,
    TargetHand,
    read_as,
)
from potion_games.engines.valley.objectives import destroy_objective
from potion_games.engines.valley.obstacles import tell_shields
from potion_games.engines.valley.pieces import Board, Task, Verb, discarding
from potion_games.engines.valley.scoring import check_target
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.targets import own_brews, rival_brews, rivals


def carry_out(box: Box, state: ValleyState, choice: Move, log: Log) -> None:
    """Carry out the first waiting task."""
    task, state.tasks = state.tasks[0], state.tasks[1:]
    _EFFECTS[task.verb](box, state, task, choice, log)


def _sentence(state: ValleyState, deed: str) -> str:
    return f"{state.names[state.turn]} {deed}."


def _aimed_at(state: ValleyState, choice: Move) -> tuple[int, int, Board]:
    aim = read_as(TargetBoard, choice)
    return aim.seat, aim.board, state.players[aim.seat].boards[aim.board]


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
    log.add(Foraged(state.turn, reveals=True, count=len(state.foraged)))


def _keep(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    seat, card = state.turn, read_as(Take, choice).card
    rest, state.foraged = _without(state.foraged, card), ()
    state.discarded += rest
    insort(state.players[seat].hand, card)
    log.add(KeptOne(seat, target=seat, reveals=True, discarded=rest))
    text = _sentence(state, f"kept {box.items[card].name}")
    log.add(KeptCard(seat, text, target=seat, seen_by=(seat,), reveals=True, card=card))


def _seek(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    restock(state, log)
    seat, deck, wanted = state.turn, state.item_deck, box.attributes[task.subject].name
    for place in reversed(range(len(deck))):
        if task.subject in box.items[deck[place]].attributes and not box.items[deck[place]].isolated:
            card = deck.pop(place)
            insort(state.players[seat].hand, card)
            text = _sentence(state, f"sought {wanted} and found {box.items[card].name}")
            log.add(Sought(seat, text, target=seat, reveals=True, attribute=task.subject, card=card))
            return
    text = _sentence(state, f"sought {wanted}, but the deck had none")
    log.add(Sought(seat, text, reveals=True, attribute=task.subject, card=None))


def _discard(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    card, hand = read_as(Discard, choice).card, state.players[state.turn].hand
    hand.remove(card)
    state.discarded.append(card)
    if task.amount > 1 and hand:
        state.tasks = (discarding(task.amount - 1), *state.tasks)
    log.add(Discarded(state.turn, target=state.turn, card=card))


def _recover(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    card = read_as(Take, choice).card
    if task.verb == "recover_destroyed":
        state.destroyed = _without(state.destroyed, card)
    else:
        state.discarded.remove(card)
    insort(state.players[state.turn].hand, card)
    if state.in_use is not None:
        state.recoverers += (state.in_use,)
    text = _sentence(state, f"took {box.items[card].name} from the discard pile")
    log.add(Recovered(state.turn, text, target=state.turn, card=card))


def _without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


# Rivals' hands


def _take_at_random(box: Box, state: ValleyState, seat: int, count: int) -> list[int]:
    """Up to `count` random cards out of a hand, passing over the [Isolated] ones."""
    hand = state.players[seat].hand
    cards = state.rng.sample([card for card in hand if not box.items[card].isolated], count)
    for card in cards:
        hand.remove(card)
    return cards


def _steal(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    seat, victim = state.turn, read_as(TargetHand, choice).seat
    cards = _take_at_random(box, state, victim, receivable(box, state, seat, task.amount, log, task.beyond_limit))
    for card in cards:
        insort(state.players[seat].hand, card)
    deed = f"stole {plural(len(cards), 'card')} from" if cards else "found nothing to steal from"
    text = _sentence(state, f"{deed} {state.names[victim]}")
    log.add(Stole(seat, text, target=victim, reveals=True, source=state.card_in_use, count=len(cards)))
    if cards:
        text = _sentence(state, f"got {names_of(box, cards)}")
        log.add(StoleCards(seat, text, target=victim, seen_by=(seat, victim), reveals=True, cards=tuple(cards)))


def _destroy_card(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    victim = read_as(TargetHand, choice).seat
    cards = _take_at_random(box, state, victim, 1)
    state.destroyed += tuple(cards)
    deed = f"destroyed {names_of(box, cards)}" if cards else "found nothing to destroy"
    text = _sentence(state, f"{deed} in {state.names[victim]}'s hand")
    card = cards[0] if cards else None
    log.add(DestroyedCard(state.turn, text, target=victim, reveals=True, source=state.card_in_use, card=card))


def _peek(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    seats = rivals(state) if choice == GO else [read_as(TargetHand, choice).seat]
    state.peeked = tuple(sorted({*state.peeked, *seats}))
    only = seats[0] if len(seats) == 1 else None
    whose = "every" if only is None else _whose(state, only)
    text = _sentence(state, f"peeked at {whose} hand")
    log.add(Peeked(state.turn, text, target=only, reveals=True, source=state.card_in_use, seats=tuple(seats)))


# Boards and potions


def _hasten(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    for aim in own_brews(box, state, task) if choice == GO else [choice]:
        seat, place, board = _aimed_at(state, aim)
        potion, counters = potion_on(board), min(task.amount, board.counters)
        text = _sentence(state, f"took {plural(counters, 'counter')} off {box.potions[potion].name}")
        log.add(Hastened(seat, text, target=seat, potion=potion, board=place, counters=counters))
        remove_counters(box, state, place, task.amount, log)
    if choice == GO:
        tell_shields(box, state, task, log)
    check_target(box, state, log)


def _delay(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    for aim in rival_brews(box, state, task) if choice == GO else [choice]:
        seat, place, board = _aimed_at(state, aim)
        potion, more, left = potion_on(board), task.amount, board.counters + task.amount
        state.players[seat].boards[place] = replace(board, counters=left)
        whose, card = _whose(state, seat), state.card_in_use
        text = _sentence(state, f"delayed {whose} {box.potions[potion].name}: {board.counters} → {left} turns")
        log.add(
            Delayed(state.turn, text, target=seat, source=card, potion=potion, board=place, counters=more, left=left)
        )
    if choice == GO:
        tell_shields(box, state, task, log)


def _set_equips(box: Box, state: ValleyState, seat: int, place: int, equips: tuple[int, ...], log: Log) -> None:
    boards = state.players[seat].boards
    old, boards[place] = boards[place], replace(boards[place], equips=equips)
    if (potion := old.potion) is not None:
        before, after = box.points(potion, old), box.points(potion, boards[place])
        if before != after:
            text = f"{state.names[seat]}'s {box.potions[potion].name}: {before} → {plural(after, 'point')}."
            log.add(Repriced(state.turn, text, target=seat, potion=potion, before=before, after=after))


def _equip(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    seat, place, board = _aimed_at(state, choice)
    item = box.items[task.subject]
    state.in_use = None
    potion = potion_on(board) if item.equip and item.equip.to.potion else None
    thing = "board" if potion is None else box.potions[potion].name
    text = _sentence(state, f"put {item.name} on {_whose(state, seat)} {thing}")
    log.add(Equipped(state.turn, text, target=seat, card=task.subject, potion=potion, board=place))
    _set_equips(box, state, seat, place, (*board.equips, task.subject), log)


def _destroy_equip(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    if choice == SPARE:
        log.add(SparedEquips(state.turn))
        return
    aim = read_as(TargetEquip, choice)
    state.destroyed += (aim.card,)
    text = _sentence(state, f"destroyed {box.items[aim.card].name} on {_whose(state, aim.seat)} board")
    log.add(DestroyedEquip(state.turn, text, target=aim.seat, source=state.card_in_use, card=aim.card, board=aim.board))
    equips = state.players[aim.seat].boards[aim.board].equips
    _set_equips(box, state, aim.seat, aim.board, _without(equips, aim.card), log)


def _destroy_potion(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    seat, place, board = _aimed_at(state, choice)
    potion = potion_on(board)
    state.destroyed_potions += (potion,)
    cards = tuple(clear_board(box, state, seat, place))
    state.discarded += cards
    text = _sentence(state, f"destroyed {_whose(state, seat)} {box.potions[potion].name}")
    log.add(
        DestroyedPotion(
            state.turn, text, target=seat, source=state.card_in_use, potion=potion, board=place, cards=cards
        )
    )


def _destroy_objective(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    destroy_objective(box, state, read_as(DestroyObjective, choice).objective, log)


def _recover_potion(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    revive = read_as(Revive, choice)
    potion = revive.potion
    if potion in state.destroyed_potions:
        state.destroyed_potions = _without(state.destroyed_potions, potion)
    else:
        state.abandoned_potions = _without(state.abandoned_potions, potion)
    lay_potion(box, state, revive.board, potion)
    text = _sentence(state, f"took {box.potions[potion].name} from the discard pile")
    log.add(Revived(state.turn, text, target=state.turn, potion=potion, board=revive.board))


def _gain_board(box: Box, state: ValleyState, task: Task, choice: Move, log: Log) -> None:
    boards = state.players[state.turn].boards
    boards += [Board(gained=state.round)] * task.amount
    text = _sentence(state, "gained an Alchemy Board" if task.amount == 1 else f"gained {task.amount} Alchemy Boards")
    log.add(GainedBoards(state.turn, text, target=state.turn, count=task.amount, board=len(boards) - 1))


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
