"""A spell from activation to the discard pile: its cost, the Negate window, its steps, and Discard Priority.

Each function runs until someone must be asked or no spell is left in the air.
"""

from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.engines.gemslingers.activation import can_negate, cost_of
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.effects import STEPS, demand, strike, surrender
from potion_games.engines.gemslingers.pieces import NEGATE, PAY, Cast
from potion_games.engines.gemslingers.state import GemState


def cast_of(box: Box, state: GemState, seat: int, move: Move) -> Cast:
    """The spell that a legal `cast` move puts in the air."""
    args = move.args
    gem = box.by_id[args[0]]
    victim = int(args[1]) - 1 if len(args) > 1 else None
    target = box.by_id[args[2]] if len(args) > 2 else None
    source = state.pile[-1] if box.spells[gem].mirrors else gem
    return Cast(seat, gem, source, victim, target, state.pile[-1] if state.pile else None)


def activate(box: Box, state: GemState, seat: int, move: Move, log: Log) -> None:
    _, gem, source, victim, target, _ = cast = cast_of(box, state, seat, move)
    text = _announcement(box, state, cast)
    log.tell("cast", seat, text, played=(box.names[gem],), gem=gem, victim=victim, target=target)
    state.give_up(seat, gem)
    state.casts += (cast,)
    state.slung += 1
    if cost := cost_of(box, gem, source):
        demand(box, state, PAY, seat, cost, log)
    if not state.owed:
        _open_window(box, state, log)


def choose(box: Box, state: GemState, seat: int, gem: int, log: Log) -> None:
    """Answer a prompt for a gem."""
    prompt = state.prompt
    surrender(box, state, prompt, seat, [gem], log)
    demand(box, state, prompt, seat, state.owed - 1, log)
    if not state.owed:
        (_open_window if prompt is PAY else resolve)(box, state, log)


def resolve(box: Box, state: GemState, log: Log) -> None:
    """Carry out the spells in the air, the last first. One whose Negate was Negated goes through unasked."""
    while state.casts:
        cast = state.casts[-1]
        steps = box.spells[cast.spell].steps
        while state.step < len(steps):
            verb, amount = steps[state.step]
            state.step += 1
            STEPS[verb](box, state, cast, amount, log)
            if state.owed:
                return
        _end_spell(box, state, cast, log)


def _open_window(box: Box, state: GemState, log: Log) -> None:
    state.prompt = NEGATE
    state.asked = tuple([seat for seat in state.after(state.casts[-1].seat) if can_negate(box, state, seat)])
    if not state.asked:
        resolve(box, state, log)


def _end_spell(box: Box, state: GemState, cast: Cast, log: Log) -> None:
    """Discard Priority: the activated gem lands on all that it made anyone discard, and its target lands on it."""
    state.casts, state.step = state.casts[:-1], 0
    state.pile.append(cast.gem)
    if cast.target is not None:
        strike(box, state, cast, cast.target, log)
    elif box.spells[cast.spell].negates:
        negated, state.casts = state.casts[-1], state.casts[:-1]
        state.pile.append(negated.gem)
        text = f"{state.names[negated.seat]}'s {box.spells[negated.spell].name} did nothing."
        log.tell("negated", negated.seat, text, gem=negated.gem)


def _announcement(box: Box, state: GemState, cast: Cast) -> str:
    text = f"{state.names[cast.seat]} cast {box.spells[cast.spell].name} with {box.one[cast.gem]}"
    if cast.victim is not None:
        text += f" at {state.names[cast.victim]}"
        if cast.target is not None:
            text += f"'s {box.names[cast.target]}"
    elif state.casts:
        text += f" at {state.names[state.casts[-1].seat]}'s {box.spells[state.casts[-1].spell].name}"
    return f"{text}."
