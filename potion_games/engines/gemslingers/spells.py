"""A spell from activation to the discard pile: its cost, the Negate window, its steps, and Discard Priority.

Each function runs until someone must be asked or no spell is left in the air.
"""

from functools import lru_cache

from potion_games.core.events import Log
from potion_games.engines.gemslingers.activation import can_negate, cost_of
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.effects import STEPS, ask_for_gems, hit_target, move_chosen
from potion_games.engines.gemslingers.events import Activated, Negated
from potion_games.engines.gemslingers.lightning import reopen
from potion_games.engines.gemslingers.moves import Activation
from potion_games.engines.gemslingers.pieces import NEGATE, PAY, Cast
from potion_games.engines.gemslingers.state import GemState


def cast_of(box: Box, state: GemState, seat: int, activation: Activation) -> Cast:
    """The spell that a legal activation puts in the air."""
    gem, victim, target = activation
    source = state.pile[-1] if box.spells[gem].mirrors else gem
    return Cast(seat, gem, source, victim, target, state.pile[-1] if state.pile else None)


def activate(box: Box, state: GemState, seat: int, activation: Activation, log: Log) -> None:
    cast = cast_of(box, state, seat, activation)
    answered = (state.casts[-1].seat, state.casts[-1].spell) if state.casts else None
    log.add(_activated(box, state.names, seat, activation, cast.spell, answered))
    state.give_up(seat, cast.gem)
    state.casts += (cast,)
    state.slung += 1
    if cost := cost_of(box, cast.gem, cast.spell):
        ask_for_gems(box, state, PAY, seat, cost, log)
    if not state.owed:
        _offer_negate(box, state, log)


def choose(box: Box, state: GemState, seat: int, gem: int, log: Log) -> None:
    """Answer a prompt for a gem."""
    prompt = state.prompt
    move_chosen(box, state, prompt, seat, [gem], log)
    ask_for_gems(box, state, prompt, seat, state.owed - 1, log)
    if not state.owed:
        (_offer_negate if prompt is PAY else resolve)(box, state, log)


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


def _offer_negate(box: Box, state: GemState, log: Log) -> None:
    state.prompt = NEGATE
    state.asked = ()
    for seat in state.after(state.casts[-1].seat):
        if can_negate(box, state, seat):
            state.asked += (seat,)
    if not state.asked:
        resolve(box, state, log)


def _end_spell(box: Box, state: GemState, cast: Cast, log: Log) -> None:
    """Discard Priority: the activated gem lands on all that it made anyone discard, and its target lands on it."""
    state.casts, state.step = state.casts[:-1], 0
    state.pile.append(cast.gem)
    if cast.target is not None:
        hit_target(box, state, cast, cast.target, log)
    elif box.spells[cast.spell].negates:
        negated, state.casts = state.casts[-1], state.casts[:-1]
        state.pile.append(negated.gem)
        stopped = f"{state.names[negated.seat]}'s {box.spell_name(negated.gem, negated.spell)}"
        text = f"{stopped} did nothing: {state.names[cast.seat]} Negated it."
        log.add(Negated(cast.seat, text, target=negated.seat, spell=negated.spell, gem=negated.gem))
    if state.done:
        reopen(box, state, cast, log)


@lru_cache(maxsize=1 << 12)
def _activated(
    box: Box, names: tuple[str, ...], seat: int, activation: Activation, spell: int, answered: tuple[int, int] | None
) -> Activated:
    """`answered` is the caster and the spell that a Negate is cast at."""
    gem, victim, target = activation
    caster, answers = answered or (None, None)
    if victim is not None:
        aim = f" at {names[victim]}" if target is None else f" at {names[victim]}'s {box.names[target]}"
    elif caster is not None and answers is not None:
        victim, aim = caster, f" at {names[caster]}'s {box.spells[answers].name}"
    else:
        aim = ""
    text = f"{names[seat]} cast {box.spell_name(gem, spell)} with {box.one[gem]}{aim}."
    played = (box.names[gem],)
    return Activated(seat, text, target=victim, played=played, gem=gem, spell=spell, target_gem=target, answers=answers)
