"""A potion's life on an Alchemy Board: claimed, filled, brewed, and finished or abandoned."""

from dataclasses import replace
from functools import lru_cache

from potion_games.core.events import Log
from potion_games.core.words import plural
from potion_games.engines.valley.box import BOARD_REFUND, Box
from potion_games.engines.valley.events import (
    Abandoned,
    Added,
    BeganBrewing,
    Claimed,
    Finished,
    RemovedCounters,
    ReturnedBoard,
)
from potion_games.engines.valley.hands import draw
from potion_games.engines.valley.objectives import replace_objective
from potion_games.engines.valley.pieces import Board, Brewed
from potion_games.engines.valley.state import ValleyState


def potion_on(board: Board) -> int:
    """The potion of a board that is known to have one."""
    assert board.potion is not None
    return board.potion


@lru_cache(maxsize=1 << 12)
def _unfilled(potion: int | None, slots: int, equips: tuple[int, ...], gained: int) -> Board:
    """A board with no Ingredients. The same few recur, and a frozen dataclass is slow to make."""
    return Board(potion, (None,) * slots, 0, equips, gained)


def lay_potion(box: Box, state: ValleyState, place: int, potion: int) -> None:
    boards = state.players[state.turn].boards
    boards[place] = _unfilled(potion, len(box.potions[potion].recipe), boards[place].equips, boards[place].gained)


def claim(box: Box, state: ValleyState, objective: int, place: int, log: Log) -> None:
    seat, potion = state.turn, state.objectives[objective]
    lay_potion(box, state, place, potion)
    name = box.potions[potion].name
    text = f"{state.names[seat]} claimed {name}."
    log.add(Claimed(seat, text, target=seat, played=(name,), objective=objective, potion=potion, board=place))
    replace_objective(box, state, objective, log)


def add_ingredient(box: Box, state: ValleyState, place: int, card: int, attribute: int, log: Log) -> None:
    """Fill one slot. The last Ingredient starts the brew."""
    seat, player = state.turn, state.players[state.turn]
    board = player.boards[place]
    index = potion_on(board)
    potion, slots = box.potions[index], list(board.slots)
    slot = slots.index(None, potion.recipe.index(attribute))  # slots of one attribute lie side by side
    slots[slot] = card
    player.hand.remove(card)
    counters = 0 if None in slots else box.time(index, board)
    player.boards[place] = Board(index, tuple(slots), counters, board.equips, board.gained)
    played = (box.items[card].name,)
    log.add(Added(seat, target=seat, played=played, card=card, attribute=attribute, potion=index, board=place))
    if counters:
        points = box.points(index, board)
        text = f"{state.names[seat]} set {potion.name} brewing for {plural(counters, 'turn')}."
        log.add(BeganBrewing(seat, text, target=seat, potion=index, board=place, counters=counters, points=points))


def remove_counters(box: Box, state: ValleyState, place: int, count: int, log: Log) -> None:
    """Take counters off a brew of the turn's player. With the last one it scores."""
    seat, player = state.turn, state.players[state.turn]
    board = player.boards[place]
    state.last_stir = state.round
    potion, left = potion_on(board), board.counters - count
    if left > 0:
        player.boards[place] = replace(board, counters=left)
        log.add(RemovedCounters(seat, target=seat, potion=potion, board=place, counters=count, left=left))
        return
    points = box.points(potion, board)
    player.inventory += (Brewed(potion, points, state.round),)
    player.score += points
    card = box.potions[potion]
    equips = f" ({card.quality} without its Equips)" if points != card.quality else ""
    text = f"{state.names[seat]} finished {card.name} for {plural(points, 'point')}{equips}, making {player.score}."
    log.add(Finished(seat, text, target=seat, potion=potion, board=place, points=points, score=player.score))
    state.discarded += clear_board(box, state, seat, place)
    if reward := sum(equip.reward or 0 for equip in box.equips(board)):
        draw(box, state, seat, reward, log)


def clear_board(box: Box, state: ValleyState, seat: int, place: int) -> list[int]:
    """Take the potion off a board. Returns the Items that leave with it: its Ingredients, then its Equips."""
    boards = state.players[seat].boards
    board = boards[place]
    leaving = board.ingredients
    staying: list[int] = []
    for card in board.equips:
        equip = box.items[card].equip
        (leaving if equip and equip.to.potion else staying).append(card)
    boards[place] = _unfilled(None, 0, tuple(staying), board.gained)
    return leaving


def abandon(box: Box, state: ValleyState, place: int, log: Log) -> None:
    seat = state.turn
    potion = potion_on(state.players[seat].boards[place])
    state.abandoned_potions += (potion,)
    state.discarded += clear_board(box, state, seat, place)
    text = f"{state.names[seat]} abandoned {box.potions[potion].name}."
    log.add(Abandoned(seat, text, target=seat, potion=potion, board=place))


def return_board(box: Box, state: ValleyState, place: int, log: Log) -> None:
    seat = state.turn
    state.discarded += state.players[seat].boards.pop(place).equips
    text = f"{state.names[seat]} returned an Alchemy Board to draw cards."
    log.add(ReturnedBoard(seat, text, target=seat, board=place))
    draw(box, state, seat, BOARD_REFUND, log)
