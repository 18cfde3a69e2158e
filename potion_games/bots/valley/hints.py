"""A sentence on why a move is good."""

from potion_games.bots.valley.priorities import Priorities
from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND
from potion_games.engines.valley.brewing import potion_on
from potion_games.engines.valley.hands import room
from potion_games.engines.valley.moves import (
    Abandon,
    Add,
    Claim,
    DestroyObjective,
    Discard,
    NoArguments,
    Revive,
    Take,
    TargetBoard,
    TargetEquip,
    TargetHand,
    Use,
    read,
    read_as,
)


def why(priorities: Priorities, move: Move) -> str:
    if priorities.state.tasks:
        return _answer(priorities, move)
    box = priorities.box
    match read(move):
        case NoArguments(verb="keep"):
            return "Keep the objectives: they suit your hand as they are."
        case DestroyObjective(objective=objective):
            return _destroy(priorities, objective)
        case Claim(objective=objective):
            prospect = next(each for each in priorities.objectives if each.place == objective)
            potion = box.potions[prospect.potion]
            if prospect.missing:
                return f"Claim {potion.name} with one card before it goes: you lack only {prospect.missing}."
            return f"Claim {potion.name}: your hand fills it now, for {plural(potion.quality, 'point')}."
        case Add(board=board, card=card):
            prospect = next(each for each in priorities.filling if each.place == board)
            gain = "it makes room in your hand" if prospect.missing else "you hold all that it needs"
            return f"Add {box.items[card].name} to {box.potions[prospect.potion].name}: {gain}."
        case Use(card=card):
            item = box.items[card]
            return f"Use {item.name} ({item.brief}): that gains you more than keeping the card."
    return _board_or_end(priorities, move)


def _destroy(priorities: Priorities, objective: int) -> str:
    name = priorities.box.potions[priorities.state.objectives[objective]].name
    return f"Destroy {name}: it is little use to you, and its replacement may be better."


def _board_or_end(priorities: Priorities, move: Move) -> str:
    box, state = priorities.box, priorities.state
    if move.verb == "abandon":
        name = box.potions[potion_on(priorities.player.boards[read_as(Abandon, move).board])].name
        return f"Abandon {name}: the board is better spent on one of the objectives."
    if move.verb == "return":
        return f"Return the idle board: {BOARD_REFUND} cards are more use to you now."
    if move.verb == "build":
        if priorities.ready:
            name = box.potions[priorities.ready.potion].name
            return f"Build a board with {BOARD_PRICE} spare cards: you can fill {name}."
        if room(box, state, state.turn) <= 0:
            return f"Build a board with your {BOARD_PRICE} worst cards: a full hand draws nothing."
        return "Build a board, so that you have room for another potion."
    if priorities.to_go <= 0:
        return "End your turn: what you have brewing will reach the target."
    return "End your turn, and keep your cards for a better fit."


def _answer(priorities: Priorities, move: Move) -> str:
    box, state = priorities.box, priorities.state
    match read(move):
        case Discard(card=card):
            return f"Discard {box.items[card].name}: your recipes will miss it least."
        case Take(card=card):
            return f"Take {box.items[card].name}: it does most for the potions within your reach."
        case Revive(potion=potion):
            return f"Take {box.potions[potion].name}: it is the best of these for your hand."
        case DestroyObjective(objective=objective):
            return _destroy(priorities, objective)
        case TargetHand(seat=seat):
            return f"Choose {state.names[seat]}: that is the rival to slow down."
        case TargetBoard(seat=seat, board=place) | TargetEquip(seat=seat, board=place):
            board = state.players[seat].boards[place]
            thing = f"board {place + 1}" if board.potion is None else box.potions[board.potion].name
            if seat == state.turn:
                return f"Choose your {thing}: it gains most from this."
            return f"Choose {state.names[seat]}'s {thing}: that sets a rival back most."
    return "Spare the Equips: destroying any of them would do you more harm than good."
