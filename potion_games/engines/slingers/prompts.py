"""The choices that interrupt a turn: their answers, and what each answer does."""

from collections.abc import Callable
from typing import Any

from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.slingers import events, holster, market
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.moves import (
    PASS,
    BlockMove,
    BuryMove,
    ClaimMove,
    DiscardMove,
    DropMove,
    HeckleMove,
    LootMove,
    PickMove,
    RecoverMove,
    SmashMove,
    SweepMove,
    read,
    write,
)
from potion_games.engines.slingers.pieces import HECKLE_PIPS, HOLSTER_SIZE, Step, Task
from potion_games.engines.slingers.state import Context, SlingersState
from potion_games.engines.slingers.vial import wound
from potion_games.engines.slingers.view import PublicState
from potion_games.engines.slingers.vocabulary import POTION, UNIQUE


def answers(box: Box, state: SlingersState, task: Task) -> list[Move]:
    """The moves that settle a choice. With none, there is nothing to choose."""
    cards, player = box.cards, state.players[task.seat]
    if player.out and task.step is not Step.HECKLE:
        return []
    match task.step:
        case Step.PICK:
            taken = {other.character for other in state.players}
            return [write(PickMove(who.id)) for index, who in enumerate(box.characters) if index not in taken]
        case Step.BLOCK:
            blockers = [(place, held) for place, held in enumerate(player.holster) if cards[held.card].block]
            return [*(write(BlockMove(place, n)) for place, held in blockers for n in range(len(held.loaded))), PASS]
        case Step.DISCARD:
            return [write(DiscardMove(place)) for place in range(len(player.holster))]
        case Step.SMASH:
            return [write(SmashMove(place)) for place in range(len(state.players[task.other].holster))]
        case Step.SWEEP:
            return [*(write(SweepMove(stall)) for stall, card in enumerate(state.market) if card is not None), PASS]
        case Step.CLAIM:
            prices = [(stall, cards[card].buy) for stall, card in enumerate(state.market) if card is not None]
            return [*(write(ClaimMove(stall)) for stall, buy in prices if buy <= task.amount), PASS]
        case Step.RECOVER:
            return [*(write(RecoverMove(n)) for n, card in enumerate(state.trash) if cards[card].kind is POTION), PASS]
        case Step.BURY:
            return [write(BuryMove(n)) for n in range(len(task.cards) if len(set(task.cards)) > 1 else 1)]
        case Step.DROP:
            places = [place for place, held in enumerate(player.holster) if cards[held.card].kind is UNIQUE]
            return [write(DropMove(place, aside)) for place in places for aside in (False, True)]
        case Step.LOOT:
            ways = (True, False) if len(player.holster) < HOLSTER_SIZE else (False,)
            positions = [n for n, card in enumerate(state.players[task.other].owned) if cards[card].kind is not UNIQUE]
            return [write(LootMove(n, to_holster)) for n in positions for to_holster in ways]
    return [*(write(HeckleMove(seat)) for seat in state.standing()), PASS]


def question(public: PublicState, task: Task) -> str:
    """What a choice asks, as the rest of a sentence that begins "You must"."""
    other = public.names[task.other]
    return {
        Step.PICK: "pick a character",
        Step.BLOCK: f"block or take {task.amount} damage from {task.source}",
        Step.DISCARD: f"choose a holster card to lose to {task.source}",
        Step.SMASH: f"choose a card to trash in {other}'s holster",
        Step.SWEEP: "trash a market card, or pass",
        Step.RECOVER: "recover a potion from the trash, or pass",
        Step.CLAIM: f"take a free market card priced up to {task.amount}, or pass",
        Step.BURY: "choose which dropped card goes under the deck next",
        Step.DROP: "drop your unique item under the deck, or beside your character",
        Step.LOOT: f"loot one of {other}'s cards",
        Step.HECKLE: f"heckle a player out of {HECKLE_PIPS} pips, or pass",
    }[task.step]


def answer(context: Context, chosen: Move) -> None:
    """Settle the first pending choice."""
    state = context.state
    task, state.pending = state.pending[0], state.pending[1:]
    if chosen != PASS:
        _ANSWERS[task.step](context, task, read(chosen))
        return
    context.log.add(events.Passed(task.seat))
    if task.step is Step.BLOCK:
        lead = f"{state.names[task.seat]} took the hit"
        wound(context, task.other, task.seat, task.amount, task.source, lead, task.artifact)
    else:
        while state.pending and state.pending[0] == task:  # passing on one of "up to three" passes on the rest
            state.pending = state.pending[1:]


def _pick(context: Context, task: Task, args: PickMove) -> None:
    characters, state = context.box.characters, context.state
    index = next(index for index, who in enumerate(characters) if who.id == args.character)
    state.players[task.seat].character = index
    text = f"{state.names[task.seat]} picked {characters[index].name}."
    context.log.add(events.Picked(task.seat, text, target=task.seat, character=index))


