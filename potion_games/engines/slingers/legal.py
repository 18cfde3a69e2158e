"""Which moves are legal, and why the others aren't. Each `_cannot` check serves both, and "" means allowed."""

from functools import lru_cache

from potion_games.core.moves import Move
from potion_games.core.words import plural, quoted
from potion_games.engines.slingers import flips, prompts
from potion_games.engines.slingers.abilities import ABILITIES, clashes
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.market import buy_price, drop_price
from potion_games.engines.slingers.moves import (
    BUYS,
    END,
    EXAMPLES,
    FLIP,
    BuyMove,
    DropMove,
    HolsterMove,
    LoadMove,
    Malformed,
    MoveArgs,
    SellMove,
    ThrowMove,
    TrashMove,
    UnloadMove,
    UseMove,
    read_any,
    seat_text,
    write,
)
from potion_games.engines.slingers.pieces import VESSEL_NEEDS, Held
from potion_games.engines.slingers.state import SlingersState
from potion_games.engines.slingers.vocabulary import ARTIFACT, OPPOSITE, POTION, UNIQUE, VESSEL


def moves(box: Box, state: SlingersState, seat: int) -> list[Move]:
    if state.pending or state.result or seat != state.turn:
        return prompts.answers(box, state, state.pending[0]) if seat == state.actor else []
    player, pips, cards, used = state.players[seat], state.pips, box.cards, state.tally.used
    powers = box.powers(player)
    legal = [END, *_holster_moves(box, box.shape(player.holster), state.standing(), pips >= powers.drop_price)]
    if pips:
        for stall, card in enumerate(state.market):
            if card is not None and (
                cards[card].buy <= pips or (powers.discounts and buy_price(powers, cards[card]) <= pips)
            ):
                legal.append(BUYS[stall])
    for verb, times in powers.abilities.items():
        if used.count(verb) < times:
            legal += ABILITIES[verb].offers(box, state, player, powers)
    if "flip" not in used:
        have, need = flips.progress(box, player, state.tally, pips)
        if player.flipped or have >= need:
            legal.append(FLIP)
    return legal


@lru_cache(maxsize=1 << 13)
def _holster_moves(box: Box, holster: tuple[Held, ...], targets: tuple[int, ...], can_pay: bool) -> tuple[Move, ...]:
    legal: list[Move] = []
    for place, held in enumerate(holster):
        legal += _card_moves(box, held, place, targets, can_pay)
        if box.cards[held.card].kind is POTION:
            for into, item in enumerate(holster):
                if box.cards[item.card].kind is not POTION and not _cannot_load(box, held, item):
                    legal.append(write(LoadMove(place, into)))
    return tuple(legal)


@lru_cache(maxsize=1 << 12)
def _card_moves(box: Box, held: Held, place: int, targets: tuple[int, ...], can_pay: bool) -> tuple[Move, ...]:
    card, positions = box.cards[held.card], range(len(held.loaded))
    aims = targets if card.aimed else (None,)
    legal: list[MoveArgs] = [SellMove(place), TrashMove(place), *(UnloadMove(place, each) for each in positions)]
    if not _cannot_throw(box, held):
        legal += [ThrowMove(place, target) for target in aims]
    if not _cannot_use(box, held):
        legal += [UseMove(place, position, target) for position in positions for target in aims]
    if can_pay or card.kind is POTION:
        legal.append(DropMove(place))
        if card.kind is UNIQUE:
            legal.append(DropMove(place, aside=True))
    return tuple(map(write, legal))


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


def _cannot_aim(state: SlingersState, target: int | str) -> str:
    if isinstance(target, str) or not 0 <= target < len(state.players):
        return f"There is no seat {quoted(target if isinstance(target, str) else seat_text(target))}."
    return f"{state.names[target]} is out of the game." if state.players[target].out else ""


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
    if verb in ABILITIES:
        return _ability_refusal(box, state, refused)
    if verb not in EXAMPLES:
        return f"There is no move {quoted(verb)} now."
    return _action_refusal(box, state, refused) or f"That move is written like '{EXAMPLES[verb]}'."


def _ability_refusal(box: Box, state: SlingersState, refused: Move) -> str:
    powers = box.powers(state.players[state.turn])
    if refused.verb not in powers.abilities:
        return "Neither your character nor your holster gives you that power."
    if state.tally.used.count(refused.verb) >= powers.abilities[refused.verb]:
        return "You have used that power up for this turn."
    return ABILITIES[refused.verb].needs(powers)


def _action_refusal(box: Box, state: SlingersState, refused: Move) -> str:
    player, args = state.players[state.turn], read_any(refused)
    if refused == FLIP:
        if "flip" in state.tally.used or player.character is None:
            return "You may flip only once a turn."
        have, need = flips.progress(box, player, state.tally, state.pips)
        return f"Not yet ({have} of {need}). {box.characters[player.character].flip_text}"
    if isinstance(args, BuyMove):
        card = state.market[args.stall] if 0 <= args.stall < len(state.market) else None
        if card is None:
            return "The market has no card there."
        return _cannot_pay(state, buy_price(box.powers(player), box.cards[card]))
    if isinstance(args, HolsterMove | Malformed) and args.place is not None:
        if not 0 <= args.place < len(player.holster):
            return "Your holster has no card there."
        return _holster_refusal(box, state, player.holster[args.place], refused.verb, args)
    return ""


def _holster_refusal(box: Box, state: SlingersState, held: Held, verb: str, args: HolsterMove | Malformed) -> str:
    player, card = state.players[state.turn], box.cards[held.card]
    if verb == "use" and (reason := _cannot_use(box, held)):
        return reason
    match args:
        case LoadMove(into=into):
            if not 0 <= into < len(player.holster):
                return "Your holster has no card there."
            return _cannot_load(box, held, player.holster[into])
        case UseMove(position=n) | UnloadMove(position=n) | Malformed(position=int(n)) if not 0 <= n < len(held.loaded):
            return f"{card.name} holds {plural(len(held.loaded), 'potion')}."
        case ThrowMove(target=target) | UseMove(target=target) | Malformed(target=target) if target is not None:
            if verb == "throw":
                return _cannot_throw(box, held) or _cannot_aim(state, target)
            return _cannot_aim(state, target) if card.aimed else f"{card.name} takes no target."
        case DropMove(aside=True) if card.kind is not UNIQUE:
            return "Only a unique item can be set aside."
        case SellMove(position=int()):
            return "A loaded potion can't be sold, only dropped."
    return _cannot_pay(state, drop_price(box.powers(player), card)) if verb == "drop" else ""
