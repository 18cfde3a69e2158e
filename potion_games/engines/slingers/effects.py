"""What each verb does. Choices are queued behind the effects that need none, so only a player's own move can loop."""

from collections import deque
from collections.abc import Iterable

from potion_games.core.words import plural
from potion_games.engines.slingers.holster import holster
from potion_games.engines.slingers.kit import Sourced
from potion_games.engines.slingers.pieces import Load, Step, Task
from potion_games.engines.slingers.shots import Stance, figure, holds
from potion_games.engines.slingers.state import Arena
from potion_games.engines.slingers.vial import heal, strike, wound
from potion_games.engines.slingers.vocabulary import Effect


def trigger(arena: Arena, effects: tuple[Sourced, ...]) -> None:
    """Set off the effects of a lasting power, for the player whose turn it is."""
    if effects:
        resolve(arena, _due(arena, effects), arena.state.turn)


def _due(arena: Arena, effects: tuple[Sourced, ...]) -> list[Sourced]:
    stance = Stance.of(arena.state.players[arena.state.turn], arena.state.tally)
    return [each for each in effects if holds(each.effect.when, stance)]


def resolve(arena: Arena, effects: Iterable[Sourced], target: int, potions: tuple[Load, ...] = ()) -> None:
    """Carry out all of these effects but their `damage`, which a shot adds up and deals as one hit."""
    box, state = arena.box, arena.state
    seat = state.turn
    name = state.names[seat]
    queue = deque(effects)
    while queue:
        source, effect = queue.popleft()
        arena.log.step(source)
        if effect.splash or effect.blast:
            _spray(arena, source, effect, target)
        if effect.recoil:
            wound(arena, seat, seat, effect.recoil, f"{name} was hurt by {source}")
        if effect.heal and heal(arena, seat, figure(box, effect.heal, potions), source):
            queue.extend(_due(arena, box.kit(state.players[seat]).healed))
        if effect.pips and (pips := figure(box, effect.pips, potions)):
            state.earn(pips)
            arena.log.tell("pips", seat, f"{name} gained {plural(pips, 'pip')} ({source}).", amount=pips)
        if effect.gain:
            for _ in range(effect.gain):
                holster(arena, seat, box.starter_potion)
            arena.log.tell("gain", seat, f"{name} gained {plural(effect.gain, 'starter potion')} ({source}).")
        if effect.discard or effect.smash or effect.sweep or effect.recover or effect.claim:
            state.pending += _choices(seat, target, source, effect)


def _spray(arena: Arena, source: str, effect: Effect, target: int) -> None:
    state = arena.state
    for other in state.opponents(state.turn):
        if damage := effect.blast + (effect.splash if other != target else 0):
            lead = f"{state.names[state.turn]} caught {state.names[other]} with {source}"
            strike(arena, state.turn, other, damage, source, lead)


def _choices(seat: int, target: int, source: str, effect: Effect) -> tuple[Task, ...]:
    return (
        *[Task(Step.SMASH, seat, target, source=source)] * effect.smash,
        *[Task(Step.DISCARD, target, seat, source=source)] * effect.discard,
        *[Task(Step.SWEEP, seat, source=source)] * effect.sweep,
        *[Task(Step.RECOVER, seat, source=source)] * effect.recover,
        *[Task(Step.CLAIM, seat, amount=effect.claim, source=source)] * bool(effect.claim),
    )