def _block(context: Context, task: Task, args: BlockMove) -> None:
    cards, seat = context.box.cards, task.seat
    player, name = context.state.players[seat], context.state.names[seat]
    item, potion = player.holster[args.place].card, holster.take_loaded(player, args.place, args.position).card
    holster.trash(context, seat, (potion,))
    blocker = cards[item]
    through = max(0, task.amount - blocker.block)
    context.log.add(
        events.Blocked(
            seat,
            "" if through else f"{name} blocked it all with {blocker.name}.",
            target=seat,
            played=(blocker.name, cards[potion].name),
            card=item,
            potion=potion,
            place=args.place,
            amount=task.amount - through,
            attacker=task.other,
        )
    )
    if through:
        lead = f"{name} blocked {blocker.block} with {blocker.name}"
        wound(context, task.other, seat, through, task.source, lead, task.artifact)


def _discard(context: Context, task: Task, args: DiscardMove) -> None:
    state, victim, place = context.state, task.seat, args.place
    held = holster.pull(state.players[victim], place)
    holster.trash(context, victim, held.cards)
    text = f"{state.names[victim]} lost {context.box.name_of(held)} to {task.source}."
    context.log.add(
        events.Discarded(
            task.other, text, target=victim, card=held.card, potions=held.potions, place=place, source=task.source
        )
    )


def _smash(context: Context, task: Task, args: SmashMove) -> None:
    state, victim, place = context.state, task.other, args.place
    held = holster.pull(state.players[victim], place)
    holster.trash(context, victim, held.cards)
    text = f"{state.names[task.seat]} smashed {state.names[victim]}'s {context.box.name_of(held)}."
    context.log.add(
        events.Smashed(
            task.seat, text, target=victim, card=held.card, potions=held.potions, place=place, source=task.source
        )
    )


def _sweep(context: Context, task: Task, args: SweepMove) -> None:
    state, card = context.state, market.on_sale(context, args.stall)
    text = f"{state.names[task.seat]} swept {context.box.cards[card].name} off the market."
    context.log.add(events.Swept(task.seat, text, card=card, stall=args.stall, source=task.source))
    market.refill_stall(context, args.stall)
    state.trash = (card, *state.trash)


def _recover(context: Context, task: Task, args: RecoverMove) -> None:
    card = holster.untrash(context, task.seat, args.position)
    text = f"{context.state.names[task.seat]} recovered {context.box.cards[card].name} from the trash."
    context.log.add(events.Recovered(task.seat, text, target=task.seat, card=card, source=task.source))


def _claim(context: Context, task: Task, args: ClaimMove) -> None:
    card, player = market.on_sale(context, args.stall), context.state.players[task.seat]
    player.deck = (card, *player.deck)
    text = f"{context.state.names[task.seat]} took {context.box.cards[card].name} from the market for free."
    context.log.add(events.Claimed(task.seat, text, target=task.seat, card=card, stall=args.stall, source=task.source))
    market.refill_stall(context, args.stall)


def _bury(context: Context, task: Task, args: BuryMove) -> None:
    state, cards = context.state, list(task.cards)
    card = cards.pop(args.position)
    state.players[task.seat].deck += (card,)
    context.log.add(events.Buried(task.seat, card=card))
    if cards:
        state.pending = (task._replace(cards=tuple(cards)), *state.pending)


def _drop(context: Context, task: Task, args: DropMove) -> None:
    """The unique item goes ahead of the rest of a holster that a restart drops."""
    holster.drop(context, task.seat, args.place, price=0, aside=args.aside)


def _loot(context: Context, task: Task, args: LootMove) -> None:
    state = context.state
    player, victim = state.players[task.seat], state.players[task.other]
    rest = list(victim.owned)
    card = rest.pop(args.position)
    victim.holster, victim.deck = (), tuple(rest)
    text = f"{state.names[task.seat]} looted {context.box.cards[card].name} from {state.names[task.other]}."
    context.log.add(events.Looted(task.seat, text, target=task.other, card=card, to_holster=args.to_holster))
    if args.to_holster:
        holster.put(context, task.seat, card)
    else:
        player.deck = (card, *player.deck)


def _heckle(context: Context, task: Task, args: HeckleMove) -> None:
    state = context.state
    state.players[args.seat].heckled += HECKLE_PIPS
    text = f"{state.names[task.seat]} heckled {state.names[args.seat]}: {plural(HECKLE_PIPS, 'pip')} less."
    context.log.add(events.Heckled(task.seat, text, target=args.seat, pips=HECKLE_PIPS))


_ANSWERS: dict[Step, Callable[[Context, Task, Any], None]] = {
    Step.PICK: _pick,
    Step.BLOCK: _block,
    Step.DISCARD: _discard,
    Step.SMASH: _smash,
    Step.SWEEP: _sweep,
    Step.RECOVER: _recover,
    Step.CLAIM: _claim,
    Step.BURY: _bury,
    Step.DROP: _drop,
    Step.LOOT: _loot,
    Step.HECKLE: _heckle,
}
CHOICES = frozenset(_ANSWERS)
