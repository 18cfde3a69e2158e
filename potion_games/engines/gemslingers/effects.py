"""What each verb of a spell does. A verb that needs a choice leaves a prompt in the state."""

from bisect import insort
from collections.abc import Callable

from potion_games.core.events import Log
from potion_games.core.words import plural
from potion_games.engines.gemslingers import cave
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.events import (
    CavedIn,
    Found,
    HeldUp,
    Paid,
    Polished,
    Rustled,
    Salvaged,
    Shattered,
    Spilled,
)
from potion_games.engines.gemslingers.pieces import CAVE_IN, POLISH, Cast, Prompt, Verb
from potion_games.engines.gemslingers.state import GemState


def draw(box: Box, state: GemState, cast: Cast, amount: int, log: Log) -> None:
    if gems := sorted(cave.draw(state, cast.seat, amount, log, cast.spell)):
        text = f"{state.names[cast.seat]} found {box.describe(tuple(gems))}."
        _report_found(box, cast.seat, cast.seat, gems, text, log)


def salvage(box: Box, state: GemState, cast: Cast, amount: int, log: Log) -> None:
    """Take the gem that was on top at activation, even if costs or Negates have landed on it since."""
    gem = cast.top
    if gem is not None and gem in state.pile and gem not in box.spells[cast.spell].unless:
        del state.pile[-1 - state.pile[::-1].index(gem)]
        insort(state.hands[cast.seat], gem)
        text = f"{state.names[cast.seat]} took {box.one[gem]} from the discard pile."
        log.add(Salvaged(cast.seat, text, target=cast.seat, spell=cast.spell, gem=gem))


def polish(box: Box, state: GemState, cast: Cast, amount: int, log: Log) -> None:
    ask_for_gems(box, state, POLISH, cast.seat, amount, log)


def hold_up(box: Box, state: GemState, cast: Cast, amount: int, log: Log) -> None:
    victim = _victim(cast)
    if gems := _take_at_random(state, victim, amount):
        state.hands[cast.seat] = sorted(state.hands[cast.seat] + gems)
        thief, loser = state.names[cast.seat], state.names[victim]
        text = f"{thief} took {plural(len(gems), 'gem')} from {loser}'s hand."
        count, spell = len(gems), cast.spell
        log.add(HeldUp(cast.seat, text, target=victim, reveals=True, spell=spell, mirror=cast.mirror, count=count))
        _report_found(box, cast.seat, victim, gems, f"{thief} got {box.describe(tuple(gems))}.", log)


def spill(box: Box, state: GemState, cast: Cast, amount: int, log: Log) -> None:
    victim = _victim(cast)
    if gems := _take_at_random(state, victim, amount):
        state.pile += gems
        text = f"{state.names[victim]} dropped {box.describe(tuple(gems))} from the hand."
        lost, spell = tuple(gems), cast.spell
        log.add(Spilled(cast.seat, text, target=victim, reveals=True, spell=spell, mirror=cast.mirror, gems=lost))


def cave_in(box: Box, state: GemState, cast: Cast, divisor: int, log: Log) -> None:
    victim = _victim(cast)
    ask_for_gems(box, state, CAVE_IN, victim, len(state.pouches[victim]) // divisor, log)


STEPS: dict[Verb, Callable[[Box, GemState, Cast, int, Log], None]] = {
    Verb.DRAW: draw,
    Verb.SALVAGE: salvage,
    Verb.POLISH: polish,
    Verb.HOLD_UP: hold_up,
    Verb.SPILL: spill,
    Verb.CAVE_IN: cave_in,
}


def hit_target(box: Box, state: GemState, cast: Cast, target: int, log: Log) -> None:
    """Shatter or rustle the gem aimed at. Of several copies, the caster picks the one that has lasted longest."""
    victim = _victim(cast)
    state.pouches[victim].remove(target)
    if target == state.affinities[victim] and state.lasted[victim]:
        state.lasted[victim] -= 1
    name, targeted = state.names[cast.seat], f"{state.names[victim]}'s {box.names[target]}"
    if box.spells[cast.spell].targeting is Verb.RUSTLE:
        insort(state.pouches[cast.seat], target)
        text = f"{name} made off with {targeted}."
        log.add(Rustled(cast.seat, text, target=victim, spell=cast.spell, mirror=cast.mirror, gem=target))
    else:
        state.pile.append(target)
        text = f"{targeted} was shattered."
        log.add(Shattered(cast.seat, text, target=victim, spell=cast.spell, mirror=cast.mirror, gem=target))


def ask_for_gems(box: Box, state: GemState, prompt: Prompt, seat: int, count: int, log: Log) -> None:
    """Have a seat choose gems one by one, or choose for it if there is only one answer."""
    gems = state.hands[seat] if prompt is POLISH else state.free_gems(seat)
    # Choosing for a hand of one kind would tell the table that it is all of one kind.
    forced = len(gems) <= count or (gems[0] == gems[-1] and prompt is not POLISH)
    state.owed = 0
    if count and not forced:
        state.prompt, state.asked, state.owed = prompt, (seat,), count
    elif count and gems:
        move_chosen(box, state, prompt, seat, gems[:count], log, unseen=prompt is POLISH)


def move_chosen(
    box: Box, state: GemState, prompt: Prompt, seat: int, gems: list[int], log: Log, *, unseen: bool = False
) -> None:
    """Move the gems chosen for a prompt. They are `unseen` if they leave a hand without its owner's say."""
    cast, name, named = state.casts[-1], state.names[seat], box.describe(tuple(gems))
    if prompt is POLISH:
        for gem in gems:
            state.hands[seat].remove(gem)
            insort(state.pouches[seat], gem)
        text = f"{name} put {named} into the pouch."
        log.add(Polished(seat, text, target=seat, reveals=unseen, spell=cast.spell, gems=tuple(gems)))
        return
    for gem in gems:
        state.give_up(seat, gem)
    state.pile += gems
    if prompt is CAVE_IN:
        text = f"{name} lost {named}."
        log.add(CavedIn(cast.seat, text, target=seat, spell=cast.spell, mirror=cast.mirror, gems=tuple(gems)))
    else:
        log.add(Paid(seat, f"{name} paid {named}.", target=seat, spell=cast.spell, gems=tuple(gems)))


def _victim(cast: Cast) -> int:
    assert cast.victim is not None, "a spell with this verb is always aimed"
    return cast.victim


def _take_at_random(state: GemState, seat: int, count: int) -> list[int]:
    """Take gems at random from a hand."""
    hand = state.hands[seat]
    return sorted([hand.pop(state.rng.below(len(hand))) for _ in range(min(count, len(hand)))])


def _report_found(box: Box, seat: int, target: int, gems: list[int], text: str, log: Log) -> None:
    """Say which gems went into a hand, to those who may know."""
    seen_by = None if box.face_up else (seat,) if target == seat else (seat, target)
    log.add(Found(seat, text, target=target, seen_by=seen_by, reveals=True, gems=tuple(gems)))
