"""Which moves are legal, and why the others aren't. Each `_cannot` check serves both, and "" means allowed."""

from functools import lru_cache

from potion_games.core.moves import Arg, Move, move
from potion_games.core.words import plural, quoted
from potion_games.engines.slingers import flips, prompts
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.market import buy_price, drop_price
from potion_games.engines.slingers.pieces import LANE_SIZE, VESSEL_NEEDS, Held
from potion_games.engines.slingers.state import SlingersState
from potion_games.engines.slingers.tricks import TRICKS, clashes
from potion_games.engines.slingers.vocabulary import ARTIFACT, OPPOSITE, POTION, UNIQUE, VESSEL

END = move("end")
FLIP = move("flip")
BUYS = tuple(move("buy", place + 1) for place in range(2 * LANE_SIZE))
_SPELLINGS = {
    "buy": "buy 1",
    "sell": "sell 1",
    "trash": "trash 1",
    "drop": "drop 1",
    "unload": "unload 1 2",
    "load": "load 1 into 2",
    "throw": "throw 1 at 2",
    "use": "use 1 1 at 2",
    "flip": "flip",
    "end": "end",
}


def moves(box: Box, state: SlingersState, seat: int) -> list[Move]:
    if state.pending or state.result or seat != state.turn:
        return prompts.answers(box, state, state.pending[0]) if seat == state.actor else []
    player, pips, cards, used = state.players[seat], state.pips, box.cards, state.tally.used
    kit = box.kit(player)
    shape = tuple(map(box.stand_in, player.holster))
    legal = [END, *_holster_moves(box, shape, state.standing(), pips >= kit.drop_price)]
    if pips:
        for place, card in enumerate(state.market):
            if card is not None and (
                cards[card].buy <= pips or (kit.discounts and buy_price(kit, cards[card]) <= pips)
            ):
                legal.append(BUYS[place])
    for verb, times in kit.tricks.items():
        if used.count(verb) < times:
            legal += TRICKS[verb].offers(box, state, player, kit)
    if "flip" not in used:
        have, need = flips.progress(box, player, state.tally, pips)
        if player.flipped or have >= need:
            legal.append(FLIP)
    return legal


@lru_cache(maxsize=1 << 13)
def _holster_moves(box: Box, holster: tuple[Held, ...], targets: tuple[int, ...], can_pay: bool) -> tuple[Move, ...]:
    legal: list[Move] = []
    for place, held in enumerate(holster, 1):
        legal += _card_moves(box, held, place, targets, can_pay)
        if box.cards[held.card].kind is POTION:
            for into, item in enumerate(holster, 1):
                if box.cards[item.card].kind is not POTION and not _cannot_load(box, held, item):
                    legal.append(move("load", place, "into", into))
    return tuple(legal)


def _card_moves(box: Box, held: Held, place: int, targets: tuple[int, ...], can_pay: bool) -> tuple[Move, ...]:
    card, positions = box.cards[held.card], range(1, len(held.loaded) + 1)
    aims: list[tuple[Arg, ...]] = [("at", target + 1) for target in targets] if card.aimed else [()]
    legal = [move("sell", place), move("trash", place), *(move("unload", place, position) for position in positions)]
    if not _cannot_throw(box, held):
        legal += [move("throw", place, *aim) for aim in aims]
    if not _cannot_use(box, held):
        legal += [move("use", place, position, *aim) for position in positions for aim in aims]
    if can_pay or card.kind is POTION:
        legal.append(move("drop", place))
        if card.kind is UNIQUE:
            legal.append(move("drop", place, "aside"))
    return tuple(legal)


def _cannot_load(box: Box, potion: Held, item: Held) -> str:
    card, into = box.cards[potion.card], box.cards[item.card]
    if card.kind is not POTION:
        return "Only potions can be loaded."
    if into.kind is not VESSEL and into.kind is not ARTIFACT:
        return "Only vessels and artifacts hold potions."
    if card.quality and clashes(box, card.quality, item.loaded):
        return f"Advanced rules: {card.quality.title()} can't be loaded with {OPPOSITE[card.quality].title()}."
    return ""


