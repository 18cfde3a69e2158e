"""The choices that interrupt a turn: their answers, and what each answer does."""

from collections.abc import Callable

from potion_games.core.moves import Move, move
from potion_games.core.words import plural
from potion_games.engines.slingers import holster, market
from potion_games.engines.slingers.actions import named
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import HECKLE_PIPS, HOLSTER_SIZE, Step, Task
from potion_games.engines.slingers.state import Arena, SlingersState
from potion_games.engines.slingers.vial import wound
from potion_games.engines.slingers.view import Table
from potion_games.engines.slingers.vocabulary import POTION, UNIQUE

PASS = move("pass")


def answers(box: Box, state: SlingersState, task: Task) -> list[Move]:
    """The moves that settle a choice. With none, there is nothing to choose."""
    verb, cards, player = task.step.value, box.cards, state.players[task.seat]
    if player.out and task.step is not Step.HECKLE:
        return []
    match task.step:
        case Step.PICK:
            taken = {other.character for other in state.players}
            return [move(verb, who.id) for index, who in enumerate(box.characters) if index not in taken]
        case Step.BLOCK:
            shields = [(place, held) for place, held in enumerate(player.holster, 1) if cards[held.card].block]
            return [*(move(verb, place, n + 1) for place, held in shields for n in range(len(held.loaded))), PASS]
        case Step.DISCARD | Step.SMASH:
            victim = player if task.step is Step.DISCARD else state.players[task.other]
            return [move(verb, place + 1) for place in range(len(victim.holster))]
        case Step.SWEEP | Step.CLAIM:
            prices = [(place, cards[card].buy) for place, card in enumerate(state.market, 1) if card is not None]
            return [
                *(move(verb, place) for place, buy in prices if task.step is Step.SWEEP or buy <= task.amount),
                PASS,
            ]
        case Step.RECOVER:
            return [*(move(verb, n) for n, card in enumerate(state.trash, 1) if cards[card].kind is POTION), PASS]
        case Step.BURY:
            return [move(verb, n + 1) for n in range(len(task.cards) if len(set(task.cards)) > 1 else 1)]
        case Step.LOOT:
            ways = ("holster", "deck") if len(player.holster) < HOLSTER_SIZE else ("deck",)
            owned = enumerate(state.players[task.other].owned, 1)
            return [move(verb, n, way) for n, card in owned if cards[card].kind is not UNIQUE for way in ways]
    return [*(move(verb, seat + 1) for seat in state.standing()), PASS]


def question(table: Table, task: Task) -> str:
    """What a choice asks, as the rest of a sentence that begins "You must"."""
    other = table.names[task.other]
    return {
        Step.PICK: "pick a character",
        Step.BLOCK: f"block or take {task.amount} damage from {task.source}",
        Step.DISCARD: f"choose a holster card to lose to {task.source}",
        Step.SMASH: f"choose a card to trash in {other}'s holster",
        Step.SWEEP: "trash a market card, or pass",
        Step.RECOVER: "recover a potion from the trash, or pass",
        Step.CLAIM: f"take a free market card priced up to {task.amount}, or pass",
        Step.BURY: "choose which dropped card goes under the deck next",
        Step.LOOT: f"loot one of {other}'s cards",
        Step.HECKLE: f"heckle a player out of {HECKLE_PIPS} pips, or pass",
    }[task.step]


def answer(arena: Arena, chosen: Move) -> None:
    """Settle the first pending choice."""
    state = arena.state
    task, state.pending = state.pending[0], state.pending[1:]
    if chosen != PASS:
        _ANSWERS[task.step](arena, task, chosen)
    elif task.step is Step.BLOCK:
        wound(arena, task.other, task.seat, task.amount, f"{state.names[task.seat]} took the hit", task.artifact)
    else:
        while state.pending and state.pending[0] == task:  # passing on one of "up to three" passes on the rest
            state.pending = state.pending[1:]


def _tell(arena: Arena, task: Task, deed: str, **data: int) -> None:
    text = f"{arena.state.names[task.seat]} {deed}."
    arena.log.tell(task.step.value, task.seat, text, **data)


