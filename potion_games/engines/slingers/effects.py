"""What each verb does. Choices are queued behind the effects that need none, so only a player's own move can loop."""

from collections import deque
from collections.abc import Iterable

from potion_games.core.words import plural
from potion_games.engines.slingers import events
from potion_games.engines.slingers.holster import put
from potion_games.engines.slingers.pieces import Load, Step, Task
from potion_games.engines.slingers.powers import Sourced
from potion_games.engines.slingers.shots import Thrower, figure, holds
from potion_games.engines.slingers.state import Context
from potion_games.engines.slingers.vial import heal, strike, wound
from potion_games.engines.slingers.vocabulary import Effect


def trigger(context: Context, effects: tuple[Sourced, ...]) -> None:
    """Set off the effects of a lasting power, for the player whose turn it is."""
    if effects:
        resolve(context, _due(context, effects), context.state.turn)


def _due(context: Context, effects: tuple[Sourced, ...]) -> list[Sourced]:
    state = context.state
    thrower = Thrower(state.players[state.turn].hp, state.tally.thrown, state.tally.named)
    return [each for each in effects if holds(each.effect.when, thrower)]


def resolve(context: Context, effects: Iterable[Sourced], target: int, potions: tuple[Load, ...] = ()) -> None:
    """Carry out all of these effects but their `damage`, which a shot adds up and deals as one hit."""
    box, state = context.box, context.state
    seat = state.turn
    name = state.names[seat]
    queue = deque(effects)
    while queue:
        source, effect = queue.popleft()
        context.log.step(source)
        if effect.splash or effect.blast:
            _hit_others(context, source, effect, target)
        if effect.recoil:
            wound(context, seat, seat, effect.recoil, source, f"{name} was hurt by {source}")
        if effect.heal and heal(context, seat, figure(box, effect.heal, potions), source):
            queue.extend(_due(context, box.powers(state.players[seat]).healed))
        if effect.pips and (pips := figure(box, effect.pips, potions)):
            state.earn(pips)
            text = f"{name} gained {plural(pips, 'pip')} ({source})."
            context.log.add(events.GainedPips(seat, text, target=seat, pips=pips, source=source))
        if effect.gain:
            _gain_starters(context, effect.gain, source)
        if effect.discard or effect.smash or effect.sweep or effect.recover or effect.claim:
            state.pending += _choices(seat, target, source, effect)


def _gain_starters(context: Context, count: int, source: str) -> None:
    seat, card = context.state.turn, context.box.starter_potion
    for _ in range(count):
        put(context, seat, card)
    text = f"{context.state.names[seat]} gained {plural(count, 'starter potion')} ({source})."
    context.log.add(events.GainedStarters(seat, text, target=seat, card=card, count=count, source=source))


def _hit_others(context: Context, source: str, effect: Effect, target: int) -> None:
    state = context.state
    for other in state.opponents(state.turn):
        if damage := effect.blast + (effect.splash if other != target else 0):
            lead = f"{state.names[state.turn]} caught {state.names[other]} with {source}"
            strike(context, state.turn, other, damage, source, lead)


def _choices(seat: int, target: int, source: str, effect: Effect) -> tuple[Task, ...]:
    return (
        *[Task(Step.SMASH, seat, target, source=source)] * effect.smash,
        *[Task(Step.DISCARD, target, seat, source=source)] * effect.discard,
        *[Task(Step.SWEEP, seat, source=source)] * effect.sweep,
        *[Task(Step.RECOVER, seat, source=source)] * effect.recover,
        *[Task(Step.CLAIM, seat, amount=effect.claim, source=source)] * bool(effect.claim),
    )