def _cannot_throw(box: Box, held: Held) -> str:
    kind = box.cards[held.card].kind
    if kind is VESSEL and len(held.loaded) < VESSEL_NEEDS:
        return f"Needs {VESSEL_NEEDS} loaded potions, has {len(held.loaded)}."
    return "" if kind is POTION or kind is VESSEL else "Only potions and vessels can be thrown."


def _cannot_use(box: Box, held: Held) -> str:
    card = box.cards[held.card]
    if card.kind is not ARTIFACT:
        return "Only artifacts can be used."
    if not card.effects:
        return f"{card.name} works only when you are hit."
    return "" if held.loaded else "Needs 1 loaded potion, has none."


def _cannot_pay(state: SlingersState, price: int) -> str:
    return f"Costs {plural(price, 'pip')}, and you have {state.pips}." if price > state.pips else ""


def _cannot_aim(state: SlingersState, target: Arg) -> str:
    if not isinstance(target, int) or not 1 <= target <= len(state.players):
        return f"There is no seat {quoted(target)}."
    return f"{state.names[target - 1]} is out of the game." if state.players[target - 1].out else ""


def refusal(box: Box, state: SlingersState, seat: int, refused: Move) -> str:
    actor, verb = state.actor, refused.verb
    if actor is None:
        return "The game is over."
    if seat != actor:
        return f"Waiting for {state.names[actor]}."
    if state.pending:
        task = state.pending[0]
        lead = "That isn't on offer: you" if verb == task.step else "First you"
        return f"{lead} must {prompts.question(state, task)}."
    if verb in TRICKS:
        return _trick_refusal(box, state, refused)
    if verb not in _SPELLINGS:
        return f"There is no move {quoted(verb)} now."
    return _action_refusal(box, state, refused) or f"That move is written like '{_SPELLINGS[verb]}'."


def _trick_refusal(box: Box, state: SlingersState, refused: Move) -> str:
    kit = box.kit(state.players[state.turn])
    if refused.verb not in kit.tricks:
        return "Neither your character nor your holster gives you that power."
    if state.tally.used.count(refused.verb) >= kit.tricks[refused.verb]:
        return "You have used that power up for this turn."
    return TRICKS[refused.verb].needs(kit)


def _action_refusal(box: Box, state: SlingersState, refused: Move) -> str:
    player = state.players[state.turn]
    match refused:
        case "flip", ():
            if "flip" in state.tally.used or player.character is None:
                return "You may flip only once a turn."
            have, need = flips.progress(box, player, state.tally, state.pips)
            return f"Not yet ({have} of {need}). {box.characters[player.character].flip_text}"
        case "buy", (int(place),):
            card = state.market[place - 1] if 1 <= place <= len(state.market) else None
            if card is None:
                return "The market has no card there."
            return _cannot_pay(state, buy_price(box.kit(player), box.cards[card]))
        case verb, (int(place), *_) if verb not in ("flip", "buy", "end"):
            if not 1 <= place <= len(player.holster):
                return "Your holster has no card there."
            return _holster_refusal(box, state, player.holster[place - 1], refused)
    return ""


def _holster_refusal(box: Box, state: SlingersState, held: Held, refused: Move) -> str:
    player, card = state.players[state.turn], box.cards[held.card]
    match refused.verb, refused.args[1:]:
        case "load", ("into", int(into)):
            if not 1 <= into <= len(player.holster):
                return "Your holster has no card there."
            return _cannot_load(box, held, player.holster[into - 1])
        case "throw", ("at", target):
            return _cannot_throw(box, held) or _cannot_aim(state, target)
        case "use", _ if reason := _cannot_use(box, held):
            return reason
        case (("use" | "unload"), (int(position), *_)) if not 1 <= position <= len(held.loaded):
            return f"{card.name} holds {plural(len(held.loaded), 'potion')}."
        case "use", (int(), "at", target):
            return _cannot_aim(state, target) if card.aimed else f"{card.name} takes no target."
        case "drop", ("aside",) if card.kind is not UNIQUE:
            return "Only a unique item can be set aside."
        case "drop", _:
            return _cannot_pay(state, drop_price(box.kit(player), card))
        case "sell", (int(),):
            return "A loaded potion can't be sold, only dropped."
    return ""