def _pick(arena: Arena, task: Task, chosen: Move) -> None:
    index = next(index for index, who in enumerate(arena.box.characters) if who.id == chosen.word(0))
    arena.state.players[task.seat].character = index
    _tell(arena, task, f"picked {arena.box.characters[index].name}")


def _block(arena: Arena, task: Task, chosen: Move) -> None:
    cards, player = arena.box.cards, arena.state.players[task.seat]
    shield = cards[player.holster[chosen.number(0) - 1].card]
    potion = holster.untuck(player, chosen.number(0), chosen.number(1)).card
    holster.trash(arena, task.seat, (potion,))
    name, played = arena.state.names[task.seat], (shield.name, cards[potion].name)
    if task.amount <= shield.block:
        arena.log.tell("block", task.seat, f"{name} blocked it all with {shield.name}.", played=played)
    else:
        arena.log.tell("block", task.seat, played=played)
        lead = f"{name} blocked {shield.block} with {shield.name}"
        wound(arena, task.other, task.seat, task.amount - shield.block, lead, task.artifact)


def _discard(arena: Arena, task: Task, chosen: Move) -> None:
    held = holster.pull(arena.state.players[task.seat], chosen.number(0))
    holster.trash(arena, task.seat, held.cards)
    _tell(arena, task, f"lost {named(arena, held)} to {task.source}", card=held.card)


def _smash(arena: Arena, task: Task, chosen: Move) -> None:
    held = holster.pull(arena.state.players[task.other], chosen.number(0))
    holster.trash(arena, task.other, held.cards)
    _tell(arena, task, f"smashed {arena.state.names[task.other]}'s {named(arena, held)}", card=held.card)


def _sweep(arena: Arena, task: Task, chosen: Move) -> None:
    card = market.on_sale(arena, chosen.number(0))
    _tell(arena, task, f"swept {arena.box.cards[card].name} off the market", card=card)
    market.replace(arena, chosen.number(0))
    arena.state.trash = (card, *arena.state.trash)


def _recover(arena: Arena, task: Task, chosen: Move) -> None:
    card = holster.untrash(arena, task.seat, chosen.number(0))
    _tell(arena, task, f"recovered {arena.box.cards[card].name} from the trash", card=card)


def _claim(arena: Arena, task: Task, chosen: Move) -> None:
    card, player = market.on_sale(arena, chosen.number(0)), arena.state.players[task.seat]
    player.deck = (card, *player.deck)
    _tell(arena, task, f"took {arena.box.cards[card].name} from the market for free", card=card)
    market.replace(arena, chosen.number(0))


def _bury(arena: Arena, task: Task, chosen: Move) -> None:
    state, cards = arena.state, list(task.cards)
    state.players[task.seat].deck += (cards.pop(chosen.number(0) - 1),)
    if cards:
        state.pending = (task._replace(cards=tuple(cards)), *state.pending)


def _loot(arena: Arena, task: Task, chosen: Move) -> None:
    state = arena.state
    player, victim = state.players[task.seat], state.players[task.other]
    rest = list(victim.owned)
    card = rest.pop(chosen.number(0) - 1)
    victim.holster, victim.deck = (), tuple(rest)
    _tell(arena, task, f"looted {arena.box.cards[card].name} from {state.names[task.other]}", card=card)
    if chosen.word(1) == "holster":
        holster.holster(arena, task.seat, card)
    else:
        player.deck = (card, *player.deck)


def _heckle(arena: Arena, task: Task, chosen: Move) -> None:
    target = chosen.number(0) - 1
    arena.state.players[target].heckled += HECKLE_PIPS
    _tell(arena, task, f"heckled {arena.state.names[target]}: {plural(HECKLE_PIPS, 'pip')} less", target=target)


_ANSWERS: dict[Step, Callable[[Arena, Task, Move], None]] = {
    Step.PICK: _pick,
    Step.BLOCK: _block,
    Step.DISCARD: _discard,
    Step.SMASH: _smash,
    Step.SWEEP: _sweep,
    Step.RECOVER: _recover,
    Step.CLAIM: _claim,
    Step.BURY: _bury,
    Step.LOOT: _loot,
    Step.HECKLE: _heckle,
}
CHOICES = frozenset(_ANSWERS)
