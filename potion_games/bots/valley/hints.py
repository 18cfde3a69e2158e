"""A sentence on why a move is good."""

from potion_games.bots.valley.outlook import Outlook
from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND
from potion_games.engines.valley.brewing import potion_on
from potion_games.engines.valley.hands import room


def why(outlook: Outlook, move: Move) -> str:
    if outlook.state.tasks:
        return _answer(outlook, move)
    box = outlook.box
    match move.verb:
        case "keep":
            return "Keep the objectives: they suit your hand as they are."
        case "destroy":
            return _destroy(outlook, move)
        case "claim":
            prospect = next(each for each in outlook.objectives if each.place == move.number(0) - 1)
            potion = box.potions[prospect.potion]
            if prospect.missing:
                return f"Claim {potion.name} with one card before it goes: you lack only {prospect.missing}."
            return f"Claim {potion.name}: your hand fills it now, for {plural(potion.quality, 'point')}."
        case "add":
            prospect = next(each for each in outlook.filling if each.place == move.number(0) - 1)
            gain = "it makes room in your hand" if prospect.missing else "you hold all that it needs"
            return f"Add {box.items[move.number(1) - 1].name} to {box.potions[prospect.potion].name}: {gain}."
        case "use":
            item = box.items[move.number(0) - 1]
            return f"Use {item.name} ({item.brief}): that gains you more than keeping the card."
    return _board_or_end(outlook, move)


def _destroy(outlook: Outlook, move: Move) -> str:
    name = outlook.box.potions[outlook.state.objectives[move.number(0) - 1]].name
    return f"Destroy {name}: it is little use to you, and its replacement may be better."


def _board_or_end(outlook: Outlook, move: Move) -> str:
    box, state = outlook.box, outlook.state
    if move.verb == "abandon":
        name = box.potions[potion_on(outlook.player.boards[move.number(0) - 1])].name
        return f"Abandon {name}: the board is better spent on one of the objectives."
    if move.verb == "return":
        return f"Return the idle board: {BOARD_REFUND} cards are more use to you now."
    if move.verb == "build":
        if outlook.ready:
            return (
                f"Build a board with {BOARD_PRICE} spare cards: you can fill {box.potions[outlook.ready.potion].name}."
            )
        if room(box, state, state.turn) <= 0:
            return f"Build a board with your {BOARD_PRICE} worst cards: a full hand draws nothing."
        return "Build a board, so that you have room for another potion."
    if outlook.to_go <= 0:
        return "End your turn: what you have brewing will reach the target."
    return "End your turn, and keep your cards for a better fit."


def _answer(outlook: Outlook, move: Move) -> str:
    box, state = outlook.box, outlook.state
    if not move.args:
        return "Spare the Equips: destroying any of them would do you more harm than good."
    index = move.number(0) - 1
    match move.verb:
        case "discard":
            return f"Discard {box.items[index].name}: your recipes will miss it least."
        case "take":
            return f"Take {box.items[index].name}: it does most for the potions within your reach."
        case "revive":
            return f"Take {box.potions[index].name}: it is the best of these for your hand."
        case "destroy":
            return _destroy(outlook, move)
    if len(move.args) == 1:
        return f"Choose {state.names[index]}: that is the rival to slow down."
    board = state.players[index].boards[move.number(1) - 1]
    thing = f"board {move.number(1)}" if board.potion is None else box.potions[board.potion].name
    if index == state.turn:
        return f"Choose your {thing}: it gains most from this."
    return f"Choose {state.names[index]}'s {thing}: that sets a rival back most."
